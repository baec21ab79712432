package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

const (
	walkSpeed            = 56 // units a second
	walkFrames, walkRate = 46, 40
	stride               = walkSpeed * walkFrames / float32(walkRate) // the distance of two steps
	stance               = 0.6                                        // the share of a loop for which a foot is down
)

func (w *warden) clips() []rig.Clip {
	return []rig.Clip{
		{Name: "idle", Frames: 120, Rate: 20, Pose: w.idle},
		{Name: "walk", Frames: walkFrames, Rate: walkRate, Pose: w.walk},
	}
}

// walk starts as the left heel strikes.
func (w *warden) walk(pose *rig.Pose, phase float32) {
	// The body falls onto each foot, sinks into the knee, and rises over it.
	height := rig.Curve{{Phase: 0.14, Value: -2.4}, {Phase: 0.62, Value: 0.1}}
	jolt := rig.Curve{{Phase: 0.02, Value: 0}, {Phase: 0.24, Value: 1, Ease: rig.Decelerate}}.At(2 * phase)
	overLeft, leftAhead := rig.Wave(phase-0.3), rig.Wave(phase)
	pose.Move(w.pelvis, 0, 1.7*overLeft, height.At(2*phase))
	pose.Turn(w.pelvis, 3.5*rig.Wave(phase-0.2), 2, -8*leftAhead)
	pose.Orient(w.chest, sculpt.Rotation(-2.5*overLeft, 6+2.5*jolt, 7*rig.Wave(phase-0.04)))
	pose.Orient(w.head, sculpt.Rotation(0, 2+2*jolt, 1.5*leftAhead))
	for i := range w.sides {
		s, own := &w.sides[i], rig.Wrap(phase+0.5*float32(i))
		s.step(pose, own)
		swing, lag := rig.Wave(own-0.05), rig.Wave(own-0.14)
		if s.sign > 0 {
			s.poseArm(pose, 19*swing-2, 10*lag-14, 2*jolt)
		} else {
			s.poseArm(pose, 9*swing+2, 4*lag-42+3*jolt, 2*jolt)
		}
	}
}

// step moves a foot whose heel strikes at phase 0. Its footprint keeps still on the ground until the toes leave it.
func (s *wardenSide) step(pose *rig.Pose, phase float32) {
	const strikeAhead, clearance = 17.5, 3.6
	swung := max(phase-stance, 0) / (1 - stance)
	pitch := rig.Curve{
		{Phase: 0, Value: -17}, {Phase: 0.09, Value: 0, Ease: rig.Accelerate}, {Phase: 0.36, Value: 0}, {Phase: 0.68, Value: 46},
	}.At(phase)
	lift := clearance * rig.Wave(swung/2-0.25) // half a sine: the foot is plucked up and stamped down
	// The toes lie flat while the heel rises, and straighten in the air.
	bend := max(pitch, 0) * (1 - rig.Smooth(min(1.4*swung, 1)))
	s.plant(pose, xyz{strikeAhead + stride*(rig.Smooth(swung)-phase), -0.4 * s.sign, lift}, pitch, bend, 0)
}

// plant puts a foot at an offset from rest, rolled onto its heel or its ball by pitch, with the toes bent back by bend.
func (s *wardenSide) plant(pose *rig.Pose, offset xyz, pitch, bend, splay float32) {
	pivot := ballAt
	if pitch < 0 {
		pivot = heelAt
	}
	roll := sculpt.Rotation(0, pitch, s.sign*splay)
	ankle := s.point(pivot).Add(offset).Add(roll.Rotate(ankleAt.Sub(pivot)))
	pose.Reach(s.foot, ankle, sculpt.Rotation(0, 0, s.sign*(splay+5)).Rotate(front))
	pose.Orient(s.foot, roll)
	pose.Turn(s.toes, 0, -bend, 0)
	s.piston.align(pose)

	thigh := pose.Where(s.thigh, s.point(kneeAt)).Sub(pose.Where(s.thigh, s.point(hipAt))).Normalize()
	pose.Turn(s.tasset, 0, -0.4*mgl32.RadToDeg(thigh[0]), 0)
}

// poseArm swings an arm back and straightens its elbow by positive angles. The pauldron follows part of the way.
func (s *wardenSide) poseArm(pose *rig.Pose, swing, elbow, shrug float32) {
	pose.Turn(s.upperArm, s.sign*2, swing, 0)
	pose.Turn(s.forearm, 0, elbow, 0)
	pose.Turn(s.pauldron, -s.sign*shrug, 0.35*swing, 0)
}

// idle stands braced, breathes, and scans to either side with a machine's quick turns and long stares.
func (w *warden) idle(pose *rig.Pose, phase float32) {
	scan := rig.Curve{
		{Phase: 0.1, Value: 0}, {Phase: 0.17, Value: 1}, {Phase: 0.38, Value: 1},
		{Phase: 0.49, Value: -0.9}, {Phase: 0.72, Value: -0.9}, {Phase: 0.8, Value: 0},
	}
	breath, weight := rig.Wave(2*phase), rig.Wave(phase-0.3)
	pose.Move(w.pelvis, 0, 0.9*weight, -0.9+0.25*breath)
	pose.Turn(w.pelvis, 1.2*weight, 0, -4+2*scan.At(phase-0.04))
	pose.Orient(w.chest, sculpt.Rotation(0, 2-1.2*breath, 8*scan.At(phase-0.025)))
	pose.Orient(w.head, sculpt.Rotation(0, 3, 26*scan.At(phase)))
	for i := range w.sides {
		s := &w.sides[i]
		s.plant(pose, xyz{3 * s.sign, 2 * s.sign, 0}, 0, 0, 10)
		s.poseArm(pose, 3+1.5*rig.Wave(2*phase-0.12), -24+14*s.sign+2*rig.Wave(2*phase-0.2), -1.5*breath)
	}
}
