package server

import (
	"log"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func TestExitsAreReadAsQuakeIIWritesThem(t *testing.T) {
	for text, want := range map[string]exit{
		"base2": {level: "base2"}, "base1$base2": {"base1", "base2", false}, "*bunk1$start": {"bunk1", "start", true},
		"eou1_.cin+*bunk1$start": {"bunk1", "start", true}, "*ntro.CIN+base1": {"base1", "", true}, "a.cin+b.pcx+dir/c.bsp+d": {level: "dir/c.bsp"},
		"victory.pcx": {}, "end.cin+victory.pcx": {}, "demo1.dm2": {}, "+$": {},
	} {
		if got := parseExit(text); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

// campaign starts in the level a. In a, b and c a cross-level flag can be set, which removes the entity barrier.
func campaign(t testing.TB, with Settings, files assettest.Files) (*table, *peer) {
	for _, name := range []string{"a", "b", "c"} {
		files["maps/"+name+".bsp"] = assettest.Encode(t, hall(start(),
			entity("info_player_start", "origin", "-300 0 24", "angle", "90", "targetname", "dock"),
			entity("target_crosslevel_trigger", "targetname", "flag", "spawnflags", "4"),
			entity("target_crosslevel_target", "spawnflags", "4", "killtarget", "barrier", "delay", "0.1"),
			entity("target_changelevel", "targetname", "broken", "map", "nowhere"),
			entity("target_help", "targetname", "help", "message", "Leave "+name),
			entity("info_notnull", "targetname", "barrier"), entity("info_notnull", "targetname", "crate"),
		))
	}
	tb := &table{t: t}
	tb.Server = New(files.Library(t), log.New(&tb.log, "", 0))
	tb.KeepSavesIn(t.TempDir())
	t.Cleanup(tb.Unload)
	level, err := tb.library.Level("a")
	tb.must(err)
	tb.Load(level, with)
	return tb, tb.join()
}

func (p *peer) travel(exit string) {
	p.mustAsk("gamemap " + exit)
	p.play(sharedgame.Command{}, 10)
}

func (tb *table) hero() *player.Player { return tb.clients[0].entity() }

func (tb *table) want(level string, names ...string) {
	var found []string
	for _, name := range []string{"barrier", "crate"} {
		if tb.world.FirstNamed(name) != nil {
			found = append(found, name)
		}
	}
	if tb.t.Helper(); tb.world.Level.Name != level || !slices.Equal(found, names) {
		tb.t.Errorf("%s has %v, want %s with %v\n%s", tb.world.Level.Name, found, level, names, &tb.log)
	}
}

func TestAUnitKeepsItsLevelsAndFlagsAndANewOneDoesNot(t *testing.T) {
	tb, p := campaign(t, settings(), assettest.Files{})
	p.play(sharedgame.Command{}, 10)
	p.mustAsk("ent_remove crate")
	p.travel("b")
	tb.want("b", "barrier", "crate")
	p.mustAsk("ent_use flag")
	p.travel("A.bsp")
	tb.want("a")
	p.travel("a$dock")
	tb.want("a")
	p.travel("c")
	tb.want("c", "crate")
	p.travel("film.cin+*a")
	tb.want("a", "barrier", "crate")
	p.travel("b")
	tb.want("b", "barrier", "crate")
}

func TestTheObjectiveHoldsThroughoutAUnit(t *testing.T) {
	_, p := campaign(t, settings(), assettest.Files{
		"maps/scripts/c.lua": []byte(`function OnBeginMap() Game.UseTarget(Game.GetEntityForTargetName("help")) end`),
	})
	for _, step := range [][2]string{
		{"ent_use help", "Leave a"}, {"gamemap b", "Leave a"}, {"ent_use help", "Leave b"}, {"gamemap a", "Leave b"}, {"gamemap c", "Leave c"}, {"gamemap *b", ""},
	} {
		p.mustAsk(step[0])
		p.play(sharedgame.Command{}, 3)
		if got := p.Gamestate.Configstrings.Get(protocol.ConfigObjective); got != step[1] {
			t.Errorf("after %s the objective is %q, want %q", step[0], got, step[1])
		}
	}
}

func TestAnExitCarriesThePlayerButInADeathmatch(t *testing.T) {
	for mode, carried := range map[sharedgame.Mode]bool{sharedgame.ModeSinglePlayer: true, sharedgame.ModeCoop: true, sharedgame.ModeDeathmatch: false} {
		with := settings()
		with.Mode = mode
		tb, p := campaign(t, with, assettest.Files{})
		p.mustAsk("god")
		p.mustAsk("ent_signal 1 Give item=key_blue_key count=2")
		tb.hero().Health, tb.hero().Armor = 37, 12
		turned := sharedgame.Command{Angles: [2]sharedgame.Angle{0, sharedgame.AngleOf(33)}}
		p.play(turned, 2)
		p.mustAsk("gamemap b$dock")
		p.play(turned, 2)
		hero, own := tb.hero(), p.Snapshots.Newest().Player
		for what, has := range map[string]bool{
			"health": own.Health == 37, "armour": own.Armor == 12, "keys": hero.Inventory.Count("key_blue_key") == 2, "god": hero.Flags.Has(game.FlagGod),
		} {
			if has != carried {
				t.Errorf("mode %d: %s is carried: %v", mode, what, has)
			}
		}
		if own.Move.Origin[0] != -300 || own.Move.ViewAngles[sharedgame.Yaw].Degrees() != 90 {
			t.Errorf("mode %d: the player arrives as %+v", mode, own.Move)
		}
	}
}

func TestAMissingLevelLosesNothing(t *testing.T) {
	tb, p := campaign(t, settings(), assettest.Files{"maps/scripts/b.lua": []byte(`function OnExitMap() print("goodbye") end`)})
	p.mustAsk("ent_remove crate")
	p.travel("b")
	p.mustAsk("ent_use flag")
	p.travel("*nowhere")
	for range 20 {
		p.mustAsk("ent_use broken")
	}
	p.play(forward, 5)
	if logged := tb.log.String(); strings.Count(logged, `error: the exit from b to nowhere: no map "nowhere"`) != 2 || strings.Contains(logged, "goodbye") || p.move().Origin[0] <= 0 {
		t.Errorf("the player is at %v after:\n%s", p.move().Origin, logged)
	}
	p.travel("a")
	tb.want("a")
}

func TestAPictureEndsTheGame(t *testing.T) {
	tb, p := campaign(t, settings(), assettest.Files{})
	p.travel("victory.pcx")
	p.travel("b")
	p.play(forward, 10)
	if tb.want("a", "barrier", "crate"); len(p.prints) != 1 || !strings.Contains(p.prints[0].Text, "The end") || p.move().Origin[0] != 0 || p.dropped != "" {
		t.Errorf("the player is told %v and %q, and is at %v", p.prints, p.dropped, p.move().Origin)
	}
}

func (p *peer) dieAndPress() {
	p.mustAsk("kill")
	p.play(sharedgame.Command{}, 45)
	p.play(sharedgame.Command{Buttons: sharedgame.ButtonAttack}, 1)
	p.play(sharedgame.Command{}, 10)
}

func TestDeathGoesBackToTheLastSave(t *testing.T) {
	tb, p := campaign(t, settings(), assettest.Files{})
	p.mustAsk("ent_remove crate")
	tb.hero().Health = 37
	p.travel("b")
	p.mustAsk("ent_remove crate")
	p.dieAndPress()
	if tb.want("b", "barrier", "crate"); tb.hero().Health != 37 {
		t.Errorf("the player is back at the entrance with %d health", tb.hero().Health)
	}
	p.mustAsk("ent_remove barrier")
	tb.save("s")
	for range 2 {
		p.mustAsk("ent_remove crate")
		p.dieAndPress()
		tb.want("b", "crate")
	}
	p.travel("a")
	tb.want("a", "barrier")
}

func TestAChangedScriptIsReloadedInTheRunningLevel(t *testing.T) {
	folder := t.TempDir()
	tb := serve(t, hall(start()), settings(), folder)
	tb.join()
	for _, edit := range []struct{ file, text, want string }{
		{"test", `function OnRunFrame() print("frame " .. require("word")) end`, "word"},
		{"word", `return "one"`, "frame one"},
		{"word", `return "two"`, "frame two"},
	} {
		if tb.ReloadScript() {
			t.Errorf("it reloads before %s has changed", edit.file)
		}
		assettest.Files{"maps/scripts/" + edit.file + ".lua": []byte(edit.text)}.Write(t, folder)
		reloaded := tb.ReloadScript()
		if tb.run(2); !reloaded || !strings.Contains(tb.log.String(), edit.want) || tb.level != 1 {
			t.Errorf("reloaded %v, in level %d; want %q in:\n%s", reloaded, tb.level, edit.want, &tb.log)
		}
	}
}

func TestACooperativeGameBeginsAnewAfterItsEnd(t *testing.T) {
	tb, p := campaign(t, withSlots(sharedgame.ModeCoop, 4), assettest.Files{})
	p.mustAsk("give ammo_rockets 7")
	p.mustAsk("ent_remove crate")
	p.travel("b")
	p.travel("victory.pcx")
	if p.play(forward, 14*40); p.move().Mode != sharedgame.MoveFrozen || tb.world.Level.Name != "b" {
		t.Errorf("at the end the player is in %s, and moves as %v", tb.world.Level.Name, p.move().Mode)
	}
	p.play(sharedgame.Command{}, 60)
	tb.want("a", "barrier", "crate")
	if own := p.Snapshots.Newest().Player; own.Move.Mode != sharedgame.MoveNormal || own.Stock[sharedgame.ItemRockets] != 0 {
		t.Errorf("the new game begins with %+v", own)
	}
}

func FuzzExit(f *testing.F) {
	f.Add("film.cin+ *name $ start+end.pcx")
	f.Fuzz(func(t *testing.T, text string) {
		e := parseExit(text)
		if again := parseExit(e.level + "$" + e.start); again.level != e.level || again.start != e.start || again.newUnit {
			t.Errorf("%q is %+v, which reads back as %+v", text, e, again)
		}
	})
}
