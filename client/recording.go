package client

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"glint/assets"
	"glint/assets/atomicfile"
	"glint/client/internal/demo"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

// recording is a demo being written. Until its end it has another name, by which it plays if it never gets there.
type recording struct {
	path   string
	file   *atomicfile.Pending
	writer *demo.Writer
	empty  bool
}

func (c *Client) startRecording(call *console.Call) error {
	switch _, live := c.session.(*connection); {
	case !live || !c.inWorld():
		return errNoLevel
	case isClassicName(call.Args[0]):
		return errors.New("a .dm2 can be played, but not recorded")
	case c.recording != nil:
		return fmt.Errorf("%s is still being recorded", c.recording.path)
	}
	name, level := demoFile(call.Args[0]), c.session.level()
	if err := call.CheckPath(name); err != nil {
		return err
	}
	if err := errors.Join(c.keepLevel(filepath.Dir(name), level.game.Level), c.keepDownloads(filepath.Dir(name), level)); err != nil {
		return err
	}
	file, err := createDemo(c.home.Path(name))
	if err != nil {
		return err
	}
	writer, err := demo.NewWriter(file, &level.stream.Gamestate)
	if err != nil {
		return errors.Join(fmt.Errorf("writing %s: %w", c.home.Path(name), atomicfile.Cause(err)), file.Cleanup())
	}
	c.recording = &recording{c.home.Path(name), file, writer, true}
	c.log.Printf("recording %s", c.recording.path)
	return nil
}

// createDemo spares what earlier recordings of the name have left unfinished.
func createDemo(path string) (*atomicfile.Pending, error) {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	for n := 1; ; n++ {
		interim := fmt.Sprintf("%s-unfinished%d%s", stem, n, demoExtension)
		if _, err := os.Lstat(filepath.Join(filepath.Dir(path), interim)); err != nil {
			return atomicfile.CreateAs(path, interim, 0o644)
		}
	}
}

// keepLevel stores a map beside the demos, by its hash, so that editing it does not break them.
func (c *Client) keepLevel(folder string, level *assets.Level) error {
	bspFile, entFile := keptLevelFiles(folder, level.ID())
	keep := func(name string, data []byte) error {
		if _, err := os.Stat(c.home.Path(name)); err == nil || len(data) == 0 {
			return nil
		}
		return c.writeOwnFile(name, data)
	}
	return errors.Join(keep(entFile, level.Ent), keep(bspFile, level.BSP))
}

func (c *Client) record(update protocol.Update) {
	if c.recording == nil {
		return
	}
	var err error
	switch update.Kind {
	case protocol.UpdateSnapshot:
		if err = c.recording.writer.Snapshot(update.Snapshot); err == nil {
			c.recording.empty = false
		}
	case protocol.UpdateConfigstring:
		err = c.recording.writer.Configstring(update.Index, c.session.level().stream.Gamestate.Configstrings.Get(update.Index))
	case protocol.UpdatePrint:
		err = c.recording.writer.Print(update.Print)
	case protocol.UpdateGamestate: // a demo holds one level
		err = c.stopRecording()
	default:
	}
	if err != nil {
		// After a failure of the disk, stopping says the same and more.
		c.fail(cmp.Or(c.stopRecording(), fmt.Errorf("recording: %w", err)))
	}
}

func (c *Client) stopRecording() error {
	r := c.recording
	if r == nil {
		return nil
	}
	c.recording = nil
	err := r.writer.Close()
	if r.empty {
		err = cmp.Or(err, errors.New("no tick has passed, so there is nothing to keep"))
		return errors.Join(fmt.Errorf("writing %s: %w", r.path, atomicfile.Cause(err)), r.file.Cleanup())
	}
	if err == nil {
		err = r.file.CloseAtomicallyReplace()
	}
	if err != nil {
		_ = r.file.Close() // it may be closed already
		return fmt.Errorf("writing %s: %w; what was recorded is in %s", r.path, atomicfile.Cause(err), r.file.Name())
	}
	c.log.Printf("wrote %s", r.path)
	return nil
}

func (c *Client) stop(*console.Call) error {
	if c.recording == nil {
		return errors.New("nothing is being recorded")
	}
	return c.stopRecording()
}
