// Package skeleton poses skeletal models, the same way on the server and the client.
package skeleton

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/sharedgame"
)

// Sample is one layer of a pose: a moment between two frames.
type Sample struct {
	From, To int     // frames of the model
	Blend    float32 // 0 at From, 1 at To
	Weight   float32 // 0 keeps the samples before it, 1 replaces them
}

// SampleClip returns the moment of a looping clip, at full weight. Before its start a clip stands at its first frame.
func SampleClip(clip model.Clip, elapsed sharedgame.Time) Sample {
	count := max(clip.Count, 1)
	frames := float64(max(elapsed, 0)) * float64(clip.Rate) / float64(sharedgame.Second)
	whole, blend := math.Modf(math.Mod(frames, float64(count)))
	frame := int(whole)
	return Sample{From: clip.First + frame, To: clip.First + (frame+1)%count, Blend: float32(blend), Weight: 1}
}

// Poser turns samples into skinning matrices. The zero value is ready, and allocates only while it grows.
// It is not safe for concurrent use.
type Poser struct {
	placed []mgl32.Mat4 // by joint, from its space to the model's
}

// Pose appends one matrix a joint to skin, which takes a vertex from the bind pose to the posed model.
// Each sample is blended over those before it, and the first over the bind pose. Frames out of range are clamped.
func (p *Poser) Pose(m *model.Model, samples []Sample, skin []mgl32.Mat4) []mgl32.Mat4 {
	if len(m.Poses) == 0 {
		samples = nil
	}
	frame := func(index int) []model.Transform { return m.Poses[min(max(index, 0), len(m.Poses)-1)] }
	p.placed = p.placed[:0]
	for i := range m.Joints {
		joint := &m.Joints[i]
		local := joint.Bind
		for _, s := range samples {
			local = mix(local, mix(frame(s.From)[i], frame(s.To)[i], s.Blend), s.Weight)
		}
		placed := local.Matrix()
		if joint.Parent >= 0 {
			placed = p.placed[joint.Parent].Mul4(placed)
		}
		p.placed = append(p.placed, placed)
		skin = append(skin, placed.Mul4(joint.InverseBind))
	}
	return skin
}

// mix goes from a at t = 0 to b at t = 1, and no further. A t of NaN gives a.
func mix(a, b model.Transform, t float32) model.Transform {
	switch {
	case t >= 1:
		return b
	case t > 0:
		if a.Rotation.Dot(b.Rotation) < 0 {
			b.Rotation = b.Rotation.Scale(-1) // the same rotation, by the shorter arc
		}
		return model.Transform{
			Translation: a.Translation.Add(b.Translation.Sub(a.Translation).Mul(t)),
			Rotation:    mgl32.QuatSlerp(a.Rotation, b.Rotation, t),
			Scale:       a.Scale.Add(b.Scale.Sub(a.Scale).Mul(t)),
		}
	}
	return a
}
