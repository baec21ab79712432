package hud

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
)

// livery is how a side is shown: color is for letters and lines, and glass for what lies under them.
type livery struct {
	color, glass mgl32.Vec4
	name, title  string
}

func (h *HUD) livery(side sharedgame.Team) livery {
	switch {
	case side != sharedgame.TeamRed:
		return livery{mgl32.Vec4{0.16, 0.46, 1, 1}, mgl32.Vec4{0.01, 0.05, 0.3, 0.96}, "blue", "BLUE"}
	case h.yellowTeam:
		return livery{mgl32.Vec4{1, 0.8, 0.05, 1}, mgl32.Vec4{0.3, 0.2, 0.004, 0.96}, "yellow", "YELLOW"}
	}
	return livery{mgl32.Vec4{1, 0.17, 0.13, 1}, mgl32.Vec4{0.26, 0.012, 0.01, 0.96}, "red", "RED"}
}

// colorOf returns that of a player's name.
func (h *HUD) colorOf(who cgame.Who) mgl32.Vec4 {
	switch {
	case who.Team.IsSide():
		return h.livery(who.Team).color
	case who.Team == sharedgame.TeamSpectator:
		return grey
	case who.Own:
		return accent
	}
	return white
}

// span is a part of a phrase: a text, or a key's cap.
type span struct {
	text  string
	color mgl32.Vec4
	isKey bool
}

func (h *HUD) phraseWidth(l *letters, spans []span) (width float32) {
	for _, s := range spans {
		if s.isKey {
			width += h.keyCapWidth(s.text)
		} else {
			width += h.width(l, s.text)
		}
	}
	return width
}

// phrase writes some spans in a row. Of the style's colour only the opacity counts.
func (h *HUD) phrase(s style, x, y float32, spans ...span) {
	x -= h.phraseWidth(s.letters, spans) * float32(s.anchor)
	for _, part := range spans {
		if part.isKey {
			h.keyCap(x, y, part.text)
			x += h.keyCapWidth(part.text)
		} else {
			x += h.write(style{s.letters, faded(part.color, s.color[3]), fromLeft, s.ground}, x, y, part.text)
		}
	}
}

// label is a phrase of small letters on a plate, below a top and about the picture's middle. It returns where the next can go.
func (h *HUD) label(top float32, ground mgl32.Vec4, spans ...span) (below float32) {
	b := box{0, top, h.phraseWidth(h.small, spans) + 1.4, rowHeight + 0.2}
	b.x = h.middle[0] - b.w/2
	h.plate(b, ground)
	h.phrase(style{h.small, white, centred, bare}, h.middle[0], b.y+b.h/2, spans...)
	return b.bottom() + gap/2
}

// clipped cuts a text to some room.
func (h *HUD) clipped(l *letters, text string, room float32) string {
	pixels := h.pixel(room)
	for i, r := range text {
		if pixels -= l.glyph(r).advance; pixels < 0 {
			return text[:i]
		}
	}
	return text
}

// figures is room for a short text with numbers, which then needs no allocation.
type figures [24]byte

func (f *figures) whole(n int) []byte { return strconv.AppendInt(f[:0], int64(n), 10) }

func (f *figures) clock(seconds int) []byte {
	return append(f.whole(seconds/60), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}

func ordinalEnding(n int) string {
	if n%10 > 3 || n%100/10 == 1 {
		return "th"
	}
	return [...]string{"th", "st", "nd", "rd"}[n%10]
}
