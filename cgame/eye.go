package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

const (
	// An offset of the eye falls to a tenth in 100 ms, by this share with each command.
	offsetKept = 0.891
	// An error above teleportDistance is shown at once: gliding would go through walls.
	teleportDistance = 80
	maxStepOffset    = 54
)

// eye keeps the view smooth where the player jumps: on stairs, in crouching and after a wrong prediction.
// It moves on with each command, so its path does not depend on the frame rate.
type eye struct {
	height float32    // above the origin, once the offsets have faded
	step   float32    // left by stairs and crouching
	miss   mgl32.Vec3 // left by wrong predictions
	turn   float32    // the same for the yaw of a rider
}

func (e *eye) offset() mgl32.Vec3 { return e.miss.Add(mgl32.Vec3{0, 0, e.height + e.step}) }

// follow takes in one command, in which the player went up a step of some height.
func (e *eye) follow(s *sharedgame.MoveState, stepped float32) {
	height := pmove.EyeHeight(s)
	e.step = fade(mgl32.Clamp(e.step-stepped+e.height-height, -maxStepOffset, maxStepOffset))
	e.height = height
	e.miss = mgl32.Vec3{fade(e.miss[0]), fade(e.miss[1]), fade(e.miss[2])}
	e.turn = fade(e.turn)
}

func fade(offset float32) float32 {
	if mgl32.Abs(offset) < 0.01 {
		return 0
	}
	return offset * offsetKept
}

// hide keeps the view where it was while the origin is corrected.
func (e *eye) hide(miss mgl32.Vec3, turn float32) {
	e.turn += turn
	if e.miss = e.miss.Add(miss); e.miss.Len() > teleportDistance {
		e.miss = mgl32.Vec3{}
	}
}

func (e *eye) snap(s *sharedgame.MoveState) { *e = eye{height: pmove.EyeHeight(s)} }
