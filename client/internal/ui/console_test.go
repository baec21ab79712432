package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/client/internal/keys"
	"glint/renderer/scene"
)

// typeIn takes words: a key's name, ^ and a letter for a key with control, or text.
func typeIn(words string) (ran []string, c *Console) {
	c = &Console{
		Run:       func(line string) { ran = append(ran, line) },
		Complete:  func(line string) (string, []string) { return line + "p", []string{"map", "maps"} },
		Clipboard: func() string { return "one\nquit\x00" },
	}
	for word := range strings.FieldsSeq(words) {
		switch key, named := keys.Canonical(word); {
		case word[0] == '^':
			c.Press(word[1:], true)
		case named && len(word) > 1:
			c.Press(key, false)
		default:
			for _, r := range strings.ReplaceAll(word, "_", " ") {
				c.Type(r)
			}
		}
	}
	return ran, c
}

func TestEditing(t *testing.T) {
	for words, want := range map[string]string{
		"ac LEFTARROW b HOME é END d ENTER":                  "éabcd",
		"abc BACKSPACE HOME DEL BACKSPACE ENTER":             "b",
		"one_two_ ^w three ENTER":                            "one three",
		"one_two LEFTARROW ^u ENTER":                         "o",
		"^v ENTER":                                           "one quit",
		"ma_x LEFTARROW LEFTARROW TAB ENTER":                 "map x",
		"a ENTER b ENTER b ENTER UPARROW UPARROW ENTER":      "a",
		"a ENTER UPARROW UPARROW UPARROW z ENTER":            "az",
		"a ENTER draft UPARROW DOWNARROW DOWNARROW ENTER":    "draft",
		"a ENTER b ENTER UPARROW UPARROW DOWNARROW KP_ENTER": "b",
	} {
		if ran, _ := typeIn(words); ran[len(ran)-1] != want {
			t.Errorf("%s: got %q, want %q last", words, ran, want)
		}
	}
}

func TestScrollbackJoinsPartsAndForgetsTheOldest(t *testing.T) {
	_, c := typeIn("ma TAB")
	fmt.Fprint(c, "a")
	fmt.Fprint(c, "b\n\nc")
	if want := []string{"map  maps", "ab", "", "c"}; !slices.Equal(c.lines, want) {
		t.Errorf("got %q, want %q", c.lines, want)
	}
	fmt.Fprint(c, strings.Repeat("x\n", 3*maxLines))
	if len(c.lines) != maxLines {
		t.Errorf("%d lines are kept", len(c.lines))
	}
}

// read returns the rows of text that a console draws, from the top.
func read(c *Console, size image.Point) []string {
	frame := &scene.Frame{Size: size}
	c.Draw(frame, time.Second, false)
	face, rows := c.face(size), map[int][]rune{}
	for _, quad := range frame.Quads {
		for r, cell := range face.cells {
			if quad.Texture != nil && cell == quad.Source {
				row := rows[quad.Area.Min.Y]
				rows[quad.Area.Min.Y] = append(append(row, slices.Repeat([]rune{' '}, quad.Area.Min.X/face.cell.X-1-len(row))...), r)
			}
		}
	}
	var text []string
	for y := range size.Y {
		if rows[y] != nil {
			text = append(text, string(rows[y]))
		}
	}
	return text
}

func TestWhatIsDrawn(t *testing.T) {
	_, c := typeIn("0123456789abc")
	fmt.Fprint(c, "Ж字 over two rows\nabcdefghijklm\n")
	size := image.Pt(12*c.face(image.Pt(0, 400)).cell.X, 400) // ten columns and the margins
	if got := read(c, size); got != nil {
		t.Errorf("a closed console shows %q", got)
	}
	c.Open = true
	if got, want := read(c, size), []string{"Ж? over", "two rows", "abcdefghij", "klm", "] 6789abc"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	c.Press(keys.PageUp, false)
	if got := read(c, size); len(got) != 3 {
		t.Errorf("scrolled to the top it shows %q", got)
	}
}
