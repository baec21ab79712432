package gpu

import "glint/renderer/internal/vk"

const structureBlockSize = 4 << 20

// Structures holds acceleration structures that end together, in few allocations:
// drivers allow only some thousands. The zero value is empty.
type Structures struct {
	all    []vk.Structure
	blocks []vk.Buffer
	used   int // of the last block
}

// New makes the still unbuilt structure that b describes, and returns the scratch bytes that building it needs.
func (s *Structures) New(f *Frame, b *vk.Build) (structure vk.Structure, scratch int) {
	size, scratch := f.GPU.Measure(b)
	if len(s.blocks) == 0 || s.used+size > s.blocks[len(s.blocks)-1].Size {
		block, err := f.GPU.NewBuffer(max(size, structureBlockSize), vk.UsageStructures, vk.DeviceLocal)
		s.blocks, s.used = append(s.blocks, block), 0
		f.Check(err)
	}
	if f.err != nil {
		return vk.Structure{}, 0
	}
	structure, err := f.GPU.NewStructure(b, s.blocks[len(s.blocks)-1], s.used, size)
	f.Check(err)
	s.all = append(s.all, structure)
	s.used = AlignUp(s.used+size, vk.StructureAlignment)
	return structure, AlignUp(scratch, f.GPU.Limits.ScratchAlignment)
}

// Retire empties s, and destroys what it held once no frame uses that.
func (s *Structures) Retire(f *Frame) {
	old := *s
	*s = Structures{}
	f.Retire(func() { old.Destroy(f.GPU) })
}

// Destroy ends structures that the device is done with.
func (s *Structures) Destroy(g *GPU) {
	for _, structure := range s.all {
		g.DestroyStructure(structure)
	}
	for _, block := range s.blocks {
		g.DestroyBuffer(block)
	}
	*s = Structures{}
}
