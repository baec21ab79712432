package playtest_test

import (
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func TestTheBayOfDoors(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(0)
	p.walk(b.at(0, -100, 0), b.at(-92, 20, 0), b.at(-92, 240, 0), b.at(0, 240, 0), b.at(0, 180, 0))
	p.use("swing_door")
	p.Run(0.5)
	p.walk(b.at(4, 40, 0))
	p.press("shutter_button")
	p.Run(1)
	p.walk(b.at(100, 100, 0), b.at(100, 240, 0))
}

func TestTheBayOfHiddenRooms(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(1)
	p.press("closet_door")
	p.Run(1)
	p.walk(b.at(-96, 220, 0))
	p.press("secret_button")
	p.Run(3)
	p.walk(b.at(72, 100, 0), b.at(72, 260, 0))
	want(p, "the count of secrets", p.Secrets.Found, 1)
}

func TestTheBayOfLifts(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(2)
	p.place(b.at(-80, 60, 0))
	p.walk(b.at(-80, 170, 8))
	p.ride(96)
	p.press("car_up")
	p.Run(2)
	p.WantAt("car", b.at(80, 174, 92))
	p.press("car_down")
	p.Run(2)
	p.WantAt("car", b.at(80, 174, 4))
}

func TestTheBayOfMachines(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(3)
	p.await("the far corner", func() bool { return p.The("train").State.Origin.Sub(b.at(100, 270, 8)).Len() < 2 })
	p.WantAt("cargo", p.The("train").State.Origin.Add(vec{0, 0, 4}))
	p.WantNear("the fan's rate", p.The("fan").State.Motion.Turn.RateAt(p.Time()), vec{120, 0, 0})
	p.place(b.at(-80, 76, 8))
	p.await("the belt's end", func() bool { return p.feet()[0] > b.x+100 })
	p.press("belt_button")
	p.place(b.at(-80, 76, 8))
	p.Run(1)
	want(p, "the player's x on a stopped belt", p.feet()[0], b.x-80)
}

func TestTheBayOfWater(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.press("water_button")
	p.place(north(4).at(0, 200, 2))
	want(p, "the water's depth", p.Player.WaterLevel, sharedgame.WaterFeet)
	p.await("the tank to fill", func() bool { return p.Player.WaterLevel == sharedgame.WaterHead })
	want(p, "the count of splashes", len(p.Shown(sharedgame.EffectSplash)) > 0, true)
}

func TestTheBayOfBreakables(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(5)
	barrels := func() (count int) {
		for range p.Where(func(e *game.Entity) bool { return e.Classname == "misc_explobox" && e.Targetname != "victim" }) {
			count++
		}
		return count
	}
	p.press("crate_button")
	want(p, "the crate's being there", p.solidAt(b.at(-120, 160, 24)), false)
	p.press("pane_button")
	want(p, "the pane's being there", p.solidAt(b.at(-48, 182, 48)), false)
	p.await("the pane's revival", func() bool { return p.solidAt(b.at(-48, 182, 48)) })
	p.press("weight_button")
	p.await("the weight's fall", func() bool { return p.The("weight").Bounds.Mins[2] < 3 })
	p.press("blast_button")
	want(p, "the count of barrels", barrels(), 0)
	p.press("barrel_button")
	want(p, "the count of barrels", barrels(), 1)
	want(p, "the player's health", p.Player.Health, 100)
}

func TestTheBayOfTriggers(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(6)
	for range 2 {
		p.place(b.at(-112, 140, 0))
		p.place(b.at(-40, 140, 0))
		p.place(b.at(0, 40, 0))
		p.Run(1)
	}
	p.WantGot("once_lamp", "toggle")
	p.WantGot("relay_lamp", "toggle toggle")
	for press := range 3 {
		p.press("counter_button")
		want(p, "the counter's lamp", p.shown("counter_lamp"), press == 2)
		p.Run(0.5)
	}
	for _, button := range []string{"lock_button", "key_button"} {
		p.press(button)
		want(p, "the key's lamp", p.shown("key_lamp"), false)
		p.Run(1)
	}
	p.press("lock_button")
	want(p, "the key's lamp", p.shown("key_lamp"), true)
	want(p, "the count of goals", p.Goals.Found, 1)
	was := p.shown("timer_lamp")
	p.Run(1)
	want(p, "the timer's lamp", p.shown("timer_lamp"), !was)
}

func TestTheBayOfForces(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(7)
	onTheLedge := func() bool { return p.feet()[2] > 95 && p.Player.Move.Flags&sharedgame.MoveOnGround != 0 }
	for what, from := range map[string]vec{"a push": b.at(-12, 124, 1), "the gate": b.at(59, 158, 0), "the pad": b.at(124, 120, 2)} {
		p.place(from)
		p.await(what, onTheLedge)
	}
	p.place(b.at(-116, 170, 1))
	p.Input.Buttons = sharedgame.ButtonJump
	p.await("a high jump", func() bool { return p.feet()[2] > 100 })
	p.Input.Buttons = 0
	p.walk(b.at(-116, 280, 96))
	want(p, "the player's gravity", p.Player.GravityScale, 1)
}

func TestTheBayOfHazards(t *testing.T) {
	p, b := enter(t, "workshop", medium), north(8)
	hurts := func(feet vec) bool {
		p.place(feet)
		before := p.Player.Health
		p.Run(1.2)
		return p.Player.Health < before
	}
	want(p, "the red mat's hurting", hurts(b.at(-116, 150, 1)), true)
	want(p, "the laser's hurting", hurts(b.at(0, 240, 0)), true)
	p.press("laser_button")
	want(p, "the laser's hurting", hurts(b.at(0, 240, 0)), false)
	p.press("killbox_button")
	want(p, "the barrel's being there", p.FirstNamed("victim") != nil, false)
	p.press("quake_button")
	p.WantGot("quake", "toggle")
	p.press("blaster_button")
	want(p, "the blaster's hurting", hurts(b.at(120, 208, 0)), true)
}

func TestTheBayOfLights(t *testing.T) {
	p := enter(t, "workshop", medium)
	want(p, "both lights", p.lit(37) && p.lit(38), true)
	for _, button := range []string{"spot_button", "ramp_button", "spotlight_button"} {
		p.press(button)
	}
	p.Run(2)
	want(p, "the styles", p.Style(37)+p.Style(38), "aa")
	p.WantGot("spotlight", "toggle")
}

func TestTheBayOfDisplays(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.Run(72)
	const colon, blank = 11, 12
	var shown [5]uint16
	for i := range shown {
		shown[i] = p.frame("clock_place" + string(rune('1'+i)))
	}
	want(p, "the clock", shown, [5]uint16{blank, 1, colon, 1, 2})
	for _, button := range []string{"speaker_button", "sparks_button", "help_button"} {
		p.press(button)
	}
	want(p, "the count of horns", p.Heard("ambience/horn.wav"), 1)
	want(p, "the count of sparks", len(p.Shown(sharedgame.EffectSparks)), 1)
	p.WantGot("help", "toggle")
}

func TestTheBayOfModels(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.await("the walker", func() bool { return p.The("walker").State.Origin.Sub(south(0).at(100, 150, 0)).Len() < 24 })
}

func TestTheBayOfOrnaments(t *testing.T) {
	p := enter(t, "workshop", medium)
	statues := func() int { return len(slices.Collect(p.Named("statues"))) }
	want(p, "the count of statues", statues(), 4)
	p.press("statue_button")
	want(p, "the count without the boss and the black hole", statues(), 2)
	p.press("bomb_button")
	p.await("the bomb's end", func() bool { return p.FirstNamed("bomb") == nil })
	p.press("ships_button")
	p.await("a ship", func() bool { return p.The("ships").State.Origin[0] > 1200 })
}

func TestTheBayOfLevels(t *testing.T) {
	p, b := enter(t, "workshop", medium), south(2)
	p.Run(1)
	p.press("flag_button")
	p.walk(b.at(0, 60, 0), b.at(88, 200, 0), b.at(88, 300, 0))
	want(p, "the exit", p.Exit, "workshop$back")
	want(p, "the lamp", p.shown("flag_lamp"), false)

	t.Run("and back", func(t *testing.T) {
		p := enter(t, "workshop", game.Rules{SpawnPoint: "back", CrossLevel: p.CrossLevel})
		p.Run(1)
		want(p, "the player's place", p.feet().Vec2(), b.at(0, 64, 0).Vec2())
		want(p, "the lamp", p.shown("flag_lamp"), true)
	})
}

func TestEachWeaponAndKeyCanBeTakenFromItsBay(t *testing.T) {
	p := enter(t, "workshop", medium)
	for _, b := range []bay{south(7), south(8)} {
		p.place(b.at(0, 0, 0))
		for row := range 4 {
			v, z := float32(96+64*row), float32(8+16*row)
			p.walk(b.at(-130, v, z), b.at(130, v, z), b.at(-130, v, z))
		}
	}
	for actor := range p.Where(func(e *game.Entity) bool { return e.State.Solid == sharedgame.SolidTrigger }) {
		class := actor.Core().Classname
		owned := class == "weapon_fists" || class == "weapon_pistol"
		if strings.HasPrefix(class, "key_") || strings.HasPrefix(class, "weapon_") && !owned {
			t.Errorf("%s still lies there", class)
		}
	}
}
