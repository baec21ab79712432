package bsp

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// repair mends the harmless faults that compilers leave in maps which play well.
func (m *Map) repair() {
	const maxTexelScale = 1 << 24
	if len(m.Areas) == 0 {
		m.Areas = []Area{{}}
	}
	for i := range m.TexInfos {
		info := &m.TexInfos[i]
		if info.Next <= 0 {
			info.Next = None
		}
		// A texture scale of zero gives infinite axes.
		if !within(maxTexelScale, info.U[:]...) || !within(maxTexelScale, info.V[:]...) {
			info.U, info.V = mgl32.Vec4{}, mgl32.Vec4{}
		}
	}
	for i := range m.Nodes {
		node := &m.Nodes[i]
		clampBox(&node.Mins, &node.Maxs)
		anchorEmpty(&node.Faces, len(m.Faces))
	}
	for i := range m.Leafs {
		leaf := &m.Leafs[i]
		if leaf.Area == None {
			leaf.Area = 0
		}
		clampBox(&leaf.Mins, &leaf.Maxs)
		anchorEmpty(&leaf.Faces, len(m.LeafFaces))
		anchorEmpty(&leaf.Brushes, len(m.LeafBrushes))
	}
	for i := range m.Models {
		model := &m.Models[i]
		// A model without brushes keeps the inside-out box that its bounds started as.
		if size := model.Maxs.Sub(model.Mins); slices.Min(size[:]) < 0 {
			model.Mins, model.Maxs = mgl32.Vec3{}, mgl32.Vec3{}
		}
		anchorEmpty(&model.Faces, len(m.Faces))
	}
	for i := range m.Brushes {
		anchorEmpty(&m.Brushes[i].Sides, len(m.BrushSides))
	}
	for i := range m.Areas {
		anchorEmpty(&m.Areas[i].Portals, len(m.AreaPortals))
	}
}

// clampBox tames the bounds of cells that are empty or reach to infinity.
func clampBox(mins, maxs *mgl32.Vec3) {
	for axis := range 3 {
		mins[axis] = mgl32.Clamp(mins[axis], -MaxCoordinate, MaxCoordinate)
		maxs[axis] = mgl32.Clamp(maxs[axis], -MaxCoordinate, MaxCoordinate)
	}
}

// anchorEmpty moves an empty span, whose start may be anything, into its slice.
func anchorEmpty(span *Span, length int) {
	if span.Count == 0 && int64(span.First) > int64(length) {
		span.First = 0
	}
}

// cutStrayAnimations ends each chain of textures where it joins a loop that it is not part of,
// so that following Next always arrives at None or back at the start.
func (m *Map) cutStrayAnimations() {
	arrivals := make([]int, len(m.TexInfos))
	for _, info := range m.TexInfos {
		if info.Next != None {
			arrivals[info.Next]++
		}
	}
	// Peeling off what nothing leads to leaves exactly the loops.
	const peeled = -1
	for start := range m.TexInfos {
		for i := int32(start); i != None && arrivals[i] == 0; {
			arrivals[i] = peeled
			if i = m.TexInfos[i].Next; i != None {
				arrivals[i]--
			}
		}
	}
	for i := range m.TexInfos {
		if info := &m.TexInfos[i]; arrivals[i] == peeled && info.Next != None && arrivals[info.Next] != peeled {
			info.Next = None
		}
	}
}
