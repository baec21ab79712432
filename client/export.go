package client

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"glint/renderer"
	"glint/sharedgame/console"
)

const (
	usualExportRate, maxExportRate = 60, 1000
	// An export begins with leadInFrames of its first moment, which are not kept: the denoiser and the exposure settle,
	// and the console slides away.
	leadInFrames, leadInStep = 8, 100 * time.Millisecond
)

// export is a demo being written as pictures and sound, in steps of exactly one picture.
type export struct {
	folder    string
	rate      int
	speed     float64
	from      time.Duration
	frames    int // in all
	drawn     int // below 0 in the lead-in
	written   int
	cancelled bool
}

func (c *Client) startExport(call *console.Call, p *playback) error {
	e := &export{folder: call.Args[0], rate: usualExportRate, speed: float64(c.demoSpeed.Get()), from: p.at, drawn: -leadInFrames}
	if !filepath.IsAbs(e.folder) {
		e.folder = filepath.Join("videos", e.folder)
	}
	if err := call.CheckPath(e.folder); err != nil {
		return err
	}
	if err := e.measure(call.Args[1:], p.reel.End-p.at); err != nil {
		return err
	}
	switch files, _ := os.ReadDir(c.home.Path(e.folder)); {
	case len(files) > 0:
		return fmt.Errorf("%s is not empty", c.home.Path(e.folder))
	case c.sound.output.Recording():
		return errors.New("the sound is already being recorded")
	case c.photo != nil:
		return errors.New("a photo is being taken")
	}
	p.export, c.pause, c.dropDown.Open = e, nil, false
	c.menus.Close()
	call.Hold(func() (bool, error) {
		var err error
		if c.session == p && !e.cancelled {
			if err = c.exportFrame(e); err == nil && e.written < e.frames {
				return false, nil
			}
		}
		p.export = nil
		if c.sound.output.Recording() {
			err = errors.Join(err, c.stopRecordingSound())
		}
		c.log.Printf("wrote %d of %d pictures, at %d a second, to %s", e.written, e.frames, e.rate, c.home.Path(e.folder))
		return true, err
	})
	return nil
}

// measure takes the rate and the seconds, where they are given, for what is left of a demo.
func (e *export) measure(args []string, left time.Duration) (err error) {
	if len(args) > 0 {
		if e.rate, err = strconv.Atoi(args[0]); err != nil || e.rate < 1 || e.rate > maxExportRate {
			return fmt.Errorf("%q is not a rate from 1 to %d", args[0], maxExportRate)
		}
	}
	if len(args) > 1 {
		if left, err = parsePlace(args[1], 0, left); err != nil {
			return err
		}
	}
	if e.frames = int(time.Duration(float64(left)/e.speed) * time.Duration(e.rate) / time.Second); e.frames == 0 {
		return errors.New("there is not enough of the demo for one picture")
	}
	return nil
}

// exportFrame writes the picture that has just been drawn. At the end of the lead-in it starts the sound instead.
func (c *Client) exportFrame(e *export) (err error) {
	switch size := c.pictureSize(); {
	case size.X == 0 || size.Y == 0 || c.settings.noRefresh.Get():
		return errors.New("nothing is drawn in a minimised window, or with r_norefresh 1")
	case e.drawn == 0 && !c.sound.output.Recording():
		return c.sound.output.Record(c.home, filepath.Join(e.folder, "sound.wav"))
	case e.drawn <= e.written:
		return nil
	}
	c.video.Use(func(r *renderer.Renderer) {
		if err = errNothingDrawn; r != nil {
			err = c.home.Write(filepath.Join(e.folder, fmt.Sprintf("%06d.png", e.drawn)), func(w io.Writer) error { return encodePNG(w, r) })
		}
	})
	if c.video.Wait(nil); err == nil {
		e.written++
	}
	return err
}

// length is that of so many pictures, rounded up so that the sound lacks no sample.
func (e *export) length(frames int) time.Duration {
	rate := time.Duration(e.rate)
	return (time.Duration(frames)*time.Second + rate - 1) / rate
}

// step returns how long the next picture lasts.
func (e *export) step() time.Duration {
	if e.drawn < 0 {
		return leadInStep
	}
	return e.length(e.drawn+1) - e.length(e.drawn)
}

// advance returns the demo's time in the next picture.
func (e *export) advance() time.Duration {
	e.drawn++
	return e.from + time.Duration(float64(max(e.drawn, 0))*float64(time.Second)/float64(e.rate)*e.speed)
}

// exporting returns the export that is running, or nil.
func (c *Client) exporting() *export {
	if p, ok := c.session.(*playback); ok {
		return p.export
	}
	return nil
}
