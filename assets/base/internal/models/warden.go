package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// The warden's finishes. Nothing assigns to them.
var (
	slateArmour = sculpt.Finish{Colour: 0x5c6874, Roughness: 0.45, Under: 0xb4b8ba, Wear: 0.25, Grime: 0.55, Seam: 0.7}
	boneArmour  = sculpt.Finish{Colour: 0xc4beac, Roughness: 0.45, Under: 0x6c6a66, Wear: 0.25, Grime: 0.65, Seam: 0.7}
	orangeInk   = sculpt.Finish{Colour: 0xc8581e, Roughness: 0.5}
)

// The warden's pivots at rest, on its left side. Nothing assigns to them.
var (
	pelvisAt, waistAt, neckAt    = xyz{0, 0, 42}, xyz{0, 0, 48}, xyz{3, 0, 67}
	hipAt, kneeAt, ankleAt       = xyz{0, 7, 41}, xyz{4.5, 8.2, 24}, xyz{0, 9, 6}
	heelAt, ballAt               = xyz{-6, 9, 0}, xyz{6, 9, 0}
	shoulderAt, elbowAt, wristAt = xyz{-1, 15, 63}, xyz{-3, 18.5, 50.5}, xyz{3, 19, 38.5}
)

type warden struct {
	rig.Rig
	pelvis, chest, head rig.Joint
	sides               [2]wardenSide // left, right
}

type wardenSide struct {
	sign                              float32 // of its y coordinates
	thigh, shin, foot, toes, tasset   rig.Joint
	pauldron, upperArm, forearm, hand rig.Joint
	piston                            piston
}

// piston is a cylinder and a rod on different limbs, which keep pointing at each other's pivots.
type piston struct{ cylinder, rod rig.Anchor }

func buildWarden(skinSize int) (*sculpt.Sculpture, error) {
	w := newWarden()
	return w.Skeletal(skinSize, w.clips()...)
}

func newWarden() *warden {
	w := &warden{}
	w.pelvis = w.Add("pelvis", rig.None, pelvisAt, wardenPelvis())
	w.chest = w.Add("chest", w.pelvis, waistAt, wardenChest(), wardenPack())
	w.head = w.Add("head", w.chest, neckAt, wardenHead().Move(neckAt.Elem()))
	w.Stretch(rig.Anchor{Joint: w.pelvis, At: xyz{0, 0, 45}}, rig.Anchor{Joint: w.chest, At: xyz{0, 0, 53}}, wardenWaist())
	w.sides = [2]wardenSide{{sign: 1}, {sign: -1}}
	for i, suffix := range []string{".L", ".R"} {
		w.addLeg(&w.sides[i], suffix)
		w.addArm(&w.sides[i], suffix)
	}
	return w
}

// point and shape take what was drawn for the left side to this one.
func (s *wardenSide) point(p xyz) xyz { return xyz{p[0], s.sign * p[1], p[2]} }

func (s *wardenSide) shape(left sculpt.Shape) sculpt.Shape { return left.Scale(1, s.sign, 1) }

func (w *warden) addLeg(s *wardenSide, suffix string) {
	s.thigh = w.Add("thigh"+suffix, w.pelvis, s.point(hipAt), s.shape(kit.Hang(wardenThigh(), hipAt, kneeAt)))
	s.shin = w.Add("shin"+suffix, s.thigh, s.point(kneeAt), s.shape(kit.Hang(wardenShin(), kneeAt, ankleAt)))
	s.foot = w.Add("foot"+suffix, s.shin, s.point(ankleAt), wardenFoot().Move(0, s.sign*ankleAt[1], 0))
	s.toes = w.Add("toes"+suffix, s.foot, s.point(ballAt), wardenToes().Move(0, s.sign*ankleAt[1], 0))
	s.tasset = w.Add("tasset"+suffix, w.pelvis, s.point(xyz{0, 9, 46}), s.shape(wardenTasset()))

	top, bottom := s.point(xyz{-2.6, 8.4, 18}), s.point(xyz{-4.4, 9, 3.6})
	cylinder := sculpt.Rod(0, 8, 1.3, top, top.Add(bottom.Sub(top).Mul(0.6))).Paint(kit.Gunmetal)
	rod := sculpt.Tube(6, 1, 0.65, bottom, bottom.Add(top.Sub(bottom).Mul(0.85))).Paint(kit.Chrome)
	s.piston = piston{
		rig.Anchor{Joint: w.Add("cylinder"+suffix, s.shin, top, cylinder), At: top},
		rig.Anchor{Joint: w.Add("rod"+suffix, s.foot, bottom, rod), At: bottom},
	}
}

func (p piston) align(pose *rig.Pose) {
	pose.Aim(p.cylinder.Joint, p.rod.At, pose.Where(p.rod.Joint, p.rod.At))
	pose.Aim(p.rod.Joint, p.cylinder.At, pose.Where(p.cylinder.Joint, p.cylinder.At))
}

// addArm gives the left arm a fist and the right a cannon, with a feed from the pack.
func (w *warden) addArm(s *wardenSide, suffix string) {
	pauldron, forearm, hand := s.shape(wardenPauldron()), wardenGauntlet(), wardenFist()
	if s.sign > 0 {
		pauldron = pauldron.Mark(xyz{-1, 22, 65}, xyz{0, 1, 0.35}, kit.BlackInk, sculpt.Text("07", 3.6))
	} else {
		forearm, hand = wardenCannon(), wardenBarrels()
	}
	s.pauldron = w.Add("pauldron"+suffix, w.chest, s.point(shoulderAt), pauldron)
	s.upperArm = w.Add("upper_arm"+suffix, w.chest, s.point(shoulderAt), s.shape(kit.Hang(wardenUpperArm(), shoulderAt, elbowAt)))
	s.forearm = w.Add("forearm"+suffix, s.upperArm, s.point(elbowAt), s.shape(kit.Hang(forearm, elbowAt, wristAt)))
	s.hand = w.Add("hand"+suffix, s.forearm, s.point(wristAt), s.shape(kit.Hang(hand, wristAt, wristAt.Mul(2).Sub(elbowAt))))
	if s.sign < 0 {
		from, to := xyz{-10, -4, 54}, xyz{-1.5, -17, 44}
		feed := sculpt.Tube(6, 3, 1.25, from, xyz{-11.5, -8, 48}, xyz{-8, -13.5, 44.5}, to).Paint(kit.Hose)
		w.Stretch(rig.Anchor{Joint: w.chest, At: from}, rig.Anchor{Joint: s.forearm, At: to}, feed)
	}
}
