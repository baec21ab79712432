package menu

import (
	"strings"
	"unicode/utf8"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
	"glint/client/internal/ui"
)

// textField is a line to type into while it has the focus. Its setting changes when the focus leaves.
type textField struct {
	setting
	limit  int
	secret bool
	empty  string // shows in place of no text
	submit func() // is for Enter, which otherwise goes to the next row
}

func field(label, help string, f textField) row { return row{label: label, help: help, control: f} }

// typing is a field's text while it is being changed.
type typing struct {
	field textField
	line  ui.ChatLine
}

func newTyping(f textField) *typing {
	t := &typing{field: f, line: ui.ChatLine{Limit: f.limit}}
	t.line.Begin(f.get())
	return t
}

func (t *typing) text() string {
	before, after := t.line.Parts()
	return before + after
}

// typist returns nil unless a field has the focus.
func (m *Menu) typist() *typing {
	if f, ok := m.focused().control.(textField); ok && m.typing == nil {
		m.typing = newTyping(f)
	}
	return m.typing
}

// edit gives a key to the field in focus, and reports whether that takes it.
func (m *Menu) edit(event *keys.Event) bool {
	f, ok := m.focused().control.(textField)
	switch key := event.Shortcut(); {
	case !ok:
		return false
	case key == keys.PadA:
		m.finishInput()
		m.push(keyboardDialog(m.focused().label, f))
	case key == keys.Space: // it comes as text too
	case key == keys.Left, key == keys.Right, key == keys.Home, key == keys.End, key == keys.Backspace, key == keys.Delete, event.Ctrl && len(key) == 1:
		m.typist().line.Press(key, event.Ctrl, m.game.Clipboard)
	default:
		return false
	}
	return true
}

func (f textField) activate(m *Menu) {
	if f.submit != nil {
		f.submit()
	} else {
		m.move(1, false)
	}
}

// touch keeps a click from counting as Enter.
func (textField) touch(m *Menu, _ hud.Box, _ float32) bool {
	m.typist()
	return false
}

func (f textField) shown(text string) string {
	if f.secret {
		return strings.Repeat("*", utf8.RuneCountInString(text))
	}
	return text
}

func (f textField) draw(m *Menu, area hud.Box, focused bool) {
	const padding = 0.45
	before, after := f.get(), ""
	if focused && m.typing != nil {
		before, after = m.typing.line.Parts()
	}
	before, after = f.shown(before), f.shown(after)
	x, y, room := area.X+padding, area.Middle(), area.W-2*padding
	m.paper.Plate(hud.Box{X: area.X, Y: y - 0.75, W: area.W, H: 1.5}, hud.Well)
	if before+after == "" {
		m.paper.Write(hud.Pen{Ink: hud.Faint}, x+0.2, y, room, f.empty)
	}
	for focused && m.paper.Width(hud.Plain, before) > room {
		_, size := utf8.DecodeRuneInString(before)
		before = before[size:]
	}
	width := m.paper.Write(hud.Pen{Ink: hud.White}, x, y, room, before)
	if room-width > 1 {
		m.paper.Write(hud.Pen{Ink: hud.White}, x+width, y, room-width, after)
	}
	if focused {
		m.paper.Fill(hud.Box{X: x + width, Y: y - 0.55, W: 0.1, H: 1.1}, hud.Accent)
	}
}
