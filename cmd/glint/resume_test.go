package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
)

// checkResumes sets off all that has a name in a map, saves, and plays on both with and without loading.
// The two games must end in the same save, so state that no save holds shows once it has had any effect.
func checkResumes(t *testing.T, home, name string, data ...string) {
	s := stations{t, home}
	flags := strings.Fields("+set s_enable 0")
	for _, folder := range data {
		flags = append(flags, "--data", folder)
	}
	play := func(lines string) { t.Log(script(t, s.home, lines, flags...).err) } // a use fails if its entity is not there
	var uses []string
	for _, e := range entitiesOf(t, name, data) {
		use := fmt.Sprintf("; ent_use %q", e.Get("targetname"))
		if e.Get("targetname") != "" && e.Get("classname") != "target_changelevel" && !slices.Contains(uses, use) {
			uses = append(uses, use)
		}
	}
	onward := "; wait 7; +forward; +left; +attack; wait 60" + strings.Join(uses[:len(uses)/2], "") + "; +moveup; wait 100"
	play("map " + name + "; god" + strings.Join(uses, "") + "; wait 13; save middle" + onward + "; save played; dumpstate played")
	play("load middle" + onward + "; save loaded; dumpstate loaded")
	if played := s.file("saves/played.sav"); !bytes.Equal(played, s.file("saves/loaded.sav")) || bytes.Equal(played, s.file("saves/middle.sav")) {
		t.Errorf("the loaded game has gone another way, or neither has gone on:\n%s", cmp.Diff(s.state("played").ServerReport, s.state("loaded").ServerReport))
	}
}

func entitiesOf(t *testing.T, level string, data []string) []bsp.Entity {
	files, err := openFiles(data...)
	if err != nil {
		t.Fatal(err)
	}
	defer files.Close()
	entities, err := assets.NewLibrary(files).Entities(level)
	if err != nil {
		t.Fatal(err)
	}
	return entities
}

func TestEveryBuiltInMapGoesOnExactlyFromASave(t *testing.T) {
	files, _ := fs.Glob(builtIn(t), "maps/*.bsp") // it fails only for a malformed pattern
	for _, file := range files {
		t.Run(path.Base(file), func(t *testing.T) { checkResumes(t, builtInHome(t), path.Base(file)) })
	}
}

func TestEveryCorpusMapGoesOnExactlyFromASave(t *testing.T) {
	for _, fact := range assettest.Facts(t, "bsp") {
		file := assettest.Corpus(t, fact.Path)
		t.Run(filepath.Base(file), func(t *testing.T) {
			checkResumes(t, t.TempDir(), filepath.Base(file), filepath.Dir(filepath.Dir(file)))
		})
	}
}

func TestAFightGoesOnExactlyFromASaveInAnyPhase(t *testing.T) {
	phases := []string{
		"use pistol; wait 30; +attack; wait 1; -attack; +reload; wait 20; -reload",
		"give quad; give silencer; give item_health_mega; drop railgun; use hyperblaster; wait 30; +attack; wait 15; -attack; wait 1",
		"use grenadelauncher; wait 30; +attack; wait 2; -attack; use ammo_grenades; wait 75; +attack; wait 2; -attack; wait 5",
		"use bfg; wait 30; +attack; wait 2; -attack; wait 36",
	}
	const onward = "; wait 7; +attack; wait 100; -attack"
	var played, loaded string
	for i, before := range phases {
		played += fmt.Sprintf("map workshop; god; give all; %s; save middle%d%s; save played%[2]d\n", before, i, onward)
		loaded += fmt.Sprintf("load middle%d%s; save loaded%[1]d\n", i, onward)
	}
	s := stations{t, builtInHome(t)}
	s.run(0, "s_enable 0; "+played)
	s.run(0, "s_enable 0; "+loaded)
	for i, before := range phases {
		if !bytes.Equal(s.file(fmt.Sprintf("saves/played%d.sav", i)), s.file(fmt.Sprintf("saves/loaded%d.sav", i))) {
			t.Errorf("after %s the loaded game goes another way", before)
		}
	}
}
