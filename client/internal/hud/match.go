package hud

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
)

// MatchOptions are the part of the Options that only a game of several players uses.
type MatchOptions struct {
	Scores bool // the scoreboard's key is held
	Typing Typing
	// YellowTeam shows the red team in yellow.
	YellowTeam bool
	// The keys that are bound to +attack, +moveup and "team play", or "".
	FireKey, JumpKey, JoinKey string
}

const (
	// The bar at the top has the clock between two cells, and in capture the flag a flag beside each.
	clockWidth, cellWidth, flagWidth, barHeight = 5.2, 5.6, 2.9, 3.2
	barWidth                                    = clockWidth + 2*(cellWidth+flagWidth+gap)
	lastMinute                                  = time.Minute
)

// drawBar shows how a match stands, at the top, and returns how far down that reaches.
func (h *HUD) drawBar(s *cgame.Status) (bottom float32) {
	m := &s.Match
	if m.Standings == nil || !m.Mode.IsDeathmatch() {
		return h.bounds.y
	}
	clock := box{h.middle[0] - clockWidth/2, h.bounds.y, clockWidth, barHeight}
	cells := [2]box{clock.part(-cellWidth-gap/2, 0, cellWidth, barHeight), clock.part(clockWidth+gap/2, 0, cellWidth, barHeight)}
	h.drawClock(s, clock)
	var room figures
	if own := m.RankOf(m.Viewed); m.Mode.HasTeams() {
		for i, side := range sharedgame.Sides() {
			h.drawCell(cells[i], h.livery(side).glass, string(room.whole(m.Scores[i])), "")
			if own != nil && own.Team == side {
				h.fill(h.pixels(cells[i].part(0.5, barHeight-0.4, cellWidth-1, 0.16)), white)
			}
			h.drawFlagCell(s, side, cells[i].part([2]float32{-flagWidth - gap/2, cellWidth + gap/2}[i], 0, flagWidth, barHeight))
		}
	} else if own != nil {
		ground := glass
		if own.Place == 1 && !own.Tied {
			ground = lit
		}
		h.drawCell(cells[0], ground, string(room.whole(own.Place)), ordinalEnding(own.Place))
		h.drawCell(cells[1], glass, string(room.whole(own.Score)), "")
		h.drawRace(m, own, cells[1].part(0.5, barHeight-0.5, cellWidth-1, 0.2))
	}
	return h.drawCarriers(m, clock.bottom()+gap/2)
}

func (h *HUD) drawClock(s *cgame.Status, b box) {
	var room figures
	m, color, y := &s.Match, white, b.y+b.h/2
	left := m.Clock(s.At)
	if m.TimeLimit > 0 && left <= lastMinute {
		color = mixed(accent, white, 0.3*pulse(s.At))
	}
	if h.plate(b, glass); m.ScoreLimit > 0 {
		y = b.y + 1.05
		h.number(style{h.small, grey, centred, bare}, b.x+b.w/2, b.y+2.35, "to ", m.ScoreLimit)
	}
	h.write(style{h.medium, color, centred, bare}, b.x+b.w/2, y, string(room.clock(int(left/time.Second))))
}

// drawCell has a large figure, with a small ending.
func (h *HUD) drawCell(b box, ground mgl32.Vec4, figure, ending string) {
	l, y := h.huge, b.y+b.h/2-0.1
	if h.width(l, figure)+h.width(h.small, ending) > b.w-0.4 {
		l = h.medium
	}
	h.plate(b, ground)
	x := b.x + (b.w-h.width(l, figure)-h.width(h.small, ending))/2
	h.write(style{h.small, white, fromLeft, bare}, x+h.write(style{l, white, fromLeft, bare}, x, y, figure), y-0.4, ending)
}

// drawRace shows a player's way to the limit, over that of whoever leads.
func (h *HUD) drawRace(m *cgame.MatchStatus, own *cgame.Ranked, b box) {
	if m.ScoreLimit > 0 {
		h.bar(b, float32(m.Ranked[0].Score)/float32(m.ScoreLimit), grey)
		h.level(b, float32(own.Score)/float32(m.ScoreLimit), accent)
	}
}

// drawFlagCell has a steady flag for one at home, a pulsing one for one that is carried, and a fallen one's seconds.
func (h *HUD) drawFlagCell(s *cgame.Status, side sharedgame.Team, b box) {
	flag, color, x := s.Match.Flags.Of(side), h.livery(side).color, b.x+b.w/2
	caption, y := style{h.small, accent, centred, bare}, b.y+1.1
	switch flag.State {
	case sharedgame.FlagAbsent:
		return
	case sharedgame.FlagHome:
		h.plate(b, glass)
		y = b.y + b.h/2
	case sharedgame.FlagCarried:
		h.plate(b, mixed(glass, lit, pulse(s.At)))
		h.write(caption, x, b.y+2.55, "OUT")
	case sharedgame.FlagDropped:
		h.plate(b, glass)
		color = faded(color, 0.4)
		h.number(caption, x, b.y+2.55, "", min(max(int(math.Ceil((flag.ReturnsAt.Duration()-s.At).Seconds())), 0), 99))
	}
	h.stamp(&h.shapes.flag, image.Pt(h.pixel(x), h.pixel(y)), 0, color)
}

// drawCarriers says who has a flag, from a height down.
func (h *HUD) drawCarriers(m *cgame.MatchStatus, top float32) (bottom float32) {
	for _, side := range sharedgame.Sides() {
		carrier, flag := m.Player(m.Flags.Of(side).Carrier), span{text: h.livery(side).name, color: h.livery(side).color}
		switch {
		case carrier == nil:
		case carrier.Number != m.Self:
			name := span{text: h.clipped(h.small, carrier.Name, 11), color: h.colorOf(cgame.Who{Team: carrier.Team})}
			top = h.label(top, glass, name, span{text: " has the ", color: white}, flag, span{text: " flag", color: white})
		case m.Flags.Of(side.Rival()).State == sharedgame.FlagHome:
			top = h.label(top, lit, span{text: "You have the flag. Bring it home!", color: white})
		default:
			top = h.label(top, lit, span{text: "You have the flag. Yours is away.", color: white})
		}
	}
	return top
}

// drawTags puts names over the heads that are in the picture.
func (h *HUD) drawTags(tags []cgame.Tag) {
	camera := &h.frame.Camera
	focus := h.middle[0] / float32(math.Tan(float64(mgl32.DegToRad(camera.FOV))/2))
	for _, tag := range tags {
		own := camera.Axes.Transpose().Mul3x1(tag.At.Sub(camera.Eye))
		at, half := h.middle.Sub(mgl32.Vec2{own[1], own[2]}.Mul(focus/own[0])), h.width(h.small, tag.Name)/2+0.5
		if own[0] < 1 || at[0] < half || at[0] > 2*h.middle[0]-half || at[1] < 2.5 || at[1] > 2*h.middle[1]-1 {
			continue
		}
		color := h.colorOf(tag.Who)
		h.write(style{h.small, faded(mixed(color, white, 0.45), tag.Opacity), centred, haloed}, at[0], at[1]-1.3, tag.Name)
		h.stamp(&h.shapes.marker, image.Pt(h.pixel(at[0]), h.pixel(at[1])), 0, faded(color, tag.Opacity))
	}
}

// drawNames has the player under the crosshair below it, and the last victim above.
func (h *HUD) drawNames(m *cgame.MatchStatus) {
	if aimed := &m.Aimed; aimed.Opacity > 0 {
		h.write(style{h.small, faded(mixed(h.colorOf(aimed.Subject), white, 0.3), aimed.Opacity), centred, haloed}, h.middle[0], h.middle[1]+2.2, aimed.Words)
	}
	if last := &m.Fragged; last.Words != "" && last.Opacity > 0 {
		deed := span{text: "You fragged ", color: white}
		if m.Spectating {
			deed.text = "Fragged "
		} else if !m.Mode.IsDeathmatch() || last.Subject.Team.IsSide() && last.Subject.Team == last.Killer.Team {
			deed.text = "You killed your team-mate "
		}
		name := span{text: h.clipped(h.medium, last.Words, h.bounds.w-h.width(h.medium, deed.text)), color: accent}
		if last.Subject.Team.IsSide() {
			name.color = h.colorOf(last.Subject)
		}
		h.phrase(style{h.medium, faded(white, last.Opacity), centred, haloed}, h.middle[0], 0.62*h.middle[1]+1, deed, name)
	}
}

// drawSpectator says whom the view follows and what the keys do, upward from a height.
func (h *HUD) drawSpectator(m *cgame.MatchStatus, o *MatchOptions, bottom float32) {
	key := func(name, command string) span { return span{text: cmp.Or(name, command), isKey: true} }
	does := func(what string) span { return span{text: what, color: white} }
	fire, join, top := key(o.FireKey, "+attack"), key(o.JoinKey, "team play"), bottom-rowHeight-0.2
	title := style{h.medium, white, centred, haloed}
	if chased := m.RankOf(m.Viewed); chased != nil {
		h.label(top, glass, fire, does(" Next   "), key(o.JumpKey, "+moveup"), does(" Fly   "), join, does(" Play"))
		name := span{text: h.clipped(h.medium, chased.Name, 20), color: h.colorOf(cgame.Who{Team: chased.Team, Own: true})}
		h.phrase(title, h.middle[0], top-1.1, does("Following "), name)
	} else {
		h.label(top, glass, fire, does(" Follow a player   "), join, does(" Play"))
		h.write(title, h.middle[0], top-1.1, "Spectating")
	}
}
