package sculpt

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Sculpture is a finished, unmoving model and the skin that it wears.
type Sculpture struct {
	Model *model.Model // one mesh, which names no skin yet, and one frame
	Parts []int        // by vertex, the number of the part that it came from
	Skin  Skin
}

// triangle is a piece of a face, with its place in the skin.
type triangle struct {
	face    *face
	part    int
	corners [3]corner
	texels  [3]mgl32.Vec2
	density float32 // texels a unit
}

// Build unwraps parts into one square skin and paints it. Parts may later move, so each casts grime only on itself.
func Build(skinSize int, parts ...Shape) (*Sculpture, error) {
	var charts []*chart
	for i, part := range parts {
		if slices.ContainsFunc(part.faces, func(f face) bool { return f.finish == nil }) {
			return nil, fmt.Errorf("part %d has faces without paint", i)
		}
		charts = append(charts, cutCharts(i, part.faces)...)
	}
	if len(charts) == 0 {
		return nil, errors.New("there are no faces to build")
	}
	density := pack(charts, skinSize)
	if density == 0 {
		return nil, fmt.Errorf("%d charts do not fit a skin of %d texels", len(charts), skinSize)
	}
	byPart := make([][]triangle, len(parts))
	for _, c := range charts {
		for _, f := range c.faces {
			for _, indices := range f.triangles() {
				t := triangle{face: f, part: c.part, density: density * c.u.Len()}
				for k, index := range indices {
					t.corners[k], t.texels[k] = f.corners[index], c.texel(f.corners[index].at, density)
				}
				byPart[c.part] = append(byPart[c.part], t)
			}
		}
	}
	s := weld(slices.Concat(byPart...), skinSize)
	s.Skin = paintSkin(byPart, skinSize)
	return s, nil
}

// weld shares the vertices that triangles have in common.
func weld(triangles []triangle, skinSize int) *Sculpture {
	type vertex struct {
		at, normal mgl32.Vec3
		texel      mgl32.Vec2
	}
	m := &model.Model{Meshes: []model.Mesh{{Triangles: len(triangles)}}, Frames: make([]model.Frame, 1)}
	s, frame, numbers := &Sculpture{Model: m}, &m.Frames[0], map[vertex]uint32{}
	for _, t := range triangles {
		var indices [3]uint32
		for k, c := range t.corners {
			v := vertex{c.at, c.normal, t.texels[k]}
			if _, seen := numbers[v]; !seen {
				numbers[v] = uint32(len(m.UVs))
				frame.Positions, frame.Normals = append(frame.Positions, v.at), append(frame.Normals, v.normal)
				m.UVs, s.Parts = append(m.UVs, v.texel.Mul(1/float32(skinSize))), append(s.Parts, t.part)
			}
			indices[k] = numbers[v]
		}
		m.Triangles = append(m.Triangles, indices)
	}
	m.Mins, m.Maxs = bounds(frame.Positions)
	return s
}

func bounds(points []mgl32.Vec3) (mins, maxs mgl32.Vec3) {
	mins, maxs = points[0], points[0]
	for _, p := range points {
		for axis, value := range p {
			mins[axis], maxs[axis] = min(mins[axis], value), max(maxs[axis], value)
		}
	}
	return mins, maxs
}
