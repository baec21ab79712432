package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

// Every biped is drawn about 72 high, so that all can share their clips, and with its forearms level.

// build gives a biped's pivots, on its left side.
type build struct {
	hips, waist, chest, neck xyz
	hip, knee, ankle         xyz
	heel, ball               float32 // the x of the sole's ends, about which the foot rolls
	shoulder, elbow, wrist   xyz
}

func humanBuild() build {
	return build{
		hips: xyz{0, 0, 40}, waist: xyz{0, 0, 43.5}, chest: xyz{0, 0, 49}, neck: xyz{0.5, 0, 62.5},
		hip: xyz{0, 4.8, 38.5}, knee: xyz{2.5, 5.4, 21.5}, ankle: xyz{0, 6, 4.5}, heel: -4, ball: 5.5,
		shoulder: xyz{-0.5, 10.5, 58}, elbow: xyz{-0.5, 11.5, 45.5}, wrist: xyz{11, 11.5, 45.5},
	}
}

// armour is what a biped wears. The trunk is drawn in place, and each other piece about its pivot, for the left side:
// thigh, shin and upper arm hang down, forearm and hand point forward, and the foot stands on the floor.
type armour struct {
	pelvis, waist, chest, head shape
	eyes                       shape // drawn as the head is; they go out in death
	thigh, shin, foot, toes    shape
	arms                       [2]armArmour
}

// armArmour's pauldron and hand are drawn for their own side, so that they can bear writing.
type armArmour struct{ pauldron, upper, forearm, hand shape }

// The sides.
const (
	onLeft = iota
	onRight
)

type biped struct {
	rig.Rig
	build
	root, body, pelvis, spine, trunk, head, eyes, yoke rig.Joint
	sides                                              [2]side

	ready   stance                       // what its clips start from and end in
	support xyz                          // from the grip of its gun to where the left hand holds that
	works   func(p *rig.Pose, s *stance) // moves the joints that only this figure has
	hulls   rig.Hulls
}

type side struct {
	sign                              float32 // of its y coordinates
	thigh, shin, foot, toes           rig.Joint
	pauldron, upperArm, forearm, hand rig.Joint
}

func (s *side) point(p xyz) xyz { return xyz{p[0], s.sign * p[1], p[2]} }

func (s *side) hang(piece shape, from, toward xyz) shape {
	return kit.Hang(piece, from, toward).Scale(1, s.sign, 1)
}

// palm is from the wrist to the middle of a fist.
const palm = 3

func newBiped(m build, a armour) *biped {
	b := &biped{build: m, sides: [2]side{{sign: 1}, {sign: -1}}}
	b.root = b.Add("root", rig.None, xyz{})
	// The pelvis swings under the hips, so that a clip on the torso alone keeps its aim over any gait.
	b.body = b.Add("hips", b.root, m.hips)
	b.pelvis = b.Add("pelvis", b.body, m.hips, a.pelvis)
	for i, suffix := range []string{".l", ".r"} {
		s := &b.sides[i]
		onFloor := func(piece shape) shape { return piece.Move(0, m.ankle[1], 0).Scale(1, s.sign, 1) }
		s.thigh = b.Add("thigh"+suffix, b.pelvis, s.point(m.hip), s.hang(a.thigh, m.hip, m.knee))
		s.shin = b.Add("shin"+suffix, s.thigh, s.point(m.knee), s.hang(a.shin, m.knee, m.ankle))
		s.foot = b.Add("foot"+suffix, s.shin, s.point(m.ankle), onFloor(a.foot))
		s.toes = b.Add("toes"+suffix, s.foot, s.point(xyz{m.ball, m.ankle[1], 0}), onFloor(a.toes))
	}
	b.spine = b.Add("spine", b.body, m.waist)
	b.trunk = b.Add("chest", b.spine, m.chest, a.chest)
	b.Stretch(rig.Anchor{Joint: b.pelvis, At: m.hips}, rig.Anchor{Joint: b.trunk, At: m.chest.Add(up)}, a.waist)
	b.head = b.Add("head", b.trunk, m.neck, a.head.Move(m.neck.Elem()))
	b.eyes = b.Add("glare", b.head, m.neck.Add(up.Mul(2)), a.eyes.Move(m.neck.Elem()))
	// Both arms hang from one joint, so that they keep their hold on a gun as that is aimed.
	b.yoke = b.Add("arms", b.trunk, b.between())
	for i, suffix := range []string{".l", ".r"} {
		s, worn := &b.sides[i], a.arms[i]
		s.pauldron = b.Add("pauldron"+suffix, b.trunk, s.point(m.shoulder), worn.pauldron.Move(s.point(m.shoulder).Elem()))
		s.upperArm = b.Add("upper_arm"+suffix, b.yoke, s.point(m.shoulder), s.hang(worn.upper, m.shoulder, m.elbow))
		s.forearm = b.Add("forearm"+suffix, s.upperArm, s.point(m.elbow), worn.forearm.Move(m.elbow.Elem()).Scale(1, s.sign, 1))
		s.hand = b.Add("hand"+suffix, s.forearm, s.point(m.wrist), worn.hand.Move(s.point(m.wrist).Elem()))
		b.ready.feet[i] = foot{at: s.point(xyz{0, m.ankle[1], 0})}
		b.ready.arms[i] = arm{spread: 8, elbow: 18}
	}
	return b
}

// between returns the point between the shoulders.
func (m *build) between() xyz { return xyz{m.shoulder[0], 0, m.shoulder[2]} }

// fist returns the middle of the right fist at rest.
func (m *build) fist() xyz { return xyz{m.wrist[0] + palm, -m.wrist[1], m.wrist[2]} }

// brace sets the ready stance's feet apart, the left ahead, and turned out.
func (b *biped) brace(ahead, apart, splay float32) {
	for i, s := range b.sides {
		f := &b.ready.feet[i]
		f.at, f.yaw = f.at.Add(xyz{ahead, apart, 0}.Mul(s.sign)), s.sign*splay-1.5*ahead
	}
}

// figure ends the design of a biped that is to be so many times its drawn size.
func (b *biped) figure(scale float32, attachments map[string]skc.Attachment, acts ...act) figure {
	b.hulls = b.Hulls()
	attachments[skeleton.Eyes] = place("head", b.neck.Add(xyz{4, 0, 4.5}))
	return figure{rig: &b.Rig, acts: acts, scale: scale, setup: skc.File{
		RootBone: "root", RootAxes: []string{"x", "y", "yaw"}, HipBone: "hips", TorsoBone: "spine", HeadBone: "head",
		Attachments: attachments,
		Controllers: map[string]map[string]float32{
			"yaw":   {"spine": 0.5, "chest": 0.5},
			"pitch": {"spine": 0.2, "chest": 0.25, "arms": 0.55, "head": 0.35, "pauldron.l": 0.2, "pauldron.r": 0.2},
			"legs":  {"root": 1, "spine": -0.5, "chest": -0.5},
		},
	}}
}

// mirrored takes what was drawn for the left side to the right.
func mirrored(s shape) shape { return s.Scale(1, -1, 1) }
