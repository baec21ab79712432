package bsp

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/wire"
)

const (
	magicExtension  = "BSPX"
	normalsLumpName = "FACENORMALS"
)

type extensionEntry struct {
	Name [24]byte
	At   extent
}

func (f *file) extended() bool {
	return int(f.extension) < len(f.data) && bytes.HasPrefix(f.data[f.extension:], []byte(magicExtension))
}

// extensionLump returns a BSPX lump, or nil if there is none of that name.
func (f *file) extensionLump(name string) ([]byte, error) {
	if !f.extended() {
		return nil, nil
	}
	count, err := wire.Record[uint32](f.data, "header", f.extension+4)
	if err != nil {
		return nil, err
	}
	entries, err := wire.Records[extensionEntry](f.data, "directory", f.extension+8, count)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if wire.Name(entry.Name[:]) == name {
			return wire.Section(f.data, name, entry.At.Offset, entry.At.Length, 1)
		}
	}
	return nil, nil
}

// readNormals gives the corners, which are in face order, their smooth normals.
func (f *file) readNormals(corners []Corner) error {
	lump, err := f.extensionLump(normalsLumpName)
	if lump == nil {
		return err
	}
	count, err := wire.Record[uint32](lump, normalsLumpName, 0)
	if err != nil {
		return err
	}
	vectors, err := wire.Records[mgl32.Vec3](lump, normalsLumpName+" vectors", 4, count)
	if err != nil {
		return err
	}
	// Each corner names a normal, a tangent and a bitangent.
	indices, err := wire.Records[uint32](lump, normalsLumpName+" corners", 4+12*count, 3*uint32(len(corners)))
	if err != nil {
		return err
	}
	for i := range corners {
		index := indices[3*i]
		if err := checkIndex("normal", int64(index), len(vectors)); err != nil {
			return fmt.Errorf("%s corner %d: %w", normalsLumpName, i, err)
		}
		// Compilers write NaN for sliver faces, whose corners stay flat.
		if aboutUnit(vectors[index]) {
			corners[i].Normal = vectors[index]
		}
	}
	return nil
}

// appendNormals adds a BSPX directory and FACENORMALS to a file, if any corner has a normal.
// Tangents are written as the zero vector.
func appendNormals(data []byte, m *Map) []byte {
	if !slices.ContainsFunc(m.Corners, func(c Corner) bool { return c.Normal != mgl32.Vec3{} }) {
		return data
	}
	vectors := codec{writing: true}
	vectors.vector(&mgl32.Vec3{})
	numbers := map[mgl32.Vec3]uint32{{}: 0}
	var indices []byte
	for _, face := range m.Faces {
		for _, corner := range Slice(m.Corners, face.Corners) {
			number, known := numbers[corner.Normal]
			if !known {
				number = uint32(len(numbers))
				numbers[corner.Normal] = number
				vectors.vector(&corner.Normal)
			}
			indices = binary.LittleEndian.AppendUint32(indices, number)
			indices = binary.LittleEndian.AppendUint64(indices, 0)
		}
	}
	lump := slices.Concat(binary.LittleEndian.AppendUint32(nil, uint32(len(numbers))), vectors.data, indices)

	var entry extensionEntry
	copy(entry.Name[:], normalsLumpName)
	data = binary.LittleEndian.AppendUint32(append(data, magicExtension...), 1)
	offset := len(data) + binary.Size(entry)
	data = append(data, entry.Name[:]...)
	data = binary.LittleEndian.AppendUint32(data, uint32(offset))
	data = binary.LittleEndian.AppendUint32(data, uint32(len(lump)))
	return append(data, lump...)
}
