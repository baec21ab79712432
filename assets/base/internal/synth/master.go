package synth

import "math"

// ceiling is the highest sample of a finished sound. It leaves room for what a lossy codec adds.
const ceiling = 0.85

// Loudness returns the level, in decibels below the full scale, of the loudest tenth of a second.
// As in an ear, the bass counts for less and the treble for more.
func (w Wave) Loudness() float64 {
	weighted, window := w.High(90).Boost(3500, 0.5, 1.5), Frames(0.1)
	var sum, most float64
	for i, v := range weighted {
		if sum += float64(v) * float64(v); i >= window {
			sum -= float64(weighted[i-window]) * float64(weighted[i-window])
		}
		most = max(most, sum)
	}
	return 10 * math.Log10(most/float64(window))
}

// GainFor returns the gain that gives a loudness, or as much of it as fits under the ceiling.
func (w Wave) GainFor(loudness float64) float64 {
	return min(math.Pow(10, (loudness-w.Loudness())/20), ceiling/w.Peak())
}

// Clean takes away what is too low and too high to be heard.
func (w Wave) Clean() Wave { return w.Within(28, 16000) }

// Trim cuts off the end that is 56 dB below the peak, and fades out into a moment of silence.
func (w Wave) Trim() Wave {
	end, floor := len(w), float32(w.Peak()/630)
	for end > 0 && max(w[end-1], -w[end-1]) < floor {
		end--
	}
	const codecSmear = Rate / 100
	return append(w[:end].Swell(1e-4, min(0.05, w[:end].Seconds()/4)), make(Wave, codecSmear)...)
}

// Halve returns a loop at half the rate.
func (w Wave) Halve() Wave {
	const reach, cutoff = 48, 0.22
	half := make(Wave, len(w)/2)
	for offset := -reach; offset <= reach; offset++ {
		x := float64(offset)
		weight := 2 * cutoff
		if offset != 0 {
			weight = math.Sin(2*math.Pi*cutoff*x) / (math.Pi * x) * math.Pow(math.Cos(math.Pi*x/(2*reach)), 4)
		}
		for i := range half {
			half[i] += float32(weight) * w[(2*i+offset+len(w))%len(w)]
		}
	}
	return half
}
