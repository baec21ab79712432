package hud

import (
	"image"
	"log"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/renderer/scene"
)

// A Page is at least so many ems wide and high.
const pageWidth, pageHeight = 50, 30

// Box is a place in ems from the picture's top left.
type Box struct{ X, Y, W, H float32 }

// Right returns the right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom returns the lower edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Middle returns the height of the centre.
func (b Box) Middle() float32 { return b.Y + b.H/2 }

// Contains reports whether a point lies within.
func (b Box) Contains(p mgl32.Vec2) bool {
	return p[0] >= b.X && p[0] < b.Right() && p[1] >= b.Y && p[1] < b.Bottom()
}

func (b Box) box() box { return box{b.X, b.Y, b.W, b.H} }

// Ink is one of the HUD's colours.
type Ink uint8

// The inks. From Track on they are for what lies under letters.
const (
	White Ink = iota
	Grey
	Faint
	Accent
	Alarm
	Track
	Lit
	Well
	Sheet
	Night
	Veil
)

func (i Ink) color() mgl32.Vec4 {
	return [...]mgl32.Vec4{
		White: white, Grey: grey, Faint: {0.2, 0.225, 0.26, 1}, Accent: accent, Alarm: alarm,
		Track: track, Lit: lit, Well: {0.022, 0.027, 0.036, 1}, Sheet: {0.005, 0.007, 0.011, 0.975}, Night: {0.008, 0.012, 0.021, 1}, Veil: {0, 0, 0, 0.85},
	}[i]
}

// Face is one of the HUD's kinds of letters.
type Face uint8

// The faces, from the smallest.
const (
	Plain Face = iota
	Strong
	Heading
)

// Pen is how a Page writes. Anchor is the share of a text that lies left of its place.
type Pen struct {
	Face   Face
	Ink    Ink
	Anchor float32
}

// Page lends the HUD's letters, colours and shapes to the menus, at a size of its own.
type Page struct {
	hud         HUD
	arrows      [2]picture
	knob        picture
	name, spark picture
	dusk        scene.Texture
}

// NewPage returns a page that takes its fonts from a library.
func NewPage(library *assets.Library, logger *log.Logger) *Page {
	return &Page{hud: HUD{regular: loadOutlines(library, "fonts/glint.ttf", logger), bold: loadOutlines(library, "fonts/glint-bold.ttf", logger)}, dusk: newDusk()}
}

// Begin makes the page draw on a frame, and returns all of that.
func (p *Page) Begin(frame *scene.Frame) Box {
	w, h := float32(frame.Size.X), float32(frame.Size.Y)
	em := max(int(min(max(h/42, 7+h/66), w/pageWidth, h/pageHeight)), 1)
	if c := &p.hud; float32(em) != c.em {
		c.em = float32(em)
		c.small, c.medium, c.huge = newLetters(c.regular, em), newLetters(c.bold, em*5/4), newLetters(c.bold, em*2)
		c.shapes.corners = newCorners(c.em)
		for i, way := range [...]float32{-1, 1} {
			p.arrows[i] = trace(c.em, box{-0.5, -0.6, 1, 1.2}, 0, func(at mgl32.Vec2) float32 {
				return strokeDistance(at, mgl32.Vec2{-0.16 * way, -0.34}, mgl32.Vec2{0.18 * way, 0}, mgl32.Vec2{-0.16 * way, 0.34}) - 0.085
			})
		}
		p.knob = trace(c.em, box{-0.6, -0.6, 1.2, 1.2}, 0, func(at mgl32.Vec2) float32 { return at.Len() - 0.4 })
		p.name, p.spark = newWordmark(c.em)
	}
	p.hud.frame = frame
	return Box{0, 0, w / p.hud.em, h / p.hud.em}
}

// Locate turns pixels of the last frame into ems.
func (p *Page) Locate(x, y float64) mgl32.Vec2 {
	return mgl32.Vec2{float32(x), float32(y)}.Mul(1 / max(p.hud.em, 1))
}

// Pixels turns a length into those of the last frame.
func (p *Page) Pixels(ems float32) int { return p.hud.pixel(ems) }

func (p *Page) letters(face Face) *letters {
	return [...]*letters{p.hud.small, p.hud.medium, p.hud.huge}[face]
}

func (p *Page) style(pen Pen) style {
	return style{p.letters(pen.Face), pen.Ink.color(), anchor(pen.Anchor), bare}
}

// Width returns that of a text.
func (p *Page) Width(face Face, text string) float32 { return p.hud.width(p.letters(face), text) }

// Write puts the middle of a text's capitals at y. It cuts a text that is wider than some room, and returns the width.
func (p *Page) Write(pen Pen, x, y, room float32, text string) float32 {
	const cut = "..."
	if p.Width(pen.Face, text) > room {
		text = p.hud.clipped(p.letters(pen.Face), text, room-p.Width(pen.Face, cut)) + cut
	}
	return p.hud.write(p.style(pen), x, y, text)
}

// Height returns that of a text which is wrapped to a width and cut after some rows.
func (p *Page) Height(face Face, text string, room float32, rows int) float32 {
	_, height := p.hud.measure(p.letters(face), text, room, rows)
	return height
}

// Paragraph writes such a text down from a top.
func (p *Page) Paragraph(pen Pen, x, top float32, text string, room float32, rows int) {
	p.hud.paragraph(p.style(pen), x, top, text, room, rows)
}

// Fill colours a box.
func (p *Page) Fill(b Box, ink Ink) { p.hud.fill(p.hud.pixels(b.box()), ink.color()) }

// Plate is Fill with rounded corners.
func (p *Page) Plate(b Box, ink Ink) { p.hud.plate(b.box(), ink.color()) }

// Bar fills a share of a track from the left.
func (p *Page) Bar(b Box, share float32, ink Ink) { p.hud.bar(b.box(), share, ink.color()) }

// Picture stretches a texture over a box.
func (p *Page) Picture(b Box, texture scene.Texture) {
	p.hud.add(scene.Quad{Area: p.hud.pixels(b.box()), Texture: texture, Source: texture.Rect, Color: white})
}

// Dusk covers the whole picture, where there is no world to show.
func (p *Page) Dusk() {
	p.hud.add(scene.Quad{Area: image.Rectangle{Max: p.hud.frame.Size}, Texture: p.dusk, Source: p.dusk.Rect.Inset(1), Color: mgl32.Vec4{0.1, 0.1, 0.1, 1}})
}

// KeyWidth returns that of a key's cap.
func (p *Page) KeyWidth(key string) float32 { return p.hud.keyCapWidth(key) }

// Key shows a key's cap, from a left edge and about a middle height.
func (p *Page) Key(x, y float32, key string) { p.hud.keyCap(x, y, key) }

// Arrow points to the left for a negative way, and otherwise to the right.
func (p *Page) Arrow(x, y float32, way int, ink Ink) {
	p.stamp(&p.arrows[min(max(way, 0), 1)], x, y, ink)
}

// Knob is a slider's handle.
func (p *Page) Knob(x, y float32, ink Ink) { p.stamp(&p.knob, x, y, ink) }

// Wordmark writes the game's name, from its left edge and about a middle height.
func (p *Page) Wordmark(x, y float32) {
	p.stamp(&p.name, x, y, White)
	p.stamp(&p.spark, x, y, Accent)
}

func (p *Page) stamp(shape *picture, x, y float32, ink Ink) {
	p.hud.stamp(shape, image.Pt(p.hud.pixel(x), p.hud.pixel(y)), 0, ink.color())
}

// strokeDistance returns how far a point is from a line through some others.
func strokeDistance(at mgl32.Vec2, line ...mgl32.Vec2) float32 {
	nearest := float32(math.MaxFloat32)
	for i, to := range line[1:] {
		along, from := to.Sub(line[i]), at.Sub(line[i])
		nearest = min(nearest, from.Sub(along.Mul(mgl32.Clamp(from.Dot(along)/along.LenSqr(), 0, 1))).LenSqr())
	}
	return float32(math.Sqrt(float64(nearest)))
}

// newWordmark returns the letters of GLINT, and the glint that dots the I.
func newWordmark(em float32) (name, spark picture) {
	const top, slant, weight = 1.25, 0.14, 0.27
	strokes := [][]mgl32.Vec2{
		{{2.7, -top}, {1.05, -top}, {0.45, -0.65}, {0.45, 0.65}, {1.05, top}, {2.7, top}, {2.7, 0.1}, {1.85, 0.1}},
		{{4, -top}, {4, top}, {5.75, top}},
		{{6.9, -0.1}, {6.9, top}},
		{{8.3, top}, {8.3, -top}, {10.4, top}, {10.4, -top}},
		{{11.55, -top}, {13.95, -top}}, {{12.75, -top}, {12.75, top}},
	}
	name = trace(em, box{-0.2, -1.7, 14.8, 3.4}, 0, func(at mgl32.Vec2) float32 {
		at[0] += slant * at[1]
		nearest := float32(math.MaxFloat32)
		for _, stroke := range strokes {
			nearest = min(nearest, strokeDistance(at, stroke...))
		}
		return nearest - weight
	})
	centre := mgl32.Vec2{7.1, -1.55}
	spark = trace(em, around(centre, 2.8, 2.8), 0, func(at mgl32.Vec2) float32 {
		at = at.Sub(centre)
		x, y := mgl32.Abs(at[0]+slant*at[1]), mgl32.Abs(at[1])
		// Four discs are cut out of a square.
		return max(1.22-mgl32.Vec2{x - 1.24, y - 1.24}.Len(), max(x, y)-1.1)
	})
	return name, spark
}

// newDusk is a night sky with a glow at its lower right. It is too bright, for the sake of fine steps.
func newDusk() scene.Texture {
	const size = 64
	t := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		u, v := float32(i%size)/size, float32(i/size)/size
		glow := float32(math.Exp(-3.2 * float64(mgl32.Vec2{0.7 * (u - 0.85), v - 1.08}.Len())))
		c := mixed(mgl32.Vec4{42, 56, 92, 255}, mgl32.Vec4{330, 170, 70, 255}, glow)
		copy(t.Pix[4*i:], []uint8{uint8(min(c[0], 255)), uint8(c[1]), uint8(c[2]), 255})
	}
	return t
}
