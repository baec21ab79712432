package props

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"info_camera"},
		Help:  "What a material of the kind CAMERA shows: the view from here along its angles.",
		New:   func() game.Actor { return new(camera) },
	})
}

// camera never changes, so the client takes its keys from the map.
type camera struct {
	game.Entity
	Texture string  `key:"texture" help:"the texture that shows it, such as station/screen; without it, all that no other camera names"`
	FOV     float32 `key:"fov" help:"the horizontal angle of its view; 90 without it"`
}
