package bsp

import (
	"bytes"
	"fmt"

	"glint/assets/internal/wire"
)

// Decode reads and checks a map. The result shares no memory with data.
func Decode(data []byte) (*Map, error) {
	f, err := split(data)
	if err != nil {
		return nil, err
	}
	entities, err := f.entities()
	if err != nil {
		return nil, err
	}
	return f.decode(entities)
}

// DecodeEntities reads only a map's entities.
func DecodeEntities(data []byte) ([]Entity, error) {
	f, err := split(data)
	if err != nil {
		return nil, err
	}
	return f.entities()
}

func (f *file) entities() ([]Entity, error) {
	source, _, _ := bytes.Cut(f.lumps[lumpEntities], []byte{0})
	entities, _, err := ParseEntityFile(source)
	if err != nil {
		return nil, fmt.Errorf("entities lump: %w", err)
	}
	return entities, nil
}

// DecodeWithEntities is Decode with other entities in place of the map's own, which may be broken.
func DecodeWithEntities(data []byte, entities []Entity) (*Map, error) {
	f, err := split(data)
	if err != nil {
		return nil, err
	}
	return f.decode(entities)
}

// Summary is what a file says about itself that a Map does not keep.
type Summary struct {
	Version        int
	Lightmaps      bool
	Extended       bool   // it has BSPX lumps
	EntityChecksum uint16 // as in the name of a MAP@checksum.ent file
}

// Summarize reads a map's Summary without decoding its geometry.
func Summarize(data []byte) (Summary, error) {
	f, err := split(data)
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Version: version, Lightmaps: len(f.lumps[lumpLighting]) > 0, Extended: f.extended()}
	if entities := f.lumps[lumpEntities]; len(entities) > 0 {
		summary.EntityChecksum = crc16(entities[:len(entities)-1]) // without the closing NUL
	}
	return summary, nil
}

// crc16 is CRC-16/CCITT-FALSE.
func crc16(data []byte) uint16 {
	const polynomial = 0x1021
	crc := uint16(0xFFFF)
	for _, b := range data {
		crc ^= uint16(b) << 8
		for range 8 {
			crc = crc<<1 ^ crc>>15*polynomial
		}
	}
	return crc
}

// file is a map cut into its lumps.
type file struct {
	data      []byte
	wide      bool
	lumps     [lumpCount][]byte
	extension uint32 // where a BSPX directory would start
}

func split(data []byte) (*file, error) {
	h, err := wire.Record[header](data, "header", 0)
	if err != nil {
		return nil, err
	}
	magic := string(h.Magic[:])
	if magic != magicNarrow && magic != magicWide {
		return nil, fmt.Errorf("not a Quake II map: it starts with %q, not %s or %s", magic, magicNarrow, magicWide)
	}
	if h.Version != version {
		return nil, fmt.Errorf("%s version %d is not supported, only Quake II's %d", magic, h.Version, version)
	}
	f := &file{data: data, wide: magic == magicWide}
	for i, lump := range h.Lumps {
		f.lumps[i], err = wire.Section(data, lumpNames[i]+" lump", lump.Offset, lump.Length, 1)
		if err != nil {
			return nil, err
		}
		if lump.Length > 0 {
			f.extension = max(f.extension, (lump.Offset+lump.Length+3)&^3)
		}
	}
	return f, nil
}

func (f *file) decode(entities []Entity) (*Map, error) {
	m := &Map{Entities: entities}
	var faces outlines
	for _, t := range tables(m, &faces) {
		if err := t.read(&codec{data: f.lumps[t.lump], wide: f.wide}); err != nil {
			return nil, err
		}
	}
	if err := faces.resolve(m); err != nil {
		return nil, err
	}
	if err := f.readNormals(m.Corners); err != nil {
		return nil, fmt.Errorf("BSPX: %w", err)
	}
	var err error
	if m.Visibility, err = decodeVisibility(f.lumps[lumpVisibility], m.Leafs); err != nil {
		return nil, fmt.Errorf("visibility lump: %w", err)
	}
	m.repair()
	if err := m.validate(); err != nil {
		return nil, err
	}
	m.cutStrayAnimations()
	return m, nil
}
