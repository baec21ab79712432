package cgame

import (
	"log"
	"strings"
	"testing"
	"time"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// furnished is a room with a wall from x = 0 to 16. Model 1 is a block with two texture frames.
func furnished(t *testing.T, entities ...bsp.Entity) (*Game, *strings.Builder) {
	world := append(assettest.Room(vec{-512, -512, 0}, vec{512, 512, 256}), assettest.Brush{Mins: vec{0, -512, 0}, Maxs: vec{16, 512, 256}})
	m := assettest.BoxMap(entities, world, []assettest.Brush{{Maxs: vec{8, 8, 8}, Texture: "+0lamp"}})
	for i := range m.TexInfos {
		if first := m.TexInfos[i]; first.Texture == "+0lamp" {
			m.TexInfos[i].Next, first.Next, first.Texture = int32(len(m.TexInfos)), int32(i), "+1lamp"
			m.TexInfos = append(m.TexInfos, first)
		}
	}
	stream, warnings := protocol.NewStream(), new(strings.Builder)
	stream.Gamestate.Player = 1
	stream.Gamestate.Configstrings.Set(protocol.ConfigModel(1), "*1")
	stream.Gamestate.Configstrings.Set(protocol.ConfigModel(2), "hero")
	return New(&assets.Level{Name: "test", Map: m}, stream, assettest.Files{}.Library(t), log.New(warnings, "", 0)), warnings
}

func TestBrushTexturesFollowTheirEffects(t *testing.T) {
	g, _ := furnished(t)
	g.snapshot(1,
		state{Number: 2, Model: 1, Frame: 4},
		state{Number: 3, Model: 1, Frame: 4, Effects: sharedgame.EffectsAnimCycle2},
		state{Number: 4, Model: 1, Effects: sharedgame.EffectsAnim01},
		state{Number: 5, Model: 1, Effects: sharedgame.EffectsAnim23},
		state{Number: 6, Model: 1, Effects: sharedgame.EffectsAnimAll},
		state{Number: 7, Model: 1, Effects: sharedgame.EffectsAnimAllFast})
	for at, want := range map[time.Duration][6]int{499 * ms: {4, 4, 0, 2, 0, 4}, 500 * ms: {4, 5, 1, 3, 1, 5}, 1250 * ms: {4, 4, 0, 2, 2, 12}} {
		models := map[*scene.Model]bool{}
		for i, instance := range g.frameAt(at).Instances {
			if models[instance.Model] = true; instance.TextureFrame != want[i] {
				t.Errorf("at %v entity %d shows frame %d, want %d", at, i+2, instance.TextureFrame, want[i])
			}
		}
		if len(models) != len(want) {
			t.Errorf("%d entities share %d models, and so their frames", len(want), len(models))
		}
	}
	if a, b := g.frameAt(0).Instances[3].Model, g.frameAt(900 * ms).Instances[3].Model; a != b {
		t.Error("the renderer gets a new model with each frame")
	}
}

func TestALaserShowsAndLightsItsWay(t *testing.T) {
	g, _ := furnished(t, assettest.Entity("light"))
	beam := func(end vec) state {
		return state{Number: 2, Type: sharedgame.EntityBeam, Origin: vec{-400, 0, 50}, Beam: sharedgame.Beam{End: end, Color: 0x00ff00, Width: 4}}
	}
	g.snapshot(1, beam(vec{-200, 0, 50}))
	g.snapshot(2, beam(vec{-100, 0, 50}))
	g.snapshot(3, beam(vec{-400, 0, 50}))
	f := g.frameAt(40 * ms)
	if len(f.Beams) == 0 || len(f.Lights) < 4 {
		t.Fatalf("got %+v and %+v", f.Beams, f.Lights)
	}
	if b := f.Beams[0]; !near(b.End, vec{-140, 0, 50}) || b.Width != 4 || b.Glow[0] != 0 || b.Glow[1] <= 0 {
		t.Errorf("the beam is %+v", b)
	}
	for _, light := range f.Lights {
		if x := light.Position[0]; x <= -400 || x >= -140 || light.Intensity[0] != 0 || light.Intensity[1] <= 0 {
			t.Errorf("it has the light %+v", light)
		}
	}
	if f := g.frameAt(75 * ms); len(f.Beams)+len(f.Lights) > 0 {
		t.Errorf("a beam of no length gives %+v and %+v", f.Beams, f.Lights)
	}
}

func TestTheMapsOwnModelsAndHolograms(t *testing.T) {
	g, warnings := furnished(t,
		assettest.Entity("client_misc_model", "model", "crate", "origin", "1 0 0", "angle", "90", "skin", "300"),
		assettest.Entity("client_misc_model"), assettest.Entity("client_misc_te"),
		assettest.Entity("client_misc_playerholo", "origin", "2 0 0", "spawnflags", "8192"),
		assettest.Entity("client_misc_playerholo", "origin", "3 0 0", "clientnum", "1"),
		assettest.Entity("client_misc_playerholo", "origin", "4 0 0", "clientnum", "1", "spawnflags", "8192"))
	if want := "warning: map test: entity 0 (client_misc_model): key \"skin\": 300 is not from 0 to 255\n" +
		"warning: map test: entity 1 (client_misc_model): it has no model\n"; warnings.String() != want {
		t.Errorf("the warnings are:\n%s", warnings)
	}
	g.snapshot(1, state{Number: 1, Type: sharedgame.EntityPlayer, Model: 2})
	f := g.frameAt(25 * ms)
	if len(f.Instances) != 4 {
		t.Fatalf("got %+v, want the own body, the crate and two holograms", f.Instances)
	}
	crate, own, absent := f.Instances[1], f.Instances[2], f.Instances[3]
	if crate.Origin != (vec{1, 0, 0}) || !near(crate.Axes.Col(0), vec{0, 1, 0}) || crate.Transparency != 0 {
		t.Errorf("the crate is %+v", crate)
	}
	if own.Model != g.looks.Model("hero", 0) || own.Transparency == 0 || absent.Origin != (vec{3, 0, 0}) || own.ID == absent.ID || own.ID == crate.ID {
		t.Errorf("the holograms are %+v and %+v", own, absent)
	}
	if allocations := testing.AllocsPerRun(5, func() { f.Reset(); g.Draw(f, View{}, 90, 25*ms) }); allocations != 0 {
		t.Errorf("drawing allocates %v times", allocations)
	}
}

func TestTheNearestSoundZoneInRangeAndSightWins(t *testing.T) {
	g, _ := furnished(t,
		assettest.Entity("client_env_sound", "origin", "-300 0 50", "reverb_effect_id", "8"),
		assettest.Entity("client_env_sound", "origin", "-150 0 50", "reverb_effect_id", "17", "radius", "60"),
		assettest.Entity("client_env_sound", "origin", "30 0 50", "reverb_effect_id", "29", "radius", "2000"))
	for ear, want := range map[vec]int{{-300, 240, 50}: 8, {-300, 260, 50}: 0, {-200, 0, 50}: 17, {-80, 0, 50}: 8, {-10, 0, 50}: 0, {400, 400, 50}: 29} {
		if zone, found := g.soundZoneAt(ear); zone.Reverb != want || found != (want != 0) {
			t.Errorf("at %v the zone is %+v, want reverb %d", ear, zone, want)
		}
	}
}

func TestMoversInARingEnd(t *testing.T) {
	g, _ := furnished(t)
	rest := sharedgame.Motion{Travel: sharedgame.Rest(vec{}), Turn: sharedgame.Rest(vec{})}
	g.Reconcile(g.snapshot(1, state{Number: 2, Model: 1, Motion: rest, Carrier: 3}, state{Number: 3, Model: 1, Motion: rest, Carrier: 2},
		state{Number: 4, Model: 1, Carrier: 4}, state{Number: 5, Model: 1, Motion: rest, Carrier: 99}))
	if f := g.frameAt(25 * ms); len(f.Instances) != 4 {
		t.Errorf("got %+v", f.Instances)
	}
}

func TestATriggersTexturesAreNotMissed(t *testing.T) {
	for class, missed := range map[string]bool{"func_wall": true, "trigger_push": false} {
		g, warnings := furnished(t, assettest.Entity(class, "model", "*1"))
		if g.LoadLooks(true); strings.Contains(warnings.String(), "+0lamp") != missed {
			t.Errorf("with a %s the warnings are:\n%s", class, warnings)
		}
	}
}
