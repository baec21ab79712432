package assets

import (
	"fmt"

	"glint/assets/internal/gamepath"
	"glint/assets/sprite"
)

// Sprite loads an SP2 or an SPJ, whichever the file holds. The error for a missing file wraps fs.ErrNotExist.
func (l *Library) Sprite(name string) ([]sprite.Frame, error) {
	name = gamepath.Fold(name)
	data, err := l.files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	frames, err := decodeSprite(kindOf(name, data), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return frames, nil
}

func decodeSprite(k kind, data []byte) ([]sprite.Frame, error) {
	if k == kindSPJ {
		return sprite.DecodeSPJ(data)
	}
	return sprite.DecodeSP2(data)
}

func countSprite(k kind, data []byte) ([]Count, error) {
	frames, err := decodeSprite(k, data)
	if err != nil {
		return nil, err
	}
	return []Count{{"version", sprite.Version}, {"frames", len(frames)}, {"width", int(frames[0].Width)}, {"height", int(frames[0].Height)}}, nil
}
