package vis

import (
	"math"

	"glint/assets/mapc/internal/geom"
)

// rect is a range along each of a door's two axes.
type rect [2]struct{ low, high float64 }

func (r *rect) holds(o *rect) bool {
	return r[0].low <= o[0].low && r[0].high >= o[0].high && r[1].low <= o[1].low && r[1].high >= o[1].high
}

func (d *door) rectAround(polygon geom.Polygon) (r rect) {
	for axis := range r {
		r[axis].low, r[axis].high = polygon.Extent(&d.axes[axis])
	}
	return r
}

// widen makes r hold o. Where it must move an edge, it moves it further by some share of the door's size.
func (d *door) widen(r, o *rect, share float64) {
	for axis, extent := range d.extent {
		slack := share * (extent.high - extent.low)
		if o[axis].low < r[axis].low {
			r[axis].low = min(o[axis].low, max(o[axis].low-slack, extent.low))
		}
		if o[axis].high > r[axis].high {
			r[axis].high = max(o[axis].high, min(o[axis].high+slack, extent.high))
		}
	}
}

// outline returns the corners of a rectangle on the door, and the planes through its edges, facing out.
func (d *door) outline(r *rect) (corners [4]geom.Vec, fence [4]geom.Plane) {
	u, v, n := &d.axes[0], &d.axes[1], &d.Plane
	for i, at := range [4][2]float64{{r[0].low, r[1].low}, {r[0].high, r[1].low}, {r[0].high, r[1].high}, {r[0].low, r[1].high}} {
		for k := range 3 {
			corners[i][k] = n.Dist*n.Normal[k] + at[0]*u[k] + at[1]*v[k]
		}
	}
	for axis := range r {
		fence[2*axis] = geom.Plane{Normal: d.axes[axis], Dist: r[axis].low}.Flipped()
		fence[2*axis+1] = geom.Plane{Normal: d.axes[axis], Dist: r[axis].high}
	}
	return corners, fence
}

// appendSeparators adds, for each edge of a polygon, the plane through that edge which has the polygon behind it
// and rests against other. The polygon is given by its plane and its fence; other lies in front of that plane.
// A line that passes the polygon and then other stays in front of all these planes.
func appendSeparators(planes []geom.Plane, base *geom.Plane, fence []geom.Plane, other geom.Polygon) []geom.Plane {
	for i := range fence {
		// Seen along the edge, find the corner that leans furthest over the polygon.
		edge, out, up := &fence[i], 1.0, 0.0
		for j := range other {
			x, y := edge.Distance(&other[j]), base.Distance(&other[j])
			if y < tolerance {
				if x < -tolerance {
					out, up = -1, 0
					break
				}
			} else if out*y > up*x {
				out, up = x, y
			}
		}
		if up == 0 {
			continue // the plane would be the polygon's own
		}
		scale := 1 / math.Sqrt(out*out+up*up)
		out, up = out*scale, up*scale
		e, b := &edge.Normal, &base.Normal
		planes = append(planes, geom.Plane{
			Normal: geom.Vec{up*e[0] - out*b[0], up*e[1] - out*b[1], up*e[2] - out*b[2]},
			Dist:   up*edge.Dist - out*base.Dist,
		})
	}
	return planes
}

// clipper cuts polygons without allocating. A result lasts until the next call.
type clipper struct{ buffers [2]geom.Polygon }

// clip returns the part of a polygon in front of all the planes, or nil if that has no area.
func (c *clipper) clip(polygon geom.Polygon, planes ...geom.Plane) geom.Polygon {
	for i := range planes {
		switch polygon.Side(&planes[i], tolerance) {
		case geom.Back, geom.On:
			return nil
		case geom.Across:
			polygon = polygon.AppendPart(c.buffers[0][:0], &planes[i], geom.Front, tolerance)
			c.buffers[0], c.buffers[1] = c.buffers[1], polygon
		}
	}
	return polygon
}
