package probe

import (
	"fmt"
	"image"
	"slices"
	"testing"
)

type randomGiven struct{ Stream uint32 }

// roundsOf returns an argument for each pixel of a square in each of some rounds.
func roundsOf(corner image.Point, side, firstRound, rounds int) (arguments []vec4) {
	for round := range rounds {
		for i := range side * side {
			arguments = append(arguments, vec4{float64(corner.X + i%side), float64(corner.Y + i/side), float64(firstRound + round)})
		}
	}
	return arguments
}

// drawn returns one of a result's numbers: six even ones, and then two white ones.
func drawn(r result, i int) float64 { return [2]vec4{r.a, r.b}[i/4][i%4] }

// checkNet demands one point in each cell of every grid that has as many cells as there are points.
func checkNet(points []vec2) error {
	for columns := 1; columns <= len(points); columns *= 2 {
		rows, taken := len(points)/columns, map[image.Point]bool{}
		for _, p := range points {
			taken[image.Pt(int(p[0]*float64(columns)), int(p[1]*float64(rows)))] = true
		}
		if len(taken) != len(points) {
			return fmt.Errorf("%d of %d by %d cells are taken", len(taken), columns, rows)
		}
	}
	return nil
}

func TestEvenPairsAreStratified(t *testing.T) {
	s := open(t, "random")
	for _, c := range []struct {
		probe                    string
		corner                   image.Point
		side, firstRound, rounds int
	}{
		{"ofPixel", image.Pt(0, 0), 1, 0, 4},
		{"ofPixel", image.Pt(1917, 33), 1, 0, 4096},
		{"ofPixel", image.Pt(5, 1079), 1, 1 << 20, 64},
		{"ofBlock", image.Pt(0, 0), 4, 0, 1},
		{"ofBlock", image.Pt(644, 360), 4, 77, 1},
		{"ofBlock", image.Pt(646, 362), 2, 3, 1},
		{"ofBlock", image.Pt(12, 8), 4, 32, 32},
	} {
		results := s.run(c.probe, randomGiven{2}, roundsOf(c.corner, c.side, c.firstRound, c.rounds))
		for pair := range 3 {
			if err := checkNet(each(results, func(r result) vec2 { return vec2{drawn(r, 2*pair), drawn(r, 2*pair+1)} })); err != nil {
				t.Errorf("%+v, pair %d: %v", c, pair, err)
			}
		}
	}
}

func pairs(first []result, i int, second []result, j int) []vec2 {
	places := make([]vec2, len(first))
	for k := range places {
		places[k] = vec2{drawn(first[k], i), drawn(second[k], j)}
	}
	return places
}

// Numbers that went together would bias every path that uses both.
func TestAnyTwoNumbersAreIndependentOverAPicture(t *testing.T) {
	s := open(t, "random")
	// One pixel of each block, since those of a block are meant to depend on each other.
	pixels := each(roundsOf(image.Point{}, 200, 5, 1), func(x vec4) vec4 { return vec4{4 * x[0], 4 * x[1], x[2]} })
	for _, probe := range []string{"ofPixel", "ofBlock"} {
		results, ofOtherStream := s.run(probe, randomGiven{2}, pixels), s.run(probe, randomGiven{3}, pixels)
		for i := range 8 {
			if err := fitEven(pairs(results, i, ofOtherStream, i)); err != nil {
				t.Errorf("%s, number %d of two streams: %v", probe, i, err)
			}
			for j := range i {
				if err := fitEven(pairs(results, i, results, j)); err != nil {
					t.Errorf("%s, numbers %d and %d: %v", probe, i, j, err)
				}
			}
		}
	}
}

// The rounds of a shuffled sequence are not independent samples, so χ² does not apply.
func TestAnyTwoNumbersFillTheSquareOverAPixelsRounds(t *testing.T) {
	const rounds, side = 1 << 15, 4
	const want = rounds / (side * side)
	results := open(t, "random").run("ofPixel", randomGiven{2}, roundsOf(image.Pt(31, 7), 1, 0, rounds))
	for i := range 8 {
		for j := range i {
			var counts [side * side]int
			for _, at := range pairs(results, i, results, j) {
				counts[int(at[1]*side)*side+int(at[0]*side)]++
			}
			if slices.Min(counts[:]) < want*9/10 || slices.Max(counts[:]) > want*11/10 {
				t.Errorf("numbers %d and %d: the cells hold %v, want about %d each", i, j, counts, want)
			}
		}
	}
}
