package client

import (
	"path"
	"slices"
	"strings"
)

// stemsIn lists the files of some kinds in a folder of the search path, in order and without their extensions.
func (c *Client) stemsIn(folder string, extensions ...string) (stems []string) {
	for _, file := range c.options.Library.Files().List(folder) {
		if extension := path.Ext(file); slices.Contains(extensions, extension) {
			stems = append(stems, strings.TrimSuffix(file, extension))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// mapNames lists what the map command takes.
func (c *Client) mapNames() []string { return c.stemsIn("maps", ".bsp", ".map") }

// demoNames lists what the demo command takes.
func (c *Client) demoNames() []string {
	names := c.stemsIn("demos", demoExtension)
	for _, stem := range c.stemsIn("demos", classicDemoExtension) {
		names = append(names, stem+classicDemoExtension)
	}
	slices.Sort(names)
	return names
}
