package mapc_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/bsp"
)

var up, down, east, west = vec{0, 0, 1}, vec{0, 0, -1}, vec{1, 0, 0}, vec{-1, 0, 0}

func TestHiddenFacesGoAndNeighboursMerge(t *testing.T) {
	crate := box(0, 0, 0, 64, 64, 64)
	for name, c := range map[string]struct {
		shapes []shape
		want   int // besides the hall's six
	}{
		"the outside":              {nil, 0},
		"under a crate":            {[]shape{crate}, 5},
		"under detail":             {[]shape{crate.of(solidDetail)}, 5},
		"a brush inside another":   {[]shape{crate.of(solidDetail), box(8, 8, 8, 16, 16, 16).of(solidDetail)}, 5},
		"the same brush twice":     {[]shape{crate, crate}, 5},
		"two crates side by side":  {[]shape{crate, box(64, 0, 0, 128, 64, 64)}, 5},
		"a brush beyond the walls": {[]shape{box(400, 0, 0, 464, 64, 64)}, 0},
		"a room with no entity":    {room(400, 0, 0, 464, 64, 64), 0},
		"a clip":                   {[]shape{crate.of(bsp.ContentsPlayerClip)}, 0},
		"a brush not drawn":        {[]shape{crate.of(solidDetail).flagged(bsp.SurfaceNoDraw)}, 0},
		"sky that is not drawn":    {[]shape{crate.flagged(bsp.SurfaceSky | bsp.SurfaceNoDraw)}, 5},
		"a pool in two halves":     {[]shape{box(-256, -256, 0, 0, 256, 32).of(bsp.ContentsWater), box(0, -256, 0, 256, 256, 32).of(bsp.ContentsWater)}, 2},
		"a window between walls":   {[]shape{box(0, -256, 0, 4, 256, 256).flagged(bsp.SurfaceTrans33)}, 2},
	} {
		if m := compileCleanly(t, inHall(c.shapes...), files{}); len(m.Faces) != 6+c.want {
			t.Errorf("%s: %d faces, want %d", name, len(m.Faces), 6+c.want)
		}
	}
}

func TestWhichFaceIsDrawn(t *testing.T) {
	water := box(-256, -256, 0, 0, 256, 64).of(bsp.ContentsWater).painted("water")
	glass := box(0, -256, 0, 4, 256, 128).flagged(bsp.SurfaceTrans33).painted("glass")
	inlay, pillar := box(64, 64, -8, 128, 128, 0).of(solidDetail).painted("inlay"), box(-128, 0, 0, -96, 32, 200).of(solidDetail)
	flushGlass := box(160, 160, -8, 200, 200, 0).flagged(bsp.SurfaceTrans33).painted("glass")
	faces := facesOf(compileCleanly(t, inHall(water, glass, inlay, pillar, flushGlass), files{}), 0)
	for name, c := range map[string]struct {
		at, normal vec
		want       []string
	}{
		"water from above":          {vec{-50, -77, 64}, up, []string{"water"}},
		"water from below":          {vec{-50, -77, 64}, down, []string{"water"}},
		"water inside a pillar":     {vec{-110, 10, 64}, up, nil},
		"the floor under water":     {vec{-50, -77, 0}, up, []string{"wall"}},
		"glass from the water":      {vec{0, 7, 32}, west, []string{"glass"}},
		"water against glass":       {vec{0, 7, 32}, east, nil},
		"the floor under glass":     {vec{2, 7, 0}, up, []string{"wall"}},
		"glass against the floor":   {vec{2, 7, 0}, down, nil},
		"a later brush, flush":      {vec{100, 100, 0}, up, []string{"inlay"}},
		"later glass, flush inside": {vec{170, 170, 0}, up, []string{"wall"}},
	} {
		if got := texturesOf(facesAt(faces, c.at, c.normal, 0)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestALampKeepsOnlyWhatShines(t *testing.T) {
	lamp := box(0, 0, 200, 64, 64, 208).flagged(bsp.SurfaceLight)
	faces := facesOf(compileCleanly(t, inHall(lamp, box(24, 24, 190, 40, 40, 200).of(solidDetail)), files{}), 0)
	if covered, open := facesAt(faces, vec{32, 32, 200}, down, 0), facesAt(faces, vec{9, 11, 200}, down, 0); len(covered) != 0 || len(open) != 1 {
		t.Errorf("%d faces behind the cover and %d beside it, want 0 and 1", len(covered), len(open))
	}
}

func TestSmoothNormals(t *testing.T) {
	pillar := []shape{column(8, 32, 64).placed(mgl64.QuatIdent(), vec{0, 0, 100})}
	for name, c := range map[string]struct {
		keys  []string
		round bool
	}{
		"no key":                  {nil, false},
		"_phong":                  {[]string{"_phong", "1"}, true},
		"an angle above the bend": {[]string{"_phong_angle", "46"}, true},
		"an angle below the bend": {[]string{"_phong", "1", "_phong_angle", "44"}, false},
	} {
		m := compileCleanly(t, inHall()+entity("func_detail", pillar, c.keys...), files{})
		for _, f := range m.Faces {
			flat := m.Planes[f.Plane].Normal
			for _, corner := range bsp.Slice(m.Corners, f.Corners) {
				p, got, want := m.Vertices[corner.Vertex], corner.Normal, flat
				if c.round && p.Vec2().Len() < 33 && math.Abs(float64(flat[2])) < 0.5 {
					want = p.Vec2().Normalize().Vec3(0)
				}
				if got == (mgl32.Vec3{}) {
					got = flat
				}
				if got.Sub(want).Len() > 1e-4 {
					t.Fatalf("%s: the normal at %v is %v, want %v", name, p, got, want)
				}
			}
		}
	}
}

func TestNoFaceHasTooManyCornersToDraw(t *testing.T) {
	comb := []shape{prism([]vec{{0, 0, 0}, {200, 0, 0}, {0, 100, 0}}, 8).of(solidDetail)}
	for i := range 400 {
		comb = append(comb, box(float64(i)/2, -8, 0, float64(i)/2+0.25, 0, 8).of(solidDetail).painted("tooth"))
	}
	for name, c := range map[string]struct {
		shapes []shape
		area   float64 // of the top, at the height 8
	}{
		"a disc":               {[]shape{column(250, 100, 16).of(solidDetail)}, 125 * 100 * 100 * math.Sin(2*math.Pi/250)},
		"junctions on an edge": {comb, 200 * 100 / 2},
	} {
		area := 0.0
		for _, f := range facesOf(compileCleanly(t, inHall(c.shapes...), files{}), 0) {
			own := 0.0
			for i := 2; i < len(f.corners); i++ {
				own += f.corners[i-1].Sub(f.corners[0]).Cross(f.corners[i].Sub(f.corners[0])).Dot(f.normal) / 2
			}
			if len(f.corners) > 128 || own < 1 {
				t.Errorf("%s: a face has %d corners and the area %v", name, len(f.corners), own)
			}
			if f.Texture == "wall" && f.normal == up && f.dist == 8 {
				area += own
			}
		}
		if math.Abs(area-c.area) > 0.1 {
			t.Errorf("%s: the top has the area %v, want %v", name, area, c.area)
		}
	}
}
