package atlas

import (
	"cmp"
	"image"
	"slices"

	"glint/assets/texels"
	"glint/renderer/internal/gpu"
	"glint/renderer/scene"
)

// tile is one level of a texture.
type tile struct {
	size image.Point
	page int
	area image.Rectangle // with its border
}

// Upload copies the frame's new textures in, and makes sure that the atlas can be bound.
// The image grows once for them all, and their texels pass through the frame's one staging buffer.
func (a *Atlas) Upload(f *gpu.Frame) {
	tiles, sources := a.arriving, a.sources
	a.arriving, a.sources = nil, nil
	a.Tiles.Append(f, a.place(tiles)...)
	a.reserve(f, max(a.packer.pages, 1))
	if len(sources) == 0 {
		return
	}
	var chain mipChain
	for _, s := range sources {
		for level := range chain.levels(s) {
			if fits(level.Bounds().Size()) {
				a.fill(f, &tiles[0], level)
				tiles = tiles[1:]
			}
		}
	}
}

// place packs the tallest first, which leaves the fewest gaps.
func (a *Atlas) place(tiles []tile) []Tile {
	if len(tiles) == 0 {
		return nil
	}
	order, records := make([]int, len(tiles)), make([]Tile, len(tiles))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(tiles[j].size.Y, tiles[i].size.Y) })
	for _, i := range order {
		t := &tiles[i]
		t.page, t.area = a.packer.place(t.size.Add(image.Pt(2, 2)))
		records[i] = Tile{Place: uint32(t.area.Min.X + 1 | (t.area.Min.Y+1)<<12 | t.page<<24), Size: uint32(t.size.X | t.size.Y<<16)}
	}
	return records
}

// fill copies a level in bands of rows, small enough to stay in the processor's cache.
func (a *Atlas) fill(f *gpu.Frame, t *tile, level scene.Picture) {
	const bandBytes = 1 << 20
	rowBytes := 4 * t.area.Dx()
	for band := t.area; band.Min.Y < t.area.Max.Y; band.Min.Y = band.Max.Y {
		band.Max.Y = min(band.Min.Y+bandBytes/rowBytes, t.area.Max.Y)
		from, offset, ok := f.Stream(rowBytes * band.Dy())
		if !ok {
			return
		}
		writeBordered(from.Mapped[offset:][:rowBytes*band.Dy()], level, band.Min.Y-t.area.Min.Y)
		f.CopyToImage(a.Image, t.page, band, from, offset)
	}
}

// writeBordered fills out with the rows, from some first on, of a picture that has
// one more texel on each side, taken from the opposite one.
func writeBordered(out []byte, picture scene.Picture, first int) {
	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	for y := first - 1; len(out) > 0; y, out = y+1, out[4*(width+2):] {
		row := (y + height) % height
		left, right := picture.NRGBAAt(width-1, row), picture.NRGBAAt(0, row)
		copy(out, []byte{left.R, left.G, left.B, left.A})
		texels.ReadRow(out[4:], picture, row)
		copy(out[4*(width+1):], []byte{right.R, right.G, right.B, right.A})
	}
}
