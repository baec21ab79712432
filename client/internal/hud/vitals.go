package hud

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

const (
	plateHeight = 3.4
	gaugeWidth  = 7.6
	chipWidth   = 2.9
	rowHeight   = 1.8
	// A power-up blinks for its last powerNotice.
	powerNotice = 3 * time.Second
)

// drawVitals fills the bottom left corner, and returns how far up that reaches.
func (h *HUD) drawVitals(s *cgame.Status) (top float32) {
	b := box{h.bounds.x, h.bounds.bottom() - plateHeight, gaugeWidth, plateHeight}
	color, digits, most := healthy, white, float32(max(s.MaxHealth, 1))
	if s.Weak > 0 {
		color, digits = alarm, mixed(alarm, white, 0.25*pulse(s.At))
	}
	bar := h.gauge(b, s.Health, digits)
	h.stamp(&h.shapes.cross, image.Pt(h.pixel(b.x+1.45), h.pixel(b.y+1.45)), 0, color)
	h.level(bar, s.HealthWas/most, white)
	h.level(bar, float32(s.Health)/most, color)
	h.level(bar, float32(s.Health)/most-1, mgl32.Vec4{0.75, 1, 0.95, 1})

	if b.x += b.w + gap; s.Armor > 0 {
		bar = h.gauge(b, s.Armor, white)
		h.stamp(&h.shapes.shield, image.Pt(h.pixel(b.x+1.45), h.pixel(b.y+1.45)), 0, armorColor(s.ArmorKind))
		h.level(bar, float32(s.Armor)/float32(max(item.Of(s.ArmorKind).Limits[0], 1)), armorColor(s.ArmorKind))
	}
	return h.drawPowers(s, b.y-gap)
}

// armorColor is paler for a weaker kind.
func armorColor(kind sharedgame.Item) mgl32.Vec4 {
	return mixed(grey, armoured, min(float32(item.Of(kind).Protection[0])/70, 1))
}

// gauge draws a plate with a figure and an empty track, which it returns.
func (h *HUD) gauge(b box, value int, color mgl32.Vec4) (bar box) {
	h.plate(b, glass)
	h.number(style{h.huge, color, fromRight, bare}, b.right()-0.6, b.y+1.45, "", min(value, 999))
	bar = b.part(0.65, 2.65, b.w-1.3, 0.28)
	h.bar(bar, 0, white)
	return bar
}

// powerShown is 1 while a power-up works, but blinks toward its end.
func powerShown(left time.Duration, s *cgame.Status) float32 {
	switch {
	case left <= 0:
		return 0
	case left < powerNotice:
		return 0.25 + 0.75*pulse(s.At)
	}
	return 1
}

// drawPowers puts a row of what is working above a height: the seconds, cells or shots that each has left.
func (h *HUD) drawPowers(s *cgame.Status, bottom float32) (top float32) {
	b := box{h.bounds.x, bottom - 3.9, chipWidth, 3.9}
	top = bottom
	chip := func(which sharedgame.Item, left int, share, opacity float32, color mgl32.Vec4) {
		h.plate(b, glass)
		h.icon(which, b.part(0.5, 0.3, b.w-1, 1.8), faded(white, opacity))
		h.number(style{h.small, white, centred, bare}, b.x+b.w/2, b.y+2.7, "", min(left, 999))
		h.bar(b.part(0.4, 3.35, b.w-0.8, 0.2), share, color)
		b.x, top = b.x+b.w+gap/2, b.y-gap
	}
	for i, left := range s.Powers {
		if left > 0 {
			seconds := int((left + time.Second - 1) / time.Second)
			chip(sharedgame.ItemQuad+sharedgame.Item(i), seconds, float32(left)/float32(item.PowerTime.Duration()), powerShown(left, s), powerColors[i])
		}
	}
	if cells := int(s.Stock[sharedgame.ItemCells]); s.Shield != sharedgame.ItemNone {
		chip(s.Shield, cells, float32(cells)/float32(item.Limit(&s.Stock, sharedgame.ItemCells)), 1, healthy)
	}
	if shots := int(s.Arms.Quiet); shots > 0 {
		chip(sharedgame.ItemSilencer, shots, float32(shots)/float32(item.Of(sharedgame.ItemSilencer).Amount), 1, grey)
	}
	return top
}

// drawPickups lists them between two heights, with the newest lowest.
func (h *HUD) drawPickups(s *cgame.Status, top, bottom float32) {
	for i := len(s.Pickups) - 1; i >= 0 && bottom-rowHeight >= top; i-- {
		p := &s.Pickups[i]
		if p.Opacity == 0 {
			continue
		}
		spec, icon, amount := item.Of(p.Item), float32(1.5), float32(0)
		if spec.Kind == item.Weapon {
			icon = 3.2
		}
		counted := spec.Kind == item.Ammo || spec.Kind == item.Health || spec.Kind == item.Boost || spec.Kind == item.Armor
		if counted = counted && p.Amount > 0; counted {
			amount = h.number(style{letters: h.small}, 0, 0, " +", p.Amount) // without a colour it is only measured
		}
		b := box{h.bounds.x, bottom - rowHeight, icon + h.width(h.small, spec.Title) + amount + 1.4, rowHeight}
		h.plate(b, faded(mixed(glass, lit, p.Fresh), p.Opacity))
		h.icon(p.Item, b.part(0.35, 0.2, icon, rowHeight-0.4), faded(white, p.Opacity))
		x, y := b.x+icon+0.8, b.y+rowHeight/2
		if x += h.write(style{h.small, faded(white, p.Opacity), fromLeft, bare}, x, y, spec.Title); counted {
			h.number(style{h.small, faded(accent, p.Opacity), fromLeft, bare}, x, y, " +", p.Amount)
		}
		bottom = b.y - gap/2
	}
}
