package surface

import (
	"cmp"
	"slices"

	"glint/assets/mapc/internal/geom"
)

// mendJunctions adds to each edge the vertices that lie on it, so that no ray slips between two faces.
func (m *Mesh) mendJunctions(budget *geom.Budget) {
	points := make([]geom.Box, len(m.Vertices))
	for i, v := range m.Vertices {
		points[i] = geom.Box{Min: v, Max: v}
	}
	index := geom.NewIndex(points, budget)
	var mended, between []int32
	for i := range m.Faces {
		face := &m.Faces[i]
		mended = mended[:0]
		for j, from := range face.Corners {
			mended = append(mended, from)
			between = m.verticesBetween(between[:0], index, m.Vertices[from], m.Vertices[face.corner(j+1)])
			for _, vertex := range between {
				// Near a sharp corner a vertex can lie on two edges.
				if budget.Spend(len(mended)/16) && !slices.Contains(face.Corners, vertex) && !slices.Contains(mended, vertex) {
					mended = append(mended, vertex)
				}
			}
		}
		if len(mended) > len(face.Corners) {
			face.Corners = slices.Clone(mended)
		}
	}
}

// verticesBetween appends the vertices on the way from a to b, in order.
func (m *Mesh) verticesBetween(found []int32, index *geom.Index, a, b geom.Vec) []int32 {
	bounds := geom.Polygon{a, b}.Bounds().Grown(weldDistance)
	direction, length := b.Sub(a).Normalize(), b.Sub(a).Len()
	var meets func(*geom.Box) bool
	// The box of a long, slanted edge holds much that is far from it.
	if across := (geom.Plane{Normal: direction}); length > 128 && slant(&across) > 0 {
		u, v := across.Tangents()
		meets = func(box *geom.Box) bool {
			near := box.Grown(2 * weldDistance)
			return near.Side(&geom.Plane{Normal: u, Dist: u.Dot(a)}) == geom.Across && near.Side(&geom.Plane{Normal: v, Dist: v.Dot(a)}) == geom.Across
		}
	}
	along := func(vertex int32) float64 { return m.Vertices[vertex].Sub(a).Dot(direction) }
	found = slices.DeleteFunc(index.Search(found, &bounds, meets), func(vertex int32) bool {
		t := along(vertex)
		return t < geom.Epsilon || t > length-geom.Epsilon || geom.DistanceToLine(m.Vertices[vertex], a, b) > weldDistance
	})
	slices.SortFunc(found, func(i, j int32) int { return cmp.Compare(along(i), along(j)) })
	return found
}
