package mapc_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/assets/bsp"
	"glint/assets/mapc"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func classesOf(m *bsp.Map) (classes []string) {
	for _, e := range m.Entities {
		classes = append(classes, e.Get("classname"))
	}
	return classes
}

func TestContentsOfABrush(t *testing.T) {
	const detail, seeThrough = bsp.ContentsDetail, bsp.ContentsTranslucent | bsp.ContentsDetail
	crate := box(0, 0, 0, 64, 64, 64)
	for _, c := range []struct {
		class string
		brush shape
		want  bsp.Contents
	}{
		{"func_group", crate.of(0), bsp.ContentsSolid},
		{"func_group", crate.of(bsp.ContentsLadder), bsp.ContentsSolid | bsp.ContentsLadder},
		{"func_group", crate.of(bsp.ContentsLadder | bsp.ContentsPlayerClip), bsp.ContentsLadder | bsp.ContentsPlayerClip | detail},
		{"func_group", crate.of(bsp.ContentsMist), bsp.ContentsMist | detail},
		{"func_group", crate.flagged(bsp.SurfaceAlphaTest), bsp.ContentsWindow | seeThrough},
		{"func_group", crate.of(bsp.ContentsWater).flagged(bsp.SurfaceTrans66), bsp.ContentsWater | seeThrough},
		{"func_group", crate.flagged(bsp.SurfaceSkip | bsp.SurfaceSky), 0},
		{"func_detail", crate, solidDetail},
		{"func_detail_wall", crate, solidDetail},
		{"func_detail_fence", crate, bsp.ContentsWindow | seeThrough},
		{"func_detail_illusionary", crate, bsp.ContentsMist | detail},
	} {
		m := compileCleanly(t, inHall()+entity(c.class, []shape{c.brush}), files{})
		if got := collide.New(m).Contents(mgl32.Vec3{32, 32, 32}); got != c.want || len(m.Entities) != 2 {
			t.Errorf("%s of %#x, flags %#x: leaf contents %#x, want %#x; entities %q", c.class, c.brush.contents, c.brush.flags, got, c.want, classesOf(m))
		}
		if got := m.Brushes[len(m.Brushes)-1].Contents; c.want != 0 && got != c.want {
			t.Errorf("%s of %#x, flags %#x: brush contents %#x, want %#x", c.class, c.brush.contents, c.brush.flags, got, c.want)
		}
	}
}

func TestLayersThatAreLeftOut(t *testing.T) {
	crate := func(x float64) []shape { return []shape{box(x, 0, 0, x+16, 16, 16)} }
	m := compileCleanly(t, inHall()+
		entity("func_group", crate(0), "_tb_type", "_tb_layer", "_tb_id", "1", "_tb_layer_omit_from_export", "1")+
		entity("func_group", crate(32), "_tb_type", "_tb_group", "_tb_id", "2", "_tb_layer", "1")+
		entity("func_door", crate(64), "_tb_group", "2")+
		entity("light", nil, "origin", "9000 0 0", "_tb_layer", "1")+
		entity("func_group", crate(96), "_tb_type", "_tb_layer", "_tb_id", "3")+
		entity("func_group", crate(128), "_tb_type", "_tb_group", "_tb_id", "4", "_tb_layer", "3", "_tb_transformation", "1 0 0 64 0 1 0 0 0 0 1 0 0 0 0 1")+
		entity("func_group", crate(160), "_tb_type", "_tb_group", "_tb_id", "5", "_tb_group", "5")+
		entity("item_health", nil, "origin", "0 0 100", "_tb_group", "4"), files{})
	if got, want := classesOf(m), []string{"worldspawn", "info_player_start", "item_health"}; !slices.Equal(got, want) || m.Entities[2].Has("_tb_group") {
		t.Errorf("entities %v, want %q without the editor's keys", m.Entities, want)
	}
	for i, want := range []bsp.Contents{0, 0, 0, 1, 1, 1, 0} {
		if got := collide.New(m).Contents(mgl32.Vec3{float32(32*i + 8), 8, 8}); got != want {
			t.Errorf("crate %d: contents %#x, want %#x", i, got, want)
		}
	}
}

func TestOriginBrush(t *testing.T) {
	leaf, hinge := box(100, 40, 0, 164, 48, 96), box(96, 36, 40, 105, 44, 56).of(bsp.ContentsOrigin)
	m := compileCleanly(t, inHall()+entity("func_wall", []shape{leaf})+entity("func_door_rotating", []shape{hinge, leaf}, "origin", "1 1 1"), files{})
	want := bsp.Entity{{Key: "classname", Value: "func_door_rotating"}, {Key: "origin", Value: "100.5 40 48"}, {Key: "model", Value: "*2"}}
	if diff := cmp.Diff(want, m.Entities[3]); diff != "" {
		t.Error(diff)
	}
	if got := m.Models[2]; got.Mins != (mgl32.Vec3{-0.5, 0, -48}) || got.Maxs != (mgl32.Vec3{63.5, 8, 48}) || got.Faces.Count != 6 {
		t.Fatalf("the door's model is %+v", got)
	}
	origin := vec{100.5, 40, 48}
	for i, moved := range facesOf(m, 2) {
		fixed := facesOf(m, 1)[i]
		if got, want := moved.texel(moved.corners[0]), fixed.texel(moved.corners[0].Add(origin)); got != want {
			t.Errorf("face %d is at texel %v, want %v as without an origin", i, got, want)
		}
	}
	scene := collide.Scene{Map: collide.New(m), Bodies: []collide.Body{{Entity: 1, Model: 2, Origin: narrow(origin)}}}
	if hit := scene.Trace(mgl32.Vec3{130, 0, 50}, mgl32.Vec3{130, 100, 50}, sharedgame.Box{}, bsp.ContentsSolid); hit.End[1] != 40-1.0/32 {
		t.Errorf("a trace at the door ends at %v", hit.End)
	}
}

func TestAreaPortals(t *testing.T) {
	wall := []shape{box(-8, -256, 0, 8, -32, 256), box(-8, 32, 0, 8, 256, 256), box(-8, -32, 96, 8, 32, 256)}
	portal := func(s shape) string { return entity("func_areaportal", []shape{s}) }
	m, result := compile(t, inHall(wall...)+portal(box(100, 0, 0, 104, 32, 32))+portal(box(-2, -32, 0, 2, 32, 96)), files{})
	if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], "entity 2: the area portal does not seal") {
		t.Errorf("warnings %q, want one for the portal that stands free", result.Warnings)
	}
	if e := m.Entities[3]; e.Get("style") != "2" || e.Has("model") || len(m.Areas) != 3 {
		t.Fatalf("the entity is %v, with %d areas", e, len(m.Areas))
	}
	world := collide.New(m)
	areas, a, b := world.NewAreas(), world.Leaf(mgl32.Vec3{-100, 0, 40}).Area, world.Leaf(mgl32.Vec3{100, -50, 40}).Area
	shut := areas.Connected(a, b)
	areas.SetPortal(2, true)
	if shut || !areas.Connected(a, b) || !sees(m, vec{-100, 0, 40}, vec{100, -50, 40}) {
		t.Errorf("connected while shut: %v; while open: %v", shut, areas.Connected(a, b))
	}
}

func TestLeak(t *testing.T) {
	// The east wall has a slit at its top, and a clip, glass and detail do not seal it.
	shapes, plug := hall(), box(256, -272, 255, 272, 272, 256)
	shapes[3] = box(256, -272, 0, 272, 272, 255)
	shapes = append(shapes, box(0, -200, 0, 16, 256, 256), plug.of(solidDetail), plug.of(bsp.ContentsWindow), plug.of(bsp.ContentsPlayerClip))
	source := entity("worldspawn", shapes) + entity("light", nil, "origin", "0 0 -8") + player(vec{-240, 240, 40})
	m, result := compile(t, source, files{})
	line := strings.Count(source, "\n") - 3
	if want := fmt.Sprintf("info_player_start at -240 240 40 (line %d)", line); result.Leak == nil || result.Leak.Entity != want {
		t.Fatalf("the leak is %+v, want one from %s", result.Leak, want)
	}
	if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], "leak") {
		t.Errorf("warnings: %q", result.Warnings)
	}
	points := result.Leak.Points
	for i := 1; i < len(points); i++ {
		for _, wall := range shapes[:7] {
			if firstContact(wall.slabs(), widen(points[i-1]), widen(points[i]), vec{}, -0.01) < 1 {
				t.Errorf("the way from %v to %v runs through a wall", points[i-1], points[i])
			}
		}
	}
	if last := widen(points[len(points)-1]); box(-272, -272, -16, 272, 272, 272).distance(last) <= 0 {
		t.Errorf("the way ends at %v, inside the map", last)
	}
	if len(facesAt(facesOf(m, 0), vec{-99, 0, 0}, up, 0)) != 1 || !sees(m, vec{-240, 240, 40}, vec{9000, 0, 0}) {
		t.Error("the leaking map lacks its floor, or hides something")
	}
}

func TestPointFile(t *testing.T) {
	leak := mapc.Leak{Points: []mgl32.Vec3{{1, -2, 3.5}, {0, 0, 4096}}}
	if got, want := string(leak.PointFile()), "1.000 -2.000 3.500\n0.000 0.000 4096.000\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMapWithNoEntityKeepsAllItsSpace(t *testing.T) {
	m, result := compile(t, entity("worldspawn", hall()), files{})
	if got := collide.New(m).Contents(mgl32.Vec3{0, 0, 40}); got != 0 || result.Leak != nil || len(result.Warnings) != 1 {
		t.Errorf("contents %#x, leak %v, warnings %q", got, result.Leak, result.Warnings)
	}
}
