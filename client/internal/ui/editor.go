package ui

import (
	"slices"
	"strings"
	"unicode"

	"glint/client/internal/keys"
)

const (
	maxLine    = 1024
	maxHistory = 128
)

// editor is the line being typed, and those typed before it.
type editor struct {
	line    []rune
	cursor  int
	history []string
	recall  int    // how many entries back the line is from; 0 is a new one
	draft   string // the new line, while an old one is shown
}

func (e *editor) set(text string) {
	e.line, e.cursor = e.line[:0], 0
	e.insert(text)
}

// insert keeps pasted text on one line, so that it is not run before it has been seen.
func (e *editor) insert(text string) {
	for _, r := range text {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if unicode.IsPrint(r) && len(e.line) < maxLine {
			e.line = slices.Insert(e.line, e.cursor, r)
			e.cursor++
		}
	}
}

// press acts on a key that edits the line.
func (e *editor) press(key string, ctrl bool, clipboard func() string) {
	switch {
	case key == keys.Up:
		e.browse(1)
	case key == keys.Down:
		e.browse(-1)
	case key == keys.Left:
		e.moveTo(e.cursor - 1)
	case key == keys.Right:
		e.moveTo(e.cursor + 1)
	case key == keys.Home, ctrl && key == "a":
		e.moveTo(0)
	case key == keys.End, ctrl && key == "e":
		e.moveTo(len(e.line))
	case ctrl && (key == keys.Backspace || key == "w"):
		e.eraseTo(e.wordStart())
	case ctrl && key == "u":
		e.eraseTo(0)
	case key == keys.Backspace:
		e.eraseTo(e.cursor - 1)
	case key == keys.Delete:
		e.eraseTo(e.cursor + 1)
	case ctrl && key == "v":
		e.insert(clipboard())
	}
}

func (e *editor) moveTo(place int) { e.cursor = min(max(place, 0), len(e.line)) }

// eraseTo removes what lies between the cursor and a place.
func (e *editor) eraseTo(place int) {
	place = min(max(place, 0), len(e.line))
	from, to := min(place, e.cursor), max(place, e.cursor)
	e.line, e.cursor = slices.Delete(e.line, from, to), from
}

func (e *editor) wordStart() int {
	i := e.cursor
	for i > 0 && e.line[i-1] == ' ' {
		i--
	}
	for i > 0 && e.line[i-1] != ' ' {
		i--
	}
	return i
}

// browse goes back through the history, or forward for a negative step.
func (e *editor) browse(step int) {
	if e.recall == 0 {
		e.draft = string(e.line)
	}
	if e.recall = min(max(e.recall+step, 0), len(e.history)); e.recall == 0 {
		e.set(e.draft)
	} else {
		e.set(e.history[len(e.history)-e.recall])
	}
}

// submit returns the line and starts a new one.
func (e *editor) submit() string {
	text := strings.TrimSpace(string(e.line))
	if n := len(e.history); text != "" && (n == 0 || e.history[n-1] != text) {
		e.history = append(e.history[max(n+1-maxHistory, 0):], text)
	}
	e.recall = 0
	e.set("")
	return text
}
