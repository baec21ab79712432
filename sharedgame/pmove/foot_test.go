package pmove_test

import (
	"math"
	"slices"
	"testing"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

func TestGroundSpeeds(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for name, c := range map[string]struct {
			cmd       command
			speed     float32
			footsteps int
		}{
			"run":        {forward, 300, 2},
			"diagonal":   {command{Forward: -128, Right: full}, 300, 2},
			"walk":       {holding(forward, sharedgame.ButtonWalk), 200, 0},
			"crouch":     {crouching(forward), by[float32](d, 100, 75), 0},
			"light push": {command{Forward: 13}, 300 * 13.0 / 127, 0},
		} {
			p := spawn(hall(), d, vec{}).run(c.cmd, 1000)
			expect(t, name, p.speed(), c.speed, 0.01)
			if p.airTime != 0 || len(p.events) != c.footsteps {
				t.Errorf("%s: %v ms in the air, events %v", name, p.airTime, p.events)
			}
		}
	})
}

func TestHeadingFollowsTheView(t *testing.T) {
	m := hall()
	for yaw := -180.0; yaw < 180; yaw += 11.25 {
		p := spawn(m, q2, vec{})
		p.DeltaAngles[sharedgame.Yaw] = sharedgame.AngleOf(90)
		p.run(looking(command{Right: full}, 80, float32(yaw)), 500)
		sin, cos := math.Sincos(yaw * math.Pi / 180)
		expect(t, "error", p.Velocity.Sub(vec{float32(cos), float32(sin), 0}.Mul(300)).Len(), 0, 0.005)
	}
	for pitch, want := range map[float32]float32{120: 89, -100: -89, 30: 30} {
		p := spawn(m, q2, vec{})
		p.run(looking(idle, pitch, 0), 5)
		expect(t, "pitch", p.ViewAngles[sharedgame.Pitch].Degrees(), want, 0.01)
	}
}

func TestFriction(t *testing.T) {
	// Speed decays by e^-6t down to 100, and then by 600 a second.
	p := spawn(hall(), q2, vec{}).run(forward, 1000)
	expect(t, "time to stop", float32(p.until(t, idle, func() bool { return p.speed() == 0 })), 183+167, 6)

	ice := block(-2000, 2000, 8)
	ice.Surface = bsp.SurfaceSlick
	p = spawn(hall(ice), q2, vec{0, 0, 8}).run(forward, 500).run(idle, 1000)
	expect(t, "speed on ice", p.speed(), 150, 0.01)
}

func TestFlatJumpAtEveryCommandLength(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for length := sharedgame.Millisecond; length <= sharedgame.CommandLength; length++ {
			p := spawn(hall(), d, vec{})
			p.length = length
			from := p.run(forward, 1000).Origin[0]
			p.events = nil
			expect(t, "air time", float32(p.until(t, jumping(forward), p.grounded)), 675, 5)
			expect(t, "apex", p.highest, 270*270/1600.0, 0.01)
			expect(t, "distance", p.Origin[0]-from, 202.5, 1.6)
			if want := []sharedgame.EventKind{sharedgame.EventJump, sharedgame.EventFootstep}; !slices.Equal(p.kinds(), want) {
				t.Errorf("events %v, want %v", p.events, want)
			}
			if !p.run(jumping(forward), length).grounded() {
				t.Error("jumps again without a release")
			}
			if p.run(forward, length).run(jumping(forward), length).grounded() {
				t.Error("a flat jump locks the next")
			}
		}
	})
}

func TestAirControl(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for _, cmd := range []command{forward, jumping(forward), crouching(forward)} {
			p := spawn(hall(), d, vec{0, 0, 1500})
			expect(t, "speed after 0.5 s", p.run(cmd, 500).speed(), 150, 0.01)
			expect(t, "speed after 1.5 s", p.run(cmd, 1000).speed(), 300, 0.01)
			expect(t, "speed after strafing", p.run(looking(cmd, 0, 90), 200).speed(), float32(math.Hypot(300, 60)), 0.01)
		}
	})
}

func TestFalls(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for height, kind := range map[float32]sharedgame.EventKind{
			60: sharedgame.EventFootstep, 110: sharedgame.EventFallShort, 185: sharedgame.EventFallShort,
			191: sharedgame.EventFallMedium, 360: sharedgame.EventFallFar,
		} {
			p := spawn(hall(), d, vec{0, 0, height})
			p.until(t, idle, p.grounded)
			if !slices.Equal(p.kinds(), []sharedgame.EventKind{kind}) {
				t.Fatalf("from %v: events %v, want kind %v", height, p.events, kind)
			}
			expect(t, "severity", float32(p.events[0].Parm), 2*800*height/10000, 1)
			wait := p.until(t, jumping(idle), func() bool { return !p.grounded() })
			if locked := d == xp && height > 100; locked && wait != 195 || !locked && wait != 5 {
				t.Errorf("from %v: jumps again after %v ms", height, wait)
			}
		}
	})
}

func TestCrouch(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		roof := brush{Mins: vec{50, -99, by[float32](d, 32, 48)}, Maxs: vec{200, 99, 200}}
		p := spawn(hall(roof), d, vec{}).run(forward, 1000)
		check := func(height, eye float32) {
			t.Helper()
			hull := pmove.Hull(&p.MoveState)
			expect(t, "height", hull.Maxs[2]-hull.Mins[2], height, 0)
			expect(t, "eye", pmove.EyeHeight(&p.MoveState)-hull.Mins[2], eye, 0)
		}
		expect(t, "x before the vent", p.Origin[0], 34, 0.1)
		p.run(crouching(forward), 1000).run(idle, 100)
		check(by[float32](d, 28, 44), by[float32](d, 22, 40))
		p.run(forward, 2000)
		check(by[float32](d, 56, 72), by[float32](d, 46, 66))
		if p.run(jumping(idle), 50).run(crouching(idle), 50); p.is(sharedgame.MoveCrouched) != (d == xp) {
			t.Errorf("flags %#x with crouch held in the air", p.Flags)
		}
		if p.run(crouching(idle), 1000).run(jumping(crouching(idle)), 5); p.grounded() != (d == xp) {
			t.Errorf("flags %#x after a crouched jump", p.Flags)
		}
	})
}

func TestConveyorCarriesAnIdlePlayer(t *testing.T) {
	belt := filled(block(-2000, 2000, 8), bsp.ContentsSolid|bsp.ContentsCurrent270)
	p := spawn(hall(belt), xp, vec{0, 0, 8}).run(idle, 1000)
	expect(t, "error", p.Velocity.Sub(vec{0, -100, 0}).Len(), 0, 0.01)
}

func TestModes(t *testing.T) {
	m := hall(block(100, 120, 2000))
	p := spawn(m, q2, vec{})
	p.Mode = sharedgame.MoveNoclip
	p.run(looking(forward, -30, 0), 1000)
	if expect(t, "climb", p.Velocity[2], 150, 0.1); p.Origin[0] < 150 || p.traces != 0 {
		t.Errorf("noclip reaches %v with %d traces", p.Origin, p.traces)
	}

	p.Mode = sharedgame.MoveFrozen
	if before := p.Origin; p.run(jumping(forward), 100).Origin != before {
		t.Errorf("frozen, it moves to %v", p.Origin)
	}

	p = spawn(m, q2, vec{})
	p.Flags, p.Timer, p.Velocity = sharedgame.MoveTeleported, 160, vec{200, 0, 0}
	expect(t, "hold", float32(p.until(t, idle, func() bool { return p.Origin[0] != 0 })), 165, 0)
	expect(t, "speed after the hold", p.speed(), 194, 0.01)

	// With dv/dt = -6v - 800 down to 100, and -1400 from there, a corpse slides 23.15 units.
	for _, length := range []sharedgame.Time{1, 5} {
		p = spawn(m, q2, vec{})
		p.Mode, p.Velocity, p.length = sharedgame.MoveDead, vec{300, 0, 0}, length
		p.Bodies = []collide.Body{{Entity: 2, Origin: vec{40, 0, 24}, Box: pmove.Hull(&p.MoveState), Contents: bsp.ContentsPlayer}}
		expect(t, "slide", p.run(jumping(forward), 1000).Origin[0], 23.15, 1.2)
	}
}

func TestTouches(t *testing.T) {
	p := spawn(hall(), q2, vec{0, 0, 10})
	p.Bodies = []collide.Body{
		{Entity: 5, Box: sharedgame.Box{Mins: vec{-99, -99, 0}, Maxs: vec{99, 99, 10}}, Contents: bsp.ContentsSolid},
		{Entity: 6, Origin: vec{60, 0, 34}, Box: pmove.Hull(&p.MoveState), Contents: bsp.ContentsMonster},
	}
	p.run(forward, 500)
	if got := p.last.Touched[:p.last.Touches]; p.Ground != 5 || !slices.Equal(got, []sharedgame.EntityNumber{6, 5}) {
		t.Errorf("stands on %d and touches %v", p.Ground, got)
	}
}

func TestTraceCounts(t *testing.T) {
	m := hall(block(100, 120, 200))
	for name, c := range map[string]struct {
		feet vec
		cmd  command
		want int // one of them is the cheap look for a ladder
	}{
		"standing":     {vec{}, idle, 2},
		"running":      {vec{-1000, 0, 0}, forward, 3},
		"falling":      {vec{0, 0, 1000}, idle, 2},
		"along a wall": {vec{80, 0, 0}, looking(forward, 0, 70), 5},
	} {
		p := spawn(m, q2, c.feet).run(c.cmd, 500)
		if p.traces = 0; p.run(c.cmd, 5).traces > c.want {
			t.Errorf("%s takes %d traces, want %d", name, p.traces, c.want)
		}
	}
}
