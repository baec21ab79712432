package audio

import (
	"math"

	"glint/assets/sound"
)

// delay is a delay line that is written and read by blocks, so it delays by a block at least.
type delay struct {
	ring []float32 // a whole number of blocks
	at   int
}

// reset empties the line, which it makes long enough for some seconds the first time.
func (d *delay) reset(seconds float64) {
	if d.ring == nil {
		d.ring = make([]float32, (int(seconds*Rate)/blockFrames+3)*blockFrames)
	}
	clear(d.ring)
}

// read returns what was written some frames before the block that will be written next.
func (d *delay) read(to []float32, frames int) {
	n := copy(to, d.ring[(d.at-frames+len(d.ring))%len(d.ring):])
	copy(to[n:], d.ring)
}

func (d *delay) write(b *block) {
	d.at = (d.at + copy(d.ring[d.at:], b[:])) % len(d.ring)
}

// framesOf returns a delay's frames.
func framesOf(seconds float64) int { return max(int(seconds*Rate), blockFrames) }

// The lengths, in seconds, in a room of density 1. They have no common beat.
var (
	lineLengths     = [lines]float64{0.0371, 0.0433, 0.0497, 0.0569, 0.0641, 0.0733, 0.0829, 0.0947}
	diffuserLengths = [...]float64{0.0079, 0.0113, 0.0167}
	reflectionTimes = [...]float64{0, 0.0043, 0.0097, 0.0141, 0.0209, 0.0277}
)

const (
	lines = 8
	// maxWobble is the most seconds by which modulation moves a delay.
	maxWobble = 0.004
)

// chamber is a room's reverberation: a few reflections, and a feedback delay network (Jot and Chaigne 1991).
type chamber struct {
	room  sound.Room
	scale float64 // of every length

	bass, treble float32 // the states of the filters at the way in
	entry, echo  delay
	wobble       float64 // the phase of the modulation
	diffusers    [len(diffuserLengths)]delay

	lines             [lines]delay
	gain, keep, state [lines]float32 // of the low-pass filter in each line
	lateGain          float32
	taps              [lines]block
}

func (c *chamber) build(r sound.Room) {
	c.room, c.scale = r, 0.3+0.7*math.Cbrt(float64(r.Density))
	if r.Gain == 0 {
		return
	}
	c.bass, c.treble, c.state, c.wobble = 0, 0, [lines]float32{}, 0
	c.entry.reset(sound.MaxReflectionsDelay + sound.MaxLateDelay + maxWobble)
	c.echo.reset(sound.MaxEchoTime)
	for i := range c.diffusers {
		c.diffusers[i].reset(diffuserLengths[i])
	}
	var kept float64 // the mean share of its energy that a sound keeps in one round
	for i, length := range lineLengths {
		c.lines[i].reset(length)
		gain := math.Pow(1e-3, length*c.scale/float64(r.DecayTime))
		high := math.Pow(gain, 1/float64(min(r.DecayHFRatio, 1))-1)
		c.keep[i] = poleFor(high, float64(r.HFReference))
		c.gain[i] = float32(gain/math.Sqrt(lines)) * (1 - c.keep[i]) // the root makes the mixing lose nothing
		kept += gain * gain / lines
	}
	// However long the room rings, the tail has the energy that its gain states.
	c.lateGain = r.LateGain * float32(math.Sqrt((1-kept)/lines))
}

// poleFor returns the pole of a low-pass filter that has a gain at a frequency.
func poleFor(gain, hertz float64) float32 {
	if gain > 0.9999 {
		return 0
	}
	g := max(gain*gain, 1e-4)
	b := (1 - g*math.Cos(2*math.Pi*hertz/Rate)) / (1 - g)
	return float32(b - math.Sqrt(b*b-1))
}

// answer turns the bus's room channel into its left and right.
func (c *chamber) answer(b *bus) {
	c.colour(&b.room)
	c.entry.write(&b.room)
	c.reflect(b)
	c.readLate(&b.room)
	c.repeat(&b.room)
	c.diffuse(&b.room)
	c.ring(b)
}

func (c *chamber) colour(samples *block) {
	r := &c.room
	keepHigh, keepLow := poleFor(float64(r.GainHF), float64(r.HFReference)), pole(float64(r.LFReference))
	bass, treble := c.bass, c.treble
	for i, x := range samples {
		treble = keepHigh*treble + ((1-keepHigh)*x + antiDenormal)
		bass = keepLow*bass + (1-keepLow)*treble
		samples[i] = (treble - (1-r.GainLF)*bass) * r.Gain
	}
	c.bass, c.treble = bass, treble
}

func (c *chamber) reflect(b *bus) {
	b.left, b.right = block{}, block{}
	gain, tap := c.room.ReflectionsGain/float32(math.Sqrt(float64(len(reflectionTimes)/2))), &c.taps[0]
	for i, seconds := range reflectionTimes {
		c.entry.read(tap[:], blockFrames+int((float64(c.room.ReflectionsDelay)+seconds*c.scale)*Rate))
		ear := [2]*block{&b.left, &b.right}[i%2]
		for j, x := range tap {
			ear[j] += x * gain
		}
	}
}

// readLate takes the sound for the tail, from a place that sways if the room is modulated.
func (c *chamber) readLate(to *block) {
	r := &c.room
	frames := blockFrames + int((r.ReflectionsDelay+r.LateDelay)*Rate)
	if r.ModulationDepth == 0 {
		c.entry.read(to[:], frames)
		return
	}
	// A short period gets a short way, so that the pitch sways by no more than a semitone.
	reach := float64(r.ModulationDepth) * min(maxWobble, float64(r.ModulationTime)*0.018) * Rate / 2
	from := reach * (1 - math.Cos(c.wobble))
	c.wobble = math.Mod(c.wobble+2*math.Pi*blockFrames/Rate/float64(r.ModulationTime), 2*math.Pi)
	step := (reach*(1-math.Cos(c.wobble)) - from) / blockFrames

	const margin = int(maxWobble*Rate) + 1
	var window [blockFrames + margin + 1]float32
	c.entry.read(window[:], frames+margin)
	for i := range to {
		at := float64(margin+i) - from - step*float64(i)
		whole := int(at)
		to[i] = window[whole] + (window[whole+1]-window[whole])*float32(at-float64(whole))
	}
}

// repeat adds the flutter of an echo, which dies down with the room.
func (c *chamber) repeat(samples *block) {
	r := &c.room
	if r.EchoDepth == 0 {
		return
	}
	const longest = 0.7 // more would feed the tail for so long that it swells
	gain, tap := r.EchoDepth*min(float32(math.Pow(1e-3, float64(r.EchoTime/r.DecayTime))), longest), &c.taps[0]
	c.echo.read(tap[:], framesOf(float64(r.EchoTime)))
	for i := range samples {
		samples[i] += tap[i] * gain
	}
	c.echo.write(samples)
	even := float32(math.Sqrt(float64(1 - gain*gain))) // the repeats add no energy
	for i := range samples {
		samples[i] *= even
	}
}

// diffuse smears each click through all-pass filters.
func (c *chamber) diffuse(samples *block) {
	gain, tap := 0.68*c.room.Diffusion, &c.taps[0]
	for d, seconds := range diffuserLengths {
		c.diffusers[d].read(tap[:], framesOf(seconds*c.scale))
		for i, delayed := range tap {
			tap[i] = samples[i] + gain*delayed + antiDenormal
			samples[i] = delayed - gain*tap[i]
		}
		c.diffusers[d].write(tap)
	}
}

// ring runs the network, whose lines feed one another through a Hadamard matrix.
func (c *chamber) ring(b *bus) {
	t := &c.taps
	for line, seconds := range lineLengths {
		c.lines[line].read(t[line][:], framesOf(seconds*c.scale))
	}
	for i := range blockFrames {
		b.left[i] += c.lateGain * (t[0][i] - t[1][i] + t[2][i] - t[3][i] + t[4][i] + t[5][i] - t[6][i] - t[7][i])
		b.right[i] += c.lateGain * (t[0][i] + t[1][i] - t[2][i] + t[3][i] + t[4][i] - t[5][i] - t[6][i] + t[7][i])
	}
	for line := 0; line < lines; line += 2 { // two at a time, since each filter waits for its own last result
		first, second := c.state[line], c.state[line+1]
		for i := range blockFrames {
			first = c.keep[line]*first + c.gain[line]*t[line][i]
			second = c.keep[line+1]*second + c.gain[line+1]*t[line+1][i]
			t[line][i], t[line+1][i] = first+second, first-second
		}
		c.state[line], c.state[line+1] = first, second
	}
	for line := range 2 {
		for i, in := range &b.room {
			p, q, r, s := t[line][i]+t[line+2][i], t[line][i]-t[line+2][i], t[line+4][i]+t[line+6][i], t[line+4][i]-t[line+6][i]
			t[line][i], t[line+2][i], t[line+4][i], t[line+6][i] = p+r+in, q+s+in, p-r+in, q-s-in
		}
	}
	for line := range lines {
		c.lines[line].write(&t[line])
	}
}
