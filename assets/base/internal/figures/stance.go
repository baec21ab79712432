package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// stance is a biped's pose in the terms that an animator thinks in. Angles are roll, pitch and yaw.
type stance struct {
	travel xyz // the root's x, y and yaw
	hips   xyz // from rest, in the root's axes, for legs 40 long
	body   xyz // the angles of the whole, in a fall
	// These angles are each from the body's.
	pelvis, chest, head xyz

	feet [2]foot
	arms [2]arm
	// gun is its grip from between the shoulders, in the body's axes.
	gun, gunAngles xyz

	limp  float32    // at 1 the hips no longer sink so that the feet can reach their places
	dead  float32    // at 1 the eyes are out
	works [2]float32 // for the joints that only one figure has
}

// foot is placed in the model's space, and so stays where it is put while the root travels.
type foot struct {
	at         xyz // under the ankle
	pitch, yaw float32
}

type arm struct {
	raise, spread, inward float32 // at the shoulder: forward, sideways, and about its own length
	elbow                 float32 // 0 is straight
	hold                  float32 // at 1 the hand is on the gun instead
}

func turned(angles xyz) mgl32.Quat { return sculpt.Rotation(angles.Elem()) }

func yawed(degrees float32) mgl32.Quat { return sculpt.Rotation(0, 0, degrees) }

func mix(a, b xyz, t float32) xyz { return a.Add(b.Sub(a).Mul(t)) }

func unit(x float32) float32 { return mgl32.Clamp(x, 0, 1) }

func slerp(a, b mgl32.Quat, t float32) mgl32.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl32.QuatSlerp(a, b, t)
}

// lifts are what a stance needs to stay out of the floor.
type lifts struct {
	hips        float32
	feet, hands [2]float32
}

// take poses the biped, and lifts whatever would sink into the floor until it lies on that.
func (b *biped) take(p *rig.Pose, s stance) {
	const tries = 8
	var lift lifts
	for range tries {
		*p = *b.Rest()
		b.solve(p, &s, lift)
		was := lift
		body := b.hulls.Sunk(p, b.pelvis, b.trunk, b.head, b.sides[onLeft].thigh, b.sides[onRight].thigh)
		lift.hips += body
		for i, side := range b.sides {
			if sunk := b.hulls.Sunk(p, side.foot, side.toes); sunk > 0.01 {
				lift.feet[i] += sunk
			}
			if body < 0.1 {
				lift.hands[i] += b.hulls.Sunk(p, side.forearm, side.hand)
			}
		}
		if lift == was {
			break
		}
	}
}

func (b *biped) solve(p *rig.Pose, s *stance, lift lifts) {
	facing := yawed(s.travel[2]).Mul(turned(s.body))
	p.Move(b.root, s.travel[0], s.travel[1], 0)
	p.Turn(b.root, 0, 0, s.travel[2])
	hips := s.hips.Mul(b.hips[2] / 40)
	p.Move(b.body, hips[0], hips[1], hips[2]+lift.hips)
	p.Rotate(b.body, s.body)
	p.Rotate(b.pelvis, s.pelvis)
	p.Move(b.body, 0, 0, -(1-s.limp)*max(b.overreach(p, s, onLeft), b.overreach(p, s, onRight)))
	p.Rotate(b.spine, s.chest.Mul(0.5))
	p.Orient(b.trunk, facing.Mul(turned(s.chest)))
	p.Orient(b.head, facing.Mul(turned(s.head)))
	for i := range b.sides {
		b.solveLeg(p, s, i, facing, lift.feet[i])
		b.solveArm(p, s, i, facing, min(lift.hands[i], 12))
	}
	if s.dead >= 1 {
		p.Hide(b.eyes)
	}
	if b.works != nil {
		b.works(p, s)
	}
}

// ankleOf rolls a foot onto its heel or its ball.
func (b *biped) ankleOf(f foot) xyz {
	pivot := xyz{b.ball, 0, 0}
	if f.pitch < 0 {
		pivot[0] = b.heel
	}
	rolled := sculpt.Rotation(0, f.pitch, 0).Rotate(xyz{b.ankle[0], 0, b.ankle[2]}.Sub(pivot))
	return f.at.Add(yawed(f.yaw).Rotate(pivot.Add(rolled)))
}

// overreach returns how far the hips must sink for a foot on or near the floor to be where it should.
func (b *biped) overreach(p *rig.Pose, s *stance, i int) float32 {
	length := 0.995 * (b.knee.Sub(b.hip).Len() + b.ankle.Sub(b.knee).Len())
	leg := p.Where(b.pelvis, b.sides[i].point(b.hip)).Sub(b.ankleOf(s.feet[i]))
	height := float32(math.Sqrt(float64(max(length*length-leg.Vec2().LenSqr(), 0))))
	return max(leg[2]-height, 0) * (1 - rig.Smooth(unit(s.feet[i].at[2]/4)))
}

func (b *biped) solveLeg(p *rig.Pose, s *stance, i int, facing mgl32.Quat, lift float32) {
	side, f := &b.sides[i], s.feet[i]
	knee := facing.Mul(yawed(f.yaw - s.travel[2] - s.body[2])).Rotate(xyz{1, 0.08 * side.sign, 0.25})
	p.Reach(side.foot, b.ankleOf(f).Add(up.Mul(lift)), knee)
	p.Orient(side.foot, sculpt.Rotation(0, f.pitch, f.yaw))
	// The toes lie flat while the heel rises, and straighten in the air.
	p.Turn(side.toes, 0, -mgl32.Clamp(f.pitch, 0, 70)*(1-rig.Smooth(unit((f.at[2]-1)/9))), 0)
}

func (b *biped) solveArm(p *rig.Pose, s *stance, i int, facing mgl32.Quat, lift float32) {
	side, a := &b.sides[i], s.arms[i]
	p.Turn(side.upperArm, 0, 0, -side.sign*a.inward)
	p.Turn(side.upperArm, side.sign*a.spread, -a.raise, 0)
	p.Turn(side.forearm, 0, 90-max(a.elbow, 6), 0)
	if a.hold > 0 || lift > 0 {
		shoulder, elbow := p.Where(side.upperArm, side.point(b.shoulder)), p.Where(side.upperArm, side.point(b.elbow))
		wrist := p.Where(side.forearm, side.point(b.wrist))
		bend := elbow.Sub(shoulder).Normalize().Sub(wrist.Sub(elbow).Normalize()).Normalize()

		hand := facing.Mul(turned(s.gunAngles))
		grip := p.Where(b.trunk, b.between()).Add(facing.Rotate(s.gun))
		if i == onLeft {
			grip, hand = grip.Add(hand.Rotate(b.support)), hand.Mul(sculpt.Rotation(-55, -10, -35))
		}
		free := p.Facing(side.hand)
		bend = mix(bend, facing.Rotate(xyz{-0.3, 0.55 * side.sign, -1}), a.hold).Add(up.Mul(lift / 4))
		p.Reach(side.hand, mix(wrist, grip.Sub(hand.Rotate(front.Mul(palm))), a.hold).Add(up.Mul(lift)), bend)
		if a.hold > 0 {
			p.Orient(side.hand, slerp(slerp(p.Facing(side.hand), free, unit(4*a.hold)), hand, a.hold))
		}
	}
	p.Orient(side.pauldron, slerp(p.Facing(b.trunk), p.Facing(side.upperArm), 0.3))
}
