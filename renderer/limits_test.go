package renderer

import (
	"testing"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// The largest alignments that Vulkan lets a device demand.
const strictestScratch, strictestTable = 256, 64

// tighten gives a device the strictest limits that Vulkan allows, and memory that the host cannot cache.
// One that traces no rays also gets the few bindings of Khronos's Roadmap 2022, as a laptop's may have.
func tighten(g *gpu.GPU) {
	l := &g.Limits
	l.ImageSize, l.ImageLayers, l.StorageRange, l.Allocations, l.AllocationSize = 4096, 256, 1<<27, 4096, 1<<30
	l.ScratchAlignment, l.ShaderBaseAlign, l.TimestampValidBits = strictestScratch, strictestTable, min(l.TimestampValidBits, 36)
	if g.API == gpu.Compute {
		l.Bindings = vk.BindingCounts{Buffers: 30, Images: 16}
	}
	for i := range g.MemoryTypes {
		g.MemoryTypes[i] &^= vk.HostCached &^ vk.HostVisible
	}
}

// Validation knows only the device's own limits.
func TestTheStrictestLimitsAreKept(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		r.draw(bustle(), 1)
		if want := r.API() == "compute"; r.layout.Late != want {
			r.t.Errorf("the layout's Late is %v, want %v", r.layout.Late, want)
		}
		for _, p := range r.programs.named {
			if address := p.tableAddress(r.gpu); address%strictestTable != 0 {
				r.t.Errorf("a table of shaders lies at %#x", address)
			}
		}
		s, ok := r.level.geometry.accelerator.(*structures)
		if !ok {
			return
		}
		start, need := s.builds[0].Scratch, 0
		for _, shape := range r.level.due {
			if address := start + vk.Address(need); address%strictestScratch != 0 {
				r.t.Errorf("a build's scratch lies at %#x", address)
			}
			need += shape.scratch
		}
		if len(r.level.due) < 2 || start+vk.Address(need) > s.scratch.Address(s.scratch.Len()) {
			r.t.Errorf("%d builds take %d bytes of scratch, of %d", len(r.level.due), need, s.scratch.Len())
		}
	})
}
