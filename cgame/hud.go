package cgame

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// DrawFocusMark puts four corners around the middle of a frame, where a lens measures its focus.
func DrawFocusMark(frame *scene.Frame) {
	unit, middle := max(frame.Size.Y/540, 1), frame.Size.Div(2)
	for _, layer := range [...]struct {
		grown int
		color mgl32.Vec4
	}{{unit, mgl32.Vec4{0, 0, 0, 0.3}}, {0, mgl32.Vec4{1, 1, 1, 0.8}}} {
		for _, side := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			x, y := side.X*unit, side.Y*unit
			for _, arm := range [...]image.Rectangle{image.Rect(5*x, 9*y, 10*x, 10*y), image.Rect(9*x, 5*y, 10*x, 9*y)} {
				frame.Quads = append(frame.Quads, scene.Quad{Area: arm.Add(middle).Inset(-layer.grown), Color: layer.color})
			}
		}
	}
}
