package server

import (
	"math"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func TestDialectPicksTheHull(t *testing.T) {
	for _, c := range []struct {
		entity  bsp.Entity
		setting string
		want    string
	}{
		{entity("func_door", "model", "*1", "spawnflags", "4096"), "", "q2"},
		{entity("func_door", "model", "*1", "spawnflags", "65536"), "", "xp"},
		{entity("info_notnull", "luaName", "a"), "", "xp"},
		{entity("ammo_bullets_pistol"), "", "xp"},
		{entity("ammo_bullets"), "", "q2"},
		{entity("weapon_pistol"), "q2", "q2"},
		{entity("worldspawn", "dialect", "XP"), "", "xp"},
		{entity("worldspawn", "dialect", "xp"), "q2", "q2"},
	} {
		with := settings()
		with.Dialect = c.setting
		tb := serve(t, hall(c.entity, start()), with)
		height, standing := tb.join().move().Origin[2], map[string]float64{"q2": 24, "xp": 36}[c.want]
		if got := tb.Report().Dialect; got != c.want || math.Abs(float64(height)-standing) > 0.1 {
			t.Errorf("%v with the setting %q: %s, standing at %v", c.entity, c.setting, got, height)
		}
	}
}

func TestWhereThePlayerStarts(t *testing.T) {
	at := func(class, x string, more ...string) bsp.Entity {
		return entity(class, append([]string{"origin", x + " 0 40", "angle", x}, more...)...)
	}
	for want, starts := range map[float32][]bsp.Entity{
		10: {at("info_player_deathmatch", "1"), at("info_player_start", "2", "targetname", "a"), at("info_player_start", "10")},
		20: {at("info_player_deathmatch", "1"), at("info_player_start", "20", "targetname", "a")},
		30: {at("info_player_coop", "1"), at("info_player_deathmatch", "30"), at("info_player_deathmatch", "2")},
		40: {entity("func_wall", "model", "*1"), at("info_player_start", "110"), at("info_player_coop", "40")},
	} {
		move := serve(t, hall(starts...), settings()).join().move()
		if move.Origin.Sub(vec{want, 0, 24}).Len() > 0.1 || math.Abs(float64(move.ViewAngles[sharedgame.Yaw].Degrees()-want)) > 0.01 {
			t.Errorf("the player starts at %v facing %v, want %v for both", move.Origin, move.ViewAngles[sharedgame.Yaw].Degrees(), want)
		}
	}
}

func TestEveryCorpusMapHasAPlaceToStand(t *testing.T) {
	for _, fact := range assettest.Facts(t, "bsp") {
		with := settings()
		with.MaxEntities = sharedgame.MaxEntities
		tb := serve(t, assettest.CorpusMap(t, fact.Path), with)
		p := tb.join()
		p.play(sharedgame.Command{}, 200)
		if strings.Contains(tb.log.String(), "no player start") || tb.Report().Dialect != "q2" || p.move().Flags&sharedgame.MoveOnGround == 0 && p.move().WaterLevel == sharedgame.WaterNone {
			t.Errorf("%s: dialect %s, %+v\n%s", fact.Path, tb.Report().Dialect, p.move(), &tb.log)
		}
	}
}

func TestAFaultyEntityIsAWarningAndTheRestPlays(t *testing.T) {
	tb := serve(t, hall(
		entity("worldspawn", "message", "Hall", "sky", "dusk", "gravity", "200"),
		entity("no_such"), entity("no_such"), entity("func_wall", "model", "*9"), entity("misc_model"),
		entity("misc_model", "model", "m.md2", "origin", "1,5 0 0"), entity("misc_model", "model", "far.md2", "origin", "1e9 0 0"),
	), settings())
	p := tb.join()
	for _, want := range []string{"no_such", "no model *9", "misc_model: it has no model", "1,5", "more than 131072", "no player start"} {
		if strings.Count(tb.log.String(), want) != 1 {
			t.Errorf("the log does not say %q once:\n%s", want, &tb.log)
		}
	}
	config := &p.Gamestate.Configstrings
	if !slices.Equal(tb.Report().UnknownClasses, []string{"no_such"}) || p.sees("m.md2") == nil || p.move().Gravity != 200 ||
		config.Get(protocol.ConfigTitle) != "Hall" || config.Get(protocol.ConfigSky) != "dusk" {
		t.Errorf("got %+v and %+v", tb.Report(), p.move())
	}
}

func TestOnlyLightsThatCanChangeAreEntities(t *testing.T) {
	p := serve(t, hall(start(), entity("light"), entity("light", "targetname", "on", "light", "120", "_color", "255 0 51"),
		entity("light", "targetname", "off", "spawnflags", "1")), settings()).join()
	var lights []sharedgame.Light
	for _, e := range p.Snapshots.Newest().Entities[1:] {
		lights = append(lights, e.Light)
	}
	if want := []sharedgame.Light{{Color: vec{1, 0, 0.2}, Strength: 120}, {}}; !slices.Equal(lights, want) {
		t.Errorf("got %v, want %v", lights, want)
	}
}

func TestAModelPlaysAClipByName(t *testing.T) {
	const file = "models/faerie/faerie.md2"
	tb := serve(t, hall(start()), settings(), assettest.Corpus(t, "assimp"))
	p := tb.join()
	p.mustAsk("ent_create misc_model 0 0 0 model " + file + " animation RUN frame 182")
	// Its frames start with stand, and go on with run.
	if e := p.sees(file); e.Frame != 182 || e.Layers[0] != (sharedgame.Layer{Clip: 1, Weight: 255, Start: 25}) {
		t.Errorf("got %+v", e)
	}
	p.mustAsk("ent_create misc_model 0 0 0 model " + file + " animation dance frame 198")
	if text := tb.log.String(); !strings.Contains(text, `no animation "dance"`) || !strings.Contains(text, "only 0 to 197") {
		t.Errorf("the log says %s", text)
	}
}

func TestAModelWalksItsPathFacingForward(t *testing.T) {
	corner := func(name, next, origin string) bsp.Entity {
		return entity("path_corner", "targetname", name, "target", next, "origin", origin)
	}
	tb := serve(t, hall(start(), entity("misc_model", "model", "m.iqm", "target", "A", "speed", "80"),
		corner("a", "b", "300 0 0"), corner("b", "c", "300 300 0"), corner("c", "", "-100 300 40")), settings())
	p := tb.join()
	steps := 0
	for was := *p.sees("m.iqm"); steps < 1000; steps++ {
		tb.run(1)
		now := *p.sees("m.iqm")
		step := now.Origin.Sub(was.Origin)
		if step.Len() == 0 {
			break
		}
		if facing := sharedgame.Rotation(now.Angles).Col(0); step.Vec2().Sub(facing.Vec2().Mul(2)).Len() > 0.001 {
			t.Fatalf("it steps by %v, facing %v", step, facing)
		}
		was = now
	}
	// The path is 1,000 long, less what the corners save.
	if end := p.sees("m.iqm").Origin; end.Sub(vec{-100, 300, 40}).Len() > 50 || steps < 430 || steps > 500 {
		t.Errorf("it stops at %v after %d ticks", end, steps)
	}
}
