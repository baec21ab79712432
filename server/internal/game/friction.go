package game

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"glint/assets/text"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// readFrictions tells both sides of the textures whose .wal_json has a physical_friction.
func (w *World) readFrictions() {
	seen, count := map[string]bool{}, 0
	for _, info := range w.Level.Map.TexInfos {
		texture := strings.ToLower(info.Texture)
		if seen[texture] {
			continue
		}
		seen[texture] = true
		file := "textures/" + texture + ".wal_json"
		switch friction, err := w.readFriction(file); {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrInvalid):
		case err != nil:
			w.Warnf("%s: %v", file, err)
		case friction == sharedgame.DefaultFriction:
		case count == protocol.MaxFrictions:
			w.Warnf("%s and all after it have the usual friction: only %d textures can have their own", file, protocol.MaxFrictions)
			return
		default:
			w.Configstrings.SetFriction(count, texture, friction)
			count++
		}
	}
}

func (w *World) readFriction(file string) (float32, error) {
	data, err := w.library.Files().ReadFile(file)
	if err != nil {
		return 0, err
	}
	keys := struct {
		Friction float32 `json:"physical_friction"`
	}{sharedgame.DefaultFriction}
	if err := text.DecodeJSON(data, &keys); err != nil {
		return 0, err
	}
	if keys.Friction < 0 || keys.Friction > sharedgame.MaxFriction {
		return 0, fmt.Errorf("physical_friction is %g, not from 0 to %d", keys.Friction, sharedgame.MaxFriction)
	}
	return keys.Friction, nil
}
