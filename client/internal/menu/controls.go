package menu

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"glint/client/internal/hud"
)

// control is what a row does, and shows at its right.
type control interface {
	activate(*Menu)
	draw(m *Menu, area hud.Box, focused bool)
}

// adjustable is a control that takes left and right.
type adjustable interface{ adjust(m *Menu, step int) }

// touchable is a control that minds where it is clicked. touch reports whether it follows a drag.
type touchable interface {
	touch(m *Menu, area hud.Box, x float32) (drags bool)
}

// setting is a value that a control shows and changes.
type setting struct {
	get func() string
	set func(string)
}

func (m *Menu) cvar(name string) setting {
	return setting{func() string { return m.game.Get(name) }, func(value string) {
		if err := m.game.Set(name, value); err != nil {
			m.Report("That cannot be set", err.Error())
		}
	}}
}

// local is a setting that only the menu knows.
func local(value *string) setting {
	return setting{func() string { return *value }, func(to string) { *value = to }}
}

func heading(label string) row { return row{label: label} }

func (r row) setApart() row {
	r.apart = true
	return r
}

func (r row) showing(p picture) row {
	r.picture = p
	return r
}

func inkOf(focused bool) hud.Ink {
	if focused {
		return hud.White
	}
	return hud.Grey
}

// action is a button. Its note stands at the right.
type action struct {
	do   func()
	note string
	kind actionKind
}

type actionKind uint8

const (
	plain   actionKind = iota
	primary            // what its page is for
	opener             // of a list of values
)

// arrowWidth is the room of an opener's arrow.
const arrowWidth = 1.2

func (r row) as(kind actionKind) row {
	if a, ok := r.control.(action); ok {
		a.kind = kind
		r.control = a
	}
	return r
}

func (a action) width(m *Menu) float32 {
	if a.kind == opener {
		return m.paper.Width(hud.Plain, a.note) + arrowWidth + 0.1
	}
	return m.paper.Width(hud.Plain, a.note)
}

func arrowInk(focused bool) hud.Ink {
	if focused {
		return hud.Accent
	}
	return hud.Faint
}

func button(label, help string, do func()) row { return noted(label, "", help, do) }

func noted(label, note, help string, do func()) row {
	return row{label: label, help: help, control: action{do: do, note: note}}
}

func (m *Menu) link(label, help string, to screen) row {
	return button(label, help, func() { m.push(to) })
}

func (a action) activate(*Menu) { a.do() }

func (a action) draw(m *Menu, area hud.Box, focused bool) {
	if a.kind == opener {
		m.paper.Arrow(area.Right()-0.3, area.Middle(), 1, arrowInk(focused))
		area.W -= arrowWidth
	}
	m.paper.Write(hud.Pen{Ink: inkOf(focused || a.kind == opener), Anchor: 1}, area.Right(), area.Middle(), area.W, a.note)
}

type option struct{ value, label string }

// options pairs values and labels.
func options(pairs ...string) (all []option) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, option{pair[0], pair[1]})
	}
	return all
}

// selector steps through options.
type selector struct {
	setting
	options []option
}

func choice(label, help string, s setting, among []option) row {
	return row{label: label, help: help, control: selector{s, among}}
}

func (m *Menu) toggle(label, help, cvar string) row {
	return choice(label, help, m.cvar(cvar), offOrOn())
}

func offOrOn() []option { return options("0", "Off", "1", "On") }

// present returns -1 and the value itself if that is none of the options, as the console may have made it.
func (s selector) present() (index int, label string) {
	value := s.get()
	if index = slices.IndexFunc(s.options, func(o option) bool { return o.value == value }); index < 0 {
		return index, value
	}
	return index, s.options[index].label
}

func (s selector) activate(m *Menu) { s.adjust(m, 1) }

func (s selector) adjust(_ *Menu, step int) {
	at, _ := s.present()
	if at < 0 && step < 0 {
		at = 0
	}
	s.set(s.options[(at+step+len(s.options))%len(s.options)].value)
}

func (s selector) touch(m *Menu, area hud.Box, x float32) bool {
	if x < area.X+area.W/4 {
		s.adjust(m, -1)
	} else {
		s.adjust(m, 1)
	}
	return false
}

func (s selector) draw(m *Menu, area hud.Box, focused bool) {
	const pip, pipGap = 0.55, 0.2
	at, label := s.present()
	arrows, centre := arrowInk(focused), area.X+area.W/2
	m.paper.Arrow(area.X+0.3, area.Middle(), -1, arrows)
	m.paper.Arrow(area.Right()-0.3, area.Middle(), 1, arrows)
	m.paper.Write(hud.Pen{Ink: hud.White, Anchor: 0.5}, centre, area.Middle()-0.1, area.W-2, label)
	step := min(pip+pipGap, (area.W-2)/float32(len(s.options)))
	for i := range s.options {
		ink := hud.Track
		if i == at {
			ink = hud.Accent
		}
		m.paper.Fill(hud.Box{X: centre + step*(float32(i)-float32(len(s.options))/2) + pipGap/2, Y: area.Middle() + 0.6, W: step - pipGap, H: 0.12}, ink)
	}
}

// pick is a choice among many, or one that should not be passed through on the way to another: it opens a list.
func (m *Menu) pick(label, help string, s setting, among []option) row {
	return m.pickByPicture(label, help, s, among, func(string) picture { return nil })
}

// pickByPicture is pick with a picture of each value.
func (m *Menu) pickByPicture(label, help string, s setting, among []option, pictureOf func(value string) picture) row {
	_, present := selector{s, among}.present()
	return noted(label, present, help, func() {
		m.push(func(m *Menu) page {
			p := page{title: label, first: present, about: help}
			for _, o := range among {
				p.rows = append(p.rows, button(o.label, "", func() { m.pop(); s.set(o.value) }).showing(pictureOf(o.value)))
			}
			return p
		})
	}).as(opener).showing(pictureOf(s.get()))
}

// span is the numbers of a slider, and how they read.
type span struct {
	low, high, step float64
	format          func(float64) string
}

func percent(low, high float64) span {
	return span{low, high, 0.05, func(v float64) string { return fmt.Sprintf("%.0f%%", 100*v) }}
}

func numbers(low, high, step float64, format string) span {
	return span{low, high, step, func(v float64) string { return fmt.Sprintf(format, v) }}
}

// limit is a span from 0, which stands for none.
func limit(high, step float64, format string) span {
	return span{0, high, step, func(v float64) string {
		if v == 0 {
			return "None"
		}
		return fmt.Sprintf(format, v)
	}}
}

type fader struct {
	setting
	span
}

func slider(label, help string, s setting, within span) row {
	return row{label: label, help: help, control: fader{s, within}}
}

func (f fader) value() float64 {
	value, _ := strconv.ParseFloat(f.get(), 64) // a slider's setting is a number
	return value
}

func (f fader) moveTo(value float64) {
	f.set(strconv.FormatFloat(min(max(math.Round(value/f.step)*f.step, f.low), f.high), 'f', -1, 32))
}

func (fader) activate(*Menu) {}

func (f fader) adjust(_ *Menu, step int) { f.moveTo(f.value() + float64(step)*f.step) }

func trackOf(area hud.Box) hud.Box {
	const readout, thickness = 4.6, 0.22
	return hud.Box{X: area.X + 0.3, Y: area.Middle() - thickness/2, W: area.W - readout, H: thickness}
}

func (f fader) touch(_ *Menu, area hud.Box, x float32) bool {
	track := trackOf(area)
	f.moveTo(f.low + (f.high-f.low)*float64((x-track.X)/track.W))
	return true
}

func (f fader) draw(m *Menu, area hud.Box, focused bool) {
	track, share := trackOf(area), float32(min(max((f.value()-f.low)/(f.high-f.low), 0), 1))
	m.paper.Bar(track, share, hud.Accent)
	m.paper.Knob(track.X+share*track.W, area.Middle(), inkOf(focused))
	m.paper.Write(hud.Pen{Ink: hud.White, Anchor: 1}, area.Right(), area.Middle(), area.W, f.format(f.value()))
}
