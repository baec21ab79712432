package hud

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
)

// A text is cut after so many rows.
const (
	centreRows    = 12
	objectiveRows = 6
	printRows     = 2
)

// drawFeeds has the objective and the prints at the top left, and deaths at the top right. It returns how far down they reach.
// They keep beside a match's bar, which ends at a height, or else below it.
func (h *HUD) drawFeeds(s *cgame.Status, bar float32) (bottom float32) {
	room, limit := min(h.bounds.w/2-1.5, 34), h.bounds.y+0.4*h.bounds.h
	left, right := bar, bar
	if bar > h.bounds.y && h.bounds.w >= roomyWidth {
		room, left, right = min(room, (h.bounds.w-barWidth)/2-1.5), h.bounds.y, h.bounds.y
	}
	if text := s.Objective; text.Opacity > 0 {
		rows := min(objectiveRows, int((limit-left-2)/h.leading(h.small)))
		width, height := h.measure(h.small, text.Words, room-0.5, rows)
		b := box{h.bounds.x, left, max(width, h.width(h.small, "OBJECTIVE")) + 1.7, height + 2.2}
		h.plate(b, faded(glass, text.Opacity))
		h.fill(h.pixels(b.part(0.4, 0.5, 0.16, b.h-1)), faded(accent, text.Opacity))
		h.write(style{h.small, faded(accent, text.Opacity), fromLeft, bare}, b.x+1, b.y+1, "OBJECTIVE")
		h.paragraph(style{h.small, faded(white, text.Opacity), fromLeft, bare}, b.x+1, b.y+1.75, text.Words, room-0.5, rows)
		left = b.bottom() + gap
	}
	return max(bar, h.drawFeed(s.Prints[:], fromLeft, left, limit, room), h.drawFeed(s.Deaths[:], fromRight, right, limit, room))
}

// drawFeed shows the newest lines that fit between two heights.
func (h *HUD) drawFeed(lines []cgame.Line, side anchor, top, limit, room float32) (bottom float32) {
	const padding = 0.3
	first := len(lines)
	for used := top; first > 0; first-- {
		if _, height := h.measureLine(&lines[first-1], room); height > 0 {
			if used += height + padding + gap/2; used > limit && first < len(lines) {
				break
			}
		}
	}
	for _, line := range lines[first:] {
		width, height := h.measureLine(&line, room)
		if height == 0 {
			continue
		}
		b, color := box{h.bounds.x + float32(side)*(h.bounds.w-width-1), top, width + 1, height + padding}, white
		if line.Kind == sharedgame.PrintChat {
			color = healthy
		}
		ground := glass
		if line.Subject.Own || line.Killer.Own {
			ground = lit
		}
		if h.plate(b, faded(ground, line.Opacity)); isFrag(&line) {
			h.drawFrag(&line, b, room)
		} else {
			h.writeLine(&line, color, b.x+0.5, b.y+padding/2, room, printRows)
		}
		top = b.bottom() + gap/2
	}
	return top
}

// A frag is shown as the killer's name, the weapon's icon and the victim's name.
const fragIcon, fragHeight = 4.4, 1.5

func isFrag(line *cgame.Line) bool {
	return line.Words != "" && line.Killer.Name != "" && line.Weapon != sharedgame.ItemNone
}

func (h *HUD) fragNames(line *cgame.Line, room float32) (killer, victim string) {
	half := (room - fragIcon) / 2
	return h.clipped(h.small, line.Killer.Name, half), h.clipped(h.small, line.Subject.Name, half)
}

func (h *HUD) measureLine(line *cgame.Line, room float32) (width, height float32) {
	if !isFrag(line) {
		return h.measure(h.small, line.Words, room, printRows)
	}
	killer, victim := h.fragNames(line, room)
	return h.width(h.small, killer) + fragIcon + h.width(h.small, victim), fragHeight
}

func (h *HUD) drawFrag(line *cgame.Line, b box, room float32) {
	killer, victim := h.fragNames(line, room)
	x, y := b.x+0.5, b.y+b.h/2
	x += h.write(style{h.small, faded(h.colorOf(line.Killer), line.Opacity), fromLeft, bare}, x, y, killer)
	h.icon(line.Weapon, box{x + 0.5, y - 0.7, fragIcon - 1, 1.4}, faded(white, line.Opacity))
	h.write(style{h.small, faded(h.colorOf(line.Subject), line.Opacity), fromLeft, bare}, x+fragIcon, y, victim)
}

// writeLine is paragraph for a line, with the name that it begins with in that player's colour.
func (h *HUD) writeLine(line *cgame.Line, color mgl32.Vec4, x, top, room float32, rows int) {
	plain, y := style{h.small, faded(color, line.Opacity), fromLeft, bare}, top+h.leading(h.small)/2
	first, rest := h.small.wrap(line.Words, h.pixel(room))
	name := first[:min(len(line.Subject.Name), len(first))]
	h.phrase(plain, x, y, span{text: name, color: h.colorOf(line.Subject)}, span{text: first[len(name):], color: color})
	h.paragraph(plain, x, top+h.leading(h.small), rest, room, rows-1)
}

// drawCentre puts a text above the crosshair, and below a height if there is room. A long one is set smaller.
func (h *HUD) drawCentre(text cgame.Text, below float32) {
	if text.Opacity == 0 {
		return
	}
	l, room, lowest := h.medium, min(h.bounds.w-2, 44), h.middle[1]-1.5
	width, height := h.measure(l, text.Words, room, centreRows)
	if height > lowest-below {
		l = h.small
		width, height = h.measure(l, text.Words, room, centreRows)
	}
	top := max(min(max(0.6*h.middle[1]-height/2, below+0.3), lowest-height), h.bounds.y)
	h.plate(box{h.middle[0] - width/2 - 0.9, top - 0.35, width + 1.8, height + 0.7}, faded(glass, text.Opacity))
	h.paragraph(style{l, faded(white, text.Opacity), centred, bare}, h.middle[0], top, text.Words, room, centreRows)
}

func (h *HUD) drawDeath(s *cgame.Status) {
	x, y := h.middle[0], h.middle[1]
	h.write(style{h.huge, faded(white, s.Fallen), centred, haloed}, x, y, "YOU DIED")
	h.fill(h.pixels(around(mgl32.Vec2{x, y + 1.6}, 12*s.Fallen, 0.14)), faded(alarm, s.Fallen))
	if s.MayRespawn {
		h.write(style{h.medium, white, centred, haloed}, x, y+3.2, "Press jump or fire to try again")
	}
	h.drawCentre(s.Centre, h.bounds.y)
}
