package hud

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// drawCrosshair has four arms that stand as far out as a shot may stray.
func (h *HUD) drawCrosshair(s *cgame.Status) {
	const nearest, length = 0.35, 0.45
	middle, thickness := h.centre(), max(2*h.pixel(0.05), 1)
	dot := image.Rect(0, 0, thickness, thickness).Add(middle.Sub(image.Pt(thickness/2, thickness/2)))
	mark := func(area image.Rectangle, opacity float32) {
		h.fill(area.Inset(-max(thickness/2, 1)), mgl32.Vec4{0, 0, 0, 0.8 * opacity})
		h.fill(area, faded(white, opacity))
	}
	if !weapon.Is(s.Arms.Held) || weapon.Of(s.Arms.Held).First.Mode == weapon.Strike {
		mark(dot.Inset(-max(thickness/2, 1)), 0.9)
	} else {
		mark(dot, 1)
		focal := h.middle[0] / float32(math.Tan(float64(mgl32.DegToRad(h.frame.Camera.FOV))/2))
		for axis, way := range [2]image.Point{{1, 0}, {0, 1}} {
			out := h.pixel(min(max(focal*s.Spread[axis], nearest), h.middle[axis]/2)) + 1
			for _, side := range [2]int{-1, 1} {
				mark(dot.Add(way.Mul(side*out)).Union(dot.Add(way.Mul(side*(out+h.pixel(length)-thickness)))), 0.85*(1-s.Aimed))
			}
		}
	}
	h.drawHitMarker(s.Hit, 0.85, white)
	h.drawHitMarker(s.Kill, 1.05, alarm)
	h.drawHitMarker(s.Kill, 1.55, alarm)
}

// drawHitMarker springs outward as it fades.
func (h *HUD) drawHitMarker(left, out float32, color mgl32.Vec4) {
	at := h.centre().Sub(image.Pt(0, h.pixel(out-0.3*left*left)))
	for i := range 4 {
		h.stamp(&h.shapes.tick, at, (float32(i)+0.5)*math.Pi/2, faded(color, min(2*left, 1)))
	}
}

// drawWounds points to where blows have come from. Up is ahead.
func (h *HUD) drawWounds(s *cgame.Status) {
	forward := h.frame.Camera.Axes.Col(0)
	for _, wound := range s.Wounds {
		to := wound.From
		right := math.Atan2(float64(forward[1]*to[0]-forward[0]*to[1]), float64(forward.Vec2().Dot(to.Vec2())))
		h.stamp(&h.shapes.wound, h.centre(), float32(right), faded(alarm, wound.Opacity))
	}
}

// drawPrompts stacks, below the crosshair, what needs an answer soon.
func (h *HUD) drawPrompts(s *cgame.Status, useKey string) {
	x, y := h.middle[0], h.middle[1]+max(h.middle[1]/4.5, 2.4)
	meter := func(title string, share float32, color mgl32.Vec4) {
		b := around(mgl32.Vec2{x, y}, 11, 1.5)
		h.plate(b, faded(glass, color[3]))
		left := h.write(style{h.small, color, fromLeft, bare}, b.x+0.5, y, title) + 1
		h.bar(b.part(left, 0.58, b.w-left-0.6, 0.34), share, color)
		y += b.h + gap
	}
	if s.Hint != "" {
		if useKey == "" {
			useKey = "+usetarget is not bound"
		}
		key := h.keyCapWidth(useKey)
		b := around(mgl32.Vec2{x, y}, key+h.width(h.small, s.Hint)+1.5, keyCapHeight+0.5)
		h.plate(b, glass)
		h.keyCap(b.x+0.25, y, useKey)
		h.write(style{h.small, white, fromLeft, bare}, b.x+key+0.8, y, s.Hint)
		y += b.h + gap
	}
	if s.Air < 1 {
		color := powerColors[sharedgame.ItemBreather-sharedgame.ItemQuad]
		if s.Air < 0.25 {
			color = mixed(alarm, white, 0.25*pulse(s.At))
		}
		meter("AIR", s.Air, faded(color, min(12*(1-s.Air), 1)))
	}
	if s.Fuse > 0 {
		meter("FUSE", s.Fuse, mixed(alarm, accent, s.Fuse))
	}
}
