package triggers_test

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

type vec = gametest.Vec

var dialects = []func(testing.TB, ...gametest.Thing) *gametest.Game{gametest.XP, gametest.Q2}

// zone is named z and targets p. It lies from 200 to 400 ahead of the player.
func zone(class string, pairs ...string) gametest.Thing {
	return gametest.Brush(class, vec{200, -100, 0}, vec{400, 100, 128}, append([]string{"targetname", "z", "target", "p"}, pairs...)...)
}

func point(class string, pairs ...string) gametest.Thing {
	return gametest.Point(class, append([]string{"targetname", "z", "target", "p"}, pairs...)...)
}

var inside, outside = vec{300, 0, 37}, vec{0, 0, 37}

func listen(g *gametest.Game) *gametest.Probe { return g.Probe("p", vec{-500, 0, 9}, game.MoveNone) }

func monsterAt(g *gametest.Game, at vec) *gametest.Probe {
	m := g.Probe("", at, game.MoveStep)
	m.Flags |= game.FlagMonster
	return m
}

func wantUses(g *gametest.Game, p *gametest.Probe, want int) {
	if g.T.Helper(); len(p.Uses) != want {
		g.T.Errorf("at %v s it has fired %d times, want %d", g.Time().Seconds(), len(p.Uses), want)
	}
}

func TestAMultipleFiresAndRests(t *testing.T) {
	for _, start := range dialects {
		g := start(t, zone("trigger_multiple", "wait", "1", "message", `One\ntwo`, "sounds", "1"))
		p := listen(g)
		g.Run(1)
		wantUses(g, p, 0)
		g.Stand(inside, 0)
		g.Run(2.5)
		g.Trigger("z")
		wantUses(g, p, 3)
		if want := (game.Use{Other: g.The("z").Handle(), Activator: g.Player.Handle(), Type: game.UseToggle}); p.Uses[0] != want ||
			g.Prints[0] != "One\ntwo" || g.Heard("misc/secret.wav") != 3 {
			t.Errorf("got %+v and %q", p.Uses[0], g.Prints)
		}
		g.Stand(outside, 0)
		g.Run(1)
		g.Trigger("z")
		wantUses(g, p, 4)
	}
}

func TestWhoSetsAMultipleOff(t *testing.T) {
	for _, c := range []struct {
		key, value        string
		yaw               float32
		player, byMonster int
	}{
		{"spawnflags", "0", 180, 1, 0}, {"spawnflags", "1", 0, 1, 1}, {"spawnflags", "3", 0, 0, 1}, {"spawnflags", "4", 0, 0, 0},
		{"angle", "90", 170, 1, 0}, {"angle", "90", -10, 0, 0}, {"angle", "360", 100, 0, 0},
	} {
		g := gametest.XP(t, zone("trigger_multiple", c.key, c.value))
		p := listen(g)
		g.Stand(inside, c.yaw)
		g.Ticks(2)
		wantUses(g, p, c.player)
		g.Stand(outside, 0)
		g.Run(1)
		monsterAt(g, inside)
		g.Ticks(2)
		wantUses(g, p, c.player+c.byMonster)
	}
}

func TestAnInactiveTriggerIsWokenByAUse(t *testing.T) {
	for i, flags := range []string{"4", "1"} { // Quake II's trigger_once had it on its first bit
		g := dialects[i](t, zone("trigger_once", "spawnflags", flags))
		p := listen(g)
		g.Stand(inside, 0)
		g.Run(1)
		g.Trigger("z")
		wantUses(g, p, 0)
		g.Run(1)
		wantUses(g, p, 1)
	}
}

func TestAnExactTriggerIsOnlyItsBrushes(t *testing.T) {
	for flags, want := range map[string]int{"0": 1, "32": 0} {
		two := zone("trigger_once", "spawnflags", flags)
		two.Brushes = []assettest.Brush{{Mins: vec{200, -100, 0}, Maxs: vec{220, 100, 128}}, {Mins: vec{380, -100, 0}, Maxs: vec{400, 100, 128}}}
		g := gametest.XP(t, two)
		p := listen(g)
		g.Stand(inside, 0)
		g.Run(0.5)
		wantUses(g, p, want)
		g.Forward(0.5)
		wantUses(g, p, 1)
	}
}

func TestAOnceFiresItsWiresAfterItsDelayAndGoes(t *testing.T) {
	g := gametest.XP(t, zone("trigger_once", "delay", "1", "OnFire", "!target Ping"))
	p := listen(g)
	g.Stand(inside, 0)
	g.Run(0.9)
	g.Trigger("z")
	wantUses(g, p, 0)
	g.Run(2)
	if wantUses(g, p, 1); len(p.Signals) != 1 || g.FirstNamed("z") != nil {
		t.Errorf("the signals are %v, and the trigger is %v", p.Signals, g.FirstNamed("z"))
	}
}

func TestARelayPassesOnWhatItGets(t *testing.T) {
	g := gametest.XP(t, point("trigger_relay", "useType", "1", "useValue", "1"))
	p := listen(g)
	if g.Use(g.The("z"), game.Use{Type: game.UseSet, Value: 5}); p.Uses[0].Type != game.UseSet || p.Uses[0].Value != 5 {
		t.Errorf("got %+v", p.Uses)
	}
	g.WantWarnings()
}

func TestAnAlwaysFiresOnceAfterItsDelay(t *testing.T) {
	for _, c := range []struct {
		dialect int
		keys    []string
		at      float64
		kind    game.UseType
		value   int
	}{
		{0, nil, 1, game.UseToggle, 0}, {0, []string{"delay", "0.1", "useType", "0"}, 0.1, game.UseOff, 0},
		{0, []string{"useType", "2", "useValue", "7"}, 1, game.UseSet, 7},
		{1, nil, 0.2, game.UseToggle, 0}, {1, []string{"delay", "2"}, 2, game.UseToggle, 0},
	} {
		g := dialects[c.dialect](t, point("trigger_always", c.keys...))
		p := listen(g)
		g.Run(c.at - 0.025)
		wantUses(g, p, 0)
		g.Ticks(1)
		wantUses(g, p, 1)
		if g.Run(5); len(p.Uses) != 1 || p.Uses[0].Type != c.kind || p.Uses[0].Value != c.value {
			t.Errorf("%+v: got %+v", c, p.Uses)
		}
	}
}

func TestACounterCountsUses(t *testing.T) {
	for flags, prints := range map[string][]string{"0": {"2 more to go", "1 more to go", "Sequence complete"}, "1": nil} {
		g := gametest.Q2(t, point("trigger_counter", "count", "3", "spawnflags", flags))
		p := listen(g)
		for _, want := range []int{0, 0, 1, 1} {
			g.Trigger("z")
			wantUses(g, p, want)
		}
		if g.Ticks(1); !slices.Equal(g.Prints, prints) || g.FirstNamed("z") != nil {
			t.Errorf("the player has read %q", g.Prints)
		}
	}
}

func TestACounterCountsATouchEachWait(t *testing.T) {
	for i, want := range []int{1, 0} { // Quake II has no such flag
		g := dialects[i](t, zone("trigger_counter", "spawnflags", "64", "wait", "2"))
		p := listen(g)
		g.Stand(inside, 0)
		g.Run(1.9)
		wantUses(g, p, 0)
		g.Run(0.2)
		wantUses(g, p, want)
	}
}

func TestAHurtHurtsAllInIt(t *testing.T) {
	for _, c := range []struct {
		flags                string
		god                  bool
		player, other, heard int
	}{{"0", false, 50, 50, 1}, {"20", false, 95, 95, 0}, {"0", true, 100, 50, 1}, {"8", true, 50, 50, 1}, {"1", false, 100, 100, 0}} {
		for _, start := range dialects {
			g := start(t, zone("trigger_hurt", "spawnflags", c.flags))
			other, far := monsterAt(g, vec{250, 50, 9}), listen(g)
			g.Player.Flags.Set(game.FlagGod, c.god)
			g.Stand(inside, 0)
			if g.Run(1); g.Player.Health != c.player || other.Health != c.other || far.Health != 100 || g.Heard("world/electro.wav") != c.heard {
				t.Errorf("%+v: they have %d and %d health", c, g.Player.Health, other.Health)
			}
		}
	}
}

func TestUsesSwitchAHurt(t *testing.T) {
	for flags, want := range map[string][]int{"3": {75, 75, 50}, "1": {75, 50, 25}, "2": {100, 75, 75}} {
		g := gametest.XP(t, zone("trigger_hurt", "spawnflags", flags))
		g.Stand(inside, 0)
		for _, health := range want {
			g.Trigger("z")
			if g.Run(0.5); g.Player.Health != health {
				t.Errorf("flags %s: the player has %d health, want %d", flags, g.Player.Health, health)
			}
		}
	}
}

func TestGravityLastsBeyondItsTrigger(t *testing.T) {
	for scale, drop := range map[string]float32{"0.25": 100, "0": 0, "-0.1": -40} {
		g := gametest.XP(t, zone("trigger_gravity", "gravity", scale, "spawnflags", "24"), zone("trigger_gravity"))
		g.Stand(inside, 0)
		if g.Ticks(1); g.Player.GravityScale != 1 {
			t.Error("it does not start off")
		}
		g.Trigger("z")
		g.Ticks(1)
		g.Stand(vec{0, 0, 300}, 0)
		g.Run(1)
		g.WantNear("the player", g.Player.State.Origin, vec{0, 0, 300 - drop})
		g.WantWarnings(`trigger_gravity: it needs the key "gravity"`, `nothing is named "p"`)
	}
}

func TestAKeyIsAskedForAndTaken(t *testing.T) {
	g := gametest.Q2(t, point("trigger_key", "item", "key_red_key", "OnRefused", "p Refused"),
		gametest.Point("trigger_relay", "targetname", "gift", "OnFire", "!activator Give item=key_red_key count=3; !activator Take item=key_red_key"))
	p := listen(g)
	g.Trigger("z")
	g.Trigger("z")
	if g.Ticks(1); len(p.Uses) != 0 || len(p.Signals) != 1 || !slices.Equal(g.Prints, []string{"You need the red key"}) {
		t.Errorf("without the key: %v, %v, %q", p.Uses, p.Signals, g.Prints)
	}
	g.Trigger("gift")
	g.Trigger("z")
	g.Trigger("z")
	if wantUses(g, p, 1); g.Player.Inventory.Count("key_red_key") != 1 {
		t.Errorf("the player has %v", g.Player.Inventory)
	}
}

func TestATimerFiresWhileItIsOn(t *testing.T) {
	g := gametest.Q2(t, point("func_timer", "spawnflags", "1", "wait", "2", "pausetime", "0.5", "delay", "0.25"))
	p := listen(g)
	g.Run(3.725)
	wantUses(g, p, 0)
	g.Run(4.025)
	wantUses(g, p, 3)
	g.Trigger("z")
	g.Run(5)
	g.Trigger("z")
	wantUses(g, p, 3)
	g.Run(0.25)
	wantUses(g, p, 4)
	g.Send("z", "TurnOn")
	g.Run(1.9)
	wantUses(g, p, 4)
}

func TestATimersWaitsSpread(t *testing.T) {
	g := gametest.XP(t, point("func_timer", "random", "0.5"))
	p := listen(g)
	g.Trigger("z")
	wantUses(g, p, 1)
	var waits []int
	for ticks := 1; len(waits) < 60; ticks++ {
		if g.Ticks(1); len(p.Uses) > len(waits)+1 {
			waits, ticks = append(waits, ticks), 0
		}
	}
	if least, most := slices.Min(waits), slices.Max(waits); least < 20 || least > 25 || most < 55 || most > 60 {
		t.Errorf("it waits from %d to %d ticks, want 20 to 60", least, most)
	}
}

func TestAMonsterJumpThrowsOnlyWalkingMonsters(t *testing.T) {
	g := gametest.Q2(t, zone("trigger_monsterjump", "angle", "90", "height", "300"))
	walker, flyer, thing := monsterAt(g, vec{250, 0, 8.1}), monsterAt(g, vec{300, 0, 50}), g.Probe("", vec{350, 0, 8.1}, game.MoveStep)
	flyer.Flags |= game.FlagFly
	g.Ticks(1)
	g.WantNear("the walker", walker.State.Velocity, vec{0, 200, 300})
	g.WantNear("the others", flyer.State.Velocity.Add(thing.State.Velocity), vec{})
	if g.Run(0.375); walker.State.Origin[2] < 60 {
		t.Errorf("it has jumped to %v", walker.State.Origin)
	}
}

func TestCombatPointsLeadAMonsterOn(t *testing.T) {
	points := []gametest.Thing{
		gametest.Point("point_combat", "targetname", "first", "target", "last", "origin", "100 0 16"),
		gametest.Point("point_combat", "targetname", "last", "pathtarget", "p", "spawnflags", "1", "origin", "200 0 16"),
		gametest.Point("point_combat", "targetname", "free", "origin", "300 0 16"),
	}
	g := gametest.Q2(t, points...)
	p, m := listen(g), monsterAt(g, vec{200, 0, 9})
	m.MoveTarget, m.Enemy = g.The("first").Handle(), g.Player.Handle()
	for _, x := range []float32{200, 100, 200} {
		wantUses(g, p, 0)
		g.Teleport(m, sharedgame.Pose{Origin: vec{x, 0, 9}})
		g.Ticks(5)
	}
	if wantUses(g, p, 1); m.MoveTarget != g.The("last").Handle() || p.Uses[0].Activator != g.Player.Handle() {
		t.Errorf("it heads for %v", g.Entity(m.MoveTarget))
	}
	m.MoveTarget = g.The("free").Handle()
	g.Teleport(m, sharedgame.Pose{Origin: vec{300, 0, 9}})
	if g.Ticks(1); m.MoveTarget != (game.Handle{}) || m.Goal != (game.Handle{}) {
		t.Errorf("at the end of its way it heads for %v, and follows %v", g.Entity(m.MoveTarget), g.Entity(m.Goal))
	}
	if match := (gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeDeathmatch}}).Start(t, points...); match.FirstNamed("first") != nil {
		t.Error("it is there in a deathmatch")
	}
}
