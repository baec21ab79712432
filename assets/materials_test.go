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

func TestMaterialFilesHaveALimitTogether(t *testing.T) {
	half := []byte("a:" + strings.Repeat(" ", 2<<20))
	all, problems := assettest.Files{"materials/a.mat": half, "materials/b.mat": half}.Library(t).Materials("m")
	if file, _ := all.Source("a"); file != "materials/a.mat" || len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "materials/b.mat and those after") {
		t.Errorf("got an entry of %q, and %v", file, problems)
	}
}

func TestMaterialFiles(t *testing.T) {
	all, problems := assettest.Files{
		"materials/a.mat": []byte("\xef\xbb\xbf# façade\r\nTextures\\#Lava,\r\n\r\ntextures/b:\r\n\ttexture_base **.tga # why\r\n texture_normals n/*_n.tga\r\n" +
			"bump_scale 0.5\r\nkind glass\r\nbsp_radiance 0\r\nis_light 1\r\ntextures/c:\r\nbase_factor 9\r\ntextures/d:\r\nbase_factor 9"),
		"materials/b.MAT": []byte("base_factor 2\ntextures/c:\ntexture_mask 0\nbump_scale 0,5\nshine 1\nemissive_factor 4"),
		"maps/m.mat":      []byte("textures/d:\rdefault_radiance 7"),
	}.Library(t).Materials("m")
	for name, keys := range map[string]func(*assets.Material){
		"textures/#lava.wal": func(m *assets.Material) {
			m.Base, m.Normals, m.Kind = "textures/#lava.tga", "n/#lava_n.tga", "GLASS"
			m.BumpScale, m.BSPRadiance, m.IsLight = 0.5, false, true
		},
		"textures/C": func(m *assets.Material) { m.EmissiveFactor = 4 },
		"textures/d": func(m *assets.Material) { m.DefaultRadiance = 7 },
	} {
		want := assets.Material{
			BaseFactor: 1, BumpScale: 1, MetalnessFactor: 1, SpecularFactor: 1, EmissiveFactor: 1, RoughnessOverride: -1,
			LightStyles: true, BSPRadiance: true, DefaultRadiance: 1, EmissiveThreshold: 215,
		}
		keys(&want)
		if got, _ := all.Find(assets.MaterialName(name)); got != want {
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
	if got, _ := all.Find("textures/office/ceil04"); len(problems) != 1 || !strings.Contains(problems[0].Error(), `kind: "GLAS"`) ||
		got.Emissive != "textures/office/ceil04_light.tga" || got.BaseFactor != 2.5 {
		t.Errorf("got %+v and %v", got, problems)
	}
}

func TestEditsAreAddedToWhatAFileHolds(t *testing.T) {
	const old = "# mine\na,\nb:\n base_factor 2"
	all, _ := assettest.Files{"materials/m.mat": []byte(old)}.Library(t).Materials("m")
	edited, _ := all.Find("b")
	edited.BumpScale = 0.3
	all.Edit("b", edited)
	saved := all.AppendEdits([]byte(old))
	again, problems := assettest.Files{"materials/m.mat": []byte(saved)}.Library(t).Materials("m")
	a, _ := again.Find("a")
	if b, _ := again.Find("b"); b != edited || a.BaseFactor != 2 || a.BumpScale != 1 || problems != nil || !strings.HasPrefix(saved, old) {
		t.Errorf("got %+v, %+v and %v from\n%s", a, b, problems, saved)
	}
	if twice := all.AppendEdits([]byte(saved)); twice != saved {
		t.Errorf("saving twice gives\n%s", twice)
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
