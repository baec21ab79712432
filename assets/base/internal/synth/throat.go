package synth

import "math"

// Vowel is the first four resonances of a man's mouth.
type Vowel [4]float64

// The vowels of "father", "cup", "bed", "beet", "law" and "boot".
var (
	Ah = Vowel{730, 1120, 2450, 3400}
	Uh = Vowel{600, 1190, 2400, 3350}
	Eh = Vowel{540, 1780, 2480, 3450}
	Ee = Vowel{310, 2150, 2900, 3600}
	Aw = Vowel{560, 860, 2420, 3300}
	Oo = Vowel{330, 880, 2250, 3200}
)

// Cry is a sound of a throat.
type Cry struct {
	Seconds float64
	Pitch   Curve
	Vowels  []Vowel // evenly spread over its length
	Size    float64 // of the throat: 1 is a man's
	Rasp    float64 // from 0 to 1: how unevenly the folds close
	Breath  float64 // from 0 to 1, which is a whisper
}

// Cry returns pulses of the vocal folds and breath, through a mouth. It has no envelope.
func (d Dice) Cry(c Cry) Wave {
	folds, breath := make(Wave, Frames(c.Seconds)), d.Noise(c.Seconds).Within(300, 6000).Level(1)
	phase, hurry, strength, odd := 0.0, 1.0, 1.0, false
	c.Pitch.Times(d.Wander(c.Seconds, 22, 0.02+0.04*c.Rasp)).each(len(folds), func(i int, hertz float64) {
		if phase += hertz * hurry / Rate; phase >= 1 {
			phase, odd, hurry, strength = phase-1, !odd, d.Near(1, 0.01+0.14*c.Rasp), d.Near(1, 0.1+0.5*c.Rasp)
			if odd { // a strained voice has an undertone
				strength *= 1 - 0.5*c.Rasp
			}
		}
		const open = 0.6
		var slope, flow float64 // of the air: it swells, and is cut off
		if x := phase / open; x < 1 {
			slope, flow = 2*x-3*x*x, 6.75*x*x*(1-x)
		} else {
			slope = -math.Exp(-(phase - open) * 60)
		}
		folds[i] = float32((1-c.Breath)*strength*slope) + breath[i]*float32(c.Breath*(c.Breath+(1-c.Breath)*flow))
	})
	var mouth Wave
	for n, formant := range [4]struct{ q, gain float64 }{{5, 1}, {8, -1.1}, {11, 0.9}, {12, -0.6}} {
		var points []float64
		for i, vowel := range c.Vowels {
			points = append(points, c.Seconds*float64(i)/float64(max(len(c.Vowels)-1, 1)), vowel[n]/c.Size)
		}
		mouth.Add(folds.BandBy(Path(points...), formant.q), 0, formant.gain)
	}
	return Mix(mouth, folds.Low(250/c.Size).Gain(0.25))[:len(folds)]
}
