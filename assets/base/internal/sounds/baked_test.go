package main

import (
	"bytes"
	"io/fs"
	"log"
	"math"
	"os"
	"testing"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/assets/base/internal/synth"
	"glint/assets/sound"
	"glint/audio"
	"glint/audio/audiotest"
)

// decoded returns the first channel of a baked file as a player gets it, and the file's size.
func decoded(t *testing.T, file string) (audiotest.Ear, int) {
	if base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked; run make test")
	}
	data, err := fs.ReadFile(base.Files(), file)
	if err != nil {
		t.Fatal(err)
	}
	clip, err := sound.Decode(data)
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	if clip.Channels == 2 {
		clip.Samples, _ = audiotest.Ears(clip.Samples)
	}
	return clip.Samples, len(data)
}

func checkSamples(t *testing.T, file string, samples audiotest.Ear, loops bool) {
	var mean float64
	for _, v := range samples {
		mean += float64(v) / float64(len(samples))
	}
	peak, last := samples.Peak(), len(samples)-1
	if peak < 0.01 || peak > 0.995 || math.Abs(mean) > 0.02*samples.RMS() {
		t.Errorf("%s: its peak is %.3f and its mean %.5f", file, peak, mean)
	}
	if start, end := samples[:1].Peak(), samples[last-20:].Peak(); !loops && (start > 0.2*peak || end > 0.004*peak) {
		t.Errorf("%s: it starts at %.3f and ends at %.4f of its peak", file, start/peak, end/peak)
	}
}

// checkSeam takes samples with a seam in the middle. It is heard if it is sharper than all around it, and than the last few bits.
func checkSeam(t *testing.T, name string, samples audiotest.Ear) {
	from, to := len(samples)/2-8, len(samples)/2+8
	if seam, around := samples[from:to].Kink(), max(samples[:from].Kink(), samples[to:].Kink()); seam > max(1.5*around, 0.0005) {
		t.Errorf("%s: its seam has a kink of %.4f, and what is around it %.4f", name, seam, around)
	}
}

// seamOf returns what the mixer makes of the place where something repeats after a period.
func seamOf(t *testing.T, period float64, play func(*audio.Mixer, *audio.Bank)) audiotest.Ear {
	const near = 2000 // frames
	mixer := audio.NewMixer()
	defer mixer.Close()
	play(mixer, audio.NewBank(os.DirFS(assettest.BuiltIn(t)).(fs.ReadFileFS), log.New(t.Output(), "", 0)))
	mixer.Skip(synth.Frames(period) - near)
	samples := make([]float32, 2*(audio.Latency+2*near))
	mixer.Mix(samples)
	left, _ := audiotest.Ears(samples)
	return left[audio.Latency+200 : len(left)-200]
}

func TestNoSoundClipsClicksOrHasASeamAndAllFitTheirSize(t *testing.T) {
	var total int
	check := func(file string, loops bool) {
		samples, size := decoded(t, file)
		checkSamples(t, file, samples, loops)
		total += size
	}
	for _, e := range catalogue() {
		for take := range e.takes {
			check(e.file(take), e.period > 0)
		}
		if e.period > 0 {
			checkSeam(t, e.name, seamOf(t, e.period, func(m *audio.Mixer, b *audio.Bank) {
				m.Update(audio.Listener{}, nil, []audio.Cue{{Sound: b.Sound(e.name, ""), Volume: 1}}, 0)
			}))
		}
	}
	for _, track := range tracks() {
		check("music/"+track.name+".ogg", true)
		checkSeam(t, track.name, seamOf(t, float64(4*track.bars)*60/track.tempo, func(m *audio.Mixer, b *audio.Bank) {
			m.PlayMusic(b.Piece(track.name).Track(false))
		}))
	}
	if total > 5e6 {
		t.Errorf("they take %d bytes", total)
	}
}

func TestABakeRepeatsAndTakesDiffer(t *testing.T) {
	for _, e := range footsteps()[:2] {
		first, _ := e.encode(0)
		again, _ := e.encode(0)
		other, err := e.encode(1)
		if err != nil || !bytes.Equal(first, again) || bytes.Equal(first, other) {
			t.Errorf("%s: %v", e.name, err)
		}
	}
}
