package sharedgame

import "github.com/go-gl/mathgl/mgl32"

// Pose is where something is, and how it is turned.
type Pose struct{ Origin, Angles mgl32.Vec3 }

// Carry returns where a point goes that keeps its place on something which moves from p to another pose.
func (p Pose) Carry(point mgl32.Vec3, to Pose) mgl32.Vec3 {
	if p.Angles == to.Angles {
		return point.Add(to.Origin.Sub(p.Origin))
	}
	local := transform(Rotation(p.Angles).Transpose(), point.Sub(p.Origin))
	return to.Origin.Add(transform(Rotation(to.Angles), local))
}

// transform is m × v with the same bits on every processor.
func transform(m mgl32.Mat3, v mgl32.Vec3) (product mgl32.Vec3) {
	for i := range product {
		product[i] = float32(m[i]*v[0]) + float32(m[3+i]*v[1]) + float32(m[6+i]*v[2])
	}
	return product
}

// Motion gives the pose of a mover at any time. An entity that has none is where its Origin and Angles say.
type Motion struct {
	Travel  Trajectory // of the origin
	Turn    Trajectory // of the angles
	Mount   Trajectory // added to the origin: how far the entity that it moves with has gone
	Contact Contact
}

// Contact is what a mover does to something in its way.
type Contact uint8

// The kinds of contact.
const (
	ContactShove Contact = iota
	ContactHalt
)

// Exists reports whether the entity has a motion, even one that has ended.
func (m *Motion) Exists() bool { return m.Travel.Kind != TrajectoryNone }

// At returns the pose at a time.
func (m *Motion) At(at Time) Pose { return m.Between(at, 0) }

// Between returns the pose a fraction of a millisecond after a time, for drawing.
func (m *Motion) Between(at Time, fraction float64) Pose {
	pose := Pose{m.Travel.between(at, fraction), m.Turn.between(at, fraction)}
	if m.Mount.Kind != TrajectoryNone {
		pose.Origin = pose.Origin.Add(m.Mount.between(at, fraction))
	}
	return pose
}
