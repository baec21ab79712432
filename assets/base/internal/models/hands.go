package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

const handSkin, handSkinSize = "models/view/hands/skin", 896

// grasp is a part of the hands' sculpture. Each is of the right hand, in centimetres, closed about the Z axis
// with its thumb up, its palm on the right and its wrist behind.
type grasp int

const (
	trigger grasp = iota // on a pistol grip
	cradle               // around something as thick as a can
	cup                  // around the other hand
	fist
	forearm // from the origin backward
)

// wristOf is where every grasp meets the forearm. Nothing assigns to it.
var wristOf = xyz{-7.6, -2.6, -0.4}

// The gloves' finishes. Nothing assigns to them.
var (
	leather = sculpt.Finish{Colour: 0x86785e, Roughness: 0.65, Grime: 0.6, Grain: xyz{0.5, 0.8, 0.8}}
	padding = sculpt.Finish{Colour: 0x3e4145, Roughness: 0.65, Under: 0x7a7c7e, Wear: 0.15, Grime: 0.2}
	canvas  = sculpt.Finish{Colour: 0x566c6c, Roughness: 0.9, Grime: 0.5, Grain: xyz{1.3, 5, 5}}
)

func sculptHands() (*sculpt.Sculpture, error) {
	s, err := sculpt.Build(handSkinSize, triggerHand(), cradleHand(), cuppedHand(), fistHand(), sleevedForearm())
	if err == nil {
		foundry.Dress(s.Model, handSkin)
		s.Skin.Radiance = accentRadiance
	}
	return s, err
}

// curl is where a finger's knuckle, two joints and tip lie, seen from above.
type curl [4]xy

// finger runs from one height to another, and has a pad on its first bone.
func finger(c curl, from, to, radius float32) sculpt.Shape {
	var joints [4]xyz
	var knots []sculpt.Knot
	for i, p := range c {
		joints[i] = p.Vec3(from + (to-from)*min(float32(i)/1.5, 1))
		knots = append(knots, sculpt.Round(p[0], p[1], joints[i][2], radius*(1.08-0.07*float32(i))))
	}
	outward := joints[1].Sub(joints[0]).Cross(up)
	return sculpt.Join(sculpt.Limb(6, 2, knots...).Paint(leather), pad(joints[0], joints[1], outward, radius))
}

// pad lies on one side of a bone of some radius.
func pad(from, to, outward xyz, radius float32) sculpt.Shape {
	bone := to.Sub(from)
	length, width := bone.Len(), min(0.8*radius, 1.1)
	plate := sculpt.Loft(0, sculpt.Slice(0.2*length, 0, 0.6, 0.7*width, 0, 0.3), sculpt.Slice(0.32*length, -0.2, 1, width, 0, 0.4), sculpt.Slice(0.85*length, -0.2, 0.8, 0.85*width, 0, 0.4))
	plate = plate.Move(radius-0.55, 0, 0).Paint(padding)
	return plate.Along(from, bone, outward)
}

// fingers returns the last few of the four, each a little shorter than the one above.
func fingers(c curl, count int) (all sculpt.Shape) {
	for i := 4 - count; i < 4; i++ {
		z, shorter := 3.1-2.1*float32(i), []float32{0.15, 0, 0.25, 0.8}[i]
		own := c
		for k := range own {
			own[k] = own[k].Sub(xy{shorter, 0.3 * shorter * float32(k)})
		}
		all = sculpt.Join(all, finger(own, z, 0.96*z, 1.12-0.14*shorter))
	}
	return all
}

// palm has a guard over its knuckles, which lie at some y.
func palm(y float32) sculpt.Shape {
	flesh := sculpt.Limb(10, 1,
		sculpt.Oval(-7.4, wristOf[1], wristOf[2], 2.4, 2.8), sculpt.Oval(-4.4, y+0.3, -0.1, 2.2, 4.3), sculpt.Oval(0.2, y, 0, 1.5, 4.5)).Paint(leather).
		Mark(xyz{-3.6, 0, 0}, right, padding, sculpt.Rect(5, 0.7).Grid(1, 4, xy{0, 1.6}))
	guard := sculpt.Loft(0.2, sculpt.Slice(0, -2.4, 2.6, 4.1, 1.3, 0.7), sculpt.Slice(1.3, -1.5, 2, 3.4, 1, 0.6)).Paint(padding).
		Mark(xyz{1, 0, 0}, up, kit.Slot, dashes(3, 2, 0.2, 2.6)).Mark(xyz{-0.9, 0, 0}, up, orangeTrim, sculpt.Rect(4, 0.4))
	return sculpt.Join(flesh, guard.Turn(90, 0, 0).Move(-0.7, y-0.9, 0))
}

func thumb(ball, knuckle, joint, tip xyz) sculpt.Shape {
	knot := func(at xyz, radius float32) sculpt.Knot { return sculpt.Round(at[0], at[1], at[2], radius) }
	flesh := sculpt.Limb(8, 2, knot(ball, 2.3), knot(knuckle, 1.55), knot(joint, 1.25), knot(tip, 1.05)).Paint(leather)
	outward := xyz{-0.3, 0.6, 1}
	return sculpt.Join(flesh, pad(knuckle, joint, outward, 1.45), pad(ball, knuckle, xyz{-0.8, -0.2, 1}, 1.95))
}

func triggerHand() sculpt.Shape {
	return sculpt.Join(palm(-3),
		fingers(curl{{1, -3}, {3.7, -0.6}, {2.7, 2.1}, {0.4, 2.6}}, 3),
		finger(curl{{0.8, -3}, {4.6, -2.6}, {6.2, -0.8}, {5.8, 1}}, 3.2, 4.9, 1.05),
		thumb(xyz{-6, -1.2, 1}, xyz{-4, 1.7, 2.9}, xyz{-0.9, 2.7, 3.3}, xyz{1.6, 2.7, 2.9}))
}

func cradleHand() sculpt.Shape {
	return sculpt.Join(palm(-4.2),
		fingers(curl{{1, -4.1}, {4, -1.3}, {3.9, 1.7}, {2.5, 3.5}}, 4),
		thumb(xyz{-5.8, -2.2, 1.2}, xyz{-4.3, 0.4, 3.2}, xyz{-2.6, 1.9, 5.4}, xyz{-0.9, 2.5, 7.3}))
}

func cuppedHand() sculpt.Shape {
	return sculpt.Join(palm(-4),
		fingers(curl{{1, -4}, {4.2, -1.6}, {4.2, 1.4}, {2.6, 3.4}}, 4),
		thumb(xyz{-5.6, -2.6, 1.2}, xyz{-3.4, -2.9, 4.2}, xyz{-0.8, -2.6, 6.2}, xyz{1.6, -2.2, 7.2}))
}

func fistHand() sculpt.Shape {
	return sculpt.Join(palm(-2.6), sculpt.Limb(8, 1, sculpt.Oval(-5, -1.2, 0.4, 2, 2.8), sculpt.Oval(-0.8, -0.4, 0.2, 2, 3.9)).Paint(leather),
		fingers(curl{{1.2, -2.6}, {1.7, 1.2}, {-0.8, 1.9}, {-1.8, 0.3}}, 4),
		thumb(xyz{-5.8, -1, 1.4}, xyz{-3.3, 0.8, 3.8}, xyz{-1, 2.8, 3.3}, xyz{-0.3, 3.6, 1}))
}

// sleevedForearm is long enough to leave the picture however far the hand reaches.
func sleevedForearm() sculpt.Shape {
	cuff := turned(12, outline{{-5, 3.7}, {0, 3.5}, {1.2, 3}, {2.4, 0}}).Paint(ribbed(padding, 0.8))
	cloth := turned(12, outline{{-22, 5.3}, {-13, 4.9}, {-9, 4.3}, {-7.4, 4.5}, {-5.6, 4.2}, {-4.6, 3.4}}).Paint(canvas)
	elbow := turned(12, outline{{-52, 0}, {-48, 5.6}, {-22, 5.3}}).Paint(canvas).Detail(func(_, _ xyz) float32 { return 0.4 })
	brace := hull(0.25, rib(-23, 3.8, 2, 6.2, 0, 1.6), rib(-8.5, 3.2, 2, 5.3, 0, 1.4)).Paint(kit.Seamed(slatePaint, 0.5)).
		Mark(xyz{-11.4, 0, 0}, up, cyanLamp, dashes(3, 0.8, 0.45, 1.2)).Mark(xyz{-16, 0, 0}, up, groove, kit.Louvres(1.8, 5, 0.8))
	strap := turned(10, outline{{-18.2, 5.1}, {-18, 5.45}, {-15.4, 5.3}, {-15.2, 4.9}}).Paint(padding)
	return sculpt.Join(cuff, cloth, elbow, belt(brace, -20.5, 1, orangeTrim).Turn(-8, 0, 0), strap).Scale(1, 0.92, 0.92)
}

// handPlace takes a right hand's piece to one of either side, which is -1 for the left, turned and set down.
func handPlace(side float32, turn mgl32.Quat, at xyz) mgl32.Mat4 {
	return mgl32.Translate3D(at.Elem()).Mul4(turn.Mat4()).Mul4(mgl32.Scale3D(1, side, 1))
}
