package renderer

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// How far a shell lies outside its model. A weapon is so near the eye that a thick one would hide its sights.
const shellSwell, weaponShellSwell = 1.5, 0.3

// pose is all that decides a model's vertices. A shape that keeps its pose, such as a corpse, costs no work.
type pose struct {
	morph
	bones []mgl32.Mat4
}

type morph struct {
	from, to     int // frames of vertices
	blend, swell float32
}

// take makes p the pose of an instance or its shell, and reports whether that has changed it.
func (p *pose) take(m *storedModel, instance *scene.Instance, frameBones []mgl32.Mat4, shell bool) bool {
	last := len(m.Geometry.Frames) - 1
	next := morph{from: min(max(instance.From, 0), last), to: min(max(instance.To, 0), last)}
	if next.from != next.to {
		next.blend = instance.Blend
	}
	if shell {
		if next.swell = shellSwell; instance.Role == scene.ViewWeapon {
			next.swell = weaponShellSwell
		}
	}
	var bones []mgl32.Mat4
	if m.Geometry.Skeletal() {
		bones = frameBones[min(max(instance.FirstBone, 0), len(frameBones)):]
		bones = bones[:min(len(m.Geometry.Joints), len(bones))]
	}
	if next == p.morph && slices.Equal(bones, p.bones) {
		return false
	}
	p.morph, p.bones = next, append(p.bones[:0], bones...)
	return true
}
