package paint

// curvature is how far the surface stands above its surroundings within a radius.
func (c *Canvas) curvature(radius float32) Field { return c.height.Add(c.height.Blur(radius), -1) }

// Edges covers what stands proud within a radius, fully at that height: where paint wears through.
func (c *Canvas) Edges(radius, height float32) Field { return c.curvature(radius).Ramp(0, height) }

// Cavities covers what is sunk within a radius, fully at that depth: where dirt gathers.
func (c *Canvas) Cavities(radius, depth float32) Field { return c.curvature(radius).Ramp(0, -depth) }

// Occlude darkens hollows and lightens ridges, as the light from all around would. A strength of 1 is gentle.
func (c *Canvas) Occlude(strength float32) {
	relief := c.curvature(3).Add(c.curvature(10), 0.35)
	c.Shade(relief.Map(func(v float32) float32 { return v / (1 + Abs(v)) * (0.4 + 0.2*Ramp(v, 0.1, -0.1)) }), strength)
}

// Streaks covers where water has run down from a source, in uneven runs of about a length.
func (c *Canvas) Streaks(source Field, length float32) Field {
	reach := c.Fractal(48, 2, 3, 0.9)
	runs, carried := c.Flat(0), make([]float32, c.side)
	for i, v := range reach {
		reach[i] = 1 - saturate(c.pixel()/(length*(0.15+1.5*Ramp(v, -1.5, 2))))
	}
	// The second lap brings what leaves the bottom in at the top.
	for y := range 2 * c.side {
		start := (y % c.side) * c.side
		for x := range carried {
			carried[x] = max(carried[x]*reach[start+x], source[start+x], 1e-6)
			runs[start+x] = carried[x]
		}
	}
	wander := c.Fractal(16, 12, 3, 0.6)
	return runs.Warp(wander, wander, 0.6).Mul(c.Fractal(64, 6, 3, 0.8).Ramp(-3, 1.5))
}

// Specks covers scattered spots up to a radius, most of them small.
func (c *Canvas) Specks(count int, radius float32) Field {
	spots := make([]Shape, count)
	for i := range spots {
		x, y, t := c.Between(0, Span), c.Between(0, Span), c.Between(0, 1)
		r := radius * (0.2 + 0.8*t*t*t)
		spots[i] = Line(x, y, x+c.Between(-r, r), y+c.Between(-r, r), r)
	}
	return c.Cover(spots...)
}

// Scratches covers faint, slightly curved hairlines up to a length, within spread turns of the horizontal.
func (c *Canvas) Scratches(count int, length, spread float32) Field {
	const pieces = 6
	var lines []Shape
	for range count {
		x, y, heading := c.Between(0, Span), c.Between(0, Span), c.Between(-spread, spread)
		step, bend, depth := length*c.Between(0.15, 1)/pieces, c.Between(-0.006, 0.006), c.Between(0.3, 1)
		for i := range pieces {
			dx, dy := Turn(heading + bend*float32(i))
			lines = append(lines, Line(x, y, x+dx*step, y+dy*step, 0.4).faded(depth*c.Between(0.4, 1)))
			x, y = x+dx*step, y+dy*step
		}
	}
	return c.Cover(lines...)
}

// faded scales the cover of a hairline, which a thinner radius would break into dots.
func (s Shape) faded(opacity float32) Shape {
	return Shape{s.lo, s.hi, func(x, y float32) float32 { return 0.5 - (0.5-s.distance(x, y))*opacity }}
}

// Cracks covers jagged, forking lines of about a length, which fade toward their ends.
func (c *Canvas) Cracks(count int, length float32) Field {
	var lines []Shape
	for range count {
		x, y, heading := c.Between(0, Span), c.Between(0, Span), c.Between(0, 1)
		lines = c.crack(lines, x, y, heading, length/2, 1)
		lines = c.crack(lines, x, y, heading+0.5, length/2, 1)
	}
	return c.Cover(lines...)
}

func (c *Canvas) crack(lines []Shape, x, y, heading, length, opacity float32) []Shape {
	for left := length; left > 0; {
		step := c.Between(2, 7)
		heading += c.Between(-0.03, 0.03)
		dx, dy := Turn(heading + c.Between(-0.13, 0.13))
		here := opacity * sqrt(left/length)
		lines = append(lines, Line(x, y, x+dx*step, y+dy*step, c.Between(0.3, 0.6)).faded(here))
		x, y, left = x+dx*step, y+dy*step, left-step
		if c.Between(0, 1) < 0.06 {
			lines = c.crack(lines, x, y, heading+c.Between(-0.25, 0.25), left*0.6, here*0.8)
		}
	}
	return lines
}

// Level evens out the broad patches of colour that give a repeat away from afar, and keeps the detail.
// At a strength of 1 next to none of them is left.
func (c *Canvas) Level(strength float32) {
	channel := c.Flat(0)
	for k := range 3 {
		var sum float64
		for i := range channel {
			channel[i] = c.colour[i][k]
			sum += float64(channel[i])
		}
		mean := float32(sum / float64(len(channel)))
		for i, local := range channel.Blur(44) {
			c.colour[i][k] *= 1 + strength*(mean/max(local, 1e-3)-1)
		}
	}
}
