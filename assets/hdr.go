package assets

import (
	"fmt"

	"glint/assets/internal/hdr"
)

// HDR is a picture in linear light, which may be brighter than white.
type HDR = hdr.Picture

// HDR loads a Radiance picture. If there is none, the error wraps fs.ErrNotExist.
func (l *Library) HDR(name string) (*HDR, error) {
	data, err := l.files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	picture, err := hdr.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return picture, nil
}

func countHDR(data []byte) ([]Count, error) {
	picture, err := hdr.Decode(data)
	if err != nil {
		return nil, err
	}
	return []Count{{"width", picture.Size.X}, {"height", picture.Size.Y}}, nil
}
