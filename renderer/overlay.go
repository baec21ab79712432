package renderer

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

// overlay is the 2D layer.
type overlay struct {
	pipeline vk.Pipeline
	quads    gpu.Array[quadRecord]
	records  []quadRecord
}

func (o *overlay) upload(f *gpu.Frame, textures *atlas.Atlas, quads []scene.Quad) {
	o.records = o.records[:0]
	for _, quad := range quads {
		record := quadRecord{area: edges(quad.Area, image.Pt(1, 1)), color: quad.Color, turn: quad.Turn, texture: textures.Texture(quad.Texture)}
		if quad.Texture != nil {
			record.source = edges(quad.Source, quad.Texture.Rect.Size())
		}
		o.records = append(o.records, record)
	}
	o.quads.Set(f, o.records...)
}

func edges(r image.Rectangle, unit image.Point) mgl32.Vec4 {
	x, y := float32(unit.X), float32(unit.Y)
	return mgl32.Vec4{float32(r.Min.X) / x, float32(r.Min.Y) / y, float32(r.Max.X) / x, float32(r.Max.Y) / y}
}

func (o *overlay) draw(f *gpu.Frame, set vk.DescriptorSet) {
	if len(o.records) > 0 {
		f.Bind(o.pipeline, set, 0)
		f.DrawQuads(len(o.records))
	}
}
