package sculpt

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// volume is positive if the faces look outward.
func volume(s Shape) (sum float32) {
	for _, f := range s.faces {
		for _, t := range f.triangles() {
			sum += f.corners[t[0]].at.Dot(f.corners[t[1]].at.Cross(f.corners[t[2]].at)) / 6
		}
	}
	return sum
}

func cube(bevel float32) Shape { return Box(bevel, mgl32.Vec3{-4, -4, -4}, mgl32.Vec3{4, 4, 4}) }

func TestSolidsAreClosedAndFaceOutward(t *testing.T) {
	clockwiseL := []mgl32.Vec2{{0, 0}, {0, 6}, {2, 6}, {2, 2}, {6, 2}, {6, 0}}
	for name, c := range map[string]struct {
		shape Shape
		want  float32
	}{
		"box":           {cube(0), 512},
		"bevelled box":  {cube(1), 512 - 12*6*0.5 - 8*5.0/6},
		"mirrored box":  {cube(0).Move(0, 9, 0).Scale(1, -2, 1), 1024},
		"pyramid":       {Loft(0, Slice(0, -3, 3, 3, 0, 0), Slice(5, 0, 0, 0, 0, 0)), 60},
		"waisted prow":  {Loft(0.02, Slice(0, 0, 4, 2, 0, 2), Slice(3, 0, 3, 2, 0, 2), Slice(6, 0, 4, 2, 0, 2)), 60},
		"concave plate": {Extrude(0.02, 1, clockwiseL), 40},
		"capsule":       {Limb(48, 1, Oval(0, 0, 0, 1, 2), Oval(400, 0, 0, 1, 2)), 801 * math.Pi},
		"even lump":     {Lump(64, 2, 0, 0, false), 32 * math.Pi / 3},
		"square rod":    {Rod(0, 4, math.Sqrt2, mgl32.Vec3{1, 1, 1}, mgl32.Vec3{1, 4, 5}), 20},
		"torus":         {Lathe(0, 96, Arc(mgl32.Vec2{5, 0}, 1, 0, 360, 64)), 10 * math.Pi * math.Pi},
	} {
		if got := volume(c.shape); mgl32.Abs(got/c.want-1) > 0.005 {
			t.Errorf("%s: volume = %v, want %v", name, got, c.want)
		}
		edges := indexEdges(c.shape.faces)
		for _, f := range c.shape.faces {
			for k, corner := range f.corners {
				if _, closed := edges.across(f.edge(k)); !closed {
					t.Fatalf("%s is open at %v", name, f.edge(k))
				}
				if cosine := corner.normal.Dot(f.areaNormal().Normalize()); !(cosine > 0.3) {
					t.Fatalf("%s: the normal %v at %v leaves its face", name, corner.normal, corner.at)
				}
			}
		}
	}
}

func TestAPointedPlateHasNoFaceInsideOut(t *testing.T) {
	inside := mgl32.Vec3{2, 0, 2}
	for _, f := range Extrude(0.3, 1, []mgl32.Vec2{{0, 0}, {20, 0}, {0, 9}}).faces {
		for _, corners := range f.triangles() {
			a, b, c := f.corners[corners[0]].at, f.corners[corners[1]].at, f.corners[corners[2]].at
			if b.Sub(a).Cross(c.Sub(a)).Dot(a.Sub(inside)) < 0 {
				t.Errorf("%v %v %v faces inward", a, b, c)
			}
		}
	}
}

func TestBevelsLeaveFlatFacesFlat(t *testing.T) {
	for _, f := range cube(1).faces {
		for _, c := range f.corners {
			if along := c.normal.Dot(c.at); mgl32.Abs(along-4) > 1e-5 {
				t.Errorf("the normal at %v is %v, not that of its side", c.at, c.normal)
			}
		}
	}
}

func TestTubeFollowsItsPathWithOutwardNormals(t *testing.T) {
	for _, f := range Tube(8, 2, 1.5, mgl32.Vec3{}, mgl32.Vec3{5, 0, 0}, mgl32.Vec3{12, 0, 0}).faces {
		for _, c := range f.corners {
			if want := (mgl32.Vec3{c.along, 0, 0}).Add(c.normal.Mul(1.5)); c.at.Sub(want).Len() > 0.05 {
				t.Fatalf("corner %+v, want it at %v", c, want)
			}
		}
	}
}

func TestMirroringKeepsRimsOnTheirEdges(t *testing.T) {
	for _, f := range Rod(0, 12, 2, mgl32.Vec3{}, mgl32.Vec3{0, 0, 5}).Scale(1, -1, 1).faces {
		for k, c := range f.corners {
			edge := f.edge(k)
			if want := edge[0][2] == edge[1][2] && min(edge[0].Vec2().Len(), edge[1].Vec2().Len()) > 1; c.rim != want {
				t.Errorf("edge %v: rim = %v", edge, c.rim)
			}
		}
	}
}

func TestPatterns(t *testing.T) {
	for name, c := range map[string]struct {
		pattern Pattern
		in, out mgl32.Vec2
	}{
		"hole":    {Disc(2).Without(Rect(1, 1)), mgl32.Vec2{1, 1}, mgl32.Vec2{}},
		"figure":  {Figure([]mgl32.Vec2{{0, 0}, {4, 0}, {0, 4}}), mgl32.Vec2{1, 2}, mgl32.Vec2{3, 2}},
		"stripes": {Rect(9, 9).Striped(1, 2, 0), mgl32.Vec2{3, -2}, mgl32.Vec2{2, -3}},
		"grid":    {Disc(0.5).Grid(2, 3, mgl32.Vec2{4, 2}), mgl32.Vec2{-2, 2}, mgl32.Vec2{-2, 4}},
		"ring":    {Rect(2, 0.5).Ring(4, 5), mgl32.Vec2{0, 5.8}, mgl32.Vec2{0.8, 5}},
		"text":    {Text("L", 10), mgl32.Vec2{2, -4.5}, mgl32.Vec2{2, 4.5}},
	} {
		if !c.pattern.covers(c.in) || c.pattern.covers(c.out) {
			t.Errorf("%s should cover %v and not %v", name, c.in, c.out)
		}
	}
}
