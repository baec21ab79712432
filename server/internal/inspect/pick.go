// Package inspect describes entities and their links, for developers.
package inspect

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const (
	reach = 8192
	// pointSize is the side of the box that stands for an entity without one.
	pointSize = 16
)

// Eye is a place to look from.
type Eye struct {
	Origin, Forward mgl32.Vec3
	Player          *game.Entity // is never seen
}

// Pick returns the nearest entity straight ahead, solid or not. Failing that it returns one that the eye is in, or nil.
func Pick(w *game.World, eye Eye) *game.Entity {
	hit := w.Ray(eye.Origin, eye.Origin.Add(eye.Forward.Mul(reach)), sharedgame.MaskShot, eye.Player)
	var picked, around *game.Entity
	if hit.Entity != sharedgame.WorldEntity {
		picked = w.EntityHit(&hit)
	}
	nearest := hit.Fraction * reach
	for actor := range w.All() {
		e := actor.Core()
		if !isIntangible(e) {
			continue
		}
		bounds := boundsOf(e)
		switch enters, meets := bounds.Entry(eye.Origin, eye.Forward); {
		case !meets:
		case enters == 0:
			around = e
		case enters < nearest:
			picked, nearest = e, enters
		}
	}
	if picked == nil {
		return around
	}
	return picked
}

// isIntangible holds for what a mapper has placed and no ray stops at.
func isIntangible(e *game.Entity) bool {
	class := game.ClassNamed(e.Classname)
	return e.State.Solid < sharedgame.SolidBox && e.State.Number != sharedgame.WorldEntity && class != nil && !class.Internal
}

func boundsOf(e *game.Entity) sharedgame.Box {
	if e.Bounds.Mins == e.Bounds.Maxs {
		return e.Bounds.Grown(pointSize / 2)
	}
	return e.Bounds
}
