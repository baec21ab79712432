package geom

import "slices"

// Face is a polygon with its plane.
type Face struct {
	Plane   Plane
	Polygon Polygon
}

// Polyhedron is a convex volume, with faces that look outwards.
type Polyhedron []Face

// Intersect returns the volume behind all the planes, as far as reach from the origin. Face i lies in plane i.
// It has no polygon if that plane bounds nothing, or repeats an earlier one.
func Intersect(planes []Plane, reach float64) Polyhedron {
	faces := make(Polyhedron, len(planes))
	for i := range planes {
		faces[i].Plane = planes[i]
	}
	for i := range faces {
		repeats := func(p Plane) bool {
			return p.Normal.Dot(planes[i].Normal) > 1-1e-12 && p.Dist-planes[i].Dist < Exact && planes[i].Dist-p.Dist < Exact
		}
		if !slices.ContainsFunc(planes[:i], repeats) {
			faces[i].Polygon = faces.section(&planes[i], Vec{}, reach)
		}
	}
	return faces
}

// Polyhedron returns the box's volume.
func (b *Box) Polyhedron() Polyhedron {
	return Intersect(b.Planes(), b.Min.Len()+b.Max.Len())
}

// section returns the part of a plane that is inside the volume and within reach of centre.
func (h Polyhedron) section(plane *Plane, centre Vec, reach float64) Polygon {
	u, v := plane.Tangents()
	u, v = u.Mul(reach), v.Mul(reach)
	centre = centre.Sub(plane.Normal.Mul(plane.Distance(&centre)))
	var buffers [2][16]Vec
	polygon := append(Polygon(buffers[0][:0]), centre.Add(u).Add(v), centre.Sub(u).Add(v), centre.Sub(u).Sub(v), centre.Add(u).Sub(v))
	spare := Polygon(buffers[1][:0])
	for i := range h {
		switch polygon.Side(&h[i].Plane, Exact) {
		case Front:
			return nil
		case Across:
			polygon, spare = polygon.AppendPart(spare[:0], &h[i].Plane, Back, Exact), polygon
		}
	}
	return append(make(Polygon, 0, len(polygon)), polygon...)
}

// Split returns the parts on each side of a plane and the polygon between them, which faces as the plane does.
// If the plane misses the volume, one part is all of it and the other results are nil.
func (h Polyhedron) Split(plane *Plane, bounds *Box) (front, back Polyhedron, between Polygon) {
	if h.Side(plane, 100*Exact) == Across {
		between = h.section(plane, bounds.Centre(), bounds.Size().Len())
	}
	if between == nil {
		if centre := h.Centre(); plane.Distance(&centre) > 0 {
			return h, nil, nil
		}
		return nil, h, nil
	}
	front, back = make(Polyhedron, 0, len(h)+1), make(Polyhedron, 0, len(h)+1)
	for i := range h {
		inFront, behind := h[i].Polygon.Split(plane, Exact)
		if inFront != nil {
			front = append(front, Face{h[i].Plane, inFront})
		}
		if behind != nil {
			back = append(back, Face{h[i].Plane, behind})
		}
	}
	return append(front, Face{plane.Flipped(), between.Reversed()}), append(back, Face{*plane, between}), between
}

// Side says where the volume lies.
func (h Polyhedron) Side(plane *Plane, tolerance float64) (side Side) {
	for i := 0; i < len(h) && side != Across; i++ {
		side |= h[i].Polygon.Side(plane, tolerance)
	}
	return side
}

// Bounds returns the box around the volume.
func (h Polyhedron) Bounds() Box {
	box := EmptyBox()
	for i := range h {
		box.Add(h[i].Polygon...)
	}
	return box
}

// Centre returns a point well inside.
func (h Polyhedron) Centre() Vec {
	var x, y, z, count float64
	for i := range h {
		for j := range h[i].Polygon {
			p := &h[i].Polygon[j]
			x, y, z, count = x+p[0], y+p[1], z+p[2], count+1
		}
	}
	return Vec{x / count, y / count, z / count}
}

// Volume returns the volume's size.
func (h Polyhedron) Volume() (volume float64) {
	centre := h.Centre()
	for i := range h {
		volume -= h[i].Polygon.Area() * h[i].Plane.Distance(&centre) / 3
	}
	return volume
}

// Contains reports whether a point is inside, or within Epsilon of that.
func (h Polyhedron) Contains(p *Vec) bool {
	for i := range h {
		if h[i].Plane.Distance(p) > Epsilon {
			return false
		}
	}
	return true
}

// Holds reports whether all of other is inside.
func (h Polyhedron) Holds(other Polyhedron) bool {
	for i := range h {
		if other.Side(&h[i].Plane, Epsilon)&Front != 0 {
			return false
		}
	}
	return true
}

// MayOverlap reports whether no face of either volume keeps the two apart. Touching is no overlap.
func (h Polyhedron) MayOverlap(other Polyhedron) bool {
	return !h.excludes(other) && !other.excludes(h)
}

func (h Polyhedron) excludes(other Polyhedron) bool {
	for i := range h {
		if other.Side(&h[i].Plane, 100*Exact)&Back == 0 {
			return true
		}
	}
	return false
}
