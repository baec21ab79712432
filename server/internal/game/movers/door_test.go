package movers_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

type vec = gametest.Vec

// gate stands across the player's way, within reach of the use key, and rises by 88.
func gate(pairs ...string) gametest.Thing {
	return gametest.Brush("func_door", vec{40, -32, 0}, vec{56, 32, 96}, append([]string{"targetname", "gate", "angle", "-1"}, pairs...)...)
}

var shut, open = vec{}, vec{0, 0, 88}

func TestADoorOpensWaitsAndCloses(t *testing.T) {
	g := gametest.XP(t, gate("target", "portal"), gametest.Point("func_areaportal", "targetname", "portal", "style", "3"))
	g.Trigger("gate")
	g.Run(0.45)
	g.WantAt("gate", vec{0, 0, 44})
	g.Run(3.4)
	g.WantAt("gate", open)
	g.Run(0.5)
	if !g.PortalOpen(3) || g.The("gate").State.Loop == 0 {
		t.Error("a closing door has shut its portal, or is silent")
	}
	g.Run(0.5)
	g.WantAt("gate", shut)
	g.WantGot("gate", "toggle OnOpen OnOpened OnClose OnClosed")
	if g.PortalOpen(3) || g.Heard("doors/dr1_end.wav") != 2 {
		t.Errorf("the portal is open, or the sounds are %v", g.Effects)
	}
	g.WantWarnings()
}

func TestFlagOneOpensInQ2AndLocksInXP(t *testing.T) {
	q2, xp := gametest.Q2(t, gate("spawnflags", "1")), gametest.XP(t, gate("spawnflags", "1"))
	q2.WantAt("gate", open)
	for _, g := range []*gametest.Game{q2, xp} {
		g.Trigger("gate")
		g.Run(1)
		g.WantAt("gate", shut)
	}
	xp.Send("gate", "Open")
	xp.Send("gate", "Unlock")
	xp.Send("gate", "Open")
	xp.Run(1)
	xp.WantGot("gate", "toggle Open Unlock Open OnOpen OnOpened")
}

func TestATeamArrivesTogetherAndTogglesOnce(t *testing.T) {
	g := gametest.XP(t, gate("team", "a", "spawnflags", "128"),
		gametest.Brush("func_door", vec{200, 0, 0}, vec{230, 8, 8}, "targetname", "gate", "team", "a"))
	slave := g.Entity(g.The("gate").TeamChain)
	g.Trigger("gate")
	g.Run(0.45)
	g.WantNear("the slave", slave.State.Origin, vec{11, 0, 0})
	g.Run(9)
	g.WantAt("gate", open)
	if g.Heard("doors/dr1_strt.wav") != 1 {
		t.Errorf("the team's sounds are %v", g.Effects)
	}
}

func TestAnUnnamedQ2DoorOpensForWhoComesNear(t *testing.T) {
	g := gametest.Q2(t, gametest.Brush("func_door", vec{200, -32, 0}, vec{216, 32, 96}, "angle", "-1"))
	g.Forward(2.5)
	if x := g.Player.State.Origin[0]; x < 300 {
		t.Errorf("the player gets to x = %v", x)
	}
}

func TestAShotDoorOpensAndHealsWhenShut(t *testing.T) {
	g := gametest.Q2(t, gate("health", "10", "wait", "1"))
	for range 3 {
		g.Damage(g.The("gate"), game.Hurt(g.Player, 6, game.MeansUnknown))
	}
	g.Run(3)
	g.WantGot("gate", "OnPain OnKilled OnOpen OnOpened OnClose OnClosed")
	if door := g.The("gate"); door.Health != 10 || door.TakeDamage == game.DamageNo {
		t.Errorf("it is left with %+v", door.Life)
	}
}

func TestTheUseKeyTogglesADoorAndHintsAtIt(t *testing.T) {
	g := gametest.XP(t, gate("spawnflags", "131200", "lip", "80"))
	for _, want := range []sharedgame.UseHint{sharedgame.HintOpen, sharedgame.HintClose, sharedgame.HintOpen} {
		if g.Run(1); g.Player.OwnState().Hint != want {
			t.Errorf("the hint is %d, want %d", g.Player.Hint, want)
		}
		g.Press(sharedgame.ButtonUseTarget)
	}
}

func TestADoorTurnsBackFromAPlayerUnlessItCrushes(t *testing.T) {
	for flags, survives := range map[string]bool{"2": true, "10": false} {
		g := gametest.XP(t, gate("spawnflags", flags, "dmg", "10"))
		g.Stand(vec{48, 0, 36.1}, 0)
		g.Send("gate", "Close")
		for range 40 {
			if g.Ticks(1); g.Player.Health > 0 && g.The("gate").State.Origin[2] < 72 {
				t.Fatalf("flags %s: the door is in the player, at %v", flags, g.The("gate").State.Origin)
			}
		}
		g.Run(1)
		if health := g.Player.Health; survives && health != 90 || !survives && health > 0 {
			t.Errorf("flags %s: the player has %d health; the door got %s", flags, health, g.Got("gate"))
		}
	}
}

func TestADoorDestroysAThingInItsWay(t *testing.T) {
	g := gametest.XP(t, gate("spawnflags", "2"))
	crate := g.Probe("crate", vec{48, 0, 9}, game.MoveToss)
	g.Send("gate", "Close")
	g.Run(1)
	if g.WantAt("gate", shut); g.Exists(crate) || len(crate.Deaths) != 1 || crate.Deaths[0].Means != game.MeansCrush {
		t.Errorf("the crate has died of %v", crate.Deaths)
	}
}

func TestADoorShovesAPlayerUpToAWall(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{-80, -64, 0}, Maxs: vec{-64, 64, 128}}}}.Start(t,
		gametest.Brush("func_door", vec{20, -64, 0}, vec{220, 64, 96}, "targetname", "ram", "angle", "180", "wait", "-1", "dmg", "1"))
	g.Trigger("ram")
	g.Run(2)
	if player, ram := g.Player.State.Origin[0], g.The("ram").State.Origin[0]; player < -48 || player > -47 || ram < -52 || ram > -51 {
		t.Errorf("the player is at x = %v, and the ram at %v", player, ram)
	}
}

func TestAUseOfAnUnnamedMemberOpensItsTeam(t *testing.T) {
	leaf := func(y float32) gametest.Thing {
		return gametest.Brush("func_door", vec{200, y, 0}, vec{216, y + 64, 96}, "team", "pair", "angle", "-1")
	}
	g := gametest.XP(t, leaf(0), leaf(64))
	master := g.OfClass("func_door")
	g.Use(g.Get(master.TeamChain), game.Toggle(g.Player.Handle()))
	g.Run(1)
	g.WantNear("the master", master.State.Origin, vec{0, 0, 88})
}

func TestALockHoldsAgainstShots(t *testing.T) {
	g := gametest.XP(t, gate("spawnflags", "65", "health", "10"))
	for _, want := range []vec{shut, open} {
		g.Damage(g.The("gate"), game.Hurt(g.Player, 10, game.MeansUnknown))
		g.Run(1)
		g.WantAt("gate", want)
		g.Send("gate", "Unlock")
	}
}

func TestADoorThatStartsOpenClosesAfterAUseBeforeTheFirstTick(t *testing.T) {
	g := gametest.XP(t, gate("spawnflags", "2", "wait", "1"))
	g.Send("gate", "Open")
	g.Run(2)
	g.WantAt("gate", shut)
}

func TestAPortalIsOpenWhileAnyOfItsDoorsIs(t *testing.T) {
	g := gametest.XP(t, gate("target", "portal", "spawnflags", "130"), gate("target", "portal", "spawnflags", "130"),
		gametest.Point("func_areaportal", "targetname", "portal", "style", "3"))
	for door := range g.Named("gate") {
		if !g.PortalOpen(3) {
			t.Error("the portal is shut behind an open door")
		}
		g.Use(door, game.Toggle(g.Player.Handle()))
		g.Run(1)
	}
	if g.PortalOpen(3) {
		t.Error("the portal is open behind two shut doors")
	}
}

func TestAHeldButtonReversesItsTargetsOnceEachWay(t *testing.T) {
	for _, ticks := range []int{60, 61} {
		far := func(class, flags string, y float32) gametest.Thing {
			return gametest.Brush(class, vec{200, y, 100}, vec{232, y + 32, 196}, "targetname", "load", "angle", "-1", "spawnflags", flags, "speed", "400")
		}
		g := gametest.XP(t, gametest.Brush("func_button", vec{40, -16, 50}, vec{48, 16, 82}, "spawnflags", "262144", "target", "load"),
			far("func_door", "128", 0), far("func_plat", "0", 100), far("func_wall", "2", 200), gametest.Point("func_areaportal", "targetname", "load", "style", "3"))
		want := func(held bool, rise float32) {
			t.Helper()
			g.WantNear("the door", g.OfClass("func_door").State.Origin, vec{0, 0, rise})
			g.WantNear("the lift", g.OfClass("func_plat").State.Origin, vec{0, 0, -rise})
			if shown := g.OfClass("func_wall").State.Solid == sharedgame.SolidBrush; shown != held || g.PortalOpen(3) != held {
				t.Errorf("held %v: the wall is shown %v, and the portal open %v", held, shown, g.PortalOpen(3))
			}
		}
		g.Input.Buttons = sharedgame.ButtonUseTarget
		g.Ticks(ticks)
		want(true, 88)
		g.Input.Buttons = 0
		g.Run(2)
		want(false, 0)
	}
}
