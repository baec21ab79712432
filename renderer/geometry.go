package renderer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/internal/atlas"
	"glint/renderer/internal/bvh"
	"glint/renderer/internal/gpu"
	"glint/renderer/scene"
)

// geometry is the models of a level, in the device's memory.
type geometry struct {
	vertices   gpu.Array[vertexRecord] // every frame of every model, and the posed copies
	indices    gpu.Array[[3]uint32]    // as in triangles, packed for building structures
	triangles  gpu.Array[triangleRecord]
	influences gpu.Array[model.Influence]
	materials  materials

	models      map[*scene.Model]*storedModel
	shared      map[*model.Model]storedVertices
	accelerator accelerator
}

// storedModel says where a model lies in the geometry.
type storedModel struct {
	*scene.Model
	storedVertices
	firstTriangle int
	opaque, sheer int // counts of triangles
	isWorld       bool
	live          []liveMaterial
	lamps         []lamp
	tree          bvh.Tree // for our own accelerator, with bounds
	bounds        bvh.Box

	rigid *shape   // shared by all instances of a model that does not deform
	spare []*shape // posed copies that no instance uses now
}

// storedVertices are shared by the models that differ only in their materials.
type storedVertices struct {
	firstVertex, vertices int // vertices is the count in one frame
	firstInfluence        uint32
}

func deforms(m *model.Model) bool { return len(m.Frames) > 1 || m.Skeletal() }

func (m *storedModel) deforms() bool { return deforms(m.Geometry) }

func (m *storedModel) empty() bool { return m.opaque+m.sheer == 0 }

// clear forgets all models and keeps the memory.
func (g *geometry) clear(f *gpu.Frame) {
	g.accelerator.clear(f)
	g.vertices.Set(f)
	g.indices.Set(f)
	g.triangles.Set(f)
	g.materials.clear(f)
	g.influences.Set(f)
	g.models, g.shared = map[*scene.Model]*storedModel{}, map[*model.Model]storedVertices{}
}

// model returns m's place, and uploads it on first use.
func (g *geometry) model(f *gpu.Frame, textures *atlas.Atlas, m *scene.Model) *storedModel {
	if stored, ok := g.models[m]; ok {
		return stored
	}
	stored := &storedModel{Model: m, storedVertices: g.verticesOf(f, m.Geometry)}
	g.addTriangles(f, textures, stored)
	g.models[m] = stored
	return stored
}

func (g *geometry) verticesOf(f *gpu.Frame, m *model.Model) storedVertices {
	stored, ok := g.shared[m]
	if !ok {
		stored = storedVertices{firstVertex: g.vertices.Append(f, vertexRecords(m)...), vertices: len(m.UVs), firstInfluence: none}
		if m.Skeletal() {
			stored.firstInfluence = uint32(g.influences.Append(f, m.Influences...))
		}
		g.shared[m] = stored
	}
	return stored
}

// makeRoom grows each array once for some models and for a fight's posed copies, and not many times on the way.
func (g *geometry) makeRoom(f *gpu.Frame, models []*scene.Model) {
	const posedCopies = 4 // of each model that deforms
	var vertices, influences, triangles int
	counted := map[*model.Model]bool{}
	for _, m := range models {
		if triangles += len(m.Geometry.Triangles); counted[m.Geometry] {
			continue
		}
		counted[m.Geometry] = true
		runs := len(m.Geometry.Frames)
		if deforms(m.Geometry) {
			runs += 2 * posedCopies
		}
		vertices, influences = vertices+runs*len(m.Geometry.UVs), influences+len(m.Geometry.Influences)
	}
	g.vertices.Reserve(f, vertices)
	g.influences.Reserve(f, influences)
	g.triangles.Reserve(f, triangles)
	g.indices.Reserve(f, triangles)
}

// within is false for what is too far, or no number. Building a structure from that is undefined.
func within(p mgl32.Vec3) bool { return p.LenSqr() < 1e18 }

func vertexRecords(m *model.Model) []vertexRecord {
	records := make([]vertexRecord, 0, len(m.Frames)*len(m.UVs))
	for _, frame := range m.Frames {
		for i, position := range frame.Positions {
			if !within(position) {
				position = mgl32.Vec3{}
			}
			records = append(records, vertexRecord{position, packNormal(frame.Normals[i])})
		}
	}
	return records
}

func (g *geometry) addTriangles(f *gpu.Frame, textures *atlas.Atlas, m *storedModel) {
	var sheer []triangleRecord
	opaque := make([]triangleRecord, 0, len(m.Geometry.Triangles))
	for i, mesh := range m.Geometry.Meshes {
		if l, ok := newLamp(m, i); ok {
			m.lamps = append(m.lamps, l)
		}
		material, group := &m.Materials[i], &opaque
		if material.Kind == scene.HiddenLamp {
			continue
		}
		if isSheer(material) {
			group = &sheer
		}
		index := g.materials.add(f, textures, m, material)
		for _, v := range m.Geometry.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			*group = append(*group, newTriangleRecord(m.Geometry, v, index))
			if m.OneSided && (material.Kind == scene.Glass || material.Kind == scene.Liquid) {
				twin := newTriangleRecord(m.Geometry, [3]uint32{v[0], v[2], v[1]}, index)
				twin.inner = 1
				*group = append(*group, twin)
			}
		}
	}
	all := g.accelerator.arrange(m, append(opaque, sheer...))
	indices := make([][3]uint32, len(all))
	for i := range all {
		indices[i] = all[i].vertices
	}
	m.opaque, m.sheer = len(opaque), len(sheer)
	m.firstTriangle = g.triangles.Append(f, all...)
	g.indices.Append(f, indices...)
}

func newTriangleRecord(m *model.Model, v [3]uint32, material uint32) triangleRecord {
	positions, uv := m.Frames[0].Positions, [3]mgl32.Vec2{m.UVs[v[0]], m.UVs[v[1]], m.UVs[v[2]]}
	a, b, c := positions[v[0]], positions[v[1]], positions[v[2]]
	return triangleRecord{vertices: v, material: material, uv: uv, uvDensity: uvDensity(b.Sub(a).Cross(c.Sub(a)).Len(), uv)}
}

// uvDensity returns log2 of the repeats of a texture along a unit of length.
func uvDensity(doubleArea float32, uv [3]mgl32.Vec2) float32 {
	u, v := uv[1].Sub(uv[0]), uv[2].Sub(uv[0])
	const least = 1e-20
	return float32(math.Log2(max(math.Abs(float64(u[0]*v[1]-u[1]*v[0])), least)/max(float64(doubleArea), least)) / 2)
}

func (g *geometry) newShape(f *gpu.Frame, m *storedModel, posed bool) *shape {
	s := &shape{model: m, posed: posed, vertices: m.firstVertex}
	if posed {
		s.vertices = g.vertices.Extend(f, 2*m.vertices)
		s.spareVertices = s.vertices + m.vertices
	}
	g.accelerator.adopt(f, g, s)
	return s
}

func (g *geometry) bind(d descriptors) {
	g.accelerator.bind(d)
	d[bindVertices] = g.vertices.Buffer.Descriptor()
	d[bindTriangles] = g.triangles.Buffer.Descriptor()
	d[bindMaterials] = g.materials.stored.Buffer.Descriptor()
	d[bindMonitors] = g.materials.monitors.Buffer.Descriptor()
	d[bindInfluences] = g.influences.Buffer.Descriptor()
}

func (g *geometry) destroy(device *gpu.GPU) {
	g.accelerator.destroy(device)
	g.vertices.Destroy(device)
	g.indices.Destroy(device)
	g.triangles.Destroy(device)
	g.materials.stored.Destroy(device)
	g.materials.monitors.Destroy(device)
	g.influences.Destroy(device)
}
