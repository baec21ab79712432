package main

import (
	"bytes"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets/base/internal/foundry"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/model"
)

// quickly bakes the entries of some names with small skins, since skins are the slow part of a bake.
func quickly(names ...string) (*foundry.Output, error) {
	entries := catalogue()
	for i := range entries {
		entries[i].SkinSize = entries[i].SkinSize * 3 / 8
	}
	return foundry.Bake(entries, names...)
}

var bakeEverything = sync.OnceValues(func() (*foundry.Output, error) { return quickly() })

func everything(t *testing.T) *foundry.Output {
	t.Helper()
	out, err := bakeEverything()
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// decode reads a model as the game does.
func decode(t *testing.T, out *foundry.Output, file string) (m *model.Model) {
	t.Helper()
	var err error
	if path.Ext(file) == ".md2" {
		m, _, err = md2.Decode(out.Files[file])
	} else {
		m, _, err = iqm.Decode(out.Files[file])
	}
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return m
}

// load returns the model in the folder of some name.
func load(t *testing.T, name string) *model.Model {
	t.Helper()
	out := everything(t)
	for file := range out.Files {
		if strings.Contains(file, "/"+name+"/tris.") {
			return decode(t, out, file)
		}
	}
	t.Fatalf("no model is called %s", name)
	return nil
}

// Levels place the props by these bounds.
func TestPropSizes(t *testing.T) {
	for name, want := range map[string][2]xyz{
		"barrel":      {{-14, -14, 0}, {14, 14, 40}},
		"bollard":     {{-8, -8, 0}, {8, 8, 24}},
		"cabinet":     {{-12, -20, 0}, {12, 20, 80}},
		"chair":       {{-12, -12, 0}, {12, 12, 44}},
		"spool":       {{-24, -17, 0}, {24, 17, 48}},
		"transformer": {{-32, -48, 0}, {32, 48, 96}},
		"valve":       {{0, -12, -12}, {13, 12, 12}},
	} {
		if m := load(t, name); m.Mins.Sub(want[0]).Len() > 0.5 || m.Maxs.Sub(want[1]).Len() > 0.5 {
			t.Errorf("%s spans %v to %v, want %v", name, m.Mins, m.Maxs, want)
		}
	}
}

func TestEveryModelWearsASkinAndHasNoTriangleInsideOut(t *testing.T) {
	out := everything(t)
	for file := range out.Files {
		if path.Ext(file) != ".iqm" {
			continue
		}
		m := decode(t, out, file)
		for _, mesh := range m.Meshes {
			if skin := mesh.Skins[0]; out.Files[skin] == nil || !bytes.Contains(out.Materials, []byte("texture_base "+skin)) {
				t.Errorf("%s wears %s, which has no picture or no material", file, skin)
			}
		}
		at, normals := m.Frames[0].Positions, m.Frames[0].Normals
		for _, v := range m.Triangles {
			doubleArea := at[v[1]].Sub(at[v[0]]).Cross(at[v[2]].Sub(at[v[0]]))
			if doubleArea.Dot(normals[v[0]].Add(normals[v[1]]).Add(normals[v[2]])) < -0.3 {
				t.Errorf("%s is inside out at %v", file, at[v[0]])
				break
			}
		}
	}
}

// Ammunition has a box of 8 units each way, and other items one of 16.
func TestItemsStandOrFloatInTheirBoxes(t *testing.T) {
	out, count := everything(t), 0
	for file := range out.Files {
		class, isItem := strings.CutPrefix(path.Dir(file), "models/items/")
		if !isItem || strings.HasPrefix(class, "item_flag_") {
			continue
		}
		count++
		m, half := decode(t, out, file), float32(16)
		if strings.HasPrefix(class, "ammo_") {
			half = 8
		}
		stands := half == 8 || strings.HasPrefix(class, "item_health")
		if max(-m.Mins[0], -m.Mins[1], -m.Mins[2], m.Maxs[0], m.Maxs[1]) > half+0.01 || m.Maxs[2] > 16 || stands && m.Mins[2] > 0.01-half {
			t.Errorf("%s spans %v to %v", class, m.Mins, m.Maxs)
		}
	}
	if count != 39 {
		t.Errorf("there are %d items", count)
	}
}

func TestBakeIsReproducibleAndListsItsPictures(t *testing.T) {
	baked, err := quickly("bollard", "cabinet")
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range baked.Files {
		if !bytes.Equal(data, everything(t).Files[name]) {
			t.Errorf("%s differs from one bake to the next", name)
		}
	}
	const want = `models/props/bollard/skin:
	texture_base models/props/bollard/skin.png
	texture_normals models/props/bollard/skin_n.png

models/props/cabinet/skin:
	texture_base models/props/cabinet/skin.png
	texture_normals models/props/cabinet/skin_n.png
	texture_emissive models/props/cabinet/skin_light.png
	default_radiance 1

`
	if diff := cmp.Diff(want, string(baked.Materials)); diff != "" {
		t.Error(diff)
	}
	for word := range strings.FieldsSeq(want) {
		if path.Ext(word) == ".png" && !bytes.HasPrefix(baked.Files[word], []byte("\x89PNG")) {
			t.Errorf("%s was not baked", word)
		}
	}
}
