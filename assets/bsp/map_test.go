package bsp

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
)

// floorMap is a floor of two triangles, with something in every lump.
func floorMap() *Map {
	mins, maxs := mgl32.Vec3{-64, -64, -16}, mgl32.Vec3{64, 64, 64}
	return &Map{
		Entities: []Entity{{{"classname", "worldspawn"}, {"sky", `space\night`}}},
		Planes:   []Plane{{mgl32.Vec3{0, 0, 1}, 0}, {mgl32.Vec3{0.6, 0.8, 0}, 8.5}},
		Nodes: []Node{
			{Plane: 0, Children: [2]Child{1, ^0}, Mins: mins, Maxs: maxs, Faces: Span{0, 2}},
			{Plane: 1, Children: [2]Child{^1, ^2}, Mins: mins, Maxs: maxs},
		},
		Leafs: []Leaf{
			{Contents: ContentsSolid, Cluster: None, Brushes: Span{0, 1}},
			{Cluster: 0, Area: 1, Mins: mins, Maxs: maxs, Faces: Span{0, 1}},
			{Contents: ContentsWater, Cluster: 1, Area: 2, Mins: mins, Maxs: maxs, Faces: Span{1, 1}},
		},
		LeafFaces:   []uint32{0, 1},
		LeafBrushes: []uint32{0},
		Brushes:     []Brush{{Span{0, 2}, ContentsSolid | ContentsProjectile}},
		BrushSides:  []BrushSide{{0, 0}, {1, None}},
		Vertices:    []mgl32.Vec3{{-64, -64, 0}, {-64, 64, 0}, {64, 64, 0}, {64, -64, 0}},
		Faces: []Face{
			{Corners: Span{0, 3}, Styles: [4]uint8{0, 32, 255, 255}},
			{Back: true, Corners: Span{3, 3}, TexInfo: 1},
		},
		Corners: []Corner{{Vertex: 0}, {Vertex: 1}, {Vertex: 2}, {Vertex: 0}, {Vertex: 2}, {Vertex: 3}},
		TexInfos: []TexInfo{
			{U: mgl32.Vec4{1, 0, 0, 8}, V: mgl32.Vec4{0, -1, 0, 4}, Flags: SurfaceLight, Value: 300, Texture: "Base/Lamp", Next: 1},
			{Texture: strings.Repeat("n", textureNameSize), Next: None},
		},
		Models:      []Model{{Mins: mins, Maxs: maxs, Faces: Span{0, 2}}},
		Areas:       []Area{{}, {Span{0, 1}}, {Span{1, 1}}},
		AreaPortals: []AreaPortal{{1, 2}, {1, 1}},
		Visibility:  Visibility{Clusters: 2, Visible: [][]byte{{1}, {0, 1}}, Hearable: [][]byte{{3}, {2}}},
	}
}

func encoded(t testing.TB, change func(*Map)) (*Map, []byte) {
	t.Helper()
	m := floorMap()
	change(m)
	data, err := Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	return m, data
}

func unchanged(*Map)   {}
func farBounds(m *Map) { m.Leafs[1].Maxs[0] = 40000.5 }
func smoothed(m *Map) {
	m.Corners[1].Normal, m.Corners[2].Normal, m.Corners[4].Normal = mgl32.Vec3{0, 0.6, 0.8}, mgl32.Vec3{0, 0, 1}, mgl32.Vec3{0, 0, 1}
}

// deepen hangs the tree from a chain of nodes, so that it is depth deep.
func deepen(m *Map, depth int) {
	for len(m.Nodes) < depth {
		m.Nodes = append(m.Nodes, Node{Children: [2]Child{m.Models[0].Root, ^0}})
		m.Models[0].Root = Child(len(m.Nodes) - 1)
	}
}

func useVertex(index uint32) func(*Map) {
	return func(m *Map) {
		m.Vertices = append(m.Vertices, make([]mgl32.Vec3, index)...)
		m.Corners[1].Vertex = index
	}
}

func TestRoundTrip(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Map)
		magic  string
		bspx   bool
	}{
		"plain":                 {unchanged, "IBSP", false},
		"unsigned 16-bit index": {useVertex(65535), "IBSP", false},
		"17-bit index":          {useVertex(65536), "QBSP", false},
		"far bounds":            {farBounds, "QBSP", false},
		"normals":               {smoothed, "IBSP", true},
		"far bounds, normals":   {func(m *Map) { farBounds(m); smoothed(m) }, "QBSP", true},
		"no visibility":         {func(m *Map) { m.Visibility = Visibility{Clusters: 2} }, "IBSP", false},
		"a leaf as root":        {func(m *Map) { m.Models = append(m.Models, Model{Root: ^0}) }, "IBSP", false},
		"deepest tree":          {func(m *Map) { deepen(m, MaxDepth) }, "IBSP", false},
		"cluster 65535":         {func(m *Map) { m.Leafs[1].Cluster, m.Visibility = 65535, Visibility{Clusters: 65536} }, "QBSP", false},
	} {
		want, data := encoded(t, c.change)
		got, err := Decode(data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if summary, _ := Summarize(data); string(data[:4]) != c.magic || summary.Extended != c.bspx {
			t.Errorf("%s: got %s with BSPX %t, want %s and %t", name, data[:4], summary.Extended, c.magic, c.bspx)
		}
	}
}

func TestDecodeReadsNormalsBehindAnotherBSPXLump(t *testing.T) {
	_, data := encoded(t, unchanged)
	words := func(values ...uint32) {
		for _, v := range values {
			data = binary.LittleEndian.AppendUint32(data, v)
		}
	}
	one, nan := math.Float32bits(1), uint32(0x7FC00000)
	start := uint32(len(data) + 8 + 2*32)
	data = append(data, "BSPX\x02\x00\x00\x00LMSTYLE"+strings.Repeat("\x00", 17)...)
	words(start, 0)
	data = append(data, "FACENORMALS"+strings.Repeat("\x00", 13)...)
	words(start, 4+3*12+6*12)
	words(3, one, 0, 0, 0, one, 0, nan, nan, nan)
	words(0, 2, 2, 1, 2, 2, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1)
	m, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	x, y := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}
	for i, want := range []mgl32.Vec3{x, y, {}, y, y, x} {
		if got := m.Corners[i].Normal; got != want {
			t.Errorf("corner %d: got %v, want %v", i, got, want)
		}
	}
	data[len(data)-12] = 3
	wantError(t, data, "FACENORMALS corner 5: normal 3")
}

func wantError(t *testing.T, data []byte, want string) {
	t.Helper()
	if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func TestDecodeRefusesBrokenMaps(t *testing.T) {
	nan := float32(math.NaN())
	for want, change := range map[string]func(*Map){
		"no world model":                func(m *Map) { m.Models = nil },
		"plane 1: the normal":           func(m *Map) { m.Planes[1].Normal[0] = 0 },
		"plane 0: the distance":         func(m *Map) { m.Planes[0].Dist = nan },
		"vertex 2: the point":           func(m *Map) { m.Vertices[2][1] = 1e9 },
		"corner 3: vertex 4":            func(m *Map) { m.Corners[3].Vertex = 4 },
		"face 0: plane 2":               func(m *Map) { m.Faces[0].Plane = 2 },
		"face 1: texinfo 2":             func(m *Map) { m.Faces[1].TexInfo = 2 },
		"face 1: 2 corners":             func(m *Map) { m.Faces[1].Corners.Count = 2 },
		"texinfo 0: next 2":             func(m *Map) { m.TexInfos[0].Next = 2 },
		"brush side 0: plane 2":         func(m *Map) { m.BrushSides[0].Plane = 2 },
		"brush side 1: texinfo -2":      func(m *Map) { m.BrushSides[1].TexInfo = -2 },
		"brush 0: 2 sides":              func(m *Map) { m.Brushes[0].Sides.First = math.MaxUint32 },
		"leaf face 1: face 2":           func(m *Map) { m.LeafFaces[1] = 2 },
		"leaf brush 0: brush 1":         func(m *Map) { m.LeafBrushes[0] = 1 },
		"leaf 1: cluster 2":             func(m *Map) { m.Leafs[1].Cluster = 2 },
		"leaf 1: area 3":                func(m *Map) { m.Leafs[1].Area = 3 },
		"leaf 2: 2 faces":               func(m *Map) { m.Leafs[2].Faces.Count = 2 },
		"leaf 0: 2 brushes":             func(m *Map) { m.Leafs[0].Brushes.Count = 2 },
		"node 0: plane 2":               func(m *Map) { m.Nodes[0].Plane = 2 },
		"node 0: 3 faces":               func(m *Map) { m.Nodes[0].Faces.Count = 3 },
		"node 1: leaf 3":                func(m *Map) { m.Nodes[1].Children[0] = ^3 },
		"node 0 is reached in two ways": func(m *Map) { m.Nodes[1].Children[1] = 0 },
		"node 1 is reached in two ways": func(m *Map) { m.Nodes[0].Children[1] = 1 },
		"1 nodes hang from a loop":      func(m *Map) { m.Nodes = append(m.Nodes, Node{Children: [2]Child{2, ^0}}) },
		"more than 1024 deep":           func(m *Map) { deepen(m, MaxDepth+1) },
		"model 0: node 2":               func(m *Map) { m.Models[0].Root = 2 },
		"model 0: the point":            func(m *Map) { m.Models[0].Origin[2] = nan },
		"the models claim 3 faces":      func(m *Map) { m.Models = append(m.Models, Model{Root: ^0, Faces: Span{0, 1}}) },
		"faces of all leafs pass": func(m *Map) {
			m.LeafFaces = make([]uint32, 4096)
			m.Leafs = append(m.Leafs, slices.Repeat([]Leaf{{Faces: Span{0, 4096}}}, 4097)...)
		},
		"area 2: 2 portals":         func(m *Map) { m.Areas[2].Portals.Count = 2 },
		"area portal 0: area 3":     func(m *Map) { m.AreaPortals[0].OtherArea = 3 },
		"area portal 1: portal":     func(m *Map) { m.AreaPortals[1].Portal = math.MaxInt32 },
		"cluster 1: its row passes": func(m *Map) { m.Visibility.Hearable[1] = []byte{0} },
		"cluster 0: its row holds":  func(m *Map) { m.Visibility.Visible[0] = []byte{0, 0, 1} },
	} {
		_, data := encoded(t, change)
		wantError(t, data, want)
	}
}

func TestDecodeRefusesBrokenFiles(t *testing.T) {
	_, good := encoded(t, unchanged)
	entry := func(lump int) int { return 8 + 8*lump }
	start := func(lump int) int { return int(binary.LittleEndian.Uint32(good[entry(lump):])) }
	for want, c := range map[string]struct {
		at    int
		value uint32
	}{
		"not a Quake II map":           {0, 29},
		"version 46 is not supported":  {4, 46},
		"planes lump: 4294967295":      {entry(lumpPlanes) + 4, math.MaxUint32},
		"nodes lump: 27 bytes is not":  {entry(lumpNodes) + 4, 27},
		"face 0: edge 2147483648":      {start(lumpSurfEdges), 1 << 31},
		"face 1: the faces claim more": {start(lumpFaces) + 8, 6},
		"clusters pass the limit":      {start(lumpVisibility), math.MaxInt32},
		"entities lump: line 1":        {start(lumpEntities), '}'},
	} {
		data := bytes.Clone(good)
		binary.LittleEndian.PutUint32(data[c.at:], c.value)
		wantError(t, data, want)
	}
	for length := range len(good) {
		if _, err := Decode(good[:length]); err == nil {
			t.Errorf("a map cut to %d of %d bytes was read", length, len(good))
		}
	}
}

func TestDecodeMendsHarmlessFaults(t *testing.T) {
	infinity := float32(math.Inf(1))
	_, data := encoded(t, func(m *Map) {
		m.TexInfos[0].U[0] = infinity
		// 0 leads to 1, which leads into the loop of 2 and 3.
		m.TexInfos[1].Next = 2
		m.TexInfos = append(m.TexInfos, TexInfo{Next: 3}, TexInfo{Next: 2}, TexInfo{Next: 0})
		m.Leafs[0].Area, m.Leafs[0].Faces, m.Leafs[0].Maxs[0] = None, Span{999, 0}, infinity
		m.Models = append(m.Models, Model{Root: ^0, Mins: mgl32.Vec3{1e30, 1e30, 1e30}})
	})
	want := floorMap()
	want.TexInfos[0].U, want.TexInfos[0].V = mgl32.Vec4{}, mgl32.Vec4{}
	want.TexInfos = append(want.TexInfos, TexInfo{Next: 3}, TexInfo{Next: 2}, TexInfo{Next: None})
	want.Leafs[0].Maxs[0] = MaxCoordinate
	want.Models = append(want.Models, Model{Root: ^0})
	got, err := Decode(data)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}

func TestEncodeRefusesWhatTheFormatCannotHold(t *testing.T) {
	for want, change := range map[string]func(*Map){
		"longer than 32 bytes": func(m *Map) { m.TexInfos[1].Texture += "n" },
		"cannot hold a quote":  func(m *Map) { m.Entities[0][1].Value = `"` },
		"face 1: 4 corners":    func(m *Map) { m.Faces[1].Corners.Count = 4 },
		"0 hearable rows":      func(m *Map) { m.Visibility.Hearable = nil },
	} {
		m := floorMap()
		change(m)
		if _, err := Encode(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func TestVisibilityRows(t *testing.T) {
	v := Visibility{Clusters: 33, Visible: [][]byte{{0x81, 0, 3, 1}}, Hearable: [][]byte{{7, 0, 200}}}
	without := Visibility{Clusters: 33}
	all := bytes.Repeat([]byte{255}, 5)
	for name, c := range map[string]struct {
		fill    func(int, []byte)
		cluster int
		want    []byte
	}{
		"visible":           {v.VisibleFrom, 0, []byte{0x81, 0, 0, 0, 1}},
		"overshooting run":  {v.HearableFrom, 0, []byte{7, 0, 0, 0, 0}},
		"no cluster":        {v.VisibleFrom, None, all},
		"no visibility set": {without.HearableFrom, 3, all},
	} {
		row := bytes.Repeat([]byte{0x55}, v.RowSize())
		if allocations := testing.AllocsPerRun(5, func() { c.fill(c.cluster, row) }); allocations > 0 || !bytes.Equal(row, c.want) {
			t.Errorf("%s: got %x with %v allocations, want %x with none", name, row, allocations, c.want)
		}
	}
}

func TestCRC16GivesTheStandardCheckValue(t *testing.T) {
	if got := crc16([]byte("123456789")); got != 0x29B1 {
		t.Errorf("got %04x, want 29b1", got)
	}
}

func FuzzDecode(f *testing.F) {
	for _, change := range []func(*Map){unchanged, farBounds, smoothed} {
		_, data := encoded(f, change)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Decode(data)
		if err != nil {
			return
		}
		again, err := Encode(m)
		if err != nil {
			return // mending invalid UTF-8 can make a texture's name too long
		}
		if _, err := Decode(again); err != nil {
			t.Errorf("a decoded map does not survive being written: %v", err)
		}
	})
}
