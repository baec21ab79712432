package paint

import "github.com/go-gl/mathgl/mgl32"

// Cells divides a canvas into tiles, panels or stones.
type Cells struct {
	Edge Field // distance to the cell's border
	X, Y Field // position from the cell's centre

	canvas *Canvas
	index  []int32
	count  int
}

func (c *Canvas) newCells(count int) Cells {
	return Cells{Edge: c.Flat(0), X: c.Flat(0), Y: c.Flat(0), canvas: c, index: make([]int32, c.side*c.side), count: count}
}

// Grid returns equal rectangles, the first in the top left corner.
func (c *Canvas) Grid(columns, rows int) Cells { return c.courses(columns, rows, 0) }

// Bond returns rectangles laid like bricks, in an even number of rows.
func (c *Canvas) Bond(columns, rows int) Cells { return c.courses(columns, rows, 0.5) }

func (c *Canvas) courses(columns, rows int, stagger float32) Cells {
	cells := c.newCells(columns * rows)
	width, height := Span/float32(columns), Span/float32(rows)
	for y := range c.side {
		v := (float32(y) + 0.5) * c.pixel() / height
		row := int(v)
		for x := range c.side {
			u := (float32(x)+0.5)*c.pixel()/width + stagger*float32(row%2)
			i, column := y*c.side+x, int(u)
			cells.index[i] = int32(row*columns + column%columns)
			cells.X[i], cells.Y[i] = (u-float32(column)-0.5)*width, (v-float32(row)-0.5)*height
			cells.Edge[i] = min(width/2-Abs(cells.X[i]), height/2-Abs(cells.Y[i]))
		}
	}
	return cells
}

// Stones returns the irregular cells around scattered points, stretched if columns and rows differ.
func (c *Canvas) Stones(columns, rows int) Cells {
	cells := c.newCells(columns * rows)
	centres := make([]mgl32.Vec2, cells.count)
	for i := range centres {
		centres[i] = mgl32.Vec2{c.Between(0.05, 0.95), c.Between(0.05, 0.95)}
	}
	width, height := Span/float32(columns), Span/float32(rows)
	var near [9]struct {
		x, y  float32
		index int
	}
	for y := range c.side {
		v, current := (float32(y)+0.5)*c.pixel()/height, -1
		for x := range c.side {
			u := (float32(x) + 0.5) * c.pixel() / width
			if int(u) != current {
				current = int(u)
				for k := range near {
					column, row := current+k%3-1, int(v)+k/3-1
					index := (row+rows)%rows*columns + (column+columns)%columns
					near[k].x, near[k].y, near[k].index = float32(column)+centres[index][0], float32(row)+centres[index][1], index
				}
			}
			best, first, second := 0, float32(9), float32(9)
			for k := range near {
				dx, dy := u-near[k].x, v-near[k].y
				if d := dx*dx + dy*dy; d < first {
					best, first, second = k, d, first
				} else if d < second {
					second = d
				}
			}
			i := y*c.side + x
			cells.index[i] = int32(near[best].index)
			cells.X[i], cells.Y[i] = (u-near[best].x)*width, (v-near[best].y)*height
			cells.Edge[i] = (sqrt(second) - sqrt(first)) / 2 * min(width, height)
		}
	}
	return cells
}

// Random returns a field with a new random value from −1 to 1 in each cell.
func (cells Cells) Random() Field {
	values := make([]float32, cells.count)
	for i := range values {
		values[i] = cells.canvas.Between(-1, 1)
	}
	f := cells.canvas.Flat(0)
	for i, index := range cells.index {
		f[i] = values[index]
	}
	return f
}

// Some returns a cover of about that share of the cells, picked at random.
func (cells Cells) Some(share float32) Field { return cells.Random().Ramp(2*share-1, 2*share-1.001) }

// Tilt returns heights that slope a different way in each cell, by up to 1 in 1.
func (cells Cells) Tilt() Field {
	return cells.X.Mul(cells.Random()).Add(cells.Y.Mul(cells.Random()), 1)
}

// Shuffle gives each cell a different part of a field, so that a pattern stops at the joints.
func (cells Cells) Shuffle(f Field) Field { return f.Warp(cells.Random(), cells.Random(), Span/2) }
