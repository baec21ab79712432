package iqm

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Indices of formats.
const (
	formatByte          = 0
	formatUnsignedByte  = 1
	formatUnsignedShort = 3
	formatFloat         = 7
)

// encoder lays out a file, one part a method. The stored types of the decoder skip fields that other readers need,
// so records with such fields are written as plain words.
type encoder struct {
	Header
	model      *model.Model
	data, text []byte
	err        error
}

// Encode writes a static or skeletal model. Each mesh keeps its first skin, and every clip is marked as looping.
func Encode(m *model.Model) ([]byte, error) { return encode(m, (*encoder).exactArrays) }

// EncodeSmall is Encode with vertices of about half the size: normals are exact to half a degree,
// and texture coordinates, which must lie from 0 to 1, to 16 bits.
func EncodeSmall(m *model.Model) ([]byte, error) { return encode(m, (*encoder).smallArrays) }

func encode(m *model.Model, arrays func(*encoder) []storedArray) ([]byte, error) {
	if len(m.Frames) != 1 {
		return nil, errors.New("an IQM holds exactly one frame of vertices")
	}
	e := &encoder{model: m, data: make([]byte, binary.Size(Header{})), text: []byte{0}}
	e.Magic, e.Version = [16]byte([]byte(Magic)), version
	e.writeMeshes()
	e.writeArrays(arrays(e))
	e.writeJoints()
	e.writePoses()
	e.writeClips()
	e.text = append(e.text, make([]byte, -len(e.text)&3)...)
	e.TextSize, e.TextAt = uint32(len(e.text)), put(e, e.text)
	_, err := binary.Encode(e.data, binary.LittleEndian, e.Header)
	const fileSizeAt = len(Magic) + 4
	binary.LittleEndian.PutUint32(e.data[fileSizeAt:], uint32(len(e.data)))
	if err = cmp.Or(e.err, err, e.check()); err != nil {
		return nil, err
	}
	return e.data, nil
}

// put appends records at a multiple of four bytes and returns their offset, which is 0 for none.
func put[T comparable](e *encoder, records []T) uint32 {
	if len(records) == 0 || e.err != nil {
		return 0
	}
	e.data = append(e.data, make([]byte, -len(e.data)&3)...)
	at := len(e.data)
	if data, err := binary.Append(e.data, binary.LittleEndian, records); err != nil {
		e.err = err
	} else {
		e.data = data
	}
	return uint32(at)
}

func (e *encoder) name(name string) uint32 {
	if name == "" {
		return 0
	}
	at := len(e.text)
	e.text = append(append(e.text, name...), 0)
	return uint32(at)
}

func (e *encoder) writeMeshes() {
	m := e.model
	var meshes [][6]uint32
	for _, part := range m.Meshes {
		var skin string
		if len(part.Skins) > 0 {
			skin = part.Skins[0]
		}
		first, end := uint32(len(m.UVs)), uint32(0)
		for _, t := range m.Triangles[part.FirstTriangle:][:part.Triangles] {
			first, end = min(first, slices.Min(t[:])), max(end, slices.Max(t[:])+1)
		}
		first = min(first, end)
		meshes = append(meshes, [6]uint32{e.name(part.Name), e.name(skin), first, end - first, uint32(part.FirstTriangle), uint32(part.Triangles)})
	}
	clockwise := make([][3]uint32, len(m.Triangles))
	for i, t := range m.Triangles {
		clockwise[i] = [3]uint32{t[0], t[2], t[1]}
	}
	e.Meshes, e.MeshesAt = uint32(len(meshes)), put(e, meshes)
	e.Triangles, e.TrianglesAt = uint32(len(clockwise)), put(e, clockwise)
}

func (e *encoder) exactArrays() []storedArray {
	m := e.model
	return append([]storedArray{
		{Type: arrayPosition, Format: formatFloat, Size: 3, At: put(e, m.Frames[0].Positions)},
		{Type: arrayUV, Format: formatFloat, Size: 2, At: put(e, m.UVs)},
		{Type: arrayNormal, Format: formatFloat, Size: 3, At: put(e, m.Frames[0].Normals)},
	}, e.influenceArrays(4)...)
}

func (e *encoder) smallArrays() []storedArray {
	m := e.model
	var uvs []uint16
	var normals []int8
	for vertex, uv := range m.UVs {
		for _, value := range uv {
			uvs = append(uvs, uint16(mgl32.Clamp(value, 0, 1)*math.MaxUint16+0.5))
		}
		for _, value := range m.Frames[0].Normals[vertex] {
			normals = append(normals, int8(math.Round(float64(value)*math.MaxInt8)))
		}
	}
	used := 1
	for _, influence := range m.Influences {
		for i, weight := range influence.Weights {
			if weight > 0 {
				used = max(used, i+1)
			}
		}
	}
	return append([]storedArray{
		{Type: arrayPosition, Format: formatFloat, Size: 3, At: put(e, m.Frames[0].Positions)},
		{Type: arrayUV, Format: formatUnsignedShort, Size: 2, At: put(e, uvs)},
		{Type: arrayNormal, Format: formatByte, Size: 3, At: put(e, normals)},
	}, e.influenceArrays(used)...)
}

// influenceArrays writes the first few joints and weights of each vertex.
func (e *encoder) influenceArrays(size int) []storedArray {
	if !e.model.Skeletal() {
		return nil
	}
	var joints, weights []uint8
	for _, influence := range e.model.Influences {
		joints, weights = append(joints, influence.Joints[:size]...), append(weights, influence.Weights[:size]...)
	}
	return []storedArray{
		{Type: arrayJoints, Format: formatUnsignedByte, Size: uint32(size), At: put(e, joints)},
		{Type: arrayWeights, Format: formatUnsignedByte, Size: uint32(size), At: put(e, weights)},
	}
}

func (e *encoder) writeArrays(arrays []storedArray) {
	e.Arrays, e.Vertices, e.ArraysAt = uint32(len(arrays)), uint32(len(e.model.UVs)), put(e, arrays)
}

func channelsOf(t model.Transform) channels {
	return channels(slices.Concat(t.Translation[:], t.Rotation.V[:], []float32{t.Rotation.W}, t.Scale[:]))
}

func (e *encoder) writeJoints() {
	var joints []storedJoint
	for _, joint := range e.model.Joints {
		joints = append(joints, storedJoint{e.name(joint.Name), int32(joint.Parent), channelsOf(joint.Bind)})
	}
	e.Joints, e.JointsAt = uint32(len(joints)), put(e, joints)
}

// writtenPose is storedPose with its parent.
type writtenPose struct {
	Parent         int32
	Mask           uint32
	Offsets, Steps channels
}

// poseOf spreads 16 bits over the range of each channel of a joint that moves.
func poseOf(m *model.Model, joint int) writtenPose {
	pose := writtenPose{Parent: int32(m.Joints[joint].Parent), Offsets: channelsOf(m.Poses[0][joint])}
	highest := pose.Offsets
	for _, frame := range m.Poses {
		for i, value := range channelsOf(frame[joint]) {
			pose.Offsets[i], highest[i] = min(pose.Offsets[i], value), max(highest[i], value)
		}
	}
	for i := range highest {
		if pose.Steps[i] = (highest[i] - pose.Offsets[i]) / math.MaxUint16; pose.Steps[i] > 0 {
			pose.Mask |= 1 << i
		}
	}
	return pose
}

func (e *encoder) writePoses() {
	m := e.model
	if len(m.Poses) == 0 {
		return
	}
	poses := make([]writtenPose, len(m.Joints))
	for joint := range poses {
		poses[joint] = poseOf(m, joint)
	}
	var numbers []uint16
	for _, frame := range m.Poses {
		for joint, pose := range poses {
			for i, value := range channelsOf(frame[joint]) {
				if step := pose.Steps[i]; step > 0 {
					numbers = append(numbers, uint16(mgl32.Clamp((value-pose.Offsets[i])/step+0.5, 0, math.MaxUint16)))
				}
			}
		}
	}
	e.Poses, e.PosesAt = uint32(len(poses)), put(e, poses)
	e.Frames, e.Channels, e.FramesAt = uint32(len(m.Poses)), uint32(len(numbers)/len(m.Poses)), put(e, numbers)
}

func (e *encoder) writeClips() {
	const loops = 1
	var clips [][5]uint32
	for _, clip := range e.model.Clips {
		clips = append(clips, [5]uint32{e.name(clip.Name), uint32(clip.First), uint32(clip.Count), math.Float32bits(clip.Rate), loops})
	}
	e.Animations, e.AnimationsAt = uint32(len(clips)), put(e, clips)
}
