package client

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/sound"
	"glint/audio"
	"glint/audio/audiotest"
	"glint/client/internal/alsatest"
	"glint/client/internal/platform"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// soundStage is two rooms with a door between them at x = 0. The west one has a pool to the north, and a wooden floor to the south.
// Model *2 is a pane of glass.
func soundStage(t *testing.T, more ...bsp.Entity) *player {
	brushes := append(assettest.Room(vec{-1024, -512, 0}, vec{512, 512, 256}),
		assettest.Brush{Mins: vec{0, -512, 0}, Maxs: vec{16, -48, 256}}, assettest.Brush{Mins: vec{0, 48, 0}, Maxs: vec{16, 512, 256}},
		assettest.Brush{Mins: vec{-1024, 300, 0}, Maxs: vec{-500, 512, 200}, Contents: bsp.ContentsWater},
		assettest.Brush{Mins: vec{-1024, -512, 0}, Maxs: vec{0, -300, 4}, Texture: "deck"})
	level := assettest.BoxMap(append([]bsp.Entity{
		assettest.Entity("worldspawn", "dialect", "xp", "music", "tune"), assettest.Entity("info_player_start", "origin", "-900 0 37"),
		assettest.Entity("func_door", "model", "*1", "targetname", "door", "angle", "-1", "speed", "999", "wait", "-1", "sounds", "1"),
	}, more...), brushes, []assettest.Brush{{Mins: vec{0, -48, 0}, Maxs: vec{16, 48, 256}}},
		[]assettest.Brush{{Mins: vec{-800, 100, 0}, Maxs: vec{-796, 150, 100}, Contents: bsp.ContentsWindow, Surface: bsp.SurfaceTrans33}})
	p := start(t, assettest.Files{
		"maps/studio.bsp": assettest.Encode(t, level), "music/tune.ogg": audiotest.Song(t, 48000, 700, 1),
		"sound/low.wav": audiotest.Tone(200, 1), "sound/high.wav": audiotest.Tone(5000, 1), "sound/blip.wav": audiotest.Tone(1000, 0.05),
		"sound/player/steps/floor.wav": audiotest.Tone(400, 0.02), "sound/player/steps/wood.wav": audiotest.Tone(2000, 0.02),
		"sound/player/male/jump1.wav": audiotest.Tone(3000, 0.02), "sound/player/male/death1.wav": audiotest.Tone(3000, 0.02),
		"sound/impacts/explosion.wav": audiotest.Tone(3000, 0.02),
		"textures/deck.wal_json":      []byte(`{"physical_material_kind": "wood"}`),
	}.Folder(t))
	p.do("s_volume 1; s_reverb 0; ogg_enable 0")
	return p
}

func loop(noise, origin string, pairs ...string) bsp.Entity {
	return assettest.Entity("target_speaker", append([]string{"noise", noise, "origin", origin, "spawnflags", "1"}, pairs...)...)
}

// heard returns the mix while a script runs.
func (p *player) heard(script string) (left, right audiotest.Ear) {
	p.t.Helper()
	p.do("s_record mix; " + script + "; s_record stop")
	data, err := os.ReadFile(filepath.Join(p.folder, "mix.wav"))
	if err != nil {
		p.t.Fatal(err)
	}
	clip, err := sound.Decode(data)
	if err != nil || clip.Rate != audio.Rate || clip.Channels != 2 {
		p.t.Fatalf("the recording: %v", err)
	}
	return audiotest.Ears(clip.Samples)
}

func (p *player) heardLeft(script string) audiotest.Ear {
	p.t.Helper()
	left, _ := p.heard(script)
	return left
}

func TestAtMost50msOfSoundAreBuffered(t *testing.T) {
	if all := platform.SpeakerLatency + audio.Latency*time.Second/audio.Rate; all > 50*time.Millisecond {
		t.Errorf("they are %v", all)
	}
}

func TestASpeakerIsHeardWhereItIsAndTheSameEachTime(t *testing.T) {
	var first audiotest.Ear
	for range 2 {
		p := soundStage(t, loop("low", "-900 100 60"))
		p.do("s_reverb 1; ogg_enable 1; map studio; wait 80")
		left, right := p.heard("wait 20")
		if len(left) != audio.Rate/2 || left.Level(200) < 2*right.Level(200) || right.Level(700) < 0.2 {
			t.Errorf("%d frames; the speaker has %.3f and %.3f, and the music %.3f", len(left), left.Level(200), right.Level(200), right.Level(700))
		}
		if first != nil && !slices.Equal(first, left) {
			t.Error("the second run sounds different")
		}
		first = left
	}
}

func TestWithSoundOffFilesAreReadOnlyForARecording(t *testing.T) {
	p := soundStage(t, loop("low", "-900 100 60"), loop("torn", "-900 100 60"))
	assettest.Files{"sound/torn.wav": []byte("RIFF")}.Write(t, p.folder)
	if p.do("s_enable 0; map studio; wait 10"); strings.Contains(p.log.String(), "torn") {
		t.Errorf("a file is read for nobody: %s", &p.log)
	}
	if out := p.heardLeft("play high; wait 20"); out.Level(200) < 0.05 || out.Level(5000) < 0.05 || !strings.Contains(p.log.String(), "torn") {
		t.Errorf("the speaker has %.3f, and the played file %.3f: %s", out.Level(200), out.Level(5000), &p.log)
	}
}

func TestALoopTakesItsSpeakersVolumeAndReach(t *testing.T) {
	p := soundStage(t, loop("low", "400 400 60", "attenuation", "-1", "volume", "0.5"), loop("high", "-400 0 60"))
	if out := p.heardLeft("map studio; wait 20").Between(0.2, 0.5); out.Level(200) < 0.17 || out.Level(200) > 0.18 || out.Level(5000) > 1e-4 {
		t.Errorf("the one that is everywhere has %.3f, and the one out of reach %.4f", out.Level(200), out.Level(5000))
	}
}

func TestADoorAndWaterMuffle(t *testing.T) {
	p := soundStage(t, loop("high", "100 0 60", "attenuation", "1"), loop("high", "-900 340 60"))
	treble := func(script string) float64 {
		p.do(script + "; wait 30")
		return p.heardLeft("wait 4").Level(5000)
	}
	if shut, open := treble("map studio; setpos -100 0 37 0 0"), treble("ent_use door"); shut > open/10 || open < 0.2 {
		t.Errorf("with the door shut %.3f, and open %.3f", shut, open)
	}
	if under, plain := treble("setpos -900 400 37 0 -90"), treble("s_underwater 0"); under > plain/3 {
		t.Errorf("under water %.3f, and with s_underwater 0 %.3f", under, plain)
	}
}

func TestAZoneGivesItsRoomsEcho(t *testing.T) {
	p := soundStage(t, assettest.Entity("client_env_sound", "origin", "-900 0 60", "reverb_effect_id", "18"),
		assettest.Entity("target_speaker", "noise", "blip", "targetname", "blip", "attenuation", "-1"))
	inside := p.heardLeft("s_reverb 1; map studio; wait 4; ent_use blip; wait 80").Between(1.5, 2).RMS()
	p.do("setpos -300 0 37; wait 40")
	if outside := p.heardLeft("ent_use blip; wait 80").Between(1.5, 2).RMS(); inside < 0.001 || outside > inside/10 {
		t.Errorf("after 1.5 s the hangar rings at %.5f, and the default room at %.5f", inside, outside)
	}
}

func TestOwnMovementIsHeardAtOnceAndOnce(t *testing.T) {
	for _, delay := range []sharedgame.Time{0, 150} {
		p := soundStage(t)
		p.host.faults = netchan.Faults{Delay: delay}
		p.do("map studio; wait 60")
		out := p.heardLeft("+moveup; wait 2; -moveup; wait 18")
		if out.Bursts() != 1 || out.Between(0, 0.05).Peak() < 0.2 {
			t.Errorf("delay %d: a jump is heard %d times, or late", delay, out.Bursts())
		}
		p.do("wait 40")
		// A step every 320 ms, from when the player is up to speed.
		if out = p.heardLeft("+forward; wait 62; -forward; wait 30"); out.Bursts() != 4 || out.Level(400) < 10*out.Level(2000) {
			t.Errorf("delay %d: %d steps, or not on the floor", delay, out.Bursts())
		}
	}
}

func TestFootstepsFollowTheMaterialAlsoInADemo(t *testing.T) {
	p := soundStage(t)
	p.do("map studio; setpos -900 -400 41 0 0; wait 10")
	live := p.heardLeft("record d; wait 2; +forward; wait 62; -forward; wait 30; stop")
	for _, out := range []audiotest.Ear{live, p.heardLeft("demo d; wait 85")} {
		if out.Bursts() != 4 || out.Level(400) > 0.0005 {
			t.Errorf("%d steps, of which the plain floor's have %.4f", out.Bursts(), out.Level(400))
		}
	}
}

func TestEventsAndEffectsAreHeardOnce(t *testing.T) {
	boom := assettest.Entity("target_explosion", "targetname", "boom", "origin", "-700 0 60")
	p := soundStage(t, boom, boom)
	p.do("map studio; wait 10")
	for _, script := range []string{"ent_use boom", "kill"} {
		if out := p.heardLeft(script + "; wait 20"); out.Bursts() != 1 || out.Peak() > 0.36 {
			t.Errorf("%s: it is heard %d times, up to %.2f", script, out.Bursts(), out.Peak())
		}
	}
}

func TestAPauseAndALevelsEndSilenceTheWorld(t *testing.T) {
	p := soundStage(t, loop("low", "-850 0 60"))
	p.do("map studio; wait 10")
	for _, c := range []struct {
		script string
		heard  bool
	}{{"pause", false}, {"pause", true}, {"snd_restart", true}, {"disconnect", false}, {"play low", true}, {"stopsound", false}} {
		p.do(c.script + "; wait 10")
		if level := p.heardLeft("wait 4").Level(200); level > 0.2 != c.heard || level > 1e-4 != c.heard {
			t.Errorf("after %s: %.4f", c.script, level)
		}
	}
}

func TestRecordingSoundRefusesWhatItCannotDo(t *testing.T) {
	p := soundStage(t)
	for script, want := range map[string]string{
		"s_record stop": "no sound is being recorded", "s_record a; s_record b; s_record stop": "a.wav is still being recorded",
		"s_record maps/yard.bsp/a": "yard.bsp",
	} {
		if p.try(script) || !strings.Contains(p.log.String(), want) {
			t.Errorf("%s: %s", script, &p.log)
		}
	}
}

func TestWhatTheClientSoundsByItself(t *testing.T) {
	for file, c := range map[string]struct {
		script string
		things []bsp.Entity
	}{
		"impacts/glass":       {"ent_use it; wait 12", []bsp.Entity{assettest.Entity("func_explosive", "model", "*2", "targetname", "it")}},
		"hud/objective":       {"ent_use it; wait 12", []bsp.Entity{assettest.Entity("target_help", "message", "Go", "targetname", "it")}},
		"world/laser":         {"ent_use it; wait 50", []bsp.Entity{assettest.Entity("target_laser", "origin", "-20 60 60", "angle", "180", "targetname", "it")}},
		"weapons/railgun/hum": {"give all; use weapon_railgun; wait 30", nil},
		"player/u_breath1":    {"give item_breather; use item_breather; setpos -900 400 37; wait 110", nil},
		"impacts/gib_land":    {"ent_use it; wait 80", []bsp.Entity{assettest.Entity("target_explosion", "origin", "-880 0 40", "dmg", "2000", "targetname", "it")}},
	} {
		p := soundStage(t, c.things...)
		assettest.Files{"sound/" + file + ".wav": audiotest.Tone(1500, 1)}.Write(t, p.folder)
		before := p.heardLeft("map studio; wait 10").Peak()
		// The stage's other sounds last 20 ms.
		loud := slices.DeleteFunc(p.heardLeft(c.script), func(v float32) bool { return v*v < 1e-4 })
		if before > 0 || len(loud) < audio.Rate/5 {
			t.Errorf("%s is heard for %d frames, and at %.3f too early\n%s", file, len(loud), before, &p.log)
		}
	}
}

func TestTheMusicFollowsAFight(t *testing.T) {
	p := soundStage(t)
	assettest.Files{"music/tune_fight.ogg": audiotest.Song(t, 48000, 900, 1)}.Write(t, p.folder)
	for _, c := range []struct {
		script string
		hertz  float64
	}{
		{"ogg_enable 1; map studio; god; wait 80", 700},
		{"ent_create monster_soldier -600 0 25 angle 180; wait 240", 900},
		{"notarget; setpos 400 400 37; wait 700", 700},
	} {
		if p.do(c.script); p.heardLeft("wait 4").Level(c.hertz) < 0.2 {
			t.Errorf("after %s it is not at %v Hz", c.script, c.hertz)
		}
	}
}

func TestWithNoSoundDeviceTheGameSaysSoOnceAndPlaysOn(t *testing.T) {
	alsatest.Unplug(t)
	p := soundStage(t, loop("low", "-850 0 60"))
	p.options.Headless = false
	eventually(t, "the message", func() bool { return p.sound.failed }, func() { p.do("wait 1") })
	if out := p.heardLeft("map studio; wait 20"); out.Level(200) < 0.2 || strings.Count(p.log.String(), "there is no sound device") != 1 {
		t.Errorf("the recording has %.3f:\n%s", out.Level(200), &p.log)
	}
}

func TestListeningAllocatesNothing(t *testing.T) {
	p := soundStage(t, loop("low", "-850 0 60"), loop("high", "100 0 60", "attenuation", "1"))
	p.do("s_reverb 1; ogg_enable 1; map studio; s_record mix; wait 20")
	if n := testing.AllocsPerRun(100, func() { p.stepSound(25 * time.Millisecond) }); n != 0 {
		t.Errorf("a step of sound allocates %v times", n)
	}
}

func TestTheWheelTicksWhenItsChoiceChanges(t *testing.T) {
	p := soundStage(t)
	assettest.Files{"sound/hud/select.wav": audiotest.Tone(1500, 0.02)}.Write(t, p.folder)
	p.do("map studio; give all; wait 40; +weaponwheel; wait 10")
	for i, want := range []int{1, 0} {
		if p.pointWheel(500, 0); p.heardLeft("wait 4").Bursts() != want {
			t.Errorf("push %d to the right does not tick %d times", i+1, want)
		}
	}
}

func TestMusicAndEffectsHaveTheirOwnVolumes(t *testing.T) {
	p := soundStage(t, loop("low", "-900 100 60"))
	levels := func(script string) (effects, music float64) {
		p.do(script + "; wait 10")
		out := p.heardLeft("wait 4")
		return out.Level(200), out.Level(700)
	}
	effects, music := levels("ogg_enable 1; map studio; wait 80")
	for script, want := range map[string][2]float64{"s_effects_volume 0.5; ogg_volume 1": {0.5, 1}, "s_effects_volume 1; ogg_volume 0.25": {1, 0.25}} {
		if e, m := levels(script); !(math.Abs(e/effects-want[0]) < 0.05 && math.Abs(m/music-want[1]) < 0.05) {
			t.Errorf("%s leaves %.2f of the effects and %.2f of the music", script, e/effects, m/music)
		}
	}
}

func TestAnEditedMaterialChangesItsFootsteps(t *testing.T) {
	p := soundStage(t)
	const walk = "+forward; wait 30; -forward; wait 20"
	p.do("dev_watch 1; map studio; setpos -900 -400 41 0 0; " + walk)
	p.save("textures/deck.wal_json", []byte(`{"physical_material_kind": "floor"}`), "reloaded the textures")
	if out := p.heardLeft(walk); out.Level(400) <= 10*out.Level(2000) {
		t.Errorf("the floor has %.4f, and wood %.4f", out.Level(400), out.Level(2000))
	}
}
