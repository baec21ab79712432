package paint

import "math"

// Field is a number for each pixel of a canvas, row by row. It wraps at the edges.
// A cover is a field from 0 to 1. Methods return new fields and leave their operands alone.
type Field []float32

func (f Field) side() int { return int(math.Sqrt(float64(len(f)))) }

// pixels converts a length to pixels.
func (f Field) pixels(length float32) float32 { return length * float32(f.side()) / Span }

func (f Field) accumulate(g Field, amount float32) {
	for i, v := range g {
		f[i] += amount * v
	}
}

// Map applies a function to every value.
func (f Field) Map(apply func(float32) float32) Field {
	out := make(Field, len(f))
	for i, v := range f {
		out[i] = apply(v)
	}
	return out
}

func (f Field) zip(g Field, apply func(a, b float32) float32) Field {
	out := make(Field, len(f))
	for i, v := range f {
		out[i] = apply(v, g[i])
	}
	return out
}

// Scale returns k × f.
func (f Field) Scale(k float32) Field { return f.Map(func(v float32) float32 { return v * k }) }

// Abs returns |f|.
func (f Field) Abs() Field { return f.Map(Abs) }

// Not returns 1 − f.
func (f Field) Not() Field { return f.Map(func(v float32) float32 { return 1 - v }) }

// Add returns f + k × g.
func (f Field) Add(g Field, k float32) Field {
	return f.zip(g, func(a, b float32) float32 { return a + k*b })
}

// Mul returns f × g: of covers, where both are.
func (f Field) Mul(g Field) Field { return f.zip(g, func(a, b float32) float32 { return a * b }) }

// Max returns the greater of f and g: of covers, where either is.
func (f Field) Max(g Field) Field { return f.zip(g, func(a, b float32) float32 { return max(a, b) }) }

// Ramp returns a cover that rises smoothly from 0 where f is from to 1 where f is to. Either may be the greater.
func (f Field) Ramp(from, to float32) Field {
	return f.Map(func(v float32) float32 { return Ramp(v, from, to) })
}

// Band returns a cover of where f lies between lo and hi, with edges one unit of f wide.
func (f Field) Band(lo, hi float32) Field {
	return f.Map(func(v float32) float32 { return saturate(min(v-lo, hi-v) + 0.5) })
}

// At interpolates the field at a position.
func (f Field) At(x, y float32) float32 {
	side := f.side()
	scale := float32(side) / Span
	return f.between(side, x*scale-0.5, y*scale-0.5)
}

// between interpolates at a column and a row.
func (f Field) between(side int, x, y float32) float32 {
	column, row, last := floor(x), floor(y), side-1
	s, t := x-float32(column), y-float32(row)
	above, below := (row&last)*side, ((row+1)&last)*side
	left, right := column&last, (column+1)&last
	top := f[above+left] + (f[above+right]-f[above+left])*s
	bottom := f[below+left] + (f[below+right]-f[below+left])*s
	return top + (bottom-top)*t
}

// Shift moves the field right and down.
func (f Field) Shift(dx, dy float32) Field {
	out, side := make(Field, len(f)), f.side()
	dx, dy = f.pixels(dx), f.pixels(dy)
	for y := range side {
		for x := range side {
			out[y*side+x] = f.between(side, float32(x)-dx, float32(y)-dy)
		}
	}
	return out
}

// Warp reads the field at positions displaced by amount × (dx, dy).
func (f Field) Warp(dx, dy Field, amount float32) Field {
	out, side := make(Field, len(f)), f.side()
	amount = f.pixels(amount)
	for y := range side {
		for x := range side {
			i := y*side + x
			out[i] = f.between(side, float32(x)+amount*dx[i], float32(y)+amount*dy[i])
		}
	}
	return out
}

// Blur spreads every value over about the radius.
func (f Field) Blur(radius float32) Field {
	// Two boxes make a tent, which is smooth enough to take slopes of.
	reach := max(1, int(f.pixels(radius)/2+0.5))
	a, b := make(Field, len(f)), make(Field, len(f))
	f.boxAcross(a, reach)
	a.boxDown(b, reach)
	b.boxAcross(a, reach)
	a.boxDown(b, reach)
	return b
}

func (f Field) boxAcross(out Field, reach int) {
	side, weight := f.side(), 1/float32(2*reach+1)
	for start := 0; start < len(f); start += side {
		row, sum := f[start:start+side], float32(0)
		for x := -reach; x <= reach; x++ {
			sum += row[x&(side-1)]
		}
		for x := range row {
			out[start+x] = sum * weight
			sum += row[(x+reach+1)&(side-1)] - row[(x-reach)&(side-1)]
		}
	}
}

func (f Field) boxDown(out Field, reach int) {
	side, weight := f.side(), 1/float32(2*reach+1)
	row := func(y int) Field { return f[(y&(side-1))*side:][:side] }
	sums := make(Field, side)
	for y := -reach; y <= reach; y++ {
		sums.accumulate(row(y), 1)
	}
	for y := range side {
		entering, leaving := row(y+reach+1), row(y-reach)
		for x, sum := range sums {
			out[y*side+x] = sum * weight
			sums[x] += entering[x] - leaving[x]
		}
	}
}
