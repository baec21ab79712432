package main

import (
	"bytes"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/model"
)

// quickly returns the entries in a folder with small skins, since skins are the slow part of a bake.
func quickly(folder string) (entries []entry) {
	for _, e := range catalogue() {
		if strings.Contains(e.file, folder) {
			e.skinSize = e.skinSize * 3 / 8
			entries = append(entries, e)
		}
	}
	return entries
}

func mustBake(t *testing.T, entries []entry) files {
	t.Helper()
	baked, err := bake(entries)
	if err != nil {
		t.Fatal(err)
	}
	return baked
}

// load bakes one model and reads it as the game does.
func load(t *testing.T, folder string) (m *model.Model) {
	t.Helper()
	entries := quickly(folder)
	data := mustBake(t, entries)[entries[0].file]
	var err error
	if path.Ext(entries[0].file) == ".md2" {
		m, _, err = md2.Decode(data)
	} else {
		m, _, err = iqm.Decode(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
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
	entries := append(quickly("bollard"), quickly("cabinet")...)
	baked := mustBake(t, entries)
	for name, data := range mustBake(t, entries) {
		if !bytes.Equal(data, baked[name]) {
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
	if diff := cmp.Diff(want, string(baked[materialsFile])); diff != "" {
		t.Error(diff)
	}
	for word := range strings.FieldsSeq(want) {
		if path.Ext(word) == ".png" && !bytes.HasPrefix(baked[word], []byte("\x89PNG")) {
			t.Errorf("%s was not baked", word)
		}
	}
}
