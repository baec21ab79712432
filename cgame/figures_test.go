package cgame

import (
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const (
	rangerModel  = "models/players/ranger/tris.iqm"
	shotgunModel = "models/weapons/shotgun/tris.iqm"
)

func armedPlayer(number sharedgame.EntityNumber) state {
	return state{
		Number: number, Type: sharedgame.EntityPlayer, Model: 1, Attached: [3]sharedgame.ModelIndex{2}, Layers: sharedgame.Layers{{Weight: 255}},
		Origin: vec{100, 0, 36}, Box: sharedgame.Box{Mins: vec{-16, -16, -36}, Maxs: vec{16, 16, 36}},
	}
}

func TestTheOwnBodyIsWhereItIsPredictedAndShowsOnlyFromOutside(t *testing.T) {
	g := newGame(t, []string{rangerModel, shotgunModel}, assettest.BuiltIn(t))
	g.snapshot(1, armedPlayer(1))
	g.LoadLooks(true)
	frame := new(scene.Frame)
	draw := func(view View) {
		view.Predicted, view.Body = true, sharedgame.Pose{Origin: vec{150, 0, 36}, Angles: vec{-30, 90, 0}}
		frame.Reset()
		g.Draw(frame, view, 90, 25*ms)
	}
	for role, view := range map[scene.Role]View{scene.OwnBody: {}, scene.Ordinary: {Outside: true}} {
		draw(view)
		if len(frame.Instances) != 2 {
			t.Fatalf("%d instances", len(frame.Instances))
		}
		body, gun := frame.Instances[0], frame.Instances[1]
		if body.Role != role || gun.Role != role || body.ID == gun.ID || !near(body.Origin, vec{150, 0, 0}) || !near(body.Axes.Col(0), vec{0, 1, 0}) {
			t.Errorf("the body is %+v", body)
		}
		if aim := gun.Axes.Col(0); aim.Sub(vec{0, 0.866, 0.5}).Len() > 0.02 || gun.Origin.Sub(vec{153, 15, 62}).Len() > 12 {
			t.Errorf("the gun is at %v, and points along %v", gun.Origin, aim)
		}
	}
	if allocations := testing.AllocsPerRun(5, func() { draw(View{}) }); allocations > 0 {
		t.Errorf("drawing allocates %v times", allocations)
	}
	if draw(View{Outside: true, Bodiless: true}); len(frame.Instances) > 0 {
		t.Errorf("a camera shows %d instances", len(frame.Instances))
	}
}

func TestAPlayersMuzzleIsThatOfItsWeapon(t *testing.T) {
	g := newGame(t, []string{rangerModel, shotgunModel}, assettest.BuiltIn(t))
	g.snapshot(1, armedPlayer(2))
	gun := g.frameAt(25 * ms).Instances[1]
	m := g.momentAt(25*ms, 0)
	muzzle, _, _ := g.entityAttachment(2, skeleton.Muzzle, &m)
	if tip := gun.Origin[0] + gun.Model.Geometry.Maxs[0]; muzzle.Sub(vec{tip, -6, 54}).Len() > 4 {
		t.Errorf("the muzzle is at %v, and the gun ends at x = %v", muzzle, tip)
	}
}

func TestAQuakePlayerStandsOnTheFloorInItsSkinAndItsWeaponKeepsStep(t *testing.T) {
	g := newGame(t, []string{"players/sydney/tris.md2:blonde", "players/sydney/weapon.md2", "players/sydney/tris.md2"}, assettest.Corpus(t, "aqtion"))
	blonde, plain := armedPlayer(2), armedPlayer(3)
	plain.Model = 3
	g.snapshot(10, blonde, plain)
	all := g.frameAt(250 * ms).Instances
	if body, gun := all[0], all[1]; body.From != 2 || gun.From != 2 || gun.Blend != 0.5 || body.Origin[2] != 24 || gun.Origin != body.Origin {
		t.Errorf("got %+v with %+v", body, gun)
	}
	for i, want := range map[int]string{0: "players/sydney/blonde", 2: "players/sydney/sydney"} {
		if surface, err := g.looks.SurfaceOf(all[i].Model, 0, 0); surface.Name != want {
			t.Errorf("it wears %q (%v), not %s", surface.Name, err, want)
		}
	}
}

func TestAClipShowsFromItsStartAndNoSooner(t *testing.T) {
	g := newGame(t, []string{"players/sydney/tris.md2"}, assettest.Corpus(t, "aqtion"))
	g.snapshot(4, state{Number: 2, Model: 1, Layers: sharedgame.Layers{{Weight: 255}}})
	g.snapshot(12, state{Number: 2, Model: 1, Layers: sharedgame.Layers{{Clip: 1, Weight: 255, Start: 200}}}) // those between are lost
	if before, after := g.frameAt(150 * ms).Instances[0].From, g.frameAt(250 * ms).Instances[0].From; before != 1 || after != 40 {
		t.Errorf("got the frames %d and %d", before, after)
	}
}

func TestAWalkerGlidesUpAStairAndKeepsToARamp(t *testing.T) {
	g := newGame(t, []string{"m"})
	for tick := int64(1); tick <= 12; tick++ {
		x := 4 * float32(tick)
		g.snapshot(tick, state{Number: 2, Type: sharedgame.EntityMonster, Model: 1, Origin: vec{x, 0, 15 * float32(min(tick/5, 1))}},
			state{Number: 3, Type: sharedgame.EntityMonster, Model: 1, Origin: vec{x, 0, x / 2}})
	}
	for at, height := range map[time.Duration]float32{100 * ms: 0, 110 * ms: 1.2, 150 * ms: 6, 210 * ms: 13.2, 225 * ms: 15, 280 * ms: 15} {
		all := g.frameAt(at).Instances
		if stair, ramp := all[0].Origin, all[1].Origin; !near(stair, vec{stair[0], 0, height}) || !near(ramp, vec{ramp[0], 0, ramp[0] / 2}) {
			t.Errorf("at %v they are at %v and %v", at, stair, ramp)
		}
	}
}
