package menu

import (
	"strings"
	"unicode"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
)

const pageStep, wheelStep = 8, 2

// target is a place that takes the mouse: a row, or a hint at the foot of the page.
type target struct {
	area  hud.Box
	row   int
	value hud.Box // where the row's control is
	key   string  // of a hint
}

// WantsEveryKey reports whether the next key is for a binding, so that not even the console's may be taken away.
func (m *Menu) WantsEveryKey() bool { return m.capturing != "" }

// ClicksCancel reports whether a press is on the loading screen's Cancel.
func (m *Menu) ClicksCancel(event *keys.Event) bool {
	return event.Key == keys.Mouse1 && m.cancel.Contains(m.paper.Locate(event.X, event.Y))
}

// Handle acts on input. The menu must be open.
func (m *Menu) Handle(event *keys.Event) {
	pressed := event.Kind == keys.KindKey && event.Down
	switch {
	case m.capturing != "":
		if pressed && !event.Repeat {
			m.capture(event.Key)
		}
	case event.Kind == keys.KindPointer:
		m.point(event)
	case event.Kind == keys.KindText:
		m.typeRune(event.Rune)
	case event.Key == keys.Mouse1 && pressed:
		m.point(event)
		m.click()
	case event.Key == keys.Mouse1:
		m.dragging = nil
	case pressed && m.edit(event):
	case pressed || event.Kind == keys.KindNudge:
		m.press(event.Key, event.Repeat)
	}
}

func (m *Menu) press(key string, repeat bool) {
	v := m.top()
	switch key {
	case keys.Up, keys.PadUp:
		m.move(-1, !repeat)
	case keys.Down, keys.PadDown, keys.Tab:
		m.move(1, !repeat)
	case keys.PageUp, keys.PadLB:
		m.move(-pageStep, false)
	case keys.PageDown, keys.PadRB:
		m.move(pageStep, false)
	case keys.Home:
		m.move(-len(v.rows), false)
	case keys.End:
		m.move(len(v.rows), false)
	case keys.WheelUp:
		v.top = max(v.top-wheelStep, 0)
	case keys.WheelDown:
		v.top += wheelStep
	case keys.Left, keys.PadLeft:
		m.adjust(-1)
	case keys.Right, keys.PadRight:
		m.adjust(1)
	default:
		if !repeat {
			m.pressOnce(key)
		}
	}
}

func (m *Menu) pressOnce(key string) {
	switch key {
	case keys.Enter, keys.KeypadEnter, keys.Space, keys.PadA:
		m.activate()
	case keys.Escape, keys.Mouse2, keys.PadB:
		m.back()
	case keys.PadStart:
		if m.state.Activity != Idle && !m.top().dialog {
			m.Close()
		}
	case keys.Delete, keys.Backspace, keys.PadX:
		if b, ok := m.focused().control.(binding); ok {
			m.game.Play(backSound)
			b.clear(m)
		}
	}
}

// move steps the focus over headings. With wraps it goes from one end to the other.
func (m *Menu) move(by int, wraps bool) {
	v, way := m.top(), min(max(by, -1), 1)
	to, left := v.focus, by*way
	for at, tried := v.focus+way, 0; left > 0 && tried < len(v.rows); at, tried = at+way, tried+1 {
		if wraps {
			at = (at + len(v.rows)) % len(v.rows)
		}
		if at >= 0 && at < len(v.rows) && v.rows[at].control != nil {
			to, left = at, left-1
		}
	}
	v.follow = true
	m.focus(to)
}

func (m *Menu) focus(row int) {
	if v := m.top(); row != v.focus {
		v.focus = row
		m.game.Play(moveSound)
		m.finishInput()
	}
}

func (m *Menu) activate() {
	if c := m.focused().control; c != nil {
		m.finishInput()
		m.game.Play(chooseSound)
		c.activate(m)
		m.Refresh()
	}
}

func (m *Menu) adjust(step int) {
	if c, ok := m.focused().control.(adjustable); ok {
		m.game.Play(moveSound)
		c.adjust(m, step)
		m.Refresh()
	}
}

// typeRune writes in a field, and elsewhere goes to the next row that begins with the letter.
func (m *Menu) typeRune(r rune) {
	v := m.top()
	if t := m.typist(); t != nil {
		t.line.Type(r)
		return
	}
	for i := range v.rows {
		at := (v.focus + 1 + i) % len(v.rows)
		if v.rows[at].control != nil && strings.HasPrefix(strings.ToLower(v.rows[at].label), string(unicode.ToLower(r))) {
			v.follow = true
			m.focus(at)
			return
		}
	}
}

func (m *Menu) pointedAt() *target {
	for _, t := range m.targets {
		if t.area.Contains(m.pointer) && t.row < len(m.top().rows) {
			return &t
		}
	}
	return nil
}

func (m *Menu) point(event *keys.Event) {
	m.pointer = m.paper.Locate(event.X, event.Y)
	if m.dragging != nil {
		m.touch(m.dragging)
	} else if t := m.pointedAt(); t != nil && t.key == "" && (m.typing == nil || event.Kind != keys.KindPointer) {
		m.focus(t.row)
	}
}

func (m *Menu) click() {
	switch t := m.pointedAt(); {
	case t == nil:
	case t.key != "":
		m.pressOnce(t.key)
	case t.row != m.top().focus: // leaving a field has opened a dialog
	case m.pointer[0] >= t.value.X && m.touch(t):
		m.game.Play(moveSound)
	default:
		m.activate()
	}
}

// touch gives the pointer to a control that minds where it is, and reports whether that is one.
func (m *Menu) touch(t *target) bool {
	c, ok := m.focused().control.(touchable)
	if ok && c.touch(m, t.value, m.pointer[0]) {
		m.dragging = t
	} else if ok {
		m.Refresh()
	}
	return ok
}

// finishInput ends a drag and a wait for a key, and takes what has been typed.
func (m *Menu) finishInput() {
	m.dragging, m.capturing = nil, ""
	if t := m.typing; t != nil {
		m.typing = nil
		t.field.set(t.text())
	}
}
