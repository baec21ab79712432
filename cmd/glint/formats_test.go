package main

import (
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// keptFiles is a home folder of a save and demos, written by the first code of each format. Never write them anew:
// if one no longer opens, neither do the users'. A new format adds a file.
//
// Their maps, annex and hall, are each a station. The lift rises 50 units a second, up to 100.
func keptFiles(t *testing.T) stations {
	s := stations{t, t.TempDir()}
	if err := os.CopyFS(s.home, os.DirFS("testdata/kept")); err != nil {
		t.Fatal(err)
	}
	return s
}

func standsAt(s state, x, z float32) bool {
	return s.Player.OnGround && s.Player.Origin.Sub(mgl32.Vec3{x, 0, z}).Len() < 0.1
}

// The player has raised annex's lift, taken a railgun, left for hall, and started its lift half a second ago.
func TestASaveOfFormat1GoesOn(t *testing.T) {
	s := keptFiles(t)
	log := s.run(0, "s_enable 0; load format1; dumpstate loaded; wait 40; dumpstate later; ent_use exit; wait 5; dumpstate back")
	loaded, later, back := s.state("loaded"), s.state("later"), s.state("back")
	if loaded.Tick != 25 || !standsAt(loaded, 300, 36) || loaded.named("lift").Origin[2] != 25 || loaded.named("guard").Health != 23 ||
		loaded.named("vest").Classname != "item_armor_jacket" || loaded.Player.Inventory["weapon_railgun"] != 1 || loaded.Player.Inventory["ammo_slugs"] != 10 {
		t.Errorf("it holds %+v", loaded)
	}
	if later.named("lift").Origin[2] != 75 || !strings.Contains(log, "visit 1 of 1") {
		t.Errorf("the lift or the script's timer has not gone on: %+v\n%s", later, log)
	}
	if back.named("lift").Origin[2] != 100 || back.named("guard").Health != 0 || back.Player.Inventory["ammo_slugs"] != 10 {
		t.Errorf("the level that was left holds %+v", back)
	}
}

// Each lasts a second. In the first the player runs off the lift, and in the second rides it.
func TestDemosOfEachFormatPlay(t *testing.T) {
	s := keptFiles(t)
	s.run(0, "s_enable 0; demo format1; seek 100%; dumpstate 1; wait 5; demo format2; seek 100%; dumpstate 2; wait 5")
	if ran := s.state("1"); ran.Snapshot.Number != 45 || !standsAt(ran, 276.1, 36) {
		t.Errorf("format 1 ends with %+v", ran)
	}
	if rode := s.state("2"); rode.Snapshot.Number != 45 || !standsAt(rode, 0, 16+50+36) || rode.Player.Inventory["ammo_bullets_pistol"] != 78 {
		t.Errorf("format 2 ends with %+v", rode)
	}
}
