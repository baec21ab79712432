package looks

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/model"
	"glint/renderer/scene"
	"glint/sharedgame/collide"
)

type vec = mgl32.Vec3

func picture(width, height int, c color.Color) []byte {
	filled := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(filled, filled.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, filled)
	return file.Bytes()
}

// load makes a map of cubes of 64 that stand apart, and returns its looks and its log.
func load(t *testing.T, files assettest.Files, entities []bsp.Entity, brushes ...assettest.Brush) (*Looks, *strings.Builder) {
	for i := range brushes {
		brushes[i].Mins = vec{128 * float32(i), 0, 0}
		brushes[i].Maxs = brushes[i].Mins.Add(vec{64, 64, 64})
	}
	var logged strings.Builder
	level := &assets.Level{Name: "test", Map: assettest.BoxMap(entities, brushes)}
	return New(files.Library(t), level, collide.New(level.Map), "", log.New(&logged, "", 0)), &logged
}

func (l *Looks) materialOf(texture string) (found []scene.Material) {
	for i, mesh := range l.World.Model.Geometry.Meshes {
		if mesh.Name == texture {
			found = append(found, l.World.Model.Materials[i])
		}
	}
	return found
}

func TestFlagsMakeMaterials(t *testing.T) {
	l, _ := load(t, assettest.Files{"textures/a.png": picture(4, 4, color.White), "textures/net.png": picture(4, 4, color.Transparent)}, nil,
		assettest.Brush{Texture: "a", Value: 900}, assettest.Brush{Texture: "A", Surface: bsp.SurfaceLight, Value: 2000},
		assettest.Brush{Texture: "net", Surface: bsp.SurfaceTrans66}, assettest.Brush{Texture: "clip", Surface: bsp.SurfaceNoDraw},
		assettest.Brush{Texture: "sky", Surface: bsp.SurfaceSky | bsp.SurfaceNoDraw})
	a, net, sky := l.materialOf("a"), l.materialOf("net"), l.materialOf("sky")
	if len(a) != 2 || a[0].Lamp == a[1].Lamp || a[0].Emission.Add(a[1].Emission) != (vec{2, 2, 2}) {
		t.Errorf("only the flagged faces of a texture should shine, by 2: %+v", a)
	}
	if net[0].Holes == nil || math.Abs(float64(net[0].Transparency)-0.34) > 1e-6 || l.materialOf("clip") != nil || sky[0].Kind != scene.Opening || l.Unlit() {
		t.Errorf("got %+v, %+v and %+v", net, l.materialOf("clip"), sky)
	}
}

func TestEntriesMakeMaterials(t *testing.T) {
	l, logged := load(t, assettest.Files{
		"textures/a.png": picture(16, 32, color.White), "other/a.png": picture(2, 2, color.Transparent), "n.png": picture(3, 3, color.White),
		"glow.png": picture(5, 5, color.White), "mask.png": picture(1, 1, color.NRGBA{R: 77, A: 255}),
		"materials/m.mat": []byte(`textures/a:
			texture_base other/*.tga
			texture_normals n.png
			texture_emissive glow.png
			texture_mask mask.png
			base_factor 2
			emissive_factor 3
			default_radiance 5
			is_light 1
			textures/unseen:
			kind invisible
			textures/outside:
			kind SKY`),
	}, nil, assettest.Brush{Texture: "a"}, assettest.Brush{Texture: "a", Surface: bsp.SurfaceLight, Value: 2000},
		assettest.Brush{Texture: "unseen"}, assettest.Brush{Texture: "outside"})
	a := l.materialOf("a")
	if m := a[0]; m.Color.Bounds().Dx() != 2 || m.Normals.Bounds().Dx() != 3 || m.Glow.Bounds().Dx() != 5 || m.Holes.NRGBAAt(0, 0).A != 77 || m.Boost != 1 || !m.Lamp {
		t.Errorf("got %+v", m)
	}
	if low, high := min(a[0].Emission[0], a[1].Emission[0]), max(a[0].Emission[0], a[1].Emission[0]); low != 6 || high != 15 {
		t.Errorf("the faces shine by %v and %v, want 3 × 2 with the flag and 3 × 5 without", low, high)
	}
	if l.materialOf("unseen") != nil || l.materialOf("outside")[0].Kind != scene.Opening || logged.Len() > 0 {
		t.Errorf("the kinds are not obeyed, or it warns: %s", logged)
	}

	// On a floor u runs along +X and v along -Y, in repeats of the picture that the mapper saw.
	g := l.World.Model.Geometry
	mesh := g.Meshes[slices.IndexFunc(g.Meshes, func(m model.Mesh) bool { return m.Name == "a" })]
	for _, corners := range g.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
		p, q := corners[0], corners[1]
		if along := g.Frames[0].Positions[q].Sub(g.Frames[0].Positions[p]); g.Frames[0].Normals[p][2] == 1 {
			if got, want := g.UVs[q].Sub(g.UVs[p]), (mgl32.Vec2{along[0] / 16, -along[1] / 32}); got != want {
				t.Errorf("along %v the coordinates change by %v, want %v", along, got, want)
			}
		}
	}
}

func TestWhatIsMissingGetsAStandInAndOneWarning(t *testing.T) {
	l, logged := load(t, assettest.Files{"broken.md2": []byte("IDP2 and no more")}, nil,
		assettest.Brush{Texture: "gone"}, assettest.Brush{Texture: "gone", Surface: bsp.SurfaceTrans33})
	for _, name := range []string{"lost.iqm", "broken.md2", "lost.iqm"} {
		for skin := range uint8(2) {
			if m := l.Model(name, skin); len(m.Geometry.Triangles) != 12 || m.Materials[0].Color == nil {
				t.Errorf("%s has no stand-in", name)
			}
		}
	}
	if text := logged.String(); strings.Count(text, "\n") != 3 || l.materialOf("gone")[0].Color == nil || !l.Unlit() {
		t.Errorf("the log says:\n%s", text)
	}
}

func TestTheMapsOwnLights(t *testing.T) {
	l, _ := load(t, nil, []bsp.Entity{
		assettest.Entity("worldspawn"),
		assettest.Entity("light", "origin", "1 2 3", "light", "400"), assettest.Entity("light", "targetname", "switched"),
	}, assettest.Brush{Surface: bsp.SurfaceSky})
	// At half its reach a light of 400 is as bright as a sun of 200.
	light := l.World.Lights[0]
	if got := light.Intensity[0] / (200*200 + light.Softening*light.Softening); len(l.World.Lights) != 1 || math.Abs(float64(got)-0.1) > 1e-6 {
		t.Errorf("the lights are %+v", l.World.Lights)
	}
}

func TestEveryCornerOnAnEdgeIsUsed(t *testing.T) {
	square := []vec{{0, 0, 0}, {16, 0, 0}, {32, 0, 0}, {48, 0, 0}, {64, 0, 0}, {64, 8, 0}, {64, 64, 0}, {0, 64, 0}, {0, 60, 0}}
	wedge := []vec{{0, 0, 0}, {16, 0, 0}, {32, 0, 0}, {64, 0, 0}, {0, 128, 0}}
	for _, polygon := range [][]vec{square, wedge} {
		for range polygon {
			polygon = append(polygon[1:len(polygon):len(polygon)], polygon[0])
			var area float32
			triangles := triangulate(nil, polygon, 0)
			for _, v := range triangles {
				a := polygon[v[1]].Sub(polygon[v[0]]).Cross(polygon[v[2]].Sub(polygon[v[0]]))[2] / 2
				if area += a; a < 1 {
					t.Fatalf("%v has a triangle %v of area %v", polygon, v, a)
				}
			}
			if area != 64*64 || len(triangles) != len(polygon)-2 {
				t.Errorf("%v gives %d triangles of area %v", polygon, len(triangles), area)
			}
		}
	}
}

func TestRealMapsFaceTheirOpenSide(t *testing.T) {
	library := assettest.Files{}.Library(t, assettest.Corpus(t, "aqtion"))
	for _, name := range []string{"city", "credits", "newrok", "storm", "terminal", "wizs"} {
		level, err := library.Level(name)
		if err != nil {
			t.Fatal(err)
		}
		g := New(library, level, collide.New(level.Map), "", log.New(new(strings.Builder), "", 0)).World.Model.Geometry
		var right, wrong float32
		for _, v := range g.Triangles {
			p := g.Frames[0].Positions
			area := p[v[1]].Sub(p[v[0]]).Cross(p[v[2]].Sub(p[v[0]])).Dot(g.Frames[0].Normals[v[0]])
			right, wrong = right+max(area, 0), wrong+max(-area, 0)
		}
		if right < 1e6 || wrong > right*1e-5 { // newrok has two tiny faces that lie off their planes
			t.Errorf("%s: an area of %v faces its plane's way and %v the other", name, right, wrong)
		}
	}
}
