package collide

import "glint/assets/bsp"

// Areas knows which of a map's areas the open portals join.
type Areas struct {
	source  *bsp.Map
	open    map[int]bool
	regions []int32 // by area: the lowest area that it is joined to
}

// NewAreas returns the map's areas with every portal shut.
func (m *Map) NewAreas() *Areas {
	a := &Areas{source: m.source, open: map[int]bool{}, regions: make([]int32, len(m.source.Areas))}
	a.join()
	return a
}

// SetPortal opens or shuts a portal. One that the map lacks has no effect.
func (a *Areas) SetPortal(portal int, open bool) {
	if a.open[portal] != open {
		a.open[portal] = open
		a.join()
	}
}

// Connected reports whether two areas are the same or joined by open portals.
// Area 0, which is that of solid space, is joined to no other.
func (a *Areas) Connected(first, second int32) bool {
	known := min(first, second) > 0 && int(max(first, second)) < len(a.regions)
	return first == second || known && a.regions[first] == a.regions[second]
}

func (a *Areas) join() {
	clear(a.regions)
	for area := 1; area < len(a.regions); area++ {
		a.flood(uint32(area), int32(area))
	}
}

func (a *Areas) flood(area uint32, region int32) {
	if area == 0 || a.regions[area] != 0 {
		return
	}
	a.regions[area] = region
	for _, portal := range bsp.Slice(a.source.AreaPortals, a.source.Areas[area].Portals) {
		if a.open[int(portal.Portal)] {
			a.flood(portal.OtherArea, region)
		}
	}
}
