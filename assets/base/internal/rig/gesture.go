package rig

import "github.com/go-gl/mathgl/mgl32"

// Hinge rotates a joint further about any axis of its parent.
func (p *Pose) Hinge(j Joint, axis mgl32.Vec3, degrees float32) {
	p.local[j].Rotation = mgl32.QuatRotate(mgl32.DegToRad(degrees), axis).Mul(p.local[j].Rotation)
}

// Squeeze scales a joint along its own axes. Only a skeletal model shows it: Where, Aim and Reach do not.
func (p *Pose) Squeeze(j Joint, factors mgl32.Vec3) { p.local[j].Scale = factors }

// Hide shrinks a joint's shapes to a speck.
func (p *Pose) Hide(j Joint) { p.Squeeze(j, mgl32.Vec3{0.01, 0.01, 0.01}) }

// Shift is Move by a vector.
func (p *Pose) Shift(j Joint, by mgl32.Vec3) { p.Move(j, by[0], by[1], by[2]) }

// Rotate is Turn by a vector of angles.
func (p *Pose) Rotate(j Joint, angles mgl32.Vec3) { p.Turn(j, angles[0], angles[1], angles[2]) }
