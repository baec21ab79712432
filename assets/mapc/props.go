package mapc

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/internal/gamepath"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/hull"
	"glint/assets/mapc/internal/source"
	"glint/assets/model"
)

// propKey names a model in one of its frames.
type propKey struct {
	model string
	frame int
}

// prop is the convex pieces that stand in for a model, or why there are none.
type prop struct {
	pieces []geom.Polyhedron
	err    error
}

// propBrushes returns unseen detail brushes in the place of a misc_model.
func (c *compiler) propBrushes(e *source.Entity, origin geom.Vec) (brushes []*brush.Brush) {
	const brushCost = 5000
	if e.Keys.Get("target") != "" {
		c.warn(e.Place, "a model that walks to a target cannot be solid")
		return nil
	}
	key := propKey{gamepath.Fold(e.Keys.Get("model")), int(min(max(c.number(e, "frame", 0), 0), 1<<16))}
	if e.Keys.Get("model") == "" {
		c.warn(e.Place, "a solid misc_model has no model")
		return nil
	}
	p, known := c.props[key]
	if !known && !c.budget.Exhausted() {
		p.pieces, p.err = c.wrapModel(key)
		c.props[key] = p
	}
	turn := c.rotation(e)
	for i := 0; i < len(p.pieces) && p.err == nil && c.budget.Spend(brushCost); i++ {
		var planes []geom.Plane
		var sides []brush.Side
		for _, face := range p.pieces[i] {
			normal := turn.Mul3x1(face.Plane.Normal)
			planes = append(planes, geom.Plane{Normal: normal, Dist: face.Plane.Dist + normal.Dot(origin)})
			sides = append(sides, brush.Side{TexInfo: unseenTexInfo, Flags: bsp.SurfaceNoDraw})
		}
		var b *brush.Brush
		if b, p.err = brush.New(planes, sides); p.err == nil {
			b.Contents = bsp.ContentsSolid | bsp.ContentsDetail
			brushes = append(brushes, b)
		}
	}
	if p.err != nil {
		c.warn(e.Place, "the model is left without collision: "+p.err.Error())
		return nil
	}
	for _, b := range brushes {
		c.brushes = append(c.brushes, placedBrush{b, e.Place})
	}
	return brushes
}

func (c *compiler) wrapModel(key propKey) ([]geom.Polyhedron, error) {
	const triangleCost = 200
	m, err := assets.ReadModel(c.content, key.model)
	if err != nil {
		return nil, err
	}
	c.budget.Spend(triangleCost * (len(m.Triangles) + 1000))
	positions := posedVertices(m, key.frame)
	limits := geom.Box{}.Grown(brush.MaxCoordinate)
	for _, p := range positions {
		if !limits.Touches(&geom.Box{Min: p, Max: p}) {
			return nil, fmt.Errorf("%s is larger than the world", key.model)
		}
	}
	triangles := make([]geom.Polygon, len(m.Triangles))
	for i, t := range m.Triangles {
		triangles[i] = geom.Polygon{positions[t[0]], positions[t[1]], positions[t[2]]}
	}
	return hull.Wrap(triangles), nil
}

// posedVertices places a model's vertices in a frame. Like the game, it takes frame 0 for one that is not there.
func posedVertices(m *model.Model, frame int) []geom.Vec {
	if frame >= max(len(m.Frames), len(m.Poses)) {
		frame = 0
	}
	var skin []mgl32.Mat4
	if m.Skeletal() && frame < len(m.Poses) {
		skin = skinMatrices(m.Joints, m.Poses[frame])
	}
	rest := m.Frames[min(frame, len(m.Frames)-1)].Positions
	positions := make([]geom.Vec, len(rest))
	for i, p := range rest {
		if skin == nil {
			positions[i] = geom.Widen(p)
			continue
		}
		for j, weight := range m.Influences[i].Weights {
			if weight > 0 {
				moved := skin[m.Influences[i].Joints[j]].Mul4x1(p.Vec4(1)).Vec3()
				positions[i] = positions[i].Add(geom.Widen(moved).Mul(float64(weight) / 255))
			}
		}
	}
	return positions
}

func skinMatrices(joints []model.Joint, pose []model.Transform) []mgl32.Mat4 {
	placed, skin := make([]mgl32.Mat4, len(joints)), make([]mgl32.Mat4, len(joints))
	for i, joint := range joints {
		if placed[i] = pose[i].Matrix(); joint.Parent >= 0 {
			placed[i] = placed[joint.Parent].Mul4(placed[i])
		}
		skin[i] = placed[i].Mul4(joint.InverseBind)
	}
	return skin
}

// rotation returns the turn of an entity's "angles" (pitch, yaw and roll), or else of its "angle" (yaw).
func (c *compiler) rotation(e *source.Entity) mgl64.Mat3 {
	angles, err := e.Keys.Vector("angles", mgl32.Vec3{0, float32(c.number(e, "angle", 0)), 0})
	if err != nil {
		c.warn(e.Place, err.Error())
	}
	radians := geom.Widen(angles).Mul(mgl64.DegToRad(1))
	turn := mgl64.Rotate3DZ(radians[1]).Mul3(mgl64.Rotate3DY(radians[0])).Mul3(mgl64.Rotate3DX(radians[2]))
	// Right angles must keep axial sides axial.
	for i, x := range turn {
		if whole := mgl64.Round(x, 0); mgl64.Abs(x-whole) < 1e-12 {
			turn[i] = whole
		}
	}
	return turn
}
