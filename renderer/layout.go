package renderer

import (
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// The twins of the bindings in shaders/lib/resources.glsl: buffers, then textures, then images.
const (
	bindUniforms = iota
	bindWorld
	bindVertices
	bindTriangles
	bindMaterials
	bindMonitors
	bindInstances
	bindInfluences
	bindBones
	bindDeformations
	bindRefits
	bindLightNodes
	bindEmitters
	bindSkyCells
	bindTiles
	bindQuads
	bindCards
	bindCardNodes
	bindBins
	bindBuckets
	bindWalkers
	bindUnshared
	bindRayCounts
	bindMeter

	bindAtlas
	bindPanorama
	bindPreviousRadiance
	bindBloomLevels

	bindPoints
	bindPreviousPoints
	bindPlanes
	bindFacings
	bindWeights
	bindMotion
	bindReservoirs
	bindPreviousReservoirs
	bindScouts
	bindPreviousScouts
	bindSignalsA
	bindSignalsB
	bindHistory
	bindAges
	bindPastAges
	bindChanges
	bindBlockChanges
	bindLitPoints
	bindHaze
	bindPreviousHaze
	bindSmoothHaze
	bindColors
	bindLocks
	bindPreviousLocks
	bindRadiance
	bindBloom
	bindPhoto
	bindings
)

type descriptors [bindings]vk.Descriptor

func bindingKinds(api gpu.API) []vk.DescriptorKind {
	kinds := make([]vk.DescriptorKind, bindings)
	for binding := range kinds {
		switch {
		case binding == bindWorld && api != gpu.Compute:
			kinds[binding] = vk.KindStructure
		case binding >= bindPoints:
			kinds[binding] = vk.KindImage
		case binding >= bindAtlas:
			kinds[binding] = vk.KindTexture
		default:
			kinds[binding] = vk.KindBuffer
		}
	}
	return kinds
}
