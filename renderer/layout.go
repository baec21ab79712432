package renderer

import (
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/images"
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
	bindPastRadiance
	bindBloomLevels

	bindFirstImage
)

// descriptors has one for each binding.
type descriptors []vk.Descriptor

func bindingKinds(api gpu.API) []vk.DescriptorKind {
	bindings := bindFirstImage
	for _, m := range images.All {
		bindings += m.Copies()
	}
	kinds := make([]vk.DescriptorKind, bindings)
	for binding := range kinds {
		switch {
		case binding == bindWorld && api != gpu.Compute:
			kinds[binding] = vk.KindStructure
		case binding >= bindFirstImage:
			kinds[binding] = vk.KindImage
		case binding >= bindAtlas:
			kinds[binding] = vk.KindTexture
		default:
			kinds[binding] = vk.KindBuffer
		}
	}
	return kinds
}
