package audio

import "glint/assets/sound"

// roomFadeFrames is how long the echo of a room takes to go once the listener has left it.
const roomFadeFrames = Rate * 6 / 10

// reverb gives new sound to the listener's room, while the one before rings out.
type reverb struct {
	wanted   sound.Room
	chambers [2]chamber
	present  int
	leaving  float32 // the share of the other chamber that is still heard
	gain     float32
	stale    bool // the chambers hold sound from before a Skip
	wet      bus
}

func (r *reverb) forget() { r.stale = true }

func (r *reverb) mix(b *bus, gain float32) {
	switch {
	case r.stale:
		r.chambers[r.present].build(r.wanted)
		r.stale, r.leaving, r.gain = false, 0, gain
	case r.leaving == 0 && r.wanted != r.chambers[r.present].room:
		if r.chambers[r.present].room.Gain > 0 {
			r.leaving = 1
		}
		r.present = 1 - r.present
		r.chambers[r.present].build(r.wanted)
	}
	from, left := r.gain, r.leaving
	r.gain, r.leaving = gain, max(left-float32(blockFrames)/roomFadeFrames, 0)
	// What is fed goes over in the first tenth of the fade, since a sudden start would be a click with an echo.
	old, oldAfter := max(10*left-9, 0), max(10*r.leaving-9, 0)
	r.run(&r.chambers[r.present], b, [2]float32{1 - old, 1 - oldAfter}, [2]float32{from, gain})
	if left > 0 {
		r.run(&r.chambers[1-r.present], b, [2]float32{old, oldAfter}, [2]float32{from * left, gain * r.leaving})
	}
}

// run adds a chamber's answer to a bus. The gains into and out of it are those at the block's start and end.
func (r *reverb) run(c *chamber, b *bus, in, out [2]float32) {
	if c.room.Gain == 0 {
		return
	}
	inStep, outStep := (in[1]-in[0])/blockFrames, (out[1]-out[0])/blockFrames
	for i, x := range &b.room {
		r.wet.room[i] = x * (in[0] + inStep*float32(i))
	}
	c.answer(&r.wet)
	for i := range blockFrames {
		gain := out[0] + outStep*float32(i)
		b.left[i] += r.wet.left[i] * gain
		b.right[i] += r.wet.right[i] * gain
	}
}
