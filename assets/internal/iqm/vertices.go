package iqm

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/wire"
	"glint/assets/model"
)

// What a vertex array holds.
const (
	arrayPosition = 0
	arrayUV       = 1
	arrayNormal   = 2
	arrayJoints   = 4
	arrayWeights  = 5
)

type storedArray struct{ Type, _, Format, Size, At uint32 }

// format is a way to store one component of a vertex.
type format struct {
	bytes int
	one   float64 // the stored value that stands for 1 in a fraction
	read  func([]byte) float64
}

// formats is indexed by a vertex array's Format.
var formats = [...]format{
	{1, math.MaxInt8, func(b []byte) float64 { return float64(int8(b[0])) }},
	{1, math.MaxUint8, func(b []byte) float64 { return float64(b[0]) }},
	{2, math.MaxInt16, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	{2, math.MaxUint16, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	{4, math.MaxInt32, func(b []byte) float64 { return float64(int32(binary.LittleEndian.Uint32(b))) }},
	{4, math.MaxUint32, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	{2, 1, func(b []byte) float64 { return halfFloat(binary.LittleEndian.Uint16(b)) }},
	{4, 1, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
	{8, 1, func(b []byte) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(b)) }},
}

// halfFloat reads IEEE 754 binary16. Infinity and NaN both become NaN.
func halfFloat(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch exponent {
	case 0:
		return sign * math.Ldexp(fraction, -24)
	case 31:
		return math.NaN()
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}

// array is one attribute of every vertex. The zero value is an absent array.
type array struct {
	format
	size int // components a vertex
	data []byte
}

// at returns a vertex's components; those that the array lacks are zero.
func (a array) at(vertex int) (v mgl32.Vec4) {
	for i := range a.size {
		v[i] = float32(a.read(a.data[(vertex*a.size+i)*a.bytes:]))
	}
	return v
}

func (d *decoder) readArrays() (arrays [arrayWeights + 1]array, err error) {
	stored, err := wire.Records[storedArray](d.data, "vertex arrays", d.ArraysAt, d.Arrays)
	if err != nil {
		return arrays, err
	}
	for i, s := range stored {
		if int(s.Type) >= len(arrays) {
			continue
		}
		if int(s.Format) >= len(formats) || s.Size < 1 || s.Size > 4 {
			return arrays, fmt.Errorf("vertex array %d: %d components of format %d are not supported", i, s.Size, s.Format)
		}
		a := array{format: formats[s.Format], size: int(s.Size)}
		if a.data, err = wire.Section(d.data, "vertex array", s.At, d.Vertices, a.size*a.bytes); err != nil {
			return arrays, err
		}
		arrays[s.Type] = a
	}
	return arrays, nil
}

func (d *decoder) readVertices() error {
	arrays, err := d.readArrays()
	if err != nil {
		return err
	}
	if d.Vertices > 0 && arrays[arrayPosition].size == 0 {
		return errors.New("the vertices have no positions")
	}
	m := &d.model
	bind := model.Frame{Positions: make([]mgl32.Vec3, d.Vertices), Normals: make([]mgl32.Vec3, d.Vertices)}
	m.Frames, m.UVs = []model.Frame{bind}, make([]mgl32.Vec2, d.Vertices)
	uvScale := float32(1 / cmp.Or(arrays[arrayUV].one, 1))
	for i := range m.UVs {
		bind.Positions[i] = arrays[arrayPosition].at(i).Vec3()
		bind.Normals[i] = arrays[arrayNormal].at(i).Vec3()
		m.UVs[i] = arrays[arrayUV].at(i).Vec2().Mul(uvScale)
	}
	if d.Joints == 0 || arrays[arrayJoints].size == 0 {
		return nil
	}
	m.Influences = make([]model.Influence, d.Vertices)
	for i := range m.Influences {
		if m.Influences[i], err = influence(arrays[arrayJoints].at(i), arrays[arrayWeights].at(i), d.Joints); err != nil {
			return fmt.Errorf("vertex %d: %w", i, err)
		}
	}
	return nil
}

// influence scales weights of any sum to 255. A vertex without weights follows its first joint.
func influence(joints, weights mgl32.Vec4, jointCount uint32) (model.Influence, error) {
	exists := func(joint float32) bool { return joint >= 0 && joint < float32(jointCount) }
	var total float64
	for i, weight := range weights {
		if usable := weight >= 0 && weight <= math.MaxFloat32; !usable {
			return model.Influence{}, fmt.Errorf("%v is not a weight", weight)
		}
		if weight > 0 && !exists(joints[i]) {
			return model.Influence{}, fmt.Errorf("joint %v is not among the %d there are", joints[i], jointCount)
		}
		total += float64(weight)
	}
	if total == 0 {
		weights[0], total = 1, 1
	}
	// Rounding the running sum, not each weight, makes the parts add up exactly.
	var result model.Influence
	var sum, given float64
	for i, weight := range weights {
		sum += float64(weight)
		share := math.Round(sum/total*255) - given
		given += share
		result.Weights[i] = uint8(share)
		if exists(joints[i]) {
			result.Joints[i] = uint8(joints[i])
		}
	}
	return result, nil
}
