// Package md3 reads Quake III's vertex-animated models. It ignores their tags.
package md3

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/mesh"
	"glint/assets/internal/wire"
	"glint/assets/model"
)

// Magic starts an MD3 file.
const Magic = "IDP3"

const (
	version      = 15
	vertexSize   = 8
	stepsPerUnit = 64
)

// Header starts an MD3 file.
type Header struct {
	Magic                    [4]byte
	Version                  uint32
	_                        [68]byte
	Frames, Tags, Meshes, _  uint32
	FramesAt, _, MeshesAt, _ uint32
}

type frameHeader struct {
	_    [40]byte
	Name [16]byte
}

// meshHeader's offsets count from its own start.
type meshHeader struct {
	_                                         [4]byte
	Name                                      [64]byte
	_                                         uint32
	Frames, Shaders, Vertices, Triangles      uint32
	TrianglesAt, ShadersAt, UVsAt, VerticesAt uint32
	Size                                      uint32
}

type shader struct {
	Name [64]byte
	_    uint32
}

// Decode reads and checks a model. One that is only tags has no triangles.
func Decode(data []byte) (*model.Model, Header, error) {
	h, err := wire.Record[Header](data, "MD3 header", 0)
	if err = cmp.Or(err, h.check()); err != nil {
		return nil, Header{}, err
	}
	frames, err := wire.Records[frameHeader](data, "frames", h.FramesAt, h.Frames)
	if err != nil {
		return nil, Header{}, err
	}
	m := &model.Model{Frames: make([]model.Frame, len(frames))}
	for i, frame := range frames {
		m.Frames[i].Name = wire.Name(frame.Name[:])
	}
	rest := data[min(int(h.MeshesAt), len(data)):]
	for i := range h.Meshes {
		size, err := addMesh(m, rest)
		if err != nil {
			return nil, Header{}, fmt.Errorf("mesh %d: %w", i, err)
		}
		rest = rest[min(size, len(rest)):]
	}
	if err := mesh.Finish(m); err != nil {
		return nil, Header{}, err
	}
	m.Clips = mesh.ClipsByName(m.Frames)
	return m, h, nil
}

func (h Header) check() error {
	switch {
	case string(h.Magic[:]) != Magic:
		return errors.New("not an MD3 file")
	case h.Version != version:
		return fmt.Errorf("MD3 version %d is not supported, only %d", h.Version, version)
	case h.Frames == 0:
		return errors.New("the MD3 has no frames")
	}
	return cmp.Or(
		mesh.CheckCount("frames", uint64(h.Frames), mesh.MaxFrames),
		mesh.CheckCount("meshes", uint64(h.Meshes), mesh.MaxMeshes))
}

// addMesh adds the mesh that data starts with, and returns how far on the next one starts.
func addMesh(m *model.Model, data []byte) (int, error) {
	h, err := wire.Record[meshHeader](data, "header", 0)
	switch {
	case err != nil:
		return 0, err
	case int(h.Size) < binary.Size(h):
		return 0, fmt.Errorf("its size of %d bytes is less than its header", h.Size)
	case h.Triangles == 0:
		return int(h.Size), nil
	case int(h.Frames) != len(m.Frames):
		return 0, fmt.Errorf("it has %d frames, and the model %d", h.Frames, len(m.Frames))
	}
	first := len(m.UVs)
	err = cmp.Or(
		mesh.CheckCount("skins", uint64(h.Shaders), mesh.MaxSkins),
		mesh.CheckSize(uint64(h.Frames), uint64(first)+uint64(h.Vertices), uint64(len(m.Triangles))+uint64(h.Triangles)))
	if err != nil {
		return 0, err
	}
	shaders, shadersErr := wire.Records[shader](data, "shaders", h.ShadersAt, h.Shaders)
	indices, indicesErr := wire.Records[uint32](data, "triangles", h.TrianglesAt, 3*h.Triangles)
	uvs, uvsErr := wire.Records[mgl32.Vec2](data, "texture coordinates", h.UVsAt, h.Vertices)
	vertices, verticesErr := wire.Section(data, "vertices", h.VerticesAt, h.Frames*h.Vertices, vertexSize)
	if err := cmp.Or(shadersErr, indicesErr, uvsErr, verticesErr); err != nil {
		return 0, err
	}

	added := model.Mesh{Name: wire.Name(h.Name[:]), FirstTriangle: len(m.Triangles), Triangles: int(h.Triangles)}
	for _, s := range shaders {
		added.Skins = append(added.Skins, wire.Name(s.Name[:]))
	}
	if err := mesh.AddClockwise(m, indices, uint32(first), h.Vertices); err != nil {
		return 0, err
	}
	m.Meshes = append(m.Meshes, added)
	m.UVs = append(m.UVs, uvs...)
	frameSize := len(vertices) / len(m.Frames)
	for i := range m.Frames {
		addVertices(&m.Frames[i], vertices[i*frameSize:][:frameSize])
	}
	return int(h.Size), nil
}

func addVertices(frame *model.Frame, stored []byte) {
	const radiansPerStep = 2 * math.Pi / 255
	frame.Positions = slices.Grow(frame.Positions, len(stored)/vertexSize)
	frame.Normals = slices.Grow(frame.Normals, len(stored)/vertexSize)
	for vertex := range slices.Chunk(stored, vertexSize) {
		var position mgl32.Vec3
		for axis := range position {
			position[axis] = float32(int16(binary.LittleEndian.Uint16(vertex[2*axis:]))) / stepsPerUnit
		}
		zenith, azimuth := float32(vertex[6])*radiansPerStep, float32(vertex[7])*radiansPerStep
		frame.Positions = append(frame.Positions, position)
		frame.Normals = append(frame.Normals, mgl32.SphericalToCartesian(1, zenith, azimuth))
	}
}
