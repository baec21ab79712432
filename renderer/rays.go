package renderer

import (
	"errors"
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// rays is what the passes note about the rays of one frame.
type rays struct {
	unshared gpu.Array[uint32] // a count, and the pixels that wait for a bounce of their own
	counts   gpu.Array[uint32] // by stream
}

// passOfStream names the pass that draws on each stream of random.glsl.
var passOfStream = [...]string{"primary", "direct", "direct", "cache", "indirect", "indirect", "fog"}

// pairsOf is the launchSize of indirect.trace.
func pairsOf(size image.Point) image.Point { return image.Pt((size.X+3)/2, size.Y+2) }

// begin starts a real-time frame with nothing noted.
func (r *rays) begin(f *gpu.Frame, size image.Point) {
	pairs := pairsOf(size)
	r.unshared.Truncate(0)
	r.unshared.Extend(f, 1+pairs.X*pairs.Y)
	r.unshared.Set(f, 0)
	r.counts.Zero(f, len(passOfStream))
}

func (r *rays) bind(d descriptors) {
	d[bindUnshared], d[bindRayCounts] = r.unshared.Buffer.Descriptor(), r.counts.Buffer.Descriptor()
}

func (r *rays) destroy(g *gpu.GPU) {
	r.unshared.Destroy(g)
	r.counts.Destroy(g)
}

// Rays returns how many rays each pass of the last frame traced for a pixel. It needs CountRays.
func (r *Renderer) Rays() (map[string]float64, error) {
	if r.values.flags&frameCountsRays == 0 {
		return nil, errors.New("the last frame has counted no rays")
	}
	var counts [len(passOfStream)]uint32
	raw := gpu.Bytes(counts[:])
	read, err := r.readBack(len(raw), func(f *gpu.Frame, to vk.Buffer) { f.CopyBuffer(to, 0, r.rays.counts.Buffer, 0, len(raw)) })
	copy(raw, read)
	perPixel := map[string]float64{}
	for stream, pass := range passOfStream {
		perPixel[pass] += float64(counts[stream]) / float64(r.values.size[0]*r.values.size[1])
	}
	return perPixel, err
}
