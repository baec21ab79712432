// Package rangefinder finds the thing in the middle of a frame, and how far away it is.
package rangefinder

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/scene"
)

// Hit is where the camera's axis meets a mesh. Without one, Model is nil and Depth is infinity.
type Hit struct {
	Model        *scene.Model
	Mesh         int
	TextureFrame int
	Depth        float32
}

// Depth returns the distance along the camera's axis to the first surface that hides most of what is behind it,
// or infinity for the sky.
func Depth(frame *scene.Frame) float32 {
	hit := Nearest(frame, 0.5)
	if hit.Model != nil && hit.Model.Materials[hit.Mesh].Kind == scene.Opening {
		return infinity()
	}
	return hit.Depth
}

// Nearest returns the first surface along the camera's axis that is no more than so transparent.
// It tries every triangle, so it suits a click and not each frame.
func Nearest(frame *scene.Frame, transparency float32) Hit {
	eye, forward := frame.Camera.Eye, frame.Camera.Axes.Col(0)
	world := frame.World.Model
	nearest := ray{eye, forward}.nearest(world, world.Geometry.Frames[0].Positions, transparency)
	nearest.TextureFrame = frame.TextureFrame
	for i := range frame.Instances {
		instance := &frame.Instances[i]
		if instance.Role == scene.OwnBody || instance.Role == scene.ViewWeapon {
			continue
		}
		toModel := instance.Axes.Transpose()
		r := ray{toModel.Mul3x1(eye.Sub(instance.Origin)), toModel.Mul3x1(forward)}
		if hit := r.nearest(instance.Model, posed(instance, frame.Bones), transparency); hit.Depth < nearest.Depth {
			hit.TextureFrame = instance.TextureFrame
			nearest = hit
		}
	}
	return nearest
}

func infinity() float32 { return float32(math.Inf(1)) }

// posed returns the vertices of an instance, in its model's space.
func posed(instance *scene.Instance, bones []mgl32.Mat4) []mgl32.Vec3 {
	geometry := instance.Model.Geometry
	if geometry.Skeletal() {
		return skinned(geometry, bones[instance.FirstBone:])
	}
	frame := func(n int) []mgl32.Vec3 { return geometry.Frames[min(max(n, 0), len(geometry.Frames)-1)].Positions }
	from, to := frame(instance.From), frame(instance.To)
	positions := make([]mgl32.Vec3, len(from))
	for i := range positions {
		positions[i] = from[i].Add(to[i].Sub(from[i]).Mul(instance.Blend))
	}
	return positions
}

func skinned(geometry *model.Model, bones []mgl32.Mat4) []mgl32.Vec3 {
	positions := make([]mgl32.Vec3, len(geometry.Influences))
	for i, influence := range geometry.Influences {
		positions[i] = influence.Blend(bones).Mul4x1(geometry.Frames[0].Positions[i].Vec4(1)).Vec3()
	}
	return positions
}

type ray struct{ origin, direction mgl32.Vec3 }

func (r ray) nearest(m *scene.Model, positions []mgl32.Vec3, transparency float32) Hit {
	hit := Hit{Depth: infinity()}
	for i, mesh := range m.Geometry.Meshes {
		material := &m.Materials[i]
		if material.Kind == scene.HiddenLamp || material.Transparency > transparency {
			continue
		}
		for _, corners := range m.Geometry.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			t, front := r.meet(positions[corners[0]], positions[corners[1]], positions[corners[2]])
			if t < hit.Depth && (front || !m.OneSided) {
				hit = Hit{Model: m, Mesh: i, Depth: t}
			}
		}
	}
	return hit
}

// meet returns the distance to a triangle, or infinity, by Cramer's rule.
func (r ray) meet(a, b, c mgl32.Vec3) (t float32, front bool) {
	const overlap = 1e-5 // so that no ray slips between two triangles
	ab, ac, toOrigin := b.Sub(a), c.Sub(a), r.origin.Sub(a)
	normal, across := ab.Cross(ac), toOrigin.Cross(r.direction)
	det := -r.direction.Dot(normal)
	t, u, v := toOrigin.Dot(normal)/det, ac.Dot(across)/det, -ab.Dot(across)/det
	if t > 0 && u >= -overlap && v >= -overlap && u+v <= 1+overlap {
		return t, det > 0
	}
	return infinity(), false
}
