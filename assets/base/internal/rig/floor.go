package rig

import "github.com/go-gl/mathgl/mgl32"

// Hulls holds, by joint, the points that it carries rigidly.
type Hulls [][]mgl32.Vec3

// Hulls returns the points of the shapes that have been added so far.
func (r *Rig) Hulls() Hulls {
	hulls := make(Hulls, len(r.joints))
	for _, p := range r.parts {
		if p.from.Joint == p.to.Joint {
			hulls[p.from.Joint] = append(hulls[p.from.Joint], p.shape.Points()...)
		}
	}
	return hulls
}

// Sunk returns how far below z = 0 a pose puts the shapes of some joints, or 0.
func (h Hulls) Sunk(p *Pose, joints ...Joint) (depth float32) {
	for _, j := range joints {
		up, base := p.Facing(j).Conjugate().Rotate(mgl32.Vec3{0, 0, 1}), p.Where(j, mgl32.Vec3{})[2]
		for _, point := range h[j] {
			depth = max(depth, -base-up.Dot(point))
		}
	}
	return depth
}
