package hud

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// shelves are the parts of the inventory. A hand grenade is on the first two.
var shelves = [...]struct {
	title string
	holds func(sharedgame.Item) bool
}{
	{"WEAPONS", weapon.Is},
	{"AMMUNITION", func(which sharedgame.Item) bool { return item.Of(which).Kind == item.Ammo }},
	{"EQUIPMENT", func(which sharedgame.Item) bool {
		return item.Of(which).Usable() || item.Of(which).Kind == item.Carrier
	}},
	{"KEYS", func(which sharedgame.Item) bool { return item.Of(which).Kind == item.Key }},
}

// drawInventory has the shelves side by side, or in a tall picture two above two, and the objective below.
func (h *HUD) drawInventory(s *cgame.Status, itemKey string) {
	const padding, heading, fewestRows = 0.6, 1.7, 3
	columns := len(shelves)
	if h.bounds.h > h.bounds.w {
		columns /= 2
	}
	rows, tiers := fewestRows, float32(len(shelves)/columns)
	for _, shelf := range shelves {
		count := 0
		for which := range item.All() {
			if shelf.holds(which) && s.Stock[which] > 0 {
				count++
			}
		}
		rows = max(rows, count)
	}
	goal, width := cmp.Or(s.Goal, "None"), min(h.bounds.w+margin, 17*float32(columns))
	indent := h.width(h.small, "OBJECTIVE") + 1
	goalRoom, goalRows := width-indent-4*padding, min(int(h.bounds.h/12)+1, objectiveRows)
	_, footer := h.measure(h.small, goal, goalRoom, goalRows)
	fixed := tiers*(heading+gap) + footer + 2*padding
	row := min((h.bounds.h+margin-fixed)/(tiers*float32(rows)), mgl32.Clamp((width/float32(columns)-12)/2.3, 1.4, 2.2)) // a narrow shelf needs smaller icons
	panel := around(h.middle, width, fixed+tiers*float32(rows)*row)
	h.plate(panel, sheet)

	inner := panel.inset(padding)
	pitch, tier := inner.w/float32(columns), heading+gap+float32(rows)*row
	gutter := gap + max(pitch-13, 0)/4
	for i, shelf := range shelves {
		b := inner.part(float32(i%columns)*pitch+gutter/2, float32(i/columns)*tier, pitch-gutter, row)
		h.write(style{h.small, accent, fromLeft, bare}, b.x+0.2, b.y+0.6, shelf.title)
		h.fill(h.pixels(b.part(0, heading-0.35, b.w, 0.07)), track)
		b.y += heading
		for which := range item.All() {
			if shelf.holds(which) && s.Stock[which] > 0 {
				h.drawEntry(s, which, b, i == 0, itemKey)
				b.y += row
			}
		}
	}
	top := inner.bottom() - footer
	h.paragraph(style{h.small, accent, fromLeft, bare}, inner.x+gutter/2+0.2, top, "OBJECTIVE", indent, 1)
	h.paragraph(style{h.small, white, fromLeft, bare}, inner.x+gutter/2+0.2+indent, top, goal, goalRoom, goalRows)
}

// drawEntry ends a weapon's row with its key, that of the selected item with its own, and others with their count.
func (h *HUD) drawEntry(s *cgame.Status, which sharedgame.Item, b box, asWeapon bool, itemKey string) {
	selected, tone, icon := which == s.Selected, white, b.h
	if asWeapon {
		selected, tone, icon = which == chosen(s), readiness(s, which), 2*b.h
	}
	if selected {
		h.plate(b, lit)
	}
	h.icon(which, b.part(0.1, 0, icon, b.h).inset(0.12*b.h), tone)
	y, right := b.y+b.h/2, b.right()-0.3
	keyStyle := style{h.small, accent, fromRight, bare}
	switch count := int(s.Stock[which]); {
	case asWeapon:
		right -= h.number(keyStyle, right, y, "", weapon.Of(which).Slot) + 0.3
	case item.Of(which).Kind == item.Ammo:
		if b.w > 14 {
			right -= h.number(style{h.small, grey, fromRight, bare}, right, y, "/", item.Limit(&s.Stock, which))
		}
		fallthrough
	case count > 1:
		right -= h.number(style{h.small, white, fromRight, bare}, right, y, "", count) + 0.3
	}
	if selected && !asWeapon {
		right -= h.write(keyStyle, right, y, capital(itemKey)) + 0.3
	}
	h.writeWithin(style{h.small, white, fromLeft, bare}, b.x+icon+0.3, y, right-b.x-icon-0.3, item.Of(which).Title)
}
