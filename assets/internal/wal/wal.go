// Package wal reads Quake II's wall textures.
package wal

import (
	"fmt"
	"image"

	"glint/assets/internal/raster"
	"glint/assets/internal/wire"
)

// HeaderSize is the bytes of a Header in the file.
const HeaderSize = 100

// Header starts a WAL file.
type Header struct {
	Name            [32]byte
	Width, Height   uint32
	Levels          [4]uint32 // where each mip level starts
	Next            [32]byte
	Flags, Contents uint32
	Value           int32
}

// DecodeHeader reads and checks the header. The format has no magic number: that this succeeds is its best sign.
func DecodeHeader(data []byte) (Header, error) {
	h, err := wire.Record[Header](data, "WAL header", 0)
	if err != nil {
		return Header{}, err
	}
	if err := raster.CheckSize(int(h.Width), int(h.Height)); err != nil {
		return Header{}, err
	}
	if start := int(h.Levels[0]); start < HeaderSize || start >= len(data) {
		return Header{}, fmt.Errorf("WAL pixels: offset %d is not between the header and the end, at %d", start, len(data))
	}
	return h, nil
}

// Decode returns the largest mip level.
func Decode(data []byte, palette *raster.Palette) (*image.NRGBA, error) {
	h, err := DecodeHeader(data)
	if err != nil {
		return nil, err
	}
	indices, err := wire.Section(data, "WAL pixels", h.Levels[0], h.Height, int(h.Width))
	if err != nil {
		return nil, err
	}
	return palette.Expand(indices, int(h.Width), int(h.Height)), nil
}
