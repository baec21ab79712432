package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
)

// station is a room with a slow lift under its start, a second start named dock, and an exit to next.
func station(t testing.TB, next string, more ...bsp.Entity) []byte {
	entity := assettest.Entity
	return assettest.Encode(t, assettest.BoxMap(append([]bsp.Entity{
		entity("worldspawn", "dialect", "xp"), entity("info_player_start", "origin", "0 0 56"),
		entity("info_player_start", "origin", "300 0 40", "angle", "90", "targetname", "dock"),
		entity("func_door", "model", "*1", "targetname", "lift", "angle", "-1", "lip", "-84", "speed", "50", "wait", "-1"),
		entity("target_changelevel", "targetname", "exit", "map", next),
	}, more...), assettest.Room(mgl32.Vec3{-512, -512, 0}, mgl32.Vec3{512, 512, 512}),
		[]assettest.Brush{{Mins: mgl32.Vec3{-128, -128, 0}, Maxs: mgl32.Vec3{128, 128, 16}}}))
}

type stations struct {
	t    *testing.T
	home string
}

func twoStations(t *testing.T) stations {
	return stations{t, assettest.Files{"maps/a.bsp": station(t, "b$dock"), "maps/b.bsp": station(t, "a$dock")}.Folder(t)}
}

// run plays a script in a new game, and returns its log.
func (s stations) run(status int, lines string) string {
	s.t.Helper()
	got := script(s.t, s.home, lines)
	if got.status != status {
		s.t.Fatalf("%s: status %d\n%s", lines, got.status, got.err)
	}
	return got.err
}

func (s stations) state(name string) state { s.t.Helper(); return readState(s.t, s.home, name) }

func (s stations) file(name string) []byte {
	data, err := os.ReadFile(filepath.Join(s.home, name))
	if s.t.Helper(); err != nil {
		s.t.Fatal(err)
	}
	return data
}

func (s state) named(name string) (e sharedgame.EntityReport) {
	if at := slices.IndexFunc(s.Entities, func(e sharedgame.EntityReport) bool { return e.Targetname == name }); at >= 0 {
		e = s.Entities[at]
	}
	return e
}

func TestALoadedPlayerGoesOnTickForTick(t *testing.T) {
	const frames = 40
	film := func(name string) (lines string) {
		for i := range frames {
			lines += fmt.Sprintf("; dumpstate %s%d; wait 1", name, i)
			if i == frames/2 {
				lines += "; -forward; +back; +moveleft"
			}
		}
		return lines
	}
	// The save is of a player in mid-jump over a rising lift, who looks aside and holds two keys.
	for ticks, step := range map[int]string{1: "25", 2: "50"} {
		s := twoStations(t)
		s.run(0, "fixedtime "+step+"; map a; setpos -90 0 53 10 20; ent_use lift; wait 9; +left; wait 2; -left; +forward; +moveup; wait 3; save s"+film("a"))
		s.run(0, "fixedtime "+step+"; +forward; +moveup; load s"+film("b"))
		if first := s.state("a0"); first.Player.OnGround || first.named("lift").Origin[2] == 0 {
			t.Fatalf("nothing is in motion: %+v", first)
		}
		for i := range frames {
			original, loaded := s.state(fmt.Sprint("a", i)), s.state(fmt.Sprint("b", i))
			original.Prediction.Checked, original.Prediction.Misses = i*ticks, 0
			if diff := cmp.Diff(original, loaded); diff != "" {
				t.Fatalf("frame %d of %s ms:\n%s", i, step, diff)
			}
		}
	}
}

func TestABadSaveIsNamedAndTheGameStays(t *testing.T) {
	s := twoStations(t)
	s.run(0, "map b; save good")
	good := s.file("saves/good.sav")
	assettest.Files{"saves/cut.sav": good[:len(good)-9], "saves/foreign.sav": []byte("IBSP"), "saves/newer.sav": bytes.Replace(good, []byte("SAV\x01"), []byte("SAV\x02"), 1)}.Write(t, s.home)
	log := s.run(1, "save early; map a; wait 9; load cut; load foreign; load newer; load none; wait 1; dumpstate s; kill; save good; gamemode coop; map a; save good")
	for _, want := range []string{
		"no map is running", "cut.sav: the save is cut short", "foreign.sav: not a Glint save", "newer.sav: the save needs a newer", "none.sav", "dead", "single player",
	} {
		if !strings.Contains(log, want) {
			t.Errorf("want %q in:\n%s", want, log)
		}
	}
	if tick := s.state("s").Tick; tick != 11 || !bytes.Equal(good, s.file("saves/good.sav")) {
		t.Errorf("the game is at tick %d, want 11; or the good save has changed", tick)
	}
}

func TestASaveOutlivesEditsOfItsMapsAndScripts(t *testing.T) {
	s := twoStations(t)
	counter := `local visits = 0
		function OnClientEnterLevel() visits = visits + 1 print(require("word") .. " visit " .. visits) end
		function OnExitMap() print("goodbye " .. DEVELOPER) end`
	assettest.Files{"maps/scripts/a.lua": []byte(counter), "maps/scripts/word.lua": []byte(`return "old"`)}.Write(t, s.home)
	log := s.run(0, "developer 1; map a; ent_use lift; wait 40; ent_use exit; wait 5")
	if err := os.RemoveAll(filepath.Join(s.home, "maps")); err != nil {
		t.Fatal(err)
	}
	assettest.Files{"maps/a.bsp": []byte("broken"), "maps/scripts/a.lua": []byte("(")}.Write(t, s.home)
	log += s.run(0, "load auto; ent_use exit; wait 60; dumpstate s")
	if back := s.state("s"); back.named("lift").Origin[2] != 100 || back.Player.Origin[0] != 300 || back.Tick != 41+1+60 {
		t.Errorf("back in a: %+v", back)
	}
	for _, want := range []string{"old visit 1", "goodbye 1", "old visit 2"} {
		if !strings.Contains(log, want) {
			t.Errorf("want %q in:\n%s", want, log)
		}
	}
	if log := s.run(0, "lua_enabled 0; load start; ent_use exit"); !strings.Contains(log, "without its script") {
		t.Errorf("with lua_enabled 0: %s", log)
	}
}

func TestAutosaves(t *testing.T) {
	s := twoStations(t)
	s.run(1, "sv_autosave 0; map a; gamemap b; wait 5; load start")
	s.run(0, "map a; gamemap b dock; wait 5; map a; load auto; dumpstate auto; load start; dumpstate start")
	if auto, start := s.state("auto"), s.state("start"); auto.Player.Origin[0] != 300 || start.Player.Origin[0] != 0 || auto.Tick != 1 {
		t.Errorf("auto has %+v, and start %+v", auto, start)
	}
}

// tour saves, leaves, dies and loads, with a demo being recorded at each turn.
const tour = `com_maxfps 40; map a; ent_use lift; record one; wait 8; quicksave; wait 8; dumpstate saved; ent_use exit; wait 40; dumpstate b
record two; wait 4; kill; wait 55; +attack; wait 15; -attack; dumpstate revived
record three; wait 8; quickload; dumpstate loaded; +forward; wait 20; dumpstate after; -forward
demo one; demo two; demo three`

func checkTour(t *testing.T, clock string) {
	s := twoStations(t)
	s.run(0, clock+"\n"+tour)
	saved, loaded, after := s.state("saved"), s.state("loaded"), s.state("after")
	for _, name := range []string{"b", "revived"} {
		if got := s.state(name); got.Player.Origin[0] != 300 || got.Entities[1].Health != 100 || got.Entities[1].Angles[1] != 90 || got.Prediction.Misses > 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if height := loaded.named("lift").Origin[2]; height == 0 || loaded.Tick >= saved.Tick || after.Player.Origin[0] <= 0 || after.Prediction.Misses > 0 || after.Prediction.Checked == 0 {
		t.Errorf("saved %+v\nloaded %+v\nafter %+v", saved, loaded, after)
	}
}

func TestATourOfSavesExitsAndDeaths(t *testing.T) { checkTour(t, "") }

func TestAFreeRunningTourOfSavesExitsAndDeaths(t *testing.T) {
	t.Parallel() // it mostly waits
	checkTour(t, "fixedtime 0")
}
