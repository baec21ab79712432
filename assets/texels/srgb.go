package texels

import "math"

// Linear returns the light, from 0 to 1, that a channel in sRGB stands for.
func Linear(srgb uint8) float32 { return linear[srgb] }

var linear = func() (table [256]float32) {
	for i := range table {
		if v := float64(i) / 255; v <= 0.04045 {
			table[i] = float32(v / 12.92)
		} else {
			table[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return table
}()
