package audio_test

import (
	"encoding/binary"
	"io/fs"
	"log"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/audio"
	"glint/audio/audiotest"
)

type (
	vec   = mgl32.Vec3
	files = assettest.Files
	ear   = audiotest.Ear
)

// full is the level in the mix of a tone at half the full scale.
const full = 0.35

// rig is a mixer with a listener at the origin who faces +X, and the world around them.
type rig struct {
	*audio.Mixer
	bank     *audio.Bank
	log      strings.Builder
	listener audio.Listener
	loops    []audio.Cue

	places   map[audio.Source]vec
	velocity vec
	cover    float32
}

func newRig(t testing.TB, f files) *rig {
	r := &rig{Mixer: audio.NewMixer(), listener: audio.Listener{Forward: vec{1, 0, 0}, Left: vec{0, 1, 0}}, places: map[audio.Source]vec{}}
	r.bank = audio.NewBank(inMemory(f), log.New(&r.log, "", 0))
	t.Cleanup(r.Close)
	return r
}

type inMemory files

func (f inMemory) ReadFile(name string) ([]byte, error) {
	if data, ok := f[strings.ToLower(name)]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (r *rig) Locate(s audio.Source) (origin, velocity vec, found bool) {
	origin, found = r.places[s]
	return origin, r.velocity, found
}

func (r *rig) Cover(vec, audio.Source) float32 { return r.cover }

func (r *rig) cue(name string) audio.Cue { return audio.Cue{Sound: r.bank.Sound(name, ""), Volume: 1} }

func (r *rig) cueAt(name string, origin vec) audio.Cue {
	c := r.cue(name)
	c.Origin, c.Attenuation = origin, 1
	return c
}

const stepFrames = audio.Rate / 100

func (r *rig) step(samples []float32) {
	r.Update(r.listener, r, r.loops, 10*time.Millisecond)
	r.Mix(samples[:2*stepFrames])
}

func (r *rig) run(seconds float64) (left, right ear) {
	samples := make([]float32, 2*stepFrames*int(math.Round(100*seconds)))
	for i := 0; i < len(samples); i += 2 * stepFrames {
		r.step(samples[i:])
	}
	return audiotest.Ears(samples)
}

func (r *rig) left(seconds float64) ear {
	left, _ := r.run(seconds)
	return left
}

func near(got, want, share float64) bool { return math.Abs(got-want) <= share*want }

func withCue(wav []byte, start uint32) []byte {
	wav, _ = binary.Append(append(wav, "cue "...), binary.LittleEndian, []uint32{28, 1, 0, 0, 0, 0, 0, start})
	return wav
}
