package looks

import (
	"image/color"
	"math"
	"os"
	"path/filepath"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/mapc"
	"glint/renderer/scene"
)

func TestSeeThroughBrushesAreGlass(t *testing.T) {
	const window, trans = bsp.ContentsWindow, bsp.SurfaceTrans33
	thin, thick := vec{64, 16, 64}, vec{64, 32, 64}
	files := assettest.Files{"materials/m.mat": []byte("textures/cloth:\nkind regular\ntextures/bare:\ntextures/named:\nkind glass")}
	for _, name := range []string{"test", "cloth", "bare", "named"} {
		files["textures/"+name+".png"] = picture(1, 1, color.NRGBA{0, 200, 0, 255})
	}
	files["textures/net.png"] = picture(1, 1, color.Transparent)
	library := files.Library(t)
	for name, c := range map[string]struct {
		brush  brush
		kind   scene.Kind
		blends bool // by Quake II's 33%, and is no clearer
	}{
		"a window":          {brush{Maxs: thin, Contents: window, Surface: trans}, scene.Pane, false},
		"a block":           {brush{Maxs: thick, Contents: window, Surface: trans}, scene.Glass, false},
		"a fence":           {brush{Maxs: thick, Contents: window, Surface: trans, Texture: "net"}, scene.Plain, true},
		"a lamp":            {brush{Maxs: thin, Contents: window, Surface: trans | bsp.SurfaceLight, Value: 9}, scene.Plain, true},
		"a shaft of light":  {brush{Maxs: thick, Contents: bsp.ContentsMist, Surface: trans}, scene.Plain, true},
		"of kind REGULAR":   {brush{Maxs: thin, Contents: window, Surface: trans, Texture: "cloth"}, scene.Plain, true},
		"an entry, no kind": {brush{Maxs: thick, Contents: window, Surface: trans, Texture: "bare"}, scene.Pane, true},
		"of kind GLASS":     {brush{Maxs: thin, Contents: bsp.ContentsMist, Surface: trans, Texture: "named"}, scene.Pane, false},
		"a slanted window": {brush{Maxs: vec{64, 64, 64}, Contents: window, Surface: trans,
			Cuts: []bsp.Plane{{Normal: vec{1, -1, 0}, Dist: 4}, {Normal: vec{-1, 1, 0}, Dist: 4}}}, scene.Pane, false},
	} {
		materials := looksOf(library, assettest.BoxMap(nil, []brush{c.brush})).World.Model.Materials
		m := materials[0]
		if len(materials) != 1 || m.Kind != c.kind || about(m.Transparency, 0.67, 1e-6) != c.blends || m.Transparency < 0.66 {
			t.Errorf("%s: %d materials, the first of kind %d and %v clear", name, len(materials), m.Kind, m.Transparency)
		}
		if a := m.Inside.Absorption; m.Kind == scene.Glass && (a[1] <= 0 || a[0] <= a[1]) {
			t.Errorf("%s: green glass absorbs %v", name, a)
		}
	}
}

func TestABlockThatRunsIntoAWindowIsThinGlass(t *testing.T) {
	block := brush{Maxs: vec{32, 32, 32}, Contents: bsp.ContentsWindow, Surface: bsp.SurfaceTrans33, Texture: "block"}
	for gap, want := range map[float32]scene.Kind{0: scene.Pane, 1: scene.Glass} {
		window := brush{Mins: vec{32 + gap, 0, 0}, Maxs: vec{99, 4, 32}, Contents: block.Contents, Surface: block.Surface}
		if got := looksOf(assettest.Files{}.Library(t), assettest.BoxMap(nil, []brush{block, window})).materialOf("block"); len(got) != 1 || got[0].Kind != want {
			t.Errorf("%v from the window it is %+v, want the kind %d", gap, got, want)
		}
	}
}

func TestLiquidsTakeTheirTexturesColour(t *testing.T) {
	l, _ := load(t, assettest.Files{"textures/test.png": picture(1, 1, color.NRGBA{20, 40, 80, 255})}, nil,
		brush{Contents: bsp.ContentsWater, Surface: bsp.SurfaceTrans33}, brush{Contents: bsp.ContentsWater},
		brush{Contents: bsp.ContentsSlime}, brush{Contents: bsp.ContentsLava})
	var murk float32
	for i, name := range []string{"clear water", "water", "slime", "lava"} {
		v, within := l.LiquidAt(0, vec{128*float32(i) + 32, 32, 32})
		if a := v.Absorption; !within || !(a[0] > a[1] && a[1] > a[2] && a[2] > murk) || v.Haze <= 0 {
			t.Errorf("%s is %+v, want it blue and murkier than %v", name, v, murk)
		}
		murk = v.Absorption[2]
		shown := false
		for _, m := range l.World.Model.Materials {
			shown = shown || m.Kind == scene.Liquid && m.Inside == v && m.Waves > 0 && m.Transparency > 0.5 && m.Transparency < 1
		}
		if shown == (name == "lava") {
			t.Errorf("%s has a clear surface: %v", name, shown)
		}
	}
	// The floor of a clear pool, 64 deep, is still seen.
	if v, _ := l.LiquidAt(0, vec{32, 32, 32}); math.Exp(-128*float64(v.Absorption[1])) < 0.5 {
		t.Errorf("clear water absorbs %v", v.Absorption)
	}
	if _, within := l.LiquidAt(0, vec{32, 32, 65}); within {
		t.Error("the air is a liquid")
	}
}

// eachTriangle gives the centre and the unit normal of the world's triangles of a kind.
func (l *Looks) eachTriangle(kind scene.Kind, do func(centre, normal vec)) {
	g := l.World.Model.Geometry
	for i, mesh := range g.Meshes {
		for _, v := range g.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			if p := g.Frames[0].Positions; l.World.Model.Materials[i].Kind == kind {
				do(p[v[0]].Add(p[v[1]]).Add(p[v[2]]).Mul(1.0/3), p[v[1]].Sub(p[v[0]]).Cross(p[v[2]].Sub(p[v[0]])).Normalize())
			}
		}
	}
}

func TestARealMapsLiquidsFaceOutward(t *testing.T) {
	for _, file := range []string{"ericw-tools/maps/q2_liquids.bsp", "aqtion/maps/newrok.bsp"} {
		l := looksOf(assettest.Files{}.Library(t), assettest.CorpusMap(t, file))
		triangles := 0
		l.eachTriangle(scene.Liquid, func(centre, normal vec) {
			triangles++
			front, behind := l.space.Contents(centre.Add(normal)), l.space.Contents(centre.Sub(normal))
			if behind&(bsp.ContentsWater|bsp.ContentsSlime) == 0 || front&(bsp.ContentsSlime|bsp.ContentsLava) != 0 || front == behind {
				t.Errorf("%s: at %v it has %#x in front and %#x behind", file, centre, front, behind)
			}
		})
		if triangles < 10 {
			t.Errorf("%s has only %d triangles of liquid", file, triangles)
		}
	}
}

func TestOnlyASkyBrushThatFloatsIsAHiddenLamp(t *testing.T) {
	room := assettest.Room(vec{0, 0, 0}, vec{512, 512, 256})
	for name, c := range map[string]struct {
		mins, maxs vec
		around     []brush
		want       scene.Kind
	}{
		"in the air":        {vec{64, 64, 128}, vec{256, 256, 160}, room, scene.HiddenLamp},
		"on the ceiling":    {vec{64, 64, 240}, vec{256, 256, 256}, room, scene.HiddenLamp},
		"all of a ceiling":  {vec{0, 0, 128}, vec{512, 512, 144}, room, scene.Opening},
		"between two yards": {vec{250, 0, 64}, vec{260, 512, 256}, room, scene.Opening},
		"a pillar":          {vec{64, 64, 0}, vec{256, 256, 256}, room, scene.Opening},
		"over an open map":  {vec{0, 0, 256}, vec{512, 512, 272}, room[:1], scene.Opening},
	} {
		m := assettest.BoxMap(nil, append([]brush{{Mins: c.mins, Maxs: c.maxs, Texture: "sky", Surface: skyLampFlags}}, c.around...))
		for _, sky := range looksOf(assettest.Files{}.Library(t), m).materialOf("sky") {
			if sky.Kind != c.want || c.want == scene.HiddenLamp && (!sky.Lamp || sky.Glow == nil || sky.Emission[1] <= 0) {
				t.Errorf("%s: got %+v, want the kind %d", name, sky, c.want)
			}
		}
	}
}

func TestTheCorpusHasHiddenLampsInOneMap(t *testing.T) {
	library := assettest.Files{}.Library(t)
	for _, fact := range assettest.Facts(t, "bsp") {
		looksOf(library, assettest.CorpusMap(t, fact.Path)).eachTriangle(scene.HiddenLamp, func(centre, _ vec) {
			t.Errorf("%s: its sky is a hidden lamp at %v", fact.Path, centre)
		})
	}

	// Here a ring of four floats between the heights 64 and 160, under a true sky.
	folder := assettest.Corpus(t, "q2rtxp-src")
	source, err := os.ReadFile(filepath.Join(folder, "maps/q2rtxp_dev_func_plat.map"))
	if err != nil {
		t.Fatal(err)
	}
	library = assettest.Files{}.Library(t, folder)
	compiled, err := mapc.Compile("plat", source, library.Files(), mapc.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m, err := bsp.Decode(compiled.BSP)
	if err != nil {
		t.Fatal(err)
	}
	l := looksOf(library, m)
	for i, face := range bsp.Slice(m.Faces, m.Models[0].Faces) {
		if flagged := m.TexInfos[face.TexInfo].Flags&skyLampFlags == skyLampFlags; flagged != (l.bodyOf(0, &face) == skyLamp) {
			t.Errorf("face %d, at %v, is a hidden lamp: %v", i, m.Vertices[m.Corners[face.Corners.First].Vertex], !flagged)
		}
	}
}
