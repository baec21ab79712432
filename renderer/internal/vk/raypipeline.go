package vk

// #include "vk.h"
import "C"

import (
	"image"
	"unsafe"
)

// RayShaders is the SPIR-V of a ray-tracing pipeline with one miss shader and one hit group.
type RayShaders struct{ Generate, Miss, ClosestHit, AnyHit []byte }

const rayGroups = 3 // generation, miss, hit

// NewRayPipeline compiles shaders of which only the first traces rays.
func (d *Device) NewRayPipeline(l *Layout, s RayShaders) (Pipeline, error) {
	shaders := []shader{
		{C.VK_SHADER_STAGE_RAYGEN_BIT_KHR, s.Generate},
		{C.VK_SHADER_STAGE_MISS_BIT_KHR, s.Miss},
		{C.VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR, s.ClosestHit},
		{C.VK_SHADER_STAGE_ANY_HIT_BIT_KHR, s.AnyHit},
	}
	return d.compile(C.VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, shaders,
		func(a *arena, stages *C.VkPipelineShaderStageCreateInfo, handle *C.VkPipeline) C.VkResult {
			groups, first := array[C.VkRayTracingShaderGroupCreateInfoKHR](a, rayGroups)
			for i := range groups {
				groups[i] = C.VkRayTracingShaderGroupCreateInfoKHR{
					sType:              C.VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
					_type:              C.VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR,
					generalShader:      C.uint32_t(i),
					closestHitShader:   C.VK_SHADER_UNUSED_KHR,
					anyHitShader:       C.VK_SHADER_UNUSED_KHR,
					intersectionShader: C.VK_SHADER_UNUSED_KHR,
				}
			}
			hit := &groups[2]
			hit._type = C.VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR
			hit.generalShader, hit.closestHitShader, hit.anyHitShader = C.VK_SHADER_UNUSED_KHR, 2, 3
			return C.callCreateRayTracingPipelinesKHR(d.commands, d.handle, nil, nil, 1, put(a, C.VkRayTracingPipelineCreateInfoKHR{
				sType:                        C.VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
				stageCount:                   C.uint32_t(len(shaders)),
				pStages:                      stages,
				groupCount:                   rayGroups,
				pGroups:                      first,
				maxPipelineRayRecursionDepth: 1,
				layout:                       l.handle,
			}), nil, handle)
		})
}

// ShaderTable returns a ray pipeline's shader binding table,
// to be stored at a multiple of Limits.ShaderBaseAlign.
func (d *Device) ShaderTable(p Pipeline) ([]byte, error) {
	size, stride := d.Limits.ShaderHandleSize, d.shaderStride()
	handles, first := array[byte](d.arguments(), rayGroups*size)
	err := check("reading shader handles", C.callGetRayTracingShaderGroupHandlesKHR(d.commands, d.handle, p.handle,
		0, rayGroups, C.size_t(len(handles)), unsafe.Pointer(first)))
	table := make([]byte, rayGroups*stride)
	for i := range rayGroups {
		copy(table[i*stride:], handles[i*size:][:size])
	}
	return table, err
}

func (d *Device) shaderStride() int {
	align := d.Limits.ShaderBaseAlign
	return (d.Limits.ShaderHandleSize + align - 1) / align * align
}

// TraceRays runs the bound pipeline's generation shader once for each pixel.
func (r *Recorder) TraceRays(table Address, size image.Point) {
	stride := C.VkDeviceSize(r.device.shaderStride())
	regions, _ := array[C.VkStridedDeviceAddressRegionKHR](&r.arguments, rayGroups+1) // no callable shaders
	for i := range rayGroups {
		regions[i] = C.VkStridedDeviceAddressRegionKHR{
			deviceAddress: C.VkDeviceAddress(table) + C.VkDeviceAddress(i)*stride,
			stride:        stride,
			size:          stride,
		}
	}
	C.callCmdTraceRaysKHR(r.commands, r.handle, &regions[0], &regions[1], &regions[2], &regions[3],
		C.uint32_t(size.X), C.uint32_t(size.Y), 1)
}
