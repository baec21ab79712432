package skeleton

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/skc"
	"glint/sharedgame"
)

// The parts of a body that an .skc names, whatever their bones are called.
const (
	Hips  = "hips"
	Torso = "torso"
	Head  = "head"
)

// Degrees are the angles of a sharedgame.Twist.
type Degrees [len(sharedgame.Twist{})]float32

// TwistBetween returns the angles a share of the way from one twist to another.
func TwistBetween(from, to sharedgame.Twist, share float32) (between Degrees) {
	for i := range between {
		between[i] = from[i].Degrees() + (to[i]-from[i]).Degrees()*share
	}
	return between
}

// Bone returns a part or a joint as a layer names it. If there is none, it stands in with the whole body.
func (f *Figure) Bone(name string) (bone uint16, found bool) {
	joint, found := f.parts[name]
	if !found {
		joint = f.joint(name)
	}
	return uint16(max(joint, 0) + 1), joint >= 0
}

func (f *Figure) readParts(setup skc.File) {
	for _, p := range [...]struct{ part, key, bone string }{
		{Hips, "hipbone", setup.HipBone}, {Torso, "torsobone", setup.TorsoBone}, {Head, "headbone", setup.HeadBone},
	} {
		if joint := f.needJoint(p.key, p.bone); joint >= 0 {
			f.parts[p.part] = joint
		}
	}
}

// readControllers gives a controller that the file leaves out to the parts that it is named after.
func (f *Figure) readControllers(controllers map[string]map[string]float32) {
	const maxShare = 4
	names := []string{sharedgame.TwistYaw: "yaw", sharedgame.TwistPitch: "pitch", sharedgame.TwistHead: "head", sharedgame.TwistLegs: "legs"}
	shares, given := make([]Degrees, len(f.model.Joints)), [len(Degrees{})]bool{}
	for _, name := range inOrder(controllers) {
		controller := slices.Index(names, strings.ToLower(name))
		if controller < 0 {
			f.faultf("controllers: %q is none of %q", name, names)
			continue
		}
		for _, bone := range inOrder(controllers[name]) {
			if joint := f.needJoint("controller "+name, bone); joint >= 0 {
				shares[joint][controller], given[controller] = mgl32.Clamp(controllers[name][bone], -maxShare, maxShare), true
			}
		}
	}
	for _, usual := range [...]struct {
		controller int
		part       string
		share      float32
	}{
		{sharedgame.TwistYaw, Torso, 1}, {sharedgame.TwistPitch, Torso, 0.6}, {sharedgame.TwistPitch, Head, 0.4},
		{sharedgame.TwistHead, Head, 1}, {sharedgame.TwistLegs, Hips, 1}, {sharedgame.TwistLegs, Torso, -1},
	} {
		if joint, known := f.parts[usual.part]; known && !given[usual.controller] {
			shares[joint][usual.controller] += usual.share
		}
	}
	for i, joint := range f.model.Joints {
		if joint.Parent >= 0 {
			for controller, share := range shares[joint.Parent] {
				shares[i][controller] += share
			}
		}
	}
	f.shares = shares
}

// turn rotates a placed joint about its pivot by what the controllers add to its parent's turn.
// It works in the model's space, so the result does not depend on how an artist has laid the joints' axes.
func (p *Poser) turn(placed mgl32.Mat4, shares []Degrees, joint, parent int, twist Degrees) mgl32.Mat4 {
	before, inherited := mgl32.QuatIdent(), Degrees{}
	if parent >= 0 {
		before, inherited = p.turned[parent], shares[parent]
	}
	own := shares[joint]
	if own == inherited {
		p.turned = append(p.turned, before)
		return placed
	}
	for i := range own {
		own[i] *= twist[i]
	}
	whole := yawed(own[sharedgame.TwistYaw] + own[sharedgame.TwistHead] + own[sharedgame.TwistLegs]).
		Mul(mgl32.QuatRotate(mgl32.DegToRad(own[sharedgame.TwistPitch]), mgl32.Vec3{0, 1, 0}))
	p.turned = append(p.turned, whole)
	turned := whole.Mul(before.Conjugate()).Mat4().Mul4(placed)
	turned.SetCol(3, placed.Col(3))
	return turned
}

func yawed(degrees float32) mgl32.Quat {
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), mgl32.Vec3{0, 0, 1})
}
