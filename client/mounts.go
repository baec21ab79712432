package client

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glint/assets/listfile"
	"glint/assets/vfs"
	"glint/client/internal/quake2"
	"glint/sharedgame/console"
)

const (
	mountsFile   = "mounts.txt"
	maxMounts    = 256
	mountsHeader = "# Folders and packs that Glint searches, one a line, the last on top. The commands mount and unmount rewrite this file."
)

// mounts is the player's own data.
type mounts struct {
	game       *console.Var[string]
	remembered []string // also those that cannot be read now, such as a disk that is not plugged in
	unread     error    // why the file of them must not be replaced
	applied    vfs.Mounts
	changes    int // counts up whenever the search path changes
}

func (c *Client) registerMounts() {
	c.desktop.mounts.game = c.console.Checked("game", "", "the name of a mod's folder", vfs.ModName, console.Spec{
		Help:    "The mod: a folder beside baseq2, which is laid over it from the next map on. Empty is none.",
		Archive: true, OnChange: c.changeMod,
	})
	for _, command := range []console.Command{
		{Name: "mount", Usage: "[PATH]", MaxArgs: -1, Run: c.mountCommand,
			Help: "Adds an installation, a game folder or a pack to the search path, also for later runs. Alone it lists them, and the copies of Quake II that it finds."},
		{Name: "unmount", Usage: "[PATH]", MaxArgs: -1, Run: c.unmountCommand, Complete: c.mounted, Help: "Takes a path of mount away again, or all of them."},
	} {
		c.console.Register(command)
	}
	c.restoreMounts()
}

// mounted lists the paths that mount has added.
func (c *Client) mounted() []string { return slices.Clone(c.desktop.mounts.remembered) }

// mods lists the values that the cvar game can take, but for the empty one.
func (c *Client) mods() []string { return c.options.Library.Files().Mods() }

func (c *Client) restoreMounts() {
	m := &c.desktop.mounts
	lines, err := c.readOwnList(mountsFile)
	paths := parseMounts(lines)
	if len(paths) > maxMounts {
		err = fmt.Errorf("%s has %d paths, and may have %d", c.home.Path(mountsFile), len(paths), maxMounts)
	}
	if m.unread = err; err != nil {
		c.warn(fmt.Errorf("nothing is mounted: %w", err))
		return
	}
	var usable []string
	for _, named := range paths {
		path := c.userPath(named)
		m.remembered = append(m.remembered, path)
		if err := vfs.Check(path); err != nil {
			c.warn(fmt.Errorf("%s: not mounted: %w", mountsFile, err))
		} else {
			usable = append(usable, path)
		}
	}
	if len(usable) > 0 {
		if err := c.remount(func(next *vfs.Mounts) { next.Paths = usable }); err != nil {
			c.warn(err)
		}
	}
}

// parseMounts returns the paths that the lines of the file name. A path may stand in quotes, as Windows copies it.
func parseMounts(lines []string) (paths []string) {
	for _, line := range lines {
		if line = strings.Trim(line, " \t"); len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
			line = line[1 : len(line)-1]
		} else if strings.HasPrefix(line, "#") {
			continue
		}
		if line != "" {
			paths = append(paths, line)
		}
	}
	return paths
}

func formatMounts(paths []string) []string {
	lines := []string{mountsHeader}
	for _, path := range paths {
		if !slices.Equal(parseMounts([]string{path}), []string{path}) {
			path = `"` + path + `"`
		}
		lines = append(lines, path)
	}
	return lines
}

// remount changes the search path. A running level goes on with what it has loaded.
func (c *Client) remount(change func(*vfs.Mounts)) error {
	m := &c.desktop.mounts
	next := m.applied
	// A folder that has gone since it was mounted must not block every change.
	next.Paths = slices.DeleteFunc(slices.Clone(next.Paths), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
	change(&next)
	if err := c.options.Library.Files().Mount(next); err != nil {
		return err
	}
	m.applied = next
	m.changes++
	// The watcher of files and the bank of sounds start again, on the new folders.
	c.editing.stop()
	c.sound.level = ""
	return nil
}

func (c *Client) changeMod() {
	m := &c.desktop.mounts
	mod := m.game.Get()
	if mod == m.applied.Mod {
		return
	}
	if err := c.remount(func(next *vfs.Mounts) { next.Mod = mod }); err != nil {
		c.fail(fmt.Errorf("game: %w", err))
		m.game.Set(m.applied.Mod)
	} else if mod != "" && !slices.Contains(c.mods(), mod) {
		c.warn(fmt.Errorf("game: no installation has a mod %q; mount one that does", mod))
	}
}

// userPath makes a typed path absolute. As in all commands, a relative one is under the home folder.
func (c *Client) userPath(path string) string {
	if user, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(user, path[1:])
	}
	if absolute, err := filepath.Abs(c.home.Path(path)); err == nil {
		return absolute
	}
	return path
}

func (c *Client) mountCommand(call *console.Call) error {
	if len(call.Args) > 0 {
		path := c.userPath(strings.Join(call.Args, " "))
		if err := call.CheckPath(path); err != nil {
			return err
		}
		return c.mountAndTell(path)
	}
	m := &c.desktop.mounts
	for _, path := range m.remembered {
		if slices.Contains(m.applied.Paths, path) {
			call.Printf("mounted: %s\n", path)
		} else {
			call.Printf("unreadable: %s\n", path)
		}
	}
	for _, found := range quake2.Find() {
		if !slices.Contains(m.remembered, found.Path) {
			call.Printf("found: %s\n", found.Path)
		}
	}
	if mods := c.mods(); len(mods) > 0 {
		call.Printf("mods: %s\n", strings.Join(mods, ", "))
	}
	return nil
}

// mount puts an absolute path above the others.
func (c *Client) mount(path string) error {
	if strings.ContainsAny(path, "\r\n") {
		return fmt.Errorf("%q has a line break in its name", path)
	}
	if len(without(c.mounted(), path)) >= maxMounts {
		return fmt.Errorf("%d paths are mounted, and no more may be", maxMounts)
	}
	if err := vfs.Check(path); err != nil {
		return err
	}
	if err := c.remount(func(next *vfs.Mounts) { next.Paths = append(without(next.Paths, path), path) }); err != nil {
		return err
	}
	c.rememberMounts(append(without(c.mounted(), path), path))
	return nil
}

func (c *Client) unmountCommand(call *console.Call) error {
	gone := c.mounted()
	if len(call.Args) > 0 {
		path := c.userPath(strings.Join(call.Args, " "))
		if !slices.Contains(gone, path) {
			return fmt.Errorf("%s is not mounted", path)
		}
		gone = []string{path}
	}
	if err := c.remount(func(next *vfs.Mounts) { next.Paths, next.Visited = without(next.Paths, gone...), "" }); err != nil {
		return err
	}
	c.rememberMounts(without(c.mounted(), gone...))
	if game := c.desktop.mounts.game; !slices.Contains(c.mods(), game.Get()) {
		game.Set("")
	}
	return nil
}

func without(paths []string, gone ...string) []string {
	return slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(gone, path) })
}

func (c *Client) rememberMounts(paths []string) {
	m := &c.desktop.mounts
	m.remembered = paths
	err := m.unread
	if err == nil {
		err = listfile.Write(c.home.Path(mountsFile), formatMounts(paths))
	}
	if err != nil {
		c.warn(fmt.Errorf("the change lasts only for this run: %w", err))
	}
}
