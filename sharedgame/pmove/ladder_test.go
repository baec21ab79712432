package pmove_test

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

// q2_ladder has a ladder at x = -16 to 0, whose rungs are at y = 176.
func TestClimbingSpeeds(t *testing.T) {
	m := collide.New(assettest.CorpusMap(t, "ericw-tools/maps/q2_ladder.bsp"))
	for _, c := range []struct {
		dialect      sharedgame.Dialect
		cmd          command
		pitch        float32
		up, sideways float32
	}{
		{q2, forward, -15, 200, 0}, {q2, forward, 15, -200, 0}, {q2, forward, 10, 0, 0}, {q2, idle, -45, 0, 0},
		{q2, jumping(idle), 0, 200, 0}, {q2, crouching(idle), 0, -200, 0}, {q2, command{Right: full}, 0, 0, 25},
		{xp, forward, 0, 180, 0}, {xp, forward, 30, 0, 0}, {xp, forward, 80, -180, 0}, {xp, command{Forward: -full}, 0, -180, 0},
		{xp, jumping(idle), 0, 0, 0}, {xp, command{Right: full}, 0, 0, 75},
	} {
		p := spawn(m, c.dialect, vec{-8, 159.5, 50}).run(looking(c.cmd, c.pitch, 90), 200)
		if p.Velocity.Sub(vec{c.sideways, 0, c.up}).Len() > 0.1 || !p.is(sharedgame.MoveOnLadder) {
			t.Errorf("%+v: %+v", c, p.MoveState)
		}
	}
}

func TestLadderLeadsOverTheTopAndLetsGo(t *testing.T) {
	bothDialects(t, func(t *testing.T, d sharedgame.Dialect) {
		// The ladder is flush with the wall.
		m := hall(block(100, 2000, 300), brush{Mins: vec{100, -16, 0}, Maxs: vec{104, 16, 300}, Contents: bsp.ContentsSolid | bsp.ContentsLadder})
		p := spawn(m, d, vec{}).run(looking(forward, -20, 10), 3000)
		if p.feet() != 300 || !p.grounded() || !slices.Contains(p.kinds(), sharedgame.EventFootstepLadder) {
			t.Errorf("ends as %+v after %v", p.MoveState, p.events)
		}
		p = spawn(m, d, vec{83.9, 0, 100}).run(idle, 500)
		expect(t, "the height held", p.feet(), 100, 0)
		if p.run(command{Forward: -full}, 2000); p.feet() != 0 || p.speed() < 299 {
			t.Errorf("backing off, it ends as %+v", p.MoveState)
		}
	})
}

func TestLaddersOfRealMaps(t *testing.T) {
	for _, name := range []string{"city", "newrok"} {
		source := assettest.CorpusMap(t, "aqtion/maps/"+name+".bsp")
		m, tried := collide.New(source), 0
		for _, b := range source.Brushes {
			if b.Contents&bsp.ContentsLadder == 0 {
				continue
			}
			var centre vec
			for _, side := range bsp.Slice(source.BrushSides, b.Sides)[:6] { // the compiler puts the axial ones first
				centre = centre.Add(source.Planes[side.Plane].Normal.Mul(source.Planes[side.Plane].Dist / 2))
			}
			for yaw, toward := range map[float32]vec{0: {1, 0, 0}, 90: {0, 1, 0}, 180: {-1, 0, 0}, 270: {0, -1, 0}} {
				p := spawn(m, q2, centre.Sub(toward.Mul(40)).Sub(vec{0, 0, 24}))
				hull := pmove.Hull(&p.MoveState)
				rungs := m.Trace(p.Origin, p.Origin.Add(toward.Mul(40)), hull, sharedgame.MaskPlayerSolid)
				above := m.Trace(rungs.End, rungs.End.Add(vec{0, 0, 24}), hull, sharedgame.MaskPlayerSolid)
				if rungs.StartSolid || rungs.Contents&bsp.ContentsLadder == 0 || rungs.Normal.Dot(toward) != -1 || above.Fraction < 1 {
					continue
				}
				tried++
				p.Origin = rungs.End
				// It takes 0.1 s to reach 200.
				if p.run(looking(forward, -45, yaw), 150); p.Origin[2]-rungs.End[2] < 20 {
					t.Errorf("%s: climbs from %v only to %v", name, rungs.End, p.Origin)
				}
			}
		}
		if tried == 0 {
			t.Errorf("%s: found no ladder", name)
		}
	}
}
