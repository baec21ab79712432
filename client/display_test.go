package client

import (
	"image"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/client/internal/platform"
	"glint/client/internal/xtest"
)

func TestTheDisplayAndAFrenchKeyboard(t *testing.T) {
	x := xtest.Start(t)
	t.Setenv("DISPLAY", x.Display)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	home := assettest.Files{configFile: []byte("seta vid_geometry 400x300+10+20")}.Folder(t)
	p := newPlayer(t, func(o *Options) { o.Home, o.Headless, o.KeptDisplay = home, false, true })
	closed := sync.OnceFunc(func() { p.options.Batch = false; p.close() })
	defer closed()
	until := func(what string, done func() bool) { t.Helper(); eventually(t, what, done, func() { p.frames(1) }) }
	wantSize := func(width, height int, onTrial bool) {
		t.Helper()
		until("a new size", func() bool { return p.pictureSize() == image.Pt(width, height) })
		if left := p.displayRevertsIn(); left > 0 != onTrial {
			t.Errorf("%dx%d reverts in %v", width, height, left)
		}
	}
	p.do("map yard")
	wantSize(400, 300, false)

	p.do("vid_display borderless")
	wantSize(1280, 1024, true)
	p.options.Batch, p.quit = false, false
	for waited := time.Duration(0); waited < 15*time.Second; waited += time.Second / 4 {
		if err := p.step(time.Second / 4); err != nil || p.displayRevertsIn() != 15*time.Second-waited-time.Second/4 {
			t.Fatalf("after %v: %v, and %v are left", waited, err, p.displayRevertsIn())
		}
	}
	p.options.Batch = true
	wantSize(400, 300, false)
	p.do("vid_geometry 320x240")
	wantSize(320, 240, true)
	p.do("vid_revert")
	wantSize(400, 300, false)

	p.desktop.pads.plugged = []platform.Gamepad{{Name: "pulled out"}}
	p.do("joy_list; vid_monitors; vid_monitor 5; vid_keep; vid_monitor 0; vid_keep")
	if out := p.out.String(); strings.Contains(out, "pulled out") || !strings.Contains(out, ", 1280x1024") || !strings.Contains(p.log.String(), "there is no monitor 5") {
		t.Errorf("the devices are listed as %q\n%s", out, &p.log)
	}
	p.do("menu display")
	p.choose("Window size", "800 x 600")
	wantSize(800, 600, true)
	p.choose("Revert")
	wantSize(400, 300, false)
	p.choose("Window size", "640 x 360", "Keep")
	p.do("menu off")
	wantSize(640, 360, false)

	id := x.Do(t, "search", "--sync", "--onlyvisible", "--name", "Glint")
	press := func(words string) { x.Do(t, strings.Fields("windowfocus --sync "+id+" "+words)...) }
	press("key alt+Return")
	wantSize(1280, 1024, false)
	press("key alt+Return")
	wantSize(640, 360, false)
	press("windowsize --sync " + id + " 500 333")
	wantSize(500, 333, false)

	// By X's numbers for their positions, the keys marked Z and ², then E C H O, space, Z, é and Enter.
	x.SetLayout(t, "fr")
	press("keydown 25")
	until("running", func() bool { return p.report().Player.Velocity[0] > 100 })
	press("keyup 25 key 49 26 54 43 32 65 25 11 36")
	until("the echo", func() bool { return strings.HasSuffix(p.out.String(), "\nzé\n") || p.out.String() == "zé\n" })
	if label := p.keyFor("+forward"); label != "Z" {
		t.Errorf("the key that runs is shown as %q", label)
	}

	p.do("vid_display borderless")
	if closed(); !strings.HasSuffix(fileText(home, configFile), "resetbinds\nseta vid_geometry \"500x333\"\n") {
		t.Errorf("the saved settings are:\n%s", fileText(home, configFile))
	}
}

func TestGeometry(t *testing.T) {
	for text, want := range map[string]image.Point{
		"1920x1080": {1920, 1080}, " 800 X 600 ": {800, 600}, "1280x720+-8+177": {1280, 720},
		"": {}, "1920": {}, "0x0": {}, "20x20": {}, "99999x600": {}, "800x600 big": {},
	} {
		if got, ok := parseGeometry(text); ok != (want != image.Point{}) || ok && got != want {
			t.Errorf("%q gives %v, %v", text, got, ok)
		}
	}
}

func FuzzGeometry(f *testing.F) {
	f.Add(" 1280 × 720+10-20")
	f.Fuzz(func(t *testing.T, text string) {
		if size, ok := parseGeometry(text); ok {
			if again, ok := parseGeometry(formatGeometry(size)); !ok || again != size || size.X*size.Y <= 0 {
				t.Errorf("%q is %v, which reads back as %v", text, size, again)
			}
		}
	})
}
