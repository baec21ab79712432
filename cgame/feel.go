package cgame

import (
	"math"
	"time"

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

	// In fallTime a dead player's view sinks by deadDrop and rolls by deadRoll degrees.
	fallTime = 600 * time.Millisecond
	deadDrop = 10
	deadRoll = 40
)

// feel is what moves the view without moving the player.
type feel struct {
	quake                float32
	quakeSince, quakedAt time.Duration
	dead                 bool
	diedAt               time.Duration
}

func (f *feel) take(s *protocol.Snapshot) {
	now := s.Time().Duration()
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Kind == sharedgame.EffectQuake {
			left := f.quake * fadeOut(now-f.quakedAt, quakeFade)
			if left == 0 {
				f.quakeSince = now
			}
			f.quake, f.quakedAt = max(left, min(float32(e.Count), maxQuake)), now
		}
	}
	dead := s.Player.Move.Mode == sharedgame.MoveDead
	if dead && !f.dead {
		f.diedAt = now
	}
	f.dead = dead
}

// fadeOut falls from 1 to 0 over a length of time.
func fadeOut(elapsed, length time.Duration) float32 {
	return min(max(1-float32(elapsed)/float32(length), 0), 1)
}

// fallen says how far a dead player has gone down, from 0 to 1.
func (f *feel) fallen(at time.Duration) float32 {
	if !f.dead {
		return 0
	}
	left := fadeOut(at-f.diedAt, fallTime)
	return 1 - left*left*(3-2*left)
}

// Feel returns the player's own view as shots, quakes and death move it. shake scales the first two.
func (g *Game) Feel(view View, at time.Duration, shake float32) View {
	f := &g.feel
	fallen := f.fallen(at)
	view.Angles = view.Angles.Add(g.kick(at, view.Lead).Mul(shake))
	view.Eye[2] -= deadDrop * fallen
	view.Angles[sharedgame.Roll] += deadRoll * fallen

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
