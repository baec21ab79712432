package skeleton

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/skc"
	"glint/sharedgame"
)

// The attachments that the game looks for.
const (
	Muzzle = "muzzle" // where a shot leaves, along +X
	Weapon = "weapon" // where the Grip of a held weapon goes
	Grip   = "grip"
	Eyes   = "eyes"
)

// Attachment is a place that goes with a joint. Poser.Locate says where it is in a pose.
type Attachment struct {
	joint  int        // -1 is the model itself
	offset mgl32.Mat4 // from its space to the joint's
	rest   mgl32.Vec3
}

// Attachment returns an attachment of the .skc, or else the pivot of a joint with the model's axes.
// If there is neither, a place on the front of the figure's chest stands in.
func (f *Figure) Attachment(name string) (a Attachment, found bool) {
	if a, found = f.attachments[name]; found {
		return a, true
	}
	if a, found = f.attachments[strings.ToLower(name)]; found {
		return a, true
	}
	return f.attachments[""], false
}

// AtRest returns where an attachment lies in the model's bind pose, or the origin if there is none.
func (f *Figure) AtRest(name string) mgl32.Vec3 {
	a, found := f.Attachment(name)
	if !found {
		return mgl32.Vec3{}
	}
	return a.rest
}

func (f *Figure) readAttachments(attachments map[string]skc.Attachment) {
	for joint, j := range f.model.Joints {
		f.attachments[strings.ToLower(j.Name)] = f.attach(joint, skc.Attachment{})
	}
	for _, name := range inOrder(attachments) {
		a := attachments[name]
		if a.Origin != nil && !sharedgame.InWorld(*a.Origin) {
			f.faultf("attachment %s: its origin %v is out of range", name, *a.Origin)
			a.Origin = nil
		}
		f.attachments[strings.ToLower(name)] = f.attach(f.needJoint("attachment "+name, a.Bone), a)
	}
	f.attachments[""] = f.attach(-1, skc.Attachment{})
}

func (f *Figure) attach(joint int, a skc.Attachment) Attachment {
	offset, toJoint := sharedgame.Rotation(a.Angles).Mat4(), mgl32.Ident4()
	if joint >= 0 {
		toJoint = f.model.Joints[joint].InverseBind
	}
	switch {
	case a.Origin != nil:
		offset.SetCol(3, a.Origin.Vec4(1))
	case joint >= 0:
		offset.SetCol(3, toJoint.Inv().Col(3))
	default:
		offset.SetCol(3, f.chest().Vec4(1))
	}
	return Attachment{joint, toJoint.Mul4(offset), offset.Col(3).Vec3()}
}

// chest goes by the first frame, since the model's own bounds take in every fall and leap.
func (f *Figure) chest() mgl32.Vec3 {
	const height, furthest = 0.7, 12
	if len(f.model.Frames) == 0 || len(f.model.Frames[0].Positions) == 0 {
		return mgl32.Vec3{}
	}
	points := f.model.Frames[0].Positions
	front, low, high := points[0][0], points[0][2], points[0][2]
	for _, p := range points {
		front, low, high = max(front, p[0]), min(low, p[2]), max(high, p[2])
	}
	return mgl32.Vec3{min(front, furthest), 0, low + height*(high-low)}
}
