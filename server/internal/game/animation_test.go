package game_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const soldierModel = "models/monsters/soldier/tris.iqm"

// figureAt puts a body that its clips move on the floor of a room, facing a yaw.
func figureAt(t *testing.T, model string, yaw float32, files assettest.Files) (*gametest.Game, *gametest.Probe) {
	g := gametest.Setup{Files: files, Folders: []string{assettest.BuiltIn(t)}}.Start(t, gametest.Point("info_player_start", "origin", "-900 -900 40"))
	body := g.Probe("body", mgl32.Vec3{0, 0, 9}, game.MoveRootMotion)
	body.State.Angles[sharedgame.Yaw] = yaw
	if _, err := g.SetModel(body, model); err != nil {
		t.Fatal(err)
	}
	g.Ticks(10)
	return g, body
}

// slipOf plays some ticks, and returns how far the ball of a foot has moved while it was on the floor, and how often it has come down.
func slipOf(g *gametest.Game, body game.Actor, ticks int) (slip float32, steps int) {
	var planted *mgl32.Vec3
	for range ticks {
		g.Ticks(1)
		switch ball, _ := g.Attachment(body, "toes.l"); {
		case ball[2] > 0.15:
			planted = nil
		case planted == nil:
			planted, steps = &ball, steps+1
		default:
			slip = max(slip, ball.Sub(*planted).Len())
		}
	}
	return slip, steps
}

func TestRootMotionKeepsAPlantedFootInItsPlace(t *testing.T) {
	for _, c := range []struct {
		clip         string
		speed, scale float32
		way          mgl32.Vec3 // in three seconds, facing +Y
	}{
		{"walk", 60, 0, mgl32.Vec3{0, 180, 0}}, {"run", 180, 0, mgl32.Vec3{0, 540, 0}}, {"run", 130, 0, mgl32.Vec3{0, 390, 0}},
		{"run", 250, 1.5, mgl32.Vec3{0, 750, 0}}, {"walk", -60, 0, mgl32.Vec3{0, -180, 0}}, {"strafe_left", 110, 0, mgl32.Vec3{-330, 0, 0}},
	} {
		g, body := figureAt(t, soldierModel, 90, nil)
		body.State.Scale = c.scale
		from := body.State.Origin
		g.AnimateGait(body, c.clip, c.speed)
		slip, steps := slipOf(g, body, 120)
		if way := body.State.Origin.Sub(from); slip > 0.3 || steps < 3 || way.Sub(c.way).Len() > c.way.Len()/100 {
			t.Errorf("%+v: it goes by %v in %d steps, and a foot slides by %.2f", c, way, steps, slip)
		}
		g.WantWarnings()
	}
}

func TestAClipTurnsItsEntity(t *testing.T) {
	g, body := figureAt(t, soldierModel, 30, nil)
	length := g.Animate(body, "turn_right", skeleton.How{Once: true})
	slip, steps := slipOf(g, body, int(length/sharedgame.Tick))
	if yaw := body.State.Angles[sharedgame.Yaw]; mgl32.Abs(yaw+60) > 0.1 || slip > 0.3 || steps != 2 || g.ClipLeft(body) != 0 {
		t.Errorf("it faces %v after %d steps, and a foot slides by %.2f", yaw, steps, slip)
	}
}

func TestAShotLeavesTheMuzzleAsItIsAimed(t *testing.T) {
	g, body := figureAt(t, soldierModel, 90, nil)
	g.Animate(body, skeleton.Attack, skeleton.How{Once: true})
	shots := 0
	for range 80 {
		g.Ticks(1)
		body.TwistToward(sharedgame.TwistPitch, -30, 200)
		body.TwistToward(sharedgame.TwistYaw, 90, 400)
		for _, event := range g.ClipEvents(body) {
			muzzle, aim := g.Attachment(body, event.At)
			if shots++; aim.Sub(mgl32.Vec3{-0.866, 0, 0.5}).Len() > 0.02 || muzzle[0] > -15 || muzzle[2] < 50 {
				t.Errorf("the shot leaves %v along %v", muzzle, aim)
			}
		}
	}
	if shots != 1 {
		t.Errorf("%d shots", shots)
	}
}

func TestWhatAModelLacksIsOneWarning(t *testing.T) {
	g, body := figureAt(t, soldierModel, 0, assettest.Files{"models/monsters/soldier/tris.skc": []byte(`{"headbone": "skull"}`)})
	tick := func() {
		g.Animate(body, "dance", skeleton.How{Bone: g.Bone(body, "tail")})
		g.AnimateGait(body, skeleton.Walk, 60)
		g.Attachment(body, "horn")
		g.ClipEvents(body)
		g.ClipMotion(body)
	}
	tick()
	if allocations := testing.AllocsPerRun(5, tick); allocations > 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
	g.WantWarnings(`tris.skc: headbone: the model has no bone "skull"`, `has no bone "tail"`, `has no animation "dance"`, `has no attachment "horn"`)
}

func TestABodyWithoutAModelStillWalksAndStrikes(t *testing.T) {
	g, body := figureAt(t, "models/none.md2", 0, nil)
	g.AnimateGait(body, skeleton.Run, 200)
	g.Run(1)
	g.Animate(body, skeleton.Melee, skeleton.How{Once: true})
	struck := false
	for g.ClipLeft(body) > 0 {
		g.Ticks(1)
		struck = struck || slices.ContainsFunc(g.ClipEvents(body), func(e skeleton.Event) bool { return e.Name == skeleton.Strike })
	}
	if x := body.State.Origin[0]; mgl32.Abs(x-200) > 0.1 || !struck {
		t.Errorf("it is at %v, and has struck: %v", x, struck)
	}
}

func TestAMonsterOnPatrolKeepsItsFooting(t *testing.T) {
	for _, class := range []string{"monster_soldier", "monster_tank", "monster_berserk", "monster_gladiator"} {
		g := gametest.Setup{Rules: game.Rules{Dialect: "q2"}, Folders: []string{assettest.BuiltIn(t)}}.Start(t,
			gametest.Point(class, "origin", "0 300 25", "targetname", "guard", "target", "a"),
			gametest.Point("path_corner", "origin", "300 300 25", "targetname", "a", "target", "b"),
			gametest.Point("path_corner", "origin", "300 900 25", "targetname", "b"))
		g.Player.Flags |= game.FlagNoTarget
		guard := g.The("guard")
		g.Run(1)
		straight, steps := slipOf(g, guard, 100)
		turning, _ := slipOf(g, guard, 240)
		if t.Log(class, straight, turning); straight > 0.3 || steps < 2 || guard.State.Origin[1] < 400 {
			t.Errorf("%s: a foot slides by %.2f in %d steps, on its way to %v", class, straight, steps, guard.State.Origin)
		}
	}
}
