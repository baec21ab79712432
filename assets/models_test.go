package assets_test

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/model"
)

func loadModel(t *testing.T, library *assets.Library, name string) *model.Model {
	t.Helper()
	m, err := library.Model(name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func modelOf(t *testing.T, data []byte) *model.Model {
	t.Helper()
	return loadModel(t, assettest.Files{"m": data}.Library(t), "m")
}

func wantModel(t *testing.T, data []byte, want *model.Model, margin float64) {
	t.Helper()
	if diff := cmp.Diff(want, modelOf(t, data), cmpopts.EquateApprox(0, margin)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMD2(t *testing.T) {
	for direction, n := range map[byte]mgl32.Vec3{
		0:   {-0.5257, 0, 0.8507},
		3:   {-0.309, 0.5, 0.809},
		161: {0, 0, 1}, // computed, since direction 161 points into the surface
		200: {0, 0, 1}, // computed, since there is no direction 200
	} {
		frame := func(name string, z float32) model.Frame {
			return model.Frame{
				Name:      name,
				Positions: []mgl32.Vec3{{0, 0, z}, {0, 4, z}, {4, 4, z}, {4, 4, z}, {4, 0, z}},
				Normals:   []mgl32.Vec3{n, n, n, n, n},
			}
		}
		wantModel(t, md2File(direction, "run1", "run2"), &model.Model{
			Meshes:    []model.Mesh{{Skins: []string{`Models\Skin.pcx`}, Triangles: 2}},
			Triangles: [][3]uint32{{0, 2, 1}, {0, 4, 3}},
			UVs:       []mgl32.Vec2{{0, 0}, {0, 1}, {1, 1}, {0.25, 0.25}, {1, 0}},
			Frames:    []model.Frame{frame("run1", 0), frame("run2", 1)},
			Clips:     []model.Clip{{Name: "run", Count: 2, Rate: 10}},
			Maxs:      mgl32.Vec3{4, 4, 1},
		}, 1e-4)
	}
}

func TestMD3(t *testing.T) {
	frame := func(name string, z float32) model.Frame {
		return model.Frame{
			Name:      name,
			Positions: []mgl32.Vec3{{0, 0, z}, {0, 1, z}, {1.5, 0, z}, {0, 0, z - 2}, {0, 1, z - 2}, {1.5, 0, z - 2}},
			Normals:   []mgl32.Vec3{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
		}
	}
	wantModel(t, md3File(), &model.Model{
		Meshes: []model.Mesh{
			{Name: "top", Skins: []string{"top.tga"}, Triangles: 1},
			{Name: "bottom", Skins: []string{"bottom.tga"}, FirstTriangle: 1, Triangles: 1},
		},
		Triangles: [][3]uint32{{0, 2, 1}, {3, 5, 4}},
		UVs:       []mgl32.Vec2{{0, 0}, {0, 1}, {0.5, 0}, {0, 0}, {0, 1}, {0.5, 0}},
		Frames:    []model.Frame{frame("spin1", 0), frame("spin2", 1)},
		Clips:     []model.Clip{{Name: "spin", Count: 2, Rate: 10}},
		Mins:      mgl32.Vec3{0, 0, -2},
		Maxs:      mgl32.Vec3{1.5, 1, 1},
	}, 0.01)
}

func TestIQM(t *testing.T) {
	at := func(x, z float32) model.Transform {
		return model.Transform{Translation: mgl32.Vec3{x, 0, z}, Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}}
	}
	wantModel(t, iqmFile(), &model.Model{
		Meshes:    []model.Mesh{{Name: "body", Skins: []string{"Metal.001"}, Triangles: 1}},
		Triangles: [][3]uint32{{0, 2, 1}},
		UVs:       []mgl32.Vec2{{0, 0}, {0.5, 1}, {-2, 0}},
		Frames: []model.Frame{{
			Positions: []mgl32.Vec3{{0, 0, 0}, {0, 3, 0}, {2, 0, 0}},
			Normals:   []mgl32.Vec3{{0, 0, 1}, {0, 0, 1}, {0, 0, 1}},
		}},
		Clips: []model.Clip{{Name: "rise", Count: 2, Rate: 40}},
		Joints: []model.Joint{
			{Name: "root", Parent: -1, Bind: at(0, 0), InverseBind: mgl32.Ident4()},
			{Name: "tip", Parent: 0, Bind: at(2, 0), InverseBind: mgl32.Translate3D(-2, 0, 0)},
		},
		Influences: []model.Influence{
			{Weights: [4]uint8{255}},
			{Joints: [4]uint8{0, 1}, Weights: [4]uint8{128, 127}},
			{Joints: [4]uint8{1}, Weights: [4]uint8{255}},
		},
		Poses: [][]model.Transform{{at(0, 0), at(2, 0)}, {at(0, 0), at(2, 5)}},
		Maxs:  mgl32.Vec3{2, 3, 5},
	}, 1e-6)
}

func TestClipsComeFromFrameNames(t *testing.T) {
	names := "stand099 stand100 stand101 run_1 run_2 pain101 pain102 pain201 death101 attack1 attack2 attack1 pose pose walk5 walk10"
	var want []model.Clip
	first := 0
	for _, c := range []struct {
		name  string
		count int
	}{{"stand", 3}, {"run", 2}, {"pain1", 2}, {"pain2", 1}, {"death1", 1}, {"attack", 2}, {"attack", 1}, {"pose", 2}, {"walk", 2}} {
		want = append(want, model.Clip{Name: c.name, First: first, Count: c.count, Rate: 10})
		first += c.count
	}
	if diff := cmp.Diff(want, modelOf(t, md2File(5, strings.Fields(names)...)).Clips); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestModelsAreSharedUntilForgotten(t *testing.T) {
	dir := t.TempDir()
	library := libraryAt(t, dir)
	wantMissing := func() {
		if _, err := library.Model("m.md2"); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "m.md2") {
			t.Errorf("got error %v, want no m.md2", err)
		}
	}
	wantMissing()
	assettest.Files{"m.md2": md2File(5, "a"), "m.md3": md3File()}.Write(t, dir)
	wantMissing()
	library.Forget()

	var loaded [4]*model.Model
	var loaders sync.WaitGroup
	for i := range loaded {
		loaders.Go(func() { loaded[i], _ = library.Model("M.MD2") })
	}
	loaders.Wait()
	m := loadModel(t, library, "m.md2")
	if loaded != [4]*model.Model{m, m, m, m} || len(m.Meshes) != 2 {
		t.Errorf("got %p and %d meshes, want %p throughout and the MD3's 2", loaded[:], len(m.Meshes), m)
	}
}

func TestSkinSearchOrder(t *testing.T) {
	order := []string{
		"art/red.png", "models/ogre/red.png", "models/ogre/art/red.png",
		"models/ogre/tris.png", "models/ogre/skin.png", "models/ogre/ogre.png", "models/ogre/tris_old.png",
	}
	mesh := model.Mesh{Skins: []string{"art/blue.pcx", `Art\Red.pcx`}}
	for i, want := range append(order, "") {
		files := assettest.Files{"models/ogre/tris_n.png": plainPNG(t, 1), "models/ogre/other.png": plainPNG(t, 1), "models/ogre/tris.md2": nil}
		for _, name := range order[i:] {
			files[name] = plainPNG(t, 1)
		}
		wantSkin(t, files.Library(t), "models/ogre/tris.md2", mesh, 1, want)
	}
	library := assettest.Files{"art/blue.png": plainPNG(t, 1), "m/metal.001.png": plainPNG(t, 1)}.Library(t)
	wantSkin(t, library, "m/a.md2", mesh, 2, "art/blue.png")
	wantSkin(t, library, "m/a.md2", mesh, -1, "art/blue.png")
	wantSkin(t, library, "m/a.iqm", model.Mesh{Skins: []string{"Metal.001"}}, 0, "m/metal.001.png")

	library = assettest.Files{"m/skin.png": plainPNG(t, 1), "m/skin2.png": plainPNG(t, 1), "m/gold.png": plainPNG(t, 1)}.Library(t)
	mesh = model.Mesh{Skins: []string{"m/skin.png"}}
	wantSkin(t, library, "m/a.iqm", mesh, 2, "m/skin2.png")
	wantSkin(t, library, "m/a.iqm", mesh, 3, "m/skin.png")
	wantSkin(t, library, assets.Wearing("m/a.iqm", "Gold"), mesh, 2, "m/gold.png")
	wantSkin(t, library, assets.Wearing("m/a.iqm", "lead"), mesh, 0, "m/skin.png")
}

// wantSkin expects no skin where want is empty.
func wantSkin(t *testing.T, library *assets.Library, name string, mesh model.Mesh, skin int, want string) {
	t.Helper()
	got, err := library.Skin(name, mesh, skin)
	switch {
	case err == nil && got.Name != want:
		t.Errorf("%s: got %s, want %q", name, got.Name, want)
	case err != nil && (want != "" || !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), name)):
		t.Errorf("%s: got error %v, want %q", name, err, want)
	}
}

// eachRealModel visits the corpus's models that have a mesh, each with the library of its game folder.
func eachRealModel(t *testing.T, visit func(library *assets.Library, name string, m *model.Model)) {
	t.Helper()
	for _, fact := range assettest.Facts(t, "md2", "md3", "iqm") {
		if fact.Values["meshes"] != "0" {
			folder, name, _ := strings.Cut(fact.Path, "/")
			library := libraryAt(t, assettest.Corpus(t, folder))
			visit(library, name, loadModel(t, library, name))
		}
	}
}

func TestRealModelsFindTheirSkins(t *testing.T) {
	// By model and mesh; the others come without pictures.
	skins := map[string][]string{
		"models/cases/b_case.md3": {"b_case.tga"}, "models/cases/s_case.md3": {"s_case.tga"},
		"models/items/band/tris.md2": {"skin.png", "skin.png"}, "models/items/slippers/tris.md2": {"skin.png"},
		"models/items/bcase/g_bc1.md2": {"w_bc1.pcx"}, "models/weapons/g_m4/tris.md2": {"skin.pcx"},
		"models/weapons/v_knife/tris.md2": {"skin.pcx"}, "models/weapons/v_m4/tris.md2": {"skin.pcx"},
		"players/sydney/tris.md2": {"sydney.pcx"}, "players/sydney/weapon.md2": {"weapon.pcx"},
		"models/faerie/faerie.md2": {"faerie2.bmp"}, "models/telias/dolphin.md2": {"dolphin_f.bmp"},
		"models/watercan/watercan.md3": {"water_can.tga"}, "models/watercan/watercan_dmg.md3": {"water_can.tga"},
		"models/mrfixit/mrfixit.iqm": {"body.tga", "head.tga"}, "models/guy/guy.iqm": {"guytex.png"},
	}
	eachRealModel(t, func(library *assets.Library, name string, m *model.Model) {
		for i, mesh := range m.Meshes {
			want := ""
			if skins[name] != nil {
				want = path.Join(path.Dir(name), skins[name][i])
			}
			wantSkin(t, library, name, mesh, 0, want)
		}
	})
}

func TestRealModelsWindCounterClockwiseAndAgreeWithTheirNormals(t *testing.T) {
	eachRealModel(t, func(_ *assets.Library, name string, m *model.Model) {
		frame, centre := m.Frames[0], m.Mins.Add(m.Maxs).Mul(0.5)
		var volume, area, agreement float32
		for _, triangle := range m.Triangles {
			a, b, c := frame.Positions[triangle[0]], frame.Positions[triangle[1]], frame.Positions[triangle[2]]
			normal := b.Sub(a).Cross(c.Sub(a))
			volume += a.Sub(centre).Dot(normal) / 6
			for _, vertex := range triangle {
				area += normal.Len()
				agreement += normal.Dot(frame.Normals[vertex])
			}
		}
		seenFromInside := name == "models/level.iqm"
		if volume < 0 != seenFromInside || agreement/area < 0.5 {
			t.Errorf("%s: got a signed volume of %v, and a mean cosine of %v to its normals", name, volume, agreement/area)
		}
	})
}

func TestAnAnimationOnlyIQMIsNoModel(t *testing.T) {
	_, err := libraryAt(t, assettest.Corpus(t, "raylib")).Model("models/guy/guyanim.iqm")
	if err == nil || !strings.Contains(err.Error(), "guyanim.iqm: the file has no triangles") {
		t.Errorf("got error %v", err)
	}
}
