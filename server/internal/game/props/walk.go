package props

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"path_corner"}, Needs: []string{"targetname"},
		Help: "A point of a path. Of several with one name, a train or a monster picks one of the first eight at random. " +
			"In xp its speed, accel and decel become those of a train that sets off for it.",
		New: func() game.Actor { return new(corner) },
		Notes: map[string]string{
			"target": "the next corner; without one the path ends", "pathtarget": "is fired on each arrival",
			"wait": "seconds that a train stays here; -1 parks it",
		},
	})
}

type corner struct {
	game.Entity
	Jump bool `flag:"1" help:"a train jumps to it"` // named for an editor; a train reads Spawnflags, as any class may be its corner
}

// turnRate is in radians a second.
const turnRate = 2.0

// Walk takes an entity along a path. It always goes the way that it faces, so that feet do not slide sideways.
type Walk struct {
	Goal game.Handle
}

// headFor makes the corner of a name the goal. With no name the walk ends.
func (k *Walk) headFor(w *game.World, e *game.Entity, name string) {
	k.Goal = game.Handle{}
	if name == "" {
		return
	}
	for actor := range w.Named(name) {
		if c, ok := actor.(*corner); ok {
			k.Goal = c.Handle()
			return
		}
	}
	w.WarnOnce(e, name, "no path_corner is named %q", name)
}

// step moves e for one tick, and reports whether it has anywhere left to go.
func (k *Walk) step(w *game.World, e *game.Entity, speed float32) bool {
	goal, ok := w.Get(k.Goal).(*corner)
	if !ok {
		return false
	}
	s, seconds := &e.State, sharedgame.Tick.Seconds()
	ahead := goal.State.Origin.Sub(s.Origin)
	distance, stride := ahead.Vec2().Len(), speed*float32(seconds)
	yaw := float64(mgl32.DegToRad(s.Angles[sharedgame.Yaw]))
	turn := math.Remainder(math.Atan2(float64(ahead[1]), float64(ahead[0]))-yaw, 2*math.Pi)
	yaw = math.Remainder(yaw+min(max(turn, -turnRate*seconds), turnRate*seconds), 2*math.Pi)
	sin, cos := math.Sincos(yaw)
	s.Angles[sharedgame.Yaw] = mgl32.RadToDeg(float32(yaw))
	s.Origin = s.Origin.Add(mgl32.Vec3{float32(cos), float32(sin), ahead[2] / max(distance, stride)}.Mul(stride))
	w.Link(e)

	// Turning off a little more than one radius early rounds the corner, and never circles it.
	if distance <= 1.1*speed/turnRate {
		k.headFor(w, e, goal.Target)
	}
	return true
}
