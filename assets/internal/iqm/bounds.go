package iqm

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/mesh"
	"glint/assets/model"
)

// boundPoses grows a model's bounds to hold every pose, and so proves that every pose is finite.
// A file's own bounds may be absent or wrong. A skinned vertex lies between the places where its joints
// would each put it, so it is enough to move, for each joint, the box around the vertices that it pulls.
func boundPoses(m *model.Model) error {
	pulled := make([]mesh.Box, len(m.Joints)) // in each joint's own space
	for i := range pulled {
		pulled[i] = mesh.EmptyBox()
	}
	for vertex, influence := range m.Influences {
		for i, joint := range influence.Joints {
			if influence.Weights[i] > 0 {
				pulled[joint].Add(m.Joints[joint].InverseBind.Mul4x1(m.Frames[0].Positions[vertex].Vec4(1)).Vec3())
			}
		}
	}
	bounds := mesh.Box{Mins: m.Mins, Maxs: m.Maxs}
	placed := make([]mgl32.Mat4, len(m.Joints))
	for frame, pose := range m.Poses {
		for i, joint := range m.Joints {
			if placed[i] = pose[i].Matrix(); joint.Parent >= 0 {
				placed[i] = placed[joint.Parent].Mul4(placed[i])
			}
			if !pulled[i].Empty() {
				addMoved(&bounds, pulled[i], &placed[i])
			}
			if !mesh.InRange(placed[i][:]...) || !mesh.InRange(bounds.Mins[:]...) || !mesh.InRange(bounds.Maxs[:]...) {
				return fmt.Errorf("frame %d: joint %d reaches beyond %d units from the origin", frame, i, mesh.MaxCoordinate)
			}
		}
	}
	m.Mins, m.Maxs = bounds.Mins, bounds.Maxs
	return nil
}

// addMoved grows bounds to hold a box moved by a matrix.
func addMoved(bounds *mesh.Box, box mesh.Box, matrix *mgl32.Mat4) {
	centre := matrix.Mul4x1(box.Mins.Add(box.Maxs).Mul(0.5).Vec4(1)).Vec3()
	reach := matrix.Mat3().Abs().Mul3x1(box.Maxs.Sub(box.Mins).Mul(0.5))
	bounds.Add(centre.Sub(reach))
	bounds.Add(centre.Add(reach))
}
