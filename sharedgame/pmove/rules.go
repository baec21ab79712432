package pmove

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// Speeds, in units a second.
const (
	RunSpeed  = 300
	walkSpeed = 200
	JumpSpeed = 270
	stopSpeed = 100   // friction acts on at least this much, so that the player comes to rest
	maxSpeed  = 16384 // on each axis
)

// Shares of a speed that are gained or lost in a second.
const (
	groundAcceleration = 10
	airAcceleration    = 1
	groundFriction     = sharedgame.DefaultFriction
)

const (
	stepHeight  = 18
	groundReach = 0.25 // ground this near counts as stood on
	minFloorZ   = 0.7  // the steepest ground has this normal
)

// rules are what the dialects differ in.
type rules struct {
	feet, head, crouchedHead float32 // above the origin
	eye, crouchedEye         float32
	crouchSpeed, wadeSpeed   float32
	liftOffSpeed             float32 // the ground holds a player who rises no faster
	waterJumpReach           float32
	waterJumpSpeed           float32 // forward
	classic                  bool    // Quake II's way with crouching, ladders, mid-air steps and landings
}

func rulesOf(dialect sharedgame.Dialect) rules {
	if dialect == sharedgame.DialectXP {
		return rules{
			feet: -36, head: 36, crouchedHead: 8, eye: 30, crouchedEye: 4,
			crouchSpeed: 75, wadeSpeed: 250, waterJumpReach: 45, waterJumpSpeed: 100,
		}
	}
	return rules{
		feet: -24, head: 32, crouchedHead: 4, eye: 22, crouchedEye: -2,
		crouchSpeed: 100, wadeSpeed: RunSpeed, liftOffSpeed: 180, waterJumpReach: 30, waterJumpSpeed: 50,
		classic: true,
	}
}

// Hull returns the player's box about the origin.
func Hull(s *sharedgame.MoveState) sharedgame.Box {
	r := rulesOf(s.Dialect)
	return r.hull(isLow(s))
}

// EyeHeight returns the height of the player's eye above the origin.
func EyeHeight(s *sharedgame.MoveState) float32 {
	r := rulesOf(s.Dialect)
	if isLow(s) {
		return r.crouchedEye
	}
	return r.eye
}

func maskOf(s *sharedgame.MoveState) bsp.Contents {
	if s.Mode == sharedgame.MoveDead {
		return sharedgame.MaskDeadSolid
	}
	return sharedgame.MaskPlayerSolid
}

func isLow(s *sharedgame.MoveState) bool {
	return s.Flags&sharedgame.MoveCrouched != 0 || s.Mode == sharedgame.MoveDead
}

func (r *rules) hull(low bool) sharedgame.Box {
	head := r.head
	if low {
		head = r.crouchedHead
	}
	return sharedgame.Box{Mins: mgl32.Vec3{-16, -16, r.feet}, Maxs: mgl32.Vec3{16, 16, head}}
}
