package client

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const (
	configFile   = "glint.cfg"
	autoexecFile = "autoexec.cfg"
	configHeader = "// Glint's settings, format 1. The game rewrites this file; your own commands belong in " + autoexecFile + ".\n"
)

//go:embed default.cfg
var defaultConfig string

// queueStartUp runs the config files, sets the command line's cvars over them, and queues its commands.
// The cvars are also set first, for a config file that starts a map.
func (c *Client) queueStartUp() {
	for _, setting := range c.options.Settings {
		_ = c.console.Set(setting[0], setting[1]) // the second time reports an error
	}
	c.script.Append(defaultConfig)
	c.script.Then(c.console.KeepBindingsAsDefaults)
	for _, name := range []string{configFile, autoexecFile} {
		if _, err := os.Stat(c.home.Path(name)); err == nil {
			c.script.AppendArgs([]string{"exec", name})
		}
	}
	for _, setting := range c.options.Settings {
		c.script.AppendArgs([]string{"set", setting[0], setting[1]})
	}
	c.script.Then(c.endStartUp)
	for _, command := range c.options.Commands {
		c.script.AppendArgs(command)
	}
}

func (c *Client) writeConfig(name string) error {
	return c.home.Write(name, func(w io.Writer) error {
		if _, err := fmt.Fprint(w, configHeader); err != nil {
			return err
		}
		return c.console.WriteConfig(w)
	})
}

// readFile reads a file that the user names: by its full path, or from the search path.
func (c *Client) readFile(name string) ([]byte, error) {
	if filepath.IsAbs(name) {
		return os.ReadFile(name)
	}
	return c.options.Library.Files().ReadFile(name)
}
