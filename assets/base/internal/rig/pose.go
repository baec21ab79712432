package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/sculpt"
	"glint/assets/model"
)

// Pose places every joint of a Rig. Pose parents first: Orient, Aim and Reach work from where they are.
type Pose struct {
	rig   *Rig
	local []model.Transform
}

// Rest returns the pose in which the shapes were sculpted.
func (r *Rig) Rest() *Pose {
	p := &Pose{rig: r}
	for _, j := range r.joints {
		offset := j.pivot
		if j.parent != None {
			offset = offset.Sub(r.joints[j.parent].pivot)
		}
		p.local = append(p.local, model.Transform{Translation: offset, Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}})
	}
	return p
}

// Move shifts a joint along its parent's axes.
func (p *Pose) Move(j Joint, x, y, z float32) {
	p.local[j].Translation = p.local[j].Translation.Add(mgl32.Vec3{x, y, z})
}

// Turn rotates a joint further about its parent's axes, by angles as sculpt.Rotation takes them.
func (p *Pose) Turn(j Joint, x, y, z float32) {
	p.local[j].Rotation = sculpt.Rotation(x, y, z).Mul(p.local[j].Rotation)
}

// Orient sets a joint's rotation from rest in the model's space, whatever its parents do.
func (p *Pose) Orient(j Joint, rotation mgl32.Quat) {
	p.local[j].Rotation = p.Facing(p.rig.joints[j].parent).Conjugate().Mul(rotation).Normalize()
}

// Where returns the place to which a joint has carried a point.
func (p *Pose) Where(j Joint, point mgl32.Vec3) mgl32.Vec3 {
	return p.pivot(j).Add(p.Facing(j).Rotate(point.Sub(p.rig.joints[j].pivot)))
}

// Aim turns a joint the shortest way until a point that it carries lies toward target.
func (p *Pose) Aim(j Joint, point, target mgl32.Vec3) {
	pivot := p.pivot(j)
	p.Orient(j, mgl32.QuatBetweenVectors(p.Where(j, point).Sub(pivot), target.Sub(pivot)).Mul(p.Facing(j)))
}

// Reach bends the two joints above end so that end's pivot comes to target, or as near as it can.
// The middle joint, which must be bent at rest, points toward the direction bend.
func (p *Pose) Reach(end Joint, target, bend mgl32.Vec3) {
	joints := p.rig.joints
	lower := joints[end].parent
	upper := joints[lower].parent
	restUpper, restLower := joints[lower].pivot.Sub(joints[upper].pivot), joints[end].pivot.Sub(joints[lower].pivot)
	a, b := restUpper.Len(), restLower.Len()

	line := target.Sub(p.pivot(upper))
	distance := mgl32.Clamp(line.Len(), mgl32.Abs(a-b), a+b)
	along := line.Normalize()
	hinge := bend.Cross(along).Normalize()
	ahead := (a*a - b*b + distance*distance) / (2 * distance) // by the law of cosines
	aside := float32(math.Sqrt(float64(max(a*a-ahead*ahead, 0))))
	middle := along.Mul(ahead).Add(along.Cross(hinge).Mul(aside))

	restHinge := restUpper.Cross(restLower).Normalize()
	swing := func(from, to mgl32.Vec3) mgl32.Quat {
		return mgl32.Mat4ToQuat(boneAxes(to, hinge).Mul3(boneAxes(from, restHinge).Transpose()).Mat4())
	}
	p.Orient(upper, swing(restUpper, middle))
	p.Orient(lower, swing(restLower, along.Mul(distance).Sub(middle)))
}

func boneAxes(bone, hinge mgl32.Vec3) mgl32.Mat3 {
	bone = bone.Normalize()
	return mgl32.Mat3FromCols(bone, hinge, bone.Cross(hinge))
}

// Facing returns a joint's rotation from rest in the model's space, as Orient sets it.
func (p *Pose) Facing(j Joint) mgl32.Quat {
	if j == None {
		return mgl32.QuatIdent()
	}
	return p.Facing(p.rig.joints[j].parent).Mul(p.local[j].Rotation)
}

func (p *Pose) pivot(j Joint) mgl32.Vec3 {
	if j == None {
		return mgl32.Vec3{}
	}
	parent := p.rig.joints[j].parent
	return p.pivot(parent).Add(p.Facing(parent).Rotate(p.local[j].Translation))
}

// deform moves the vertices of the model at rest.
func (p *Pose) deform(rest model.Frame, influences []model.Influence) model.Frame {
	matrices := make([]mgl32.Mat4, len(p.local))
	for j := range Joint(len(matrices)) {
		matrices[j] = p.Facing(j).Mat4()
		matrices[j].SetCol(3, p.Where(j, mgl32.Vec3{}).Vec4(1))
	}
	var frame model.Frame
	for vertex, influence := range influences {
		m := influence.Blend(matrices)
		frame.Positions = append(frame.Positions, m.Mul4x1(rest.Positions[vertex].Vec4(1)).Vec3())
		frame.Normals = append(frame.Normals, m.Mat3().Mul3x1(rest.Normals[vertex]).Normalize())
	}
	return frame
}
