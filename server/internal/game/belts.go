package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// SetBelt has the surface of a brush model carry what stands on it, at a velocity.
func (w *World) SetBelt(actor Actor, velocity mgl32.Vec3) {
	e := actor.Core()
	w.motionOf(e) // beside a Motion, a Velocity is that of the surface
	for i := range velocity {
		e.State.Velocity[i] = mgl32.Clamp(velocity[i], -maxVelocity, maxVelocity)
	}
	w.Link(e)
}

// rideBelt moves an entity with the surface that it stands on.
func (w *World) rideBelt(e *Entity) {
	if ground := w.Entity(e.Ground); ground != nil && ground.State.Solid == sharedgame.SolidBrush &&
		ground.State.Motion.Exists() && ground.State.Velocity != (mgl32.Vec3{}) {
		w.slide(e, ground.State.Velocity)
	}
}

// BrushContents returns all the contents of an entity's brushes.
func (w *World) BrushContents(actor Actor) (contents bsp.Contents) {
	e := actor.Core()
	shape := w.shapeOf(e)
	for bit := bsp.Contents(1); bit != 0; bit <<= 1 {
		if w.scene.Map.Overlaps(&shape, mgl32.Vec3{}, e.Bounds, bit) {
			contents |= bit
		}
	}
	return contents
}
