package cgame

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// DrawCrosshair marks the middle of a frame, in a way that shows against both light and dark.
func DrawCrosshair(frame *scene.Frame) {
	unit := max(frame.Size.Y/540, 1)
	dot := image.Rectangle{Min: frame.Size.Div(2), Max: frame.Size.Div(2)}.Inset(-unit)
	frame.Quads = append(frame.Quads,
		scene.Quad{Area: dot.Inset(-unit), Color: mgl32.Vec4{0, 0, 0, 0.5}},
		scene.Quad{Area: dot, Color: mgl32.Vec4{1, 1, 1, 0.8}})
}
