package hud

import (
	"unicode/utf8"

	"glint/cgame"
	"glint/sharedgame"
)

// Typing is a line of chat that has not been sent.
type Typing struct {
	Open, ToTeam  bool
	Before, After string // the cursor
}

const (
	chatRows = 3
	teamMark = "TEAM "
)

// drawChat lists what has been said at the left between two heights, the newest lowest. While the player types, it is all there.
func (h *HUD) drawChat(lines []cgame.Line, typing bool, top, bottom, room float32) {
	const padding = 0.3
	for i := len(lines) - 1; i >= 0; i-- {
		line, indent := lines[i], float32(0)
		if typing {
			line.Opacity = 1
		}
		if line.Kind == sharedgame.PrintTeamChat {
			indent = h.width(h.small, teamMark)
		}
		width, height := h.measure(h.small, line.Words, room-indent, chatRows)
		b := box{h.bounds.x, bottom - height - padding, indent + width + 1, height + padding}
		if height == 0 || line.Opacity == 0 {
			continue
		} else if b.y < top {
			return
		}
		h.plate(b, faded(glass, line.Opacity))
		if indent > 0 {
			h.paragraph(style{h.small, faded(grey, line.Opacity), fromLeft, bare}, b.x+0.5, b.y+padding/2, teamMark, room, 1)
		}
		h.writeLine(&line, healthy, b.x+0.5+indent, b.y+padding/2, room-indent, chatRows)
		bottom = b.y - gap/2
	}
}

// drawTyping shows as much of the line as fits around its cursor.
func (h *HUD) drawTyping(t *Typing, b box) {
	prompt := "SAY "
	if t.ToTeam {
		prompt = teamMark
	}
	h.plate(b, accent)
	h.plate(b.inset(float32(max(h.pixel(0.08), 1))/h.em), sheet.Vec3().Vec4(1))
	x, y, right, before := b.x+0.5, b.y+b.h/2, b.right()-0.7, t.Before
	x += h.write(style{h.small, accent, fromLeft, bare}, x, y, prompt) + 0.2
	for before != "" && x+h.width(h.small, before) > right {
		_, size := utf8.DecodeRuneInString(before)
		before = before[size:]
	}
	x += h.write(style{h.small, white, fromLeft, bare}, x, y, before)
	h.fill(h.pixels(box{x, y - 0.6, 0.1, 1.2}), accent)
	h.write(style{h.small, white, fromLeft, bare}, x+0.15, y, h.clipped(h.small, t.After, right-x))
}

// drawTalk has the typing line with its top at a height, and the chat above that, up to another.
func (h *HUD) drawTalk(s *cgame.Status, t *Typing, top, typingTop float32) {
	room := min(max(h.bounds.w/2-3, 20), 34)
	if h.drawChat(s.Match.Chat[:], t.Open, top, typingTop-gap/2, room); t.Open {
		h.drawTyping(t, h.snapped(box{h.bounds.x, typingTop, room + 1, rowHeight}))
	}
}
