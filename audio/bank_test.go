package audio_test

import (
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/audio"
	"glint/audio/audiotest"
)

// pitch plays a sound, and returns which of 100, 200 and so on up to 900 Hz it has; or 0.
func (r *rig) pitch(name, model string) float64 {
	r.Play(audio.Cue{Sound: r.bank.Sound(name, model), Volume: 1})
	out := r.left(0.15).Between(0, 0.1)
	for hertz := 100.0; hertz < 1000; hertz += 100 {
		if out.Level(hertz) > full/2 {
			return hertz
		}
	}
	return 0
}

func TestWhatANameStandsFor(t *testing.T) {
	tone := func(hertz float64) []byte { return audiotest.Tone(hertz, 0.1) }
	f := files{
		"sound/a.wav": tone(100), "sound/a.ogg": audiotest.Song(t, 48000, 200, 0.1), "sound/b.ogg": audiotest.Song(t, 48000, 200, 0.1),
		"players/cyborg/jump1.wav": tone(300), "sound/player/female/jump1.wav": tone(400), "sound/player/male/jump1.wav": tone(500),
		"sound/ambience/wind.wav": withCue(tone(600), 0), "sound/doors/dr1_end.wav": tone(700),
		"sound/b.wav": []byte("RIFF"), "sound/world/wind9.wav": tone(100)[:30], "sound/empty.wav": audiotest.Tone(100, 0),
	}
	for _, c := range []struct {
		name, model string
		hertz       float64
		warning     string
	}{
		{"a.wav", "", 100, ""}, {`A`, "", 100, ""}, {"#players/cyborg/jump1.wav", "", 300, ""}, {"empty.wav", "", 0, ""},
		{"*jump1.wav", "players/cyborg/tris.md2", 300, ""}, {"*jump1.wav", "players/female/tris.md2", 400, ""},
		{"*jump1.wav", "models/other/tris.iqm", 500, ""}, {"*jump1.wav", "", 500, ""},
		{"b.wav", "", 200, "sound/b.wav: not a WAV"},
		{"world/wind9.wav", "", 600, "sound/world/wind9.wav: the WAV has no data chunk"},
		{`Plats\big_stop.wav`, "", 700, `big_stop.wav is missing; doors/dr1_end.wav stands in`},
		{"../../wind", "", 600, "is missing"},
		{"weapons/x.wav", "", 0, ""}, // there is no built-in game to miss it in
	} {
		r := newRig(t, f)
		for range 2 {
			if got := r.pitch(c.name, c.model); got != c.hertz {
				t.Errorf("%+v: got %v Hz", c, got)
			}
		}
		if log := r.log.String(); strings.Count(log, "\n") != min(len(c.warning), 1) || !strings.Contains(log, c.warning) {
			t.Errorf("%+v: got %q", c, log)
		}
		if r.left(0.05).Peak() > 1e-9 {
			t.Errorf("%+v: it does not end", c)
		}
	}
}

func TestTakesVaryAndNeverRepeatAtOnce(t *testing.T) {
	r := newRig(t, files{"sound/s.wav": audiotest.Tone(100, 0.1), "sound/s_2.wav": audiotest.Tone(200, 0.1), "sound/s_3.wav": audiotest.Tone(300, 0.1)})
	heard, last := map[float64]bool{}, 0.0
	for range 12 {
		hertz := r.pitch("s.wav", "")
		if hertz == last {
			t.Errorf("%v Hz twice", hertz)
		}
		heard[hertz], last = true, hertz
	}
	if len(heard) != 3 {
		t.Errorf("heard %v", heard)
	}
}

func TestMusicThatIsMissingOrBroken(t *testing.T) {
	for name, warning := range map[string]string{"": "", "0": "", "dusk": "", "7": "music 7 is missing", "bad.ogg": "music/bad.ogg: "} {
		r := newRig(t, files{"music/dusk.ogg": audiotest.Song(t, 48000, 500, 0.2), "music/bad.ogg": []byte("OggS")})
		r.bank.Piece(name)
		r.PlayMusic(r.bank.Piece(name).Track(true))
		r.Skip(2 * audio.Rate)
		if log := r.log.String(); r.left(0.1).Level(500) > 0.2 != (name != "" && name != "0") || strings.Count(log, "\n") != min(len(warning), 1) || !strings.Contains(log, warning) {
			t.Errorf("%q: the wrong sound, or %q", name, log)
		}
	}
}

func TestTheCorpusPlays(t *testing.T) {
	for _, fact := range assettest.Facts(t, "wav", "ogg") {
		r := newRig(t, files{"sound/x.wav": assettest.ReadCorpus(t, fact.Path)})
		r.Play(r.cue("x"))
		if heard := r.left(1).Peak() > 0.005; heard != (fact.Values["samples"] != "0") || r.log.Len() > 0 {
			t.Errorf("%s: heard %v; %s", fact.Path, heard, &r.log)
		}
		r.Skip(60 * audio.Rate)
		if loops := r.left(1).Peak() > 0.001; loops != (fact.Values["loop_start"] == "0") {
			t.Errorf("%s: after a minute it is heard: %v", fact.Path, loops)
		}
	}
}

func FuzzPlay(f *testing.F) {
	f.Add(withCue(audiotest.Tone(1000, 0.001), 47))
	f.Add(audiotest.Tone(1000, 0.0001))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := newRig(t, files{"sound/x.wav": data})
		cue := r.cue("x")
		cue.Detune = 0.3
		r.Play(cue)
		r.loops = []audio.Cue{cue}
		if peak := r.left(0.05).Peak(); !(peak <= 1) {
			t.Errorf("the peak is %v", peak)
		}
	})
}

func TestAFullBankLoadsNoMore(t *testing.T) {
	r := newRig(t, files{"sound/a.wav": audiotest.Tone(100, 0.1), "sound/b.wav": audiotest.Tone(200, 0.1)})
	r.bank.LeaveRoomFor(audio.Rate / 10)
	first, second, third := r.pitch("a", ""), r.pitch("b", ""), r.pitch("c", "")
	if log := r.log.String(); first != 100 || second != 0 || third != 0 || strings.Count(log, "\n") != 1 || !strings.Contains(log, "the rest are silent") {
		t.Errorf("got %v, %v and %v Hz, and the log %q", first, second, third, log)
	}
}
