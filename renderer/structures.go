package renderer

import (
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// A refitted structure keeps the tree of an old pose and slows down, so it is built anew this often.
const refitsPerBuild = 60

// shape is a bottom-level acceleration structure and the vertices that it is made of.
type shape struct {
	model     *storedModel
	structure vk.Structure
	scratch   int
	// A posed copy has two runs of vertices, which take turns at being this frame's and the last's.
	vertices, previousVertices int
	builds                     int
}

// structures is the acceleration structures of a level.
type structures struct {
	bottom gpu.Structures
	due    []*shape // to be built or refitted in this frame
	builds []vk.Build

	topMemory   gpu.Structures
	top         vk.Structure
	topCapacity int
	topScratch  int
	placements  gpu.Array[vk.Placement]

	scratch gpu.Array[byte]
}

func (s *structures) newShape(f *gpu.Frame, g *geometry, m *storedModel) *shape {
	made := &shape{model: m, vertices: m.firstVertex, previousVertices: m.firstVertex}
	if m.deforms() {
		made.vertices = g.vertices.Extend(f, 2*m.vertices)
		made.previousVertices = made.vertices + m.vertices
	}
	build := made.build(g)
	made.structure, made.scratch = s.bottom.New(f, &build)
	return made
}

func (s *shape) build(g *geometry) vk.Build {
	m := s.model
	return vk.Build{
		Target:   s.structure,
		Vertices: g.vertices.Address(s.vertices), Stride: g.vertices.Stride(), VertexSpan: m.vertices,
		Indices: g.indices.Address(m.firstTriangle), Opaque: m.opaque, Sheer: m.sheer,
		Deforms: m.deforms(), Refit: s.builds%refitsPerBuild != 0,
	}
}

// upload stores this frame's placements, and makes room for its builds.
func (s *structures) upload(f *gpu.Frame, placements []vk.Placement) {
	s.placements.Set(f, placements...)
	if s.topCapacity < max(len(placements), 1) {
		s.topMemory.Retire(f)
		s.topCapacity = max(2*len(placements), 64)
		s.top, s.topScratch = s.topMemory.New(f, &vk.Build{Top: true, Count: s.topCapacity})
	}
	need := 0
	for _, due := range s.due {
		need += due.scratch
	}
	s.scratch.Truncate(0)
	s.scratch.Extend(f, max(need, s.topScratch)+f.GPU.Limits.ScratchAlignment)
}

// build records the due bottom-level builds, and then the top-level one.
func (s *structures) build(f *gpu.Frame, g *geometry) {
	scratch := gpu.AlignUp(s.scratch.Address(0), f.GPU.Limits.ScratchAlignment)
	s.builds = s.builds[:0]
	next := scratch
	for _, due := range s.due {
		build := due.build(g)
		build.Scratch = next
		next += vk.Address(due.scratch)
		due.builds++
		s.builds = append(s.builds, build)
	}
	s.due = s.due[:0]
	f.Build(s.builds)
	f.Barrier() // validation does not see the need for this one
	s.builds = append(s.builds[:0], vk.Build{
		Top: true, Target: s.top, Scratch: scratch, Placements: s.placements.Address(0), Count: s.placements.Len(),
	})
	f.Build(s.builds)
}

func (s *structures) destroy(g *gpu.GPU) {
	s.bottom.Destroy(g)
	s.topMemory.Destroy(g)
	s.placements.Destroy(g)
	s.scratch.Destroy(g)
}
