package geom

import (
	"cmp"
	"math"
	"slices"
)

// Polygon is convex, and counter-clockwise seen from the front. Polygons are shared, never changed.
type Polygon []Vec

// Bounds returns the box around the polygon.
func (p Polygon) Bounds() Box {
	box := EmptyBox()
	box.Add(p...)
	return box
}

// Centre returns the mean of the corners.
func (p Polygon) Centre() (sum Vec) {
	for _, v := range p {
		sum = sum.Add(v)
	}
	return sum.Mul(1 / float64(len(p)))
}

// Area returns the polygon's area.
func (p Polygon) Area() float64 {
	var sum Vec
	for i := 2; i < len(p); i++ {
		sum = sum.Add(p[i-1].Sub(p[0]).Cross(p[i].Sub(p[0])))
	}
	return sum.Len() / 2
}

// Reversed returns the polygon as seen from behind.
func (p Polygon) Reversed() Polygon {
	reversed := slices.Clone(p)
	slices.Reverse(reversed)
	return reversed
}

// Moved returns a copy of the polygon in another place.
func (p Polygon) Moved(by Vec) Polygon {
	moved := make(Polygon, len(p))
	for i, v := range p {
		moved[i] = v.Add(by)
	}
	return moved
}

// Side says where the polygon lies.
func (p Polygon) Side(plane *Plane, tolerance float64) (side Side) {
	x, y, z := plane.Normal[0], plane.Normal[1], plane.Normal[2]
	above, below := plane.Dist+tolerance, plane.Dist-tolerance
	for i := range p {
		d := x*p[i][0] + y*p[i][1] + z*p[i][2]
		if d > above {
			side |= Front
		}
		if d < below {
			side |= Back
		}
	}
	return side
}

// Extent returns the range that the polygon covers along a direction.
func (p Polygon) Extent(direction *Vec) (low, high float64) {
	low, high = math.MaxFloat64, -math.MaxFloat64
	x, y, z := direction[0], direction[1], direction[2]
	for i := range p {
		d := x*p[i][0] + y*p[i][1] + z*p[i][2]
		low, high = min(low, d), max(high, d)
	}
	return low, high
}

// Split returns the parts in front of a plane and behind it. A polygon on the plane has neither.
func (p Polygon) Split(plane *Plane, tolerance float64) (front, back Polygon) {
	switch p.Side(plane, tolerance) {
	case Front:
		return p, nil
	case Back:
		return nil, p
	case On:
		return nil, nil
	}
	both := p.AppendPart(make(Polygon, 0, len(p)+4), plane, Front, tolerance)
	n := len(both)
	both = p.AppendPart(both, plane, Back, tolerance)
	return both[:n:n], both[n:]
}

// AppendPart appends the corners of the part on one side of a plane, which the polygon lies across.
func (p Polygon) AppendPart(to Polygon, plane *Plane, keep Side, tolerance float64) Polygon {
	sign := 1.0
	if keep == Back {
		sign = -1
	}
	a := &p[len(p)-1]
	distA := sign * plane.Distance(a)
	for i := range p {
		b := &p[i]
		distB := sign * plane.Distance(b)
		if distA > tolerance && distB < -tolerance || distA < -tolerance && distB > tolerance {
			t := distA / (distA - distB)
			to = append(to, Vec{a[0] + t*(b[0]-a[0]), a[1] + t*(b[1]-a[1]), a[2] + t*(b[2]-a[2])})
		}
		if distB >= -tolerance {
			to = append(to, *b)
		}
		a, distA = b, distB
	}
	return to
}

// Fence returns a plane through each edge, upright on the polygon and facing away from it.
func (p Polygon) Fence(normal Vec) []Plane {
	planes := make([]Plane, 0, len(p))
	for i, a := range p {
		if outward := p[(i+1)%len(p)].Sub(a).Cross(normal); outward.Len() > Epsilon {
			outward = outward.Normalize()
			planes = append(planes, Plane{outward, outward.Dot(a)})
		}
	}
	return planes
}

// Outline returns the smallest convex polygon around points that lie in a plane, or nil if they span no area.
// It is the monotone chain of Andrew (1979).
func Outline(points []Vec, plane *Plane) Polygon {
	type flat struct {
		x, y  float64
		index int
	}
	u, v := plane.Tangents()
	// Rounding puts the points of an upright edge in order along it.
	coordinate := func(x float64) float64 { return math.Round(x*(1<<20)) / (1 << 20) }
	sorted := make([]flat, len(points))
	for i, p := range points {
		sorted[i] = flat{coordinate(u.Dot(p)), coordinate(v.Dot(p)), i}
	}
	slices.SortFunc(sorted, func(a, b flat) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	turnsLeft := func(a, b, c flat) bool { return (b.x-a.x)*(c.y-a.y) > (b.y-a.y)*(c.x-a.x) }

	var outline Polygon
	chain := make([]flat, 0, len(points))
	for range 2 { // the lower half, then the upper
		chain = chain[:0]
		for _, p := range sorted {
			for len(chain) >= 2 && !turnsLeft(chain[len(chain)-2], chain[len(chain)-1], p) {
				chain = chain[:len(chain)-1]
			}
			chain = append(chain, p)
		}
		for _, p := range chain[:max(len(chain)-1, 0)] {
			outline = append(outline, points[p.index])
		}
		slices.Reverse(sorted)
	}
	return outline.withoutStraightCorners()
}

func (p Polygon) withoutStraightCorners() Polygon {
	const straight = Epsilon / 16
	for i := 0; i < len(p) && len(p) >= 3; {
		if DistanceToLine(p[i], p[(i+len(p)-1)%len(p)], p[(i+1)%len(p)]) > straight {
			i++
		} else {
			p = slices.Delete(p, i, i+1)
		}
	}
	if len(p) < 3 {
		return nil
	}
	return p
}

// DistanceToLine returns how far p is from the line through a and b.
func DistanceToLine(p, a, b Vec) float64 {
	along := b.Sub(a)
	return along.Cross(p.Sub(a)).Len() / max(along.Len(), Exact)
}
