package hud

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

const armsWidth = 12.6

// rounds returns how much ammunition a weapon has in all, that as a share of the most, and the colour to tell it in.
func rounds(s *cgame.Status, which sharedgame.Item) (count int, share float32, color mgl32.Vec4) {
	spec := weapon.Of(which)
	if spec.Ammo == sharedgame.ItemNone {
		return 0, 1, white
	}
	count, limit := int(s.Stock[spec.Ammo]), item.Limit(&s.Stock, spec.Ammo)
	if spec.Magazine > 0 {
		count, limit = count+int(s.Arms.Loaded), limit+spec.Magazine
	}
	switch color = white; {
	case count < spec.Cost:
		color = alarm
	case count <= max(item.Of(spec.Ammo).Limits[0]/20, spec.Cost):
		color = accent
	}
	return count, float32(count) / float32(limit), color
}

// chosen is the weapon in hand, or the one that is on its way there.
func chosen(s *cgame.Status) sharedgame.Item { return cmp.Or(s.Arms.Next, s.Arms.Held) }

// drawArms fills the bottom right corner, and returns how far up that reaches.
func (h *HUD) drawArms(s *cgame.Status, itemKey string) (top float32) {
	b := box{h.bounds.right(), h.bounds.bottom() - plateHeight, 0, plateHeight}
	if held := s.Arms.Held; weapon.Is(held) {
		if b.w = armsWidth; weapon.Of(held).Ammo == sharedgame.ItemNone {
			b.w = 6.3
		}
		b.x -= b.w
		h.drawWeapon(s, b)
	}
	if s.Stock[s.Selected] > 0 {
		h.drawSelected(s, box{b.x - gap - plateHeight, b.y, plateHeight, plateHeight}, itemKey)
	}
	return h.drawKeys(s, b.y-gap)
}

func (h *HUD) drawWeapon(s *cgame.Status, b box) {
	spec := weapon.Of(s.Arms.Held)
	h.plate(b, glass)
	if spec.Ammo == sharedgame.ItemNone {
		h.icon(s.Arms.Held, b.part(0.65, 0.7, 5, 2), white)
		return
	}
	count, share, color := rounds(s, s.Arms.Held)
	right, bar := b.right()-0.6, b.part(0.65, 2.65, b.w-1.3, 0.28)
	if spec.Magazine == 0 {
		h.icon(s.Arms.Held, b.part(0.65, 0.35, 6, 2), white)
		h.bar(bar, share, color)
	} else {
		h.icon(s.Arms.Held, b.part(0.65, 0.35, 4, 2), white)
		right -= h.number(style{h.medium, grey, fromRight, bare}, right, b.y+1.8, "/", int(s.Stock[spec.Ammo])) + 0.2
		if count = int(s.Arms.Loaded); count == 0 {
			color = alarm
		} else if count <= spec.Magazine/4 {
			color = accent
		}
		h.drawMagazine(s, bar, color)
	}
	h.number(style{h.huge, color, fromRight, bare}, right, b.y+1.45, "", min(count, 999))
}

// drawMagazine has a mark for each round. A reload runs through them.
func (h *HUD) drawMagazine(s *cgame.Status, bar box, color mgl32.Vec4) {
	size := weapon.Of(s.Arms.Held).Magazine
	full := float32(s.Arms.Loaded)
	if s.Arms.Phase == sharedgame.PhaseReload {
		full, color = s.Progress*float32(size), accent
	}
	pitch := float32(h.pixel(bar.w+0.2)/size) / h.em
	for i := range size {
		h.bar(box{bar.right() + 0.2 - float32(size-i)*pitch, bar.y, pitch - 0.2, bar.h}, full-float32(i), color)
	}
}

func (h *HUD) drawSelected(s *cgame.Status, b box, key string) {
	h.plate(b, glass)
	h.icon(s.Selected, b.inset(0.55), white)
	if count := int(s.Stock[s.Selected]); count > 1 {
		h.number(style{h.small, white, fromRight, haloed}, b.right()-0.25, b.y+0.65, "", min(count, 99))
	}
	if key != "" {
		h.writeWithin(style{h.small, accent, fromLeft, haloed}, b.x+0.3, b.bottom()-0.65, b.w-0.5, capital(key))
	}
}

// drawKeys puts rows of them above a height, clear of the middle.
func (h *HUD) drawKeys(s *cgame.Status, bottom float32) (top float32) {
	const size, padding = 1.85, 0.2
	var room [sharedgame.Items]sharedgame.Item
	keys := room[:0]
	for which, spec := range item.All() {
		if spec.Kind == item.Key && s.Stock[which] > 0 {
			keys = append(keys, which)
		}
	}
	for perRow := max(int((h.bounds.w/2-6.5)/size), 1); len(keys) > 0; {
		row := keys[:min(perRow, len(keys))]
		keys = keys[len(row):]
		width := float32(len(row))*size + 2*padding
		b := box{h.bounds.right() - width, bottom - size - 2*padding, width, size + 2*padding}
		h.plate(b, glass)
		for i, which := range row {
			place := b.part(padding+float32(i)*size, padding, size, size)
			if h.icon(which, place.inset(0.1), white); s.Stock[which] > 1 {
				h.number(style{h.small, white, fromRight, haloed}, place.right(), place.bottom()-0.35, "", min(int(s.Stock[which]), 99))
			}
		}
		bottom = b.y - gap
	}
	return bottom
}

// drawArsenal lists the weapons after a change: as many about the chosen one as fit between two heights.
func (h *HUD) drawArsenal(s *cgame.Status, top, bottom float32) {
	const width, pitch = 8.6, rowHeight + gap/2
	if s.Changing <= 0 {
		return
	}
	var room [weapon.Count]sharedgame.Item
	owned, place := room[:0], 0
	for which := range weapon.All() {
		if which == chosen(s) {
			place = len(owned)
		}
		if s.Stock[which] > 0 {
			owned = append(owned, which)
		}
	}
	rows := min(max(int((bottom-top)/pitch), 0), len(owned))
	first := min(max(place-rows/2, 0), len(owned)-rows)
	for i, which := range owned[first:][:rows] {
		b := box{h.bounds.right() - width, bottom - float32(rows-i)*pitch + gap/2, width, rowHeight}
		y, ground, opacity := b.y+rowHeight/2, glass, s.Changing
		if which == chosen(s) {
			ground = lit
			h.write(style{h.small, faded(white, opacity), fromRight, haloed}, b.x-0.5, y, item.Of(which).Title)
		}
		h.plate(b, faded(ground, opacity))
		count, _, color := rounds(s, which)
		h.number(style{h.small, faded(accent, opacity), fromLeft, bare}, b.x+0.5, y, "", weapon.Of(which).Slot)
		h.icon(which, b.part(1.6, 0.25, 4.2, rowHeight-0.5), faded(readiness(s, which), opacity))
		if weapon.Of(which).Ammo != sharedgame.ItemNone {
			h.number(style{h.small, faded(color, opacity), fromRight, bare}, b.right()-0.5, y, "", min(count, 999))
		}
	}
}

// readiness is the colour of a weapon's icon.
func readiness(s *cgame.Status, which sharedgame.Item) mgl32.Vec4 {
	if weapon.Armed(&s.Arms, &s.Stock, which) {
		return white
	}
	return mgl32.Vec4{0.3, 0.07, 0.06, 1}
}
