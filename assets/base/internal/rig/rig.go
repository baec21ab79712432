// Package rig binds sculpted shapes to joints, animates them, and bakes the result to a skeleton or to vertex frames.
// Shapes, pivots and points are all given where they lie in the model at rest.
package rig

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/sculpt"
	"glint/assets/model"
)

// Joint names a joint of a Rig.
type Joint int

// None is the parent of a root.
const None Joint = -1

// Rig is a skeleton with shapes on it. The zero value is empty.
type Rig struct {
	joints []joint
	parts  []part
}

type joint struct {
	name   string
	parent Joint
	pivot  mgl32.Vec3
}

// Anchor is a point that a joint carries.
type Anchor struct {
	Joint Joint
	At    mgl32.Vec3
}

type part struct {
	shape    sculpt.Shape
	from, to Anchor // the same for a rigid part
}

// Clip is an animation.
type Clip struct {
	Name   string
	Frames int
	Rate   float32                      // frames a second
	Once   bool                         // it does not loop, so its last frame is at phase 1
	Pose   func(p *Pose, phase float32) // moves p from rest to where it is at a phase from 0 to 1
}

// Add makes a joint that turns about pivot and carries shapes rigidly.
func (r *Rig) Add(name string, parent Joint, pivot mgl32.Vec3, shapes ...sculpt.Shape) Joint {
	added := Joint(len(r.joints))
	r.joints = append(r.joints, joint{name, parent, pivot})
	r.Stretch(Anchor{Joint: added}, Anchor{Joint: added}, sculpt.Join(shapes...))
	return added
}

// Stretch adds a shape, such as a hose, that follows one joint at one end and another at the other.
func (r *Rig) Stretch(from, to Anchor, shape sculpt.Shape) {
	r.parts = append(r.parts, part{shape, from, to})
}

func (p part) influence(at mgl32.Vec3) model.Influence {
	if p.from.Joint == p.to.Joint {
		return model.Influence{Joints: [4]uint8{uint8(p.from.Joint)}, Weights: [4]uint8{255}}
	}
	span := p.to.At.Sub(p.from.At)
	share := uint8(255*Smooth(mgl32.Clamp(at.Sub(p.from.At).Dot(span)/span.LenSqr(), 0, 1)) + 0.5)
	return model.Influence{Joints: [4]uint8{uint8(p.from.Joint), uint8(p.to.Joint)}, Weights: [4]uint8{255 - share, share}}
}

// Skeletal bakes a model that joints move, for IQM.
func (r *Rig) Skeletal(skinSize int, clips ...Clip) (*sculpt.Sculpture, error) {
	s, err := r.build(skinSize)
	if err != nil {
		return nil, err
	}
	r.Animate(s.Model, clips...)
	return s, nil
}

// Animate gives a model the rig's joints, and the poses of some clips.
func (r *Rig) Animate(m *model.Model, clips ...Clip) {
	for i, bind := range r.Rest().local {
		j := r.joints[i]
		m.Joints = append(m.Joints, model.Joint{
			Name: j.name, Parent: int(j.parent), Bind: bind, InverseBind: mgl32.Translate3D(j.pivot.Mul(-1).Elem()),
		})
	}
	for _, clip := range clips {
		m.Clips = append(m.Clips, model.Clip{Name: clip.Name, First: len(m.Poses), Count: clip.Frames, Rate: clip.Rate})
		for frame := range clip.Frames {
			m.Poses = append(m.Poses, r.poseAt(clip, frame).local)
		}
	}
}

// VertexAnimated bakes every frame's vertices, for MD2. Frames are named after their clips: run01, run02...
func (r *Rig) VertexAnimated(skinSize int, clips ...Clip) (*sculpt.Sculpture, error) {
	s, err := r.build(skinSize)
	if err != nil {
		return nil, err
	}
	m := s.Model
	rest := m.Frames[0]
	m.Frames = nil
	for _, clip := range clips {
		m.Clips = append(m.Clips, model.Clip{Name: clip.Name, First: len(m.Frames), Count: clip.Frames, Rate: clip.Rate})
		for frame := range clip.Frames {
			moved := r.poseAt(clip, frame).deform(rest, m.Influences)
			moved.Name = fmt.Sprintf("%s%02d", clip.Name, frame+1)
			m.Frames = append(m.Frames, moved)
		}
	}
	m.Influences = nil
	return s, nil
}

func (r *Rig) build(skinSize int) (*sculpt.Sculpture, error) {
	shapes := make([]sculpt.Shape, len(r.parts))
	for i, p := range r.parts {
		shapes[i] = p.shape
	}
	s, err := sculpt.Build(skinSize, shapes...)
	if err != nil {
		return nil, err
	}
	for vertex, at := range s.Model.Frames[0].Positions {
		s.Model.Influences = append(s.Model.Influences, r.parts[s.Parts[vertex]].influence(at))
	}
	return s, nil
}

func (r *Rig) poseAt(clip Clip, frame int) *Pose {
	p := r.Rest()
	steps := clip.Frames
	if clip.Once {
		steps = max(steps-1, 1)
	}
	clip.Pose(p, float32(frame)/float32(steps))
	return p
}
