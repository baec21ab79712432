// Package iqm reads and writes Inter-Quake Models, version 2.
package iqm

import (
	"cmp"
	"errors"
	"fmt"

	"glint/assets/internal/mesh"
	"glint/assets/internal/wire"
	"glint/assets/model"
)

// Magic starts an IQM file.
const Magic = "INTERQUAKEMODEL\x00"

const (
	version       = 2
	maxJoints     = 256
	maxClips      = 1 << 12
	maxTransforms = 1 << 21 // frames × joints
	maxNameLength = 256
)

// Header starts an IQM file.
type Header struct {
	Magic                      [16]byte
	Version, _, _              uint32
	TextSize, TextAt           uint32
	Meshes, MeshesAt           uint32
	Arrays, Vertices, ArraysAt uint32
	Triangles, TrianglesAt, _  uint32
	Joints, JointsAt           uint32
	Poses, PosesAt             uint32
	Animations, AnimationsAt   uint32
	Frames, Channels, FramesAt uint32
	_                          [5]uint32
}

type storedMesh struct {
	Name, Material           uint32
	_                        [2]uint32
	FirstTriangle, Triangles uint32
}

// decoder fills a model from a file, one part a method.
type decoder struct {
	Header
	data, text []byte
	model      model.Model
}

// Decode reads and checks a model. A file that holds only animations gives one without triangles.
func Decode(data []byte) (*model.Model, Header, error) {
	h, err := wire.Record[Header](data, "IQM header", 0)
	if err = cmp.Or(err, h.check()); err != nil {
		return nil, Header{}, err
	}
	d := &decoder{Header: h, data: data}
	steps := []func() error{d.readText, d.readMeshes, d.readVertices, d.readJoints, d.readPoses, d.readClips, d.finish}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, Header{}, err
		}
	}
	m := d.model // a copy, which does not keep the file in memory
	return &m, h, nil
}

func (h Header) check() error {
	switch {
	case string(h.Magic[:]) != Magic:
		return errors.New("not an IQM file")
	case h.Version != version:
		return fmt.Errorf("IQM version %d is not supported, only %d", h.Version, version)
	case h.Joints > 0 && h.Poses > 0 && h.Joints != h.Poses:
		return fmt.Errorf("the animations move %d joints, but the skeleton has %d", h.Poses, h.Joints)
	}
	return cmp.Or(
		mesh.CheckSize(1, uint64(h.Vertices), uint64(h.Triangles)),
		mesh.CheckCount("meshes", uint64(h.Meshes), mesh.MaxMeshes),
		mesh.CheckCount("joints", uint64(max(h.Joints, h.Poses)), maxJoints),
		mesh.CheckCount("animations", uint64(h.Animations), maxClips),
		mesh.CheckCount("frames", uint64(h.Frames), mesh.MaxFrames),
		mesh.CheckCount("joints in all frames", uint64(h.Frames)*uint64(h.Poses), maxTransforms))
}

func (d *decoder) readText() (err error) {
	d.text, err = wire.Section(d.data, "text", d.TextAt, d.TextSize, 1)
	return err
}

// name returns the string at an offset in the text, which is empty outside it.
func (d *decoder) name(offset uint32) string {
	start := min(int(offset), len(d.text))
	return wire.Name(d.text[start:min(start+maxNameLength, len(d.text))])
}

func (d *decoder) readMeshes() error {
	meshes, meshesErr := wire.Records[storedMesh](d.data, "meshes", d.MeshesAt, d.Meshes)
	indices, indicesErr := wire.Records[uint32](d.data, "triangles", d.TrianglesAt, 3*d.Triangles)
	if err := cmp.Or(meshesErr, indicesErr); err != nil {
		return err
	}
	m := &d.model
	for i, stored := range meshes {
		first, count := int(stored.FirstTriangle), int(stored.Triangles)
		if count == 0 {
			continue
		}
		if max(first, len(m.Triangles))+count > int(d.Triangles) {
			return fmt.Errorf("mesh %d: %d triangles from %d on are not among the %d there are", i, count, first, d.Triangles)
		}
		added := model.Mesh{Name: d.name(stored.Name), FirstTriangle: len(m.Triangles), Triangles: count}
		if material := d.name(stored.Material); material != "" {
			added.Skins = []string{material}
		}
		m.Meshes = append(m.Meshes, added)
		if err := mesh.AddClockwise(m, indices[3*first:3*(first+count)], 0, d.Vertices); err != nil {
			return fmt.Errorf("mesh %d: %w", i, err)
		}
	}
	return nil
}

func (d *decoder) finish() error {
	m := &d.model
	if err := mesh.Finish(m); err != nil {
		return err
	}
	if !m.Skeletal() {
		m.Poses, m.Clips = nil, nil // they would move nothing
		return nil
	}
	return boundPoses(m)
}
