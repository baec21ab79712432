package client

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"glint/assets"
	"glint/cgame"
	"glint/client/internal/demo"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

// playback is a session that reads a demo.
type playback struct {
	levelView
	file string
	reel *demo.Reel
	at   time.Duration // the server's time that is shown
	// Either of these, unless nil, sets the time instead of the clock.
	timedemo *timedemo
	export   *export

	held     bool
	camera   *freeCamera   // nil in the player's own view
	barUntil time.Duration // by the client's clock
}

func demoFile(name string) string {
	if !IsDemoName(name) {
		name += demoExtension
	}
	if filepath.IsAbs(name) {
		return name
	}
	return "demos/" + name
}

func (c *Client) playDemo(call *console.Call) error {
	file := demoFile(call.Args[0])
	if err := call.CheckInput(file); err != nil {
		return err
	}
	c.enterWhenLoaded(call, startLoading(filepath.Base(file), func(l *loading) {
		var p *playback
		p, l.err = c.openDemo(file)
		l.begin = func() (session, error) {
			c.host.Stop()
			if c.settings.timedemo.Get() {
				p.timedemo = &timedemo{limit: c.settings.timedemoFrames.Get()}
			}
			return p, nil
		}
	}))
	return nil
}

// openDemo changes nothing in the client, so any thread may run it.
func (c *Client) openDemo(file string) (*playback, error) {
	data, err := c.options.Library.Files().ReadNamed(file)
	if err != nil {
		return nil, err
	}
	reel, level, err := c.readDemo(file, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	stream, library := reel.Stream(), c.demoLibrary(filepath.Dir(file), level)
	return &playback{
		levelView: levelView{stream: stream, library: library, game: cgame.New(level, stream, library, c.log)},
		file:      file, reel: reel, at: reel.Start,
	}, nil
}

func (c *Client) readDemo(file string, data []byte) (*demo.Reel, *assets.Level, error) {
	source, err := newDemoSource(file, data, c.options.Library)
	if err != nil {
		return nil, nil, err
	}
	reel, err := demo.NewReel(source)
	if err != nil {
		return nil, nil, err
	}
	config := &reel.Stream().Gamestate.Configstrings
	if !demo.Is(data) { // it names its map, and no more
		level, err := c.options.Library.Level(config.Get(protocol.ConfigMap))
		return reel, level, err
	}
	level, err := c.demoLevel(filepath.Dir(file), config)
	return reel, level, err
}

// demoLevel returns the very map that a demo was recorded on: the present one, or the copy kept beside it.
func (c *Client) demoLevel(folder string, config *protocol.Configstrings) (*assets.Level, error) {
	name, hash := config.Get(protocol.ConfigMap), config.Get(protocol.ConfigMapHash)
	level, err := c.options.Library.LevelWithID(name, hash)
	if err == nil {
		return level, nil
	}
	bspFile, entFile := keptLevelFiles(folder, hash)
	bspData, missing := c.options.Library.Files().ReadNamed(bspFile)
	if missing != nil {
		return nil, fmt.Errorf("%w, and there is no copy beside the demo", err)
	}
	entData, err := c.options.Library.Files().ReadNamed(entFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return assets.DecodeLevel(name, bspData, entData)
}

// keptLevelFiles stays inside the folder, whatever a demo or a server gives as a hash.
func keptLevelFiles(folder, hash string) (bspFile, entFile string) {
	file := func(extension string) string { return filepath.Join(folder, "maps", filepath.Base(hash+extension)) }
	return file(".bsp"), file(".ent")
}

func (p *playback) next(time.Duration) (protocol.Update, bool, error) {
	if p.reel.Now() >= p.at {
		return protocol.Update{}, false, nil
	}
	update, err := p.read()
	return update, err == nil, err
}

func (p *playback) read() (protocol.Update, error) {
	update, err := p.reel.Next()
	if err != nil {
		return update, fmt.Errorf("%s: %w", p.file, err)
	}
	update.Print.Text = sharedgame.Printable(update.Print.Text)
	return update, nil
}

func (p *playback) view(time.Duration) (cgame.View, time.Duration) {
	return p.game.RecordedView(p.at), p.at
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
