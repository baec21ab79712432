package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The names that maps use.
const (
	materialNames = `concrete concrete_panel concrete_damp concrete_floor asphalt rock brick plaster_cream plaster_teal
		tile_white tile_pool tile_floor ceiling steel steel_dark rust paint_yellow paint_red paint_teal tread corrugated
		panel vent trim hazard pipe pipe_red door crate grating fence glass water sea cascade lamp_cool lamp_warm lamp_red
		lamp_blue lamp_green paint_blue sign_coolant sign_spillway
		screen console sign_areas sign_ways sign_warnings labels bullseye monitor digit_0 digit_12 signal_0 signal_5`
	toolNames = "clip playerclip monsterclip trigger origin hint skip nodraw sky areaportal ladder"
)

// baked returns the files of a small bake by their game paths.
func baked(t *testing.T, names ...string) map[string][]byte {
	t.Helper()
	folder := t.TempDir()
	if err := bake(folder, names, resolution{material: 32, tool: 32, sky: 16}); err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(folder, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestBake(t *testing.T) {
	files := baked(t)
	definitions := map[string]string{}
	for entry := range strings.SplitSeq(string(files["materials/station.mat"]), "\n\n") {
		name, keys, _ := strings.Cut(entry, ":")
		definitions[name] = keys
	}

	t.Run("has every name", func(t *testing.T) {
		var want []string
		for name := range strings.FieldsSeq(materialNames) {
			name = "textures/station/" + name
			if !strings.Contains(definitions[name], "texture_base "+name+".png") {
				t.Errorf("%s is not defined", name)
			}
			for word := range strings.FieldsSeq(definitions[name]) {
				if strings.HasSuffix(word, ".png") {
					want = append(want, word)
				}
			}
		}
		for name := range strings.FieldsSeq(toolNames) {
			want = append(want, "textures/tools/"+name+".png", "textures/tools/"+name+".wal_json")
		}
		for side := range strings.FieldsSeq("rt lf bk ft up dn") {
			want = append(want, "env/dusk"+side+".jpg")
		}
		for _, name := range want {
			if len(files[name]) == 0 {
				t.Errorf("%s is missing", name)
			}
		}
	})

	t.Run("headers agree with definitions", func(t *testing.T) {
		for name, keys := range definitions {
			var h header
			if data, ok := files[name+".wal_json"]; ok {
				if err := json.Unmarshal(data, &h); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
			for key, flag := range map[string]string{
				"is_light 1": "LIGHT", "texture_emissive": "LIGHT", "texture_mask": "ALPHATEST", "kind GLASS": "TRANS33", "kind WATER": "WARP",
			} {
				if strings.Contains(keys, key) != strings.Contains(strings.Join(h.Flags, " "), flag) {
					t.Errorf("%s has only one of %q and %s", name, key, flag)
				}
			}
			if strings.Contains(keys, "is_light") != (h.Value > 0) {
				t.Errorf("%s has the value %d", name, h.Value)
			}
		}
	})

	t.Run("is deterministic", func(t *testing.T) {
		if diff := cmp.Diff(files, baked(t)); diff != "" {
			t.Error(diff)
		}
	})

	t.Run("of one name", func(t *testing.T) {
		some := baked(t, "brick")
		if len(some) != 2 {
			t.Errorf("got %d files, want colour and normals", len(some))
		}
		for name, data := range some {
			if !bytes.Equal(data, files[name]) {
				t.Errorf("%s differs from that of a full bake", name)
			}
		}
	})
}

func TestBakeReportsAnUnknownName(t *testing.T) {
	if err := bake(t.TempDir(), []string{"marble"}, resolution{}); err == nil || !strings.Contains(err.Error(), "marble") {
		t.Errorf("got %v, want an error that names marble", err)
	}
}
