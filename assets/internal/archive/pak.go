package archive

import (
	"encoding/binary"
	"fmt"
	"io"

	"glint/assets/internal/wire"
)

const (
	pakEntrySize  = 64
	maxPAKEntries = 1 << 20
)

type pakHeader struct {
	Magic          [4]byte
	Offset, Length uint32 // of the directory
}

type pakEntry struct {
	Name           [56]byte
	Offset, Length uint32
}

func readPAK(r io.ReaderAt, size int64) (*Archive, error) {
	var header pakHeader
	if err := binary.Read(io.NewSectionReader(r, 0, size), binary.LittleEndian, &header); err != nil {
		return nil, fmt.Errorf("PAK header: %w", err)
	}
	offset, length := int64(header.Offset), int64(header.Length)
	switch {
	case length%pakEntrySize != 0:
		return nil, fmt.Errorf("PAK directory: %d bytes is not a multiple of %d", length, pakEntrySize)
	case offset+length > size:
		return nil, fmt.Errorf("PAK directory: %d bytes at offset %d pass the end, at %d", length, offset, size)
	case length/pakEntrySize > maxPAKEntries:
		return nil, fmt.Errorf("PAK directory: %d entries pass the limit of %d", length/pakEntrySize, maxPAKEntries)
	}
	entries := make([]pakEntry, length/pakEntrySize)
	if err := binary.Read(io.NewSectionReader(r, offset, length), binary.LittleEndian, entries); err != nil {
		return nil, fmt.Errorf("PAK directory: %w", err)
	}
	members := make([]member, len(entries))
	for i, entry := range entries {
		name, offset, length := wire.Name(entry.Name[:]), int64(entry.Offset), int64(entry.Length)
		if length > 0 && offset+length > size {
			return nil, fmt.Errorf("PAK entry %q: %d bytes at offset %d pass the end, at %d", name, length, offset, size)
		}
		members[i] = member{name, length, func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(r, offset, length)), nil
		}}
	}
	return newArchive(len(entries), members), nil
}
