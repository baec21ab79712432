package bsp_test

import (
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets/assettest"
	"glint/assets/bsp"
)

func decodeCorpus(t *testing.T, name string) *bsp.Map {
	t.Helper()
	m, err := bsp.Decode(assettest.ReadCorpus(t, name))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return m
}

func TestRealMapsSurviveARoundTrip(t *testing.T) {
	for _, fact := range assettest.Facts(t, "bsp") {
		m := decodeCorpus(t, fact.Path)
		data, err := bsp.Encode(m)
		if err != nil {
			t.Fatalf("%s: %v", fact.Path, err)
		}
		if again, err := bsp.Decode(data); !reflect.DeepEqual(m, again) {
			t.Errorf("%s: the map changed; error %v", fact.Path, err)
		}
	}
}

func TestRealFacesLieOnTheirPlanesAndWindClockwise(t *testing.T) {
	for _, fact := range assettest.Facts(t, "bsp") {
		m := decodeCorpus(t, fact.Path)
		for i, face := range m.Faces {
			plane, corners := m.Planes[face.Plane], bsp.Slice(m.Corners, face.Corners)
			first := m.Vertices[corners[0].Vertex]
			var twiceArea mgl32.Vec3 // by the right-hand rule
			var off float32
			for j, corner := range corners {
				p, next := m.Vertices[corner.Vertex], m.Vertices[corners[(j+1)%len(corners)].Vertex]
				twiceArea = twiceArea.Add(p.Sub(first).Cross(next.Sub(first)))
				off = max(off, mgl32.Abs(p.Dot(plane.Normal)-plane.Dist))
			}
			const sliver = 32 // compilers give some of these the wrong plane
			clockwise := twiceArea.Dot(plane.Normal) > 0 == face.Back
			if twiceArea.Len() > sliver && (off > 1 || !clockwise) {
				t.Fatalf("%s: face %d is %v off its plane; clockwise: %t", fact.Path, i, off, clockwise)
			}
		}
	}
}

func TestRealClustersSeeThemselvesAndHearWhatTheySee(t *testing.T) {
	v := decodeCorpus(t, "aqtion/maps/terminal.bsp").Visibility
	seen, heard := make([]byte, v.RowSize()), make([]byte, v.RowSize())
	hidden := 0
	for from := range v.Clusters {
		v.VisibleFrom(from, seen)
		v.HearableFrom(from, heard)
		for to := range v.Clusters {
			sees, hears := seen[to>>3]>>(to&7)&1 != 0, heard[to>>3]>>(to&7)&1 != 0
			if to == from && !sees || sees && !hears {
				t.Fatalf("from cluster %d to %d: sees %t, hears %t", from, to, sees, hears)
			}
			if hears && !sees {
				hidden++
			}
		}
	}
	if hidden == 0 {
		t.Error("nothing is heard without being seen")
	}
}

func TestOneMapReadsAlikeFromIBSPAndQBSP(t *testing.T) {
	narrow, wide := decodeCorpus(t, "ericw-tools/maps/q2_areaportals.bsp"), decodeCorpus(t, "ericw-tools/maps/q2_areaportals_qbsp.bsp")
	// The compiler's extents differ between the two, and with them the outermost planes and cells.
	outermost := cmp.Options{
		cmpopts.IgnoreFields(bsp.Plane{}, "Dist"),
		cmpopts.IgnoreFields(bsp.Node{}, "Mins", "Maxs"),
		cmpopts.IgnoreFields(bsp.Leaf{}, "Mins", "Maxs"),
	}
	if diff := cmp.Diff(narrow, wide, outermost); diff != "" {
		t.Errorf("(-IBSP +QBSP):\n%s", diff)
	}
}
