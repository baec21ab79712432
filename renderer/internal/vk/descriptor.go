package vk

// #include "vk.h"
import "C"

import (
	"fmt"
	"unsafe"
)

// DescriptorKind is the type of what a shader binding holds.
type DescriptorKind uint32

// The kinds of binding.
const (
	KindBuffer    DescriptorKind = C.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
	KindImage     DescriptorKind = C.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
	KindTexture   DescriptorKind = C.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
	KindStructure DescriptorKind = C.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR
)

// Layout is one list of bindings that every pipeline shares, with its descriptor sets.
// Pipelines also share one 32-bit push constant.
type Layout struct {
	Kinds []DescriptorKind
	// Late says that it is of the sort for updates after binding. Nothing is updated then,
	// but devices that allow as few as 16 images in the plain sort allow many more in this.
	Late     bool
	bindings C.VkDescriptorSetLayout
	handle   C.VkPipelineLayout
	pool     C.VkDescriptorPool
	Sets     []DescriptorSet
}

// DescriptorSet holds a resource for each binding of a Layout.
type DescriptorSet struct {
	layout *Layout
	handle C.VkDescriptorSet
}

// NewLayout makes a Layout whose binding i is of kinds[i].
func (d *Device) NewLayout(kinds []DescriptorKind, sets int) (*Layout, error) {
	var needs BindingCounts
	for _, kind := range kinds {
		switch kind {
		case KindBuffer:
			needs.Buffers++
		case KindImage:
			needs.Images++
		}
	}
	l := &Layout{Kinds: kinds, Late: !needs.within(d.Limits.Bindings)}
	if l.Late && !needs.within(d.Limits.LateBindings) {
		return nil, fmt.Errorf("vulkan: the shaders need %d storage buffers and %d storage images, and %s allows %d and %d",
			needs.Buffers, needs.Images, d.Name, d.Limits.Bindings.Buffers, d.Limits.Bindings.Images)
	}
	err := d.makeLayouts(l)
	if err == nil {
		err = d.makeSets(l, sets)
	}
	if err != nil {
		d.DestroyLayout(l)
		return nil, err
	}
	return l, nil
}

func (c BindingCounts) within(limit BindingCounts) bool {
	return c.Buffers <= limit.Buffers && c.Images <= limit.Images
}

func (d *Device) makeLayouts(l *Layout) error {
	a := d.arguments()
	bindings, first := array[C.VkDescriptorSetLayoutBinding](a, len(l.Kinds))
	for i, kind := range l.Kinds {
		bindings[i] = C.VkDescriptorSetLayoutBinding{
			binding:         C.uint32_t(i),
			descriptorType:  C.VkDescriptorType(kind),
			descriptorCount: 1,
			stageFlags:      C.VK_SHADER_STAGE_ALL,
		}
	}
	set, pipeline := blank[C.VkDescriptorSetLayout](a), blank[C.VkPipelineLayout](a)
	result := C.callCreateDescriptorSetLayout(d.commands, d.handle, put(a, C.VkDescriptorSetLayoutCreateInfo{
		sType:        C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
		flags:        boolean(l.Late) * C.VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT,
		bindingCount: C.uint32_t(len(bindings)),
		pBindings:    first,
	}), nil, set)
	if result == C.VK_SUCCESS {
		result = C.callCreatePipelineLayout(d.commands, d.handle, put(a, C.VkPipelineLayoutCreateInfo{
			sType:                  C.VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
			setLayoutCount:         1,
			pSetLayouts:            set,
			pushConstantRangeCount: 1,
			pPushConstantRanges:    put(a, C.VkPushConstantRange{stageFlags: C.VK_SHADER_STAGE_ALL, size: 4}),
		}), nil, pipeline)
	}
	l.bindings, l.handle = *set, *pipeline
	return check("making a pipeline layout", result)
}

func (d *Device) makeSets(l *Layout, sets int) error {
	a := d.arguments()
	sizes, first := array[C.VkDescriptorPoolSize](a, len(l.Kinds))
	for i, kind := range l.Kinds {
		sizes[i] = C.VkDescriptorPoolSize{_type: C.VkDescriptorType(kind), descriptorCount: C.uint32_t(sets)}
	}
	pool := blank[C.VkDescriptorPool](a)
	result := C.callCreateDescriptorPool(d.commands, d.handle, put(a, C.VkDescriptorPoolCreateInfo{
		sType:         C.VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
		flags:         boolean(l.Late) * C.VK_DESCRIPTOR_POOL_CREATE_UPDATE_AFTER_BIND_BIT,
		maxSets:       C.uint32_t(sets),
		poolSizeCount: C.uint32_t(len(sizes)),
		pPoolSizes:    first,
	}), nil, pool)
	l.pool = *pool
	for result == C.VK_SUCCESS && len(l.Sets) < sets {
		set := blank[C.VkDescriptorSet](a)
		result = C.callAllocateDescriptorSets(d.commands, d.handle, put(a, C.VkDescriptorSetAllocateInfo{
			sType:              C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
			descriptorPool:     l.pool,
			descriptorSetCount: 1,
			pSetLayouts:        put(a, l.bindings),
		}), set)
		l.Sets = append(l.Sets, DescriptorSet{l, *set})
	}
	return check("making descriptor sets", result)
}

// DestroyLayout ends l and its sets.
func (d *Device) DestroyLayout(l *Layout) {
	C.callDestroyDescriptorPool(d.commands, d.handle, l.pool, nil)
	C.callDestroyPipelineLayout(d.commands, d.handle, l.handle, nil)
	C.callDestroyDescriptorSetLayout(d.commands, d.handle, l.bindings, nil)
}

// Descriptor is what one binding holds. The zero Descriptor leaves a binding as it is.
type Descriptor struct {
	buffer    C.VkBuffer
	view      C.VkImageView
	sampler   C.VkSampler
	structure C.VkAccelerationStructureKHR
}

// Descriptor binds the whole buffer.
func (b Buffer) Descriptor() Descriptor { return Descriptor{buffer: b.handle} }

// Descriptor binds the image for loads and stores.
func (im Image) Descriptor() Descriptor { return Descriptor{view: im.view} }

// Sampled binds the image as a texture.
func (im Image) Sampled(s Sampler) Descriptor {
	if im.view == nil {
		return Descriptor{}
	}
	return Descriptor{view: im.view, sampler: s.handle}
}

// Descriptor binds a top-level structure.
func (s Structure) Descriptor() Descriptor { return Descriptor{structure: s.handle} }

// Write fills a set that no recorded or running command uses, in one call.
func (d *Device) Write(set DescriptorSet, descriptors []Descriptor) {
	a := d.arguments()
	writes, first := array[C.VkWriteDescriptorSet](a, len(descriptors))
	writes = writes[:0]
	for binding, descriptor := range descriptors {
		write := C.VkWriteDescriptorSet{
			sType:           C.VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
			dstSet:          set.handle,
			dstBinding:      C.uint32_t(binding),
			descriptorCount: 1,
			descriptorType:  C.VkDescriptorType(set.layout.Kinds[binding]),
		}
		switch {
		case descriptor.buffer != nil:
			write.pBufferInfo = put(a, C.VkDescriptorBufferInfo{buffer: descriptor.buffer, _range: C.VK_WHOLE_SIZE})
		case descriptor.view != nil:
			write.pImageInfo = put(a, C.VkDescriptorImageInfo{
				sampler:     descriptor.sampler,
				imageView:   descriptor.view,
				imageLayout: C.VK_IMAGE_LAYOUT_GENERAL,
			})
		case descriptor.structure != nil:
			write.pNext = unsafe.Pointer(put(a, C.VkWriteDescriptorSetAccelerationStructureKHR{
				sType:                      C.VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR,
				accelerationStructureCount: 1,
				pAccelerationStructures:    put(a, descriptor.structure),
			}))
		default:
			continue
		}
		writes = append(writes, write)
	}
	C.callUpdateDescriptorSets(d.commands, d.handle, C.uint32_t(len(writes)), first, 0, nil)
}
