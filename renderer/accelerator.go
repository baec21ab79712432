package renderer

import (
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// accelerator keeps what rays search: the driver's structures, or our own trees.
type accelerator interface {
	// arrange returns a new model's triangles in the order in which they must be stored.
	// They come with the opaque ones first.
	arrange(m *storedModel, triangles []triangleRecord) []triangleRecord
	// adopt makes room for a new shape.
	adopt(f *gpu.Frame, g *geometry, s *shape)
	// clear forgets all shapes.
	clear(f *gpu.Frame)
	// upload readies a frame in which some shapes are new or posed anew, and returns the uniforms' topNode.
	upload(f *gpu.Frame, due []*shape, instances []placed) uint32
	// build records the work on those shapes, and then on the top level.
	build(f *gpu.Frame, g *geometry, due []*shape, refit vk.Pipeline, set vk.DescriptorSet)
	bind(d descriptors)
	destroy(g *gpu.GPU)
}

func newAccelerator(api gpu.API) accelerator {
	if api == gpu.Compute {
		return new(trees)
	}
	return new(structures)
}

// shape is a model's vertices, as they are or in a pose, with what an accelerator keeps for them.
type shape struct {
	model *storedModel
	// A posed copy has two runs of vertices, which take turns at being this frame's and the last's.
	posed                   bool
	vertices, spareVertices int
	pose                    pose // that vertices holds

	structure       vk.Structure
	scratch, builds int
	firstNode       int // of its tree
}
