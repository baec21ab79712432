package cgame

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

func TestAnExplosionShakesOnlyThoseNearIt(t *testing.T) {
	for distance, shakes := range map[float32]bool{100: true, 700: false} {
		g := newGame(t, nil)
		g.Motion.Shake = 1
		s := g.snapshot(4)
		s.Effects = []sharedgame.Effect{{Kind: sharedgame.EffectExplosion, Origin: vec{distance, 0, 0}}}
		g.feel.take(s)
		if soon, late := g.Feel(View{}, 130*ms).Angles, g.Feel(View{}, time.Second).Angles; soon.Len() > 0.5 != shakes || late != (vec{}) {
			t.Errorf("at %v units the view turns by %v, and later by %v", distance, soon, late)
		}
	}
}

func TestTheViewFlinchesAndFallsAwayFromABlow(t *testing.T) {
	for _, from := range []vec{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}} {
		g := newGame(t, nil)
		g.Motion.Shake = 1
		g.tell(1, taking())
		at := g.tell(1, func(p *sharedgame.PlayerState) { p.Hurt.Count, p.Hurt.Health, p.Hurt.From = 1, 255, from }).At
		leaning := func(at time.Duration) float32 {
			return sharedgame.Rotation(g.Feel(View{Angles: vec{0, 30, 0}}, at).Angles).Col(2).Dot(from)
		}
		// The sines of 2° and 3.5°.
		if soon, late := leaning(at+20*ms), leaning(at+time.Second); soon > -0.034 || soon < -0.062 || late != 0 {
			t.Errorf("after a blow from %v the head leans toward it by %v, and later by %v", from, soon, late)
		}
		at = g.tell(40, func(p *sharedgame.PlayerState) { p.Move.Mode = sharedgame.MoveDead }).At
		if fallen := leaning(at + time.Second); from[1] != 0 && fallen > -0.5 {
			t.Errorf("killed from %v it leans toward that by %v", from, fallen)
		}
	}
}

func TestTheWeaponLagsAsFarBehindATurnAtAnyFrameRate(t *testing.T) {
	lag := func(frame time.Duration) (turn vec) {
		var h hands
		for now := time.Second; now <= 1200*ms; now += frame {
			_, turn = h.swing(vec{0, 140 * float32(now.Seconds()), 0}, new(sharedgame.MoveState), new(gait), now)
		}
		return turn
	}
	if fast, slow := lag(ms), lag(50*ms); fast[sharedgame.Yaw] > -1 || !mgl32.FloatEqualThreshold(fast[sharedgame.Yaw], slow[sharedgame.Yaw], 0.01) {
		t.Errorf("it lags by %v and by %v", fast, slow)
	}
}
