package props_test

import (
	"log"
	"math"
	"reflect"
	"slices"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

type vec = gametest.Vec

func named(class string, pairs ...string) gametest.Thing {
	return gametest.Point(class, append([]string{"targetname", "it", "origin", "200 0 100"}, pairs...)...)
}

func TestALightGoesByTheTypeOfAUseAndThenFires(t *testing.T) {
	g := gametest.XP(t, named("light", "style", "3", "customLightStyle", "mz", "spawnflags", "1", "target", "next"),
		gametest.Point("info_notnull", "targetname", "next"))
	shown := []string{g.Style(3)}
	for _, use := range []game.Use{
		{Type: game.UseOn}, {Type: game.UseOn}, {Type: game.UseOff}, {Type: game.UseSet, Value: 1}, {Type: game.UseSet, Value: 1},
		{Type: game.UseSet}, {Type: game.UseToggle}, {Type: game.UseToggle},
	} {
		g.Use(g.The("it"), use)
		shown = append(shown, g.Style(3))
	}
	if want := []string{"a", "mz", "mz", "a", "mz", "mz", "a", "mz", "a"}; !slices.Equal(shown, want) {
		t.Errorf("its style is %q, want %q", shown, want)
	}
	g.WantGot("next", "toggle toggle toggle toggle toggle toggle toggle") // not for the set that changed nothing
}

func TestAQ2LightSwitchesOnlyAStyleOfItsOwn(t *testing.T) {
	things := []gametest.Thing{named("light", "style", "4", "target", "aim"), named("light", "style", "32"), gametest.Point("info_notnull", "targetname", "aim")}
	g := gametest.Q2(t, things...)
	g.Trigger("it")
	if g.WantGot("aim", ""); g.Style(4) != "mamamamamama" || g.The("it").State.Light.Strength != 0 || g.Style(32) != "a" {
		t.Errorf("the styles are %q and %q", g.Style(4), g.Style(32))
	}
	if g.Trigger("it"); g.The("it").State.Light.Strength != 300 || g.The("it").State.Light.Style != 4 || g.Style(32) != "m" {
		t.Errorf("it comes back as %+v", g.The("it").State.Light)
	}
	g = gametest.Setup{Rules: game.Rules{Dialect: "q2", Mode: sharedgame.ModeDeathmatch}}.Start(t, things...)
	if g.Trigger("it"); g.Style(32) != "m" {
		t.Error("it is switched in a deathmatch")
	}
}

func TestALightWithoutAStylePlaysItsPatternAlone(t *testing.T) {
	g := gametest.XP(t, named("light", "customLightStyle", "may", "light", "100"))
	for _, want := range []float64{1, 0, 2, 1} {
		if got := math.Pow(float64(g.The("it").State.Light.Strength)/100, 3); math.Abs(got-want) > 1e-5 {
			t.Errorf("at %v it gives %v of its light, want %v", g.Time(), got, want)
		}
		g.Run(0.1)
	}
}

func TestAnyUseFlipsASpotlight(t *testing.T) {
	g := gametest.XP(t, named("light_spotlight", "spawnflags", "1", "customLightStyle", "mn"))
	for i, kind := range []game.UseType{game.UseOff, game.UseOn, game.UseToggle, game.UseSet} {
		g.Use(g.The("it"), game.Use{Type: kind})
		if g.Ticks(3); (g.The("it").State.Light.Strength > 0) != (i%2 == 0) {
			t.Errorf("after use %d it is %+v", i, g.The("it").State.Light)
		}
	}
	if g.Send("it", "TurnOff"); g.The("it").State.Light.Strength > 0 {
		t.Error("TurnOff turns it on")
	}
}

func TestARampFadesAndReverses(t *testing.T) {
	for flags, want := range map[string]string{"0": "akuuakuu", "1": "akuuukaa"} {
		g := gametest.Q2(t, named("light", "style", "40"),
			gametest.Point("target_lightramp", "targetname", "ramp", "target", "it", "message", "au", "speed", "2", "spawnflags", flags))
		var shown string
		for range 2 {
			g.Trigger("ramp")
			for range 4 {
				shown += g.Style(40)
				g.Run(1)
			}
		}
		if shown != want {
			t.Errorf("flags %s: the style goes through %s, want %s", flags, shown, want)
		}
	}
}

func TestBadRamps(t *testing.T) {
	g := gametest.XP(t, named("target_lightramp", "target", "it", "message", "a"), named("target_lightramp", "target", "it", "message", "az"))
	g.Trigger("it")
	g.Run(2)
	g.WantWarnings(`"a" is not two letters`, `no light is named "it"`)
}

func TestARampThatHasLeftTheAlphabetIsNotRestored(t *testing.T) {
	g := gametest.XP(t, gametest.Point("target_lightramp", "targetname", "ramp", "target", "lamp", "message", "az"))
	for to, sound := range map[int64]bool{25: true, 26: false, -1: false} {
		reflect.ValueOf(g.FirstNamed("ramp")).Elem().FieldByName("To").SetInt(to)
		if _, err := game.Restore(g.Level, g.Image(), g.Library, log.New(&g.Log, "", 0)); (err == nil) != sound {
			t.Errorf("a fade to letter %d: %v", to, err)
		}
	}
}
