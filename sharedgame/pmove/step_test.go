package pmove_test

import (
	"math"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

func TestStepUpFromRest(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for _, cmd := range []command{forward, crouching(forward), looking(forward, 0, 80), {Forward: 10}} {
			for _, length := range []sharedgame.Time{1, 5} {
				for height, want := range map[float32]float32{2: 2, 18: 18, 19: 0} {
					p := spawn(hall(block(16+gap, 500, height)), d, vec{})
					p.length = length
					if p.run(cmd, 100); p.feet() != want || p.airTime != 0 || want > 0 && (len(p.steps) != 1 || p.steps[0] != want) {
						t.Errorf("%+v at %v: feet at %v, steps %v, %v ms in the air", cmd, height, p.feet(), p.steps, p.airTime)
					}
				}
			}
		}
	})
}

func TestStairsKeepSpeedAndGround(t *testing.T) {
	var stairs []brush
	for i := float32(0); i < 8; i++ {
		stairs = append(stairs, block(200+16*i, 800-16*i, 16*(i+1)))
	}
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		p := spawn(hall(stairs...), d, vec{}).run(forward, 500)
		from := p.Origin[0]
		expect(t, "distance", p.run(forward, 3000).Origin[0]-from, 900, 0.1)
		if p.airTime != 0 || len(p.steps) != 16 || p.steps[0] != 16 || p.steps[15] != -16 {
			t.Errorf("%v ms in the air, steps %v", p.airTime, p.steps)
		}
		if p = spawn(hall(block(-99, 0, 19)), d, vec{0, 0, 19}).run(forward, 1000); p.airTime == 0 || p.steps != nil {
			t.Errorf("off a drop of 19: %v ms in the air, steps %v", p.airTime, p.steps)
		}
	})
}

func TestRampsKeepSpeedAndGround(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for _, slope := range []float32{0.1, 0.5, 1} {
			hill := ramp(200, 700, 200*slope, slope)
			hill.Cuts = append(hill.Cuts, bsp.Plane{Normal: vec{slope, 0, 1}, Dist: slope * 700})
			p := spawn(hall(hill), d, vec{}).run(looking(forward, 0, 0), 500)
			for range 700 {
				expect(t, "speed", p.run(forward, 5).Velocity.Len(), 300, 0.1)
			}
			if p.airTime != 0 || p.steps != nil || p.Origin[0] < 750 {
				t.Errorf("slope %v: %v ms in the air, steps %v, at %v", slope, p.airTime, p.steps, p.Origin)
			}
			p = spawn(hall(hill), d, vec{300, 0, 200}).run(idle, 2000)
			if rest := p.Origin; p.run(idle, 1000).Origin != rest {
				t.Errorf("slope %v: creeps from %v to %v", slope, rest, p.Origin)
			}
		}
	})
}

func TestSteepFaces(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		p := spawn(hall(ramp(50, 500, 400, 1.1)), d, vec{}).run(forward, 1000)
		if p.highest > 0.1 || p.airTime != 0 {
			t.Errorf("at a hillside: rises to %v, %v ms in the air", p.highest, p.airTime)
		}
		expect(t, "a jump from its foot", p.run(jumping(idle), 700).highest, 45.56, 0.1)

		for _, slope := range []float32{1.1, 2, 8} {
			p = spawn(hall(ramp(16.1, 500, 16, slope)), d, vec{}).run(forward, 700)
			expect(t, "height on a slanted kerb", p.feet(), 16, 0.01)
		}

		otherSide := block(-300, 0, 500)
		otherSide.Cuts = []bsp.Plane{{Normal: vec{2, 0, 1}}}
		p = spawn(hall(ramp(0, 300, 500, 2), otherSide), d, vec{20, 0, 150}).run(idle, 1500)
		expect(t, "speed along a trough", p.run(looking(forward, 0, 90), 500).speed(), 300, 1)
		p.highest = 0
		expect(t, "a jump in a trough", p.run(jumping(idle), 700).highest, 32+45.56, 0.3)
	})
}

func TestLedgeReach(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		reach := by[float32](d, 63, 45) // the apex, and on q2 a step in mid-air
		for height, want := range map[float32]float32{reach: reach, reach + 2: 0} {
			for _, takeOff := range []float32{100, 40, 0.1} {
				p := spawn(hall(block(316, 2000, height)), d, vec{})
				p.until(t, forward, func() bool { return p.Origin[0] >= 300-takeOff })
				expect(t, "height", p.run(jumping(forward), 1500).feet(), want, 0.01)
			}
		}
	})
}

func TestDoubleJump(t *testing.T) {
	p := spawn(hall(block(16.1, 500, 48)), q2, vec{})
	p.run(jumping(forward), 5).run(forward, 5).run(jumping(forward), 1000)
	// The ledge is within a step at height 30, where the rise is at 158.
	rise := float32(math.Sqrt(270*270-2*800*30)) + 270
	expect(t, "apex", p.highest, 48+rise*rise/1600, 8)
}

func TestGetsFree(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for name, feet := range map[string]vec{
			"touching the floor": {0, 0, -gap}, "sunk by 12": {0, 0, -12}, "in a corner": {-1985, -1984, -1}, "in the ceiling": {0, 0, by[float32](d, 1945, 1929)},
		} {
			if p := spawn(hall(), d, feet).run(forward, 3000); p.embedded() || p.feet() != 0 || p.speed() < 299 {
				t.Errorf("%s: ends as %+v", name, p.MoveState)
			}
		}
		p := spawn(hall(), d, vec{})
		p.Bodies = []collide.Body{{Entity: 2, Origin: p.Origin, Box: pmove.Hull(&p.MoveState), Contents: bsp.ContentsPlayer}}
		if p.run(forward, 500); p.Origin[0] < 50 || p.feet() != 0 {
			t.Errorf("inside another player: ends at %v", p.Origin)
		}
		p = spawn(hall(block(-99, 99, 300)), d, vec{0, 0, 99})
		if before := p.Origin; p.run(forward, 100).Origin != before {
			t.Errorf("buried, it moves to %v", p.Origin)
		}
		nan := float32(math.NaN())
		p = spawn(hall(), d, vec{nan, 0, 0})
		if p.Velocity[1] = nan; p.run(forward, 500).speed() < 299 || p.embedded() {
			t.Errorf("from no number: ends as %+v", p.MoveState)
		}
	})
}

// Far out, float32 numbers are 1/128 apart: a quarter of the gap that traces leave.
func TestSlopesAndSlantedWallsFarFromTheOrigin(t *testing.T) {
	for _, at := range []vec{{}, {4000, -4000, 4000}, {120000, -120000, 100000}} {
		floor, wall := vec{-0.3, 0.2, 1}, vec{0.37, -1, 0}
		world := assettest.Room(at.Sub(vec{2000, 2000, 2000}), at.Add(vec{2000, 2000, 2000}))
		for x := float32(-2000); x < 2000; x += 250 { // in strips, whose seams must not catch
			for _, normal := range []vec{floor, wall} {
				world = append(world, brush{Mins: at.Add(vec{x, -2000, -2000}), Maxs: at.Add(vec{x + 250, 2000, 2000}),
					Cuts: []bsp.Plane{{Normal: normal, Dist: normal.Dot(at)}}})
			}
		}
		m := collide.New(assettest.BoxMap(nil, world))
		for _, yaw := range []float32{20.5, 30, 60, 170, 200, 250, 330} {
			p := spawn(m, xp, at.Add(vec{0, -30, 30})).run(idle, 500).run(looking(forward, 0, yaw), 1000)
			p.airTime = 0
			for range 400 {
				before := p.Origin
				p.run(looking(forward, 0, yaw), 5)
				moved := p.Origin.Sub(before).Len() / 0.005
				if moved < 200 || moved < 0.9*p.Velocity.Len() || p.airTime > 0 || p.steps != nil || p.embedded() {
					t.Fatalf("near %v, yaw %v: moves at %v, steps %v, to %+v", at, yaw, moved, p.steps, p.MoveState)
				}
			}
		}
	}
}
