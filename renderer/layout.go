package renderer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// This file holds the twins of the bindings and records in shaders/lib/resources.glsl.

const (
	bindUniforms = iota
	bindWorld
	bindVertices
	bindTriangles
	bindMaterials
	bindInstances
	bindInfluences
	bindBones
	bindDeformations
	bindRefits
	bindLightNodes
	bindEmitters
	bindTiles
	bindAtlas
	bindQuads
	bindExposure
	bindLitPoint
	bindAlbedo
	bindEmission
	bindMotion
	bindScratchA
	bindScratchB
	bindGuide
	bindPreviousGuide
	bindGathered
	bindPreviousGathered
	bindRadiance
	bindPreviousRadiance
	bindings
)

type descriptors [bindings]vk.Descriptor

func bindingKinds(api gpu.API) []vk.DescriptorKind {
	kinds := make([]vk.DescriptorKind, bindings)
	for binding := range kinds {
		switch {
		case binding == bindWorld && api != gpu.Compute:
			kinds[binding] = vk.KindStructure
		case binding == bindAtlas, binding == bindPreviousRadiance:
			kinds[binding] = vk.KindTexture
		case binding >= bindLitPoint:
			kinds[binding] = vk.KindImage
		default:
			kinds[binding] = vk.KindBuffer
		}
	}
	return kinds
}

const none = math.MaxUint32

type cameraRecord struct{ eye, forward, right, down mgl32.Vec4 }

type uniforms struct {
	camera, previousCamera      cameraRecord
	sunDirection, sunIrradiance mgl32.Vec4
	sky                         [8]uint32
	size                        [2]int32
	jitter                      mgl32.Vec2
	number                      uint32
	lightRoot                   uint32
	skyRadiance                 float32
	pixelAngle                  float32
	elapsed                     float32
	exposureBias                float32
	topNode                     uint32
}

type vertexRecord struct {
	position mgl32.Vec3
	normal   [2]int16
}

type triangleRecord struct {
	vertices  [3]uint32
	material  uint32
	uv        [3]mgl32.Vec2
	uvDensity float32
	_         uint32
}

const (
	materialSky = 1 << iota
	materialTwoSided
)

type materialRecord struct {
	emission                    mgl32.Vec3
	opacity                     float32
	color, normals, holes, glow uint32
	factor, bump                float32
	flags                       uint32
	_                           uint32
}

// rows is the upper three rows of a transform.
type rows = [3][4]float32

type instanceRecord struct {
	toWorld, previousToWorld         rows
	firstTriangle, opaqueTriangles   uint32
	firstVertex, previousFirstVertex uint32
	firstNode, mask                  uint32
	_                                [2]uint32
}

type refitRecord struct{ firstNode, nodes, lastLevel, firstTriangle, firstVertex uint32 }

type deformationRecord struct {
	from, to       uint32
	blend          float32
	target, count  uint32
	firstInfluence uint32
	firstBone      uint32
}

type quadRecord struct {
	area, source, color mgl32.Vec4
	texture             uint32
	_                   [3]uint32
}

// The instance masks of hit.glsl.
const seenByAll = 0xff

// packNormal is the octahedral coding of maths.glsl.
func packNormal(n mgl32.Vec3) [2]int16 {
	x, y, z := float64(n[0]), float64(n[1]), float64(n[2])
	scale := 1 / max(math.Abs(x)+math.Abs(y)+math.Abs(z), 1e-20)
	x, y = x*scale, y*scale
	if z < 0 {
		x, y = math.Copysign(1-math.Abs(y), x), math.Copysign(1-math.Abs(x), y)
	}
	return [2]int16{int16(math.Round(x * math.MaxInt16)), int16(math.Round(y * math.MaxInt16))}
}
