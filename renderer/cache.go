package renderer

import (
	"image"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/gpu"
)

// cache is the memory of the radiance cache (cache.glsl), and of the walkers that teach it (walk.trace).
type cache struct {
	buckets gpu.Array[bucketRecord]
	walkers gpu.Array[walkerRecord]
}

const (
	walkerRow                = 64
	leastWalkers, maxWalkers = 1 << 10, 1 << 17
)

// reset empties the cache, and sizes it for a picture.
func (c *cache) reset(f *gpu.Frame, size image.Point) {
	const pixelsPerBucket, leastBuckets, maxBuckets = 8, 1 << 12, 1 << 17
	c.buckets.Zero(f, min(max(1<<bits.Len(uint(size.X*size.Y/pixelsPerBucket)), leastBuckets), maxBuckets))
	c.walkers.Zero(f, maxWalkers)
}

func (c *cache) describe(u *uniforms, p preset) {
	walkers := min(max(int(u.size[0])*int(u.size[1])/p.pixelsPerWalker, leastWalkers), maxWalkers)
	u.walkerRows, u.cacheBuckets = uint32(walkers/walkerRow), uint32(c.buckets.Len())
	// Cells are as small as the walkers can keep up with. The traced size has no say, since it may change each frame.
	atFullSize := float64(u.outputSize[0]) * float64(u.outputSize[1]) / float64(p.pixelsPerWalker)
	u.cellAngle = mgl32.Clamp(float32(4/math.Sqrt(atFullSize)), 1.0/40, 1.0/12)
}

func (c *cache) bind(d descriptors) {
	d[bindBuckets], d[bindWalkers] = c.buckets.Buffer.Descriptor(), c.walkers.Buffer.Descriptor()
}

func (c *cache) destroy(g *gpu.GPU) {
	c.buckets.Destroy(g)
	c.walkers.Destroy(g)
}
