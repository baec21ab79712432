// Package typeface draws Glint's monospaced font from strokes and writes it as TrueType.
package typeface

import (
	"maps"
	"slices"

	"golang.org/x/text/unicode/norm"
)

// Metrics in font units. A hundred are a pixel at size 14, the console's, where stems and bars fall on whole pixels.
const (
	unitsPerEm = 1400
	advance    = 800
	ascent     = 1300
	descent    = 300
	capHeight  = 1000
	xHeight    = 800
)

// weight is one member of the family.
type weight struct {
	name string
	pen  pen
	bold bool
}

// TTF returns the regular weight as a TrueType file.
func TTF() []byte { return weight{name: "Regular", pen: 116}.file() }

// BoldTTF returns the bold weight, which has the same metrics.
func BoldTTF() []byte { return weight{name: "Bold", pen: 176, bold: true}.file() }

// glyph is a character's outline. Contours run clockwise around ink, and may overlap.
type glyph struct {
	char     rune
	contours []contour
}

// glyphs returns the box that stands for missing characters, then every character in order.
func (w weight) glyphs() []glyph {
	drawings := map[rune][]stroke{}
	for char, text := range characters {
		drawings[char] = parseStrokes(text)
	}
	for char := 'À'; char <= 'ÿ'; char++ {
		if parts := []rune(norm.NFD.String(string(char))); len(parts) == 2 {
			drawings[char] = accented(parts[0], parts[1])
		}
	}
	glyphs := []glyph{{contours: w.pen.draw(parseStrokes(missingCharacter))}}
	for _, char := range slices.Sorted(maps.Keys(drawings)) {
		glyphs = append(glyphs, glyph{char, w.pen.draw(drawings[char])})
	}
	return glyphs
}

// accented composes a letter and a combining mark.
func accented(letter, mark rune) []stroke {
	const cedilla, capitalLift = '\u0327', 4
	base, accent := characters[letter], parseStrokes(accents[mark])
	if letter == 'i' {
		base = dotlessI
	}
	if letter <= 'Z' && mark != cedilla {
		for _, s := range accent {
			for i := range s.knots {
				s.knots[i].at[1] += capitalLift
			}
		}
	}
	return append(parseStrokes(base), accent...)
}
