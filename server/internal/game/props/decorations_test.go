package props_test

import (
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// folders are those of Quake II's models, by class.
var folders = map[string]string{
	"misc_banner": "objects/banner", "viewthing": "objects/banner", "misc_blackhole": "objects/black", "misc_bigviper": "ships/bigviper",
	"misc_satellite_dish": "objects/satellite", "misc_deadsoldier": "deadbods/dude",
	"misc_gib_arm": "objects/gibs/arm", "misc_gib_leg": "objects/gibs/leg", "misc_gib_head": "objects/gibs/head",
	"misc_eastertank": "monsters/tank", "misc_easterchick": "monsters/bitch", "misc_easterchick2": "monsters/bitch",
	"monster_commander_body": "monsters/commandr", "monster_boss3_stand": "monsters/boss3/rider",
}

// dressed plays an entity with some model in the place of Quake II's.
func dressed(t *testing.T, folder, class string, pairs ...string) *gametest.Game {
	files := assettest.Files{"models/" + folder + "/tris.md2": assettest.ReadCorpus(t, "assimp/models/faerie/faerie.md2")}
	return gametest.Setup{Files: files}.Start(t, named(class, pairs...))
}

func TestADecorationWithoutItsModelIsNeitherSeenNorSolid(t *testing.T) {
	for class := range folders {
		g := gametest.Q2(t, named(class), named(class))
		if s := g.The("it").State; s.Model != 0 || s.Solid != sharedgame.SolidNot {
			t.Errorf("%s is %+v", class, s)
		}
		g.Trigger("it")
		g.Run(0.5)
		g.WantWarnings("is missing, so no " + class + " is shown")
	}
}

func TestDecorationsWearTheirModels(t *testing.T) {
	for class, folder := range folders {
		g := dressed(t, folder, class)
		ghost := strings.Contains(class, "gib") || class == "misc_banner" || class == "misc_blackhole"
		if s := g.The("it").State; s.Model == 0 || (s.Solid == sharedgame.SolidNot) != ghost {
			t.Errorf("%s is %+v", class, s)
		}
		g.WantWarnings()
	}
}

func TestWhatDecorationsDo(t *testing.T) {
	play := func(class string, pairs ...string) (*gametest.Game, *game.Entity) {
		g := dressed(t, folders[class], class, pairs...)
		e := g.The("it")
		g.Trigger("it")
		g.Run(5)
		return g, e
	}
	if _, banner := play("misc_banner"); banner.State.Layers[0].Weight == 0 {
		t.Error("the banner does not wave")
	}
	if _, dish := play("misc_satellite_dish"); dish.State.Frame != 38 || dish.State.Layers[0].Weight != 0 {
		t.Errorf("the dish is at frame %d", dish.State.Frame)
	}
	if g, hole := play("misc_blackhole"); g.Exists(hole) {
		t.Error("the black hole stays")
	}
	if g, boss := play("monster_boss3_stand"); g.Exists(boss) || len(g.Shown(sharedgame.EffectTeleport)) != 1 {
		t.Error("the boss does not teleport")
	}
	g, arm := play("misc_gib_arm")
	g.WantAt("it", vec{200, 0, 0})
	if g.Run(25); g.Exists(arm) {
		t.Error("the arm stays")
	}
	g, body := play("misc_deadsoldier", "spawnflags", "8")
	for _, stays := range []bool{true, false} {
		if g.Damage(body, game.Damage{Amount: 40}); g.Exists(body) != stays || body.State.Frame != 3 {
			t.Errorf("the body has frame %d and %d health", body.State.Frame, body.Health)
		}
	}
}

func TestAMineLightShinesWithOrWithoutItsLamp(t *testing.T) {
	bare, lamp := gametest.Q2(t, named("light_mine1", "light", "150")), dressed(t, "objects/minelite/light2", "light_mine2", "light", "150")
	for _, g := range []*gametest.Game{bare, lamp} {
		if g.WantWarnings(); g.The("it").State.Light.Strength != 150 {
			t.Errorf("it is %+v", g.The("it").State)
		}
	}
	if fitting := lamp.OfClass("light_fitting"); fitting.State.Model == 0 || fitting.State.Origin != (vec{200, 0, 100}) {
		t.Errorf("its lamp is %+v", fitting.State)
	}
}

func TestPointsStayOrGoAndTheClientsClassesAreLeftAlone(t *testing.T) {
	var things []gametest.Thing
	for _, class := range strings.Fields("info_null info_notnull info_camera func_group client_misc_model client_env_sound client_misc_playerholo client_misc_te client_new") {
		things = append(things, named(class))
	}
	g := gametest.XP(t, things...)
	g.Ticks(1)
	var left []string
	for actor := range g.Named("it") {
		left = append(left, actor.Core().Classname)
	}
	_, err := g.Spawn(bsp.Entity{{Key: "classname", Value: "client_misc_te"}}, nil)
	if g.WantWarnings(`no class "client_new"`); !slices.Equal(left, []string{"info_notnull", "info_camera", "func_group"}) || len(g.UnknownClasses) != 1 || err == nil {
		t.Errorf("%v are left, %v unknown, and spawning one of the client's gives %v", left, g.UnknownClasses, err)
	}
}
