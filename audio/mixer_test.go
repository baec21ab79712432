package audio_test

import (
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"glint/assets/cputime"
	"glint/assets/sound"
	"glint/audio"
	"glint/audio/audiotest"
)

func tones() files {
	return files{"sound/low.wav": audiotest.Tone(200, 1), "sound/mid.wav": audiotest.Tone(1000, 1), "sound/high.wav": audiotest.Tone(6000, 1)}
}

func TestAnyRateKeepsItsPitchAndAddsNoImage(t *testing.T) {
	for _, c := range []struct {
		rate         int
		hertz, image float64
	}{{11025, 4000, 7025}, {22050, 8000, 14050}, {44100, 15000, 18900}, {96000, 1000, 23000}} {
		r := newRig(t, files{"sound/x.wav": sound.EncodeWAV(c.rate, 1, audiotest.Sine(c.rate, c.hertz, 0.5, 0.3))})
		r.Play(r.cue("x"))
		out := r.left(0.4)
		if tone := out.Between(0.05, 0.25); !near(tone.Level(c.hertz), full, 0.02) || tone.Level(c.image) > full/1000 || out.Between(0.31, 0.4).Peak() > 1e-9 {
			t.Errorf("%+v: the tone has %.4f and its image %.5f, or it does not end", c, tone.Level(c.hertz), tone.Level(c.image))
		}
	}
	r := newRig(t, files{"sound/x.wav": sound.EncodeWAV(96000, 1, audiotest.Sine(96000, 40000, 0.5, 0.3))})
	r.Play(r.cue("x"))
	if alias := r.left(0.2).Level(8000); alias > full/1000 {
		t.Errorf("40 kHz comes back as 8 kHz, at %.5f", alias)
	}
}

func TestAShotsAttackDoesNotComeBackAtItsEnd(t *testing.T) {
	r := newRig(t, files{"sound/x.wav": sound.EncodeWAV(11025, 1, append([]float32{1, -1, 1}, make([]float32, 1100)...))})
	shot := r.cue("x")
	shot.Detune = 0.1
	r.Play(shot)
	if out := r.left(0.2); out.Bursts() != 1 {
		t.Errorf("it is heard %d times", out.Bursts())
	}
}

func TestLoopsHaveNoSeam(t *testing.T) {
	// 441 Hz fits 50 samples, and the loop is no whole number of the mix's.
	tone := audiotest.Sine(22050, 441, 0.5, 1)[12:][:1150]
	r := newRig(t, files{
		"sound/whole.wav": sound.EncodeWAV(22050, 1, tone),
		"sound/step.wav":  sound.EncodeWAV(audio.Rate, 1, audiotest.Sine(audio.Rate, 441, 0.5, 1)[:23800]),
		"sound/cued.wav":  withCue(sound.EncodeWAV(22050, 1, append(make([]float32, 999), slices.Concat(tone, tone)...)), 999+1150),
	})
	smooth := 1.1 * full * audiotest.KinkOf(441)
	check := func(what string) {
		if out := r.left(1).Between(0.3, 1); !near(out.Level(441), full, 0.05) || out.Kink() > smooth {
			t.Errorf("%s: level %.3f, kink %.5f against %.5f", what, out.Level(441), out.Kink(), smooth)
		}
	}
	r.loops = []audio.Cue{r.cue("whole")}
	check("a held loop")
	r.loops = nil
	if out := r.left(0.3); out.Kink() > 2*smooth || out.Between(0.2, 0.3).Peak() > 1e-9 {
		t.Errorf("a loop that is let go clicks, at %.5f, or plays on", out.Kink())
	}
	r.loops = []audio.Cue{r.cue("step")}
	if out := r.left(1).Between(0.3, 1); out.Kink() > 0.03 { // it is cut near a trough, so a bare seam has 0.3
		t.Errorf("a loop that was cut anywhere has a kink of %.4f", out.Kink())
	}
	r.loops = nil
	r.Play(r.cue("cued"))
	check("a cue point, played once")
}

func TestDirectionAndDistance(t *testing.T) {
	levels := func(name string, hertz float64, origin vec, attenuation float32) (left, right float64) {
		r := newRig(t, tones())
		cue := r.cueAt(name, origin)
		cue.Attenuation = attenuation
		r.Play(cue)
		l, rt := r.run(0.1)
		return l.Level(hertz), rt.Level(hertz)
	}
	ahead, aheadRight := levels("low", 200, vec{60, 0, 0}, 1)
	left, right := levels("low", 200, vec{0, 60, 0}, 1)
	if !near(ahead, full, 0.01) || !near(aheadRight, full, 0.01) || left < 4*right || !near(math.Hypot(left, right), math.Sqrt2*full, 0.01) {
		t.Errorf("ahead %.3f and %.3f; on the left %.3f and %.3f", ahead, aheadRight, left, right)
	}
	front, _ := levels("high", 6000, vec{60, 0, 0}, 1)
	if back, _ := levels("high", 6000, vec{-60, 0, 0}, 1); back > 0.8*front {
		t.Errorf("treble from behind has %.3f, and from the front %.3f", back, front)
	}
	for attenuation, reach := range map[float32]float32{1: 2080, 2: 1080, 3: 413} {
		half, _ := levels("low", 200, vec{reach / 2, 0, 0}, attenuation)
		within, _ := levels("low", 200, vec{reach - 20, 0, 0}, attenuation)
		if beyond, _ := levels("low", 200, vec{reach + 1, 0, 0}, attenuation); half > 0.5*full || within >= half || within < 1e-4 || beyond > 1e-9 {
			t.Errorf("attenuation %v: %.4f half way, %.4f just within reach and %.4f beyond", attenuation, half, within, beyond)
		}
	}
	if everywhere, _ := levels("low", 200, vec{0, 9000, 0}, 0); !near(everywhere, full, 0.01) {
		t.Errorf("with no attenuation %.3f", everywhere)
	}
}

func TestALoopFollowsItsSourceAndShiftsWithItsSpeed(t *testing.T) {
	r := newRig(t, tones())
	r.loops = []audio.Cue{r.cueAt("mid", vec{})}
	r.loops[0].Source, r.places[5] = 5, vec{0, 70, 0}
	if left, right := r.run(0.2); left.RMS() < 3*right.RMS() {
		t.Error("it is not on the left")
	}
	r.places[5], r.velocity = vec{0, -70, 0}, vec{0, 1350, 0} // coming at a tenth of the speed of sound
	if _, right := r.run(0.4); right.Between(0.1, 0.4).Level(1000/0.9) < full || right.Kink() > 0.012 {
		t.Errorf("on the right it has %.3f at the shifted pitch, and a kink of %.4f", right.Level(1000/0.9), right.Kink())
	}
	r.listener.Self = 5
	if left, right := r.run(0.3); !near(left.Between(0.1, 0.3).Level(1000), full, 0.01) || !near(right.Between(0.1, 0.3).Level(1000), full, 0.01) {
		t.Error("the listener's own sound has a direction")
	}
}

func TestWallsAndWaterTakeTheTreble(t *testing.T) {
	for what, change := range map[string]func(*rig){"a wall": func(r *rig) { r.cover = 1 }, "water": func(r *rig) { r.listener.Submerged = true }} {
		r := newRig(t, tones())
		r.loops = []audio.Cue{r.cueAt("low", vec{60, 0, 0}), r.cueAt("high", vec{60, 0, 0})}
		r.run(0.1)
		change(r)
		if out := r.left(1).Between(0.7, 1); out.Level(200) < 0.3*full || out.Level(6000) > 0.05*full {
			t.Errorf("%s leaves %.3f of the bass and %.3f of the treble", what, out.Level(200), out.Level(6000))
		}
	}
}

func TestChannelsAndDelays(t *testing.T) {
	r := newRig(t, tones())
	play := func(name string, source audio.Source, channel uint8, delay time.Duration) {
		c := r.cue(name)
		c.Source, c.Channel, c.Delay, c.Volume = source, channel, delay, 0.5
		r.Play(c)
	}
	play("low", 1, 2, 0)
	play("high", 2, 2, 0)
	r.run(0.1)
	play("mid", 1, 2, 200*time.Millisecond)
	out := r.left(0.5)
	if early, late := out.Between(0.1, 0.2), out.Between(0.21, 0.5); early.Level(1000) > 0.001 || late.Level(200) > 0.001 ||
		!near(late.Level(1000), full/2, 0.02) || !near(late.Level(6000), full/2, 0.02) {
		t.Errorf("late it has %.3f, %.3f and %.3f", late.Level(200), late.Level(1000), late.Level(6000))
	}
}

func TestAPauseKeepsTheWorldsPlaceAndLetsTheInterfacePlay(t *testing.T) {
	r := newRig(t, tones())
	r.Play(r.cue("low"))
	r.run(0.5)
	r.SetPaused(true)
	beep := r.cue("mid")
	beep.Interface = true
	r.Play(beep)
	if out := r.left(2).Between(0.2, 0.9); out.Level(200) > 1e-4 || !near(out.Level(1000), full, 0.01) {
		t.Errorf("paused, the world has %.4f and the interface %.3f", out.Level(200), out.Level(1000))
	}
	r.Skip(audio.Rate)
	r.SetPaused(false)
	if out := r.left(0.6); !near(out.Between(0.1, 0.35).Level(200), full, 0.01) || out.Between(0.52, 0.6).Peak() > 1e-9 {
		t.Error("the second half of the sound does not follow the pause")
	}
}

func TestSkippingKeepsTime(t *testing.T) {
	r := newRig(t, tones())
	r.Play(r.cue("low"))
	r.Update(r.listener, r, nil, 0)
	r.Skip(audio.Rate * 8 / 10)
	if out := r.left(0.3); out.Between(0.18, 0.2).RMS() < 0.2 || out.Between(0.21, 0.3).Peak() > 1e-9 {
		t.Error("a fifth of a second is not what is left")
	}
}

func TestTheLoudestVoicesAreHeard(t *testing.T) {
	r := newRig(t, tones())
	for range 300 {
		c := r.cue("low")
		c.Volume = 0.01
		r.Play(c)
	}
	r.Play(r.cue("mid"))
	if out := r.left(0.3); !near(out.Level(1000), full, 0.01) || !near(out.Level(200), 0.01*full*(audio.MixedVoices-1), 0.005) {
		t.Errorf("the loud one has %.3f, and the quiet ones %.4f", out.Level(1000), out.Level(200))
	}
}

func TestACrowdOfEffectsNeitherClipsNorTouchesTheMusic(t *testing.T) {
	f := tones()
	f["music/m.ogg"] = audiotest.Song(t, 44100, 3100, 4)
	r := newRig(t, f)
	r.PlayMusic(r.bank.Piece("m").Track(false))
	alone := r.left(1.7).Between(1.55, 1.7).Level(3100)
	for range 2 * audio.MixedVoices {
		r.Play(r.cue("low"))
	}
	out := r.left(0.6)
	if steady := out.Between(0.1, 0.6); out.Peak() > 1 || steady.Level(200) < 0.6 || steady.Level(600) > 0.02 {
		t.Errorf("the peak is %.3f; the effects have %.3f, and their third harmonic %.3f", out.Peak(), steady.Level(200), steady.Level(600))
	}
	if !near(alone, 0.25, 0.05) || !near(out.Level(3100), alone, 0.01) {
		t.Errorf("the music has %.3f alone, and %.3f with the effects", alone, out.Level(3100))
	}
}

func TestMusicRepeatsAndGivesWay(t *testing.T) {
	r := newRig(t, files{"music/track03.ogg": audiotest.Song(t, 22050, 500, 0.4), "music/track03_fight.ogg": audiotest.Song(t, 48000, 800, 0.4)})
	piece := r.bank.Piece("3")
	r.PlayMusic(piece.Track(false))
	r.Skip(5 * audio.Rate)
	if out := r.left(1); !near(out.Level(500), 0.25, 0.05) {
		t.Errorf("after many rounds it has %.3f", out.Level(500))
	}
	r.PlayMusic(piece.Track(true))
	out := r.left(2)
	if both, last := out.Between(0.7, 0.8), out.Between(1.6, 2); !near(both.Level(500), 0.125, 0.1) || !near(both.Level(800), 0.125, 0.1) ||
		last.Level(500) > 0.002 || !near(last.Level(800), 0.25, 0.05) {
		t.Errorf("half way %.3f and %.3f, then %.3f and %.3f", both.Level(500), both.Level(800), last.Level(500), last.Level(800))
	}
}

func TestVolumes(t *testing.T) {
	f := tones()
	f["music/m.ogg"] = audiotest.Song(t, 48000, 3000, 1)
	r := newRig(t, f)
	r.PlayMusic(r.bank.Piece("m").Track(false))
	r.SetVolumes(audio.Volumes{Master: 0.5, Effects: 0.4, Music: 0.8})
	r.Skip(2 * audio.Rate)
	r.Play(r.cue("low"))
	if out := r.left(0.3); !near(out.Level(200), 0.2*full, 0.01) || !near(out.Level(3000), 0.4*0.25, 0.05) {
		t.Errorf("the effect has %.3f and the music %.3f", out.Level(200), out.Level(3000))
	}
}

// crowd is a rig with all its voices in a hall, each at its own pitch and behind a wall, and with music.
func crowd(t testing.TB, music bool) *rig {
	f := tones()
	f["music/m.ogg"] = audiotest.Song(t, 44100, 3000, 3)
	r := newRig(t, f)
	r.cover = 0.5
	r.SetRoom(r.bank.Room(18))
	for i := range audio.MixedVoices {
		c := r.cueAt([]string{"low", "mid", "high"}[i%3], vec{float32(20 * i), 100, 0})
		c.Source, c.Detune = audio.Source(i+1), 0.1
		r.loops = append(r.loops, c)
	}
	if music {
		r.PlayMusic(r.bank.Piece("m").Track(false))
	}
	return r
}

func TestTheMixRepeatsExactlyAndDoesNotAllocate(t *testing.T) {
	first, second := crowd(t, true), crowd(t, true)
	first.Update(first.listener, first, first.loops, 0)
	second.Update(second.listener, second, second.loops, 0)
	whole, pieces := make([]float32, 20000), make([]float32, 20000)
	first.Mix(whole)
	for piece := range slices.Chunk(pieces, 62) {
		second.Mix(piece)
	}
	if !slices.Equal(whole, pieces) || ear(whole).RMS() < 0.05 {
		t.Error("the mix depends on the pieces that it is asked for in")
	}
	shot := first.cue("mid")
	if n := testing.AllocsPerRun(400, func() { first.Play(shot); first.step(whole) }); n != 0 {
		t.Errorf("a step allocates %v times", n)
	}
}

func TestFreeRunningDeviceAndLoader(t *testing.T) {
	r := newRig(t, tones())
	r.bank.Background = true
	var device sync.WaitGroup
	device.Go(func() {
		for samples := make([]float32, 256); ear(samples).Peak() < 0.1; {
			r.Mix(samples)
		}
	})
	r.Play(r.cue("mid"))
	r.Update(r.listener, r, nil, 0)
	r.bank.Wait()
	r.Update(r.listener, r, nil, 0)
	device.Wait() // a sound that was played before it had loaded is heard
}

// BenchmarkMix reports the share of a core that the mix takes, with an Update every 10 ms.
func BenchmarkMix(b *testing.B) {
	for name, music := range map[string]bool{"voices": false, "voices+music": true} {
		b.Run(name, func(b *testing.B) {
			r, samples := crowd(b, music), make([]float32, 2*stepFrames)
			r.step(samples)
			b.ReportAllocs()
			start := cputime.Used()
			for b.Loop() {
				r.step(samples)
			}
			b.ReportMetric(100*(cputime.Used()-start).Seconds()/(float64(b.N)*stepFrames/audio.Rate), "%core")
		})
	}
}
