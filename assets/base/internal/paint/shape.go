package paint

import "github.com/go-gl/mathgl/mgl32"

// Shape is an outline given by its signed distance, negative inside.
type Shape struct {
	lo, hi   mgl32.Vec2 // bounds
	distance func(x, y float32) float32
}

// Box is the rectangle between two corners, rounded by a radius.
func Box(left, top, right, bottom, radius float32) Shape {
	return Shape{mgl32.Vec2{left, top}, mgl32.Vec2{right, bottom}, func(x, y float32) float32 {
		dx, dy := max(left-x, x-right)+radius, max(top-y, y-bottom)+radius
		return hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}}
}

// Disc is a filled circle.
func Disc(cx, cy, radius float32) Shape {
	return Shape{mgl32.Vec2{cx - radius, cy - radius}, mgl32.Vec2{cx + radius, cy + radius}, func(x, y float32) float32 {
		return hypot(x-cx, y-cy) - radius
	}}
}

// Line is a stroke with round ends. A radius from 0 down to −0.5 gives an ever fainter hairline.
func Line(x0, y0, x1, y1, radius float32) Shape {
	dx, dy := x1-x0, y1-y0
	lo, hi := mgl32.Vec2{min(x0, x1) - radius, min(y0, y1) - radius}, mgl32.Vec2{max(x0, x1) + radius, max(y0, y1) + radius}
	return Shape{lo, hi, func(x, y float32) float32 {
		t := saturate(((x-x0)*dx + (y-y0)*dy) / (dx*dx + dy*dy + 1e-9))
		return hypot(x-x0-t*dx, y-y0-t*dy) - radius
	}}
}

// Path joins points, given as x and y in turn, with Lines.
func Path(radius float32, points ...float32) []Shape {
	var lines []Shape
	for i := 3; i < len(points); i += 2 {
		lines = append(lines, Line(points[i-3], points[i-2], points[i-1], points[i], radius))
	}
	return lines
}

// Polygon is regular, with its sides at a distance from the centre.
// One side faces along the heading, in turns clockwise from +x.
func Polygon(cx, cy, distance float32, sides int, heading float32) Shape {
	normals := make([]mgl32.Vec2, sides)
	for i := range normals {
		normals[i][0], normals[i][1] = Turn(heading + float32(i)/float32(sides))
	}
	s := Disc(cx, cy, 2*distance)
	s.distance = func(x, y float32) float32 {
		var farthest float32
		for _, n := range normals {
			farthest = max(farthest, (x-cx)*n[0]+(y-cy)*n[1])
		}
		return farthest - distance
	}
	return s
}

// Outline is a stroke of a radius along the shape's edge.
func (s Shape) Outline(radius float32) Shape {
	margin := mgl32.Vec2{radius, radius}
	return Shape{s.lo.Sub(margin), s.hi.Add(margin), func(x, y float32) float32 { return Abs(s.distance(x, y)) - radius }}
}

// Array makes a shape at the centre of each cell of a grid.
func Array(columns, rows int, shape func(x, y float32) Shape) []Shape {
	var shapes []Shape
	for row := range rows {
		for column := range columns {
			shapes = append(shapes, shape((float32(column)+0.5)*Span/float32(columns), (float32(row)+0.5)*Span/float32(rows)))
		}
	}
	return shapes
}

// Cover returns the antialiased cover of shapes. What passes one edge of the canvas comes in at the other.
func (c *Canvas) Cover(shapes ...Shape) Field {
	sharpness := 1 / c.pixel()
	return c.stamp(shapes, func(distance float32) float32 { return saturate(0.5 - distance*sharpness) })
}

// Bevel returns heights that rise from 0 at the shapes' edges to 1 at a width inside, with a rounded shoulder.
func (c *Canvas) Bevel(width float32, shapes ...Shape) Field {
	return c.stamp(shapes, func(distance float32) float32 {
		t := saturate(-distance / width)
		return t * (2 - t)
	})
}

// stamp returns the greatest profile of the distance to any shape. A profile is 0 from a pixel outside.
func (c *Canvas) stamp(shapes []Shape, profile func(distance float32) float32) Field {
	f, pixel, last := c.Flat(0), c.pixel(), c.side-1
	for _, s := range shapes {
		left, right, bottom := floor(s.lo[0]/pixel)-1, floor(s.hi[0]/pixel)+1, floor(s.hi[1]/pixel)+1
		for y := floor(s.lo[1]/pixel) - 1; y <= bottom; y++ {
			for x := left; x <= right; x++ {
				i := (y&last)*c.side + x&last
				f[i] = max(f[i], profile(s.distance((float32(x)+0.5)*pixel, (float32(y)+0.5)*pixel)))
			}
		}
	}
	return f
}
