//go:build nodevices

package platform

import (
	"errors"
	"image"
	"unsafe"

	"glint/client/internal/keys"
)

// A build with the tag nodevices links neither GLFW nor oto, and so starts on a machine that has only libc.

var errAbsent = errors.New("this build has no window and no sound: use --dedicated or --headless")

// Window is never opened.
type Window struct{ absentWindow }

type absentWindow interface {
	Close()
	Poll(events []keys.Event) []keys.Event
	Size() (width, height int)
	Focused() bool
	CaptureMouse(capture bool)
	Captured() bool
	Clipboard() string
	KeyLabel(name string) string
	Gamepads() []Gamepad
	AddGamepadMappings(lines string)
	Monitors() []Monitor
	Show(Display)
	FreeSize() (image.Point, bool)
	Extensions() ([]string, error)
	CreateSurface(instance unsafe.Pointer) (uint64, error)
}

// Open fails.
func Open(string, int, int) (*Window, error) { return nil, errAbsent }

// Speaker never plays.
type Speaker struct{}

// OpenSpeaker returns a speaker that has failed.
func OpenSpeaker(int, func([]float32)) *Speaker { return new(Speaker) }

// Poll tells of the failure.
func (*Speaker) Poll() (playing bool, err error) { return false, errAbsent }

// Close does nothing.
func (*Speaker) Close() {}
