package tree

import (
	"maps"
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
)

// floodAreas numbers the regions that area portals seal off from each other, and links them.
func (w *World) floodAreas(budget *geom.Budget) {
	for {
		w.numberAreas()
		sides := w.portalSides()
		numbers := slices.Sorted(maps.Keys(sides))
		idle := slices.IndexFunc(numbers, func(portal int) bool { return len(sides[portal]) < 2 })
		if idle < 0 || !budget.Spend(64*len(w.cells)) {
			for _, portal := range numbers {
				w.link(portal, sides[portal], budget)
			}
			for _, c := range w.cells {
				if len(sides[c.portal]) > 0 {
					c.area = sides[c.portal][0]
				}
			}
			return
		}
		// It becomes plain space, which may give a portal that it touches a second side.
		w.IdlePortals = append(w.IdlePortals, numbers[idle])
		for _, c := range w.cells {
			if c.portal == numbers[idle] {
				c.portal = 0
			}
		}
	}
}

func (w *World) numberAreas() {
	w.Areas = make([][]bsp.AreaPortal, 1)
	for _, c := range w.cells {
		c.area = 0
	}
	plain := func(c *cell) bool { return c.open && c.portal == 0 }
	for _, c := range w.cells {
		if plain(c) && c.area == 0 {
			for member := range flood([]*cell{c}, plain) {
				member.area = int32(len(w.Areas))
			}
			w.Areas = append(w.Areas, nil)
		}
	}
}

// portalSides returns the areas that each area portal touches, in rising order.
func (w *World) portalSides() map[int][]int32 {
	sides := map[int][]int32{}
	for _, c := range w.cells {
		if c.portal == 0 {
			continue
		}
		areas := sides[c.portal]
		for _, b := range c.borders {
			area := b.beyond(c).area
			if at, known := slices.BinarySearch(areas, area); area != 0 && !known {
				areas = slices.Insert(areas, at, area)
			}
		}
		sides[c.portal] = areas
	}
	return sides
}

func (w *World) link(portal int, areas []int32, budget *geom.Budget) {
	for _, from := range areas {
		for _, to := range areas {
			if from != to && budget.Spend(nodeCost) {
				w.Areas[from] = append(w.Areas[from], bsp.AreaPortal{Portal: uint32(portal), OtherArea: uint32(to)})
			}
		}
	}
}
