package skeleton

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
)

// footing is where a clip has taken a figure, from where and as it stood at the clip's first frame.
type footing struct {
	origin mgl32.Vec3
	yaw    float32 // in degrees, and not wrapped
}

// then returns the footing after a further move, which is in the axes of the first.
func (a footing) then(b footing) footing {
	return footing{a.origin.Add(turnedBy(b.origin, a.yaw)), a.yaw + b.yaw}
}

// to returns the move from one footing to another.
func (a footing) to(b footing) footing {
	return footing{turnedBy(b.origin.Sub(a.origin), -a.yaw), b.yaw - a.yaw}
}

func (a footing) toward(b footing, t float32) footing {
	return footing{lerp(a.origin, b.origin, t), a.yaw + (b.yaw-a.yaw)*t}
}

func turnedBy(v mgl32.Vec3, yaw float32) mgl32.Vec3 {
	if yaw == 0 {
		return v
	}
	return sharedgame.Rotation(mgl32.Vec3{0, yaw, 0}).Mul3x1(v)
}

// rootAxes are the parts of the root bone's motion that go to the entity.
type rootAxes struct {
	along mgl32.Vec3 // 1 or 0
	yaw   bool
}

func (f *Figure) readAxes(names []string) (axes rootAxes) {
	if names == nil {
		axes.along[0] = 1
	}
	for _, name := range names {
		switch name = strings.ToLower(name); name {
		case "x", "y", "z":
			axes.along[name[0]-'x'] = 1
		case "yaw":
			axes.yaw = true
		default:
			f.faultf("rootmotionaxes: %q is none of x, y, z and yaw", name)
		}
	}
	return axes
}

// takeRootMotion moves the root bone's travel from the poses to the clips' tracks, so that no one adds it twice.
func (f *Figure) takeRootMotion(setup skc.File) {
	// A figure that gets no further than this in a clip only sways.
	const leastTravel = 1
	root, axes := f.needJoint("rootmotionbone", setup.RootBone), f.readAxes(setup.RootAxes)
	if root < 0 || len(f.model.Poses) == 0 {
		return
	}
	original := *f.model
	f.model.Poses = slices.Clone(original.Poses)
	for i := range f.Clips {
		c := &f.Clips[i]
		if !f.mayTrack(c) {
			continue
		}
		track := measure(&original, c.Clip, root, axes)
		if !slices.ContainsFunc(track, func(at footing) bool { return at.origin.Len() > 0.01 || mgl32.Abs(at.yaw) > 0.01 }) {
			continue
		}
		for frame, at := range track {
			f.model.Poses[c.First+frame] = withoutMotion(&original, c.First+frame, root, at)
		}
		// On its way from the last frame to the first, a loop repeats the step before.
		last := track[c.Count-1]
		c.track = append(track, last.then(track[c.Count-2].to(last)))
		if travel := c.track[c.Count].origin.Len(); travel > leastTravel {
			c.Speed = travel * c.Rate / float32(c.Count)
		}
	}
}

// maxTracked bounds the frames × joints of all the clips whose motion is worked out, since clips can share frames.
const maxTracked = 1 << 22

func (f *Figure) mayTrack(c *Clip) bool {
	cost := c.Count * max(len(f.model.Joints), 1)
	if cost > maxTracked-f.tracked {
		f.faultf("clip %s stays on the spot: the clips that move may have %d frames × joints in all", c.Name, maxTracked)
		return false
	}
	f.tracked += cost
	return true
}

// carried returns a joint's matrix and rotation in the model's space.
func carried(m *model.Model, frame, joint int) (mgl32.Mat4, mgl32.Quat) {
	if joint < 0 {
		return mgl32.Ident4(), mgl32.QuatIdent()
	}
	matrix, rotation := carried(m, frame, m.Joints[joint].Parent)
	local := m.Poses[frame][joint]
	return matrix.Mul4(local.Matrix()), rotation.Mul(local.Rotation)
}

func measure(m *model.Model, clip model.Clip, root int, axes rootAxes) []footing {
	track := make([]footing, clip.Count, clip.Count+1)
	start, facing := carried(m, clip.First, root)
	for frame := 1; frame < clip.Count; frame++ {
		matrix, rotation := carried(m, clip.First+frame, root)
		at := &track[frame]
		if axes.yaw {
			turn, before := rotation.Mul(facing.Conjugate()), float64(track[frame-1].yaw)
			twist := 2 * math.Atan2(float64(turn.V[2]), float64(turn.W)) * 180 / math.Pi
			at.yaw = float32(before + math.Remainder(twist-before, 360))
		}
		travel := matrix.Col(3).Vec3().Sub(turnedBy(start.Col(3).Vec3(), at.yaw))
		for axis, counts := range axes.along {
			at.origin[axis] = travel[axis] * counts
		}
	}
	return track
}

// withoutMotion returns a frame's pose as seen from the footing that it has reached.
func withoutMotion(m *model.Model, frame, root int, at footing) []model.Transform {
	pose := slices.Clone(m.Poses[frame])
	parent, parentRotation := carried(m, frame, m.Joints[root].Parent)
	local := &pose[root]
	place := turnedBy(mgl32.TransformCoordinate(local.Translation, parent).Sub(at.origin), -at.yaw)
	local.Translation = parent.Inv().Mul4x1(place.Vec4(1)).Vec3()
	local.Rotation = parentRotation.Conjugate().Mul(yawed(-at.yaw)).Mul(parentRotation).Mul(local.Rotation).Normalize()
	return pose
}

func straightTrack(frames int, step float32) []footing {
	track := make([]footing, frames+1)
	for frame := range track {
		track[frame].origin[0] = float32(frame) * step
	}
	return track
}

// footingAt takes a frame from 0 to the clip's count.
func (c *Clip) footingAt(frame float64) footing {
	whole := min(max(int(frame), 0), c.Count-1)
	return c.track[whole].toward(c.track[whole+1], float32(frame-float64(whole)))
}

// travel returns the move between two frames, which may lie in different rounds of a loop.
func (c *Clip) travel(ending sharedgame.ClipEnding, from, to float64) (move footing) {
	const maxRounds = 64
	count := float64(c.Count)
	switch {
	case c.track == nil:
		return move
	case ending == sharedgame.ClipHolds:
		return c.footingAt(min(max(from, 0), count-1)).to(c.footingAt(min(max(to, 0), count-1)))
	case to < from:
		return c.travel(ending, to, from).to(move)
	}
	round := math.Floor(from/count) * count
	from, to = from-round, min(to-round, maxRounds*count)
	for ; to > count; from, to = 0, to-count {
		move = move.then(c.footingAt(from).to(c.track[c.Count]))
	}
	return move.then(c.footingAt(from).to(c.footingAt(to)))
}

// Motion returns how far the layers take a figure between two times, in its own axes as of the first,
// and by how many degrees they turn it. Clips that fade into each other share it as they share the pose.
func (f *Figure) Motion(layers *sharedgame.Layers, from, to sharedgame.Time) (stride mgl32.Vec3, yaw float32) {
	var move footing
	for i := range layers {
		if l := &layers[i]; f.plays(l) && l.Bone == 0 {
			c := &f.Clips[l.Clip]
			own := c.travel(l.Ending, c.frameAt(l, float64(max(from, l.Start))), c.frameAt(l, float64(max(to, l.Start))))
			move = move.toward(own, weightAt(l, float64(from+to)/2))
		}
	}
	return move.origin, move.yaw
}
