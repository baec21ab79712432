package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/zstd"
)

const (
	magic = "GLINTSAV"
	// formatVersion changes when an older release would misread a save. A new field needs no change.
	formatVersion = 1
	// The magic is followed by the version, the length of the body and its checksum.
	headerSize = len(magic) + 3*4
)

var (
	// ErrNotSave says that a file does not begin as a save does.
	ErrNotSave = errors.New("not a Glint save")
	// ErrNewer says that a save is of a later release.
	ErrNewer = errors.New("the save needs a newer release of Glint")
	// ErrCut says that a save is shorter than it was written.
	ErrCut = errors.New("the save is cut short")
	// ErrDamaged says that a save holds what no writer puts there.
	ErrDamaged = errors.New("the save is damaged")
)

// Encode returns the file of a game.
func Encode(g *Game) ([]byte, error) {
	if err := g.checkLimits(); err != nil {
		return nil, err
	}
	plain, err := encoding.Marshal(g)
	if err != nil {
		return nil, err
	}
	if len(plain) > maxSize {
		return nil, fmt.Errorf("the game takes %d MiB, and a save holds %d", len(plain)>>20, maxSize>>20)
	}
	return seal(plain), nil
}

func seal(plain []byte) []byte {
	compressor := must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithLowerEncoderMem(true)))
	return withHeader(compressor.EncodeAll(plain, nil))
}

func withHeader(body []byte) []byte {
	file := []byte(magic)
	for _, number := range []uint32{formatVersion, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, number)
	}
	return append(file, body...)
}

// Decode reads a file. The game's levels lack their Map.
func Decode(file []byte) (*Game, error) {
	body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	g, err := decodeBody(body)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return g, nil
}

func decodeBody(body []byte) (*Game, error) {
	plain, err := unpack(body)
	if err != nil {
		return nil, err
	}
	if err := checkElements(plain, maxLevels*(1+maxSources)); err != nil {
		return nil, err
	}
	var g Game
	if err := worldDecoding.Unmarshal(plain, &g); err != nil {
		return nil, err
	}
	return &g, g.checkLimits()
}

// unpack takes no more memory than the size that the body states.
func unpack(body []byte) ([]byte, error) {
	const unstated = 256 // the encoder states no size below this
	var header zstd.Header
	if err := header.Decode(body); err != nil {
		return nil, err
	}
	if header.FrameContentSize > maxSize {
		return nil, fmt.Errorf("it unpacks to %d bytes, and may have %d MiB", header.FrameContentSize, maxSize>>20)
	}
	decompressor := must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)))
	defer decompressor.Close()
	return decompressor.DecodeAll(body, make([]byte, 0, max(header.FrameContentSize, unstated)))
}

func unseal(file []byte) (body []byte, err error) {
	switch {
	case !bytes.HasPrefix(file, []byte(magic)[:min(len(file), len(magic))]):
		return nil, ErrNotSave
	case len(file) < headerSize:
		return nil, ErrCut
	}
	number := func(i int) uint32 { return binary.LittleEndian.Uint32(file[len(magic)+4*i:]) }
	version, length, checksum, body := number(0), int64(number(1)), number(2), file[headerSize:]
	switch {
	case version > formatVersion:
		return nil, fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, version, formatVersion)
	case int64(len(body)) < length:
		return nil, fmt.Errorf("%w: %d bytes are missing", ErrCut, length-int64(len(body)))
	case version == 0 || int64(len(body)) > length || crc32.ChecksumIEEE(body) != checksum:
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	}
	return body, nil
}
