package ui

import (
	"fmt"
	"strings"

	"glint/client/internal/keys"
)

const (
	prompt     = "] "
	scrollStep = 4
)

// Console is the drop-down view of the output, with a line to type commands into.
type Console struct {
	Scrollback
	Font
	Open bool

	// Run takes a typed line.
	Run func(line string)
	// Complete extends the start of a line, and lists what it could become.
	Complete func(line string) (completed string, candidates []string)
	// Clipboard returns the text to paste.
	Clipboard func() string

	editor editor
	scroll int     // lines hidden below the view
	shown  float32 // the share of the picture that it covers
}

// Type inserts a character.
func (c *Console) Type(r rune) { c.editor.insert(string(r)) }

// Press acts on a key that has gone down or repeats.
func (c *Console) Press(key string, ctrl bool) {
	e := &c.editor
	switch key {
	case keys.Enter, keys.KeypadEnter:
		line := e.submit()
		c.scroll = 0
		fmt.Fprintln(c, prompt+line)
		c.Run(line)
	case keys.Tab:
		c.complete()
	case keys.PageUp, keys.WheelUp:
		c.scroll += scrollStep
	case keys.PageDown, keys.WheelDown:
		c.scroll = max(c.scroll-scrollStep, 0)
	default:
		e.press(key, ctrl, c.Clipboard)
	}
}

func (c *Console) complete() {
	e := &c.editor
	completed, candidates := c.Complete(string(e.line[:e.cursor]))
	e.eraseTo(0)
	e.insert(completed)
	if len(candidates) > 1 {
		fmt.Fprintln(c, strings.Join(candidates, "  "))
	}
}
