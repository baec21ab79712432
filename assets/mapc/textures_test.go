package mapc_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// walFile is a texture of one texel.
func walFile(next string, flags, contents, value uint32) string {
	data := make([]byte, 101)
	for at, word := range map[int]uint32{32: 1, 36: 1, 40: 100, 88: flags, 92: contents, 96: value} {
		binary.LittleEndian.PutUint32(data[at:], word)
	}
	copy(data[56:], next)
	return string(data)
}

// lastBrush returns the contents and the first side's texinfo of the brush that follows the hall's.
func lastBrush(m *bsp.Map) (bsp.Contents, bsp.TexInfo) {
	b := m.Brushes[6]
	return b.Contents, m.TexInfos[m.BrushSides[b.Sides.First].TexInfo]
}

func TestWhereAttributesComeFrom(t *testing.T) {
	content := files{
		"textures/old.wal":        walFile("", 1|2, 32, 300),
		"textures/both.wal":       walFile("", 1|2, 32, 300),
		"textures/both.wal_json":  "\uFEFF" + `{"value": 7, "color": [1, 2, 3]}`,
		"textures/names.wal_json": `{"flags": ["light", 64], "contents": "LAVA", "value": 50.0}`,
		"textures/wal/sky.wal":    walFile("", 0, 0, 0),
	}
	crate := box(0, 0, 0, 64, 64, 64)
	for _, c := range []struct {
		brush    shape
		contents bsp.Contents
		flags    bsp.Surface
		value    int32
	}{
		{crate.wearing("old"), bsp.ContentsWater, 3, 300},
		{crate.wearing("both"), bsp.ContentsWater, 3, 7},
		{crate.wearing("names"), bsp.ContentsLava, 65, 50},
		{crate.painted("old").of(0), bsp.ContentsSolid, 0, 0},
		{crate.wearing("clip"), bsp.ContentsSolid, 0, 0},
		{crate.wearing("sky"), bsp.ContentsSolid, bsp.SurfaceSky, 0},
		{crate.wearing("trigger"), bsp.ContentsSolid, bsp.SurfaceNoDraw, 0},
		{crate.wearing("wal/sky"), bsp.ContentsSolid, 0, 0},
	} {
		contents, info := lastBrush(compileCleanly(t, inHall(c.brush), content))
		if contents != c.contents || info.Flags != c.flags || info.Value != c.value {
			t.Errorf("%s: %d %d %d, want %d %d %d", c.brush.texture, contents, info.Flags, info.Value, c.contents, c.flags, c.value)
		}
	}
}

func TestAnimationsLoop(t *testing.T) {
	content := files{
		"textures/+0a.wal_json": `{"animation": "+1a"}`, "textures/+1a.wal": walFile("+2a", 0, 0, 0), "textures/+2a.wal_json": `{"animation": "+0a"}`,
	}
	m := compileCleanly(t, inHall(box(0, 0, 0, 64, 64, 64).wearing("+1a")), content)
	_, info := lastBrush(m)
	var frames []string
	for len(frames) < 4 && info.Next != bsp.None {
		frames, info = append(frames, info.Texture), m.TexInfos[info.Next]
	}
	if want := []string{"+1a", "+2a", "+0a", "+1a"}; !slices.Equal(frames, want) {
		t.Errorf("frames %q, want %q", frames, want)
	}
}

func TestProjections(t *testing.T) {
	ramp := prism([]vec{{0, 0, 8}, {64, 0, 8}, {0, 64, 8}}, 64).wearing("t")
	slant, p := vec{1, 1, 0}.Normalize(), vec{10, 20, 30}
	for _, c := range []struct {
		projection string
		normal     vec
		want       mgl32.Vec2
	}{
		{"0 0 0 1 1", up, mgl32.Vec2{10, -20}},
		{"0 0 0 1 1", west, mgl32.Vec2{20, -30}},
		{"0 0 0 1 1", vec{0, -1, 0}, mgl32.Vec2{10, -30}},
		{"0 0 0 1 1", slant, mgl32.Vec2{20, -30}}, // X wins the tie
		{"3 4 0 0.5 -2", up, mgl32.Vec2{23, 14}},
		{"0 0 90 1 1", up, mgl32.Vec2{20, 10}},
		{"0 0 30 1 1", west, mgl32.Vec2{32.3205, -15.9808}},
		{"0 0 0 0 0", up, mgl32.Vec2{10, -20}},
		{"[ 0 0 1 5 ] [ 1 1 0 -5 ] 77 0.5 3", up, mgl32.Vec2{65, 5}},
	} {
		m := compileCleanly(t, strings.ReplaceAll(inHall(ramp), " t 0 0 0 1 1", " t "+c.projection), files{})
		faces := facesOf(m, 0)
		i := slices.IndexFunc(faces, func(f face) bool { return f.Texture == "t" && f.normal.Dot(c.normal) > 0.99 })
		if got := faces[i].texel(p); got.Sub(c.want).Len() > 1e-3 {
			t.Errorf("%s, facing %v: %v is at texel %v, want %v", c.projection, c.normal, p, got, c.want)
		}
	}
}
