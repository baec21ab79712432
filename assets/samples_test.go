package assets_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
)

// The samples are laid out field by field from the formats' descriptions, and share no code with the decoders.

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, uint32(v))
	}
	return data
}

func shorts(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func floats(values ...float32) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
	}
	return data
}

func padded(text string, size int) []byte {
	return append([]byte(text), make([]byte, size-len(text))...)
}

// patched returns a copy of data with other bytes at an offset.
func patched(data []byte, at int, with []byte) []byte {
	data = bytes.Clone(data)
	copy(data[at:], with)
	return data
}

func walFile(width, height int, indices ...byte) []byte {
	return slices.Concat(padded("BMetal/wall", 32), words(width, height, 100, 0, 0, 0), padded("", 32), words(0, 0, 0), indices)
}

func pcxFile(width, height int, planes byte, lineBytes int, body ...byte) []byte {
	return slices.Concat([]byte{10, 5, 1, 8}, shorts(5, 7, 5+width-1, 7+height-1), padded("", 53),
		[]byte{planes}, shorts(lineBytes), padded("", 60), body)
}

// pcxPalette ends an 8-bit PCX: colour 1 is red, 2 green, 200 blue and 255 pink.
func pcxPalette() []byte {
	var colours [768]byte
	colours[3*1], colours[3*2+1], colours[3*200+2], colours[3*255], colours[3*255+2] = 255, 255, 255, 255, 255
	return append([]byte{12}, colours[:]...)
}

// tgaFile is 2x2, with an ID of two bytes and no colour map.
func tgaFile(kind, bits, descriptor byte, body ...byte) []byte {
	return slices.Concat([]byte{2, 0, kind, 0, 0, 0, 0, 0}, shorts(0, 0, 2, 2), []byte{bits, descriptor, 'i', 'd'}, body)
}

func pngFile(t testing.TB, picture image.Image) []byte {
	t.Helper()
	var buffer bytes.Buffer
	if err := png.Encode(&buffer, picture); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

func plainPNG(t testing.TB, size int) []byte {
	t.Helper()
	return pngFile(t, image.NewPaletted(image.Rect(0, 0, size, size), color.Palette{color.White}))
}

// md2File is the square (0, 0) to (4, 4), facing up, one unit higher in each frame.
// Its two triangles share vertex 0 with the same texel, and vertex 2 with different ones.
func md2File(direction byte, frameNames ...string) []byte {
	const skinsAt, texCoordsAt, trianglesAt, framesAt = 68, 132, 152, 176
	data := slices.Concat([]byte("IDP2"),
		words(8, 64, 32, 56, 1, 4, 5, 2, 0, len(frameNames), skinsAt, texCoordsAt, trianglesAt, framesAt, 0, 0),
		padded(`Models\Skin.pcx`, 64),
		shorts(0, 0, 0, 32, 64, 32, 64, 0, 16, 8),
		shorts(0, 1, 2, 0, 1, 2, 0, 2, 3, 0, 4, 3))
	for i, name := range frameNames {
		data = slices.Concat(data, floats(2, 0.5, 1, 0, 0, float32(i)), padded(name, 16),
			[]byte{0, 0, 0, direction, 0, 8, 0, direction, 2, 8, 0, direction, 2, 0, 0, direction})
	}
	return data
}

// md3File has two frames of two meshes. Each is one triangle facing up, at the height of frame - 2 × mesh.
func md3File() []byte {
	data := slices.Concat([]byte("IDP3"), words(15), padded("", 68), words(2, 0, 2, 0, 108, 220, 220, 0),
		padded("", 40), padded("spin1", 16), padded("", 40), padded("spin2", 16))
	for mesh, name := range []string{"top", "bottom"} {
		data = slices.Concat(data, []byte("IDP3"), padded(name, 64), words(0, 2, 1, 3, 1, 108, 120, 188, 212, 260),
			words(0, 1, 2), padded(name+".tga", 68), floats(0, 0, 0, 1, 0.5, 0))
		for frame := range 2 {
			z := 64 * (frame - 2*mesh)
			// The normals: +Z; a quarter turn down to +X; and from there a quarter turn round to +Y.
			data = append(data, shorts(0, 0, z, 0, 0, 64, z, 64, 96, 0, z, 64<<8|64)...)
		}
	}
	return data
}

// Offsets in iqmFile.
const (
	iqmTextAt      = 124
	iqmMeshesAt    = iqmTextAt + 32
	iqmArraysAt    = iqmMeshesAt + 24
	iqmPositionsAt = iqmArraysAt + 4*20
	iqmUVsAt       = iqmPositionsAt + 36
	iqmIndicesAt   = iqmUVsAt + 12
	iqmWeightsAt   = iqmIndicesAt + 12
	iqmTrianglesAt = iqmWeightsAt + 48
	iqmJointsAt    = iqmTrianglesAt + 12
	iqmPosesAt     = iqmJointsAt + 2*48
	iqmClipsAt     = iqmPosesAt + 2*88
	iqmFramesAt    = iqmClipsAt + 20
)

// iqmFile is one triangle facing up, with half-float UVs, float weights, and neither normals nor bounds.
// Its joint "tip" starts 2 along X from "root", and rises by 5 in the second frame.
func iqmFile() []byte {
	rest := func(x float32) []byte { return floats(x, 0, 0, 0, 0, 0, 2, 1, 1, 1) }
	return slices.Concat(padded("INTERQUAKEMODEL", 16),
		words(2, 0, 0, 32, iqmTextAt, 1, iqmMeshesAt, 4, 3, iqmArraysAt, 1, iqmTrianglesAt, 0,
			2, iqmJointsAt, 2, iqmPosesAt, 1, iqmClipsAt, 2, 1, iqmFramesAt, 0, 0, 0, 0, 0),
		padded("\x00body\x00Metal.001\x00root\x00tip\x00rise", 32),
		words(1, 6, 0, 3, 0, 1),
		words(0, 0, 7, 3, iqmPositionsAt, 1, 0, 6, 2, iqmUVsAt, 4, 0, 1, 4, iqmIndicesAt, 5, 0, 7, 4, iqmWeightsAt),
		floats(0, 0, 0, 0, 3, 0, 2, 0, 0),
		shorts(0, 0, 0x3800, 0x3C00, 0xC000, 0),
		[]byte{0, 99, 99, 99, 0, 1, 0, 0, 1, 0, 0, 0},
		floats(0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0),
		words(0, 1, 2),
		words(16, -1), rest(0), words(21, 0), rest(2),
		words(-1, 0), rest(0), padded("", 40), words(0, 4), rest(2), floats(0, 0, 0.5, 0, 0, 0, 0, 0, 0, 0),
		words(25, 0, 2), floats(0), words(0),
		shorts(0, 10))
}

// bspFile is an empty world whose only entity is the given one.
func bspFile(t testing.TB, entity ...bsp.Pair) []byte {
	t.Helper()
	data, err := bsp.Encode(&bsp.Map{Entities: []bsp.Entity{entity}, Leafs: []bsp.Leaf{{}}, Models: []bsp.Model{{Root: ^0}}})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func libraryAt(t testing.TB, dir string) *assets.Library { return assettest.Files{}.Library(t, dir) }
