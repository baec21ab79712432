package hud

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

const (
	// Each weapon keeps its place, clockwise from the top, so that the hand can learn it.
	sectorAngle = 2 * math.Pi / float32(weapon.Count)
	// The radii are in the wheel's own ems, which are larger where there is room.
	wheelRadius, hubRadius = 10.7, 4.6

	// A key that is let go within tapTime has been tapped, and the mouse has gone on turning the view.
	tapTime   = 150 * time.Millisecond
	wheelFade = 80 * time.Millisecond
	// The pointer goes at most as far as would turn the view by pointerReach degrees. Within deadZone it points at nothing.
	pointerReach, deadZone = 9, 2.5
)

// Wheel is the choice of a weapon by the mouse, while a key is held.
type Wheel struct {
	held    bool
	since   time.Duration
	pointer mgl32.Vec2 // to the right and down
}

// Press begins a choice.
func (w *Wheel) Press(now time.Duration) {
	if !w.held {
		*w = Wheel{held: true, since: now}
	}
}

// Cancel ends it without a result.
func (w *Wheel) Cancel() { *w = Wheel{} }

// IsOpen reports whether the mouse belongs to the wheel.
func (w *Wheel) IsOpen(now time.Duration) bool { return w.held && now-w.since > tapTime }

func (w *Wheel) opacity(now time.Duration) float32 {
	if !w.IsOpen(now) {
		return 0
	}
	return min(float32(now-w.since-tapTime)/float32(wheelFade), 1)
}

// Point moves the pointer by the degrees that the mouse would have turned the view.
func (w *Wheel) Point(right, down float32) {
	if w.pointer = w.pointer.Add(mgl32.Vec2{right, down}); w.pointer.Len() > pointerReach {
		w.pointer = w.pointer.Normalize().Mul(pointerReach)
	}
}

// Release returns the weapon to draw, or ItemNone. For a tap it is the one held before.
func (w *Wheel) Release(now time.Duration, arms *sharedgame.Arms, stock *sharedgame.Stock) sharedgame.Item {
	defer w.Cancel()
	if w.held && !w.IsOpen(now) {
		return arms.Last
	}
	return w.Choice(arms, stock)
}

func (w *Wheel) bearing() float32 {
	return float32(math.Atan2(float64(w.pointer[0]), float64(-w.pointer[1])))
}

func bearingOf(which sharedgame.Item) float32 {
	return float32(weapon.Place(which)) * sectorAngle
}

// Choice is the nearest weapon that can fire, so a rough flick is enough while there are few.
func (w *Wheel) Choice(arms *sharedgame.Arms, stock *sharedgame.Stock) (nearest sharedgame.Item) {
	if w.pointer.Len() <= deadZone {
		return sharedgame.ItemNone
	}
	best := cos(1.5 * sectorAngle)
	for which := range weapon.All() {
		if closeness := cos(bearingOf(which) - w.bearing()); closeness > best && weapon.Armed(arms, stock, which) {
			nearest, best = which, closeness
		}
	}
	return nearest
}

func (h *HUD) drawWheel(s *cgame.Status, opacity float32) {
	const iconRadius = (wheelRadius+hubRadius)/2 + 0.55
	choice, k := h.Wheel.Choice(&s.Arms, &s.Stock), h.shapes.wheelScale
	shown := cmp.Or(choice, chosen(s))
	for which := range weapon.All() {
		bearing, ground := bearingOf(which), sheet
		if s.Stock[which] == 0 {
			h.stamp(&h.shapes.sector, h.centre(), bearing, faded(glass, 0.7*opacity))
			continue
		}
		if which == shown {
			ground = lit
		}
		h.stamp(&h.shapes.sector, h.centre(), bearing, faded(ground, opacity))
		if which == shown {
			h.stamp(&h.shapes.sectorRim, h.centre(), bearing, faded(accent, opacity))
		}
		at, tone := h.middle.Add(mgl32.Vec2{sin(bearing), -cos(bearing)}.Mul(iconRadius*k)), faded(readiness(s, which), opacity)
		if weapon.Of(which).Ammo != sharedgame.ItemNone {
			count, _, color := rounds(s, which)
			at[1] -= 0.45
			h.number(style{h.small, faded(color, opacity), centred, bare}, at[0], at[1]+0.75*k+0.5, "", min(count, 999))
		}
		h.icon(which, around(at, 3.3*k, 1.45*k), tone)
	}
	h.drawHub(s, shown, opacity)
}

func (h *HUD) drawHub(s *cgame.Status, shown sharedgame.Item, opacity float32) {
	x, y, k := h.middle[0], h.middle[1], h.shapes.wheelScale
	for i := range 4 {
		h.stamp(&h.shapes.hub, h.centre(), float32(i)*math.Pi/2, faded(sheet, opacity))
	}
	h.stamp(&h.shapes.pointer, h.centre(), h.Wheel.bearing(), faded(accent, opacity*min(h.Wheel.pointer.Len()/deadZone, 1)))
	if !weapon.Is(shown) {
		return
	}
	title := h.medium
	if k < 1.25 {
		title = h.small
	}
	h.icon(shown, around(mgl32.Vec2{x, y - 1.5*k}, 5*k, 2*k), faded(white, opacity))
	h.write(style{title, faded(white, opacity), centred, bare}, x, y+0.5*k, item.Of(shown).Title)
	if ammo := weapon.Of(shown).Ammo; ammo != sharedgame.ItemNone {
		_, share, color := rounds(s, shown)
		h.bar(around(mgl32.Vec2{x, y + 1.35*k}, 4.4*k, 0.25), share, faded(color, opacity))
		h.write(style{h.small, faded(grey, opacity), centred, bare}, x, y+1.35*k+1, item.Of(ammo).Title)
	}
}
