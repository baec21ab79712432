package renderer

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/scene"
)

// level is the device's copy of a world and of what moves in it.
type level struct {
	world    *scene.World
	geometry geometry
	lights   lights

	instances    gpu.Array[instanceRecord]
	deformations gpu.Array[deformationRecord]
	bones        gpu.Array[mgl32.Mat4]

	now, before instanceSet
	due         []*shape // new, or posed anew, in this frame
	topNode     uint32
	records     []instanceRecord
	jobs        []deformationRecord
}

// instanceSet is the instances of one frame.
type instanceSet struct {
	all  []placed
	byID map[uint32]int
}

type placed struct {
	shape   *shape
	toWorld rows
	carried bool // the next frame has taken it over
}

// enter replaces the world, and forgets all models.
func (l *level) enter(f *gpu.Frame, world *scene.World) {
	l.world = world
	l.geometry.clear(f)
	l.lights.clear()
	l.now, l.before = instanceSet{byID: map[uint32]int{}}, instanceSet{byID: map[uint32]int{}}
}

// upload brings the device's copy up to the frame.
func (l *level) upload(f *gpu.Frame, textures *atlas.Atlas, frame *scene.Frame) {
	l.now, l.before = l.before, l.now
	l.now.all = l.now.all[:0]
	clear(l.now.byID)
	l.due, l.records, l.jobs = l.due[:0], l.records[:0], l.jobs[:0]

	world := l.geometry.model(f, textures, l.world.Model)
	l.lights.begin(f, world, l.world.Lights, frame.Lights)
	l.place(f, world, &scene.Instance{Axes: mgl32.Ident3()}, nil)
	for i := range frame.Instances {
		instance := &frame.Instances[i]
		m := l.geometry.model(f, textures, instance.Model)
		var was *placed
		if at, ok := l.before.byID[instance.ID]; ok && l.before.all[at].shape.model == m && !l.before.all[at].carried {
			was = &l.before.all[at]
		}
		if l.place(f, m, instance, was) {
			l.now.byID[instance.ID] = len(l.now.all) - 1
			l.lights.addModel(m, instance)
		}
	}
	for _, was := range l.before.all {
		if m := was.shape.model; !was.carried && m.deforms() {
			m.spare = append(m.spare, was.shape)
		}
	}

	l.lights.upload(f)
	l.instances.Set(f, l.records...)
	l.deformations.Set(f, l.jobs...)
	l.bones.Set(f, frame.Bones...)
	l.topNode = l.geometry.accelerator.upload(f, l.due, l.now.all)
}

// place adds an instance to the frame, unless its model is empty. was is its place in the frame before.
func (l *level) place(f *gpu.Frame, m *storedModel, instance *scene.Instance, was *placed) bool {
	if m.opaque+m.sheer == 0 {
		return false
	}
	now := placed{toWorld: transformRows(instance.Axes, instance.Origin)}
	before := now.toWorld
	if was != nil {
		now.shape, before, was.carried = was.shape, was.toWorld, true
	} else {
		now.shape = l.shapeFor(f, m)
	}
	s := now.shape
	if m.deforms() {
		l.pose(s, instance)
	}
	record := instanceRecord{
		toWorld: now.toWorld, previousToWorld: before,
		firstTriangle: uint32(m.firstTriangle), opaqueTriangles: uint32(m.opaque),
		firstVertex: uint32(s.vertices), previousFirstVertex: uint32(s.vertices),
		firstNode: uint32(s.firstNode), mask: seenByAll,
	}
	if was != nil {
		record.previousFirstVertex = uint32(s.previousVertices)
	}
	l.now.all, l.records = append(l.now.all, now), append(l.records, record)
	return true
}

func (l *level) shapeFor(f *gpu.Frame, m *storedModel) *shape {
	if !m.deforms() {
		if m.rigid == nil {
			m.rigid = l.geometry.newShape(f, m)
			l.due = append(l.due, m.rigid)
		}
		return m.rigid
	}
	if len(m.spare) == 0 {
		return l.geometry.newShape(f, m)
	}
	s := m.spare[len(m.spare)-1]
	m.spare, s.builds = m.spare[:len(m.spare)-1], 0
	return s
}

// pose has the deform pass write the instance's vertices, and its structure follow them.
func (l *level) pose(s *shape, instance *scene.Instance) {
	m := s.model
	s.vertices, s.previousVertices = s.previousVertices, s.vertices
	frameStart := func(frame int) uint32 {
		return uint32(m.firstVertex + m.vertices*min(max(frame, 0), len(m.Geometry.Frames)-1))
	}
	l.jobs = append(l.jobs, deformationRecord{
		from: frameStart(instance.From), to: frameStart(instance.To), blend: instance.Blend,
		target: uint32(s.vertices), count: uint32(m.vertices),
		firstInfluence: m.firstInfluence, firstBone: uint32(instance.FirstBone),
	})
	l.due = append(l.due, s)
}

func transformRows(axes mgl32.Mat3, origin mgl32.Vec3) (r rows) {
	for i := range r {
		r[i] = axes.Row(i).Vec4(origin[i])
	}
	return r
}

func (l *level) bind(d *descriptors) {
	l.geometry.bind(d)
	d[bindInstances] = l.instances.Buffer.Descriptor()
	d[bindDeformations] = l.deformations.Buffer.Descriptor()
	d[bindBones] = l.bones.Buffer.Descriptor()
	d[bindLightNodes] = l.lights.nodes.Buffer.Descriptor()
	d[bindEmitters] = l.lights.emitters.Buffer.Descriptor()
}

func (l *level) destroy(g *gpu.GPU) {
	l.geometry.destroy(g)
	l.lights.nodes.Destroy(g)
	l.lights.emitters.Destroy(g)
	l.instances.Destroy(g)
	l.deformations.Destroy(g)
	l.bones.Destroy(g)
}
