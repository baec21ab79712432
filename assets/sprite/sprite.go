// Package sprite reads .sp2 files and their JSON twins, .spj: lists of pictures that an entity shows in place of a model.
package sprite

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"glint/assets/internal/wire"
	"glint/assets/text"
)

const (
	// Magic starts an .sp2.
	Magic = "IDS2"
	// Version is the only one of either format.
	Version = 2

	// maxFrames is the most that a sprite may have.
	maxFrames = 1024
	// maxSide is the most units from its origin to an edge.
	maxSide = 16384
)

// Frame is a picture, with a size in world units whatever its own.
type Frame struct {
	Picture string  `json:"name"`
	Width   float32 `json:"width"`
	Height  float32 `json:"height"`
	// The entity's origin lies so far from the left edge and from the bottom.
	OriginX float32 `json:"origin_x"`
	OriginY float32 `json:"origin_y"`
}

// Named reports whether a model's name is that of a sprite.
func Named(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".sp2") || strings.EqualFold(extension, ".spj")
}

// DecodeSP2 returns at least one frame. It ignores what follows the last.
func DecodeSP2(data []byte) ([]Frame, error) {
	type header struct {
		Magic           [4]byte
		Version, Frames uint32
	}
	type record struct {
		Width, Height, OriginX, OriginY int32
		Picture                         [64]byte
	}
	const headerSize = 12
	h, err := wire.Record[header](data, "SP2 header", 0)
	if err != nil {
		return nil, err
	}
	if string(h.Magic[:]) != Magic {
		return nil, errors.New("not an SP2 sprite")
	}
	if err := checkHeader(float64(h.Version), int64(h.Frames)); err != nil {
		return nil, err
	}
	records, err := wire.Records[record](data, "frames", headerSize, h.Frames)
	if err != nil {
		return nil, err
	}
	frames := make([]Frame, len(records))
	for i, r := range records {
		frames[i] = Frame{wire.Name(r.Picture[:]), float32(r.Width), float32(r.Height), float32(r.OriginX), float32(r.OriginY)}
	}
	return checked(frames)
}

// DecodeSPJ returns at least one frame. A file without a frameCount has as many as it lists.
func DecodeSPJ(data []byte) ([]Frame, error) {
	var file struct { // some writers of JSON spell 2 as 2.0
		Version    float64  `json:"version"`
		FrameCount *float64 `json:"frameCount"`
		Frames     []Frame  `json:"frames"`
	}
	if err := text.DecodeJSON(data, &file); err != nil {
		return nil, err
	}
	if err := checkHeader(file.Version, int64(len(file.Frames))); err != nil {
		return nil, err
	}
	if file.FrameCount != nil && *file.FrameCount != float64(len(file.Frames)) {
		return nil, fmt.Errorf("its frameCount is %v, but it lists %d frames", *file.FrameCount, len(file.Frames))
	}
	return checked(file.Frames)
}

func checkHeader(version float64, frames int64) error {
	if version != Version {
		return fmt.Errorf("sprite version %.10g is not supported, only %d", version, Version)
	}
	if frames < 1 || frames > maxFrames {
		return fmt.Errorf("it has %d frames, and may have from 1 to %d", frames, maxFrames)
	}
	return nil
}

func checked(frames []Frame) ([]Frame, error) {
	for i, f := range frames {
		switch {
		case f.Picture == "":
			return nil, fmt.Errorf("frame %d: it names no picture", i)
		case min(f.Width, f.Height) <= 0 || max(f.Width, f.Height) > maxSide:
			return nil, fmt.Errorf("frame %d: its size is %vx%v, and each side must be above 0 and at most %d", i, f.Width, f.Height, maxSide)
		case max(f.OriginX, -f.OriginX, f.OriginY, -f.OriginY) > maxSide:
			return nil, fmt.Errorf("frame %d: its origin (%v, %v) is more than %d units off", i, f.OriginX, f.OriginY, maxSide)
		}
	}
	return frames, nil
}
