package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// bears reports whether an entity has a floor within a depth below a point of its underside.
func (w *World) bears(e *Entity, point mgl32.Vec2, depth float32) bool {
	feet := e.State.Origin[2] + e.State.Box.Mins[2]
	top, bottom := point.Vec3(feet), point.Vec3(feet-depth)
	// The map alone mostly settles it, without a search for entities.
	return w.scene.Map.Trace(top, bottom, sharedgame.Box{}, e.clipMask()).Fraction < 1 || w.Ray(top, bottom, e.clipMask(), e).Fraction < 1
}

// overhang returns the way from an entity's middle to its corners that are over a drop, and whether there are any.
func (w *World) overhang(e *Entity) (way mgl32.Vec2, found bool) {
	box := e.State.Box.At(e.State.Origin)
	for i, x := range [...]float32{box.Mins[0], box.Maxs[0]} {
		for k, y := range [...]float32{box.Mins[1], box.Maxs[1]} {
			if !w.bears(e, mgl32.Vec2{x, y}, 2*stepHeight) {
				way, found = way.Add(mgl32.Vec2{float32(2*i - 1), float32(2*k - 1)}), true
			}
		}
	}
	return way, found
}

func (w *World) feelCorners(e *Entity) {
	_, partial := w.overhang(e)
	e.Flags.Set(FlagPartialGround, partial)
}

// topple has what cannot keep its balance slide off a ledge that its middle is beyond. Its box alone would stay there, in the air.
func (w *World) topple(e *Entity) {
	const speed = 60
	s := &e.State
	// On stairs and ramps the box rests on its edge, so its middle is well above them.
	if w.bears(e, s.Box.At(s.Origin).Centre().Vec2(), stepHeight+s.Box.Size()[0]/2) {
		return
	}
	if way, _ := w.overhang(e); way != (mgl32.Vec2{}) {
		down := way.Normalize().Vec3(0)
		s.Velocity = s.Velocity.Add(down.Mul(max(speed-s.Velocity.Dot(down), 0)))
	}
}
