package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/renderer/scene"
)

// wordsOf reads a panel back, a line for each row, and checks that it lies within its frame.
func wordsOf(t *testing.T, font *Font, frame *scene.Frame) (lines []string) {
	face, letters := font.smallFace(frame.Size), map[image.Rectangle]rune{}
	for r, cell := range face.cells {
		letters[cell] = r
	}
	var end image.Point
	for _, quad := range frame.Quads {
		if !quad.Area.In(image.Rectangle{Max: frame.Size}) {
			t.Errorf("%v lies outside %v", quad.Area, frame.Size)
		}
		switch {
		case quad.Texture == nil:
			continue
		case quad.Area.Max.Y != end.Y:
			lines = append(lines, "")
		case quad.Area.Min.X < end.X:
			t.Errorf("letters overlap after %q", lines)
		case quad.Area.Min.X > end.X:
			lines[len(lines)-1] += " "
		}
		lines[len(lines)-1], end = lines[len(lines)-1]+string(letters[quad.Source]), quad.Area.Max
	}
	return lines
}

func TestTheProfilerSmoothsAndForgets(t *testing.T) {
	var font Font
	p := Profiler{Traced: image.Pt(480, 270), API: "query", Memory: 300 << 20}
	read := func() []string {
		frame := scene.Frame{Size: image.Pt(640, 360)}
		p.Draw(&frame, &font)
		return wordsOf(t, &font, &frame)
	}
	p.Add("primary", 2*time.Millisecond)
	p.Add("output", time.Millisecond)
	p.EndFrame(0)
	// After one time constant, 1/e of a step from 2 to 12 is left.
	for range 40 {
		p.Add("primary", 12*time.Millisecond)
		p.Add("filter", time.Millisecond)
		p.Add("filter", 2*time.Millisecond)
		p.Add("output", time.Millisecond)
		p.EndFrame(10 * time.Millisecond)
	}
	want := []string{"GPU frame, ms 12.32", "primary 8.32", "filter 3.00", "output 1.00", "traced 480x270 query", "memory 300 MB"}
	if got := read(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for range 4 {
		p.Add("output", time.Millisecond)
		p.EndFrame(2 * time.Second)
	}
	if got := read(); !slices.Equal(got[:2], []string{"GPU frame, ms 1.00", "output 1.00"}) {
		t.Errorf("with one pass left: %q", got)
	}
	for i := range 24 {
		p.Add(strings.Repeat("x", i+1), time.Second)
	}
	if p.EndFrame(0); len(read()) != 27 {
		t.Errorf("with 24 passes: %q", read())
	}
}

func TestThePhotoPanelFitsItsFrame(t *testing.T) {
	var font Font
	controls := slices.Repeat([]Control{{"Key", "does something"}}, 6)
	for size, fit := range map[image.Point]int{{640, 360}: 4, {1920, 1080}: 6, {3840, 2160}: 6} {
		frame := scene.Frame{Size: size}
		font.DrawPhotoPanel(&frame, PhotoStatus{Paths: 25, Goal: 500, Focus: 262144, Aperture: 12.5, Controls: controls})
		got := wordsOf(t, &font, &frame)
		if len(got) != 2 || got[0] != "Photo 25/500 paths focus 262144 aperture 12.5" || strings.Count(got[1], "Key does something") != fit {
			t.Errorf("%v: got %q", size, got)
		}
	}
}
