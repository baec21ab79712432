package paint

// Noise returns smooth noise with about across by down features, a mean of 0 and a deviation of 1.
func (c *Canvas) Noise(across, down int) Field { return c.Fractal(across, down, 1, 1) }

// Fractal sums octaves of Noise, each twice as fine as the last and gain times as strong.
// A gain of 0.5 billows; 0.7 has the ragged outlines of stains and rust. The deviation is 1.
func (c *Canvas) Fractal(across, down, octaves int, gain float32) Field {
	f, strength := c.Flat(0), float32(1)
	for range octaves {
		c.addOctave(f, min(across, c.side), min(down, c.side), strength)
		across, down, strength = 2*across, 2*down, strength*gain
	}
	f.standardise()
	return f
}

// addOctave adds a cubic spline through a grid of random values. Unlike gradient noise it separates into
// rows and columns, which makes it several times cheaper.
func (c *Canvas) addOctave(f Field, across, down int, strength float32) {
	columns, rows := c.spline(across), c.spline(down)
	knots, stretched := make([]float32, across), make([]float32, down*c.side)
	for y := range down {
		for i := range knots {
			knots[i] = c.Between(-strength, strength)
		}
		for x := range columns {
			k, w := &columns[x].knot, &columns[x].weight
			stretched[y*c.side+x] = knots[k[0]]*w[0] + knots[k[1]]*w[1] + knots[k[2]]*w[2] + knots[k[3]]*w[3]
		}
	}
	for y, tap := range rows {
		row := func(i int) []float32 { return stretched[tap.knot[i]*c.side:][:c.side] }
		out, r0, r1, r2, r3 := f[y*c.side:][:c.side], row(0), row(1), row(2), row(3)
		w0, w1, w2, w3 := tap.weight[0], tap.weight[1], tap.weight[2], tap.weight[3]
		for x := range out {
			out[x] += r0[x]*w0 + r1[x]*w1 + r2[x]*w2 + r3[x]*w3
		}
	}
}

// splineTap gives one pixel as a weighted sum of knots.
type splineTap struct {
	knot   [4]int
	weight [4]float32
}

// spline returns the B-spline taps of a line of pixels. A random phase keeps octaves' grids from lining up.
func (c *Canvas) spline(knots int) []splineTap {
	taps, phase := make([]splineTap, c.side), c.Between(0, 1)
	for i := range taps {
		at := float32(i*knots)/float32(c.side) + phase
		k := int(at)
		t := at - float32(k)
		s := 1 - t
		taps[i] = splineTap{
			knot:   [4]int{k % knots, (k + 1) % knots, (k + 2) % knots, (k + 3) % knots},
			weight: [4]float32{s * s * s / 6, 2.0/3 - t*t*(1-t/2), 2.0/3 - s*s*(1-s/2), t * t * t / 6},
		}
	}
	return taps
}

func (f Field) standardise() {
	var sum, squares float64
	for _, v := range f {
		sum += float64(v)
		squares += float64(v * v)
	}
	mean := float32(sum / float64(len(f)))
	scale := 1 / sqrt(max(float32(squares/float64(len(f)))-mean*mean, 1e-9))
	for i, v := range f {
		f[i] = (v - mean) * scale
	}
}
