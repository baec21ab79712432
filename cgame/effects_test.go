package cgame

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/cgame/internal/fx"
	"glint/renderer/scene"
	"glint/sharedgame"
)

func TestEveryTemporaryEntityShowsAndEnds(t *testing.T) {
	th := newTheatre(t, nil)
	for _, e := range everyEffect() {
		th.step(e)
		if len(particles(th.run(25*ms))) == 0 {
			t.Errorf("kind %d of style %d shows nothing", e.Kind, e.Style)
		}
		if f := th.run(4 * time.Second); len(particles(f))+len(f.Lights) > 0 {
			t.Errorf("kind %d leaves %d particles and %d lights", e.Kind, len(particles(f)), len(f.Lights))
		}
	}
	if len(th.look(0).Decals) == 0 || len(th.run(fx.DecalLife).Decals) > 0 {
		t.Errorf("decals should last %v", fx.DecalLife)
	}
}

func TestAnExplosionLightsTheRoomAndStaysInIt(t *testing.T) {
	th := newTheatre(t, nil)
	th.step(effect{Kind: sharedgame.EffectExplosion, Origin: vec{299.9, 0, 10}, Direction: vec{-1, 0, 0}})
	f := th.look(0)
	if len(f.Lights) != 1 || f.Lights[0].Position[0] > 290 || len(f.Decals) != 2 {
		t.Errorf("got the lights %v and the decals %v, want one clear of the wall, and scorches on wall and floor", f.Lights, f.Decals)
	}
	for range 100 {
		for _, p := range particles(th.run(25 * ms)) {
			if p[0] > 308 || p[2] < -8 { // an arc strays a little from the chords that are traced
				t.Fatalf("a particle is at %v", p)
			}
		}
	}
}

func TestBubblesEndAtTheSurface(t *testing.T) {
	th, highest := newTheatre(t, nil), float32(0)
	th.step(effect{Kind: sharedgame.EffectBubbles, Origin: vec{-300, 300, 40}, Direction: vec{500, 0, 0}})
	for range 120 {
		for _, p := range particles(th.run(25 * ms)) {
			highest = max(highest, p[2])
		}
	}
	if highest < 60 || highest > 65 {
		t.Errorf("they rise to %v, and the surface is at 64", highest)
	}
}

// fight has all temporary entities, a gib and a rocket. It draws so many frames in each tick.
func (th *theatre) fight(ticks, framesPerTick int, all []effect) {
	for i := range ticks {
		x := float32(i%30) * 15
		th.entities = append(th.entities[:0],
			state{Number: 3, Origin: vec{x - 200, 50, 80}, Effects: sharedgame.EffectsGib | sharedgame.EffectsFlies, Teleports: uint8(i / 30)},
			state{
				Number: 4, Type: sharedgame.EntityMissile, Origin: vec{x - 200, 90, 80}, Velocity: vec{600, 0, 0}, Teleports: uint8(i / 30),
				Effects: sharedgame.EffectsRocket, Missile: sharedgame.Missile{Kind: sharedgame.MissileRocket, Owner: 9},
			})
		th.step(all[i%len(all)])
		for frame := framesPerTick - 1; frame >= 0; frame-- {
			th.look(time.Duration(frame) * sharedgame.Tick.Duration() / time.Duration(framesPerTick))
		}
	}
}

func TestEffectsAreTheSameAtAnyFrameRateAndInAPause(t *testing.T) {
	var all []effect
	for _, e := range everyEffect() {
		if e.Kind != sharedgame.EffectWeapon && e.Kind != sharedgame.EffectRail { // those wait for a frame
			all = append(all, e)
		}
	}
	unseen, fast := newTheatre(t, nil), newTheatre(t, nil)
	unseen.fight(50, 0, all)
	fast.fight(50, 7, all)
	want := unseen.look(3 * ms)
	for range 2 {
		got := fast.look(3 * ms)
		if len(want.Sprites) < 100 || !reflect.DeepEqual([]any{got.Sprites, got.Beams, got.Decals, got.Lights}, []any{want.Sprites, want.Beams, want.Decals, want.Lights}) {
			t.Fatalf("%d sprites at 280 frames a second differ from %d with none", len(got.Sprites), len(want.Sprites))
		}
	}
}

func TestASteadyFightAllocatesNothing(t *testing.T) {
	th, all := newTheatre(t, nil), everyEffect()
	th.fight(40*100, 0, all) // until decals expire
	th.fight(300, 1, all)
	if n := testing.AllocsPerRun(3, func() { th.fight(60, 1, all) }); n != 0 {
		t.Errorf("60 ticks allocate %v times", n)
	}
}

func TestAFloodOfEffectsKeepsTheLimits(t *testing.T) {
	th, nan := newTheatre(t, nil), float32(math.NaN())
	for tick := range 12 {
		flood := []effect{{Kind: sharedgame.EffectExplosion, Origin: vec{nan, 0, 0}}, {Kind: sharedgame.EffectBubbles, Direction: vec{1e30, nan, 0}}}
		for i := range 120 {
			at := vec{299.9, float32(4*i - 300), float32(20 + 16*tick)}
			flood = append(flood, effect{Kind: sharedgame.EffectBoltHit, Origin: at, Direction: vec{-1, 0, 0}},
				effect{Kind: sharedgame.EffectSplash, Origin: vec{0, 0, 100}, Style: sharedgame.SplashLava, Count: math.MaxUint16})
		}
		th.step(flood...)
	}
	f := th.look(0)
	for name, count := range map[string][2]int{
		"particles": {len(particles(f)), fx.MaxParticles}, "decals": {len(f.Decals), fx.MaxDecals}, "lights": {len(f.Lights), fx.MaxFlashes},
	} {
		if count[0] > count[1] || count[0] < count[1]*9/10 {
			t.Errorf("there are %d %s, and the limit is %d", count[0], name, count[1])
		}
	}
}

func TestAMarkGoesWithItsMover(t *testing.T) {
	th := newTheatre(t, nil)
	th.entities = []state{slab}
	th.step(effect{Kind: sharedgame.EffectGunshot, Origin: vec{99.9, -50, 60}, Direction: vec{-1, 0, 0}})
	th.entities[0].Origin, th.entities[0].Angles = vec{0, 0, 30}, vec{0, 90, 0}
	if d := th.run(50 * ms).Decals; len(d) != 1 || d[0].Centre.Sub(vec{50, 100, 90}).Len() > 0.1 || !near(d[0].Normal, vec{0, -1, 0}) {
		t.Errorf("on a slab that has turned and risen the marks are %+v", d)
	}
	th.entities = nil
	if d := th.run(50 * ms).Decals; len(d) != 0 {
		t.Errorf("without the slab the marks are %+v", d)
	}
	th.step(effect{Kind: sharedgame.EffectGunshot, Origin: vec{99.9, -50, 60}, Direction: vec{-1, 0, 0}})
	if d := th.look(0).Decals; len(d) != 0 {
		t.Errorf("a shot into the air leaves %+v", d)
	}
}

func TestAScorchDoesNotLieAcrossAMoverAndTheFloor(t *testing.T) {
	th := newTheatre(t, nil)
	th.entities = []state{slab}
	th.entities[0].Origin[2] = -127.5 // its top is all but level with the floor
	th.step(effect{Kind: sharedgame.EffectExplosion, Origin: vec{88, -50, 0.1}, Direction: vec{0, 0, 1}}, effect{Kind: sharedgame.EffectExplosion, Origin: vec{-200, -50, 0.1}})
	var sizes []float32
	for _, d := range th.look(0).Decals {
		if d.Normal[2] == 1 {
			sizes = append(sizes, d.Size)
		}
	}
	if len(sizes) != 2 || sizes[0] > 70 || sizes[1] < 100 {
		t.Errorf("beside the slab and far from it the scorches measure %v", sizes)
	}
}

func TestWhatBreaksLeavesPiecesOfItsOwnKind(t *testing.T) {
	folders, files := []string{"debris/small", "debris/medium", "debris/large", "gibs/metal", "gibs/gear"}, assettest.Files{}
	for _, folder := range folders {
		files["models/"+folder+"/tris.iqm"] = assettest.ReadCorpus(t, "aqtion/models/weapons/v_m4/tris.md2")
	}
	for name, c := range map[string]struct {
		extent vec
		style  uint8
		want   []string
		burns  bool
	}{
		"a wall":    {extent: vec{8, 32, 32}, want: folders[:3]},
		"a window":  {extent: vec{1, 32, 32}, style: sharedgame.DebrisGlass},
		"a machine": {want: folders[3:], burns: true},
	} {
		th := newTheatre(t, files)
		th.step(effect{Kind: sharedgame.EffectDebris, Origin: vec{0, 0, 40}, Direction: c.extent, Style: c.style, Count: 6})
		f := th.run(100 * ms)
		got := slices.DeleteFunc(slices.Clone(folders), func(folder string) bool {
			model := th.looks.OptionalModel("models/" + folder + "/tris.iqm")
			return !slices.ContainsFunc(f.Instances, func(i scene.Instance) bool { return i.Model == model })
		})
		if !slices.Equal(got, c.want) || len(particles(f)) < 20 || len(f.Lights) > 0 != c.burns || len(f.Decals) > 0 != c.burns {
			t.Errorf("%s leaves %v, %d particles, %d lights and %d marks", name, got, len(particles(f)), len(f.Lights), len(f.Decals))
		}
	}
}
