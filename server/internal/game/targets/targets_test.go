package targets_test

import (
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type vec = gametest.Vec

var (
	dialects   = []func(testing.TB, ...gametest.Thing) *gametest.Game{gametest.XP, gametest.Q2}
	deathmatch = gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeDeathmatch}}
)

// target is named t, and is 500 behind the player.
func target(class string, pairs ...string) gametest.Thing {
	return gametest.Point(class, append([]string{"targetname", "t", "origin", "-500 0 40"}, pairs...)...)
}

func listen(g *gametest.Game) *gametest.Probe { return g.Probe("p", vec{900, 900, 9}, game.MoveNone) }

func TestAChangeOfLevel(t *testing.T) {
	g := gametest.Q2(t, target("target_changelevel", "map", "*base2$door"), target("target_changelevel", "map", "late"))
	if g.Trigger("t"); g.Exit != "*base2$door" {
		t.Errorf("the exit is %q", g.Exit)
	}
	g = gametest.XP(t, target("target_changelevel", "map", "next"), target("target_changelevel"))
	g.Player.Kill(g.World)
	if g.Trigger("t"); g.Exit != "" {
		t.Error("a dead player leaves")
	}
	g.WantWarnings(`"t" at -500 0 40 is left out: target_changelevel: it needs the key "map"`)
	g = deathmatch.Start(t, target("target_changelevel", "map", "next"))
	if g.Trigger("t"); g.Exit != "" || g.Player.Status == game.Alive {
		t.Errorf("in a deathmatch the exit is %q, and the player has %d health", g.Exit, g.Player.Health)
	}
}

func TestCrossLevelFlags(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{CrossLevel: 1}}.Start(t, target("target_crosslevel_trigger", "spawnflags", "132", "target", "p"))
	p := listen(g)
	g.Trigger("t")
	if g.Ticks(1); g.CrossLevel != 133 || len(p.Uses) != 1 || p.Uses[0].Value != 1 || g.FirstNamed("t") != nil {
		t.Errorf("the flags are %d, after %+v", g.CrossLevel, p.Uses)
	}
	for flags, want := range map[int]int{0: 0, 4: 0, 5: 1, 133: 1} {
		g := gametest.Setup{Rules: game.Rules{CrossLevel: flags}}.Start(t, target("target_crosslevel_target", "spawnflags", "5", "target", "p"))
		p := listen(g)
		if g.Run(0.975); len(p.Uses) > 0 {
			t.Error("it fires early")
		}
		if g.Ticks(1); len(p.Uses) != want {
			t.Errorf("with the flags %d it fires %+v", flags, p.Uses)
		}
		if g.Run(3); want == 0 {
			g.Revisit("", 7)
		}
		if g.Run(3); len(p.Uses) != 1 {
			t.Errorf("with the flags %d, and then with all, it fires %+v", flags, p.Uses)
		}
	}
}

func TestALaserBurnsThroughCreaturesAndStopsAtThings(t *testing.T) {
	for _, start := range dialects {
		g := start(t, target("target_laser", "spawnflags", "73", "dmg", "2"))
		monster, immune := g.Probe("", vec{-200, 0, 40}, game.MoveNone), g.Probe("", vec{-190, 0, 40}, game.MoveNone)
		monster.Flags, immune.Flags = game.FlagMonster, game.FlagMonster|game.FlagImmuneLaser
		crate, behind, laser := g.Probe("", vec{200, 0, 40}, game.MoveNone), g.Probe("", vec{300, 0, 40}, game.MoveNone), g.The("t")
		if g.Run(0.975); !laser.Flags.Has(game.FlagNoClient) || monster.Health != 100 {
			t.Error("it shines in its first second")
		}
		g.Run(1)
		if got := []int{monster.Health, immune.Health, g.Player.Health, crate.Health, behind.Health}; !slices.Equal(got, []int{80, 100, 80, 80, 100}) {
			t.Errorf("after a second they have %v health", got)
		}
		g.WantNear("its end", laser.State.Beam.End, vec{192, 0, 40})
		if beam := laser.State.Beam; laser.Flags.Has(game.FlagNoClient) || beam.Width != 16 || beam.Color&0xff != 0xff || len(g.Shown(sharedgame.EffectLaserSparks)) != 1 {
			t.Errorf("the beam is %+v", beam)
		}
		g.Trigger("t")
		if g.Run(1); !laser.Flags.Has(game.FlagNoClient) || monster.Health != 80 {
			t.Error("a use does not turn it off")
		}
	}
}

func TestALaserAimsByItsDialectAndFollows(t *testing.T) {
	for i, end := range []vec{{-500, 1024, 40}, {-500, 0, 512}} {
		g := dialects[i](t, target("target_laser", "spawnflags", "1", "pathtarget", "left", "target", "up"),
			gametest.Point("info_notnull", "targetname", "left", "origin", "-500 99 40"), gametest.Point("info_null", "targetname", "up", "origin", "-500 0 99"))
		g.Run(1)
		g.WantNear("its end", g.The("t").State.Beam.End, end)
		g.Teleport(g.The("left"), sharedgame.Pose{Origin: vec{-500, -99, 40}})
		g.Ticks(1)
		g.WantNear("its end, later", g.The("t").State.Beam.End, vec{end[0], -end[1], end[2]})
		g.WantWarnings()
	}
}

func TestALaserFlipsAndPassesOnItsState(t *testing.T) {
	g := gametest.XP(t, target("target_laser", "target", "p"))
	p := listen(g)
	for _, kind := range []game.UseType{game.UseOff, game.UseOn, game.UseSet, game.UseSet} {
		g.Use(g.The("t"), game.Use{Type: kind, Value: 1})
	}
	for _, signal := range []string{"TurnOn", "TurnOff", "TurnOff"} {
		g.Send("t", signal)
	}
	var values []int
	for _, use := range p.Uses {
		values = append(values, use.Value)
	}
	if g.WantGot("p", "toggle toggle toggle toggle"); !slices.Equal(values, []int{1, 0, 1, 0}) {
		t.Errorf("it has fired the values %v", values)
	}
}

func TestAnEarthquakeShakesViewsInXP(t *testing.T) {
	for flags, want := range map[string][2]int{"0": {20, 40}, "2": {31, 31}, "8": {1, 2}} {
		g := gametest.XP(t, target("target_earthquake", "count", "2", "speed", "300", "spawnflags", flags))
		for _, jolts := range want {
			g.Trigger("t")
			g.Run(3)
			if got := g.Shown(sharedgame.EffectQuake); len(got) != jolts || got[0].Count != 300 || g.Player.State.Origin.Vec2().Len() != 0 {
				t.Errorf("flags %s: %d jolts, want %d", flags, len(got), jolts)
			}
		}
	}
}

func TestAnEarthquakeThrowsPlayersInQ2(t *testing.T) {
	g := gametest.Q2(t, target("target_earthquake"))
	g.Run(0.5)
	g.Trigger("t")
	if rise := g.Player.State.Velocity[2]; rise != 100 {
		t.Errorf("the player rises at %v", rise)
	}
	g.Run(7)
	if g.Player.State.Origin.Vec2().Len() < 5 || g.Player.State.Velocity != (vec{}) || g.Heard("world/quake.wav") != 10 || len(g.Shown(sharedgame.EffectQuake)) > 0 {
		t.Errorf("the player is at %v with %v", g.Player.State.Origin, g.Player.State.Velocity)
	}
}

func TestASpeakerPlaysOrLoops(t *testing.T) {
	g := gametest.Q2(t, target("target_speaker", "noise", "city/thunder", "volume", "0.5", "attenuation", "-1", "spawnflags", "4"))
	g.Trigger("t")
	g.Ticks(1)
	if s := g.Effects[0].Sound; g.Heard("city/thunder.wav") != 1 || s.Volume != 0.5 || s.Attenuation != 0 || s.Channel&sharedgame.ChannelEverywhere == 0 {
		t.Errorf("got %+v", g.Effects)
	}
	for flags, on := range map[string]bool{"1": true, "2": false} {
		g := gametest.XP(t, target("target_speaker", "noise", "hum.ogg", "spawnflags", flags))
		for range 3 {
			if loop := g.Configstrings.Get(protocol.ConfigSound(g.The("t").State.Loop)); (loop == "hum.ogg") != on {
				t.Errorf("flags %s: it loops %q", flags, loop)
			}
			g.Trigger("t")
			on = !on
		}
	}
}

func TestAnExplosionComesAfterItsDelayAndThenFires(t *testing.T) {
	g := gametest.Q2(t, target("target_explosion", "dmg", "100", "delay", "1", "target", "p"))
	p, near, far := listen(g), g.Probe("", vec{-400, 0, 40}, game.MoveNone), g.Probe("", vec{-500, 141, 40}, game.MoveNone)
	g.Trigger("t")
	if g.Run(0.975); near.Health != 100 {
		t.Error("it explodes early")
	}
	g.Ticks(1)
	if near.Health != 50 || far.Health != 100 || near.Pains[0].Attacker != g.Player.Handle() || len(p.Uses) != 1 || len(g.Shown(sharedgame.EffectExplosion)) != 1 {
		t.Errorf("they have %d and %d health, and it has fired %v", near.Health, far.Health, p.Uses)
	}
}

func TestSplashesAndTemporaryEntities(t *testing.T) {
	g := gametest.Q2(t, target("target_splash", "sounds", "5", "angle", "-1", "dmg", "30", "count", "0"),
		target("target_temp_entity", "style", "22"), target("target_temp_entity", "style", "200"))
	near := g.Probe("", vec{-480, 0, 40}, game.MoveNone)
	g.Trigger("t")
	g.Ticks(1)
	want := sharedgame.Effect{Kind: sharedgame.EffectSplash, Origin: vec{-500, 0, 40}, Direction: vec{0, 0, 1}, Count: 32, Style: 5}
	if g.WantWarnings("no effect has the style 200"); g.Effects[0] != want || near.Health != 80 || len(g.Shown(sharedgame.EffectTeleport)) != 1 {
		t.Errorf("got %+v, and %d health", g.Effects, near.Health)
	}
}

func TestABlastersBoltFliesAndHits(t *testing.T) {
	g := gametest.Q2(t, target("target_blaster"))
	g.Trigger("t")
	g.Run(0.25)
	bolt := g.OfClass("bolt")
	g.WantNear("the bolt", bolt.State.Origin, vec{-250, 0, 40})
	if g.Run(0.25); g.Player.Health != 85 || g.Exists(bolt) {
		t.Errorf("the player has %d health", g.Player.Health)
	}
	g.Stand(vec{0, 200, 25}, 0)
	g.Trigger("t")
	if g.Run(1.9); len(g.Shown(sharedgame.EffectBoltHit)) != 2 || g.Player.Health != 85 {
		t.Errorf("a miss shows %v", g.Effects)
	}
}

func TestAFullPoolRefusesTheSpawn(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{MaxEntities: 7}}.Start(t, target("target_blaster", "speed", "1"))
	for range 5 {
		g.Trigger("t")
	}
	g.WantWarnings(`"t" (entity 3 at -500 0 40): it cannot shoot: all 7 entity slots are in use`)
	g.Run(2)
	g.Trigger("t")
	g.OfClass("bolt")
}

func TestASpawnerMakesItsTarget(t *testing.T) {
	g := gametest.Q2(t, target("target_spawner", "target", "misc_model", "model", "m.md2", "angle", "90"),
		target("target_spawner", "target", "info_notnull", "angle", "-1", "speed", "50"), target("target_spawner", "target", "no_such"))
	g.Trigger("t")
	g.Trigger("t")
	g.Ticks(1)
	if model := g.OfClass("misc_model"); model.Pose() != (sharedgame.Pose{Origin: vec{-500, 0, 40}, Angles: vec{0, 90, 0}}) || model.Model != "m.md2" {
		t.Errorf("it has made %+v", model.State)
	}
	g.WantNear("the throw", g.OfClass("info_notnull").State.Velocity, vec{0, 0, 50})
	g.WantWarnings(`it spawns nothing: no such class: "no_such"`)
}

func TestSecretsGoalsAndHelp(t *testing.T) {
	things := []gametest.Thing{
		target("target_secret", "message", "Found", "target", "p"), gametest.Point("target_secret"),
		target("target_goal", "noise", "done.wav"), target("target_help", "message", "Go on"),
	}
	g := gametest.Q2(t, things...)
	p := listen(g)
	g.Trigger("t")
	g.Trigger("t")
	g.Ticks(1)
	if g.Secrets != (game.Tally{Found: 1, Total: 2}) || g.Goals != (game.Tally{Found: 1, Total: 1}) || len(p.Uses) != 1 || g.Heard("done.wav") != 1 ||
		!slices.Equal(g.Prints, []string{"Found"}) || g.Configstrings.Get(protocol.ConfigObjective) != "Go on" {
		t.Errorf("got %v, %v and %q", g.Secrets, g.Goals, g.Prints)
	}
	if deathmatch.Start(t, things...).FirstNamed("t") != nil {
		t.Error("they are there in a deathmatch")
	}
}

func withDisplay(t *testing.T, text string, more ...gametest.Thing) (g *gametest.Game, read func() string) {
	more = append(more, gametest.Point("target_string", "targetname", "text", "team", "a", "message", text))
	for _, place := range strings.Split("12345678", "") {
		more = append(more, gametest.Brush("target_character", vec{500, 0, 0}, vec{508, 8, 8}, "team", "a", "count", place, "targetname", "place"))
	}
	g = gametest.Q2(t, more...)
	return g, func() (shown string) {
		for actor := range g.Named("place") {
			shown += string("0123456789-: "[actor.Core().State.Frame])
		}
		return strings.TrimRight(shown, " ")
	}
}

func TestAStringShowsOnItsCharacters(t *testing.T) {
	g, read := withDisplay(t, "-90:x1")
	before := read()
	if g.Trigger("text"); before != "" || read() != "-90: 1" {
		t.Errorf("it shows %q, and then %q", before, read())
	}
}

func TestAClock(t *testing.T) {
	for _, c := range []struct {
		flags, style, count string
		shows               []string // each second, from the use
		fires               int
	}{
		{"6", "0", "2", []string{" 2", " 1", " 0", " 0", " 0"}, 1},
		{"5", "1", "2", []string{" 0:00", " 0:01", " 0:02", " 0:02"}, 1},
		{"14", "0", "1", []string{" 1", " 0", " 0", " 0"}, 2},
		{"10", "0", "1", []string{"", " 1", " 0", " 1", " 0"}, 3},
		{"6", "2", "3661", []string{" 1:01:01", " 1:01:00", " 1:00:59"}, 0},
		{"0", "1", "0", []string{"", " 0:01", " 0:02"}, 0},
	} {
		g, read := withDisplay(t, "", target("func_clock", "target", "text", "pathtarget", "p", "spawnflags", c.flags, "style", c.style, "count", c.count))
		p := listen(g)
		g.Trigger("t")
		var shows []string
		for range c.shows {
			shows = append(shows, read())
			g.Run(1)
		}
		g.Trigger("t")
		if g.Run(2); !slices.Equal(shows, c.shows) || len(p.Uses) != c.fires {
			t.Errorf("%+v: it shows %q, and fires %d times", c, shows, len(p.Uses))
		}
	}
}
