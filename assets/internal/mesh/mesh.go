// Package mesh holds what the model decoders share: limits, checks, and what files leave out.
package mesh

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Limits of a model. The products bound what a small file can decode to, in memory and in time.
const (
	MaxMeshes     = 1 << 10
	MaxSkins      = 1 << 8
	MaxFrames     = 1 << 16
	MaxCoordinate = 1 << 20

	maxVertices       = 1 << 20
	maxTriangles      = 1 << 21
	maxFrameVertices  = 1 << 22
	maxFrameTriangles = 1 << 24
)

// CheckCount refuses a count above its limit.
func CheckCount(what string, count, limit uint64) error {
	if count > limit {
		return fmt.Errorf("%d %s pass the limit of %d", count, what, limit)
	}
	return nil
}

// CheckSize refuses a model too large to decode.
func CheckSize(frames, vertices, triangles uint64) error {
	return cmp.Or(
		CheckCount("frames", frames, MaxFrames),
		CheckCount("vertices", vertices, maxVertices),
		CheckCount("triangles", triangles, maxTriangles),
		CheckCount("vertices in all frames", frames*vertices, maxFrameVertices),
		CheckCount("triangles in all frames", frames*triangles, maxFrameTriangles))
}

// InRange reports whether every value is a number within MaxCoordinate of zero.
func InRange(values ...float32) bool {
	for _, v := range values {
		if inRange := mgl32.Abs(v) <= MaxCoordinate; !inRange { // NaN fails every comparison
			return false
		}
	}
	return true
}

// AddClockwise adds triangles that wind clockwise, as they do in all three formats.
// Their indices count from the vertex first and must be below count.
func AddClockwise(m *model.Model, indices []uint32, first, count uint32) error {
	for i := 0; i+2 < len(indices); i += 3 {
		a, b, c := indices[i], indices[i+1], indices[i+2]
		if last := max(a, b, c); last >= count {
			return fmt.Errorf("triangle %d: vertex %d is not among the %d there are", i/3, last, count)
		}
		m.Triangles = append(m.Triangles, [3]uint32{first + a, first + c, first + b})
	}
	return nil
}

// Finish checks the numbers of m's vertices, bounds its frames, and makes its normals unit vectors.
// A zero normal is computed from the triangles.
func Finish(m *model.Model) error {
	for i, uv := range m.UVs {
		// Exporters leave NaN on vertices that were never unwrapped.
		if !InRange(uv[:]...) {
			m.UVs[i] = mgl32.Vec2{}
		}
	}
	box := EmptyBox()
	for f, frame := range m.Frames {
		for i, p := range frame.Positions {
			if !InRange(p[:]...) {
				return fmt.Errorf("frame %d: vertex %d at %v is not within %d units of the origin", f, i, p, MaxCoordinate)
			}
			box.Add(p)
		}
	}
	if !box.Empty() {
		m.Mins, m.Maxs = box.Mins, box.Maxs
	}
	completeNormals(m)
	return nil
}

// Box is the bounds of the points added to it.
type Box struct{ Mins, Maxs mgl32.Vec3 }

// EmptyBox returns the bounds of no points.
func EmptyBox() Box {
	const far = math.MaxFloat32
	return Box{mgl32.Vec3{far, far, far}, mgl32.Vec3{-far, -far, -far}}
}

// Empty reports whether no point has been added.
func (b *Box) Empty() bool { return b.Mins[0] > b.Maxs[0] }

// Add grows the box to hold p.
func (b *Box) Add(p mgl32.Vec3) {
	for axis, v := range p {
		b.Mins[axis], b.Maxs[axis] = min(b.Mins[axis], v), max(b.Maxs[axis], v)
	}
}
