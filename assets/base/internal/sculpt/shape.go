// Package sculpt builds bevelled hard-surface meshes, unwraps them and paints their skins.
// Lengths are game units and angles degrees; +X is forward, +Y left and +Z up.
package sculpt

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Shape is a set of painted faces. Its methods return changed copies, so one Shape can be used many times.
type Shape struct{ faces []face }

// face is a flat polygon, counter-clockwise seen from outside.
type face struct {
	corners []corner
	bevel   bool    // a narrow face that stands for a rounded edge
	coarse  float32 // the share of the skin's texels a unit that it does without
	finish  *Finish
	decals  []decal
}

type corner struct {
	at, normal mgl32.Vec3
	along      float32 // the distance along a tube or a lathe's axis
	rim        bool    // the edge to the next corner ends a surface
}

// areaNormal is twice as long as the face's area.
func (f *face) areaNormal() (sum mgl32.Vec3) {
	first := f.corners[0].at
	for i := 2; i < len(f.corners); i++ {
		sum = sum.Add(f.corners[i-1].at.Sub(first).Cross(f.corners[i].at.Sub(first)))
	}
	return sum
}

func (f *face) middle() (sum mgl32.Vec3) {
	for _, c := range f.corners {
		sum = sum.Add(c.at)
	}
	return sum.Mul(1 / float32(len(f.corners)))
}

// edge returns the ends of the edge that leaves corner i.
func (f *face) edge(i int) [2]mgl32.Vec3 {
	return [2]mgl32.Vec3{f.corners[i].at, f.corners[(i+1)%len(f.corners)].at}
}

// Join returns the faces of all the shapes as one.
func Join(shapes ...Shape) (joined Shape) {
	for _, s := range shapes {
		joined.faces = append(joined.faces, s.faces...)
	}
	return joined
}

// Move translates the shape.
func (s Shape) Move(x, y, z float32) Shape { return s.transform(mgl32.Translate3D(x, y, z)) }

// Scale stretches the shape from the origin. A negative factor mirrors it.
func (s Shape) Scale(x, y, z float32) Shape { return s.transform(mgl32.Scale3D(x, y, z)) }

// Turn rotates the shape about the origin, as Rotation does.
func (s Shape) Turn(x, y, z float32) Shape { return s.transform(Rotation(x, y, z).Mat4()) }

// Rotation turns about X, then Y, then Z. A positive angle about Y dips what points forward.
func Rotation(x, y, z float32) mgl32.Quat {
	return mgl32.AnglesToQuat(mgl32.DegToRad(z), mgl32.DegToRad(y), mgl32.DegToRad(x), mgl32.ZYX)
}

// Place moves the shape's origin to at, and turns its +Z toward a direction.
func (s Shape) Place(at, direction mgl32.Vec3) Shape {
	return s.transform(frame(at, direction))
}

// Along is Place that also turns the shape's +X as near to a second direction as can be.
func (s Shape) Along(at, direction, side mgl32.Vec3) Shape {
	z := direction.Normalize()
	y := z.Cross(side).Normalize()
	return s.transform(mgl32.Mat4FromCols(y.Cross(z).Vec4(0), y.Vec4(0), z.Vec4(0), at.Vec4(1)))
}

// frame returns the space whose +Z is direction, and whose +Y is as near to up as can be, or else to forward.
func frame(origin, direction mgl32.Vec3) mgl32.Mat4 {
	z, up := direction.Normalize(), mgl32.Vec3{0, 0, 1}
	if mgl32.Abs(z[2]) > 0.999 {
		up = mgl32.Vec3{1, 0, 0}
	}
	x := up.Cross(z).Normalize()
	return mgl32.Mat4FromCols(x.Vec4(0), z.Cross(x).Vec4(0), z.Vec4(0), origin.Vec4(1))
}

// Paired returns the shape and its mirror image on the other side of y = 0.
func (s Shape) Paired() Shape { return Join(s, s.Scale(1, -1, 1)) }

// Around returns count copies, evenly spaced about the Z axis.
func (s Shape) Around(count int) Shape {
	copies := make([]Shape, count)
	for i := range copies {
		copies[i] = s.Turn(0, 0, 360*float32(i)/float32(count))
	}
	return Join(copies...)
}

// Row returns count copies a step apart, centred on the original.
func (s Shape) Row(count int, step mgl32.Vec3) Shape {
	copies := make([]Shape, count)
	for i := range copies {
		copies[i] = s.Move(step.Mul(float32(i) - float32(count-1)/2).Elem())
	}
	return Join(copies...)
}

// Paint gives a finish to the faces that have none yet.
func (s Shape) Paint(finish Finish) Shape {
	faces := slices.Clone(s.faces)
	for i := range faces {
		if faces[i].finish == nil {
			faces[i].finish = &finish
		}
	}
	return Shape{faces}
}

// Detail gives each face a share, above 0 and up to 1, of the skin's texels a unit, by where it lies and looks.
// What is seldom seen then leaves room for the rest.
func (s Shape) Detail(share func(at, normal mgl32.Vec3) float32) Shape {
	faces := slices.Clone(s.faces)
	for i := range faces {
		f := &faces[i]
		f.coarse = 1 - (1-f.coarse)*share(f.middle(), f.areaNormal().Normalize())
	}
	return Shape{faces}
}

func (s Shape) transform(m mgl32.Mat4) Shape {
	inverse := m.Inv()
	normals, mirrors := inverse.Mat3().Transpose(), m.Det() < 0
	faces := slices.Clone(s.faces)
	for i := range faces {
		f := &faces[i]
		f.corners, f.decals = slices.Clone(f.corners), slices.Clone(f.decals)
		for k, c := range f.corners {
			f.corners[k].at, f.corners[k].normal = m.Mul4x1(c.at.Vec4(1)).Vec3(), normals.Mul3x1(c.normal).Normalize()
		}
		for k, d := range f.decals {
			f.decals[k].toPattern = d.toPattern.Mul4(inverse)
		}
		if mirrors {
			f.reverse()
		}
	}
	return Shape{faces}
}

// reverse winds the face the other way, and keeps each rim on its edge.
func (f *face) reverse() {
	slices.Reverse(f.corners)
	last, firstRim := len(f.corners)-1, f.corners[0].rim
	for i := range last {
		f.corners[i].rim = f.corners[i+1].rim
	}
	f.corners[last].rim = firstRim
}
