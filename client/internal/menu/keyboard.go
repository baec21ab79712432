package menu

import (
	"strings"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
)

// keyboardDialog lets a gamepad type.
func keyboardDialog(label string, f textField) screen {
	t, column, capitals := newTyping(f), 0, false
	return func(m *Menu) page {
		p := page{title: label, dialog: true, text: f.shown(t.text()) + "_"}
		for _, letters := range [...]string{"abcdefghijklm", "nopqrstuvwxyz", "0123456789.:-", "_/[]!?@#+=()&"} {
			if capitals {
				letters = strings.ToUpper(letters)
			}
			p.rows = append(p.rows, row{control: keyRow{letters, &column, t}})
		}
		p.rows = append(p.rows,
			button("Space", "", func() { t.line.Type(' ') }),
			button("Capitals", "", func() { capitals = !capitals }),
			button("Erase", "", func() { t.line.Press(keys.Backspace, false, nil) }),
			button("Done", "", func() { m.pop(); f.set(t.text()) }))
		return p
	}
}

// keyRow is a row of the gamepad's keyboard. All of them share the column.
type keyRow struct {
	letters string
	column  *int
	into    *typing
}

func (k keyRow) activate(*Menu) { k.into.line.Type(rune(k.letters[*k.column])) }

func (k keyRow) adjust(_ *Menu, step int) {
	*k.column = (*k.column + step + len(k.letters)) % len(k.letters)
}

func (k keyRow) draw(m *Menu, area hud.Box, focused bool) {
	step := area.W / float32(len(k.letters))
	for i := range len(k.letters) {
		x, letter := area.X+step*(float32(i)+0.5), k.letters[i:i+1]
		if focused && i == *k.column {
			m.paper.Plate(hud.Box{X: x - 0.8, Y: area.Middle() - 0.8, W: 1.6, H: 1.6}, hud.Accent)
			m.paper.Write(hud.Pen{Face: hud.Strong, Ink: hud.Night, Anchor: 0.5}, x, area.Middle(), step, letter)
		} else {
			m.paper.Write(hud.Pen{Face: hud.Strong, Ink: inkOf(focused), Anchor: 0.5}, x, area.Middle(), step, letter)
		}
	}
}
