package player

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// StartBox returns the space that a player needs, in the dialect with the taller one.
func StartBox() sharedgame.Box {
	return pmove.Hull(&sharedgame.MoveState{Dialect: sharedgame.DialectXP})
}

// PadBox returns that of a pad on which players appear.
func PadBox() sharedgame.Box {
	return sharedgame.Box{Mins: mgl32.Vec3{-32, -32, -24}, Maxs: mgl32.Vec3{32, 32, -16}}
}

// MakePad makes an entity such a pad, and reports whether its model is there. Without that nobody should trip over it.
func MakePad(w *game.World, e *game.Entity, skin uint8) bool {
	const model = "models/objects/dmspot/tris.md2"
	if !w.HasModel(model) {
		return false
	}
	if _, err := w.SetModel(e, model); err != nil {
		return false
	}
	e.State.Skin, e.State.Solid, e.State.Box = skin, sharedgame.SolidBox, PadBox()
	return true
}
