package cgame

import (
	"fmt"
	"io"
	"log"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/cgame/internal/fx"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type effect = sharedgame.Effect

// theatre is a game that takes a snapshot for each tick. Its floor is at z = 0, with a wall at x = 300,
// water 64 deep from y = 200 on, and the brush model *1, a slab from x = 100 to 116 and y = -100 to 0.
type theatre struct {
	*Game
	tick     int64
	entities []state
	frame    scene.Frame
	warnings strings.Builder
}

var slab = state{Number: 2, Type: sharedgame.EntityPusher, Model: 1, Solid: sharedgame.SolidBrush}

func newTheatre(t testing.TB, files assettest.Files, models ...string) *theatre {
	brushes := append(assettest.Room(vec{-512, -512, 0}, vec{300, 512, 256}), assettest.Brush{Mins: vec{-512, 200, 0}, Maxs: vec{300, 512, 64}, Contents: bsp.ContentsWater})
	level := &assets.Level{Name: "test", Map: assettest.BoxMap(nil, brushes, []assettest.Brush{{Mins: vec{100, -100, 0}, Maxs: vec{116, 0, 128}}})}
	stream := protocol.NewStream()
	stream.Gamestate.Player = 1
	for i, name := range append([]string{"*1"}, models...) {
		stream.Gamestate.Configstrings.Set(protocol.ConfigModel(sharedgame.ModelIndex(i+1)), name)
	}
	th := new(theatre)
	th.Game = New(level, stream, files.Library(t), log.New(io.Writer(&th.warnings), "", 0))
	th.hasShone = true
	th.LoadLooks(true)
	th.step()
	return th
}

func (th *theatre) step(effects ...effect) {
	th.tick++
	s := th.stream.Snapshots.Next(th.tick)
	s.Entities, s.Effects = append(s.Entities, th.entities...), append(s.Effects, effects...)
	th.Take(protocol.Update{Kind: protocol.UpdateSnapshot, Snapshot: s})
}

func (th *theatre) run(d time.Duration) *scene.Frame {
	for range d / sharedgame.Tick.Duration() {
		th.step()
	}
	return th.look(0)
}

// look draws a time before the newest snapshot.
func (th *theatre) look(ago time.Duration) *scene.Frame {
	th.frame.Reset()
	th.Draw(&th.frame, View{Eye: vec{-400, 0, 100}}, 90, time.Duration(th.tick)*sharedgame.Tick.Duration()-ago)
	return &th.frame
}

func particles(f *scene.Frame) (places []vec) {
	for _, s := range f.Sprites {
		places = append(places, s.Centre)
	}
	for _, b := range f.Beams {
		places = append(places, b.End)
	}
	return places
}

func everyEffect() (all []effect) {
	for kind := sharedgame.EffectGunshot; kind <= sharedgame.EffectShield; kind++ {
		e := effect{Kind: kind, Origin: vec{299.9, 0, 40}, Direction: vec{-1, 0, 0}, Count: 40, Deed: sharedgame.Deed{Act: sharedgame.ActFire}}
		switch kind {
		case sharedgame.EffectQuake:
			continue
		case sharedgame.EffectBubbles:
			e.Origin, e.Direction = vec{0, 300, 20}, vec{200, 0, 0}
		case sharedgame.EffectRail, sharedgame.EffectBFGLash:
			e.Direction = vec{-100, 0, 0}
		case sharedgame.EffectSplash:
			for e.Style = range uint8(sharedgame.SplashBlood) {
				all = append(all, e)
			}
			e.Style++
		default:
		}
		all = append(all, e)
	}
	return all
}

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

func TestEachEffectOfAnEntityShows(t *testing.T) {
	for bit := range 29 {
		flag := sharedgame.EntityEffects(1) << bit
		if flag&cycles != 0 {
			continue
		}
		look := func(effects sharedgame.EntityEffects) string {
			th := newTheatre(t, nil, "m")
			for i := range 8 {
				th.entities = []state{{Number: 3, Model: 2, Origin: vec{20 * float32(i), 0, 80}, Effects: effects}}
				th.step()
			}
			f := th.look(0)
			f.Instances[0].Model = nil
			return fmt.Sprint(f.Instances, len(particles(f)), f.Lights)
		}
		if look(flag) == look(0) {
			t.Errorf("the effect of bit %d changes nothing", bit)
		}
	}
}

func TestRenderFlagsDressAnInstance(t *testing.T) {
	th := newTheatre(t, nil, "m")
	strongest := func(v vec) int { return map[float32]int{v[0]: 0, v[1]: 1, v[2]: 2}[max(v[0], v[1], v[2])] }
	for flag, holds := range map[sharedgame.RenderFlags]func(i *scene.Instance) bool{
		sharedgame.RenderMinLight:    func(i *scene.Instance) bool { return i.Ambient > 0 && i.Ambient < 1 },
		sharedgame.RenderFullBright:  func(i *scene.Instance) bool { return i.Ambient >= 1 },
		sharedgame.RenderGlow:        func(i *scene.Instance) bool { was := i.Ambient; return was != th.run(200 * ms).Instances[0].Ambient },
		sharedgame.RenderNoShadow:    func(i *scene.Instance) bool { return i.Role == scene.Shadowless },
		sharedgame.RenderViewerModel: func(i *scene.Instance) bool { return i.Role == scene.OwnBody },
		sharedgame.RenderWeaponModel: func(i *scene.Instance) bool { return i.Role == scene.ViewWeapon },
		sharedgame.RenderDepthHack:   func(i *scene.Instance) bool { return i.Role == scene.ViewWeapon },
		sharedgame.RenderTranslucent: func(i *scene.Instance) bool { return i.Transparency == 0.34 },
		sharedgame.RenderShellRed:    func(i *scene.Instance) bool { return strongest(i.Shell) == 0 },
		sharedgame.RenderShellGreen:  func(i *scene.Instance) bool { return strongest(i.Shell) == 1 },
		sharedgame.RenderShellBlue:   func(i *scene.Instance) bool { return strongest(i.Shell) == 2 && i.Shell[2] > 0 },
		sharedgame.RenderShellDouble: func(i *scene.Instance) bool { return i.Shell[1] > 4*i.Shell[2] && strongest(i.Shell) == 0 },

		sharedgame.RenderShellHalfDamage: func(i *scene.Instance) bool { return i.Shell != vec{} },
	} {
		th.entities = []state{{Number: 3, Model: 2, Render: flag}}
		if i := &th.run(50 * ms).Instances[0]; !holds(i) {
			t.Errorf("with the flag %d the instance is %+v", flag, i)
		}
	}
	th.entities = []state{{Number: 3, Model: 2, Origin: vec{0, 0, 50}, Render: sharedgame.RenderBeam, Frame: 6}}
	if f := th.run(50 * ms); len(f.Instances) > 0 || len(f.Beams) == 0 || f.Beams[0].Width != 6 || f.Beams[0].End[0] < 299 {
		t.Errorf("a beam gives %v and %v", f.Instances, f.Beams)
	}
}

func TestAFlareIsHiddenByWalls(t *testing.T) {
	th, lamp := newTheatre(t, nil), state{Number: 3, Origin: vec{200, -50, 80}, Render: sharedgame.RenderFlare}
	th.entities = []state{lamp}
	if s := th.run(50 * ms).Sprites; len(s) == 0 || !near(s[0].Centre.Sub(th.frame.Camera.Eye).Normalize(), vec{600, -50, -20}.Normalize()) {
		t.Errorf("in plain sight it gives %+v", s)
	}
	th.entities = []state{slab, lamp}
	if s := th.run(50 * ms).Sprites; len(s) > 0 {
		t.Errorf("behind a door it gives %+v", s)
	}
}

func TestAnEventShowsOnceEachTimeItIsRaised(t *testing.T) {
	for kind, origin := range map[sharedgame.EventKind]vec{
		sharedgame.EventTeleport: {0, 0, 24}, sharedgame.EventItemRespawn: {0, 0, 24}, sharedgame.EventFallFar: {0, 0, 24},
		sharedgame.EventWaterEnterWaist: {0, 300, 60}, sharedgame.EventFootstep: {0, 300, 24}, sharedgame.EventWaterEnterHead: {0, 300, 30},
	} {
		th := newTheatre(t, nil)
		th.entities = []state{{Number: 3, Origin: origin, Event: sharedgame.Event{Kind: kind}}}
		first, later := len(particles(th.run(100*ms))), len(particles(th.run(3*time.Second)))
		th.entities[0].EventCount++
		if again := len(particles(th.run(100 * ms))); first == 0 || later > 0 || again == 0 {
			t.Errorf("event %d shows %d particles, %d while it stays, and %d when it comes again", kind, first, later, again)
		}
	}
}

func TestASpriteHasItsSizeOriginAndFrames(t *testing.T) {
	th := newTheatre(t, assettest.Files{
		"s/a.spj": []byte(`{"version": 2, "frames": [{"name": "elsewhere\\p.tga", "width": 40, "height": 20, "origin_x": 10},
			{"name": "absent.png", "width": 2, "height": 2}]}`),
		"s/p.tga": {2: 2, 12: 1, 14: 1, 16: 24, 20: 0}, "s/bad.sp2": []byte("IDS2"),
	}, "s/a.spj", "s/bad.sp2")
	th.entities = []state{{Number: 3, Model: 2, Origin: vec{0, 0, 50}, Effects: sharedgame.EffectsAnim01}, {Number: 4, Model: 3}}
	f := th.run(50 * ms)
	// The eye looks along +X, so the picture's right is -Y.
	if s := f.Sprites; len(f.Instances) > 0 || len(s) != 2 || !near(s[0].Centre, vec{0, -10, 60}) || s[0].Size != [2]float32{40, 20} || s[0].Texture.Rect.Dx() != 1 {
		t.Errorf("got %+v", s)
	}
	if s := th.run(500 * ms).Sprites[0]; s.Size[0] != 2 || s.Texture == nil {
		t.Errorf("half a second later it is %+v", s)
	}
	if log := th.warnings.String(); strings.Count(log, "s/a.spj: ") != 1 || strings.Count(log, "s/bad.sp2: ") != 1 {
		t.Errorf("want a warning for the missing picture and one for the broken sprite, got:\n%s", log)
	}
}

func TestACycleStepsOrGlides(t *testing.T) {
	e := state{Effects: sharedgame.EffectsAnimAllFast}
	if got := cycled(&e, 4, 725*ms); got.From != 3 || got.Blend != 0 {
		t.Errorf("got %+v, want the last of four frames", got)
	}
	e.Render = sharedgame.RenderFrameLerp
	if got := cycled(&e, 4, 725*ms); got.From != 3 || got.To != 0 || got.Blend != 0.25 {
		t.Errorf("got %+v, want a quarter of the way back to the first", got)
	}
}
