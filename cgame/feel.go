package cgame

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

const (
	// A quake dies down in quakeFade after its last effect.
	quakeFade = 500 * time.Millisecond
	// usualQuake is the strength that turns the view by quakeDegrees. It grows with the root, up to maxQuake.
	usualQuake   = 200
	maxQuake     = 1800
	quakeDegrees = 0.9
	// An explosion is a quake of blastQuake at its centre, and of none at blastReach.
	blastQuake, blastReach = 700, 600

	// In fallTime a dead player's view sinks by deadDrop and rolls by deadRoll degrees.
	fallTime = 600 * time.Millisecond
	deadDrop = 10
	deadRoll = 40
)

// Motion scales what moves the view and the weapon without moving the player. With the zero value only death does.
type Motion struct {
	Bob   float32 // the head in steps, sidesteps and landings
	Sway  float32 // the weapon in steps, falls and turns
	Shake float32 // shots, blows, explosions and quakes
}

// feel is what moves the view without moving the player.
type feel struct {
	quake                float32
	quakeSince, quakedAt time.Duration
	dead                 bool
	diedAt               time.Duration
	fallsTo              float32 // 1 for the right, -1 for the left
}

func (f *feel) take(s *protocol.Snapshot) {
	now := s.Time().Duration()
	for i := range s.Effects {
		if strength := quakeOf(&s.Effects[i], s.Player.Move.Origin); strength > 0 {
			left := f.quake * fadeOut(now-f.quakedAt, quakeFade)
			if left == 0 {
				f.quakeSince = now
			}
			f.quake, f.quakedAt = max(left, strength), now
		}
	}
	dead := s.Player.Move.Mode == sharedgame.MoveDead
	if dead && !f.dead {
		f.diedAt, f.fallsTo = now, 1
		if left := sharedgame.Rotation(sharedgame.Degrees(s.Player.Move.ViewAngles)).Col(1); s.Player.Hurt.From.Dot(left) < 0 {
			f.fallsTo = -1
		}
	}
	f.dead = dead
}

// quakeOf returns how strongly an effect shakes a player at a place.
func quakeOf(e *sharedgame.Effect, place mgl32.Vec3) float32 {
	switch e.Kind {
	case sharedgame.EffectQuake:
		return min(float32(e.Count), maxQuake)
	case sharedgame.EffectExplosion:
		near := max(1-e.Origin.Sub(place).Len()/blastReach, 0)
		return blastQuake * near * near * near
	default:
		return 0
	}
}

// fallen says how far a dead player has gone down, from 0 to 1.
func (f *feel) fallen(at time.Duration) float32 {
	if !f.dead {
		return 0
	}
	left := fadeOut(at-f.diedAt, fallTime)
	return 1 - left*left*(3-2*left)
}

// Feel returns the player's own view as steps, landings, shots, blows, quakes and death move it, or the chase camera's.
func (g *Game) Feel(view View, at time.Duration) View {
	m := g.momentAt(at, view.Lead)
	if behind, chasing := g.chaseView(&m); chasing {
		return behind
	}
	if m.to.Classic.Exists {
		view.Angles = view.Angles.Add(lerp(m.from.Classic.Kick, m.to.Classic.Kick, m.share).Mul(g.Motion.Shake))
		return view
	}
	f, yaw, shake := &g.feel, view.Angles[sharedgame.Yaw], g.Motion.Shake
	_, move, then := g.ownAt(&m)
	g.gait.follow(move, then.Duration(), at+view.Lead, yaw)

	fallen := f.fallen(at)
	rise, turn := g.gait.head()
	bob := g.Motion.Bob * (1 - fallen)
	view.Eye[2] += max(rise*bob, -maxDip) - deadDrop*fallen
	view.Angles = view.Angles.Add(turn.Mul(bob)).Add(g.kick(at, view.Lead).Add(g.tidings.flinch(at, yaw)).Mul(shake))
	view.Angles[sharedgame.Roll] += deadRoll * fallen * f.fallsTo

	if left := fadeOut(at-f.quakedAt, quakeFade); f.quake > 0 && left > 0 && at > f.quakeSince {
		degrees := float64(shake*left) * quakeDegrees * math.Sqrt(float64(f.quake)/usualQuake)
		phase := 2 * math.Pi * (at - f.quakeSince).Seconds()
		// Two rates for each angle, in hertz, which never fall into step.
		for i, rates := range [3][2]float64{{7.3, 12.1}, {5.9, 10.3}, {4.1, 8.9}} {
			view.Angles[i] += float32(degrees * (0.6*math.Sin(phase*rates[0]) + 0.4*math.Sin(phase*rates[1])))
		}
	}
	return view
}
