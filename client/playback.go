package client

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"glint/assets"
	"glint/cgame"
	"glint/client/internal/demo"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

const demoExtension = ".demo"

// playback is a session that reads a demo.
type playback struct {
	levelView
	file     string
	reader   *demo.Reader
	first    time.Duration // the time of its first snapshot
	started  time.Duration // by the client's clock
	timedemo *timedemo     // sets the time instead of the clock
}

func demoFile(name string) string {
	if !strings.EqualFold(filepath.Ext(name), demoExtension) {
		name += demoExtension
	}
	if filepath.IsAbs(name) {
		return name
	}
	return "demos/" + name
}

func (c *Client) playDemo(call *console.Call) error {
	file := demoFile(call.Args[0])
	data, err := c.readFile(file)
	if err != nil {
		return err
	}
	p, err := c.openDemo(file, data)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	c.options.Library.Forget()
	c.enter(p)
	c.host.Stop()
	if c.settings.timedemo.Get() {
		p.timedemo = &timedemo{demo: file, limit: c.settings.timedemoFrames.Get()}
	}
	// It is held until a frame has shown the demo, or until a timedemo is over.
	call.Hold(func() (bool, error) { return c.session != p || p.timedemo == nil && p.shown, nil })
	return nil
}

// openDemo reads up to the first snapshot.
func (c *Client) openDemo(file string, data []byte) (*playback, error) {
	reader, err := demo.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	stream := reader.Stream()
	for stream.Snapshots.Newest() == nil {
		if _, err := reader.Next(); errors.Is(err, io.EOF) {
			return nil, errors.New("the demo is empty")
		} else if err != nil {
			return nil, err
		}
	}
	level, err := c.demoLevel(filepath.Dir(file), &stream.Gamestate.Configstrings)
	if err != nil {
		return nil, err
	}
	return &playback{
		levelView: levelView{stream: stream, library: c.options.Library, game: cgame.New(level, stream, c.options.Library, c.log)},
		file:      file, reader: reader, first: stream.Snapshots.Newest().Time().Duration(),
	}, nil
}

// demoLevel returns the very map that a demo was recorded on: the present one, or the copy kept beside it.
func (c *Client) demoLevel(folder string, config *protocol.Configstrings) (*assets.Level, error) {
	name, hash := config.Get(protocol.ConfigMap), config.Get(protocol.ConfigMapHash)
	level, err := c.options.Library.LevelWithID(name, hash)
	if err == nil {
		return level, nil
	}
	bspFile, entFile := keptLevelFiles(folder, hash)
	bspData, missing := c.readFile(bspFile)
	if missing != nil {
		return nil, fmt.Errorf("%w, and there is no copy beside the demo", err)
	}
	entData, err := c.readFile(entFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return assets.DecodeLevel(name, bspData, entData)
}

func keptLevelFiles(folder, hash string) (bspFile, entFile string) {
	base := filepath.Join(folder, "maps", filepath.Base("/"+hash))
	return base + ".bsp", base + ".ent"
}

func (p *playback) time(now time.Duration) time.Duration {
	if p.timedemo != nil {
		return p.first + time.Duration(len(p.timedemo.frames))*sharedgame.Tick.Duration()
	}
	if !p.shown {
		p.started = now
	}
	return p.first + now - p.started
}

func (p *playback) next(now time.Duration) (protocol.Update, bool, error) {
	if p.stream.Snapshots.Newest().Time().Duration() >= p.time(now) {
		return protocol.Update{}, false, nil
	}
	update, err := p.reader.Next()
	if err != nil {
		err = fmt.Errorf("%s: %w", p.file, err)
	}
	return update, err == nil, err
}

func (p *playback) view(now time.Duration) (cgame.View, time.Duration) {
	at := p.time(now)
	return p.game.RecordedView(at), at
}

func (p *playback) player() *sharedgame.MoveState { return &p.stream.Snapshots.Newest().Player.Move }

func (p *playback) close() {}

func (c *Client) endDemo() {
	var err error
	if t := c.timedemo(); t != nil {
		err = c.reportTimedemo(t)
	}
	c.leave(err)
}
