package vk

// #include "vk.h"
import "C"

// Structure is an acceleration structure.
type Structure struct {
	handle  C.VkAccelerationStructureKHR
	Address Address
}

// StructureAlignment is what a Structure's offset in its buffer must be a multiple of.
const StructureAlignment = 256

// Placement is a bottom-level structure's place in a top-level one.
// It is the twin of VkAccelerationStructureInstanceKHR, whose bit fields cgo cannot reach.
type Placement struct {
	Rows      [3][4]float32
	Mask      uint32 // in the top byte
	Flags     PlacementFlags
	Structure Address
}

// PlacementFlags change how rays meet a Placement.
type PlacementFlags uint32

// TwoSided exempts a Placement from the culling of faces.
const TwoSided PlacementFlags = C.VK_GEOMETRY_INSTANCE_TRIANGLE_FACING_CULL_DISABLE_BIT_KHR << 24

// AllSheer has all of a Placement's triangles run the any-hit test.
const AllSheer PlacementFlags = C.VK_GEOMETRY_INSTANCE_FORCE_NO_OPAQUE_BIT_KHR << 24

// Build describes one acceleration structure and how to make it.
type Build struct {
	Target  Structure
	Scratch Address

	// A top-level structure is made of placements.
	Top        bool
	Placements Address
	Count      int

	// A bottom-level one is made of opaque triangles, then those that run the any-hit test.
	// Each run is a geometry, unless it is empty.
	Vertices, Indices  Address
	Stride, VertexSpan int
	Opaque, Sheer      int
	MayTurnSheer       bool // it may be placed as AllSheer, and must then run the test once for a triangle
	Deforms            bool // it can be refitted
	Hasty              bool // the time to build it counts for more than the time to search it
	Refit              bool // it has been built, and only its vertices have moved
}

func (b *Build) level() C.VkAccelerationStructureTypeKHR {
	if b.Top {
		return C.VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR
	}
	return C.VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR
}

func (b *Build) describe(a *arena, info *C.VkAccelerationStructureBuildGeometryInfoKHR) []C.VkAccelerationStructureBuildRangeInfoKHR {
	geometries, first := array[C.VkAccelerationStructureGeometryKHR](a, 2)
	ranges, _ := array[C.VkAccelerationStructureBuildRangeInfoKHR](a, 2)
	n := 0
	if b.Top {
		b.describePlacements(&geometries[0])
		ranges[0].primitiveCount = C.uint32_t(b.Count)
		n++
	}
	if b.Opaque > 0 {
		b.describeTriangles(&geometries[n], C.VK_GEOMETRY_OPAQUE_BIT_KHR)
		if b.MayTurnSheer {
			geometries[n].flags |= C.VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR
		}
		ranges[n].primitiveCount = C.uint32_t(b.Opaque)
		n++
	}
	if b.Sheer > 0 {
		b.describeTriangles(&geometries[n], C.VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR)
		ranges[n].primitiveCount, ranges[n].primitiveOffset = C.uint32_t(b.Sheer), C.uint32_t(b.Opaque*3*4)
		n++
	}
	*info = C.VkAccelerationStructureBuildGeometryInfoKHR{
		sType:                    C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
		_type:                    b.level(),
		flags:                    C.VK_BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_TRACE_BIT_KHR,
		dstAccelerationStructure: b.Target.handle,
		geometryCount:            C.uint32_t(n),
		pGeometries:              first,
	}
	*union[Address](&info.scratchData) = b.Scratch
	if b.Hasty {
		info.flags = C.VK_BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_BUILD_BIT_KHR
	}
	if b.Deforms {
		info.flags |= C.VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_UPDATE_BIT_KHR
	}
	if b.Refit {
		info.mode, info.srcAccelerationStructure = C.VK_BUILD_ACCELERATION_STRUCTURE_MODE_UPDATE_KHR, b.Target.handle
	}
	return ranges[:n]
}

func (b *Build) describePlacements(g *C.VkAccelerationStructureGeometryKHR) {
	g.sType, g.geometryType = C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR, C.VK_GEOMETRY_TYPE_INSTANCES_KHR
	data := union[C.VkAccelerationStructureGeometryInstancesDataKHR](&g.geometry)
	data.sType = C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR
	*union[Address](&data.data) = b.Placements
}

func (b *Build) describeTriangles(g *C.VkAccelerationStructureGeometryKHR, flags C.VkGeometryFlagsKHR) {
	g.sType, g.geometryType = C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR, C.VK_GEOMETRY_TYPE_TRIANGLES_KHR
	g.flags = flags
	data := union[C.VkAccelerationStructureGeometryTrianglesDataKHR](&g.geometry)
	data.sType = C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR
	data.vertexFormat, data.indexType = C.VK_FORMAT_R32G32B32_SFLOAT, C.VK_INDEX_TYPE_UINT32
	data.vertexStride, data.maxVertex = C.VkDeviceSize(b.Stride), C.uint32_t(b.VertexSpan-1)
	*union[Address](&data.vertexData), *union[Address](&data.indexData) = b.Vertices, b.Indices
}

// Measure returns the bytes that b's structure takes, and those that building or refitting it borrows.
func (d *Device) Measure(b *Build) (size, scratch int) {
	a := d.arguments()
	info := blank[C.VkAccelerationStructureBuildGeometryInfoKHR](a)
	counts, first := array[C.uint32_t](a, 2)
	for i, r := range b.describe(a, info) {
		counts[i] = r.primitiveCount
	}
	sizes := put(a, C.VkAccelerationStructureBuildSizesInfoKHR{sType: C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR})
	C.callGetAccelerationStructureBuildSizesKHR(d.commands, d.handle, C.VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, info, first, sizes)
	return int(sizes.accelerationStructureSize), int(max(sizes.buildScratchSize, sizes.updateScratchSize))
}

// NewStructure makes the still unbuilt structure that b describes, in part of a buffer.
func (d *Device) NewStructure(b *Build, in Buffer, offset, size int) (Structure, error) {
	a := d.arguments()
	handle := blank[C.VkAccelerationStructureKHR](a)
	if err := check("making an acceleration structure", C.callCreateAccelerationStructureKHR(d.commands, d.handle,
		put(a, C.VkAccelerationStructureCreateInfoKHR{
			sType:  C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
			buffer: in.handle,
			offset: C.VkDeviceSize(offset),
			size:   C.VkDeviceSize(size),
			_type:  b.level(),
		}), nil, handle)); err != nil {
		return Structure{}, err
	}
	address := C.callGetAccelerationStructureDeviceAddressKHR(d.commands, d.handle, put(a, C.VkAccelerationStructureDeviceAddressInfoKHR{
		sType:                 C.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR,
		accelerationStructure: *handle,
	}))
	return Structure{*handle, Address(address)}, nil
}

// DestroyStructure ends s.
func (d *Device) DestroyStructure(s Structure) {
	C.callDestroyAccelerationStructureKHR(d.commands, d.handle, s.handle, nil)
}

// Build makes or refits independent structures, in one call.
func (r *Recorder) Build(builds []Build) {
	if len(builds) == 0 {
		return
	}
	infos, firstInfo := array[C.VkAccelerationStructureBuildGeometryInfoKHR](&r.arguments, len(builds))
	ranges, firstRange := array[*C.VkAccelerationStructureBuildRangeInfoKHR](&r.arguments, len(builds))
	for i := range builds {
		ranges[i] = &builds[i].describe(&r.arguments, &infos[i])[0]
	}
	C.callCmdBuildAccelerationStructuresKHR(r.commands, r.handle, C.uint32_t(len(builds)), firstInfo, firstRange)
}
