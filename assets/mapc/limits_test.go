package mapc

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
)

// Every face of a stack meets every brush, and finding where takes as long as 50 tests of a box.
func TestStackedBrushesPayForEachPair(t *testing.T) {
	const cube = `{ ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) t 0 0 0 1 1  ( 8 0 0 ) ( 8 0 1 ) ( 8 1 0 ) t 0 0 0 1 1
		( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) t 0 0 0 1 1  ( 0 8 0 ) ( 1 8 0 ) ( 0 8 1 ) t 0 0 0 1 1
		( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) t 0 0 0 1 1  ( 0 0 8 ) ( 0 1 8 ) ( 1 0 8 ) t 0 0 0 1 1 }`
	c := newCompiler("test.map", fstest.MapFS{}, Options{})
	c.budget = 100 * 6 * 99 * 40
	if err := c.compile([]byte(`{ "classname" "worldspawn"` + strings.Repeat(cube, 100) + "}")); err == nil || !strings.Contains(err.Error(), "too intricate") {
		t.Errorf("got %v", err)
	}
}

// Whichever stage the budget runs out in, the compile ends with an error and not with half a map.
func TestRunningOutOfBudget(t *testing.T) {
	var source strings.Builder
	source.WriteString(`{ "classname" "worldspawn"`)
	for i := range 12 {
		low, high := [3]int{-99, -99, -99}, [3]int{99, 99, 99}
		low[i%3], high[i%3] = i/3*64-99, i/3*64-93
		fmt.Fprintf(&source, `{
			( %[1]d 0 0 ) ( %[1]d 1 0 ) ( %[1]d 0 1 ) t 0 0 0 1 1 %[7]d 0 0  ( %[4]d 0 0 ) ( %[4]d 0 1 ) ( %[4]d 1 0 ) t 0 0 0 1 1
			( 0 %[2]d 0 ) ( 0 %[2]d 1 ) ( 1 %[2]d 0 ) t 0 0 0 1 1  ( 0 %[5]d 0 ) ( 1 %[5]d 0 ) ( 0 %[5]d 1 ) t 0 0 0 1 1
			( 0 0 %[3]d ) ( 1 0 %[3]d ) ( 0 1 %[3]d ) t 0 0 0 1 1  ( 0 0 %[6]d ) ( 0 1 %[6]d ) ( 1 0 %[6]d ) t 0 0 0 1 1 }`,
			low[0], low[1], low[2], high[0], high[1], high[2], [4]bsp.Contents{1: bsp.ContentsWater, 2: bsp.ContentsDetail}[i/3])
	}
	source.WriteString(`} { "classname" "light" "origin" "0 0 0" }`)
	var content fs.ReadFileFS = fstest.MapFS{}
	want, err := Compile("test.map", []byte(source.String()), content, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for budget := geom.Budget(0); ; budget += 1 + budget/16 {
		c := newCompiler("test.map", content, Options{})
		c.budget = budget
		if err := c.compile([]byte(source.String())); err == nil {
			if budget == 0 || string(c.result.BSP) != string(want.BSP) {
				t.Errorf("a budget of %d gives another map", budget)
			}
			return
		} else if !strings.Contains(err.Error(), "too intricate") {
			t.Fatalf("a budget of %d: %v", budget, err)
		}
	}
}
