package iqm

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/mesh"
	"glint/assets/internal/wire"
	"glint/assets/model"
)

// defaultRate is the frames a second of a clip that names no rate.
const defaultRate = 40

// channels is a translation, a rotation as x, y, z, w, and a scale.
type channels [10]float32

type storedJoint struct {
	Name   uint32
	Parent int32
	Bind   channels
}

// storedPose says how frames place one joint: a channel is its offset,
// plus its step times the frame's next number if its bit is in Mask.
type storedPose struct {
	_, Mask        uint32
	Offsets, Steps channels
}

type storedAnimation struct {
	Name, First, Count uint32
	Rate               float32
	_                  uint32
}

func (c channels) transform() (model.Transform, error) {
	if !mesh.InRange(c[:]...) {
		return model.Transform{}, fmt.Errorf("the transform %v is out of range", c)
	}
	rotation := mgl32.Quat{W: c[6], V: mgl32.Vec3(c[3:6])}
	if length := rotation.Len(); length > 1e-6 {
		rotation = rotation.Scale(1 / length)
	} else {
		rotation = mgl32.QuatIdent()
	}
	return model.Transform{Translation: mgl32.Vec3(c[:3]), Rotation: rotation, Scale: mgl32.Vec3(c[7:])}, nil
}

// inverse undoes t step by step, which keeps more precision than inverting its matrix.
func inverse(t model.Transform) mgl32.Mat4 {
	return mgl32.Scale3D(1/t.Scale[0], 1/t.Scale[1], 1/t.Scale[2]).
		Mul4(t.Rotation.Conjugate().Mat4()).
		Mul4(mgl32.Translate3D(t.Translation.Mul(-1).Elem()))
}

func (d *decoder) readJoints() error {
	joints, err := wire.Records[storedJoint](d.data, "joints", d.JointsAt, d.Joints)
	if err != nil {
		return err
	}
	for i, stored := range joints {
		joint := model.Joint{Name: d.name(stored.Name), Parent: max(int(stored.Parent), -1)}
		if joint.Parent >= i {
			return fmt.Errorf("joint %d: its parent %d does not come before it", i, joint.Parent)
		}
		if joint.Bind, err = stored.Bind.transform(); err != nil {
			return fmt.Errorf("joint %d: %w", i, err)
		}
		joint.InverseBind = inverse(joint.Bind)
		if joint.Parent >= 0 {
			joint.InverseBind = joint.InverseBind.Mul4(d.model.Joints[joint.Parent].InverseBind)
		}
		if !mesh.InRange(joint.InverseBind[:]...) {
			return fmt.Errorf("joint %d: its bind pose, of scale %v, cannot be inverted", i, joint.Bind.Scale)
		}
		d.model.Joints = append(d.model.Joints, joint)
	}
	return nil
}

func (d *decoder) readPoses() error {
	poses, err := wire.Records[storedPose](d.data, "poses", d.PosesAt, d.Poses)
	if len(poses) == 0 {
		return err
	}
	animated := 0
	for _, pose := range poses {
		animated += bits.OnesCount32(pose.Mask % (1 << len(channels{})))
	}
	if d.Frames > 0 && animated != int(d.Channels) {
		return fmt.Errorf("the poses animate %d channels, but a frame has %d", animated, d.Channels)
	}
	numbers, err := wire.Records[uint16](d.data, "frames", d.FramesAt, d.Frames*d.Channels)
	if err != nil {
		return err
	}
	for frame := range d.Frames {
		transforms := make([]model.Transform, len(poses))
		for joint, pose := range poses {
			values := pose.Offsets
			for i := range values {
				if pose.Mask>>i&1 != 0 {
					values[i] += float32(float32(numbers[0]) * pose.Steps[i])
					numbers = numbers[1:]
				}
			}
			if transforms[joint], err = values.transform(); err != nil {
				return fmt.Errorf("frame %d, joint %d: %w", frame, joint, err)
			}
		}
		d.model.Poses = append(d.model.Poses, transforms)
	}
	return nil
}

func (d *decoder) readClips() error {
	animations, err := wire.Records[storedAnimation](d.data, "animations", d.AnimationsAt, d.Animations)
	if err != nil {
		return err
	}
	for _, stored := range animations {
		clip := model.Clip{Name: d.name(stored.Name), First: int(stored.First), Count: int(stored.Count), Rate: defaultRate}
		if clip.Count == 0 || len(d.model.Poses) == 0 {
			continue
		}
		if clip.First+clip.Count > len(d.model.Poses) {
			return fmt.Errorf("animation %q: %d frames from %d on are not among the %d there are",
				clip.Name, clip.Count, clip.First, len(d.model.Poses))
		}
		if stored.Rate > 0 && stored.Rate <= math.MaxFloat32 {
			clip.Rate = stored.Rate
		}
		d.model.Clips = append(d.model.Clips, clip)
	}
	return nil
}
