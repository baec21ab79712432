// Package tga reads Truevision TGA pictures: colour-mapped, true-colour and grey, raw or run-length coded.
package tga

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"

	"glint/assets/internal/raster"
	"glint/assets/internal/wire"
)

const (
	headerSize = 18

	typeMapped    = 1
	typeTrue      = 2
	typeGrey      = 3
	typeRunLength = 8 // added to the others

	alphaBitsMask = 0x0F
	rightToLeft   = 0x10
	topToBottom   = 0x20

	longestPacket = 128
)

// Header starts a TGA file.
type Header struct {
	IDLength, HasMap, Type uint8
	MapFirst, MapLength    uint16
	MapBits                uint8
	_                      [4]byte
	Width, Height          uint16
	Bits, Descriptor       uint8
}

// pixel is red, green, blue and alpha.
type pixel = [4]byte

// Is reports whether data starts as a TGA file does. The format has no magic number.
func Is(data []byte) bool {
	h, err := wire.Record[Header](data, "TGA header", 0)
	return err == nil && h.supported()
}

func (h Header) supported() bool {
	colourBits := []uint8{15, 16, 24, 32}
	switch h.Type &^ typeRunLength {
	case typeMapped:
		return h.HasMap == 1 && h.Bits == 8 && slices.Contains(colourBits, h.MapBits)
	case typeTrue:
		return h.HasMap <= 1 && slices.Contains(colourBits, h.Bits)
	case typeGrey:
		return h.HasMap <= 1 && (h.Bits == 8 || h.Bits == 16)
	}
	return false
}

// DecodeHeader reads and checks the header.
func DecodeHeader(data []byte) (Header, error) {
	h, err := wire.Record[Header](data, "TGA header", 0)
	if err != nil {
		return Header{}, err
	}
	if !h.supported() {
		return Header{}, fmt.Errorf("a TGA of type %d with %d bits a pixel is not supported", h.Type, h.Bits)
	}
	return h, raster.CheckSize(int(h.Width), int(h.Height))
}

// Decode returns the picture, with its top left first.
func Decode(data []byte) (*image.NRGBA, error) {
	h, err := DecodeHeader(data)
	if err != nil {
		return nil, err
	}
	mapStart := headerSize + uint32(h.IDLength)
	colourMap, err := wire.Section(data, "TGA colour map", mapStart, uint32(h.HasMap)*uint32(h.MapLength), bytesFor(h.MapBits))
	if err != nil {
		return nil, err
	}
	picture, err := h.decodePixels(data[min(int(mapStart)+len(colourMap), len(data)):], colourMap)
	if err != nil {
		return nil, err
	}
	if h.Descriptor&alphaBitsMask == 0 {
		dropUnusedAlpha(picture)
	}
	return picture, nil
}

func (h Header) decodePixels(body, colourMap []byte) (*image.NRGBA, error) {
	width, height, size := int(h.Width), int(h.Height), bytesFor(h.Bits)
	errShort := errors.New("the TGA ends before its last pixel")
	left, repeat := 0, false // of the current packet, which may go on into the next row
	room := len(body) / (1 + size) * longestPacket
	if h.Type&typeRunLength == 0 {
		left, room = width*height, len(body)/size
	}
	if width*height > room {
		return nil, errShort
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			if left == 0 && len(body) > 0 {
				left, repeat, body = int(body[0]%longestPacket)+1, body[0] >= longestPacket, body[1:]
			}
			if len(body) < size {
				return nil, errShort
			}
			colour, err := h.colour(body[:size], colourMap)
			if err != nil {
				return nil, err
			}
			copy(picture.Pix[picture.PixOffset(h.place(x, y)):], colour[:])
			if left--; left == 0 || !repeat {
				body = body[size:]
			}
		}
	}
	return picture, nil
}

// place returns where the file's pixel x of row y belongs.
func (h *Header) place(x, y int) (int, int) {
	if h.Descriptor&rightToLeft != 0 {
		x = int(h.Width) - 1 - x
	}
	if h.Descriptor&topToBottom == 0 {
		y = int(h.Height) - 1 - y
	}
	return x, y
}

func (h *Header) colour(stored, colourMap []byte) (pixel, error) {
	switch h.Type &^ typeRunLength {
	case typeMapped:
		index, size := int(stored[0])-int(h.MapFirst), bytesFor(h.MapBits)
		if index < 0 || index >= int(h.MapLength) {
			return pixel{}, fmt.Errorf("colour %d is not in the TGA's map", stored[0])
		}
		return trueColour(colourMap[index*size:][:size]), nil
	case typeGrey:
		grey := pixel{stored[0], stored[0], stored[0], 255}
		copy(grey[3:], stored[1:])
		return grey, nil
	}
	return trueColour(stored), nil
}

func trueColour(stored []byte) pixel {
	switch len(stored) {
	case 2: // five bits a channel; writers do not agree on the last bit
		bits := binary.LittleEndian.Uint16(stored)
		widen := func(shift int) byte { return byte(bits >> shift & 31 * 255 / 31) }
		return pixel{widen(10), widen(5), widen(0), 255}
	case 3:
		return pixel{stored[2], stored[1], stored[0], 255}
	}
	return pixel{stored[2], stored[1], stored[0], stored[3]}
}

// dropUnusedAlpha makes a picture opaque whose fourth channel is all zero, and so only padding.
// Any other alpha counts even if undeclared, since many writers forget to declare it.
func dropUnusedAlpha(picture *image.NRGBA) {
	for i := 3; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
}

func bytesFor(bits uint8) int { return (int(bits) + 7) / 8 }
