//go:build !nodevices

package platform

/*
// The Go binding compiles GLFW in, but leaves these out.
typedef void (*ErrorCallback)(int, const char *);
ErrorCallback glfwSetErrorCallback(ErrorCallback);
int glfwGetError(const char **description);
int glfwInit(void);
*/
import "C"

import (
	"fmt"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"glint/client/internal/gamepad"
	"glint/client/internal/keys"
)

// Window is the one window of a process. Its methods belong to the thread that opened it,
// unless they say otherwise.
type Window struct {
	handle             *glfw.Window
	width, height      int
	focused, minimised bool
	pads               gamepad.Tracker
	input
}

// Open makes a resizable window for Vulkan to draw in, which is hidden until Show. The caller has locked the main thread.
func Open(title string, width, height int) (*Window, error) {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return nil, fmt.Errorf("a window cannot be %dx%d pixels", width, height)
	}
	// The binding's callback logs errors, or keeps them to panic in some later call.
	C.glfwSetErrorCallback(nil)
	if C.glfwInit() == 0 {
		return nil, fmt.Errorf("no display to open a window on (%s); --headless runs without one", lastError())
	}
	glfw.WindowHint(glfw.ClientAPI, glfw.NoAPI)
	glfw.WindowHint(glfw.Visible, glfw.False)
	if runtime.GOOS != "windows" { // where a borderless window stays above all others, and so must give way
		glfw.WindowHint(glfw.AutoIconify, glfw.False)
	}
	handle, _ := glfw.CreateWindow(width, height, title, nil, nil) // its error needs that callback
	if handle == nil {
		defer glfw.Terminate()
		return nil, fmt.Errorf("cannot open a window: %s", lastError())
	}

	// Asking the window system is a round trip, so the window follows its events instead.
	w := &Window{handle: handle, focused: handle.GetAttrib(glfw.Focused) == glfw.True}
	w.onResize(handle.GetFramebufferSize())
	handle.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { w.onResize(width, height) })
	handle.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { w.minimised = minimised })
	handle.SetFocusCallback(w.onFocus)
	handle.SetCloseCallback(func(*glfw.Window) { w.emit(keys.Event{Kind: keys.KindClose}) })
	w.listen(handle)
	return w, nil
}

// Close removes the window. Its Vulkan surface must be destroyed before.
func (w *Window) Close() {
	if w.handle != nil {
		w.handle.Destroy()
		w.handle = nil
		glfw.Terminate()
	}
}

// Poll appends the input since the last call to events, and updates Size and Focused.
func (w *Window) Poll(events []keys.Event) []keys.Event {
	glfw.PollEvents()
	events = append(events, w.pending...)
	w.pending = w.pending[:0]
	return w.pollGamepads(events)
}

// Size returns the framebuffer's size in pixels: 0, 0 while the window is minimised.
func (w *Window) Size() (width, height int) {
	if w.minimised {
		return 0, 0
	}
	return w.width, w.height
}

// Focused reports whether the keyboard's input goes to the window.
func (w *Window) Focused() bool { return w.focused }

// CaptureMouse hides and confines the cursor and turns motion events on, or undoes that.
func (w *Window) CaptureMouse(capture bool) {
	if capture == w.captured {
		return
	}
	w.captured, w.tracking = capture, false
	mode := glfw.CursorNormal
	if capture {
		mode = glfw.CursorDisabled
	}
	w.handle.SetInputMode(glfw.CursorMode, mode)
	if !capture {
		w.cursorX, w.cursorY = w.handle.GetCursorPos() // for a click that comes before any move
	}
}

// Captured reports whether the mouse is.
func (w *Window) Captured() bool { return w.captured }

// Clipboard returns the clipboard's text, or "" if it holds none.
func (w *Window) Clipboard() string { return glfw.GetClipboardString() }

func (w *Window) onResize(width, height int) {
	w.width, w.height, w.tracking = width, height, false // a new size moves a captured cursor
	if units, _ := w.handle.GetSize(); units > 0 {
		w.pixels = float64(width) / float64(units)
	}
}

func (w *Window) onFocus(_ *glfw.Window, focused bool) {
	// A change of focus moves a captured cursor.
	w.focused, w.tracking = focused, false
	clear(w.labels)
	if !focused {
		w.emit(keys.Event{Kind: keys.KindFocusLost})
	}
}

// lastError describes what GLFW last failed at on this thread.
func lastError() string {
	var description *C.char
	if C.glfwGetError(&description) == 0 {
		return "unknown cause"
	}
	return C.GoString(description)
}
