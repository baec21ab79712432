package console

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"glint/assets/vfs"
)

// A command is the user's own if it is typed, on the command line, or in one of the user's scripts.
// Any file can set an alias, a binding or a cvar, so nothing that comes from those is.

const whoMay = "only a command that you type, or one in a .cfg of your home folder, may"

// CheckPath refuses a path that leads out of the home folder, unless the command is the user's own.
// A relative path is taken to be under that folder.
func (c *Call) CheckPath(path string) error {
	if c.origin.own || filepath.IsLocal(path) || c.buffer.console.isInHome(path) {
		return nil
	}
	return fmt.Errorf("%s is outside the home folder: %s name it", path, whoMay)
}

// CheckOutput is CheckPath for a file that is to be written. It also asks for the extension of its kind,
// since a dump that is named as a script or as the list of mounts would be read as one.
func (c *Call) CheckOutput(path, extension string) error {
	if !c.origin.own && !strings.EqualFold(filepath.Ext(path), extension) {
		return fmt.Errorf("%s does not end in %s: %s name it so", path, extension, whoMay)
	}
	return c.CheckPath(path)
}

// CheckReplacing refuses to write over what the user has written, unless the command is the user's own.
func (c *Call) CheckReplacing(path string) error {
	if c.origin.own {
		return nil
	}
	return fmt.Errorf("%s is a script of yours: %s replace it", path, whoMay)
}

// CheckInput is CheckPath for a file whose name is one of the search path unless it is a full path.
func (c *Call) CheckInput(name string) error {
	if !filepath.IsAbs(name) {
		return nil
	}
	return c.CheckPath(name)
}

func (c *Console) isInHome(path string) bool {
	home, noHome := filepath.Abs(c.options.Home)
	inside, outside := filepath.Rel(home, path)
	return c.options.Home != "" && noHome == nil && outside == nil && filepath.IsLocal(inside)
}

// isUsersScript reports whether a file is a .cfg that lies loose in the home folder itself.
// The contents decide, since a mod or a pack may have a file of the same name.
func (c *Console) isUsersScript(name string, data []byte) bool {
	if c.options.Home == "" || !strings.EqualFold(filepath.Ext(name), scriptExtension) {
		return false
	}
	path, found := vfs.Find(c.options.Home, filepath.Base(name))
	if !found {
		return false
	}
	users, err := vfs.ReadPathWithin(path, maxFileMebibytes<<20)
	return err == nil && bytes.Equal(users, data)
}
