package pmove_test

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func pool(depth float32, extra bsp.Contents) brush {
	return filled(block(-2000, 2000, depth), bsp.ContentsWater|extra)
}

func TestSwimming(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		for name, c := range map[string]struct {
			cmd     command
			current bsp.Contents
			want    vec
		}{
			"ahead":      {forward, 0, vec{150, 0, 0}},
			"diving":     {looking(forward, 30, 90), 0, vec{0, 129.9, -75}},
			"up":         {jumping(idle), 0, vec{0, 0, 150}},
			"down":       {crouching(idle), 0, vec{0, 0, -150}},
			"sinking":    {idle, 0, vec{0, 0, -60}},
			"in upwash":  {idle, bsp.ContentsCurrentUp, vec{0, 0, 140}},
			"upstream":   {forward, bsp.ContentsCurrent180, vec{-50, 0, 0}},
			"downstream": {forward, bsp.ContentsCurrent0, vec{150, 0, 0}},
		} {
			p := spawn(hall(pool(1900, c.current)), d, vec{0, 0, 900}).run(c.cmd, 2000)
			expect(t, "the error "+name, p.Velocity.Sub(c.want).Len(), 0, 0.1)
		}
	})
}

func TestWaterLevels(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		eye := by[float32](d, 46, 66)
		for depth, want := range map[float32]sharedgame.WaterLevel{1: 0, 2: 1, eye / 2: 1, eye/2 + 1: 2, eye: 2, eye + 1: 3} {
			if p := spawn(hall(pool(depth, 0)), d, vec{}).run(idle, 50); p.WaterLevel != want || !p.grounded() {
				t.Errorf("%v deep: %+v, want level %v", depth, p.MoveState, want)
			}
		}
		expect(t, "wading", spawn(hall(pool(10, 0)), d, vec{}).run(forward, 1000).speed(), by[float32](d, 300, 250), 0.01)
		expect(t, "adrift", spawn(hall(pool(10, bsp.ContentsCurrent90)), d, vec{}).run(idle, 1000).Velocity[1], 200, 0.01)

		p := spawn(hall(pool(10, 0)), d, vec{0, 0, 300}).run(idle, 1000)
		expect(t, "a fall into the shallows", float32(p.events[len(p.events)-1].Parm), 300*0.16/2, 1.5)

		p = spawn(hall(pool(10, 0)), d, vec{})
		p.Mode = sharedgame.MoveDead
		if p.run(idle, 50); p.Liquid != bsp.ContentsWater {
			t.Errorf("a corpse lies in %#x", p.Liquid)
		}
	})
}

func TestWaterJump(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		swimmer := func(bank float32, extra bsp.Contents) *player {
			return spawn(hall(pool(200, extra), block(100, 2000, 200+bank)), d, vec{0, 0, 200 - by[float32](d, 26, 38)})
		}
		p := swimmer(16, 0)
		p.until(t, forward, func() bool { return p.is(sharedgame.MoveWaterJump) })
		expect(t, "its length", float32(p.until(t, command{Forward: -full}, func() bool { return !p.is(sharedgame.MoveWaterJump) })), 350/0.8, 6)
		expect(t, "the height on the bank", p.run(idle, 1000).feet(), 216, 0.01)

		for name, p := range map[string]*player{"forbidden": swimmer(16, bsp.ContentsNoWaterJump), "too high": swimmer(40, 0)} {
			if p.run(forward, 3000); p.WaterLevel != sharedgame.WaterWaist || p.highest > 200 {
				t.Errorf("%s: ends as %+v", name, p.MoveState)
			}
		}
	})
}

// q2_liquids has columns of water, slime and lava, 144 high, and a block of water 96 high.
func TestCompiledLiquids(t *testing.T) {
	m := collide.New(assettest.CorpusMap(t, "ericw-tools/maps/q2_liquids.bsp"))
	for y, want := range map[float32]bsp.Contents{-168: bsp.ContentsWater, -120: bsp.ContentsSlime, -72: bsp.ContentsLava} {
		if p := spawn(m, q2, vec{-120, y, 0}).run(idle, 50); p.Liquid != want || p.WaterLevel != sharedgame.WaterHead {
			t.Errorf("at y = %v: %+v", y, p.MoveState)
		}
	}
	p := spawn(m, q2, vec{50, -110, 110}).run(idle, 3000)
	p.run(looking(forward, 0, 90), 400)
	want := []sharedgame.EventKind{
		sharedgame.EventWaterEnterFeet, sharedgame.EventWaterEnterWaist, sharedgame.EventWaterEnterHead,
		sharedgame.EventWaterLeaveFeet, sharedgame.EventWaterLeaveWaist, sharedgame.EventWaterLeaveHead,
	}
	if got := slices.Sorted(slices.Values(p.kinds())); !slices.Equal(got, want) {
		t.Errorf("events %v, want kinds %v", p.events, want)
	}
}
