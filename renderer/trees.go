package renderer

import (
	"glint/renderer/internal/bvh"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

const trianglesPerLeaf = 3

// trees is the accelerator of a device that traces no rays itself: our own hierarchy of two levels.
// The processor shapes each tree, and the device fits its boxes to the posed vertices.
type trees struct {
	nodes  gpu.Array[bvh.Node] // those of every shape, and then this frame's top level
	bottom int                 // how many are the shapes'
	refits gpu.Array[refitRecord]

	top   bvh.Tree
	boxes []bvh.Box
	jobs  []refitRecord // the top level's is the last
}

func (t *trees) arrange(m *storedModel, triangles []triangleRecord) []triangleRecord {
	positions := m.Geometry.Frames[0].Positions
	boxes := make([]bvh.Box, len(triangles))
	for i, triangle := range triangles {
		v := triangle.vertices
		boxes[i] = bvh.Around(positions[v[0]], positions[v[1]], positions[v[2]])
	}
	m.tree.Build(boxes, trianglesPerLeaf)
	m.bounds = bvh.Around(positions...)
	arranged := make([]triangleRecord, len(triangles))
	for i, item := range m.tree.Order {
		arranged[i] = triangles[item]
	}
	return arranged
}

func (t *trees) adopt(f *gpu.Frame, _ *geometry, s *shape) {
	t.nodes.Truncate(t.bottom)
	s.firstNode = t.nodes.Append(f, s.model.tree.Nodes...)
	t.bottom = t.nodes.Len()
}

func (t *trees) clear(*gpu.Frame) { t.bottom = 0 }

func (t *trees) upload(f *gpu.Frame, due []*shape, instances []placed) uint32 {
	t.jobs, t.boxes = t.jobs[:0], t.boxes[:0]
	for _, s := range due {
		t.jobs = append(t.jobs, newRefit(&s.model.tree, s.firstNode, uint32(s.model.firstTriangle), s.vertices))
	}
	for i := range instances {
		t.boxes = append(t.boxes, instances[i].roughBounds())
	}
	t.top.Build(t.boxes, 1)
	for i := range t.top.Nodes {
		// The instances keep their order, so a leaf names its own.
		for _, child := range []*uint32{&t.top.Nodes[i].Left.Child, &t.top.Nodes[i].Right.Child} {
			if *child&bvh.Leaf != 0 && *child&7 == 1 {
				*child = bvh.Leaf | t.top.Order[*child&^bvh.Leaf>>3]<<3 | 1
			}
		}
	}
	t.nodes.Truncate(t.bottom)
	root := t.nodes.Append(f, t.top.Nodes...)
	t.jobs = append(t.jobs, newRefit(&t.top, root, none, 0))
	t.refits.Set(f, t.jobs...)
	return uint32(root)
}

func newRefit(tree *bvh.Tree, firstNode int, firstTriangle uint32, firstVertex int) refitRecord {
	job := refitRecord{firstNode: uint32(firstNode), firstTriangle: firstTriangle, firstVertex: uint32(firstVertex)}
	job.depth = uint32(copy(job.levels[:], tree.Levels) - 1)
	return job
}

// roughBounds is that of the model's first frame, which is good enough to shape the top level by.
func (p *placed) roughBounds() (world bvh.Box) {
	local := &p.shape.model.bounds
	for i, row := range p.toWorld {
		world.Mins[i], world.Maxs[i] = row[3], row[3]
		for j := range 3 {
			a, b := row[j]*local.Mins[j], row[j]*local.Maxs[j]
			world.Mins[i], world.Maxs[i] = world.Mins[i]+min(a, b), world.Maxs[i]+max(a, b)
		}
	}
	return world
}

func (t *trees) build(f *gpu.Frame, _ *geometry, _ []*shape, refit vk.Pipeline, set vk.DescriptorSet) {
	shapes := len(t.jobs) - 1
	if shapes > 0 {
		f.Bind(refit, set, 0)
		f.Dispatch(shapes, 1)
		f.Barrier()
	}
	f.Bind(refit, set, uint32(shapes))
	f.Dispatch(1, 1)
}

func (t *trees) bind(d descriptors) {
	d[bindWorld], d[bindRefits] = t.nodes.Buffer.Descriptor(), t.refits.Buffer.Descriptor()
}

func (t *trees) destroy(g *gpu.GPU) {
	t.nodes.Destroy(g)
	t.refits.Destroy(g)
}
