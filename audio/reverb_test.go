package audio_test

import (
	"math"
	"strings"
	"testing"

	"glint/assets/sound"
	"glint/audio"
	"glint/audio/audiotest"
)

func clap() files {
	return files{"sound/clap.wav": sound.EncodeWAV(audio.Rate, 1, []float32{0, 0.9, 0})}
}

// decayTime measures the time to fall by 60 dB from the fall between two moments.
func decayTime(out ear, from, to float64) float64 {
	return (to - from) * 3 / math.Log10(out.Between(from, from+0.2).RMS()/out.Between(to, to+0.2).RMS())
}

func TestARoomRingsAsItsFileSays(t *testing.T) {
	f := clap()
	f["eax/cave.json"] = []byte(`{"decay_time": 2, "decay_hf_ratio": 1, "gain": 1, "gain_hf": 1, "gain_lf": 1, "echo_depth": 0,
		"reflections_gain": 0, "reflections_delay": 0.1, "late_reverb_gain": 0.5}`)
	r := newRig(t, f)
	r.SetRoom(r.bank.Room(8))
	r.Play(r.cue("clap"))
	left, right := r.run(3)
	if got := decayTime(left, 0.4, 1.6); !near(got, 2, 0.1) || left.Between(0.01, 0.1).Peak() > 1e-9 {
		t.Errorf("it falls by 60 dB in %.2f s, or begins too early", got)
	}
	if gain := left.Between(0.1, 3).RMS() * math.Sqrt(2.9*audio.Rate) / left.Peak(); !near(gain, 0.5, 0.2) {
		t.Errorf("the tail has a gain of %.2f", gain)
	}
	var alike float64
	left, right = left.Between(0.1, 3), right.Between(0.1, 3)
	for i := range left {
		alike += float64(left[i] * right[i])
	}
	if alike /= left.RMS() * right.RMS() * float64(len(left)); math.Abs(alike) > 0.3 {
		t.Errorf("the ears' tails have a correlation of %.2f", alike)
	}
}

func TestEveryBuiltInRoomIsValidAndDiesDown(t *testing.T) {
	for id := range audio.RoomID(audio.Rooms) {
		r := newRig(t, clap())
		room := r.bank.Room(id)
		r.SetRoom(room)
		r.Play(r.cue("clap"))
		out := r.left(1.5)
		if first, last := out.Between(0.01, 0.6).RMS(), out.Between(1.2, 1.5).RMS(); room.Check() != nil || !(first > 1e-5 && last < first) {
			t.Errorf("room %d: %v; its echo goes from %g to %g", id, room.Check(), first, last)
		}
	}
}

func TestChangingRoomsDoesNotClick(t *testing.T) {
	r := newRig(t, files{"sound/x.wav": audiotest.Tone(200, 1)})
	r.loops = []audio.Cue{r.cue("x")}
	r.SetRoom(r.bank.Room(6))
	out := r.left(1).Between(0.9, 1)
	for _, id := range []audio.RoomID{18, 1, 6, 23, 14, 0, 29, 23} {
		r.SetRoom(r.bank.Room(id))
		out = append(out, r.left(0.25)...)
	}
	if smooth := out.Peak() * audiotest.KinkOf(200); out.Kink() > 1.5*smooth {
		t.Errorf("a kink of %.5f, where the tone has %.5f", out.Kink(), smooth)
	}
	r.run(1)
	r.loops = nil
	if tail := r.left(0.6).Between(0.5, 0.6).Peak(); tail > 1e-4 {
		t.Errorf("the last room was a padded cell, and it rings at %g", tail)
	}
}

func TestABrokenRoomFileIsOneWarning(t *testing.T) {
	r, plain := newRig(t, files{"eax/hangar.json": []byte(`{"decay_time": -1}`)}), newRig(t, nil)
	r.bank.Room(18)
	if r.bank.Room(18) != plain.bank.Room(18) || strings.Count(r.log.String(), "warning: eax/hangar.json: decay_time is -1") != 1 {
		t.Errorf("got %q", &r.log)
	}
}
