package ui

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// lettering returns a frame's rows of text from the top, without spaces and shades. It fails if a quad leaves the picture.
func lettering(t *testing.T, f *Font, frame *scene.Frame) (rows []string) {
	byTop := map[int]string{}
	for _, quad := range frame.Quads {
		if !quad.Area.In(image.Rectangle{Max: frame.Size}.Inset(-2)) {
			t.Fatalf("%v is outside a picture of %v", quad.Area, frame.Size)
		}
		for _, face := range f.faces {
			for r, cell := range face.cells {
				if quad.Texture == face.sheet && quad.Source == cell && quad.Color.Vec3() != shadeColor.Vec3() {
					byTop[quad.Area.Min.Y] += string(r)
				}
			}
		}
	}
	for _, top := range slices.Sorted(maps.Keys(byTop)) {
		rows = append(rows, byTop[top])
	}
	return rows
}

func TestLongTextsStayInThePicture(t *testing.T) {
	long := strings.Repeat("word ", 200) + strings.Repeat("x", 1000)
	for _, size := range []image.Point{{480, 270}, {400, 800}, {3840, 2160}} {
		var f Font
		frame := &scene.Frame{Size: size}
		f.DrawInspection(frame, &sharedgame.Inspection{Title: long, Lines: slices.Repeat([]string{long}, 200), Log: slices.Repeat([]string{long}, 200)})
		if rows := lettering(t, &f, frame); len(rows) < 12 {
			t.Errorf("at %v there are only %d rows", size, len(rows))
		}
	}
}

func TestAMarkIsOutlinedWhereItIsSeen(t *testing.T) {
	outline := func(box sharedgame.Box) (all image.Rectangle) {
		frame := &scene.Frame{Size: image.Pt(400, 200), Camera: scene.Camera{Axes: mgl32.Ident3(), FOV: 90}}
		new(Font).DrawInspection(frame, &sharedgame.Inspection{Marks: []sharedgame.Mark{{Bounds: box}}})
		for _, quad := range frame.Quads {
			all = all.Union(quad.Area)
		}
		return all
	}
	for box, want := range map[sharedgame.Box]image.Rectangle{
		{Mins: mgl32.Vec3{100, 0, 0}, Maxs: mgl32.Vec3{200, 50, 25}}:      image.Rect(100, 50, 201, 101),  // ahead, to the left and above
		{Mins: mgl32.Vec3{-200, 0, 0}, Maxs: mgl32.Vec3{-100, 50, 25}}:    {},                             // behind
		{Mins: mgl32.Vec3{-1e5, -64, 0}, Maxs: mgl32.Vec3{128, -32, 0.0}}: image.Rect(250, 100, 401, 101), // passing the eye
	} {
		if got := outline(box); !got.In(want.Inset(-1)) || !want.Inset(1).In(got) {
			t.Errorf("%v is outlined within %v, want %v", box, got, want)
		}
	}
}
