package assettest_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets/assettest"
	"glint/assets/bsp"
)

type vec = mgl32.Vec3

func furnishedRoom() *bsp.Map {
	world := append(assettest.Room(vec{-128, -128, 0}, vec{128, 128, 128}),
		assettest.Brush{Mins: vec{-128, -128, 0}, Maxs: vec{-64, 128, 32}, Contents: bsp.ContentsWater, Texture: "water"},
		assettest.Brush{Mins: vec{0, 0, 0}, Maxs: vec{64, 64, 100}, Cuts: []bsp.Plane{{Normal: vec{-1, 0, 2}}}, Texture: "ramp"})
	door := []assettest.Brush{{Mins: vec{0, -64, 0}, Maxs: vec{8, -32, 64}, Texture: "door"}}
	return assettest.BoxMap(nil, world, door)
}

func leafAt(m *bsp.Map, p vec) bsp.Leaf {
	child := m.Models[0].Root
	for child >= 0 {
		node := m.Nodes[child]
		child = node.Children[0]
		if plane := m.Planes[node.Plane]; plane.Normal.Dot(p) < plane.Dist {
			child = node.Children[1]
		}
	}
	return m.Leafs[^child]
}

func TestBoxMapLeavesHoldTheBrushesContents(t *testing.T) {
	m := furnishedRoom()
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		p := vec{random.Float32()*280 - 140, random.Float32()*280 - 140, random.Float32()*150 - 10}
		var want bsp.Contents
		switch x, y, z := p.Elem(); {
		case max(x, -x, y, -y, z) > 128, z < 0, min(x, y) > 0 && max(x, y) < 64 && z < x/2:
			want = bsp.ContentsSolid
		case x < -64 && z < 32:
			want = bsp.ContentsWater
		}
		leaf := leafAt(m, p)
		solid := want == bsp.ContentsSolid
		if leaf.Contents != want || (leaf.Brushes.Count > 0) != (want != 0) || (leaf.Cluster == bsp.None) != solid || (leaf.Area == 0) != solid {
			t.Fatalf("at %v: leaf %+v, want contents %#x", p, leaf, want)
		}
	}
}

func TestBoxMapFacesAreClockwiseAndListed(t *testing.T) {
	m := furnishedRoom()
	areas := map[string]float32{}
	for i, face := range m.Faces {
		normal := m.Planes[face.Plane].Normal
		if face.Back {
			normal = normal.Mul(-1)
		}
		corners := bsp.Slice(m.Corners, face.Corners)
		for j, corner := range corners {
			next := corners[(j+1)%len(corners)]
			areas[m.TexInfos[face.TexInfo].Texture] += m.Vertices[next.Vertex].Cross(m.Vertices[corner.Vertex]).Dot(normal) / 2
		}
		if !slices.Contains(m.LeafFaces, uint32(i)) {
			t.Errorf("face %d is in no leaf", i)
		}
	}
	for texture, want := range map[string]float32{
		"water": 64*256 + 32*256,          // its top and its open side
		"ramp":  64*71.554 + 64*32 + 2048, // slope, back and two triangles
		"door":  2 * (8*32 + 8*64 + 32*64),
	} {
		if mgl32.Abs(areas[texture]-want) > 0.1 {
			t.Errorf("%s has a clockwise area of %v, want %v", texture, areas[texture], want)
		}
	}
}

func TestBoxMapSurvivesItsFile(t *testing.T) {
	want := furnishedRoom()
	data, err := bsp.Encode(want)
	if err != nil {
		t.Fatal(err)
	}
	got, err := bsp.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}
