package brush

import (
	"math"

	"glint/assets/mapc/internal/geom"
)

// Wall is a plane that stops a swept box.
type Wall struct {
	Plane   geom.Plane
	TexInfo int32
}

// Walls returns the six axial planes of the brush's box, its other sides, and its edge bevels.
//
// A trace pushes each plane out by the box's size. That gives the true swept shape only if the planes
// include every one that can separate a box from the brush: the box's sides, the brush's,
// and those that run along an edge of each.
func (b *Brush) Walls() []Wall {
	walls := make([]Wall, 0, 6+len(b.Shape))
	for _, plane := range b.Bounds.Planes() {
		walls = append(walls, Wall{plane, b.texInfoFacing(plane.Normal)})
	}
	for i := range b.Shape {
		plane := b.Shape[i].Plane
		if axis, axial := plane.Axis(); !axial {
			walls = append(walls, Wall{plane, b.Sides[i].TexInfo})
		} else if plane.Normal[axis] < 0 {
			walls[2*axis].Plane = plane
		} else {
			walls[2*axis+1].Plane = plane
		}
	}
	for i := range b.Shape {
		// Every edge that needs a bevel lies on a slanted face.
		if _, axial := b.Shape[i].Plane.Axis(); !axial {
			polygon := b.Shape[i].Polygon
			for j, from := range polygon {
				walls = b.appendBevels(walls, &b.Shape[i], from, polygon[(j+1)%len(polygon)])
			}
		}
	}
	return walls
}

// appendBevels adds the planes that rest on one edge of a face and are parallel to an axis.
func (b *Brush) appendBevels(walls []Wall, face *geom.Face, from, to geom.Vec) []Wall {
	edge := to.Sub(from)
	if edge.Len() < minThickness {
		return walls
	}
	edge = edge.Normalize()
	outward := edge.Cross(face.Plane.Normal)
	for axis := range 3 {
		normal := edge.Cross(geom.AxialPlane(axis, 0).Normal)
		if normal.Len() < 1e-4 {
			continue
		}
		// Of its two directions, only the one away from the face can have the brush behind it.
		normal = normal.Mul(math.Copysign(1/normal.Len(), normal.Dot(outward)))
		bevel := geom.Plane{Normal: normal, Dist: normal.Dot(from)}
		if !hasDirection(walls, &normal) && b.Shape.Side(&bevel, geom.Epsilon/16) == geom.Back {
			walls = append(walls, Wall{bevel, b.texInfoFacing(normal)})
		}
	}
	return walls
}

func hasDirection(walls []Wall, normal *geom.Vec) bool {
	along := geom.Plane{Normal: *normal, Dist: 1 - 1e-9}
	for i := range walls {
		if along.Distance(&walls[i].Plane.Normal) > 0 {
			return true
		}
	}
	return false
}

// texInfoFacing gives a bevel the surface, and so the footsteps and slickness, of the side most like it.
func (b *Brush) texInfoFacing(normal geom.Vec) int32 {
	best := 0
	for i := range b.Shape {
		if b.Shape[i].Plane.Normal.Dot(normal) > b.Shape[best].Plane.Normal.Dot(normal) {
			best = i
		}
	}
	return b.Sides[best].TexInfo
}
