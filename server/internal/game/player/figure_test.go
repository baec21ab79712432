package player_test

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

func dressed(t *testing.T, dialect string, folders ...string) *gametest.Game {
	g := gametest.Setup{Rules: game.Rules{Dialect: dialect}, Folders: append(folders, assettest.BuiltIn(t))}.Start(t)
	g.Run(1)
	return g
}

func TestTheStanceIsAllThatIsToldOfAFigure(t *testing.T) {
	g := dressed(t, "xp")
	s := &g.Player.State
	want := func(when string, footing sharedgame.Footing, crouched bool, hold sharedgame.Hold) {
		t.Helper()
		if s.Stance.Footing() != footing || s.Stance.Crouched() != crouched || s.Stance.Hold() != hold {
			t.Errorf("%s: the stance is %06b", when, s.Stance)
		}
		if s.Layers != (sharedgame.Layers{}) || s.Twist != (sharedgame.Twist{sharedgame.TwistPitch: sharedgame.AngleOf(30)}) {
			t.Errorf("%s: it has %v and %v", when, s.Layers, s.Twist)
		}
	}
	g.Input.Right, g.Input.Angles[sharedgame.Pitch] = sharedgame.FullMove/4, sharedgame.AngleOf(30)
	g.Run(0.3)
	want("walking", sharedgame.FootingGround, false, sharedgame.HoldPistol)
	g.Input.Right = 0
	g.Press(sharedgame.ButtonAttack | sharedgame.ButtonJump)
	want("a shot in a jump", sharedgame.FootingAir, false, sharedgame.HoldPistol)
	g.Player.Give(g.World, sharedgame.ItemShotgun, 0)
	g.Input.Weapon, g.Input.Buttons = sharedgame.ItemShotgun, sharedgame.ButtonCrouch
	g.Run(2)
	want("crouching with a long gun", sharedgame.FootingGround, true, sharedgame.HoldLongGun)
	if held := g.ModelName(s.Attached[0]); held != "models/weapons/shotgun/tris.iqm" {
		t.Errorf("it holds %q", held)
	}
	s.Origin[2] += 60
	g.Ticks(4)
	want("as on the way down a stair", sharedgame.FootingGround, true, sharedgame.HoldLongGun)
	g.Ticks(4)
	want("falling", sharedgame.FootingAir, true, sharedgame.HoldLongGun)
	g.Player.ToggleNoclip(g.World)
	g.Input.Buttons = 0
	g.Ticks(2)
	want("flying", sharedgame.FootingWater, false, sharedgame.HoldLongGun)
}

func TestADeadPlayerLiesStillAndABurstOneIsGone(t *testing.T) {
	g := dressed(t, "xp")
	g.Player.Kill(g.World)
	g.Run(0.5)
	before := g.Player.State
	g.Input.Angles = [2]sharedgame.Angle{sharedgame.AngleOf(60), sharedgame.AngleOf(120)}
	g.Run(0.2)
	if s := g.Player.State; !s.Stance.Dead() || s.Stance != before.Stance || s.Angles != before.Angles || s.Twist != before.Twist || s.Attached[0] != 0 {
		t.Errorf("it is %+v, and then %+v", before, s)
	}
	g.Player.Health = -100
	g.Player.Die(g.World, game.Hurt(g.Player, 100, game.MeansSuicide))
	if g.Ticks(1); g.Player.State.Model != 0 {
		t.Error("a body that has burst still shows")
	}
}

func TestABodyThatIsLeftBehindGoesOnWithItsFall(t *testing.T) {
	g := dressed(t, "xp")
	g.Forward(0.5) // off the start, where the next life would crush it
	g.Input.Buttons = sharedgame.ButtonCrouch
	g.Run(0.3)
	died := g.Time()
	g.Player.Kill(g.World)
	g.Run(0.5)
	g.Player.Respawn(g.World)
	bodies := slices.Collect(g.Where(func(e *game.Entity) bool { return e.State.Type == sharedgame.EntityPlayerCorpse }))
	if len(bodies) != 1 || g.Player.State.Stance.Dead() {
		t.Fatalf("%d bodies, and a stance of %06b", len(bodies), g.Player.State.Stance)
	}
	clip, _ := g.Figure(g.Player).Clip(skeleton.CrouchDeath)
	if s := bodies[0].Core().State; s.Stance != 0 || s.Layers != (sharedgame.Layers{{Start: died, Clip: clip, Weight: 255, Ending: sharedgame.ClipHolds}}) {
		t.Errorf("the body has %06b and %+v", s.Stance, s.Layers)
	}
}

func TestAQuakePlayerModelIsWornWithItsOwnWeapon(t *testing.T) {
	g := dressed(t, "q2", assettest.Corpus(t, "aqtion"))
	g.Player.Skin = "Sydney/blonde"
	g.Run(0.7)
	s := &g.Player.State
	got := [2]string{g.ModelName(s.Model), g.ModelName(s.Attached[0])}
	if got != [2]string{"players/sydney/tris.md2:blonde", "players/sydney/weapon.md2"} {
		t.Errorf("got %q", got)
	}
	g.WantWarnings()
	for _, skin := range []string{"nobody", "../sydney", "sydney/a/b", "/blonde"} {
		if name, err := player.ModelOf(g.World, skin); err == nil {
			t.Errorf("%q gives %s", skin, name)
		}
	}
}
