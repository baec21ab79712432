package audio

import (
	"math"

	"glint/assets/sound"
)

// take is one recording of a sound, in one channel and at Rate.
type take struct {
	samples           []int16 // with guards; in which a loop goes on
	length, loopStart int
	loops             bool // even when it is played once
}

// newTake converts a clip. Its loop, or else all of it, becomes a whole number of samples and has no seam.
func newTake(c *sound.Clip) take {
	start, end := 0, c.Frames()
	if c.Loops {
		start, end = c.LoopStart, c.LoopEnd
	}
	if end == 0 {
		return take{}
	}
	period := max(int(math.Round(float64(end-start)*Rate/float64(c.Rate))), 1)
	step := float64(end-start) / float64(period)
	t := take{loopStart: start * Rate / c.Rate, loops: c.Loops}
	t.length = t.loopStart + period
	t.samples = make([]int16, t.length+1)

	joins := c.Loops || endsJoin(c)
	if c.Rate == Rate {
		for i := range t.length {
			t.samples[i] = sound.Quantize(mono(c.Samples, c.Channels, i))
		}
	} else {
		k := newKernel(step)
		source := padded(c, start, end, k.reach+1, joins)
		for i := range t.length {
			position := max(float64(start)+float64(i-t.loopStart)*step, 0)
			t.samples[i] = sound.Quantize(k.at(source, position+float64(k.reach+1)))
		}
	}
	if joins {
		closeSeam(t.samples[t.loopStart:t.length])
		t.samples[t.length] = t.samples[t.loopStart]
	}
	return t
}

// closeSeam bends the last milliseconds of a loop to meet its start. A lossy codec leaves a step there, and so do people.
func closeSeam(loop []int16) {
	const bend = Rate / 250
	if len(loop) < 2*bend {
		return
	}
	end := loop[len(loop)-bend:]
	// Each side's line is drawn on to half way between them.
	step := 1.5*(float32(loop[0])-float32(end[bend-1])) - 0.5*(float32(loop[1])-float32(end[bend-2]))
	for i := range end {
		share := float32(i+1) / bend
		end[i] = sound.Quantize((float32(end[i]) + step*share*share*(3-2*share)) / (1 << 15))
	}
}

// endsJoin reports whether a clip may be meant to repeat. One that dies away is not,
// and its attack must not be smeared into its end.
func endsJoin(c *sound.Clip) bool {
	var first, last float32
	for i := range min(c.Frames(), 64) {
		first, last = first+square(mono(c.Samples, c.Channels, i)), last+square(mono(c.Samples, c.Channels, c.Frames()-1-i))
	}
	return last > first/50
}

// padded returns a clip in one channel up to end, with pad samples on each side, in which its loop goes on if it joins.
func padded(c *sound.Clip, start, end, pad int, joins bool) []float32 {
	padded, period := make([]float32, end+2*pad), end-start
	for i := range padded {
		switch frame := i - pad; {
		case frame >= 0 && frame < end:
			padded[i] = mono(c.Samples, c.Channels, frame)
		case !joins:
		case frame >= end:
			padded[i] = mono(c.Samples, c.Channels, start+(frame-start)%period)
		case start == 0:
			padded[i] = mono(c.Samples, c.Channels, (frame%period+period)%period)
		}
	}
	return padded
}

// mono returns the mean of a frame's channels.
func mono(samples []float32, channels, frame int) (mean float32) {
	for _, v := range samples[frame*channels:][:channels] {
		mean += v
	}
	return mean / float32(channels)
}
