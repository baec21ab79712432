package client

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"glint/client/internal/xtest"
	"glint/renderer/scene"
)

// desk is a client that runs free in a window, and the keyboard and mouse of its display.
type desk struct {
	*player
	x      *xtest.Server
	window string
}

func openDesk(t *testing.T) *desk {
	needVulkan(t)
	d := &desk{x: xtest.Start(t)}
	t.Setenv("DISPLAY", d.x.Display)
	ctx, stop := context.WithCancel(context.Background())
	opened, closed := make(chan *player), make(chan error)
	go func() {
		defer close(opened)
		runtime.LockOSThread()
		p := newPlayer(t, func(o *Options) {
			o.Headless, o.Batch, o.Size = false, false, image.Pt(96, 64)
			o.Settings = [][2]string{{"r_validate", "1"}, {"com_maxfps", "20"}, {"cl_autopause", "0"}, {"vid_vsync", "1"}}
			// The script's wait must block neither keys nor typing.
			o.Commands = [][]string{{"map", "yard"}, {"bind", "p", "dumpstate state.json"}, {"bind", "PAUSE", "pause; echo toggled"}, {"echo", "ready"}, {"wait", "100000"}}
		})
		p.host.KeepSavesIn(filepath.Join(p.folder, "saves"))
		opened <- p
		closed <- p.Run(ctx)
	}()
	if d.player = <-opened; d.player == nil {
		t.FailNow()
	}
	t.Cleanup(func() {
		stop()
		if err := <-closed; err != nil || t.Failed() || strings.Contains(d.log.String(), "validation") {
			t.Errorf("the client ends with %v:\n%s", err, &d.log)
		}
	})
	d.until("the start", func() bool { return strings.Contains(d.out.String(), "ready") })
	d.window = d.x.Do(t, "search", "--sync", "--name", "Glint")
	d.press("windowfocus --sync " + d.window)
	return d
}

func (d *desk) press(words string) { d.x.Do(d.t, strings.Fields(words)...) }

func (d *desk) until(what string, done func() bool) {
	d.t.Helper()
	eventually(d.t, what, done, func() {})
}

// repeatUntil works keys or the mouse until the player is as wanted.
func (d *desk) repeatUntil(what, words string, done func(*playerReport) bool) (state stateReport) {
	d.t.Helper()
	os.Remove(filepath.Join(d.folder, "state.json"))
	eventually(d.t, what, func() (ok bool) {
		state, ok = d.dumped("state.json")
		return ok && done(state.Player)
	}, func() { d.press(words + " key p") })
	return state
}

// shot takes screenshots until one is as wanted.
func (d *desk) shot(what string, done func(image.Image) bool) {
	d.t.Helper()
	eventually(d.t, what, func() bool {
		file, err := os.Open(filepath.Join(d.folder, "shot.png"))
		if err != nil {
			return false
		}
		defer file.Close()
		picture, err := png.Decode(file)
		return err == nil && done(picture)
	}, func() { d.press("key F5 sleep 0.2") })
}

func TestFreeRunningInAWindowWithRealKeysAndMouse(t *testing.T) {
	d := openDesk(t)
	d.press("keydown w")
	d.repeatUntil("running", "", func(p *playerReport) bool { return p.Origin[0] > -1450 })
	d.press("keyup w keydown c")
	d.repeatUntil("crouching at rest", "", func(p *playerReport) bool { return p.Crouched && p.Velocity == vec{} })
	d.press("keyup c")
	d.repeatUntil("a jump", "key space", func(p *playerReport) bool { return p.Origin[2] > 30 })

	// A count is 3 × 0.022 degrees.
	state := d.repeatUntil("turning", "mousemove_relative 50 25", func(p *playerReport) bool { return p.Angles[1] != 0 })
	moves := math.Round(float64(state.Player.Angles[1]) / -3.3)
	if off := state.Player.Angles.Sub(vec{1.65, -3.3, 0}.Mul(float32(moves))); moves < 1 || off.Len() > 0.01 {
		t.Errorf("moves to the right and down turn the view to %v", state.Player.Angles)
	}

	// In a pause the same keys fly the camera, and the player and the server stay as they are.
	d.press("key Pause")
	d.until("the pause", func() bool { return strings.Contains(d.out.String(), "toggled") })
	paused := d.repeatUntil("a pause", "", func(*playerReport) bool { return true })
	flown := d.repeatUntil("a flight", "keydown w mousemove_relative 50 25 sleep 0.2 keyup w", func(*playerReport) bool { return true })
	if flown.Tick != paused.Tick || flown.Player.Origin != paused.Player.Origin || flown.Player.Angles != paused.Player.Angles {
		t.Errorf("in a pause tick %d and %+v become %d and %+v", paused.Tick, paused.Player, flown.Tick, flown.Player)
	}
	d.press("key Pause")
	d.repeatUntil("a jump after the pause", "key space", func(p *playerReport) bool { return p.Velocity[2] != 0 })

	// The console takes the keys, completes a command and brings it back.
	d.press("key grave type ech")
	d.press("key Tab type wasd")
	d.press("key Return Up BackSpace Return")
	d.until("typed commands", func() bool { return strings.Contains(d.out.String(), "wasd\nwas\n") })
	d.x.Do(t, "type", "bind F5 screenshot shot.png")
	d.press("key Return Escape")

	// A save from the menu has a picture of the lit room, without the menu's orange.
	d.press("key Escape Down Return Return")
	var view scene.Texture
	d.until("a save's picture", func() bool {
		view, _ = readSavePicture(filepath.Join(d.folder, "saves", "yard-1.png"))
		return view != nil
	})
	var brightest, mostOrange int
	for texel := range slices.Chunk(view.Pix, 4) {
		brightest, mostOrange = max(brightest, int(texel[1])), max(mostOrange, int(texel[0])-int(texel[2]))
	}
	if brightest < 32 || mostOrange > 48 {
		t.Errorf("in the save's picture green reaches %d, and red exceeds blue by %d", brightest, mostOrange)
	}

	// The display of the tests has no high dynamic range.
	d.press("key grave")
	d.x.Do(t, "type", "vid_hdr 1")
	d.press("key Return Escape")
	d.until("word of it", func() bool { return strings.Contains(d.log.String(), "vid_hdr") })

	for _, size := range []image.Point{{131, 47}, {40, 90}} {
		d.press(fmt.Sprintf("windowunmap --sync %[1]s windowmap --sync %[1]s windowsize --sync %[1]s %d %d windowfocus --sync %[1]s", d.window, size.X, size.Y))
		d.shot("a lit picture of the new size", func(picture image.Image) bool {
			_, green, _, _ := picture.At(size.X/2, size.Y-2).RGBA()
			return picture.Bounds().Size() == size && green > 0x2000
		})
	}
	if strings.Count(d.log.String(), "vid_hdr") != 1 {
		t.Error("the lack of high dynamic range is told more than once")
	}
}
