package menu

import (
	"cmp"
	"slices"
	"strings"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
	"glint/renderer/scene"
)

const (
	// On a wider picture the menu keeps to a middle part of this shape.
	widestStage = 2.0
	// apartGap lies above a row that is set apart.
	apartGap = 0.6
	// rowPadding lies between a row's edge and its text.
	rowPadding = 1
)

// metrics are the lengths that depend on the room, in ems.
type metrics struct {
	stage            hud.Box
	margin, row      float32
	narrow, wide     float32 // widths of the column
	titleAt, rowsTop float32
}

func measure(all hud.Box) metrics {
	stage := all
	stage.W = min(all.W, widestStage*all.H)
	stage.X = (all.W - stage.W) / 2
	if all.W < 66 || all.H < 38 {
		return metrics{stage: stage, margin: 1, row: 1.9, narrow: 19, wide: 29, titleAt: 3.3, rowsTop: 6}
	}
	return metrics{stage: stage, margin: 2.4, row: 2.25, narrow: 22.5, wide: 37, titleAt: 5.4, rowsTop: 9}
}

// Draw adds the open screens to a frame. Without a world behind them it fills the picture.
func (m *Menu) Draw(frame *scene.Frame, overWorld bool) {
	all := m.paper.Begin(frame)
	if !overWorld {
		m.paper.Dusk()
	}
	for _, v := range slices.Backward(m.stack) {
		if !v.dialog {
			m.targets = m.targets[:0]
			m.drawColumn(v, measure(all))
			break
		}
	}
	if v := m.top(); v.dialog {
		m.targets = m.targets[:0]
		m.paper.Fill(all, hud.Veil)
		m.drawDialog(v, all)
	}
}

func (m *Menu) drawColumn(v *view, size metrics) {
	column, footer := size.stage, 2.2+size.margin
	if column.W = size.wide; v.narrow {
		column.W = size.narrow
	}
	m.paper.Fill(column, hud.Sheet)
	m.paper.Fill(hud.Box{X: column.Right(), W: 0.1, H: column.H}, hud.Accent)
	left, width := column.X+size.margin, column.W-2*size.margin
	if v.title == "" {
		m.paper.Wordmark(left+rowPadding-0.2, size.titleAt+0.2)
	} else {
		m.paper.Write(hud.Pen{Face: hud.Heading, Ink: hud.White}, left+rowPadding, size.titleAt, width-rowPadding, strings.ToUpper(v.title))
		m.paper.Fill(hud.Box{X: left + rowPadding, Y: size.titleAt + 1.4, W: 3, H: 0.16}, hud.Accent)
	}
	m.drawRows(v, hud.Box{X: left, Y: size.rowsTop, W: width, H: column.H - size.rowsTop - footer}, size.row)
	if v != m.top() {
		return
	}
	m.drawHints(left+rowPadding, column.H-footer/2)
	aside := hud.Box{X: column.Right() + size.margin, Y: size.rowsTop, H: column.H - size.rowsTop - size.margin}
	if aside.W = size.stage.Right() - size.margin - aside.X; v.figure != nil {
		v.figure(aside)
	} else {
		m.drawHelp(v, aside)
	}
}

func (r row) height(usual float32) float32 {
	if r.apart {
		return usual + apartGap
	}
	return usual
}

// scroll sets the first row to draw, and returns the one after the last.
func (v *view) scroll(room, rowHeight float32) (end int) {
	firstBefore := func(end int) int {
		for left := room + 0.01; end > 0 && v.rows[end-1].height(rowHeight) <= left; end-- {
			left -= v.rows[end-1].height(rowHeight)
		}
		return end
	}
	if v.follow { // with a row to spare, which shows that there is more
		v.top, v.follow = min(max(v.top, firstBefore(min(v.focus+2, len(v.rows)))), max(v.focus-1, 0)), false
	}
	v.top = min(v.top, firstBefore(len(v.rows)))
	for end = v.top; end < len(v.rows) && firstBefore(end+1) <= v.top; {
		end++
	}
	return end
}

func (m *Menu) drawRows(v *view, area hud.Box, rowHeight float32) {
	end, line := v.scroll(area.H, rowHeight), hud.Box{X: area.X, Y: area.Y, W: area.W, H: rowHeight}
	for i := v.top; i < end; i++ {
		line.Y += v.rows[i].height(rowHeight) - rowHeight
		m.drawRow(v, i, line)
		line.Y += rowHeight
	}
	if shown := end - v.top; shown < len(v.rows) {
		track, each := hud.Box{X: area.Right() + 0.35, Y: area.Y, W: 0.2, H: area.H}, area.H/float32(len(v.rows))
		m.paper.Fill(track, hud.Well)
		track.Y, track.H = area.Y+each*float32(v.top), each*float32(shown)
		m.paper.Fill(track, hud.Grey)
	}
}

func (m *Menu) drawRow(v *view, i int, line hud.Box) {
	const valueShare = 0.5
	r, focused := v.rows[i], i == v.focus
	text := hud.Box{X: line.X + rowPadding, Y: line.Y, W: line.W - 2*rowPadding, H: line.H}
	if r.control == nil {
		y := line.Middle() + 0.2
		width := m.paper.Write(hud.Pen{Ink: hud.Accent}, text.X, y, text.W, strings.ToUpper(r.label)) + 0.6
		m.paper.Fill(hud.Box{X: text.X + width, Y: y, W: max(text.W-width, 0), H: 0.06}, hud.Track)
		return
	}
	if focused {
		m.paper.Plate(hud.Box{X: line.X, Y: line.Y + 0.05, W: line.W, H: line.H - 0.1}, hud.Lit)
		m.paper.Fill(hud.Box{X: line.X, Y: line.Y + 0.05, W: 0.25, H: line.H - 0.1}, hud.Accent)
	}
	value, pen := text, hud.Pen{Ink: inkOf(focused)}
	if a, isAction := r.control.(action); isAction {
		if value.W = min(a.width(m), text.W*valueShare); a.kind == primary {
			pen = hud.Pen{Face: hud.Strong, Ink: hud.Accent}
		}
	} else if r.label != "" {
		value.W *= valueShare
	}
	if value.X = text.Right() - value.W; v.narrow {
		pen.Face = hud.Strong
	}
	m.paper.Write(pen, text.X, line.Middle(), max(text.W-value.W-0.4, 0), r.label)
	r.control.draw(m, value, focused)
	m.targets = append(m.targets, target{area: line, row: i, value: value})
}

// drawHints names the keys, which can be clicked too.
func (m *Menu) drawHints(x, y float32) {
	type hint struct{ key, pad, does string }
	hints := []hint{{keys.Enter, keys.PadA, "Choose"}, {keys.Escape, keys.PadB, "Back"}}
	switch _, isBinding := m.focused().control.(binding); {
	case m.capturing != "":
		hints = []hint{{keys.Escape, keys.PadStart, "Cancel"}}
	case isBinding:
		hints = append(hints, hint{keys.Delete, keys.PadX, "Clear"})
	case len(m.stack) == 1 && m.state.Activity == Idle:
		hints[1].does = "Quit"
	}
	for _, h := range hints {
		label := m.game.KeyLabel(h.key)
		if m.state.UsesPad {
			label = strings.TrimPrefix(keys.Label(h.pad), "Pad ")
		}
		width := m.drawHint(x, y, label, h.does)
		if h.does != "Choose" {
			m.targets = append(m.targets, target{area: hud.Box{X: x, Y: y - 1, W: width, H: 2}, key: h.key})
		}
		x += width + 1.1
	}
}

func (m *Menu) drawHint(x, y float32, key, does string) (width float32) {
	m.paper.Key(x, y, key)
	width = m.paper.KeyWidth(key) + 0.45
	return width + m.paper.Write(hud.Pen{Ink: hud.Grey}, x+width, y, 10, does)
}

// drawHelp sets a card at the foot of an area, with the picture and the help of the row in focus.
func (m *Menu) drawHelp(v *view, area hud.Box) {
	const padding, widest, mostRows = 0.9, 27, 9
	r := m.focused()
	text, card := cmp.Or(r.help, v.about), hud.Box{X: area.X, W: min(area.W, widest)}
	if text == "" {
		return
	}
	var picture scene.Texture
	if r.picture != nil {
		picture = r.picture(m.paper.Pixels(card.W - 2*padding))
	}
	if picture == nil {
		card.W = min(card.W, m.paper.Width(hud.Plain, text)+2*padding+0.2)
	}
	inner := hud.Box{X: card.X + padding, W: card.W - 2*padding}
	card.H = m.paper.Height(hud.Plain, text, inner.W, mostRows) + 2*padding
	if picture != nil {
		inner.H = inner.W * float32(picture.Rect.Dy()) / float32(picture.Rect.Dx())
		card.H += inner.H + padding
	}
	card.Y = area.Bottom() - card.H
	m.paper.Plate(card, hud.Sheet)
	if inner.Y = card.Y + padding; picture != nil {
		m.paper.Fill(inner, hud.Track) // for a dark figure to stand out
		m.paper.Picture(inner, picture)
		inner.Y += inner.H + padding
	}
	m.paper.Paragraph(hud.Pen{Ink: hud.Grey}, inner.X, inner.Y, text, inner.W, mostRows)
}

func (m *Menu) drawDialog(v *view, all hud.Box) {
	const width, padding, head, rowHeight, mostRows = 34, 1.2, 3.8, 2.0, 13
	room, rows := float32(width-2*padding-2*rowPadding), rowHeight*float32(len(v.rows))
	text := m.paper.Height(hud.Plain, v.text, room, mostRows)
	if text > 0 {
		text += padding
	}
	card := hud.Box{X: (all.W - width) / 2, W: width, H: head + text + rows + padding}
	card.Y = (all.H - card.H) / 2
	m.paper.Fill(card, hud.Night)
	m.paper.Fill(hud.Box{X: card.X, Y: card.Y, W: card.W, H: 0.16}, hud.Accent)
	x := card.X + padding + rowPadding
	m.paper.Write(hud.Pen{Face: hud.Strong, Ink: hud.White}, x, card.Y+2.2, room, v.title)
	m.paper.Paragraph(hud.Pen{Ink: hud.Grey}, x, card.Y+head, v.text, room, mostRows)
	m.drawRows(v, hud.Box{X: card.X + padding, Y: card.Y + head + text, W: width - 2*padding, H: rows}, rowHeight)
}

// Progress is how far a level has come.
type Progress struct {
	Title, Step string
	Share       float32
	CanCancel   bool
}

// DrawLoading fills a frame with the loading screen.
func (m *Menu) DrawLoading(frame *scene.Frame, p Progress) {
	all := m.paper.Begin(frame)
	size := measure(all)
	x, y := size.stage.X+size.margin+rowPadding, all.H-5
	width := all.W - 2*x
	m.paper.Dusk()
	m.paper.Wordmark(x-0.2, size.titleAt+0.2)
	m.paper.Write(hud.Pen{Face: hud.Heading, Ink: hud.White}, x, y-2, width, strings.ToUpper(p.Title))
	m.paper.Bar(hud.Box{X: x, Y: y, W: width, H: 0.3}, p.Share, hud.Accent)
	m.paper.Write(hud.Pen{Ink: hud.White}, x, y+1.9, width-8, p.Step)
	if key := keys.Label(keys.Escape); p.CanCancel {
		if m.state.UsesPad {
			key = "B"
		}
		left := x + width - m.paper.KeyWidth(key) - 0.45 - m.paper.Width(hud.Plain, "Cancel")
		m.cancel = hud.Box{X: left, Y: y + 0.9, W: m.drawHint(left, y+1.9, key, "Cancel"), H: 2}
	}
}
