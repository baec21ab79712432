package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func TestMoveTypes(t *testing.T) {
	// Each starts 216 before the wall, which it meets after 0.54 s, and would land after 0.8 s.
	for moves, want := range map[game.MoveType][2]float32{
		game.MoveNone: {800, 264}, game.MoveNoclip: {1200, 264}, game.MoveFly: {1016, 264}, game.MoveFlyMissile: {1016, 264},
		game.MoveToss: {1016, 8}, game.MoveStep: {1016, 8}, game.MoveWallBounce: {832, 264}, game.MoveBounce: {924, 56},
	} {
		g := gametest.XP(t)
		p := g.Probe("p", vec{800, 0, 264}, moves)
		p.State.Velocity = vec{400, 0, 0}
		g.Run(1)
		if p.State.Origin.Sub(vec{want[0], 0, want[1]}).Len() > 0.5 || (p.Touches > 0) != (moves > game.MoveNoclip) {
			t.Errorf("move type %d ends at %v after %d touches, want %v", moves, p.State.Origin, p.Touches, want)
		}
	}
}

func TestAWalkerClimbsStairsButNoWallAndKeepsOffLedges(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{
		{Mins: vec{100, -64, 0}, Maxs: vec{200, 64, 16}}, {Mins: vec{150, -64, 0}, Maxs: vec{200, 64, 32}},
	}}.Start(t)
	up, walled := g.Probe("up", vec{60, 0, 9}, game.MoveStep), g.Probe("walled", vec{250, 40, 9}, game.MoveStep)
	g.Run(0.2)
	for range 50 {
		g.Walk(up, vec{5, 0, 0})
		g.Walk(walled, vec{-5, 0, 0})
	}
	g.WantAt("up", vec{205, 0, 40})
	g.WantAt("walled", vec{210, 40, 8})
}

func TestAWalkerKnowsWhenACornerIsOverADrop(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{100, -64, 0}, Maxs: vec{200, 64, 100}}}}.Start(t)
	p := g.Probe("", vec{180, 0, 109}, game.MoveStep)
	g.Run(0.2)
	for _, step := range []struct {
		by   float32
		over bool
	}{{10, false}, {5, true}, {-5, false}} {
		if g.Walk(p, vec{step.by, 0, 0}); p.Flags.Has(game.FlagPartialGround) != step.over {
			t.Errorf("at %v, 8 wide each way by an edge at 200, its flags are %#x", p.State.Origin, p.Flags)
		}
	}
}

func TestWhatIsPushedWithItsMiddleOverALedgeSlidesOffUnlessItIsAMonster(t *testing.T) {
	// From 100 units a second, friction stops it after 7.
	for _, c := range []struct {
		from  float32
		flags game.Flags
		wantZ float32
	}{{190, 0, 108}, {196, 0, 8}, {196, game.FlagMonster, 108}} {
		g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{100, -64, 0}, Maxs: vec{200, 64, 100}}}}.Start(t)
		p := g.Probe("", vec{c.from, 0, 109}, game.MoveStep)
		g.Run(0.2)
		p.Flags, p.State.Velocity = c.flags, vec{100, 0, 0}
		if g.Run(1.5); mgl32.Abs(p.State.Origin[2]-c.wantZ) > 0.1 {
			t.Errorf("%+v: by an edge at 200 it ends at %v", c, p.State.Origin)
		}
	}
}

// strider is a probe that an animation moves.
type strider struct {
	gametest.Probe
	Stride vec
	Yaw    float32
}

func (s *strider) RootMotion(*game.World) (vec, float32) { return s.Stride, s.Yaw }

func init() {
	game.Register(game.Class{Names: []string{"test_strider"}, Internal: true, New: func() game.Actor { return new(strider) }})
}

func TestRootMotionGoesByItsOwnAxesAndAlongWalls(t *testing.T) {
	g, s := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{900, 50, 0}, Maxs: vec{1024, 900, 16}}}}.Start(t), new(strider)
	s.MoveType, s.State.Origin, s.State.Box, s.Yaw = game.MoveRootMotion, vec{1000, 0, 50}, sharedgame.Box{}.Grown(8), 2.25
	if err := g.Add(s); err != nil {
		t.Fatal(err)
	}
	g.Run(1) // it lands, and turns to +Y
	s.Stride, s.Yaw = vec{3, 0, 0}, 0
	g.Run(1)
	g.WantNear("up the step, it", s.State.Origin, vec{1000, 120, 24})
	s.Stride = vec{3, -2, 0}
	g.Run(1)
	if s.State.Origin.Sub(vec{1015, 240, 24}).Len() > 1.1 || s.Touches < 30 {
		t.Errorf("along the wall it gets to %v, with %d touches", s.State.Origin, s.Touches)
	}
}

func TestWhatIsTossedRestsOnAGentleSlopeAndSlidesDownASteepOne(t *testing.T) {
	for _, moves := range []game.MoveType{game.MoveToss, game.MoveBounce, game.MoveStep} {
		for normal, rests := range map[vec]bool{{0.6, 0, 0.8}: true, {0.8, 0, 0.6}: false} {
			g := gametest.Setup{Brushes: []assettest.Brush{
				{Mins: vec{100, -64, 0}, Maxs: vec{500, 64, 400}, Cuts: []bsp.Plane{{Normal: normal, Dist: normal[0] * 400}}},
			}}.Start(t)
			p := g.Probe("p", vec{200, 0, 200*normal[0]/normal[2] + 25}, moves)
			g.Run(4)
			if p.Ground == (game.Handle{}) || (p.State.Origin[2] > 100) != rests {
				t.Errorf("move type %d on %v ends at %v", moves, normal, p.State.Origin)
			}
		}
	}
}

func TestGravityScalesAndSpinTurns(t *testing.T) {
	g := gametest.XP(t)
	p := g.Probe("p", vec{200, 0, 400}, game.MoveToss)
	p.GravityScale, p.Spin = 0.5, vec{10, 400, 0}
	g.Run(1)
	g.WantAt("p", vec{200, 0, 200})
	g.WantNear("its angles", p.State.Angles, vec{10, 40, 0})
}

func TestSolidTypes(t *testing.T) {
	for solid, want := range map[sharedgame.Solid]struct{ stops, touched bool }{
		sharedgame.SolidNot: {}, sharedgame.SolidTrigger: {false, true}, sharedgame.SolidBox: {true, true},
	} {
		g := gametest.XP(t)
		target, missile := g.Probe("target", vec{300, 0, 200}, game.MoveNone), g.Probe("missile", vec{100, 0, 200}, game.MoveFlyMissile)
		target.State.Solid, missile.State.Velocity = solid, vec{400, 0, 0}
		g.Link(target)
		if g.Run(1); (missile.State.Origin[0] < 300) != want.stops || (target.Touches > 0) != want.touched {
			t.Errorf("solid type %d is touched %d times, and the missile gets to %v", solid, target.Touches, missile.State.Origin)
		}
	}
}

func TestAMissilePassesItsOwnerAndAWalkerPassesACorpse(t *testing.T) {
	g := gametest.XP(t)
	corpse, missile := g.Probe("corpse", vec{100, 0, 8.1}, game.MoveNone), g.Probe("missile", vec{-100, 0, 8.1}, game.MoveFlyMissile)
	corpse.Flags, missile.Owner, missile.State.Velocity = game.FlagDeadMonster, g.Player.Handle(), vec{400, 0, 0}
	g.Link(corpse)
	g.Run(1)
	g.WantAt("missile", vec{84, 0, 8.1})
	g.Remove(missile)
	walker := g.Probe("walker", vec{60, 0, 8.1}, game.MoveStep)
	for range 20 {
		g.Ticks(1)
		g.Walk(walker, vec{5, 0, 0})
	}
	g.WantAt("walker", vec{160, 0, 8})
}

func TestThingsKnowTheirDepthAndSwimmersFloat(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{100, -64, 0}, Maxs: vec{300, 64, 100}, Contents: bsp.ContentsSlime}}}.Start(t)
	stone, fish := g.Probe("stone", vec{150, 0, 200}, game.MoveToss), g.Probe("fish", vec{250, 0, 110}, game.MoveStep)
	fish.Flags = game.FlagSwim
	g.Run(2)
	if stone.WaterLevel != sharedgame.WaterHead || stone.Liquid != bsp.ContentsSlime || !stone.Flags.Has(game.FlagInWater) || fish.State.Origin[2] < 60 {
		t.Errorf("the stone has %+v, and the fish is at %v", stone.Body, fish.State.Origin)
	}
}

func TestFrictionComesFromTheMaterial(t *testing.T) {
	g := gametest.Setup{
		Brushes: []assettest.Brush{{Mins: vec{-900, -900, 0}, Maxs: vec{900, 900, 1}, Texture: "Ice"}},
		Files:   assettest.Files{"textures/ice.wal_json": []byte("\xef\xbb\xbf{\"physical_friction\": 2}")},
	}.Start(t)
	crate := g.Probe("crate", vec{0, 100, 10}, game.MoveStep)
	g.Run(0.5)
	crate.State.Velocity, g.Player.State.Velocity = vec{300, 0, 0}, vec{300, 0, 0}
	g.Run(0.25)
	for _, e := range []*game.Entity{&crate.Entity, &g.Player.Entity} {
		if speed := e.State.Velocity[0]; speed < 178 || speed > 184 { // 300 / √e is 182
			t.Errorf("%v slides at %v", e, speed)
		}
	}
}

func TestTheIndexFindsWhatASearchOfAllWould(t *testing.T) {
	g := gametest.XP(t)
	var probes []*gametest.Probe
	for range 40 {
		probes = append(probes, g.Probe("", vec{}, game.MoveNone))
	}
	box := rapid.Custom(func(t *rapid.T) (b sharedgame.Box) {
		scale := rapid.SampledFrom([]float32{1, 10, 1000}).Draw(t, "scale")
		for i := range b.Mins {
			b.Mins[i] = scale * float32(rapid.IntRange(-60, 60).Draw(t, "place"))
			b.Maxs[i] = b.Mins[i] + scale*float32(rapid.IntRange(0, 70).Draw(t, "size"))
		}
		return b
	})
	rapid.Check(t, func(t *rapid.T) {
		for _, p := range probes {
			p.State.Box = box.Draw(t, "box")
			g.Link(p)
		}
		search := box.Draw(t, "search")
		var want []*game.Entity
		for actor := range g.Where(func(e *game.Entity) bool { return e.State.Solid != sharedgame.SolidNot && e.Bounds.Touches(&search) }) {
			want = append(want, actor.Core())
		}
		if got := slices.Collect(g.InBox(search)); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestALongTraceMeetsWhatOneAgainstAllWould(t *testing.T) {
	g, r := gametest.XP(t), rand.New(rand.NewPCG(1, 2))
	somewhere := func() vec { return vec{2000*r.Float32() - 1000, 2000*r.Float32() - 1000, 200} }
	all := collide.Scene{Map: g.Collision()}
	for range 60 {
		p := g.Probe("", somewhere(), game.MoveNone)
		p.State.Box = sharedgame.Box{}.Grown(4 + 70*r.Float32()*r.Float32())
		g.Link(p)
		all.Add(&p.State, 0)
	}
	met := 0
	for range 5000 {
		from, to, box := somewhere(), somewhere(), sharedgame.Box{Mins: vec{-40, -9, -1}.Mul(r.Float32()), Maxs: vec{9, 90, 1}.Mul(r.Float32())}
		want := all.Trace(from, to, box, sharedgame.MaskShot)
		if got := g.Trace(from, to, box, sharedgame.MaskShot, &g.Player.Entity); got != want {
			t.Fatalf("%v from %v to %v: got %+v, want %+v", box, from, to, got, want)
		}
		if want.Entity != sharedgame.WorldEntity {
			met++
		}
	}
	if met < 1000 {
		t.Errorf("only %d traces have met an entity", met)
	}
}
