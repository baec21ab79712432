//go:build !nodevices

package platform

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Monitors lists the screens, the primary one first.
func (w *Window) Monitors() (monitors []Monitor) {
	for _, screen := range glfw.GetMonitors() {
		monitor := Monitor{Name: screen.GetName()}
		if mode := screen.GetVideoMode(); mode != nil {
			monitor.Size, monitor.Refresh = image.Pt(mode.Width, mode.Height), max(mode.RefreshRate, 0)
		}
		monitor.Sizes = sizesWithin(monitor.Size)
		monitors = append(monitors, monitor)
	}
	return monitors
}

// sizesWithin returns the usual sizes that fit a screen, and its own.
func sizesWithin(screen image.Point) []image.Point {
	sizes := slices.DeleteFunc([]image.Point{
		{640, 360}, {800, 600}, {960, 540}, {1024, 768}, {1280, 720}, {1280, 800}, {1280, 960}, {1600, 900}, {1600, 1200},
		{1920, 1080}, {1920, 1200}, {2560, 1080}, {2560, 1440}, {2560, 1600}, {3440, 1440}, {3840, 1080}, {3840, 2160}, {5120, 1440},
		screen,
	}, func(size image.Point) bool { return size.X > screen.X || size.Y > screen.Y })
	slices.SortFunc(sizes, func(a, b image.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	return slices.Compact(sizes)
}

// Show puts the window on the screen, or changes how it is there. A window is centred on its monitor.
func (w *Window) Show(display Display) {
	var screen *glfw.Monitor
	var mode *glfw.VidMode
	if screens := glfw.GetMonitors(); len(screens) > 0 {
		if screen = screens[0]; display.Monitor < len(screens) {
			screen = screens[display.Monitor]
		}
		mode = screen.GetVideoMode()
	}
	switch size := display.Size; {
	case mode == nil:
		w.handle.SetSize(size.X, size.Y)
	case display.Borderless:
		w.handle.SetMonitor(screen, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	default:
		x, y, width, height := screen.GetWorkarea()
		w.handle.SetMonitor(nil, x+max(width-size.X, 0)/2, y+max(height-size.Y, 0)/2, size.X, size.Y, glfw.DontCare)
	}
	w.handle.Show()
	w.onResize(w.handle.GetFramebufferSize())
}

// FreeSize returns the size of a window that is neither borderless, maximised nor minimised, and otherwise false.
func (w *Window) FreeSize() (image.Point, bool) {
	free := !w.minimised && w.handle.GetMonitor() == nil && w.handle.GetAttrib(glfw.Maximized) == glfw.False
	return image.Pt(w.handle.GetSize()), free
}
