package typeface

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// stroke is the centre line of one movement of the pen, on the design grid.
// Stems stand at x = 0 and 10; y is 0 on the baseline, 14 at the x-height, 18 atop capitals and 20 atop ascenders.
type stroke struct {
	knots  []knot
	closed bool
	thin   bool
}

// knot is a corner of a stroke, rounded off from radius grid units before it.
type knot struct {
	at     mgl32.Vec2
	radius float32
}

// parseStrokes reads strokes separated by semicolons. Each is a list of x,y knots, where * marks a wide bend
// and ' a tight one; the word z closes it, and thin draws it with a finer pen. A single knot is a dot.
func parseStrokes(text string) []stroke {
	var strokes []stroke
	for part := range strings.SplitSeq(text, ";") {
		var s stroke
		for word := range strings.FieldsSeq(part) {
			switch word {
			case "z":
				s.closed = true
			case "thin":
				s.thin = true
			default:
				s.knots = append(s.knots, parseKnot(word))
			}
		}
		if len(s.knots) > 0 {
			strokes = append(strokes, s)
		}
	}
	return strokes
}

func parseKnot(word string) (k knot) {
	if _, err := fmt.Sscanf(word, "%f,%f", &k.at[0], &k.at[1]); err != nil {
		panic(fmt.Sprintf("typeface: knot %q: %v", word, err))
	}
	switch word[len(word)-1] {
	case '*':
		k.radius = 4.6
	case '\'':
		k.radius = 2.8
	}
	return k
}
