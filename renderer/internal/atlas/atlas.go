// Package atlas keeps every mip level of every texture as a tile of one array image,
// so that shaders reach any texture without descriptor indexing.
package atlas

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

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

	// None is the Name of no texture.
	None = math.MaxUint32
)

// Texture is a texture in the atlas.
type Texture struct {
	Name uint32     // for shaders: its first tile << 4 | its last level
	Mean mgl32.Vec3 // linear colour
}

// Tile says where the texels of one level lie, inside their border.
type Tile struct{ Place, Size uint32 }

// Atlas is the textures of one level. The zero value is empty.
type Atlas struct {
	Image vk.Image
	Tiles gpu.Array[Tile]

	textures map[source]Texture
	packer   packer
	arriving []arrival
	black    scene.Texture
}

type source struct {
	image  scene.Texture
	linear bool
}

// arrival is a staged tile that has its place.
type arrival struct {
	page   int
	area   image.Rectangle
	from   vk.Buffer
	offset int
}

// Upload copies the frame's new textures in, and makes sure that the atlas can be bound.
// The image grows once for them all, since each smaller one would last until the frame is drawn.
func (a *Atlas) Upload(f *gpu.Frame) {
	a.reserve(f, max(len(a.packer.filled), 1))
	a.Tiles.Extend(f, 0)
	if f.Err() == nil {
		for _, tile := range a.arriving {
			f.CopyToImage(a.Image, tile.page, tile.area, tile.from, tile.offset)
		}
	}
	a.arriving = a.arriving[:0]
}

// Prune forgets all textures, unless at least half of them are among those wanted next.
// So a level that is being edited keeps its textures, and unused ones cannot pile up.
func (a *Atlas) Prune(f *gpu.Frame, wanted map[scene.Texture]bool) {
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

// Texture returns the place of an sRGB texture, and stages it for Upload on first use. For nil its Name is None.
func (a *Atlas) Texture(f *gpu.Frame, t scene.Texture) Texture { return a.find(f, source{t, false}) }

// Black returns a texture for what has none.
func (a *Atlas) Black() scene.Texture {
	if a.black == nil {
		a.black = image.NewNRGBA(image.Rect(0, 0, 1, 1))
	}
	return a.black
}

// LinearTexture is Texture for texels that are to be read as they are.
func (a *Atlas) LinearTexture(f *gpu.Frame, t scene.Texture) Texture {
	return a.find(f, source{t, true})
}

func (a *Atlas) find(f *gpu.Frame, s source) Texture {
	if s.image == nil {
		return Texture{Name: None}
	}
	known, ok := a.textures[s]
	if !ok {
		picture := s.image
		if s.linear {
			picture = encodeSRGB(picture)
		}
		known = a.add(f, picture)
		if a.textures == nil {
			a.textures = map[source]Texture{}
		}
		a.textures[s] = known
	}
	return known
}

func (a *Atlas) add(f *gpu.Frame, picture *image.NRGBA) Texture {
	levels := mipChain(picture)
	for max(levels[0].Rect.Dx(), levels[0].Rect.Dy()) > MaxSize {
		levels = levels[1:]
	}
	tiles := make([]Tile, len(levels))
	for i, level := range levels {
		size := level.Rect.Size()
		page, area := a.packer.place(size.Add(image.Pt(2, 2)))
		if from, offset, ok := f.Stage(withBorder(level)); ok {
			a.arriving = append(a.arriving, arrival{page, area, from, offset})
		}
		tiles[i] = Tile{Place: uint32(area.Min.X + 1 | (area.Min.Y+1)<<12 | page<<24), Size: uint32(size.X | size.Y<<16)}
	}
	first := a.Tiles.Append(f, tiles...)
	return Texture{Name: uint32(first<<4 | (len(tiles) - 1)), Mean: meanColor(levels[0])}
}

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
		Format: vk.RGBA8SRGB, Usage: vk.ImageSampled, Size: image.Pt(pageSize, pageSize), Layers: min(pages+pages/4, limit),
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
