package hud

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// box is a place in ems from the picture's top left.
type box struct{ x, y, w, h float32 }

func (b box) right() float32  { return b.x + b.w }
func (b box) bottom() float32 { return b.y + b.h }

func (b box) inset(by float32) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// part is placed from the box's top left.
func (b box) part(x, y, w, h float32) box { return box{b.x + x, b.y + y, w, h} }

func around(centre mgl32.Vec2, w, h float32) box { return box{centre[0] - w/2, centre[1] - h/2, w, h} }

func (h *HUD) pixel(ems float32) int { return int(math.Round(float64(ems * h.em))) }

// pixels gives boxes of one size the same size, wherever they are.
func (h *HUD) pixels(b box) image.Rectangle {
	return image.Rect(0, 0, max(h.pixel(b.w), 1), max(h.pixel(b.h), 1)).Add(image.Pt(h.pixel(b.x), h.pixel(b.y)))
}

// snapped lies on whole pixels.
func (h *HUD) snapped(b box) box {
	area := h.pixels(b)
	return box{float32(area.Min.X) / h.em, float32(area.Min.Y) / h.em, float32(area.Dx()) / h.em, float32(area.Dy()) / h.em}
}

func (h *HUD) add(quad scene.Quad) {
	if quad.Color[3] > 0 && !quad.Area.Empty() {
		h.frame.Quads = append(h.frame.Quads, quad)
	}
}

func (h *HUD) fill(area image.Rectangle, color mgl32.Vec4) {
	h.add(scene.Quad{Area: area, Color: color})
}

// stamp draws a picture texel for pixel, with its own origin at a pixel, and turned about the middle.
func (h *HUD) stamp(p *picture, at image.Point, turn float32, color mgl32.Vec4) {
	if p.texture != nil {
		h.add(scene.Quad{Area: p.texture.Rect.Add(at.Add(p.corner)), Texture: p.texture, Source: p.texture.Rect, Color: color, Turn: turn})
	}
}

func (h *HUD) centre() image.Point { return h.frame.Size.Div(2) }

// plate fills a box with rounded corners.
func (h *HUD) plate(b box, color mgl32.Vec4) {
	area, disc := h.pixels(b), h.shapes.corners.texture
	r := min(disc.Rect.Dx(), area.Dx(), area.Dy()) / 2
	inner, half := area.Inset(r), disc.Rect.Dx()/2
	h.fill(image.Rect(inner.Min.X, area.Min.Y, inner.Max.X, area.Max.Y), color)
	for i, x := range [2]int{area.Min.X, inner.Max.X} {
		h.fill(image.Rect(x, inner.Min.Y, x+r, inner.Max.Y), color)
		for j, y := range [2]int{area.Min.Y, inner.Max.Y} {
			h.add(scene.Quad{Area: image.Rect(x, y, x+r, y+r), Texture: disc, Source: image.Rect(0, 0, half, half).Add(image.Pt(i, j).Mul(half)), Color: color})
		}
	}
}

// level fills a share of a box from the left. The last pixel is faint, so that it moves smoothly.
func (h *HUD) level(b box, share float32, color mgl32.Vec4) {
	area := h.pixels(b)
	whole, rest := math.Modf(float64(mgl32.Clamp(share, 0, 1)) * float64(area.Dx()))
	area.Max.X = area.Min.X + int(whole)
	h.fill(area, color)
	area.Min.X, area.Max.X = area.Max.X, area.Max.X+1
	h.fill(area, faded(color, float32(rest)))
}

// bar is a level on a track.
func (h *HUD) bar(b box, share float32, color mgl32.Vec4) {
	h.fill(h.pixels(b), faded(track, color[3]))
	h.level(b, share, color)
}

const keyCapHeight = 1.5

func (h *HUD) keyCapWidth(key string) float32 { return max(h.width(h.small, key)+0.7, keyCapHeight) }

// keyCap shows a key's name, from a left edge and about a middle height.
func (h *HUD) keyCap(x, y float32, key string) {
	b := h.snapped(box{x, y - keyCapHeight/2, h.keyCapWidth(key), keyCapHeight})
	h.plate(b, accent)
	h.plate(b.inset(float32(max(h.pixel(0.08), 1))/h.em), lit)
	h.write(style{h.small, white, centred, bare}, b.x+b.w/2, y, capital(key))
}

// capital makes one of a key that is a letter. It allocates nothing.
func capital(key string) string {
	if len(key) == 1 && key[0] >= 'a' && key[0] <= 'z' {
		return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[key[0]-'a':][:1]
	}
	return key
}
