package main

import (
	"errors"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
	"glint/assets/model"
)

// weapon is drawn in centimetres, with the middle of the right fist at the origin.
type weapon struct {
	rig.Rig
	lens, body rig.Joint
	held       shift // from the eye to where it rests
	hands      []hand
	clips      []rig.Clip
	muzzle     xyz
	support    xyz     // the middle of the left fist
	worldScale float32 // what lies on the floor is larger than life, or it would be missed; 0 for no such model
}

type hand struct {
	grasp         grasp
	side          float32 // 1 for the right, -1 for the left
	place         mgl32.Mat4
	wrist         xyz
	palm, forearm rig.Joint
}

func weaponEntries() []foundry.Entry {
	hands := sync.OnceValues(sculptHands)
	entry := func(name string, skinSize int, draw func() *weapon) foundry.Entry {
		return foundry.Entry{Name: name, SkinSize: skinSize, Cast: func(out *foundry.Output, skinSize int) error {
			gloves, err := hands()
			if err != nil {
				return err
			}
			return draw().cast(out, name, skinSize, gloves)
		}}
	}
	return []foundry.Entry{
		{Name: "hands", Cast: func(out *foundry.Output, _ int) error {
			gloves, err := hands()
			if err != nil {
				return err
			}
			return out.AddSkin(handSkin, gloves.Skin)
		}},
		entry("fists", 0, fists), entry("pistol", 640, pistol), entry("blaster", 640, blaster),
		entry("shotgun", 896, shotgun), entry("supershotgun", 768, superShotgun),
		entry("machinegun", 768, machinegun), entry("chaingun", 896, chaingun),
		entry("grenade", 384, handGrenade), entry("grenadelauncher", 768, grenadeLauncher), entry("rocketlauncher", 896, rocketLauncher),
		entry("hyperblaster", 896, hyperblaster), entry("railgun", 896, railgun), entry("bfg", 896, bfg),
	}
}

// newWeapon starts a weapon whose grip rests at some place before the eye.
func newWeapon(held xyz, shapes ...sculpt.Shape) *weapon {
	w := &weapon{held: shift{held, xyz{0, -1.5, 5}}, worldScale: 1.2}
	w.lens = w.Add("lens", rig.None, xyz{})
	w.body = w.part("body", w.lens, xyz{}, shapes...)
	return w
}

// part adds a joint. The player sees a weapon from behind, above and the left, so those faces get the most texels.
func (w *weapon) part(name string, parent rig.Joint, pivot xyz, shapes ...sculpt.Shape) rig.Joint {
	return w.Add(name, parent, pivot, sculpt.Join(shapes...).Detail(func(at, normal xyz) float32 {
		if normal.Dot(xyz{-0.5, 0.7, 0.6}) < -0.2 {
			return 0.4
		}
		return 1 / max(1, 0.8+at[0]/80)
	}))
}

func (w *weapon) setMuzzle(parent rig.Joint, at xyz) {
	w.muzzle = at
	w.Add("muzzle", parent, at)
}

// addHand returns the joint that moves it. The turn is as sculpt.Rotation takes it.
func (w *weapon) addHand(side float32, g grasp, parent rig.Joint, at xyz, turn mgl32.Quat) rig.Joint {
	suffix := ".R"
	if side < 0 {
		suffix, w.support = ".L", at
	}
	h := hand{grasp: g, side: side, place: handPlace(side, turn, at)}
	h.palm = w.Add("hand"+suffix, parent, at)
	h.wrist = mgl32.TransformCoordinate(wristOf, h.place)
	h.forearm = w.Add("forearm"+suffix, h.palm, h.wrist)
	w.hands = append(w.hands, h)
	return h.palm
}

// holdGrip puts the right hand on a pistolGrip.
func (w *weapon) holdGrip() { w.addHand(1, trigger, w.body, xyz{}, sculpt.Rotation(0, gripRake, 0)) }

// holdBelow puts the left hand under a fore-end, thumb forward.
func (w *weapon) holdBelow(parent rig.Joint, at xyz) rig.Joint {
	palmUp := sculpt.Rotation(0, 90, 0).Mul(sculpt.Rotation(0, 0, -90))
	return w.addHand(-1, cradle, parent, at, sculpt.Rotation(-14, 0, 24).Mul(palmUp))
}

// holdUpright puts the left hand around an upright handle.
func (w *weapon) holdUpright(parent rig.Joint, at xyz) rig.Joint {
	return w.addHand(-1, fist, parent, at, sculpt.Rotation(0, 0, -28))
}

// cast adds the weapon's view model, and its world model and their one skin if it is more than hands.
func (w *weapon) cast(out *foundry.Output, name string, skinSize int, gloves *sculpt.Sculpture) error {
	clips := slices.Concat(w.commonClips(), w.clips)
	view := &model.Model{Frames: make([]model.Frame, 1)}
	if w.worldScale == 0 {
		w.Animate(view, clips...)
	} else {
		s, err := w.Skeletal(skinSize, clips...)
		if err != nil {
			return err
		}
		folder := "models/weapons/" + name
		foundry.Dress(s.Model, folder+"/skin")
		s.Skin.Radiance = accentRadiance
		if err := errors.Join(out.AddSkin(folder+"/skin", s.Skin), out.AddModel(folder+"/tris.iqm", w.worldModel(s), skinSize)); err != nil {
			return err
		}
		view = s.Model
	}
	for _, h := range w.hands {
		rig.Graft(view, h.palm, gloves.Piece(h.place, func(part int) bool { return grasp(part) == h.grasp }))
		rig.Graft(view, h.forearm, gloves.Piece(handPlace(h.side, mgl32.QuatIdent(), h.wrist), func(part int) bool { return grasp(part) == forearm }))
	}
	rig.Resize(view, centimetre)
	return out.AddModel("models/view/"+name+"/tris.iqm", view, skinSize)
}

// worldModel is centred on its origin. Its joints move nothing: they tell a figure where to hold it.
func (w *weapon) worldModel(s *sculpt.Sculpture) *model.Model {
	scale, centre := centimetre*w.worldScale, s.Model.Mins.Add(s.Model.Maxs).Mul(0.5)
	place := mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(centre.Mul(-1).Elem()))
	m := s.Piece(place, func(int) bool { return true })
	var points rig.Rig
	for _, point := range []struct {
		name string
		at   xyz
	}{{"grip", xyz{}}, {"support", w.support}, {"muzzle", w.muzzle}} {
		points.Add(point.name, rig.None, mgl32.TransformCoordinate(point.at, place))
	}
	points.Animate(m)
	return m
}
