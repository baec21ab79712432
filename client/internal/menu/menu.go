// Package menu is the game's screens. Each is a function that lists rows, and a row has one of a few controls.
package menu

import (
	"fmt"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/hud"
	"glint/renderer/scene"
)

const (
	moveSound   = "hud/select.wav"
	chooseSound = "hud/choose.wav"
	backSound   = "hud/back.wav"
)

// screen describes a page as things are now. It is called anew whenever they may have changed.
type screen func(*Menu) page

type page struct {
	title string // without one the game's name stands there
	rows  []row
	// A dialog lies over the page below it, with a text above its rows.
	dialog bool
	text   string
	// narrow is for short labels without values.
	narrow bool
	// about is beside the rows that have no help of their own.
	about string
	// figure draws in the place of the help.
	figure func(hud.Box)
	// first is the label of the row that has the focus at first.
	first string
	// leave is called when the player backs out.
	leave func()
}

type row struct {
	label, help string
	picture     picture
	control     control // nil for a heading, which takes no focus
	apart       bool    // from the row above
}

// picture returns what a row shows above its help, or nil. It is given the width that it will have, in pixels.
type picture func(width int) scene.Texture

// view is a page that is open.
type view struct {
	page
	screen screen
	focus  int
	top    int  // the first row that is drawn
	follow bool // top has yet to catch up with focus
}

// Menu is a stack of open screens.
type Menu struct {
	game  Game
	paper *hud.Page
	state State
	stack []*view

	typing    *typing
	capturing string // the command that the next key is for
	trial     *view  // asks whether to keep the display
	forms     forms

	pointer  mgl32.Vec2
	dragging *target
	targets  []target // of the last frame
	cancel   hud.Box  // on the loading screen
}

// New returns a closed menu.
func New(game Game, paper *hud.Page) *Menu { return &Menu{game: game, paper: paper, forms: newForms()} }

func screens() map[string]screen {
	return map[string]screen{
		"main": mainScreen, "new": newGameScreen, "load": loadScreen, "save": saveScreen, "maps": mapsScreen,
		"multiplayer": multiplayerScreen, "host": hostScreen, "join": joinScreen, "team": teamScreen, "player": playerScreen,
		"demos": demosScreen, "benchmark": benchmarkScreen, "data": dataScreen, "ending": endingScreen,
		"options": optionsScreen, "display": displayScreen, "quality": qualityScreen, "sound": soundScreen,
		"keys": keysScreen, "mouse": mouseScreen, "gamepad": gamepadScreen, "comfort": comfortScreen,
	}
}

// Names lists what Open takes.
func Names() []string { return slices.Sorted(maps.Keys(screens())) }

// Open shows a screen, from which the way back leads to the main one.
func (m *Menu) Open(name string) error {
	s, ok := screens()[name]
	if !ok {
		return fmt.Errorf("there is no screen %.40q; there are %v", name, Names())
	}
	m.Close()
	if m.push(mainScreen); name != "main" {
		m.push(s)
	}
	return nil
}

// Close takes all screens away.
func (m *Menu) Close() {
	m.finishInput()
	m.stack, m.trial, m.targets = nil, nil, m.targets[:0]
}

// IsOpen reports whether any screen is.
func (m *Menu) IsOpen() bool { return len(m.stack) > 0 }

// Where returns the title of the topmost screen and the label of the row in focus.
func (m *Menu) Where() (title, focus string) {
	if !m.IsOpen() {
		return "", ""
	}
	return m.top().title, m.focused().label
}

// Follow keeps the screens true to the game.
func (m *Menu) Follow() {
	before := m.state
	if m.state = m.game.State(); m.state != before {
		m.Refresh()
	}
	switch asked := slices.Contains(m.stack, m.trial); {
	case m.state.RevertsIn > 0 && !asked && m.IsOpen():
		m.push(keepDisplayDialog)
		m.trial = m.top()
	case m.state.RevertsIn == 0 && asked:
		m.stack = slices.DeleteFunc(m.stack, func(v *view) bool { return v == m.trial })
		m.Refresh()
	}
}

// Refresh describes the open screens anew. Each keeps its focus on the same label, if that is still there.
func (m *Menu) Refresh() {
	for _, v := range m.stack {
		var label string
		if v.focus < len(v.rows) {
			label = v.rows[v.focus].label
		}
		if v.page = v.screen(m); v.focus >= len(v.rows) || v.rows[v.focus].label != label {
			v.focusOn(label)
		}
	}
}

func (v *view) focusOn(label string) {
	if at := slices.IndexFunc(v.rows, func(r row) bool { return r.control != nil && r.label == label }); at >= 0 {
		v.focus = at
	} else if v.focus >= len(v.rows) || v.rows[v.focus].control == nil {
		v.focus = max(slices.IndexFunc(v.rows, func(r row) bool { return r.control != nil }), 0)
	}
	v.follow = true
}

func (m *Menu) top() *view { return m.stack[len(m.stack)-1] }

// focused returns an empty row on a page that has none to choose.
func (m *Menu) focused() row {
	if v := m.top(); v.focus < len(v.rows) {
		return v.rows[v.focus]
	}
	return row{}
}

func (m *Menu) push(s screen) {
	m.finishInput()
	m.state = m.game.State()
	v := &view{page: s(m), screen: s}
	v.focusOn(v.first)
	m.stack, m.targets = append(m.stack, v), m.targets[:0]
}

func (m *Menu) pop() {
	if m.finishInput(); m.IsOpen() {
		m.stack, m.targets = m.stack[:len(m.stack)-1], m.targets[:0]
		m.Refresh()
	}
}

// back leaves the topmost screen. With no game behind it, the last one asks whether to quit.
func (m *Menu) back() {
	m.game.Play(backSound)
	leave := m.top().leave
	switch {
	case leave != nil:
		leave()
	case len(m.stack) == 1 && m.state.Activity == Idle:
		m.askToQuit()
	default:
		m.pop()
	}
}

func (m *Menu) run(commands ...Command) { m.game.Run(nil, commands...) }

// resume closes the menu for some commands.
func (m *Menu) resume(commands ...Command) {
	m.Close()
	m.run(commands...)
}

func set(cvar, value string) Command { return Command{"set", cvar, value} }
