package md2

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/mesh"
	"glint/assets/model"
)

// Encode writes a vertex-animated model of one mesh, whose skin has the given size.
// All frames share one grid of 256 steps an axis, so that what stands still does not tremble.
// The file has no OpenGL command list, which only the original renderer needs.
func Encode(m *model.Model, skinWidth, skinHeight int) ([]byte, error) {
	if err := checkEncodable(m, skinWidth, skinHeight); err != nil {
		return nil, err
	}
	skins := make([][64]byte, len(m.Meshes[0].Skins))
	for i, name := range m.Meshes[0].Skins {
		copy(skins[i][:], name)
	}
	texCoords := make([][2]int16, len(m.UVs))
	for i, uv := range m.UVs {
		texCoords[i] = [2]int16{int16(round(uv[0] * float32(skinWidth))), int16(round(uv[1] * float32(skinHeight)))}
	}
	frames := quantise(m.Frames)
	shared, sources := shareVertices(frames, len(m.UVs))
	triangles := make([]triangle, len(m.Triangles))
	for i, t := range m.Triangles {
		for k, vertex := range [3]uint32{t[0], t[2], t[1]} { // clockwise
			triangles[i].Positions[k], triangles[i].TexCoords[k] = shared[vertex], uint16(vertex)
		}
	}

	h := Header{
		Magic: [4]byte([]byte(Magic)), Version: version, SkinWidth: uint32(skinWidth), SkinHeight: uint32(skinHeight),
		FrameSize: uint32(frameHeaderSize + vertexSize*len(sources)), Skins: uint32(len(skins)), Vertices: uint32(len(sources)),
		TexCoords: uint32(len(texCoords)), Triangles: uint32(len(triangles)), Frames: uint32(len(frames)),
	}
	h.SkinsAt = uint32(binary.Size(h))
	h.TexCoordsAt = h.SkinsAt + uint32(binary.Size(skins))
	h.TrianglesAt = h.TexCoordsAt + uint32(binary.Size(texCoords))
	h.FramesAt = h.TrianglesAt + uint32(binary.Size(triangles))
	var file bytes.Buffer
	order := binary.LittleEndian
	err := errors.Join(binary.Write(&file, order, h), binary.Write(&file, order, skins),
		binary.Write(&file, order, texCoords), binary.Write(&file, order, triangles))
	for _, frame := range frames {
		err = errors.Join(err, binary.Write(&file, order, frame.frameHeader))
		for _, source := range sources {
			file.Write(frame.vertices[source][:])
		}
	}
	// The header ends with the offsets of the empty command list and of the end.
	data := file.Bytes()
	order.PutUint32(data[h.SkinsAt-8:], uint32(len(data)))
	order.PutUint32(data[h.SkinsAt-4:], uint32(len(data)))
	return data, err
}

func checkEncodable(m *model.Model, skinWidth, skinHeight int) error {
	switch {
	case m.Skeletal() || len(m.Meshes) != 1 || len(m.Frames) == 0:
		return errors.New("an MD2 holds one mesh, at least one frame and no skeleton")
	case min(skinWidth, skinHeight) < 1 || max(skinWidth, skinHeight) > math.MaxInt16:
		return fmt.Errorf("an MD2 cannot address a skin of %d by %d", skinWidth, skinHeight)
	}
	err := mesh.CheckCount("vertices", uint64(len(m.UVs)), math.MaxUint16)
	for _, name := range m.Meshes[0].Skins {
		err = errors.Join(err, mesh.CheckCount("bytes of the skin name "+name, uint64(len(name)), 63))
	}
	for _, frame := range m.Frames {
		err = errors.Join(err, mesh.CheckCount("bytes of the frame name "+frame.Name, uint64(len(frame.Name)), 15))
	}
	return err
}

type storedFrame struct {
	frameHeader
	vertices [][vertexSize]byte
}

func quantise(frames []model.Frame) []storedFrame {
	box := mesh.EmptyBox()
	for _, frame := range frames {
		for _, p := range frame.Positions {
			box.Add(p)
		}
	}
	grid := frameHeader{Scale: box.Maxs.Sub(box.Mins).Mul(1.0 / math.MaxUint8), Translation: box.Mins}
	stored, nearest := make([]storedFrame, len(frames)), map[mgl32.Vec3]byte{}
	for f, frame := range frames {
		stored[f] = storedFrame{grid, make([][vertexSize]byte, len(frame.Positions))}
		copy(stored[f].Name[:], frame.Name)
		for i, p := range frame.Positions {
			vertex, normal := &stored[f].vertices[i], frame.Normals[i]
			for axis, step := range grid.Scale {
				if step > 0 {
					vertex[axis] = byte(round((p[axis] - grid.Translation[axis]) / step))
				}
			}
			if _, known := nearest[normal]; !known {
				nearest[normal] = nearestDirection(normal)
			}
			vertex[3] = nearest[normal]
		}
	}
	return stored
}

func nearestDirection(normal mgl32.Vec3) (nearest byte) {
	best := float32(-1)
	for i := range model.Directions {
		if cosine := normal.Dot(model.Direction(i)); cosine > best {
			nearest, best = byte(i), cosine
		}
	}
	return nearest
}

// shareVertices stores once the vertices that agree in every frame and differ only in their UVs.
// It returns each vertex's number in the file, and for each of those a vertex to take it from.
func shareVertices(frames []storedFrame, count int) (shared []uint16, sources []int) {
	numbers := map[string]uint16{}
	for vertex := range count {
		var history []byte
		for _, frame := range frames {
			history = append(history, frame.vertices[vertex][:]...)
		}
		number, seen := numbers[string(history)]
		if !seen {
			number, sources = uint16(len(sources)), append(sources, vertex)
			numbers[string(history)] = number
		}
		shared = append(shared, number)
	}
	return shared, sources
}

func round(x float32) int { return int(math.Round(float64(x))) }
