package cgame

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/renderer/scene"
	"glint/sharedgame"
)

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

func TestWhatSurroundsABodyDoesNotDependOnWhereItsOriginIs(t *testing.T) {
	for _, e := range []state{
		{Effects: sharedgame.EffectsFlies}, {Effects: sharedgame.EffectsTrackerTrail}, {Effects: sharedgame.EffectsPowerScreen},
		{Effects: sharedgame.EffectsQuad}, {Event: sharedgame.Event{Kind: sharedgame.EventTeleport}},
	} {
		around := func(height float32) []vec {
			th := newTheatre(t, nil)
			e.Number, e.Origin, e.Box = 3, vec{0, 0, height}, sharedgame.Box{Mins: vec{-16, -16, -height}, Maxs: vec{16, 16, 72 - height}}
			th.entities = []state{e}
			f := th.run(100 * ms)
			places := particles(f)
			for _, light := range f.Lights {
				places = append(places, light.Position)
			}
			return places
		}
		if atFeet, atWaist := around(0), around(36); len(atFeet) == 0 || !slices.EqualFunc(atFeet, atWaist, near) {
			t.Errorf("effects %d, event %d: %d things about a body with its origin at its feet lie otherwise with it at its waist", e.Effects, e.Event.Kind, len(atFeet))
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
		sharedgame.RenderTranslucent: func(i *scene.Instance) bool { return int(i.Transparency*i.Transparency*100+0.5) == 34 },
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

func TestACustomSkinCoversTheModel(t *testing.T) {
	th := newTheatre(t, assettest.Files{
		"m/tris.md2": assettest.ReadCorpus(t, "aqtion/models/weapons/v_m4/tris.md2"), "m/skin0.tga": {2: 2, 12: 1, 14: 1, 16: 24, 20: 0},
	}, "m/tris.md2")
	th.entities = []state{{Number: 3, Model: 2}, {Number: 4, Model: 2, Render: sharedgame.RenderCustomSkin}}
	f := th.run(50 * ms)
	if plain, custom := f.Instances[0].Model.Materials[0].Color.Bounds().Dx(), f.Instances[1].Model.Materials[0].Color.Bounds().Dx(); plain == 1 || custom != 1 {
		t.Errorf("the skins are %d and %d texels wide, and only the second should be the custom one of 1", plain, custom)
	}
}
