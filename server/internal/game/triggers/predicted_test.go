package triggers_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/protocol"
)

// foreseen runs the player forward, and fails unless a client would predict each tick exactly.
func foreseen(g *gametest.Game, seconds float64) {
	g.T.Helper()
	g.Input.Forward = sharedgame.FullMove
	for end := g.Time() + sharedgame.Seconds(seconds); g.Time() < end; {
		var sent []sharedgame.EntityState
		for actor := range g.Where(func(e *game.Entity) bool { return !e.Flags.Has(game.FlagNoClient) && !e.IsPlayer() }) {
			sent = append(sent, actor.Core().State)
		}
		brush := func(e *sharedgame.EntityState) int {
			n, _ := sharedgame.BrushModel(g.Configstrings.Get(protocol.ConfigModel(e.Model)))
			return n
		}
		var stage pmove.Stage
		stage.Scene.Map = g.Collision()
		for i := range sent {
			stage.Add(&sent[i], brush(&sent[i]))
		}
		predicted := g.Player.OwnState().Move
		for at := g.Time() + sharedgame.CommandLength; at <= g.Time()+sharedgame.Tick; at += sharedgame.CommandLength {
			stage.Run(&predicted, g.Input, at)
			for i := range sent {
				if stage.Trigger(&predicted, g.Input, &sent[i], brush(&sent[i])) {
					break
				}
			}
		}
		if g.Ticks(1); predicted != g.Player.OwnState().Move {
			g.T.Fatalf("at %v s the prediction is\n%+v, and the server has\n%+v", g.Time().Seconds(), predicted, g.Player.OwnState().Move)
		}
	}
	g.Input.Forward = 0
}

func TestAPushThrowsByItsDialect(t *testing.T) {
	for i, want := range []float32{800, 200} {
		g := dialects[i](t, zone("trigger_push", "angle", "-1", "speed", "20"))
		p, living, dead := listen(g), monsterAt(g, vec{250, 50, 9}), monsterAt(g, vec{250, -50, 8.1})
		dead.Health = 0
		g.Stand(inside, 0)
		g.Ticks(1)
		g.WantNear("the player's velocity", g.Player.State.Velocity, vec{0, 0, want})
		g.WantNear("the monster's", living.State.Velocity, vec{0, 0, want})
		g.WantNear("the corpse's", dead.State.Velocity, vec{})
		wantUses(g, p, 1-i)
		if g.Run(0.5); g.Player.State.Origin[2] < 130 || living.State.Origin[2] < 100 {
			t.Errorf("they have risen to %v and %v", g.Player.State.Origin, living.State.Origin)
		}
	}
}

func TestAPushWorksOnce(t *testing.T) {
	g := gametest.XP(t, zone("trigger_push", "angle", "90", "speed", "5", "spawnflags", "1"))
	g.Run(0.2)
	g.Stand(inside, 0)
	if g.Run(1); g.FirstNamed("z") != nil || g.Player.State.Origin[1] < 10 || g.Player.State.Velocity != (vec{}) {
		t.Errorf("the player is at %v with %v", g.Player.State.Origin, g.Player.State.Velocity)
	}
}

func TestPushesArePredicted(t *testing.T) {
	for _, flags := range []string{"0", "32"} {
		pads := zone("trigger_push", "angles", "-60 0 0", "speed", "12", "spawnflags", flags)
		pads.Brushes = []assettest.Brush{{Mins: vec{100, 90, 0}, Maxs: vec{120, 100, 8}}, {Mins: vec{200, -100, 0}, Maxs: vec{250, 100, 8}}}
		g := gametest.XP(t, pads)
		if foreseen(g, 1.1); g.Player.State.Origin[2] < 80 {
			t.Errorf("flags %s: the player is at %v", flags, g.Player.State.Origin)
		}
	}
}

func TestATeleportPutsThePlayerOnItsFeetAndKills(t *testing.T) {
	for i, height := range []float32{46, 34} { // 10 above the point, and more for the taller player
		g := dialects[i](t, zone("trigger_teleport", "targetname", "", "OnTeleport", "!target Arrived"),
			gametest.Point("info_teleport_destination", "targetname", "p", "origin", "-500 500 24", "angle", "90", "luaName", "p"))
		victim := g.Probe("", vec{-500, 500, 40}, game.MoveNone)
		g.Stand(inside, 0)
		g.Player.State.Velocity = vec{100, 0, 0}
		g.Step(func() { g.Player.Run(g.World, 1, g.Input) })
		g.WantNear("the player", g.Player.State.Origin, vec{-500, 500, height})
		g.WantNear("the velocity", g.Player.State.Velocity, vec{})
		g.WantNear("the view", g.Player.State.Angles, vec{0, 90, 0})
		if g.WantGot("p", "Arrived"); len(victim.Deaths) != 1 || g.Player.State.Event.Kind != sharedgame.EventTeleport {
			t.Errorf("the victim has %d health", victim.Health)
		}
	}
}

func TestANamedTeleportIsSwitchedAndTakesMonsters(t *testing.T) {
	for flags, want := range map[string]float32{"0": -500, "1": 300, "8": -500} {
		g := gametest.Q2(t, zone("trigger_teleport", "spawnflags", flags), gametest.Point("info_notnull", "targetname", "p", "origin", "-500 0 24"))
		m := monsterAt(g, inside)
		if g.Ticks(1); (m.State.Origin[0] == -500) != (flags == "8") {
			t.Errorf("flags %s: before a use the monster is at %v", flags, m.State.Origin)
		}
		g.Trigger("z")
		if g.Ticks(1); m.State.Origin[0] != want {
			t.Errorf("flags %s: the monster is at %v", flags, m.State.Origin)
		}
	}
}

func TestTeleportsArePredictedWithAndWithoutPads(t *testing.T) {
	pad := assettest.Files{"models/objects/dmspot/tris.md2": assettest.ReadCorpus(t, "aqtion/models/items/band/tris.md2")}
	for _, sender := range []gametest.Thing{zone("trigger_teleport", "targetname", ""), point("misc_teleporter", "origin", "216 0 24")} {
		for _, setup := range []gametest.Setup{{}, {Files: pad}, {Files: pad, Rules: game.Rules{Dialect: "q2"}}} {
			g := setup.Start(t, sender, gametest.Point("misc_teleporter_dest", "targetname", "p", "origin", "-500 0 24", "angles", "20 90 0"))
			g.Input.Angles[sharedgame.Pitch] = 1000
			foreseen(g, 1.6)
			if at := g.Player.State.Origin; at[0] > -499 || at[1] < 100 || (g.The("p").State.Solid == sharedgame.SolidBox) != (setup.Files != nil) {
				t.Errorf("through %v the player comes to %v", sender.Keys, at)
			}
			g.WantWarnings()
		}
	}
}

func TestATeleporterWithoutItsModelGlowsAndWithoutItsTargetWarns(t *testing.T) {
	g := gametest.XP(t, point("misc_teleporter", "origin", "0 0 24"))
	g.Run(1)
	if g.WantWarnings(`misc_teleporter "z" (entity 3 at 0 0 24): nothing is named "p"`); g.The("z").State.Light.Strength == 0 || g.The("z").State.Model != 0 {
		t.Errorf("it is %+v", g.The("z").State)
	}
}

func TestATeleportWhoseEndsChangeIsStillPredicted(t *testing.T) {
	for removed, want := range map[string]float32{"z": 0, "p": 0, "": 700} {
		g := gametest.XP(t, point("misc_teleporter", "origin", "216 0 24"), gametest.Point("info_notnull", "targetname", "p", "origin", "-500 0 24"))
		g.Teleport(g.The("p"), sharedgame.Pose{Origin: vec{-500, 700, 24}})
		if removed != "" {
			g.Remove(g.The(removed))
		}
		if foreseen(g, 1.5); g.Player.State.Origin[1] != want {
			t.Errorf("without %q the player comes to %v", removed, g.Player.State.Origin)
		}
	}
}
