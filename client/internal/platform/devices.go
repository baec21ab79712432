// Package platform is the game's window, its input and the sound device. It alone touches GLFW and oto.
package platform

import (
	"image"
	"time"
)

// The sound device is fed a period at a time. It holds two, a third waits to be taken, and two more are mixed ahead.
const (
	period = 9 * time.Millisecond
	// SpeakerLatency is the most sound that has been mixed and not yet played, on a device that grants that period.
	SpeakerLatency = 5 * period
)

// MaxSide is the most pixels that window systems can express.
const MaxSide = 1<<15 - 1

// Gamepad is a controller that is plugged in.
type Gamepad struct {
	Name, GUID string
	Mapped     bool // its buttons are known, and so it works
}

// Monitor is a screen of the desktop.
type Monitor struct {
	Name    string
	Size    image.Point   // in pixels
	Refresh int           // in hertz; 0 if unknown
	Sizes   []image.Point // for a window on it, from the smallest
}

// Display is how the window is shown.
type Display struct {
	Borderless bool        // it covers its monitor, whose mode stays as it is
	Monitor    int         // an index of Monitors. One that is not there stands for the first.
	Size       image.Point // unless Borderless
}
