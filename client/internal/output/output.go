// Package output takes the mix to the sound device and to a recording, and keeps its time when there is neither.
package output

import (
	"sync"
	"time"

	"glint/audio"
)

// Output decides who asks the mixer for samples: the device, or else the game's clock.
// But for Fill, it belongs to one goroutine.
type Output struct {
	mixer     *audio.Mixer
	owed      time.Duration // times audio.Rate: what is left of a frame
	recording *recording
	spare     []float32

	mutex   sync.Mutex
	device  bool      // it is the one that asks
	keeping bool      // there is a recording
	kept    []float32 // for that, so that the device never waits for a disk
}

// New returns the output of a mixer.
func New(mixer *audio.Mixer) *Output { return &Output{mixer: mixer} }

// Fill is what the device calls, on a thread of its own.
func (o *Output) Fill(samples []float32) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !o.device {
		clear(samples)
		return
	}
	if o.mixer.Mix(samples); o.keeping {
		o.kept = append(o.kept, samples...)
	}
}

// Advance lets some time pass. With device, Fill keeps the time instead. An error ends the recording.
func (o *Output) Advance(elapsed time.Duration, device bool) error {
	o.mutex.Lock()
	samples := o.kept
	o.device, o.kept = device, o.spare[:0]
	o.mutex.Unlock()

	if !device {
		o.owed += elapsed * audio.Rate
		frames := int(o.owed / time.Second)
		o.owed %= time.Second
		if o.recording == nil {
			o.mixer.Skip(frames)
		} else {
			samples = append(samples, make([]float32, channels*frames)...)
			o.mixer.Mix(samples[len(samples)-channels*frames:])
		}
	}
	o.spare = samples
	return o.write(samples)
}
