// Package pcx reads PCX pictures of 8, 24 and 32 bits a pixel.
package pcx

import (
	"errors"
	"fmt"
	"image"

	"glint/assets/internal/raster"
	"glint/assets/internal/wire"
)

const (
	headerSize = 128
	runMark    = 0xC0
	longestRun = 0x3F
)

// Header starts a PCX file.
type Header struct {
	Maker, Version, Encoding, Bits uint8
	Left, Top, Right, Bottom       uint16 // inclusive
	_                              [53]byte
	Planes                         uint8
	LineBytes                      uint16 // of one plane, with padding
	_                              [60]byte
}

func (h Header) size() (width, height int) {
	return int(h.Right) - int(h.Left) + 1, int(h.Bottom) - int(h.Top) + 1
}

// Is reports whether data starts as a PCX file does.
func Is(data []byte) bool {
	return len(data) >= 4 && data[0] == 0x0A && data[1] <= 5 && data[1] != 1 && data[2] <= 1 && data[3] >= 1 && data[3] <= 8
}

// DecodeHeader reads and checks the header.
func DecodeHeader(data []byte) (Header, error) {
	h, err := wire.Record[Header](data, "PCX header", 0)
	width, height := h.size()
	switch {
	case err != nil:
		return Header{}, err
	case !Is(data):
		return Header{}, errors.New("not a PCX file")
	case h.Bits != 8 || h.Planes != 1 && h.Planes != 3 && h.Planes != 4:
		return Header{}, fmt.Errorf("a PCX of %d planes of %d bits is not supported", h.Planes, h.Bits)
	case int(h.LineBytes) < width || h.LineBytes > 2*raster.MaxSide:
		return Header{}, fmt.Errorf("PCX lines of %d bytes do not fit a width of %d", h.LineBytes, width)
	}
	return h, raster.CheckSize(width, height)
}

// Decode returns the picture. One of 8 bits uses its own palette, or fallback if it ends without one.
func Decode(data []byte, fallback *raster.Palette) (*image.NRGBA, error) {
	h, samples, rest, err := unpack(data)
	if err != nil {
		return nil, err
	}
	width, height := h.size()
	if h.Planes == 1 {
		if own := paletteIn(rest); own != nil {
			return own.Expand(samples, width, height), nil
		}
		return fallback.Expand(samples, width, height), nil
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixel := picture.Pix[picture.PixOffset(x, y):]
			pixel[3] = 255
			for plane := range int(h.Planes) {
				pixel[plane] = samples[(y*int(h.Planes)+plane)*width+x]
			}
		}
	}
	return picture, nil
}

// DecodePalette returns the palette at the end of an 8-bit file.
func DecodePalette(data []byte) (*raster.Palette, error) {
	_, _, rest, err := unpack(data)
	if err != nil {
		return nil, err
	}
	if palette := paletteIn(rest); palette != nil {
		return palette, nil
	}
	return nil, errors.New("the PCX has no palette")
}

// paletteIn finds the palette in what follows the pixels. Some editors leave out the byte that announces it.
func paletteIn(rest []byte) *raster.Palette {
	var palette raster.Palette
	if len(rest) < len(palette) {
		return nil
	}
	copy(palette[:], rest[len(rest)-len(palette):])
	return &palette
}

// unpack returns the lines of every plane without their padding, and the bytes after them.
func unpack(data []byte) (h Header, samples, rest []byte, err error) {
	if h, err = DecodeHeader(data); err != nil {
		return Header{}, nil, nil, err
	}
	width, height := h.size()
	lines := height * int(h.Planes)
	rest = data[headerSize:]
	errShort := errors.New("the PCX ends before its last pixel")
	if lines*int(h.LineBytes) > len(rest)*longestRun {
		return Header{}, nil, nil, errShort
	}
	samples = make([]byte, 0, lines*width)
	var value, run byte // a run may go on into the next line
	for range lines {
		for x := range int(h.LineBytes) {
			for run == 0 {
				switch {
				case len(rest) > 0 && (rest[0] < runMark || h.Encoding == 0):
					value, run, rest = rest[0], 1, rest[1:]
				case len(rest) > 1:
					value, run, rest = rest[1], rest[0]&longestRun, rest[2:]
				default:
					return Header{}, nil, nil, errShort
				}
			}
			if run--; x < width {
				samples = append(samples, value)
			}
		}
	}
	return h, samples, rest, nil
}
