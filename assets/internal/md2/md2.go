// Package md2 reads and writes Quake II's vertex-animated models.
package md2

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/mesh"
	"glint/assets/internal/wire"
	"glint/assets/model"
)

// Magic starts an MD2 file.
const Magic = "IDP2"

const (
	version         = 8
	frameHeaderSize = 40
	vertexSize      = 4 // x, y, z and a direction
)

// Header starts an MD2 file.
type Header struct {
	Magic                                       [4]byte
	Version, SkinWidth, SkinHeight, FrameSize   uint32
	Skins, Vertices, TexCoords, Triangles, _    uint32
	Frames                                      uint32
	SkinsAt, TexCoordsAt, TrianglesAt, FramesAt uint32
	_                                           [2]uint32
}

type triangle struct{ Positions, TexCoords [3]uint16 }

type frameHeader struct {
	Scale, Translation mgl32.Vec3
	Name               [16]byte
}

// Decode reads and checks a model.
func Decode(data []byte) (*model.Model, Header, error) {
	h, err := wire.Record[Header](data, "MD2 header", 0)
	if err = cmp.Or(err, h.check()); err != nil {
		return nil, Header{}, err
	}
	m := &model.Model{Meshes: []model.Mesh{{Triangles: int(h.Triangles)}}}
	skins, err := wire.Records[[64]byte](data, "skins", h.SkinsAt, h.Skins)
	if err != nil {
		return nil, Header{}, err
	}
	for _, skin := range skins {
		m.Meshes[0].Skins = append(m.Meshes[0].Skins, wire.Name(skin[:]))
	}
	sources, err := h.readTriangles(data, m)
	if err != nil {
		return nil, Header{}, err
	}
	if m.Frames, err = h.readFrames(data, sources); err != nil {
		return nil, Header{}, err
	}
	mesh.DropFalseNormals(m)
	if err := mesh.Finish(m); err != nil {
		return nil, Header{}, err
	}
	m.Clips = mesh.ClipsByName(m.Frames)
	return m, h, nil
}

func (h Header) check() error {
	switch {
	case string(h.Magic[:]) != Magic:
		return errors.New("not an MD2 file")
	case h.Version != version:
		return fmt.Errorf("MD2 version %d is not supported, only %d", h.Version, version)
	case h.Frames == 0:
		return errors.New("the MD2 has no frames")
	case uint64(h.FrameSize) < frameHeaderSize+vertexSize*uint64(h.Vertices):
		return fmt.Errorf("frames of %d bytes cannot hold %d vertices", h.FrameSize, h.Vertices)
	}
	return cmp.Or(
		mesh.CheckCount("skins", uint64(h.Skins), mesh.MaxSkins),
		mesh.CheckSize(uint64(h.Frames), uint64(h.Vertices), uint64(h.Triangles)))
}

// readTriangles gives m one vertex for each pair of position and UV in use. It returns each vertex's position index.
func (h Header) readTriangles(data []byte, m *model.Model) (sources []uint16, err error) {
	texCoords, err := wire.Records[[2]int16](data, "texture coordinates", h.TexCoordsAt, h.TexCoords)
	if err != nil {
		return nil, err
	}
	triangles, err := wire.Records[triangle](data, "triangles", h.TrianglesAt, h.Triangles)
	if err != nil {
		return nil, err
	}
	type corner struct {
		position uint16
		texel    [2]int16
	}
	vertices := map[corner]uint32{}
	indices := make([]uint32, 0, 3*len(triangles))
	for i, t := range triangles {
		for k, position := range t.Positions {
			if uint32(position) >= h.Vertices || len(texCoords) > 0 && int(t.TexCoords[k]) >= len(texCoords) {
				return nil, fmt.Errorf("triangle %d: vertex %d or texture coordinate %d is not there", i, position, t.TexCoords[k])
			}
			c := corner{position: position}
			if len(texCoords) > 0 { // a model that was never unwrapped has none
				c.texel = texCoords[t.TexCoords[k]]
			}
			if _, seen := vertices[c]; !seen {
				vertices[c] = uint32(len(sources))
				sources = append(sources, position)
				m.UVs = append(m.UVs, mgl32.Vec2{
					float32(c.texel[0]) / float32(max(h.SkinWidth, 1)),
					float32(c.texel[1]) / float32(max(h.SkinHeight, 1)),
				})
			}
			indices = append(indices, vertices[c])
		}
	}
	return sources, mesh.AddClockwise(m, indices, 0, uint32(len(sources)))
}

func (h Header) readFrames(data []byte, sources []uint16) ([]model.Frame, error) {
	if err := mesh.CheckSize(uint64(h.Frames), uint64(len(sources)), uint64(h.Triangles)); err != nil {
		return nil, err
	}
	section, err := wire.Section(data, "frames", h.FramesAt, h.Frames, int(h.FrameSize))
	if err != nil {
		return nil, err
	}
	frames := make([]model.Frame, 0, h.Frames)
	for stored := range slices.Chunk(section, int(h.FrameSize)) {
		header, err := wire.Record[frameHeader](stored, "frame", 0)
		if err != nil {
			return nil, err
		}
		frames = append(frames, header.expand(stored[frameHeaderSize:], sources))
	}
	return frames, nil
}

// expand leaves zero a normal that is not among the directions.
func (h frameHeader) expand(vertices []byte, sources []uint16) model.Frame {
	frame := model.Frame{
		Name:      wire.Name(h.Name[:]),
		Positions: make([]mgl32.Vec3, len(sources)),
		Normals:   make([]mgl32.Vec3, len(sources)),
	}
	for i, source := range sources {
		vertex := vertices[vertexSize*int(source):]
		for axis := range 3 {
			frame.Positions[i][axis] = float32(float32(vertex[axis])*h.Scale[axis]) + h.Translation[axis]
		}
		frame.Normals[i] = model.Direction(int(vertex[3]))
	}
	return frame
}
