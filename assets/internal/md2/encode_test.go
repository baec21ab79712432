package md2

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/assets/model"
)

// flag is a square of two frames, with a seam at one corner. All its numbers can be stored exactly.
func flag() *model.Model {
	up := slices.Repeat([]mgl32.Vec3{{0, 0, 1}}, 5)
	return &model.Model{
		Meshes:    []model.Mesh{{Skins: []string{"skin.png"}, Triangles: 2}},
		Triangles: [][3]uint32{{0, 2, 1}, {3, 1, 4}},
		UVs:       []mgl32.Vec2{{0, 0}, {1, 1}, {1, 0}, {0.25, 0.5}, {0, 1}},
		Frames: []model.Frame{
			{Name: "wave01", Normals: up, Positions: []mgl32.Vec3{{0, 0, 5}, {200, 510, 5}, {200, 0, 5}, {0, 0, 5}, {0, 510, 5}}},
			{Name: "wave02", Normals: up, Positions: []mgl32.Vec3{{0, 0, 5}, {255, 510, 5}, {200, 0, 5}, {0, 0, 5}, {0, 510, 5}}},
		},
		Clips: []model.Clip{{Name: "wave", Count: 2, Rate: 10}},
		Mins:  mgl32.Vec3{0, 0, 5}, Maxs: mgl32.Vec3{255, 510, 5},
	}
}

func TestEncodeRoundTrip(t *testing.T) {
	data, err := Encode(flag(), 64, 32)
	if err != nil {
		t.Fatal(err)
	}
	got, _, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(flag(), got); diff != "" {
		t.Error(diff)
	}

	var header [17]uint32
	if _, err := binary.Decode(data, binary.LittleEndian, &header); err != nil {
		t.Fatal(err)
	}
	want := [17]uint32{
		0x32504449, 8, 64, 32, 56, // IDP2, version, skin size, frame size
		1, 4, 5, 2, 0, 2, // skins, vertices, UVs, triangles, commands, frames
		68, 132, 152, 176, 288, 288, // the offsets of skins, UVs, triangles, frames, commands and the end
	}
	if header != want || len(data) != 288 {
		t.Errorf("header = %v of %d bytes, want %v", header, len(data), want)
	}
}

func TestEncodeRefusesWhatMD2CannotHold(t *testing.T) {
	for want, spoil := range map[string]func(*model.Model){
		"one mesh":    func(m *model.Model) { m.Meshes = append(m.Meshes, model.Mesh{}) },
		"no skeleton": func(m *model.Model) { m.Influences = make([]model.Influence, 5) },
		"vertices":    func(m *model.Model) { m.UVs = make([]mgl32.Vec2, 1<<16) },
		"skin name":   func(m *model.Model) { m.Meshes[0].Skins[0] = strings.Repeat("s", 64) },
		"frame name":  func(m *model.Model) { m.Frames[1].Name = strings.Repeat("f", 16) },
	} {
		m := flag()
		spoil(m)
		if _, err := Encode(m, 64, 32); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one about %s", err, want)
		}
	}
}
