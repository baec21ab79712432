package looks

import (
	"bytes"
	"image/color"
	"image/png"
	"io"
	"log"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame/collide"
)

type brush = assettest.Brush

func looksOf(library *assets.Library, m *bsp.Map) *Looks {
	return New(library, &assets.Level{Name: "test", Map: m}, collide.New(m), "", log.New(io.Discard, "", 0))
}

func about(got, want, tolerance float32) bool { return mgl32.Abs(got-want) <= tolerance }

// entryLook returns how a solid brush looks with some keys, given a line each or parted by semicolons.
func entryLook(t *testing.T, keys string, b brush, entities ...bsp.Entity) scene.Material {
	t.Helper()
	b.Texture = "a"
	l, logged := load(t, assettest.Files{
		"textures/a.png": picture(4, 4, color.NRGBA{220, 220, 220, 128}), "smooth.png": picture(4, 4, color.NRGBA{200, 200, 200, 10}),
		"n.png": picture(2, 2, color.NRGBA{128, 128, 255, 255}), "glow.png": picture(3, 3, color.White),
		"materials/m.mat": []byte("textures/a:\n" + strings.ReplaceAll(keys, ";", "\n")),
	}, entities, b)
	if logged.Len() > 0 {
		t.Errorf("%s: %s", keys, logged)
	}
	return l.materialOf("a")[0]
}

func TestGlossKeys(t *testing.T) {
	type gloss struct {
		Kind                           scene.Kind
		Specular, Roughness, Metalness float32
		RoughAlpha                     bool
	}
	for keys, want := range map[string]gloss{
		"specular_factor 0": {Roughness: 1},
		"roughness_override 0.2; metalness_factor 1; specular_factor 0.5": {Specular: 0.5, Roughness: 1},
		"texture_normals n": {Specular: 1, Metalness: 1, RoughAlpha: true},
		"texture_normals n; roughness_override 0.3; metalness_factor 0.25": {Specular: 1, Roughness: 0.3, Metalness: 0.25, RoughAlpha: true},
		"kind chrome":                                         {Kind: scene.Mirror, Specular: 1, Metalness: 1},
		"kind chrome; roughness_override 0.4":                 {Specular: 1, Roughness: 0.4, Metalness: 1},
		"kind chrome; texture_normals n":                      {Specular: 1, Metalness: 1, RoughAlpha: true},
		"kind chrome; texture_normals n; texture_base smooth": {Kind: scene.Mirror, Specular: 1, Metalness: 1, RoughAlpha: true},
		"kind screen; texture_normals n; specular_factor 0":   {Specular: 1, Roughness: polished},
		"kind unlit": {Roughness: 1},
		"kind glass": {Specular: 1, Roughness: 1}, // without a TRANS flag
		"kind water": {Specular: 1, Roughness: 1},
	} {
		m := entryLook(t, keys, brush{})
		if got := (gloss{m.Kind, m.Specular, m.Roughness, m.Metalness, m.RoughAlpha}); got != want || m.Transparency != 0 {
			t.Errorf("%s: got %+v, want %+v", keys, got, want)
		}
	}
}

func TestGlowKeys(t *testing.T) {
	flagged := brush{Surface: bsp.SurfaceLight, Value: 3000}
	for _, c := range []struct {
		keys     string
		brush    brush
		radiance float32
		lamp     bool
	}{
		{"is_light 1", brush{}, 0, false},
		{"texture_emissive glow", brush{}, 1, false},
		{"texture_emissive glow; is_light 1; default_radiance 4", brush{}, 4, true},
		{"texture_emissive glow; emissive_factor 2", flagged, 6, true},
		{"texture_emissive glow; bsp_radiance 0", flagged, 1, true},
		{"emissive_factor 0", flagged, 0, false},
		{"synth_emissive 1; is_light 1", brush{}, 1, true},
		{"synth_emissive 1; emissive_threshold 221", brush{}, 0, false},
		{"kind lava", brush{}, 1, true},
		{"", brush{Contents: bsp.ContentsLava, Surface: bsp.SurfaceTrans33}, 1, true},
		{"kind screen", brush{}, 1, false},
		{"kind unlit; is_light 1", brush{}, 1, false},
	} {
		m := entryLook(t, c.keys, c.brush)
		if m.Emission.Sub(grey(c.radiance)).Len() > 1e-5 || m.Lamp != c.lamp || (m.Glow != nil) != (c.radiance > 0) || m.Transparency != 0 {
			t.Errorf("%s: got %v and lamp %v, want %v and %v", c.keys, m.Emission, m.Lamp, c.radiance, c.lamp)
		}
	}
	if m := entryLook(t, "kind unlit", brush{}); m.Color.NRGBAAt(0, 0).R != 0 || m.Glow.NRGBAAt(0, 0).R != 220 {
		t.Errorf("what is unlit has the colour %v and the glow %v", m.Color.NRGBAAt(0, 0), m.Glow.NRGBAAt(0, 0))
	}
}

func TestAMonitorShowsTheCameraThatNamesIt(t *testing.T) {
	spare, other := assettest.Entity("info_camera", "origin", "1 0 0"), assettest.Entity("info_camera", "origin", "2 0 0", "texture", "b")
	own := assettest.Entity("info_camera", "origin", "3 0 0", "texture", "A", "angle", "90", "fov", "60")
	m := entryLook(t, "kind camera", brush{}, spare, other, own)
	if c := m.Camera; m.Kind != scene.Monitor || c.Eye[0] != 3 || c.FOV != 60 || !about(c.Axes.Col(0)[1], 1, 1e-6) {
		t.Errorf("got %v and %+v", m.Kind, c)
	}
	if m := entryLook(t, "kind camera", brush{}, other, spare); m.Camera.Eye[0] != 1 {
		t.Errorf("without its own it shows %+v", m.Camera)
	}
	if m := entryLook(t, "kind camera", brush{}, other); m.Kind != scene.Plain || m.Glow == nil {
		t.Errorf("without any it is no screen: %+v", m)
	}
}

func TestCompanionsServeWhereThereIsNoEntry(t *testing.T) {
	white := picture(1, 1, color.White)
	l, logged := load(t, assettest.Files{
		"textures/a.png": white, "textures/a_n.png": picture(2, 2, color.NRGBA{128, 128, 255, 200}), "overrides/a_light.png": picture(3, 3, color.White),
		"textures/b.png": white, "textures/c.png": white, "textures/c_n.png": white, "textures/d.png": white, "textures/d_n.png": white,
		"materials/m.mat": []byte("textures/c:"),
	}, nil, brush{Texture: "a"}, brush{Texture: "b"}, brush{Texture: "c"}, brush{Texture: "d"})
	a, b, c, d := l.materialOf("a")[0], l.materialOf("b")[0], l.materialOf("c")[0], l.materialOf("d")[0]
	if a.Normals.Bounds().Dx() != 2 || a.Glow.Bounds().Dx() != 3 || !a.Lamp || a.Specular != 1 || a.Metalness != 1 || !a.RoughAlpha {
		t.Errorf("with companions: %+v", a)
	}
	if b.Specular != 0 || b.Glow != nil || c.Normals != nil || d.Normals == nil || d.Metalness != 0 || logged.Len() > 0 {
		t.Errorf("without: %+v\nwith an entry: %+v\nwith no alpha: %+v\n%s", b, c, d, logged)
	}
}

func TestSkinsHaveCompanionsAndEntries(t *testing.T) {
	const faerie = "models/faerie/faerie.md2"
	white := picture(1, 1, color.White)
	skinned := func(files assettest.Files) scene.Material {
		files[faerie], files["models/faerie/skin.png"] = assettest.ReadCorpus(t, "assimp/"+faerie), white
		l, _ := load(t, files, nil, brush{})
		return l.Model(faerie, 0).Materials[0]
	}
	if m := skinned(assettest.Files{"models/faerie/skin_n.png": white, "models/faerie/skin_light.png": white}); m.Normals == nil || !m.Lamp {
		t.Errorf("with companions: %+v", m)
	}
	m := skinned(assettest.Files{"overrides/skin.png": picture(7, 7, color.White), "materials/m.mat": []byte("models/faerie/skin:\nkind glass")})
	if m.Kind != scene.Glass || m.Transparency < 0.9 || m.Color.Bounds().Dx() != 7 {
		t.Errorf("an overridden skin of glass: %+v", m)
	}
}

// fitting is a picture of 16 by 16 that is grey, with a white strip of some rows at its top.
func fitting(level uint8, rows int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, paint(16, func(_, y int) color.NRGBA {
		if y < rows {
			return color.NRGBA{255, 255, 255, 255}
		}
		return color.NRGBA{level, level, level, 255}
	}))
	return file.Bytes()
}

func TestAFlaggedFaceGivesWhatItsValueAsks(t *testing.T) {
	const level128 = 0.2159 // in linear light
	for name, c := range map[string]struct {
		file       []byte
		mean, rest float32 // the radiance of all, and at most that of the grey part
	}{
		"a tube in a casing": {fitting(128, 4), 2 * (0.25 + 0.75*level128), 0.03},
		"dim all over":       {fitting(128, 0), 2 * level128, 0.44},
		"nearly black":       {fitting(10, 0), 2 * dimmestLamp, 0.041},
		"black":              {fitting(0, 0), 2 * dimmestLamp, 0.041},
	} {
		l, _ := load(t, assettest.Files{"textures/a.png": c.file}, nil, brush{Texture: "a", Surface: bsp.SurfaceLight, Value: 2000})
		m := l.materialOf("a")[0]
		radiance := func(y int) float32 {
			return m.Emission[0] * float32(math.Pow((float64(m.Glow.NRGBAAt(0, y*m.Glow.Bounds().Dy()/16).R)/255+0.055)/1.055, 2.4))
		}
		var mean float32
		for y := range 16 {
			mean += radiance(y) / 16
		}
		if !m.Lamp || !about(mean, c.mean, 0.03*c.mean) || radiance(15) > c.rest || radiance(15) <= 0 {
			t.Errorf("%s: a mean of %v and %v from the grey, want %v and up to %v", name, mean, radiance(15), c.mean, c.rest)
		}
	}
}

func TestALampThatShowsOnlyItsCasingStillShines(t *testing.T) {
	// Its sides and ends show the rows from 8 to 12.
	m := assettest.BoxMap(nil, []brush{{Mins: vec{0, 4, 4}, Maxs: vec{64, 8, 8}, Texture: "a", Surface: bsp.SurfaceLight, Value: 1000}})
	lamp := looksOf(assettest.Files{"textures/a.png": fitting(128, 4)}.Library(t), m).materialOf("a")[0]
	if lamp.Glow != lamp.Color || lamp.Emission != grey(1) {
		t.Errorf("it shines by %v, with the texel %v", lamp.Emission, lamp.Glow.NRGBAAt(0, 10))
	}
}

func TestFacesHaveStylesFramesFlowAndSmoothNormals(t *testing.T) {
	m := assettest.BoxMap(nil, []brush{{Maxs: vec{8, 8, 8}, Texture: "a", Surface: bsp.SurfaceLight | bsp.SurfaceFlowing | bsp.SurfaceWarp, Value: 1000}})
	for i := range len(m.TexInfos) {
		m.TexInfos[i].Next = int32(len(m.TexInfos))
		m.TexInfos = append(m.TexInfos, bsp.TexInfo{Texture: "B", Next: int32(i)})
	}
	for i := range m.Faces {
		m.Faces[i].Styles = [4]uint8{0, 255, 33, 5}
	}
	smooth := vec{0.6, 0, 0.8}
	for i := range m.Corners {
		m.Corners[i].Normal = smooth
	}
	m, err := bsp.Decode(assettest.Encode(t, m))
	if err != nil {
		t.Fatal(err)
	}
	files := assettest.Files{"textures/a.png": picture(1, 1, color.White), "textures/b.png": picture(2, 2, color.White)}
	l := looksOf(files.Library(t), m)
	a := l.materialOf("a")[0]
	if len(a.Animation) != 2 || a.Style != 33 || !a.Warp || a.Flow != (mgl32.Vec2{-0.5, 0}) || l.World.Model.Geometry.Frames[0].Normals[0] != smooth {
		t.Fatalf("got %+v", a)
	}
	if b := a.Animation[1]; a.Animation[0].Color.Bounds().Dx() != 1 || b.Glow.Bounds().Dx() != 2 || b.Style != 33 || !b.Lamp {
		t.Errorf("the frames are %+v", a.Animation)
	}
	files["materials/m.mat"] = []byte("textures/a,\ntextures/b:\nlight_styles 0")
	if a := looksOf(files.Library(t), m).materialOf("a")[0]; a.Style != 0 {
		t.Errorf("with light_styles 0 it has the style %d", a.Style)
	}
}

func TestAFixedLightCanBeASpotWithAStyle(t *testing.T) {
	l, logged := load(t, nil, []bsp.Entity{
		assettest.Entity("light", "origin", "0 0 40", "target", "spot", "_cone", "20", "style", "10"),
		assettest.Entity("light", "target", "lost"), assettest.Entity("info_null", "targetname", "spot", "origin", "0 -30 0"),
	}, brush{})
	spot, bulb := l.World.Lights[0], l.World.Lights[1]
	if spot.Direction.Sub(vec{0, -0.6, -0.8}).Len() > 1e-5 || !about(spot.Inner+spot.Outer, 40, 1e-4) || spot.Style != 10 || spot.Radius != 3 {
		t.Errorf("got %+v", spot)
	}
	if bulb.Outer != 0 || !strings.Contains(logged.String(), `entity 1 (light): nothing is named "lost"`) {
		t.Errorf("got %+v and %s", bulb, logged)
	}
}
