package sculpt

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// gutter is the number of texels painted around each chart, so that filtering finds no foreign colour.
const gutter = 2

// chart is a patch of faces that look roughly one way, and so can be flattened by projection.
type chart struct {
	part       int
	faces      []*face
	u, v       mgl32.Vec3 // as long as its share of the skin's density
	mins, size mgl32.Vec2 // along u and v
	origin     mgl32.Vec2 // where mins lies in the skin, in texels
}

// texel returns where a point of the chart lies in the skin, at density texels a unit.
func (c *chart) texel(at mgl32.Vec3, density float32) mgl32.Vec2 {
	return mgl32.Vec2{at.Dot(c.u), at.Dot(c.v)}.Sub(c.mins).Mul(density).Add(c.origin)
}

// cutCharts grows charts from the largest faces over their neighbours.
func cutCharts(part int, faces []face) (charts []*chart) {
	const leastCosine = 0.62
	normals, order := make([]mgl32.Vec3, len(faces)), make([]int, len(faces))
	for i := range faces {
		normals[i], order[i] = faces[i].areaNormal(), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(normals[b].LenSqr(), normals[a].LenSqr()) })
	edges, taken := indexEdges(faces), make([]bool, len(faces))
	for _, seed := range order {
		if taken[seed] {
			continue
		}
		taken[seed] = true
		c, facing := &chart{part: part, faces: []*face{&faces[seed]}}, normals[seed].Normalize()
		for grown := 0; grown < len(c.faces); grown++ {
			for k := range c.faces[grown].corners {
				other, ok := edges.across(c.faces[grown].edge(k))
				if ok && !taken[other.face] && normals[other.face].Normalize().Dot(facing) > leastCosine {
					taken[other.face] = true
					c.faces = append(c.faces, &faces[other.face])
				}
			}
		}
		c.orient(facing)
		charts = append(charts, c)
	}
	return charts
}

// orient lays the chart along the edge of its first face that gives the smallest bounds, long side level.
func (c *chart) orient(facing mgl32.Vec3) {
	best := chart{size: mgl32.Vec2{1e6, 1e6}}
	for k := range c.faces[0].corners {
		edge := c.faces[0].edge(k)
		along := facing.Cross(edge[1].Sub(edge[0])).Normalize()
		for _, u := range []mgl32.Vec3{along, along.Cross(facing)} {
			c.u, c.v = u, u.Cross(facing)
			if c.measure(); c.size[0] >= c.size[1]-1e-3 && c.size[0]*c.size[1] < best.size[0]*best.size[1] {
				best = *c
			}
		}
	}
	*c = best
	share := 1 - c.faces[0].coarse
	c.u, c.v = c.u.Mul(share), c.v.Mul(share)
	c.measure()
}

func (c *chart) measure() {
	mins, maxs := mgl32.Vec2{1e6, 1e6}, mgl32.Vec2{-1e6, -1e6}
	for _, f := range c.faces {
		for _, corner := range f.corners {
			for axis, value := range [2]float32{corner.at.Dot(c.u), corner.at.Dot(c.v)} {
				mins[axis], maxs[axis] = min(mins[axis], value), max(maxs[axis], value)
			}
		}
	}
	c.mins, c.size = mins, maxs.Sub(mins)
}

// pack places the charts in a square skin, and returns the most texels a unit at which they fit: 0 if they never do.
func pack(charts []*chart, size int) (density float32) {
	charts = slices.Clone(charts)
	slices.SortStableFunc(charts, func(a, b *chart) int { return cmp.Compare(b.size[1], a.size[1]) })
	for step := float32(32); step > 0.01; step /= 2 {
		if shelve(charts, size, density+step) {
			density += step
		}
	}
	shelve(charts, size, density)
	return density
}

// shelve puts each chart, the tallest first, on the first shelf with room, and reports whether all fit.
func shelve(charts []*chart, size int, density float32) bool {
	type shelf struct{ x, y int }
	var shelves []shelf
	top := 0
	texels := func(length float32) int { return int(math.Ceil(float64(length*density))) + 2*gutter }
	for _, c := range charts {
		width := texels(c.size[0])
		i := slices.IndexFunc(shelves, func(s shelf) bool { return s.x+width <= size })
		if i < 0 {
			i, shelves = len(shelves), append(shelves, shelf{y: top})
			top += texels(c.size[1])
		}
		if width > size || top > size {
			return false
		}
		c.origin = mgl32.Vec2{float32(shelves[i].x + gutter), float32(shelves[i].y + gutter)}
		shelves[i].x += width
	}
	return true
}
