package hud

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
)

const (
	boardPadding, boardHeading, boardGutter = 0.7, 2.3, 0.7
	sideHeading, captionHeight, footHeight  = 2.9, 1.5, 1.6
	// Rows shrink from the first height to the second. A list takes another column before they get below the third.
	roomyRow, tightRow, fairRow = 2.0, 1.3, 1.6
	widestColumn, slimColumn    = 36, 16
	bannerHeight                = 5
)

var modeTitles = [...]string{
	sharedgame.ModeCoop: "COOPERATIVE", sharedgame.ModeDeathmatch: "DEATHMATCH", sharedgame.ModeTeam: "TEAM DEATHMATCH", sharedgame.ModeCTF: "CAPTURE THE FLAG",
}

// grid is how each of the scoreboard's lists is laid out: one list, or one for each side.
type grid struct {
	lists, columns, rows int
	width, row           float32 // of a column, and of a row
}

// gridFor fits lists of some length into a room, or as much of them as goes.
func gridFor(lists, length int, width, height float32) grid {
	g := grid{lists: lists, columns: 1}
	most := max(int((width+boardGutter)/float32(lists)/(slimColumn+boardGutter)), 1)
	for g.columns < most && float32((length+g.columns-1)/g.columns)*fairRow > height {
		g.columns++
	}
	g.rows = max(min((length+g.columns-1)/g.columns, int(height/tightRow)), 1)
	g.row = mgl32.Clamp(height/float32(g.rows), tightRow, roomyRow)
	g.width = min((width+boardGutter)/float32(lists*g.columns)-boardGutter, widestColumn)
	return g
}

func (g *grid) listWidth() float32 { return float32(g.columns)*(g.width+boardGutter) - boardGutter }

// isListed reports whether a player is on a team's list. That of TeamNone has all.
func isListed(p *cgame.Ranked, team sharedgame.Team) bool {
	return team == sharedgame.TeamNone || p.Team == team
}

func listLength(m *cgame.MatchStatus, team sharedgame.Team) (length int) {
	for i := range m.Ranked {
		if isListed(&m.Ranked[i], team) {
			length++
		}
	}
	return length
}

// drawScoreboard fills the middle of the picture, under the banner of the match's end or of the player's, and returns where it ends.
func (h *HUD) drawScoreboard(s *cgame.Status, o *MatchOptions) (bottom float32) {
	m, lists, length := &s.Match, 1, len(s.Match.Ranked)
	var banner, heads, foot float32 = 0, boardHeading + captionHeight, 0
	if m.Over() || s.Fallen > 0 {
		banner = bannerHeight
	}
	if m.Mode.HasTeams() {
		lists, length, heads = 2, max(listLength(m, sharedgame.TeamRed), listLength(m, sharedgame.TeamBlue)), heads+sideHeading
	}
	if len(m.Onlookers) > 0 {
		foot = footHeight
	}
	g := gridFor(lists, length, h.bounds.w-2*boardPadding, h.bounds.h-banner-heads-foot-2*boardPadding)
	panel := box{w: float32(lists)*(g.listWidth()+boardGutter) - boardGutter + 2*boardPadding, h: heads + float32(g.rows)*g.row + foot + 2*boardPadding}
	panel.x, panel.y = h.middle[0]-panel.w/2, h.bounds.y+banner+0.35*max(h.bounds.h-banner-panel.h, 0)
	h.plate(panel, sheet)
	inner := panel.inset(boardPadding)
	h.drawBoardHeading(s, inner)
	list := inner.part(0, boardHeading, g.listWidth(), 0)
	if m.Mode.HasTeams() {
		for _, side := range sharedgame.Sides() {
			h.drawSideHeading(m, side, list.part(0, 0, list.w, sideHeading-0.2))
			h.drawList(m, side, &g, list.x, list.y+sideHeading)
			list.x += list.w + boardGutter
		}
	} else {
		h.drawList(m, sharedgame.TeamNone, &g, list.x, list.y)
	}
	h.drawOnlookers(m, inner.part(0.2, inner.h-footHeight+0.4, inner.w-0.4, footHeight-0.4))
	if m.Over() {
		h.drawVerdict(s, o, panel.y-bannerHeight)
	} else if s.Fallen > 0 {
		h.drawEpitaph(s, panel.y-bannerHeight)
	}
	return panel.bottom()
}

func (h *HUD) drawBoardHeading(s *cgame.Status, b box) {
	var room figures
	m, y, right := &s.Match, b.y+0.8, b.right()-0.2
	right -= h.write(style{h.medium, white, fromRight, bare}, right, y, string(room.clock(int(m.Clock(s.At)/time.Second)))) + 1
	if m.ScoreLimit > 0 {
		right -= h.number(style{h.small, grey, fromRight, bare}, right, y, "to ", m.ScoreLimit) + 1
	}
	x := b.x + 0.2
	x += h.write(style{h.medium, accent, fromLeft, bare}, x, y, modeTitles[m.Mode]) + 1
	h.write(style{h.small, white, fromLeft, bare}, x, y, h.clipped(h.small, m.Title, right-x))
	if !m.Mode.HasTeams() {
		h.fill(h.pixels(b.part(0, boardHeading-0.3, b.w, 0.07)), track)
	}
}

func (h *HUD) drawSideHeading(m *cgame.MatchStatus, side sharedgame.Team, b box) {
	y := b.y + b.h/2
	h.plate(b, h.livery(side).glass)
	x := b.x + 0.7 + h.write(style{h.medium, white, fromLeft, bare}, b.x+0.7, y, h.livery(side).title)
	h.number(style{h.small, faded(white, 0.5), fromLeft, bare}, x+0.7, y, "x", listLength(m, side))
	h.number(style{h.huge, white, fromRight, bare}, b.right()-0.7, y, "", *m.Scores.Of(side))
}

// drawList fills a grid's columns. If some players do not fit, the last row counts them, and the one before is kept for the viewed.
func (h *HUD) drawList(m *cgame.MatchStatus, team sharedgame.Team, g *grid, x, top float32) {
	rowAt := func(n int) box {
		return box{x + float32(n/g.rows)*(g.width+boardGutter), top + captionHeight + float32(n%g.rows)*g.row, g.width, g.row}
	}
	length, shown := listLength(m, team), 0
	room := min(length, g.rows*g.columns)
	if room < length && room > 1 {
		room--
		h.number(style{h.small, grey, fromLeft, bare}, rowAt(room).x+0.4, rowAt(room).y+g.row/2, "+", length-room)
	}
	own := m.RankOf(m.Viewed)
	awaited := own != nil && isListed(own, team)
	for i := range m.Ranked {
		p := &m.Ranked[i]
		if !isListed(p, team) || shown == room || shown == room-1 && awaited && p != own {
			continue
		}
		b := rowAt(shown)
		if shown%g.rows == 0 {
			h.drawCaptions(m, box{b.x, top, b.w, captionHeight})
		}
		if p == own {
			h.plate(b, lit)
		} else if shown%g.rows%2 == 0 {
			h.plate(b, faded(track, 0.13))
		}
		h.drawRow(m, p, b)
		shown, awaited = shown+1, awaited && p != own
	}
}

// figureColumns are those right of a name, from the right. A row has each from a width on.
var figureColumns = [...]struct {
	caption      string
	width, needs float32
	ctf          bool
	of           func(*cgame.Ranked) int
}{
	{"PING", 3.2, slimColumn, false, func(p *cgame.Ranked) int { return p.Ping }},
	{"DEATHS", 4.6, 24, false, func(p *cgame.Ranked) int { return p.Deaths }},
	{"CAPS", 3.4, 28, true, func(p *cgame.Ranked) int { return p.Captures }},
	{"SCORE", 3.2, 0, false, func(p *cgame.Ranked) int { return p.Score }},
}

func hasColumn(m *cgame.MatchStatus, column int, width float32) bool {
	c := &figureColumns[column]
	return width >= c.needs && (!c.ctf || m.Mode == sharedgame.ModeCTF)
}

func (h *HUD) drawCaptions(m *cgame.MatchStatus, b box) {
	right := b.right() - 0.4
	for i, c := range figureColumns {
		if hasColumn(m, i, b.w) {
			h.write(style{h.small, faded(grey, 0.7), fromRight, bare}, right, b.y+b.h/2, c.caption)
			right -= c.width
		}
	}
}

func (h *HUD) drawRow(m *cgame.MatchStatus, p *cgame.Ranked, b box) {
	x, y, right := b.x+0.5, b.y+b.h/2, b.right()-0.4
	for i, c := range figureColumns {
		figure := style{h.small, grey, fromRight, bare}
		switch {
		case !hasColumn(m, i, b.w):
			continue
		case i == 0 && p.Bot:
			h.write(figure, right, y, "bot")
		default:
			if i == len(figureColumns)-1 {
				if figure.color = white; b.h >= fairRow {
					figure.letters = h.medium
				}
			}
			h.number(figure, right, y, "", min(max(c.of(p), -999), 9999))
		}
		right -= c.width
	}
	if !m.Mode.HasTeams() {
		h.number(style{h.small, accent, fromRight, bare}, x+1.4, y, "", p.Place)
		x += 2.1
	}
	if p.Team.IsSide() && m.Flags.Of(p.Team.Rival()).Carrier == p.Number {
		h.stamp(&h.shapes.pennant, image.Pt(h.pixel(x+0.5), h.pixel(y)), 0, h.livery(p.Team.Rival()).color)
		x += 1.4
	}
	h.writeWithin(style{h.small, white, fromLeft, bare}, x, y, right-x, p.Name)
}

func (h *HUD) drawOnlookers(m *cgame.MatchStatus, b box) {
	const roomForRest = 3
	x, y := b.x, b.y+b.h/2
	for i, p := range m.Onlookers {
		if i == 0 {
			x += h.write(style{h.small, accent, fromLeft, bare}, x, y, "SPECTATORS") + 1
		}
		if x+h.width(h.small, p.Name) > b.right()-roomForRest {
			h.number(style{h.small, grey, fromLeft, bare}, x, y, "+", len(m.Onlookers)-i)
			return
		}
		x += h.write(style{h.small, grey, fromLeft, bare}, x, y, p.Name) + 1
	}
}

// drawBanner has a headline over a rule, and returns the height for a line below that.
func (h *HUD) drawBanner(top float32, rule mgl32.Vec4, headline ...span) (y float32) {
	l := h.huge
	if h.phraseWidth(l, headline) > h.bounds.w {
		l = h.medium
	}
	h.phrase(style{l, white, centred, haloed}, h.middle[0], top+1.1, headline...)
	h.fill(h.pixels(around(mgl32.Vec2{h.middle[0], top + 2.65}, 12, 0.14)), rule)
	return top + 3.7
}

// drawVerdict names the winner.
func (h *HUD) drawVerdict(s *cgame.Status, o *MatchOptions, top float32) {
	m, winner, deed := &s.Match, span{color: accent}, span{text: "A DRAW", color: white}
	switch side := m.Leader(); {
	case side.IsSide():
		winner, deed.text = span{text: h.livery(side).title, color: h.livery(side).color}, " WINS"
	case m.Mode.HasTeams() || len(m.Ranked) == 0 || m.Ranked[0].Tied:
	case m.Ranked[0].Number == m.Self:
		winner.text, deed.text = "YOU", " WIN"
	default:
		winner.text, deed.text = h.clipped(h.medium, m.Ranked[0].Name, h.bounds.w-5), " WINS"
	}
	y := h.drawBanner(top, winner.color, winner, deed)
	var room figures
	seconds := max(int(math.Ceil(((m.EndedAt + sharedgame.IntermissionLength).Duration() - s.At).Seconds())), 0)
	next, count := span{text: "Next match in ", color: white}, span{text: string(room.whole(min(seconds, 99))), color: accent}
	if line := (style{h.small, white, centred, haloed}); o.FireKey == "" {
		h.phrase(line, h.middle[0], y, next, count, span{text: " s", color: white})
	} else {
		h.phrase(line, h.middle[0], y, next, count, span{text: " s     ", color: white}, span{text: o.FireKey, isKey: true}, span{text: " Ready", color: white})
	}
}

// drawEpitaph says who has killed the player.
func (h *HUD) drawEpitaph(s *cgame.Status, top float32) {
	m, cause, name := &s.Match, span{text: "YOU DIED", color: white}, span{}
	if own := m.Player(m.Self); own != nil && m.Player(own.Killer) != nil {
		killer := m.Player(own.Killer)
		cause.text, name = "KILLED BY ", span{text: h.clipped(h.medium, killer.Name, h.bounds.w-9), color: h.colorOf(cgame.Who{Team: killer.Team, Own: true})}
	}
	if y := h.drawBanner(top, alarm, cause, name); s.MayRespawn {
		h.write(style{h.small, white, centred, haloed}, h.middle[0], y, "Press jump or fire to go on")
	}
}
