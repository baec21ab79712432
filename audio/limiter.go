package audio

import "math"

const (
	// ceiling is the highest sample of the mix.
	ceiling = 0.98
	// The limiter gives back this share of what it has taken with each block: most of it in a quarter of a second.
	limiterRelease = 0.02
)

// limiter turns the effects down to what the music leaves of the full scale, so they neither clip nor make the music pump.
// It holds a block back, and has the gain down before a peak comes.
type limiter struct {
	effects, music bus     // the block that is held back
	needed         float32 // the least reduction for it
	reduction      float32 // 1 less the gain, at its start
}

// join takes a block and gives out the one before.
func (l *limiter) join(out *[2 * blockFrames]float32, effects, music *bus) {
	var needed float32
	if free, peak := max(ceiling-music.peak(), 0), effects.peak(); peak > free {
		needed = 1 - free/peak
	}
	reduction := max(needed, l.needed, l.reduction*(1-limiterRelease))
	if reduction < silence {
		reduction = 0
	}
	gain, step := 1-l.reduction, (l.reduction-reduction)/blockFrames
	for i := range blockFrames {
		out[2*i] = l.effects.left[i]*gain + l.music.left[i]
		out[2*i+1] = l.effects.right[i]*gain + l.music.right[i]
		gain += step
	}
	l.effects, l.music, l.needed, l.reduction = *effects, *music, needed, reduction
}

func (b *bus) peak() float32 {
	// Without its sign, a float's bits are ordered as its size is.
	var bits uint32
	for i := range blockFrames {
		bits = max(bits, math.Float32bits(b.left[i])<<1, math.Float32bits(b.right[i])<<1)
	}
	return math.Float32frombits(bits >> 1)
}
