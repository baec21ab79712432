package game

import "slices"

// Portal is an entity that stands for one of the map's area portals. A sender with FlagKeepsPortals does not use it.
type Portal interface{ IsPortal() }

// SetPortal opens or shuts an area portal. A shut one hides the entities beyond it, but for brush models and lights.
func (w *World) SetPortal(portal int, open bool) {
	switch at, isOpen := slices.BinarySearch(w.OpenPortals, portal); {
	case open && !isOpen:
		w.OpenPortals = slices.Insert(w.OpenPortals, at, portal)
	case !open && isOpen:
		w.OpenPortals = slices.Delete(w.OpenPortals, at, at+1)
	}
	w.areas.SetPortal(portal, open)
}

// PortalOpen reports whether an area portal is open.
func (w *World) PortalOpen(portal int) bool { return slices.Contains(w.OpenPortals, portal) }

// AreasConnected reports whether open portals lead from one of the map's areas to another.
func (w *World) AreasConnected(first, second int32) bool { return w.areas.Connected(first, second) }
