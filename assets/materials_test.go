package assets_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
)

func TestMaterialFiles(t *testing.T) {
	all, problems := assettest.Files{
		"materials/a.mat": []byte("\xef\xbb\xbf# façade\r\nTextures\\#Lava,\r\n\r\ntextures/b:\r\n\ttexture_base **.tga # why\r\n texture_normals n/*_n.tga\r\n" +
			"bump_scale 0.5\r\nkind glass\r\nbsp_radiance 0\r\nis_light 1\r\ntextures/c:\r\nbase_factor 9\r\ntextures/d:\r\nbase_factor 9"),
		"materials/b.MAT": []byte("base_factor 2\ntextures/c:\ntexture_mask 0\nbump_scale 0,5\nshine 1\nemissive_factor 4"),
		"maps/m.mat":      []byte("textures/d:\rdefault_radiance 7"),
	}.Library(t).Materials("m")
	for name, want := range map[string]assets.Material{
		"textures/#lava.wal": {Base: "textures/#lava.tga", Normals: "n/#lava_n.tga", Kind: "GLASS", BaseFactor: 1, BumpScale: 0.5, EmissiveFactor: 1, DefaultRadiance: 1},
		"textures/C":         {BaseFactor: 1, BumpScale: 1, EmissiveFactor: 4, BSPRadiance: true, DefaultRadiance: 1},
		"textures/d":         {BaseFactor: 1, BumpScale: 1, EmissiveFactor: 1, BSPRadiance: true, DefaultRadiance: 7},
	} {
		if got, _ := all.Find(name); got != want {
			t.Errorf("%s: %s", name, cmp.Diff(want, got))
		}
	}
	text := errors.Join(problems...).Error()
	for _, want := range []string{"b.mat: line 1: a key comes before", `b.mat: line 4: bump_scale: "0,5"`, "b.mat: line 5: shine"} {
		if len(problems) != 3 || !strings.Contains(text, want) {
			t.Errorf("the problems are not three with %q:\n%s", want, text)
		}
	}
}

func TestRealMaterialFiles(t *testing.T) {
	all, problems := assettest.Files{}.Library(t, assettest.Corpus(t, "q2rtxp-src")).Materials("q2rtxp_dev_nec_triggers")
	if got, _ := all.Find("textures/office/ceil04"); len(problems) > 0 || got.Emissive != "textures/office/ceil04_light.tga" || got.BaseFactor != 2.5 {
		t.Errorf("got %+v and %v", got, problems)
	}
}

func TestASourceIsCompiledWhenNewerAloneOrNamed(t *testing.T) {
	titled := func(title string) []byte {
		return assettest.Encode(t, assettest.BoxMap([]bsp.Entity{assettest.Entity("worldspawn", "message", title)}, []assettest.Brush{{Maxs: [3]float32{8, 8, 8}}}))
	}
	dir := assettest.Files{
		"maps/old.map": []byte("source"), "maps/old.bsp": titled("compiled"),
		"maps/new.map": []byte("source"), "maps/new.bsp": titled("compiled"), "maps/alone.map": []byte("source"),
	}.Folder(t)
	for _, name := range []string{"old.map", "new.bsp"} {
		if err := os.Chtimes(filepath.Join(dir, "maps", name), time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	library := assettest.Files{}.Library(t, dir)
	library.Compile = func(_ string, source []byte) ([]byte, error) { return titled(string(source)), nil }
	ids := map[string]string{}
	for name, want := range map[string]string{"old": "compiled", "old.map": "source", "new": "source", "NEW.bsp": "compiled", "alone": "source"} {
		level, err := library.Level(name)
		if err != nil || level.Map.Entities[0].Get("message") != want {
			t.Fatalf("%s: got %+v, %v; want the %s", name, level, err, want)
		}
		ids[want] = level.ID()
	}
	for want, id := range ids {
		if level, err := library.LevelWithID("new", id); err != nil || level.Map.Entities[0].Get("message") != want {
			t.Errorf("by its ID the %s gives %+v, %v", want, level, err)
		}
	}
	if _, err := library.LevelWithID("new", "0"); err == nil {
		t.Error("a level is found by another ID")
	}
}
