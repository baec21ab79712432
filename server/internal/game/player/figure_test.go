package player_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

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

// clipsOf returns the names of the clips on the whole body and on the torso.
func clipsOf(g *gametest.Game) (names [2]string) {
	figure := g.Figure(g.Player)
	torso, _ := figure.Bone(skeleton.Torso)
	for i, bone := range []uint16{0, torso} {
		if l := skeleton.Top(&g.Player.State.Layers, bone); l != nil && (l.Life == 0 || g.Time() < l.Start+sharedgame.Time(l.Life)) {
			names[i] = figure.Clips[l.Clip].Name
		}
	}
	return names
}

func TestTheLegsGoWhereThePlayerDoesAndTheWeaponWhereItLooks(t *testing.T) {
	const full = sharedgame.FullMove
	for _, dialect := range []string{"xp", "q2"} {
		for _, c := range []struct {
			input sharedgame.Command
			clip  string
		}{
			{sharedgame.Command{Forward: full}, "run"}, {sharedgame.Command{Forward: -full}, "run"},
			{sharedgame.Command{Right: full}, "run"}, {sharedgame.Command{Forward: -full, Right: -full}, "run"},
			{sharedgame.Command{Forward: full / 4}, "walk"}, {sharedgame.Command{Right: -full, Buttons: sharedgame.ButtonCrouch}, "crouch_walk"},
		} {
			g := dressed(t, dialect)
			g.Input = c.input
			g.Input.Angles = [2]sharedgame.Angle{sharedgame.AngleOf(30), sharedgame.AngleOf(90)}
			g.Run(1)
			var slip float32
			var planted *mgl32.Vec3
			down := 0
			for range 60 {
				g.Ticks(1)
				switch ball, _ := g.Attachment(g.Player, "toes.r"); {
				case ball[2] > 0.15:
					planted = nil
				case planted == nil:
					planted = &ball
				default:
					slip, down = max(slip, ball.Sub(*planted).Len()), down+1
				}
			}
			_, aim := g.Attachment(g.Player, skeleton.Weapon)
			if clip := clipsOf(g)[0]; clip != c.clip || slip > 0.6 || down < 4 || aim.Sub(mgl32.Vec3{0, 0.866, -0.5}).Len() > 0.05 {
				t.Errorf("%s, %+v: %s slides a foot by %.2f in %d ticks, and aims along %v", dialect, c.input, clip, slip, down, aim)
			}
			g.WantWarnings()
		}
	}
}

func TestTheFeetFollowAViewThatTurnsFar(t *testing.T) {
	g := dressed(t, "xp")
	before, _ := g.Attachment(g.Player, "toes.l")
	g.Input.Angles[sharedgame.Yaw] = sharedgame.AngleOf(40)
	g.Run(1)
	if after, _ := g.Attachment(g.Player, "toes.l"); after.Sub(before).Len() > 0.7 {
		t.Errorf("a glance moves a foot from %v to %v", before, after)
	}
	g.Input.Angles[sharedgame.Yaw] = sharedgame.AngleOf(90)
	g.Run(1)
	after, _ := g.Attachment(g.Player, "toes.l")
	if want := (mgl32.Vec3{-before[1], before[0], before[2]}); after.Sub(want).Len() > 0.3 {
		t.Errorf("after a quarter turn the foot is at %v, not %v", after, want)
	}
}

func TestTheTorsoShowsWhatTheWeaponDoes(t *testing.T) {
	g := dressed(t, "xp")
	want := func(when, legs, torso string) {
		t.Helper()
		if got := clipsOf(g); got != [2]string{legs, torso} {
			t.Errorf("%s: got %q, want %s under %q", when, got, legs, torso)
		}
	}
	want("at first", "stand", "pistol_stand")
	g.Press(sharedgame.ButtonAttack | sharedgame.ButtonJump)
	want("a shot in a jump", "jump", "pistol_attack")
	g.Run(1.5)
	want("after it", "stand", "pistol_stand")
	g.Player.Give(g.World, sharedgame.ItemShotgun, 0)
	g.Input.Weapon = sharedgame.ItemShotgun
	g.Ticks(2)
	want("changing", "stand", "change")
	g.Run(1.5)
	want("with a long gun", "stand", "")
	if held := g.ModelName(g.Player.State.Attached[0]); held != "models/weapons/shotgun/tris.iqm" {
		t.Errorf("it holds %q", held)
	}
}

func TestADeadPlayerLiesStillAndABurstOneIsGone(t *testing.T) {
	g := dressed(t, "xp")
	g.Player.Kill(g.World)
	g.Run(2.5)
	before, _ := g.Attachment(g.Player, "head")
	g.Input.Angles = [2]sharedgame.Angle{sharedgame.AngleOf(60), sharedgame.AngleOf(120)}
	g.Run(0.2)
	if after, _ := g.Attachment(g.Player, "head"); after != before || after[2] > 16 || g.Player.State.Attached[0] != 0 {
		t.Errorf("the head is at %v, and then at %v", before, after)
	}
	g.Player.Health = -100
	g.Player.Die(g.World, game.Hurt(g.Player, 100, game.MeansSuicide))
	if g.Ticks(1); g.Player.State.Model != 0 {
		t.Error("a body that has burst still shows")
	}
}

func TestAQuakePlayerModelIsWornWithItsOwnWeapon(t *testing.T) {
	g := dressed(t, "q2", assettest.Corpus(t, "aqtion"))
	g.Player.Skin = "Sydney/blonde"
	g.Input = sharedgame.Command{Forward: sharedgame.FullMove, Buttons: sharedgame.ButtonCrouch | sharedgame.ButtonAttack}
	g.Run(0.7)
	s := &g.Player.State
	got := [4]string{g.ModelName(s.Model), g.ModelName(s.Attached[0]), clipsOf(g)[0], clipsOf(g)[1]}
	if got != [4]string{"players/sydney/tris.md2:blonde", "players/sydney/weapon.md2", "crouch_walk", "crouch_attack"} {
		t.Errorf("got %q", got)
	}
	g.WantWarnings()
	for _, skin := range []string{"nobody", "../sydney", "sydney/a/b", "/blonde"} {
		if name, err := player.ModelOf(g.World, skin); err == nil {
			t.Errorf("%q gives %s", skin, name)
		}
	}
}
