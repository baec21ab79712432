//go:build !nodevices

package platform

import (
	"image"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/google/go-cmp/cmp"

	"glint/assets/assettest"
	"glint/client/internal/keys"
	"glint/client/internal/xtest"
)

// desk is a focused window on an X server of its own, with the pointer over it.
type desk struct {
	*Window
	t      *testing.T
	server *xtest.Server
	id     string
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	server := xtest.Start(t)
	t.Setenv("DISPLAY", server.Display)
	runtime.LockOSThread() // X11 asks for one thread, not for the main one
	t.Cleanup(runtime.UnlockOSThread)
	window, err := Open("Glint test", 320, 200)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(window.Close)
	window.Show(Display{Size: image.Pt(320, 200)})
	d := &desk{Window: window, t: t, server: server}
	d.id = server.Do(t, "search", "--sync", "--onlyvisible", "--name", "Glint test")
	d.do("windowfocus --sync " + d.id + " mousemove --window " + d.id + " 160 100")
	return d
}

func (d *desk) pollUntil(done func([]keys.Event) bool) []keys.Event {
	d.t.Helper()
	var events []keys.Event
	for deadline := time.Now().Add(time.Minute); !done(events); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting, after %+v", events)
		}
		events = d.Poll(events)
	}
	return events
}

// do runs an xdotool script and returns its events. A last key tells that all have come.
func (d *desk) do(script string) []keys.Event {
	d.t.Helper()
	d.server.Do(d.t, strings.Fields(script)...)
	d.server.Do(d.t, "key", "Pause")
	events := d.pollUntil(func(events []keys.Event) bool {
		return slices.ContainsFunc(events, func(e keys.Event) bool { return e.Key == "PAUSE" && !e.Down })
	})
	return slices.DeleteFunc(events, func(e keys.Event) bool { return e.Key == "PAUSE" })
}

// transcript writes presses as +key, releases as -key and text as 'c'. A busy machine adds repeats.
func transcript(events []keys.Event) string {
	var words []string
	repeating := false
	for _, e := range events {
		if e.Kind == keys.KindKey {
			repeating = e.Repeat
		}
		switch {
		case repeating:
		case e.Kind == keys.KindText:
			words = append(words, "'"+string(e.Rune)+"'")
		case e.Kind == keys.KindKey && e.Down:
			words = append(words, "+"+e.Key)
		case e.Kind == keys.KindKey:
			words = append(words, "-"+e.Key)
		}
	}
	return strings.Join(words, " ")
}

func TestKeysButtonsAndWheel(t *testing.T) {
	d := newDesk(t)
	for _, c := range []struct{ script, want string }{
		{"key w", "+w 'w' -w"},
		{"key grave semicolon space", "+` '`' -` +SEMICOLON ';' -SEMICOLON +SPACE ' ' -SPACE"},
		{"key Return Escape Prior F10", "+ENTER -ENTER +ESCAPE -ESCAPE +PGUP -PGUP +F10 -F10"},
		{"key KP_Home KP_Enter", "+KP_HOME -KP_HOME +KP_ENTER -KP_ENTER"},
		{"keydown Shift_L keydown 1 keyup 1 keyup Shift_L", "+LSHIFT +SHIFT +1 '!' -1 -LSHIFT -SHIFT"},
		// Key codes 37 and 105 are the control keys; xdotool would add the left to the right's name.
		{"keydown 37 keydown 105 keyup 37 keyup 105", "+LCTRL +CTRL +RCTRL -LCTRL -RCTRL -CTRL"},
		// X numbers the middle button 2 and the right one 3.
		{"click 1 click 3 click 2 click 8", "+MOUSE1 -MOUSE1 +MOUSE2 -MOUSE2 +MOUSE3 -MOUSE3 +MOUSE4 -MOUSE4"},
		{"click 4 click 5", "+MWHEELUP -MWHEELUP +MWHEELDOWN -MWHEELDOWN"},
		{"click 6 click 7", "+MWHEELLEFT -MWHEELLEFT +MWHEELRIGHT -MWHEELRIGHT"},
	} {
		if got := transcript(d.do(c.script)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.script, got, c.want)
		}
	}
	if events := d.do("key ctrl+v"); !slices.Contains(events, keys.Event{Key: "v", Down: true, Ctrl: true, Letter: "v"}) {
		t.Errorf("ctrl+v gave %+v", events)
	}

	d.server.Do(t, "keydown", "BackSpace")
	d.pollUntil(func(events []keys.Event) bool {
		return slices.Contains(events, keys.Event{Key: keys.Backspace, Down: true, Repeat: true})
	})
}

func TestMotionComesOnlyWhileCaptured(t *testing.T) {
	d := newDesk(t)
	const moves = "mousemove_relative 7 7 mousemove_relative 900 0 mousemove_relative -- -3 -20"
	// The first is dropped, and the second is longer than the window is wide.
	want := []keys.Event{{Kind: keys.KindMotion, DX: 900}, {Kind: keys.KindMotion, DX: -3, DY: -20}}
	for range 2 {
		d.CaptureMouse(true)
		if diff := cmp.Diff(want, d.do(moves)); diff != "" {
			t.Errorf("captured (-want +got):\n%s", diff)
		}
		d.CaptureMouse(false)
		if got := d.do("mousemove_relative 5 5 mousemove_relative 5 5"); len(got) != 2 || got[0].Kind != keys.KindPointer || got[1].Kind != keys.KindPointer {
			t.Errorf("a free mouse gave %+v", got)
		}
	}
}

func TestSizeFollowsTheWindow(t *testing.T) {
	d := newDesk(t)
	if w, h := d.Size(); w != 320 || h != 200 {
		t.Errorf("opened at %dx%d", w, h)
	}
	d.do("windowsize --sync " + d.id + " 500 333")
	if w, h := d.Size(); w != 500 || h != 333 {
		t.Errorf("resized to %dx%d", w, h)
	}
}

func TestLosingFocusReleasesKeys(t *testing.T) {
	d := newDesk(t)
	d.do("keydown Up")
	if !d.Focused() {
		t.Error("not focused at first")
	}
	d.server.Do(t, "windowunmap", d.id)
	events := d.pollUntil(func(events []keys.Event) bool { return slices.Contains(events, keys.Event{Key: keys.Up}) })
	if d.Focused() || !slices.Contains(events, keys.Event{Kind: keys.KindFocusLost}) {
		t.Errorf("focused: %v, after %+v", d.Focused(), events)
	}
}

func TestClipboard(t *testing.T) {
	d := newDesk(t)
	if got := d.Clipboard(); got != "" {
		t.Errorf("an empty clipboard holds %q", got)
	}
	glfw.SetClipboardString("map café")
	if got := d.Clipboard(); got != "map café" {
		t.Errorf("got %q", got)
	}
}

func TestIdleFrameDoesNotAllocate(t *testing.T) {
	d := newDesk(t)
	if n := testing.AllocsPerRun(100, func() {
		d.Poll(nil)
		d.Size()
		d.CaptureMouse(d.Focused())
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestExtensions(t *testing.T) {
	got, err := newDesk(t).Extensions()
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	if len(got) != 2 || got[0] != "VK_KHR_surface" || got[1] != "VK_KHR_xcb_surface" && got[1] != "VK_KHR_xlib_surface" {
		t.Errorf("got %v", got)
	}
}

func TestNoVulkanDriver(t *testing.T) {
	t.Setenv("VK_ICD_FILENAMES", "/nonexistent.json")
	t.Setenv("VK_DRIVER_FILES", "/nonexistent.json")
	d := newDesk(t)
	if _, err := d.Extensions(); err == nil || !strings.Contains(err.Error(), "Vulkan driver") {
		t.Errorf("Extensions: %v", err)
	}
	var neverRead uint64
	if _, err := d.CreateSurface(unsafe.Pointer(&neverRead)); err == nil {
		t.Error("made a surface without a driver")
	}
	if got := transcript(d.do("key Tab")); got != "+TAB -TAB" {
		t.Errorf("afterwards, a key gives %q", got)
	}
}

func TestNoDisplay(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	t.Setenv("DISPLAY", "")
	_, err := Open("Glint", 320, 200)
	if err == nil || !strings.Contains(err.Error(), "no display") || !strings.Contains(err.Error(), "--headless") {
		t.Errorf("got %v", err)
	}
	if logged.Len() > 0 {
		t.Errorf("logged %q", &logged)
	}
}

func TestImpossibleSize(t *testing.T) {
	if _, err := Open("Glint", 70000, 200); err == nil || !strings.Contains(err.Error(), "70000x200") {
		t.Errorf("got %v", err)
	}
}

func TestTouchpadScrollingAddsUpToSteps(t *testing.T) {
	var in input
	for _, up := range []float64{0.4, 0.4, 0.4, -2.3} {
		in.onScroll(nil, 0, up)
	}
	const want = "+MWHEELUP -MWHEELUP +MWHEELDOWN -MWHEELDOWN +MWHEELDOWN -MWHEELDOWN"
	if got := transcript(in.pending); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryKeyCanBeBound(t *testing.T) {
	for key, name := range keyNames() {
		if canonical, _ := keys.Canonical(name); canonical != name {
			t.Errorf("key %d is named %q, not %q", key, name, canonical)
		}
	}
}
