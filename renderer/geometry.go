package renderer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/internal/atlas"
	"glint/renderer/internal/bvh"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/lighttree"
	"glint/renderer/scene"
)

// geometry is the models of a level, in the device's memory.
type geometry struct {
	vertices   gpu.Array[vertexRecord] // every frame of every model, and the posed copies
	indices    gpu.Array[[3]uint32]    // as in triangles, packed for building structures
	triangles  gpu.Array[triangleRecord]
	materials  gpu.Array[materialRecord]
	influences gpu.Array[model.Influence]

	models      map[*scene.Model]*storedModel
	accelerator accelerator
}

// storedModel says where a model lies in the geometry.
type storedModel struct {
	*scene.Model
	firstVertex, vertices int // vertices is the count in one frame
	firstTriangle         int
	opaque, sheer         int // counts of triangles
	firstInfluence        uint32
	emitters              []lighttree.Emitter // in model space
	tree                  bvh.Tree            // for our own accelerator, with bounds
	bounds                bvh.Box

	rigid *shape   // shared by all instances of a model that does not deform
	spare []*shape // posed copies that no instance uses now
}

func (m *storedModel) deforms() bool { return len(m.Geometry.Frames) > 1 || m.Geometry.Skeletal() }

// clear forgets all models and keeps the memory.
func (g *geometry) clear(f *gpu.Frame) {
	g.accelerator.clear(f)
	g.vertices.Set(f)
	g.indices.Set(f)
	g.triangles.Set(f)
	g.materials.Set(f)
	g.influences.Set(f)
	g.models = map[*scene.Model]*storedModel{}
}

// model returns m's place, and uploads it on first use.
func (g *geometry) model(f *gpu.Frame, textures *atlas.Atlas, m *scene.Model) *storedModel {
	if stored, ok := g.models[m]; ok {
		return stored
	}
	stored := &storedModel{Model: m, vertices: len(m.Geometry.UVs), firstInfluence: none}
	stored.firstVertex = g.vertices.Append(f, vertexRecords(m.Geometry)...)
	if m.Geometry.Skeletal() {
		stored.firstInfluence = uint32(g.influences.Append(f, m.Geometry.Influences...))
	}
	g.addTriangles(f, textures, stored)
	g.models[m] = stored
	return stored
}

func vertexRecords(m *model.Model) []vertexRecord {
	records := make([]vertexRecord, 0, len(m.Frames)*len(m.UVs))
	for _, frame := range m.Frames {
		for i, position := range frame.Positions {
			records = append(records, vertexRecord{position, packNormal(frame.Normals[i])})
		}
	}
	return records
}

func (g *geometry) addTriangles(f *gpu.Frame, textures *atlas.Atlas, m *storedModel) {
	var opaque, sheer []triangleRecord
	materials := make([]materialRecord, len(m.Materials))
	positions, uvs := m.Geometry.Frames[0].Positions, m.Geometry.UVs
	for i, mesh := range m.Geometry.Meshes {
		material := &m.Materials[i]
		materials[i] = newMaterialRecord(f, textures, material, m.OneSided)
		group := &opaque
		if material.Transparency > 0 || material.Holes != nil {
			group = &sheer
		}
		glow, radiance := textures.Texture(f, material.Glow).Mean, material.Emission.Mul(materials[i].opacity)
		radiance = mgl32.Vec3{radiance[0] * glow[0], radiance[1] * glow[1], radiance[2] * glow[2]}
		for _, v := range m.Geometry.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			a, b, c := positions[v[0]], positions[v[1]], positions[v[2]]
			record := triangleRecord{vertices: v, material: uint32(g.materials.Len() + i), uv: [3]mgl32.Vec2{uvs[v[0]], uvs[v[1]], uvs[v[2]]}}
			record.uvDensity = uvDensity(b.Sub(a).Cross(c.Sub(a)).Len(), record.uv)
			*group = append(*group, record)
			if material.Lamp {
				m.emitters = append(m.emitters, lighttree.Triangle(a, b, c, radiance))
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
	g.materials.Append(f, materials...)
}

func newMaterialRecord(f *gpu.Frame, textures *atlas.Atlas, m *scene.Material, oneSided bool) materialRecord {
	record := materialRecord{
		emission: m.Emission, opacity: 1 - m.Transparency, factor: 1 + m.Boost, bump: m.Bump,
		color: textures.Texture(f, m.Color).Name, normals: textures.LinearTexture(f, m.Normals).Name,
		holes: textures.Texture(f, m.Holes).Name, glow: textures.Texture(f, m.Glow).Name,
	}
	if m.Sky || m.Kind == scene.Opening {
		record.flags |= materialSky
	}
	if !oneSided {
		record.flags |= materialTwoSided
	}
	return record
}

// uvDensity returns log2 of the repeats of a texture along a unit of length.
func uvDensity(doubleArea float32, uv [3]mgl32.Vec2) float32 {
	u, v := uv[1].Sub(uv[0]), uv[2].Sub(uv[0])
	const least = 1e-20
	return float32(math.Log2(max(math.Abs(float64(u[0]*v[1]-u[1]*v[0])), least)/max(float64(doubleArea), least)) / 2)
}

func (g *geometry) newShape(f *gpu.Frame, m *storedModel) *shape {
	s := &shape{model: m, vertices: m.firstVertex, previousVertices: m.firstVertex}
	if m.deforms() {
		s.vertices = g.vertices.Extend(f, 2*m.vertices)
		s.previousVertices = s.vertices + m.vertices
	}
	g.accelerator.adopt(f, g, s)
	return s
}

func (g *geometry) bind(d *descriptors) {
	g.accelerator.bind(d)
	d[bindVertices] = g.vertices.Buffer.Descriptor()
	d[bindTriangles] = g.triangles.Buffer.Descriptor()
	d[bindMaterials] = g.materials.Buffer.Descriptor()
	d[bindInfluences] = g.influences.Buffer.Descriptor()
}

func (g *geometry) destroy(device *gpu.GPU) {
	g.accelerator.destroy(device)
	g.vertices.Destroy(device)
	g.indices.Destroy(device)
	g.triangles.Destroy(device)
	g.materials.Destroy(device)
	g.influences.Destroy(device)
}
