package vk

// #include "vk.h"
import "C"

import "unsafe"

// Pipeline is a compiled set of shaders.
type Pipeline struct {
	handle C.VkPipeline
	point  C.VkPipelineBindPoint
}

type shader struct {
	stage C.VkShaderStageFlagBits
	spirv []byte
}

// compile turns shaders into stages, and has create make a pipeline of them.
// It has an arena of its own, since pipelines are compiled beside the frames.
func (d *Device) compile(point C.VkPipelineBindPoint, shaders []shader,
	create func(a *arena, stages *C.VkPipelineShaderStageCreateInfo, handle *C.VkPipeline) C.VkResult,
) (Pipeline, error) {
	var a arena
	defer a.free()
	stages, first := array[C.VkPipelineShaderStageCreateInfo](&a, len(shaders))
	for i, s := range shaders {
		code, words := array[byte](&a, len(s.spirv))
		copy(code, s.spirv)
		module := blank[C.VkShaderModule](&a)
		if err := check("loading a shader", C.callCreateShaderModule(d.commands, d.handle, put(&a, C.VkShaderModuleCreateInfo{
			sType:    C.VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
			codeSize: C.size_t(len(code)),
			pCode:    (*C.uint32_t)(unsafe.Pointer(words)),
		}), nil, module)); err != nil {
			return Pipeline{}, err
		}
		defer C.callDestroyShaderModule(d.commands, d.handle, *module, nil)
		stages[i] = C.VkPipelineShaderStageCreateInfo{
			sType:  C.VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
			stage:  s.stage,
			module: *module,
			pName:  a.text("main"),
		}
	}
	handle := blank[C.VkPipeline](&a)
	err := check("compiling a pipeline", create(&a, first, handle))
	return Pipeline{*handle, point}, err
}

// NewComputePipeline compiles a compute shader.
func (d *Device) NewComputePipeline(l *Layout, spirv []byte) (Pipeline, error) {
	return d.compile(C.VK_PIPELINE_BIND_POINT_COMPUTE, []shader{{C.VK_SHADER_STAGE_COMPUTE_BIT, spirv}},
		func(a *arena, stage *C.VkPipelineShaderStageCreateInfo, handle *C.VkPipeline) C.VkResult {
			return C.callCreateComputePipelines(d.commands, d.handle, nil, 1, put(a, C.VkComputePipelineCreateInfo{
				sType:  C.VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
				stage:  *stage,
				layout: l.handle,
			}), nil, handle)
		})
}

// DestroyPipeline ends p.
func (d *Device) DestroyPipeline(p Pipeline) {
	C.callDestroyPipeline(d.commands, d.handle, p.handle, nil)
}

// Bind makes the next dispatch, trace or draw use a pipeline, a set and a push constant.
func (r *Recorder) Bind(p Pipeline, set DescriptorSet, constant uint32) {
	a := &r.arguments
	C.callCmdBindPipeline(r.commands, r.handle, p.point, p.handle)
	C.callCmdBindDescriptorSets(r.commands, r.handle, p.point, set.layout.handle, 0, 1, put(a, set.handle), 0, nil)
	C.callCmdPushConstants(r.commands, r.handle, set.layout.handle, C.VK_SHADER_STAGE_ALL, 0, 4, unsafe.Pointer(put(a, constant)))
}

// Dispatch runs x by y work groups of a compute shader.
func (r *Recorder) Dispatch(x, y int) {
	C.callCmdDispatch(r.commands, r.handle, C.uint32_t(x), C.uint32_t(y), 1)
}
