package iqm

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets/model"
)

func triangle() *model.Model {
	return &model.Model{
		Meshes:    []model.Mesh{{Name: "fin", Skins: []string{"skin.png"}, Triangles: 1}},
		Triangles: [][3]uint32{{0, 1, 2}},
		UVs:       []mgl32.Vec2{{0, 0}, {1, 0}, {0.25, 1}},
		Frames:    []model.Frame{{Positions: []mgl32.Vec3{{0, 0, 0}, {4, 0, 0}, {0, 3, 0}}, Normals: slices.Repeat([]mgl32.Vec3{{0, 0, 1}}, 3)}},
	}
}

// jointed has a second joint that turns about Z and slides along X: three animated channels.
func jointed() *model.Model {
	at := func(x, angle float32) model.Transform {
		return model.Transform{Translation: mgl32.Vec3{x, 0, 0}, Rotation: mgl32.QuatRotate(angle, mgl32.Vec3{0, 0, 1}), Scale: mgl32.Vec3{1, 1, 1}}
	}
	m := triangle()
	m.Joints = []model.Joint{
		{Name: "root", Parent: -1, Bind: at(0, 0), InverseBind: mgl32.Ident4()},
		{Name: "tip", Bind: at(2, 0), InverseBind: mgl32.Translate3D(-2, 0, 0)},
	}
	m.Influences = slices.Repeat([]model.Influence{{Joints: [4]uint8{0, 1}, Weights: [4]uint8{55, 200}}}, 3)
	m.Poses = [][]model.Transform{{at(0, 0), at(2, 0)}, {at(0, 0), at(2.7, 0.4)}, {at(0, 0), at(5, 1.5)}}
	m.Clips = []model.Clip{{Name: "rest", Count: 1, Rate: 10}, {Name: "flap", First: 1, Count: 2, Rate: 24}}
	return m
}

func TestEncodeRoundTrip(t *testing.T) {
	for _, want := range []*model.Model{triangle(), jointed()} {
		data, err := Encode(want)
		if err != nil {
			t.Fatal(err)
		}
		got, _, err := Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-4), cmpopts.IgnoreFields(model.Model{}, "Mins", "Maxs")); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEncodeSmallKeepsAModelInFewerBytes(t *testing.T) {
	want := jointed()
	want.Frames[0].Normals[1] = mgl32.Vec3{-0.48, 0.6, 0.64}
	data, err := EncodeSmall(want)
	if err != nil {
		t.Fatal(err)
	}
	got, _, err := Decode(data)
	if err != nil || len(data) > 748-3*14 {
		t.Fatalf("%d bytes, %v", len(data), err)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 0.005), cmpopts.IgnoreFields(model.Model{}, "Mins", "Maxs")); diff != "" {
		t.Error(diff)
	}
}

// The decoder skips fields that other programs read.
func TestEncodeLayout(t *testing.T) {
	data, err := Encode(jointed())
	if err != nil {
		t.Fatal(err)
	}
	if magic := string(data[:16]); magic != "INTERQUAKEMODEL\x00" || len(data) != 748 {
		t.Fatalf("magic %q, %d bytes", magic, len(data))
	}
	for at, want := range map[int][]uint32{
		16: {
			2, 748, 0, 36, 712, // version, size, flags, text
			1, 124, 5, 3, 280, 1, 148, 0, // meshes, vertex arrays, triangles, adjacency
			2, 380, 2, 476, 2, 672, 3, 3, 652, // joints, poses, animations, frames
			0, 0, 0, 0, 0, // bounds, comment, extensions
		},
		124: {1, 5, 0, 3, 0, 1, 0, 2, 1}, // the mesh, then its clockwise triangle
		476: {0xffffffff, 0},             // the root's pose: no parent, no channel
		564: {0, 0b1100001},              // the tip's
		692: {28, 1, 2, 0x41c00000, 1},   // flap, at 24 frames a second, looping
	} {
		got := make([]uint32, len(want))
		if _, err := binary.Decode(data[at:], binary.LittleEndian, got); err != nil || !slices.Equal(got, want) {
			t.Errorf("at %d: %v, %v, want %v", at, got, err, want)
		}
	}
}

func TestEncodeRefusesWhatIQMCannotHold(t *testing.T) {
	morphing, crowded := triangle(), triangle()
	morphing.Frames = slices.Repeat(morphing.Frames, 2)
	crowded.Joints = make([]model.Joint, maxJoints+1)
	for name, m := range map[string]*model.Model{"vertex frames": morphing, "too many joints": crowded} {
		if _, err := Encode(m); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
