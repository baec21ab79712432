package client

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"glint/assets/listfile"
	"glint/assets/vfs"
	"glint/sharedgame/console"
)

const (
	configFile   = "glint.cfg"
	autoexecFile = "autoexec.cfg"
	configMark   = "// Glint's settings, format "
	configHeader = configMark + "2. The game rewrites this file; your own commands belong in " + autoexecFile + ".\n"
	// A file of format 1 lists every binding after unbindall, and so lacks the defaults that were added since.
	firstConfigHeader = configMark + "1."
)

//go:embed default.cfg
var defaultConfig string

// savedConfig is the file that keeps the settings.
type savedConfig struct {
	replaceable bool   // it has been read and has run
	stored      []byte // what it holds, or what the defaults would be saved as if there is none
	lossy       bool   // lines of it were skipped, and it has not been copied yet
	refused     bool   // the last writing failed, and the player has been told
}

// queueStartUp runs the config files, sets the command line's cvars over them, and queues its commands.
// The cvars are also set first, for a config file that starts a map.
func (c *Client) queueStartUp() {
	c.script.Append(defaultConfig)
	c.script.Run()
	c.console.KeepBindingsAsDefaults()
	c.script.Then(func() { c.desktop.begun = true })
	c.desktop.config.stored = c.configText()
	for _, setting := range c.options.Settings {
		_ = c.console.Set(setting[0], setting[1]) // the second time reports an error
	}
	if err := c.queueSavedConfig(); err != nil {
		c.warn(fmt.Errorf("%w. The file is left as it is, and no settings are saved until it is mended or deleted", err))
	}
	if _, err := os.Stat(c.home.Path(autoexecFile)); err == nil {
		c.script.AppendArgs([]string{"exec", autoexecFile})
	}
	for _, setting := range c.options.Settings {
		c.script.AppendArgs([]string{"set", setting[0], setting[1]})
	}
	c.script.Then(c.endStartUp)
	for _, command := range c.options.Commands {
		c.script.AppendArgs(command)
	}
}

func (c *Client) queueSavedConfig() error {
	saved := &c.desktop.config
	data, err := c.readOwnFile(configFile)
	if err != nil {
		return err
	}
	run, err := c.script.AppendConfig(c.home.Path(configFile), data)
	if err != nil {
		return err
	}
	c.script.Then(func() {
		if bytes.HasPrefix(data, []byte(firstConfigHeader)) {
			c.console.AddMissingBindings()
		}
		if saved.replaceable, saved.lossy = true, run.Skipped > 0; data != nil {
			saved.stored = data
		}
	})
	return nil
}

// hasHome reports whether the home folder is there. The start has told the player if it is not.
func (c *Client) hasHome() bool {
	info, err := os.Stat(string(c.home))
	return err == nil && info.IsDir()
}

// readOwnList returns no lines for a list that the home folder lacks.
func (c *Client) readOwnList(name string) ([]string, error) {
	if !c.hasHome() {
		return nil, nil
	}
	return listfile.Read(c.home.Path(name))
}

// readOwnFile returns nil for a file that the home folder lacks.
func (c *Client) readOwnFile(name string) ([]byte, error) {
	if !c.hasHome() {
		return nil, nil
	}
	data, err := vfs.ReadPath(c.home.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (c *Client) configText() []byte {
	text := bytes.NewBufferString(configHeader)
	_ = c.console.WriteConfig(text) // a buffer takes it all
	return text.Bytes()
}

func (c *Client) writeConfig(call *console.Call) error {
	name := call.Args[0]
	if err := call.CheckOutput(name, ".cfg"); err != nil {
		return err
	}
	if old, err := c.readOwnFile(name); err != nil || len(old) > 0 && !bytes.HasPrefix(old, []byte(configMark)) {
		if err := call.CheckReplacing(name); err != nil {
			return err
		}
	}
	return c.writeOwnFile(name, c.configText())
}

func (c *Client) writeOwnFile(name string, data []byte) error {
	return c.home.Write(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// saveSettings writes them if they have changed. A display that is on trial is never saved.
func (c *Client) saveSettings() {
	saved := &c.desktop.config
	if c.options.Batch || !saved.replaceable || c.displayRevertsIn() > 0 {
		return
	}
	text := c.configText()
	if bytes.Equal(text, saved.stored) {
		return
	}
	err := c.copyLossyConfig()
	if err == nil {
		err = c.writeOwnFile(configFile, text)
	}
	if err == nil {
		saved.stored, saved.refused = text, false
	} else if !saved.refused {
		saved.refused = true
		c.fail(fmt.Errorf("the settings last only for this run: %w", err))
	}
}

// copyLossyConfig keeps the lines that saving would drop, under a name that no earlier copy has.
func (c *Client) copyLossyConfig() error {
	saved := &c.desktop.config
	for n := 1; saved.lossy; n++ {
		name := fmt.Sprintf("%s.old%d", configFile, n)
		if _, err := os.Lstat(c.home.Path(name)); err == nil {
			continue
		}
		if err := c.writeOwnFile(name, saved.stored); err != nil {
			return err
		}
		saved.lossy = false
		c.warn(fmt.Errorf("%s had lines that were skipped; it is kept as %s", configFile, c.home.Path(name)))
	}
	return nil
}
