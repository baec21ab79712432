package renderer

import (
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// A refitted structure keeps the tree of an old pose and slows down, so it is built anew this often.
const refitsPerBuild = 60

// A model is built in the frame of its first sight. With up to so many triangles its tree is shallow however that is done.
const hastyTriangles = 4096

// structures is the accelerator of a device that traces rays: the driver's acceleration structures.
type structures struct {
	bottom gpu.Structures
	builds []vk.Build

	topMemory   gpu.Structures
	top         vk.Structure
	topCapacity int
	topScratch  int
	placed      []vk.Placement
	placements  gpu.Array[vk.Placement]

	scratch gpu.Array[byte]
}

func (s *structures) arrange(_ *storedModel, triangles []triangleRecord) []triangleRecord {
	return triangles
}

func (s *structures) adopt(f *gpu.Frame, g *geometry, made *shape) {
	build := made.build(g)
	made.structure, made.scratch = s.bottom.New(f, &build)
}

func (s *structures) clear(f *gpu.Frame) { s.bottom.Retire(f) }

func (s *shape) build(g *geometry) vk.Build {
	m := s.model
	return vk.Build{
		Target:   s.structure,
		Vertices: g.vertices.Address(s.vertices), Stride: g.vertices.Stride(), VertexSpan: m.vertices,
		Indices: g.indices.Address(m.firstTriangle), Opaque: m.opaque, Sheer: m.sheer,
		Deforms: s.posed, MayTurnSheer: !m.isWorld, Refit: s.builds%refitsPerBuild != 0,
		Hasty: s.posed || !m.isWorld && m.opaque+m.sheer <= hastyTriangles,
	}
}

func (s *structures) upload(f *gpu.Frame, due []*shape, instances []placed) uint32 {
	s.placed = s.placed[:0]
	for _, instance := range instances {
		placement := vk.Placement{Rows: instance.toWorld, Mask: instance.flags << 24, Structure: instance.shape.structure.Address}
		if !instance.shape.model.OneSided {
			placement.Flags = vk.TwoSided
		}
		if instance.flags&instanceTranslucent != 0 {
			placement.Flags |= vk.AllSheer
		}
		s.placed = append(s.placed, placement)
	}
	s.placements.Set(f, s.placed...)
	if s.topCapacity < max(len(instances), 1) {
		s.topMemory.Retire(f)
		s.topCapacity = max(2*len(instances), 64)
		s.top, s.topScratch = s.topMemory.New(f, &vk.Build{Top: true, Count: s.topCapacity})
	}
	need := 0
	for _, shape := range due {
		need += shape.scratch
	}
	s.scratch.Truncate(0)
	s.scratch.Extend(f, max(need, s.topScratch)+f.GPU.Limits.ScratchAlignment)
	return none
}

func (s *structures) build(f *gpu.Frame, g *geometry, due []*shape, _ vk.Pipeline, _ vk.DescriptorSet) {
	scratch := gpu.AlignUp(s.scratch.Address(0), f.GPU.Limits.ScratchAlignment)
	s.builds = s.builds[:0]
	next := scratch
	for _, shape := range due {
		build := shape.build(g)
		build.Scratch = next
		next += vk.Address(shape.scratch)
		shape.builds++
		s.builds = append(s.builds, build)
	}
	f.Build(s.builds)
	f.Barrier() // validation does not see the need for this one
	s.builds = append(s.builds[:0], vk.Build{
		Top: true, Target: s.top, Scratch: scratch, Placements: s.placements.Address(0), Count: s.placements.Len(),
	})
	f.Build(s.builds)
}

func (s *structures) bind(d descriptors) { d[bindWorld] = s.top.Descriptor() }

func (s *structures) destroy(g *gpu.GPU) {
	s.bottom.Destroy(g)
	s.topMemory.Destroy(g)
	s.placements.Destroy(g)
	s.scratch.Destroy(g)
}
