package bsp

import (
	"encoding/binary"
	"fmt"
)

// Encode writes a map as IBSP, or as QBSP if an index or a bound does not fit 16 bits. It has no lightmaps.
// The format cannot make texinfo 0 the next frame of an animation: a Next of 0 reads back as None.
// Encode checks only what it needs to write the file; Decode is the judge of the result.
func Encode(m *Map) ([]byte, error) {
	for i, info := range m.TexInfos {
		if len(info.Texture) > textureNameSize {
			return nil, fmt.Errorf("texinfo %d: the name %q is longer than %d bytes", i, info.Texture, textureNameSize)
		}
	}
	faces, err := outlinesOf(m)
	if err != nil {
		return nil, err
	}
	magic := magicNarrow
	lumps, overflow := encodeTables(m, faces, false)
	if overflow {
		magic = magicWide
		lumps, _ = encodeTables(m, faces, true)
	}
	if lumps[lumpEntities], err = encodeEntities(m.Entities); err != nil {
		return nil, err
	}
	if lumps[lumpVisibility], err = m.Visibility.encode(); err != nil {
		return nil, err
	}

	h := header{Magic: [4]byte([]byte(magic)), Version: version}
	data := make([]byte, binary.Size(h))
	for i, lump := range lumps {
		h.Lumps[i] = extent{uint32(len(data)), uint32(len(lump))}
		data = append(data, lump...)
		data = append(data, make([]byte, -len(data)&3)...)
	}
	if _, err := binary.Encode(data, binary.LittleEndian, h); err != nil {
		return nil, err
	}
	return appendNormals(data, m), nil
}

func encodeTables(m *Map, faces *outlines, wide bool) (lumps [lumpCount][]byte, overflow bool) {
	for _, t := range tables(m, faces) {
		c := codec{writing: true, wide: wide}
		t.write(&c)
		lumps[t.lump] = c.data
		overflow = overflow || c.overflow
	}
	return lumps, overflow
}
