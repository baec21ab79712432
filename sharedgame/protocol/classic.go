package protocol

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// ClassicView is the player's view as a Quake II server has worked it out, with its bob and its weapon.
// Only the snapshots of a Quake II demo have one, and no message carries it.
type ClassicView struct {
	Exists bool
	Eye    mgl32.Vec3 // from the player's origin
	Kick   mgl32.Vec3 // degrees that blows, shots and steps add
	Roll   float32
	FOV    float32

	Armed    bool
	Gun      sharedgame.ModelIndex // 0 leaves the weapon in view to the player's Arms
	GunFrame uint8
	GunPose  sharedgame.Pose // added to that of the view
}
