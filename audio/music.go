package audio

import (
	"errors"
	"io"

	"glint/assets/sound"
)

// musicFadeFrames is how long one track takes to give way to the next.
const musicFadeFrames = 3 * Rate / 2

// bridgeKept is the share of a track's bridge that is left after a frame.
const bridgeKept = 0.99

// Track is a piece of music that is decoded as it plays, over and over. It belongs to the mixer that is given it.
type Track struct {
	stream  *sound.Stream
	kernel  kernel
	step    float64
	decoded []float32    // interleaved, as read
	ears    [2][]float32 // what has been decoded and is still needed
	at      float64      // in ears
	played  int64        // frames of the mix
	skipped bool         // the stream is behind played
	fade    float32

	// A lossy codec leaves a step where the track begins again. It is bridged by an offset that dies away.
	before, last, bridge [2]float32
}

// newTrack takes over a stream.
func newTrack(s *sound.Stream) *Track {
	t := &Track{stream: s, step: float64(s.Rate) / Rate}
	if t.kernel = (kernel{reach: 1}); s.Rate != Rate {
		t.kernel = newKernel(t.step)
	}
	const piece = 512 // frames
	t.decoded = make([]float32, piece*s.Channels)
	for ear := range t.ears {
		t.ears[ear] = make([]float32, 0, int(t.step*blockFrames)+2*t.kernel.reach+piece+4)
	}
	t.restart()
	return t
}

func (t *Track) restart() {
	for ear := range t.ears {
		t.ears[ear] = t.ears[ear][:t.kernel.reach]
		clear(t.ears[ear])
	}
	t.at = float64(t.kernel.reach)
}

// decode adds some frames to the ears. A damaged place is a short gap, and an empty track is silence.
func (t *Track) decode() {
	frames, err := t.stream.Read(t.decoded)
	again := errors.Is(err, io.EOF) && t.stream.SeekFrame(0) == nil
	if again {
		frames, err = t.stream.Read(t.decoded)
	}
	if err != nil {
		clear(t.decoded)
		frames = len(t.decoded) / t.stream.Channels
	}
	for ear := range t.ears {
		for i := range frames {
			v := t.decoded[i*t.stream.Channels+ear%t.stream.Channels]
			if t.stream.Channels > 2 {
				v = mono(t.decoded, t.stream.Channels, i)
			}
			if again && i == 0 {
				t.bridge[ear] = 2*t.last[ear] - t.before[ear] - v
			}
			t.before[ear], t.last[ear], t.bridge[ear] = t.last[ear], v+t.bridge[ear], t.bridge[ear]*bridgeKept+antiDenormal
			t.ears[ear] = append(t.ears[ear], t.last[ear])
		}
	}
}

// mix adds a block, over which the gain goes from one value to another.
func (t *Track) mix(b *bus, from, to float32) {
	if t.skipped {
		t.skipped = false
		t.restart()
		_ = t.stream.SeekFrame(int64(float64(t.played)*t.step) % max(t.stream.Frames, 1)) // it plays on from where it is
	}
	end := t.at + t.step*blockFrames
	for len(t.ears[0]) <= int(end)+t.kernel.reach {
		t.decode()
	}
	used := int(end) - t.kernel.reach
	for ear, out := range [2]*block{&b.left, &b.right} {
		samples := t.ears[ear]
		for i := range out {
			v := samples[int(t.at+float64(i)*t.step)]
			if t.stream.Rate != Rate {
				v = t.kernel.at(samples, t.at+float64(i)*t.step)
			}
			out[i] += v * (from + (to-from)*float32(i)/blockFrames)
		}
		t.ears[ear] = samples[:copy(samples, samples[used:])]
	}
	t.at, t.played = end-float64(used), t.played+blockFrames
}

// music plays one track, and fades the one before it out. It takes no voice, so no number of effects cuts it.
type music struct {
	playing, leaving *Track
	gain             float32
}

// PlayMusic fades to a track, or with nil to none.
func (m *Mixer) PlayMusic(t *Track) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	mu := &m.music
	// Of two that are heard, the quieter goes at once.
	if mu.playing != nil && (mu.leaving == nil || mu.playing.fade > mu.leaving.fade) {
		mu.playing, mu.leaving = mu.leaving, mu.playing
	}
	drop(&mu.playing)
	mu.playing = t
}

// Close frees the music. The mixer may still be used.
func (m *Mixer) Close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	drop(&m.music.playing)
	drop(&m.music.leaving)
}

func drop(t **Track) {
	if *t != nil {
		(*t).stream.Close()
		*t = nil
	}
}

func (mu *music) mix(b *bus, gain float32) {
	from := mu.gain
	if mu.gain = gain; from == 0 && gain == 0 {
		mu.skip(blockFrames)
		return
	}
	for _, t := range [2]*Track{mu.playing, mu.leaving} {
		if t != nil {
			before := t.fade
			t.mix(b, from*before, gain*mu.fade(t, blockFrames))
		}
	}
	mu.dropSilent()
}

func (mu *music) skip(frames int) {
	for _, t := range [2]*Track{mu.playing, mu.leaving} {
		if t != nil {
			t.played, t.skipped = t.played+int64(frames), true
			mu.fade(t, frames)
		}
	}
	mu.dropSilent()
}

// fade returns a track's share after some more frames. The two shares never add up to more than 1.
func (mu *music) fade(t *Track, frames int) float32 {
	change := float32(frames) / musicFadeFrames
	if t == mu.leaving {
		change = -change
	}
	t.fade = min(max(t.fade+change, 0), 1)
	return t.fade
}

func (mu *music) dropSilent() {
	if mu.leaving != nil && mu.leaving.fade == 0 {
		drop(&mu.leaving)
	}
}
