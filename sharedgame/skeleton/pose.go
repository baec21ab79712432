package skeleton

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Sample is one layer of a pose: a moment between two frames.
type Sample struct {
	From, To int     // frames of the model
	Blend    float32 // 0 at From, 1 at To
	Weight   float32 // 0 keeps the samples before it, 1 replaces them
	Bone     uint16  // as in a sharedgame.Layer
}

// Poser turns samples into matrices. The zero value is ready, and allocates only while it grows.
// It is not safe for concurrent use.
type Poser struct {
	placed []mgl32.Mat4 // by joint, from its space to the model's
	moved  []uint32     // by joint, a bit for each sample that moves it
	turned []mgl32.Quat // by joint, how far the controllers have turned it, in the model's space
}

// maxSamples is how many samples a pose blends. Those before the last so many are left out.
const maxSamples = 32

// Pose appends one matrix a joint to skin, which takes a vertex from the bind pose to the posed model.
// Each sample is blended over those before it, and the first over the bind pose. Frames out of range are clamped.
func (p *Poser) Pose(m *model.Model, samples []Sample, skin []mgl32.Mat4) []mgl32.Mat4 {
	p.place(m, samples, nil, Degrees{}, 1)
	return p.Skin(m, skin)
}

// Place poses a figure's joints, for Skin and Locate to read. The scale is that of an entity's state.
func (p *Poser) Place(f *Figure, samples []Sample, twist Degrees, scale float32) {
	p.place(f.model, samples, f.shares, twist, f.Scale(scale))
}

// Skin appends the matrices of Pose for the model that was last placed.
func (p *Poser) Skin(m *model.Model, skin []mgl32.Mat4) []mgl32.Mat4 {
	for i := range p.placed {
		skin = append(skin, p.placed[i].Mul4(m.Joints[i].InverseBind))
	}
	return skin
}

// Locate returns the origin and the axes of an attachment of the figure that was last placed, if that has the given ones.
func (p *Poser) Locate(a Attachment, origin mgl32.Vec3, axes mgl32.Mat3) (mgl32.Vec3, mgl32.Mat3) {
	place := a.offset
	if a.joint >= 0 {
		place = p.placed[a.joint].Mul4(a.offset)
	}
	origin = origin.Add(axes.Mul3x1(place.Col(3).Vec3()))
	forward, up := place.Col(0).Vec3(), place.Col(2).Vec3()
	left := up.Cross(forward)
	if !(left.LenSqr() > 1e-12) { // a joint that is scaled to nothing points nowhere
		return origin, axes
	}
	forward, left = forward.Normalize(), left.Normalize()
	return origin, axes.Mul3(mgl32.Mat3FromCols(forward, left, forward.Cross(left)))
}

func (p *Poser) place(m *model.Model, samples []Sample, shares []Degrees, twist Degrees, scale float32) {
	if samples = samples[max(len(samples)-maxSamples, 0):]; len(m.Poses) == 0 {
		samples = nil
	}
	if twist == (Degrees{}) {
		shares = nil
	}
	p.placed, p.moved, p.turned = p.placed[:0], p.moved[:0], p.turned[:0]
	for i := range m.Joints {
		var moved uint32
		parent := m.Joints[i].Parent
		if parent >= 0 {
			moved = p.moved[parent]
		}
		for k, s := range samples {
			if s.Bone == 0 || int(s.Bone) == i+1 {
				moved |= 1 << k
			}
		}
		placed := blend(m, i, samples, moved).Matrix()
		if parent >= 0 {
			placed = p.placed[parent].Mul4(placed)
		} else if scale != 1 {
			placed = mgl32.Scale3D(scale, scale, scale).Mul4(placed)
		}
		if shares != nil {
			placed = p.turn(placed, shares, i, parent, twist)
		}
		p.placed, p.moved = append(p.placed, placed), append(p.moved, moved)
	}
}

// blend returns a joint's place on its parent, from the samples whose bits are set.
func blend(m *model.Model, joint int, samples []Sample, moved uint32) model.Transform {
	at := func(frame int) model.Transform { return m.Poses[min(max(frame, 0), len(m.Poses)-1)][joint] }
	local, first := m.Joints[joint].Bind, 0
	for k, s := range samples {
		if moved>>k&1 != 0 && s.Weight >= 1 {
			first = k // it hides those before
		}
	}
	for k := first; k < len(samples); k++ {
		if s := &samples[k]; moved>>k&1 != 0 {
			local = mix(local, mix(at(s.From), at(s.To), s.Blend), s.Weight)
		}
	}
	return local
}

// mix goes from a at t = 0 to b at t = 1, and no further. A t of NaN gives a.
func mix(a, b model.Transform, t float32) model.Transform {
	switch {
	case t >= 1:
		return b
	case t > 0:
		return model.Transform{
			Translation: lerp(a.Translation, b.Translation, t), Rotation: slerp(a.Rotation, b.Rotation, t), Scale: lerp(a.Scale, b.Scale, t),
		}
	}
	return a
}

func lerp(a, b mgl32.Vec3, t float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(t)) }

func slerp(a, b mgl32.Quat, t float32) mgl32.Quat {
	// Within 16 degrees, as neighbouring frames are, the chord is off the arc by under 0.01 degrees.
	const near = 0.99
	cosine := a.Dot(b)
	if cosine < 0 {
		b, cosine = b.Scale(-1), -cosine // the same rotation, by the shorter arc
	}
	if cosine > near {
		return mgl32.QuatNlerp(a, b, t)
	}
	return mgl32.QuatSlerp(a, b, t)
}
