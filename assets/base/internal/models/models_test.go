package main

import (
	"bytes"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets/base/internal/foundry"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/model"
)

// quickly bakes the entries of some names with small skins, since skins are the slow part of a bake.
func quickly(t *testing.T, names ...string) *foundry.Output {
	t.Helper()
	entries := catalogue()
	for i := range entries {
		entries[i].SkinSize = entries[i].SkinSize * 3 / 8
	}
	out, err := foundry.Bake(entries, names...)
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

// load bakes an entry of one model.
func load(t *testing.T, name string) *model.Model {
	t.Helper()
	out := quickly(t, name)
	for file := range out.Files {
		if strings.Contains(file, "/tris.") {
			return decode(t, out, file)
		}
	}
	t.Fatalf("%s makes no model", name)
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

func TestBakeIsReproducibleAndListsItsPictures(t *testing.T) {
	baked := quickly(t, "bollard", "cabinet")
	for name, data := range quickly(t, "bollard", "cabinet").Files {
		if !bytes.Equal(data, baked.Files[name]) {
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
