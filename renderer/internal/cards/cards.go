// Package cards sorts a frame's sprites, beams and decals, so that a ray finds its few among thousands.
//
// They stay out of the device's acceleration structure, where each would slow every ray and the build of every frame.
package cards

import "github.com/go-gl/mathgl/mgl32"

// Max is the most cards of a frame. An index of a card or a node has 16 bits.
const Max = 1<<15 - 1

// Shape is a rectangle. U and V are at right angles, and reach from its centre to its edges.
type Shape struct {
	Centre, U, V mgl32.Vec3
	// Turns says that it faces each ray that does not come from the eye.
	Turns bool
}
