package vk

// #include "vk.h"
import "C"

import "image"

// RenderPass clears one colour image to black and draws on it.
type RenderPass struct{ handle C.VkRenderPass }

// NewRenderPass makes a RenderPass for images of a format.
func (d *Device) NewRenderPass(format Format) (RenderPass, error) {
	a := d.arguments()
	handle := blank[C.VkRenderPass](a)
	err := check("making a render pass", C.callCreateRenderPass(d.commands, d.handle, put(a, C.VkRenderPassCreateInfo{
		sType:           C.VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
		attachmentCount: 1,
		pAttachments: put(a, C.VkAttachmentDescription{
			format:         C.VkFormat(format),
			samples:        C.VK_SAMPLE_COUNT_1_BIT,
			loadOp:         C.VK_ATTACHMENT_LOAD_OP_CLEAR,
			stencilLoadOp:  C.VK_ATTACHMENT_LOAD_OP_DONT_CARE,
			stencilStoreOp: C.VK_ATTACHMENT_STORE_OP_DONT_CARE,
			initialLayout:  C.VK_IMAGE_LAYOUT_GENERAL,
			finalLayout:    C.VK_IMAGE_LAYOUT_GENERAL,
		}),
		subpassCount: 1,
		pSubpasses: put(a, C.VkSubpassDescription{
			colorAttachmentCount: 1,
			pColorAttachments:    put(a, C.VkAttachmentReference{layout: C.VK_IMAGE_LAYOUT_GENERAL}),
		}),
	}), nil, handle))
	return RenderPass{*handle}, err
}

// DestroyRenderPass ends p.
func (d *Device) DestroyRenderPass(p RenderPass) {
	C.callDestroyRenderPass(d.commands, d.handle, p.handle, nil)
}

// Framebuffer is an image that a RenderPass can draw on.
type Framebuffer struct {
	handle C.VkFramebuffer
	pass   RenderPass
	size   image.Point
}

// NewFramebuffer makes a Framebuffer.
func (d *Device) NewFramebuffer(p RenderPass, target Image) (Framebuffer, error) {
	a := d.arguments()
	handle := blank[C.VkFramebuffer](a)
	err := check("making a framebuffer", C.callCreateFramebuffer(d.commands, d.handle, put(a, C.VkFramebufferCreateInfo{
		sType:           C.VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
		renderPass:      p.handle,
		attachmentCount: 1,
		pAttachments:    put(a, target.view),
		width:           C.uint32_t(target.Size.X),
		height:          C.uint32_t(target.Size.Y),
		layers:          1,
	}), nil, handle))
	return Framebuffer{*handle, p, target.Size}, err
}

// DestroyFramebuffer ends f.
func (d *Device) DestroyFramebuffer(f Framebuffer) {
	C.callDestroyFramebuffer(d.commands, d.handle, f.handle, nil)
}

// NewQuadPipeline compiles shaders that draw quads without vertex input, and blend premultiplied colour.
func (d *Device) NewQuadPipeline(l *Layout, p RenderPass, vertex, fragment []byte) (Pipeline, error) {
	shaders := []shader{{C.VK_SHADER_STAGE_VERTEX_BIT, vertex}, {C.VK_SHADER_STAGE_FRAGMENT_BIT, fragment}}
	return d.compile(C.VK_PIPELINE_BIND_POINT_GRAPHICS, shaders,
		func(a *arena, stages *C.VkPipelineShaderStageCreateInfo, handle *C.VkPipeline) C.VkResult {
			dynamic := put(a, [2]C.VkDynamicState{C.VK_DYNAMIC_STATE_VIEWPORT, C.VK_DYNAMIC_STATE_SCISSOR})
			return C.callCreateGraphicsPipelines(d.commands, d.handle, nil, 1, put(a, C.VkGraphicsPipelineCreateInfo{
				sType:      C.VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
				stageCount: 2,
				pStages:    stages,
				pVertexInputState: put(a, C.VkPipelineVertexInputStateCreateInfo{
					sType: C.VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
				}),
				pInputAssemblyState: put(a, C.VkPipelineInputAssemblyStateCreateInfo{
					sType:    C.VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
					topology: C.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
				}),
				pViewportState: put(a, C.VkPipelineViewportStateCreateInfo{
					sType:         C.VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
					viewportCount: 1,
					scissorCount:  1,
				}),
				pRasterizationState: put(a, C.VkPipelineRasterizationStateCreateInfo{
					sType:     C.VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
					lineWidth: 1,
				}),
				pMultisampleState: put(a, C.VkPipelineMultisampleStateCreateInfo{
					sType:                C.VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
					rasterizationSamples: C.VK_SAMPLE_COUNT_1_BIT,
				}),
				pColorBlendState: put(a, C.VkPipelineColorBlendStateCreateInfo{
					sType:           C.VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
					attachmentCount: 1,
					pAttachments: put(a, C.VkPipelineColorBlendAttachmentState{
						blendEnable:         C.VK_TRUE,
						srcColorBlendFactor: C.VK_BLEND_FACTOR_ONE,
						dstColorBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
						colorWriteMask:      C.VK_COLOR_COMPONENT_R_BIT | C.VK_COLOR_COMPONENT_G_BIT | C.VK_COLOR_COMPONENT_B_BIT,
					}),
				}),
				pDynamicState: put(a, C.VkPipelineDynamicStateCreateInfo{
					sType:             C.VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
					dynamicStateCount: 2,
					pDynamicStates:    &dynamic[0],
				}),
				layout:     l.handle,
				renderPass: p.handle,
			}), nil, handle)
		})
}

// BeginDrawing clears f to opaque black and starts drawing on all of it.
func (r *Recorder) BeginDrawing(f Framebuffer) {
	a := &r.arguments
	area := put(a, C.VkRect2D{extent: C.VkExtent2D{width: C.uint32_t(f.size.X), height: C.uint32_t(f.size.Y)}})
	black := blank[C.VkClearValue](a)
	union[[4]float32](black)[3] = 1
	C.callCmdBeginRenderPass(r.commands, r.handle, put(a, C.VkRenderPassBeginInfo{
		sType:           C.VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
		renderPass:      f.pass.handle,
		framebuffer:     f.handle,
		renderArea:      *area,
		clearValueCount: 1,
		pClearValues:    black,
	}), C.VK_SUBPASS_CONTENTS_INLINE)
	C.callCmdSetViewport(r.commands, r.handle, 0, 1, put(a, C.VkViewport{width: C.float(f.size.X), height: C.float(f.size.Y), maxDepth: 1}))
	C.callCmdSetScissor(r.commands, r.handle, 0, 1, area)
}

// DrawQuads draws count instances of four vertices.
func (r *Recorder) DrawQuads(count int) {
	C.callCmdDraw(r.commands, r.handle, 4, C.uint32_t(count), 0, 0)
}

// EndDrawing ends what BeginDrawing began.
func (r *Recorder) EndDrawing() { C.callCmdEndRenderPass(r.commands, r.handle) }
