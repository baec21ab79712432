package main

import (
	"glint/assets/base/internal/rig"
)

const (
	weaponRate = 40 // frames a second

	// The game's wide view would hide each barrel behind its breech. Squeezing the depth shows a weapon as a longer lens does.
	foreshortening = 0.6
)

// shift is a way for a joint to leave its rest, in centimetres and degrees. Clips add up shares of shifts.
type shift struct{ move, turn xyz }

func (s shift) apply(p *rig.Pose, j rig.Joint, share float32) {
	p.Move(j, share*s.move[0], share*s.move[1], share*s.move[2])
	p.Turn(j, share*s.turn[0], share*s.turn[1], share*s.turn[2])
}

// keyed eases through pairs of a time and a value.
func keyed(t float32, pairs ...float32) float32 {
	var track rig.Track
	for i := 0; i < len(pairs); i += 2 {
		track = append(track, rig.Key{Phase: pairs[i], Value: pairs[i+1]})
	}
	return track.At(t)
}

// jolt is a blow at time 0: it is at 1 at its peak, swings a little past rest, and has settled at its end.
func jolt(t, peak, end float32) float32 {
	return rig.Track{{}, {Phase: peak, Value: 1, Ease: rig.Decelerate}, {Phase: peak + 0.6*(end-peak), Value: -0.12}, {Phase: end}}.At(t)
}

// recoil throws the weapon back at once, and its muzzle up a moment later.
func (w *weapon) recoil(p *rig.Pose, t, seconds, distance, degrees float32) {
	shift{move: xyz{-distance, 0, 0.1 * distance}}.apply(p, w.body, jolt(t, 0.025+seconds/20, 0.8*seconds))
	shift{turn: xyz{0.3 * degrees, -degrees, -0.1 * degrees}}.apply(p, w.body, jolt(t, 0.025+seconds/8, seconds))
}

// clip plays once. Its pose is a function of the time in seconds.
func (w *weapon) clip(name string, seconds float32, pose func(p *rig.Pose, t float32)) rig.Clip {
	return rig.Clip{Name: name, Frames: int(seconds*weaponRate+0.5) + 1, Rate: weaponRate, Once: true, Pose: func(p *rig.Pose, phase float32) {
		pose(p, phase*seconds)
		w.carry(p)
	}}
}

func (w *weapon) play(name string, seconds float32, pose func(p *rig.Pose, t float32)) {
	w.clips = append(w.clips, w.clip(name, seconds, pose))
}

// breathing loops: it sways about a stance by some depth, and starts exactly in it.
func (w *weapon) breathing(name string, depth float32, stance func(p *rig.Pose)) rig.Clip {
	return rig.Clip{Name: name, Frames: 36, Rate: 10, Pose: func(p *rig.Pose, phase float32) {
		stance(p)
		shift{xyz{0.1, 0, 0.22}, xyz{0, -0.35, 0}}.apply(p, w.body, depth*rig.Wave(phase-0.25))
		shift{xyz{0, 0.08, 0}, xyz{0.4, 0, 0.1}}.apply(p, w.body, depth*(1-rig.Wave(phase)+0.4*rig.Wave(2*phase-0.25)))
		w.carry(p)
	}}
}

// stow takes the weapon a share of the way out of sight.
func (w *weapon) stow(p *rig.Pose, share float32) {
	shift{xyz{-10, -3, -22}, xyz{18, 30, 14}}.apply(p, w.body, share)
}

func (w *weapon) commonClips() []rig.Clip {
	return []rig.Clip{
		w.breathing("idle", 1, func(*rig.Pose) {}),
		w.clip("raise", 0.35, func(p *rig.Pose, t float32) {
			w.stow(p, rig.Track{{Value: 1}, {Phase: 0.24, Value: -0.05, Ease: rig.Decelerate}, {Phase: 0.35}}.At(t))
		}),
		w.clip("lower", 0.25, func(p *rig.Pose, t float32) { w.stow(p, rig.Accelerate(t/0.25)) }),
	}
}

// carry takes a posed weapon before the eye, and points the forearms at the elbows.
func (w *weapon) carry(p *rig.Pose) {
	w.held.apply(p, w.body, 1)
	for _, h := range w.hands {
		elbowward := xyz{-1, -0.38, -0.6}
		if h.side < 0 {
			elbowward = xyz{-1, 0.62, -0.64}
		}
		p.Aim(h.forearm, h.wrist.Add(back), p.Where(h.forearm, h.wrist).Add(elbowward))
	}
	p.Squeeze(w.lens, xyz{foreshortening, 1, 1})
}
