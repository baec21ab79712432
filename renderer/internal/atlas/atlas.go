// Package atlas keeps every mip level of every texture as a tile of one array image,
// so that shaders reach any texture without descriptor indexing.
package atlas

import (
	"fmt"
	"image"
	"math"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

const (
	// MaxSize is the longest side that a texture keeps. Larger ones lose their first levels.
	MaxSize = 2048
	// pageSize takes bordered tiles of 256 texels and more without waste. It is ATLAS_PAGE in texture.glsl.
	pageSize = MaxSize + 16
	maxPages = 256

	// None is the name of no texture.
	None = math.MaxUint32
)

// Tile says where the texels of one level lie, inside their border.
type Tile struct{ Place, Size uint32 }

// Atlas is the textures of one level. The zero value is empty.
type Atlas struct {
	Image vk.Image
	Tiles gpu.Array[Tile]

	textures map[source]uint32 // their names
	packer   packer
	black    scene.Texture

	// What has a name and awaits Upload.
	sources  []source
	arriving []tile // their levels
}

type source struct {
	image  scene.Picture
	linear bool
}

// Prune forgets all textures, unless at least half of them are among those wanted next.
// So a level that is being edited keeps its textures, and unused ones cannot pile up.
func (a *Atlas) Prune(f *gpu.Frame, wanted map[scene.Picture]bool) {
	kept := 0
	for s := range a.textures {
		if wanted[s.image] {
			kept++
		}
	}
	// Waiting for the frames in flight saves holding two levels' textures at once.
	if 2*kept < len(a.textures) && f.Check(f.GPU.WaitIdle()) {
		f.GPU.DestroyImage(a.Image)
		a.Image, a.textures, a.packer = vk.Image{}, nil, packer{}
		a.Tiles.Truncate(0)
	}
}

// Texture returns the name by which shaders find an sRGB texture: its first tile << 4 | its last level.
// The next Upload copies a new one in.
func (a *Atlas) Texture(t scene.Picture) uint32 { return a.find(source{t, false}) }

// Black returns a texture for what has none.
func (a *Atlas) Black() scene.Texture {
	if a.black == nil {
		a.black = image.NewNRGBA(image.Rect(0, 0, 1, 1))
	}
	return a.black
}

// LinearTexture is Texture for texels that are to be read as they are.
func (a *Atlas) LinearTexture(t scene.Picture) uint32 { return a.find(source{t, true}) }

func (a *Atlas) find(s source) uint32 {
	if s.image == nil || s.image == scene.Texture(nil) {
		return None
	}
	known, ok := a.textures[s]
	if !ok {
		first := a.Tiles.Len() + len(a.arriving)
		for size := range levelSizes(s.image.Bounds().Size()) {
			if fits(size) {
				a.arriving = append(a.arriving, tile{size: size})
			}
		}
		known = uint32(first<<4 | (a.Tiles.Len() + len(a.arriving) - first - 1))
		if a.textures == nil {
			a.textures = map[source]uint32{}
		}
		a.textures[s], a.sources = known, append(a.sources, s)
	}
	return known
}

func fits(size image.Point) bool { return max(size.X, size.Y) <= MaxSize }

func (a *Atlas) reserve(f *gpu.Frame, pages int) {
	if pages <= a.Image.Layers || f.Err() != nil {
		return
	}
	limit := min(maxPages, f.GPU.Limits.ImageLayers)
	if pages > limit {
		f.Check(fmt.Errorf("the level's textures need more than %d pages of %d texels square", limit, pageSize))
		return
	}
	grown, err := f.GPU.NewImage(vk.ImageSpec{
		Format: vk.RGBA8SRGB, Usage: vk.ImageSampled, Size: image.Pt(pageSize, pageSize), Layers: min(pages+(pages+4)/8, limit),
	})
	if !f.Check(err) {
		return
	}
	f.Discard(grown)
	if old := a.Image; old.Layers > 0 {
		f.Barrier()
		f.CopyLayers(grown, old)
		f.Barrier()
		f.Retire(func() { f.GPU.DestroyImage(old) })
	}
	a.Image = grown
}

// Destroy frees an atlas that the device is done with.
func (a *Atlas) Destroy(g *gpu.GPU) {
	g.DestroyImage(a.Image)
	a.Tiles.Destroy(g)
	*a = Atlas{}
}
