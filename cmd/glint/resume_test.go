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

	"glint/assets/assettest"
	"glint/assets/base"
)

// checkResumes sets off all that has a name in a map, saves, and plays on both with and without loading.
// The two games must end in the same save, so state that no save holds shows once it has had any effect.
func checkResumes(t *testing.T, name string, flags ...string) {
	s := stations{t, t.TempDir()}
	play := func(lines string) { t.Log(script(t, s.home, lines, flags...).err) } // a use fails once its entity is gone
	play("map " + name + "; dumpstate first")
	var uses []string
	for _, e := range s.state("first").Entities {
		if use := fmt.Sprintf("; ent_use %q", e.Targetname); e.Targetname != "" && e.Classname != "target_changelevel" && !slices.Contains(uses, use) {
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

func TestEveryBuiltInMapGoesOnExactlyFromASave(t *testing.T) {
	if base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked; run make test")
	}
	files, _ := fs.Glob(base.Files(), "maps/*.bsp") // it fails only for a malformed pattern
	for _, file := range files {
		t.Run(path.Base(file), func(t *testing.T) { checkResumes(t, path.Base(file)) })
	}
}

func TestEveryCorpusMapGoesOnExactlyFromASave(t *testing.T) {
	for _, fact := range assettest.Facts(t, "bsp") {
		file := assettest.Corpus(t, fact.Path)
		t.Run(filepath.Base(file), func(t *testing.T) {
			checkResumes(t, filepath.Base(file), "--data", filepath.Dir(filepath.Dir(file)))
		})
	}
}

func TestAFightGoesOnExactlyFromASaveInAnyPhase(t *testing.T) {
	if base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked; run make test")
	}
	for _, before := range []string{
		"use pistol; wait 30; +attack; wait 1; -attack; +reload; wait 20; -reload",
		"give quad; give silencer; give item_health_mega; drop railgun; use hyperblaster; wait 30; +attack; wait 15; -attack; wait 1",
		"use grenadelauncher; wait 30; +attack; wait 2; -attack; use ammo_grenades; wait 75; +attack; wait 2; -attack; wait 5",
		"use bfg; wait 30; +attack; wait 2; -attack; wait 36",
	} {
		s := stations{t, t.TempDir()}
		const onward = "; wait 7; +attack; wait 100"
		script(t, s.home, "map workshop; god; give all; "+before+"; save middle"+onward+"; save played")
		script(t, s.home, "load middle"+onward+"; save loaded")
		if !bytes.Equal(s.file("saves/played.sav"), s.file("saves/loaded.sav")) {
			t.Errorf("after %s the loaded game goes another way", before)
		}
	}
}
