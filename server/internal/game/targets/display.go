package targets

import (
	"fmt"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_character"}, Brushes: true,
		Help:  "One place of a display. The frames of its animated texture are 0 to 9, a minus, a colon and a blank.",
		New:   func() game.Actor { return new(character) },
		Notes: map[string]string{"team": "that of its target_string"},
	})
	game.Register(game.Class{
		Names: []string{"target_string"},
		Help:  "When used, shows a text on the target_characters of its team.",
		New:   func() game.Actor { return new(display) },
		Notes: map[string]string{"message": "digits, minus signs and colons"},
	})
	game.Register(game.Class{
		Names: []string{"func_clock"}, Needs: []string{"target"},
		Help: "Shows a timer, or without flag 1 or 2 the time that the level has run.",
		New:  func() game.Actor { return new(clock) },
		Notes: map[string]string{
			"target": "the target_string that shows it", "pathtarget": "is fired when the timer ends",
		},
	})
}

// glyphs are in the order of a character's frames.
const (
	glyphs     = "0123456789-: "
	blankFrame = uint16(len(glyphs) - 1)
)

type character struct {
	game.Entity
	Place int `key:"count" help:"which character of the text it shows, from 1"`
}

func (c *character) Spawn(w *game.World) error {
	c.TakeDirection()
	c.State.Frame = blankFrame
	return w.SetBrushes(c, sharedgame.SolidBrush)
}

type display struct{ game.Entity }

func (d *display) Use(w *game.World, _ game.Use) {
	for member := range w.Team(d) {
		c, ok := member.(*character)
		if !ok {
			continue
		}
		if c.State.Frame = blankFrame; c.Place >= 1 && c.Place <= len(d.Message) {
			if frame := strings.IndexByte(glyphs, d.Message[c.Place-1]); frame >= 0 {
				c.State.Frame = uint16(frame)
			}
		}
	}
}

type clock struct {
	game.Entity
	Length  int  `key:"count" help:"the timer's seconds; an hour without it"`
	Style   int  `key:"style" help:"0 shows SS, 1 MM:SS and 2 HH:MM:SS"`
	Up      bool `flag:"1" help:"counts up to count"`
	Down    bool `flag:"2" help:"counts down from count"`
	Off     bool `flag:"4" help:"waits to be used"`
	Repeats bool `flag:"8" help:"can run again; it does so at once, unless it waits to be used"`

	Elapsed int
	Spent   bool
}

const hour = 3600

func (c *clock) Spawn(w *game.World) error {
	if c.Activator = c.Handle(); c.Length <= 0 {
		c.Length = hour
	}
	if !c.Off {
		w.ThinkIn(c, sharedgame.Second)
	}
	return nil
}

func (c *clock) Use(w *game.World, use game.Use) {
	if c.NextThink == 0 && !c.Spent {
		c.Activator = use.Activator
		c.Think(w)
	}
}

func (c *clock) Think(w *game.World) {
	seconds := int(w.Time() / sharedgame.Second)
	if c.Up {
		seconds = c.Elapsed
	} else if c.Down {
		seconds = c.Length - c.Elapsed
	}
	c.Elapsed++
	ends := (c.Up || c.Down) && c.Elapsed > c.Length
	if ends {
		c.Elapsed, c.Spent = 0, !c.Repeats
	}
	if !ends || c.Repeats && !c.Off {
		w.ThinkIn(c, sharedgame.Second)
	}
	if c.show(w, seconds); ends {
		w.UsePathtarget(c, c.Activator)
	}
}

func (c *clock) show(w *game.World, seconds int) {
	var text string
	switch c.Style {
	case 1:
		text = fmt.Sprintf("%2d:%02d", seconds/60, seconds%60)
	case 2:
		text = fmt.Sprintf("%2d:%02d:%02d", seconds/hour, seconds/60%60, seconds%60)
	default:
		text = fmt.Sprintf("%2d", seconds)
	}
	if w.Sought(c, c.Target) == nil {
		return
	}
	for target := range w.Named(c.Target) {
		if d, ok := target.(*display); ok {
			d.Message = text
			d.Use(w, game.Use{})
		}
	}
}
