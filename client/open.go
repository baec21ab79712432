package client

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glint/assets/vfs"
	"glint/sharedgame/console"
)

const openCommand = "open"

func (c *Client) registerOpen() {
	c.console.Register(console.Command{Name: openCommand, Usage: "PATH", MinArgs: 1, MaxArgs: -1,
		Help: "Does what dropping it on the window does: plays a map or a demo, runs a .cfg, or mounts a folder or a pack.",
		Run: func(call *console.Call) error {
			return c.showFailure(c.open(call, c.userPath(strings.Join(call.Args, " "))))
		}})
}

func (c *Client) open(call *console.Call, path string) error {
	if err := call.CheckPath(path); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	visit := func(next *vfs.Mounts) { next.Visited = path }
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case info.IsDir(), slices.Contains([]string{".pak", ".pkz", ".zip"}, extension):
		return c.mountAndTell(path)
	case vfs.IsMap(path):
		if err := c.remount(visit); err != nil {
			return err
		}
		return call.Continue("map", filepath.Base(path))
	case IsDemoName(path):
		if err := c.remount(visit); err != nil {
			return err
		}
		return call.Continue("demo", path)
	case extension == ".cfg":
		c.announce("Running " + path)
		return call.ContinueThen(c.completeBindings, "exec", path)
	}
	return fmt.Errorf("%s is no folder, pack (.pak, .pkz, .zip), map (.bsp, .map), demo (.demo, .dm2) or configuration (.cfg)", path)
}

// completeBindings follows a configuration of Quake II's, which clears all keys and knows nothing of some actions.
func (c *Client) completeBindings() {
	c.console.AddMissingBindings()
	var keyless []string
	for _, action := range [][2]string{{"+usetarget", "Use"}, {"+reload", "Reload"}, {"+weaponwheel", "the weapon wheel"}} {
		if c.console.KeyFor(action[0]) == "" {
			keyless = append(keyless, action[1])
		}
	}
	if len(keyless) > 0 {
		c.warn(fmt.Errorf("the configuration leaves no key for %s: choose one under Options", strings.Join(keyless, ", nor for ")))
	}
}

func (c *Client) mountAndTell(path string) error {
	known := c.mapNames()
	if err := c.mount(path); err != nil {
		return err
	}
	switch added := without(c.mapNames(), known...); len(added) {
	case 0:
		c.announce("Added " + path + ".")
	case 1:
		c.announce(fmt.Sprintf("Added %s, with the map %s.", path, added[0]))
	default:
		c.announce(fmt.Sprintf("Added %s, with %d maps.", path, len(added)))
	}
	return nil
}
