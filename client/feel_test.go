package client

import (
	"math"
	"slices"
	"testing"

	"glint/client/internal/keys"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// heights films the eye above where it rests.
func (p *player) heights(script string, seconds float64) (heights []float32) {
	rest := p.look().Camera.Eye[2]
	p.film(script, seconds, func(f *scene.Frame) { heights = append(heights, f.Camera.Eye[2]-rest) })
	return heights
}

func TestTheHeadBobsInStepAtAnyFrameRate(t *testing.T) {
	for _, frameMS := range []int{2, 10, 40} {
		p := onStage(t, frameMS, 50, "-900 0 40")
		p.heights("+forward", 1.2)
		var eye, gaze gauge
		var lowest, highest, atFootstep float32 = 1e3, 0, 0
		p.film("", 1.28, func(f *scene.Frame) {
			z := f.Camera.Eye[2]
			if lowest, highest = min(lowest, z), max(highest, z); int(p.session.player().Stride) < max(frameMS, 5) {
				atFootstep = z
			}
			eye.add(vec{0, 0, z})
			gaze.add(f.Camera.Axes.Col(0))
		})
		// A wave of 1.4 units in 320 ms moves by at most 0.0137 units a millisecond.
		if swing := highest - lowest; swing < 1.2 || swing > 1.41 || atFootstep > lowest+0.25 || eye.stride > 0.016*float32(frameMS) || gaze.drift > 1e-5 {
			t.Errorf("in frames of %d ms the eye goes from %v to %v by up to %v, and is at %v for a footstep; the gaze goes %+v",
				frameMS, lowest, highest, eye.stride, atFootstep, gaze)
		}
		p.do("cl_bob 0")
		if heights := p.heights("", 0.4); slices.Max(heights) != slices.Min(heights) {
			t.Errorf("with cl_bob 0 the eye goes %v", heights)
		}
	}
}

func TestALandingDipsTheViewOnceAndByItsSpeed(t *testing.T) {
	p := onStage(t, 10, 75, "0 0 40")
	jump := slices.Min(p.heights("+moveup; wait 5; -moveup", 2))
	// A drop of 100 lands at 400 a second, which is a severity of 16.
	fall := p.heights("record fall; setpos 0 0 136", 2.5)
	if deepest := slices.Min(fall); jump > -1 || jump < -2 || deepest > -3 || deepest < -3.6 || math.Abs(float64(fall[len(fall)-1])) > 0.2 {
		t.Errorf("a jump dips by %v and a fall by %v, which ends at %v", jump, deepest, fall[len(fall)-1])
	}
	rest, lowest := p.look().Camera.Eye[2], float32(1e3)
	p.do("stop; demo fall")
	if p.film("", 2, func(f *scene.Frame) { lowest = min(lowest, f.Camera.Eye[2]) }); lowest > rest-2 {
		t.Errorf("in the demo the eye goes down to %v from %v", lowest, rest)
	}
}

func TestTheViewLeansIntoASidestep(t *testing.T) {
	p := onStage(t, 25, 0, "0 0 40")
	p.heights("+moveright", 1)
	// Right is -Y, and a degree is 0.0175.
	if up := p.look().Camera.Axes.Col(2); up[1] > -0.013 || up[1] < -0.022 {
		t.Errorf("up is %v", up)
	}
}

func TestABlowIsFeltFromItsSide(t *testing.T) {
	p := onStage(t, 25, 50, "0 0 40", point("target_explosion", "targetname", "bang", "origin", "0 60 36", "dmg", "60"))
	s := p.status("record bang; wait 1; ent_use bang; wait 4")
	wound := s.Wounds[len(s.Wounds)-1]
	if s.Pain < 0.3 || wound.Opacity != 1 || wound.From.Sub(vec{0, 1, 0}).Len() > 0.01 || s.Health >= 100 || s.HealthWas != 100 {
		t.Errorf("got %+v", s)
	}
	if s = p.status("wait 80"); s.Pain != 0 || s.Wounds[len(s.Wounds)-1].Opacity != 0 || s.HealthWas != float32(s.Health) {
		t.Errorf("2 s later: %+v", s)
	}
	if s = p.status("stop; demo bang; wait 16"); s.Pain == 0 || s.Health >= 100 || s.Arms.Held != sharedgame.ItemPistol || s.Stock[sharedgame.ItemPistolRounds] != 78 {
		t.Errorf("in the demo: %+v", s)
	}
}

func TestTheWheelTakesTheMouseAndDrawsWhatItPointsAt(t *testing.T) {
	p := onStage(t, 25, 50, "0 0 40")
	p.status("give all; wait 20")
	hold := func(frames int, dx, dy float64, end *keys.Event) {
		p.handle(&keys.Event{Kind: keys.KindKey, Key: "q", Down: true})
		p.frames(frames)
		p.handle(&keys.Event{Kind: keys.KindMotion, DX: dx, DY: dy})
		p.handle(end)
		p.frames(2)
	}
	letGo := &keys.Event{Kind: keys.KindKey, Key: "q"}
	hold(10, 200, 0, letGo)
	if s := p.status(""); s.Arms.Next != sharedgame.ItemShotgun || s.Changing != 1 || p.report().Player.Angles != (vec{}) {
		t.Errorf("pointing right gives %+v, and the angles %v", s, p.report().Player.Angles)
	}
	p.do("wait 40")
	hold(10, -200, 0, &keys.Event{Kind: keys.KindFocusLost})
	if s := p.status("wait 40"); s.Arms.Held != sharedgame.ItemShotgun || s.Changing != 0 {
		t.Errorf("losing the focus gives %+v", s)
	}
	hold(2, 200, 0, letGo)
	if s := p.status("wait 40"); s.Arms.Held != sharedgame.ItemPistol || p.report().Player.Angles == (vec{}) {
		t.Errorf("a tap gives %+v, and the angles %v", s.Arms, p.report().Player.Angles)
	}
}
