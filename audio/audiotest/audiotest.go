// Package audiotest makes sounds for tests, and measures what comes out of a mixer.
package audiotest

import (
	"math"
	"math/cmplx"
	"testing"

	"glint/assets/sound"
	"glint/assets/sound/vorbisenc"
	"glint/audio"
)

// Sine returns the samples of a tone.
func Sine(rate int, hertz, level, seconds float64) []float32 {
	samples := make([]float32, int(math.Round(seconds*float64(rate))))
	for i := range samples {
		samples[i] = float32(level * math.Sin(2*math.Pi*hertz*float64(i)/float64(rate)))
	}
	return samples
}

// Tone returns a WAV of a tone at half the full scale.
func Tone(hertz, seconds float64) []byte {
	return sound.EncodeWAV(audio.Rate, 1, Sine(audio.Rate, hertz, 0.5, seconds))
}

// Song returns an Ogg Vorbis file of a tone at half the full scale.
func Song(t testing.TB, rate int, hertz, seconds float64) []byte {
	data, err := vorbisenc.Encode(rate, 1, Sine(rate, hertz, 0.5, seconds), 0.6)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Ear is one channel of a mix.
type Ear []float32

// Ears splits interleaved samples.
func Ears(samples []float32) (left, right Ear) {
	for i := 0; i < len(samples); i += 2 {
		left, right = append(left, samples[i]), append(right, samples[i+1])
	}
	return left, right
}

// Level returns the amplitude of a frequency, through a Hann window.
func (e Ear) Level(hertz float64) float64 {
	var sum complex128
	for i, v := range e {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(e)))
		sum += cmplx.Rect(window*float64(v), 2*math.Pi*hertz*float64(i)/audio.Rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(e))
}

// RMS returns the root of the mean square.
func (e Ear) RMS() float64 {
	var sum float64
	for _, v := range e {
		sum += float64(v * v)
	}
	return math.Sqrt(sum / float64(len(e)))
}

// Peak returns the size of the largest sample.
func (e Ear) Peak() (peak float64) {
	for _, v := range e {
		peak = max(peak, math.Abs(float64(v)))
	}
	return peak
}

// Kink returns the largest change of slope between two samples. A click makes it far more than a tone's.
func (e Ear) Kink() (kink float64) {
	for i := 2; i < len(e); i++ {
		kink = max(kink, math.Abs(float64(e[i]-2*e[i-1]+e[i-2])))
	}
	return kink
}

// KinkOf returns the Kink of a pure tone at the full scale.
func KinkOf(hertz float64) float64 { return 2 - 2*math.Cos(2*math.Pi*hertz/audio.Rate) }

// Between returns the part from one time to another, in seconds.
func (e Ear) Between(from, to float64) Ear { return e[int(from*audio.Rate):int(to*audio.Rate)] }

// Bursts counts the times that sound begins after 10 ms of silence.
func (e Ear) Bursts() (count int) {
	const gap, threshold = audio.Rate / 100, 0.01
	quiet := gap
	for _, v := range e {
		if quiet++; math.Abs(float64(v)) > threshold {
			if quiet > gap {
				count++
			}
			quiet = 0
		}
	}
	return count
}
