package paint

import "math"

// Ramp rises smoothly from 0 where v is from to 1 where v is to. Either may be the greater.
func Ramp(v, from, to float32) float32 {
	t := saturate((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Abs returns |v|.
func Abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// Repeat returns where v falls within its period, from 0 up to the period.
func Repeat(v, period float32) float32 { return v - period*float32(floor(v/period)) }

// Turn returns the cosine and the sine of an angle given in whole turns.
func Turn(turns float32) (cos, sin float32) {
	s, c := math.Sincos(2 * math.Pi * float64(turns))
	return float32(c), float32(s)
}

func saturate(v float32) float32 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

func floor(v float32) int { return int(math.Floor(float64(v))) }

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func hypot(x, y float32) float32 { return sqrt(x*x + y*y) }
