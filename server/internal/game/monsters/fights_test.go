package monsters_test

import (
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/monsters"
	"glint/sharedgame"
)

// figures are Quake II's, by class: health, the health at which it bursts, half-width, bottom and top.
var figures = map[string][5]float32{
	"soldier_light": {20, -30, 16, -24, 32}, "soldier": {30, -30, 16, -24, 32}, "soldier_ss": {40, -30, 16, -24, 32},
	"infantry": {100, -40, 16, -24, 32}, "gunner": {175, -70, 16, -24, 32}, "berserk": {240, -60, 16, -24, 32}, "brain": {300, -150, 16, -24, 32},
	"parasite": {175, -50, 16, -24, 24}, "chick": {175, -70, 16, 0, 56}, "medic": {300, -130, 24, -24, 32}, "mutant": {300, -120, 32, -24, 48},
	"gladiator": {400, -175, 32, -24, 64}, "tank": {750, -200, 32, -16, 72}, "tank_commander": {1000, -225, 32, -16, 72},
	"flyer": {50, -40, 16, -24, 32}, "floater": {200, -80, 24, -24, 32}, "hover": {240, -100, 24, -24, 32}, "flipper": {50, -30, 16, 0, 32},
	"supertank": {1500, -500, 64, 0, 112}, "boss2": {2000, -200, 56, 0, 80}, "jorg": {3000, -2000, 80, 0, 140}, "makron": {3000, -2000, 30, 0, 90},
}

func TestEveryClassHasItsFiguresWarnsFightsAndDies(t *testing.T) {
	for name, f := range figures {
		t.Run(name, func(t *testing.T) {
			var pool []brush
			if name == "flipper" {
				pool = append(pool, filled(block(-1024, -1024, 0, 1024, 1024, 44), bsp.ContentsWater))
			}
			a := enter(t, pool, foe("monster_"+name, vec{400, 0, 1 - f[3]}, "target", "exit"), point("trigger_relay", "targetname", "exit"))
			m := a.foe()
			if want := (sharedgame.Box{Mins: vec{-f[2], -f[2], f[3]}, Maxs: vec{f[2], f[2], f[4]}}); m.Health != int(f[0]) || m.State.Box != want {
				t.Errorf("it has %d health and the box %v", m.Health, m.State.Box)
			}
			a.until(4, "it winds up", func() bool { return m.Act.Kind == monsters.Attacking || m.Act.Kind == monsters.Roaring })
			if warning := a.until(6, "the player is hurt", a.hurt); warning < 400*sharedgame.Millisecond {
				t.Errorf("it gives %d ms of warning", warning)
			}
			a.shoot(m, m.Health)
			a.WantGot("exit", "toggle")
			if a.shoot(m, min(-int(f[1])-1, 998)); !a.Exists(m) || m.Status != game.Dead {
				t.Fatal("it has burst too soon")
			}
			if a.shoot(m, 1); a.Exists(m) != (f[1] < -999) || a.Exists(m) == (a.count("gib") > 0) {
				t.Errorf("with %d health it leaves %d gibs", m.Health, a.count("gib"))
			}
			a.WantGot("exit", "toggle")
			a.WantWarnings()
		})
	}
}

func TestAMonsterWithoutItsModelStillFights(t *testing.T) {
	for _, class := range []string{"monster_soldier", "monster_tank", "monster_berserk", "monster_flyer"} {
		a := enterWith(t, gametest.Setup{Files: assettest.Files{}}, foe(class, vec{700, 0, 25}))
		a.until(9, "the player is hurt by "+class, a.hurt)
	}
}

func TestNoneSpawnsInADeathmatch(t *testing.T) {
	a := enterWith(t, gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeDeathmatch}}, foe("monster_tank", vec{400, 0, 25}))
	if a.count("monster_tank") != 0 {
		t.Error("there is a tank")
	}
}

// toll returns the damage of half a minute against a machine gunner, standing or circling it.
func toll(t *testing.T, skill int, strafes bool) int {
	a := enterWith(t, gametest.Setup{Rules: game.Rules{Skill: skill, Dialect: "q2", Mode: sharedgame.ModeCoop}}, foe("monster_soldier_ss", vec{400, 0, 25}))
	if strafes {
		a.Input.Right = sharedgame.FullMove
	}
	for range 30 * 40 {
		a.LookAt(a.foe().Bounds.Centre())
		a.Ticks(1)
	}
	return a.wounds()
}

func TestSkillAndMovingChangeTheToll(t *testing.T) {
	easy, medium, nightmare, moving := toll(t, 0, false), toll(t, 1, false), toll(t, 3, false), toll(t, 1, true)
	if easy == 0 || easy >= medium || medium >= nightmare || moving > medium/2 {
		t.Errorf("standing: %d, %d and %d by skill; moving: %d", easy, medium, nightmare, moving)
	}
}

func TestASoldierNeverShootsThroughAFriend(t *testing.T) {
	lane := []brush{block(-1024, -40, 0, 1024, -20, 512), block(-1024, 20, 0, 1024, 40, 512)}
	a := enter(t, lane, foe("monster_soldier_ss", vec{400, 0, 25}), point("misc_insane", "targetname", "friend", "origin", "200 0 25"))
	a.throughout(8, "the friend is unhurt", func() bool { return a.The("friend").Health == 100 })
	a.Remove(a.The("friend"))
	a.until(4, "it attacks", doing(a.foe(), monsters.Attacking))
	late, err := a.Spawn(assettest.Entity("misc_insane", "origin", "200 0 25"), nil)
	if a.Run(2); err != nil || late.Core().Health != 100 {
		t.Fatalf("one who steps into the line is shot, or %v", err)
	}
	a.Remove(late)
	a.until(4, "the player is hurt", a.hurt)
}

func TestPainStopsASoldierOnceButNotATank(t *testing.T) {
	for class, flinches := range map[string]bool{"monster_infantry": true, "monster_tank": false} {
		a := enter(t, nil, foe(class, vec{400, 0, 25}))
		m := a.foe()
		a.until(3, "it attacks", doing(m, monsters.Attacking))
		a.shoot(m, 10)
		if a.Ticks(1); (m.Act.Kind == monsters.Flinching) != flinches {
			t.Errorf("%s: its act is %d", class, m.Act.Kind)
		}
		a.until(1.9, "it attacks", doing(m, monsters.Attacking))
		a.shoot(m, 10)
		a.throughout(0.2, "it attacks", doing(m, monsters.Attacking))
	}
}

func TestASidestepSendsAChargerIntoTheWall(t *testing.T) {
	a := enter(t, []brush{block(-80, -1024, 0, -64, 1024, 512)}, foe("monster_berserk", vec{400, 0, 25}))
	m := a.foe()
	a.until(3, "it charges", doing(m, monsters.Charging))
	a.Run(0.3)
	a.Input.Right = sharedgame.FullMove
	a.until(2, "it is stunned", doing(m, monsters.Stunned))
	a.throughout(1.9, "it stays so, and the player unhurt", func() bool { return doing(m, monsters.Stunned)() && !a.hurt() })
}

func TestAJumpAvoidsTheStomp(t *testing.T) {
	for _, jumps := range []bool{false, true} {
		a := enter(t, nil, foe("monster_tank", vec{-90, 0, 17}, "angle", "0"))
		m := a.foe()
		a.until(3, "it attacks", doing(m, monsters.Attacking))
		if a.Run(0.2); jumps {
			a.Press(sharedgame.ButtonJump)
		}
		if a.until(1, "it has stamped", func() bool { return m.Act.Fired > 0 }); a.hurt() == jumps {
			t.Errorf("a player who jumps (%v) takes %d", jumps, a.wounds())
		}
	}
}

func TestGlassStopsTheStomp(t *testing.T) {
	a := enter(t, nil, foe("monster_tank", vec{-90, 0, 17}, "angle", "0"),
		thing{Keys: assettest.Entity("func_wall", "targetname", "pane", "spawnflags", "1"), Brushes: []brush{filled(block(-34, -99, 0, -30, 99, 200), bsp.ContentsWindow)}})
	m := a.foe()
	a.until(3, "it attacks", doing(m, monsters.Attacking))
	a.Trigger("pane")
	if a.until(2, "it has stamped", func() bool { return m.Act.Fired > 0 }); a.hurt() {
		t.Error("the player is hurt")
	}
}

func TestACorpseDropsItsItemIsPassedAndGoesUnwatched(t *testing.T) {
	a := enter(t, nil, foe("monster_soldier", vec{180, 0, 25}, "item", "key_red_key", "deathtarget", "bell"), point("trigger_relay", "targetname", "bell"))
	m := a.foe()
	a.shoot(m, 30)
	a.WantGot("bell", "toggle")
	if a.Run(2); a.count("key_red_key") != 1 || m.State.Type != sharedgame.EntityMonsterCorpse {
		t.Errorf("there are %d keys, and it is of type %d", a.count("key_red_key"), m.State.Type)
	}
	if hit := a.Trace(vec{0, 0, 25}, vec{200, 0, 25}, a.Player.State.Box, sharedgame.MaskPlayerSolid, &a.Player.Entity); hit.Fraction < 1 {
		t.Error("it is in the way")
	}
	a.throughout(35, "it lies there", func() bool { return a.Exists(m) })
	a.Stand(a.Player.State.Origin, 180)
	a.until(1.1, "it is gone", func() bool { return !a.Exists(m) })
}

func TestAFlyerFallsAndBlowsUp(t *testing.T) {
	a := enter(t, nil, foe("monster_flyer", vec{300, 0, 300}))
	m := a.foe()
	a.shoot(m, 50)
	if a.until(2, "it is gone", func() bool { return !a.Exists(m) }); m.Bounds.Mins[2] > 1 || len(a.Shown(sharedgame.EffectExplosion)) != 1 {
		t.Errorf("it ended at %v", m.State.Origin)
	}
}

func TestASwimmerChokesOnLand(t *testing.T) {
	a := enter(t, nil, foe("monster_flipper", vec{300, 0, 30}))
	m := a.foe()
	a.throughout(11, "it is whole", func() bool { return m.Health == 50 })
	a.until(8, "it is dead", func() bool { return m.Status == game.Dead })
}

func TestACaptiveRunsFromWhatHurtsItUnlessItHangs(t *testing.T) {
	for flags, runs := range map[string]bool{"0": true, "8": false} {
		a := enter(t, nil, foe("misc_insane", vec{100, 0, 60}, "spawnflags", flags))
		a.Run(0.5)
		a.shoot(a.foe(), 1)
		if a.Run(3); (a.foe().State.Origin[0] > 400) != runs || !runs && !near(a.foe(), vec{100, 0, 60}, 0)() || a.hurt() {
			t.Errorf("with flags %s it is at %v", flags, a.foe().State.Origin)
		}
	}
}

func TestSlipsGiveOneWarningEach(t *testing.T) {
	a := enter(t, []brush{block(500, 500, 0, 1000, 1000, 512)}, foe("monster_soldier", vec{300, 0, 10}, "item", "nothing", "combattarget", "nowhere"),
		point("monster_soldier", "origin", "750 750 100"))
	if a.Run(1); a.foe().Bounds.Mins[2] < 0 {
		t.Errorf("it is left in the floor, at %v", a.foe().State.Origin)
	}
	a.shoot(a.foe(), 30)
	a.WantWarnings("stuck in a wall", `nothing is named "nowhere"`, `there is no item "nothing"`)
}

func TestATrainThatIsDrawnOverAMonsterDoesNotMoveIt(t *testing.T) {
	a := enter(t, nil, foe("monster_soldier", vec{500, 0, 25}, "angle", "0"),
		gametest.Brush("func_train", vec{300, -200, 30}, vec{700, 200, 200}, "targetname", "t", "target", "c"),
		point("path_corner", "targetname", "c", "origin", "300 -200 300"))
	a.Run(0.5)
	a.WantAt("foe", vec{500, 0, 24})
	a.WantWarnings()
}

func TestAMonsterWearsThePlayersData(t *testing.T) {
	files := assettest.Files{"models/monsters/gunner/tris.md2": assettest.ReadCorpus(t, "assimp/models/faerie/faerie.md2"), "sound/gunner/sight1.wav": []byte("x")}
	a := enterWith(t, gametest.Setup{Files: files}, foe("monster_gunner", vec{300, 0, 25}))
	m := a.foe()
	playing := func(clip string) func() bool {
		return func() bool {
			for _, layer := range m.State.Layers {
				if layer.Weight > 0 && strings.HasPrefix(a.Figure(m).Clips[layer.Clip].Name, clip) {
					return true
				}
			}
			return false
		}
	}
	a.until(3, "it plays its attack frames", playing("attack"))
	a.until(8, "the player is hurt", a.hurt)
	a.shoot(m, 175)
	a.until(0, "it plays its death frames", playing("death"))
	if a.Ticks(1); m.Model != "models/monsters/gunner/tris.md2" || m.State.Skin != 1 || a.Heard("gunner/sight1.wav") != 1 || a.Heard("monsters/soldier/death.wav") != 1 {
		t.Errorf("it wears skin %d of %s", m.State.Skin, m.Model)
	}
	a.WantWarnings()
}

func turret(t *testing.T, pairs ...string) arena {
	return enter(t, nil,
		gametest.Brush("turret_breach", vec{-16, -8, -8}, vec{64, 8, 8}, append(pairs, "targetname", "gun", "team", "t", "origin", "500 300 60", "angle", "180")...),
		gametest.Brush("turret_base", vec{-16, -16, 0}, vec{16, 16, 40}, "targetname", "base", "team", "t", "origin", "500 300 0", "angle", "180"),
		foe("turret_driver", vec{450, 300, 25}, "target", "gun"))
}

func TestATurretTracksAndFiresUntilItsDriverDies(t *testing.T) {
	a := turret(t)
	a.until(5, "the player is hurt", a.hurt)
	const bearing = 210.96 // atan(300 / 500), from the other side
	gun, base := a.The("gun").State.Angles, a.The("base").State.Angles
	if gun.Sub(vec{3, bearing, 0}).Len() > 1 || base != (vec{0, gun[1], 0}) {
		t.Errorf("the breach is at %v and the base at %v", gun, base)
	}
	if behind := (vec{500 + 50*0.857, 300 + 50*0.514, 25}); !near(a.foe(), behind, 1)() {
		t.Errorf("the driver is at %v, want %v", a.foe().State.Origin, behind)
	}
	a.shoot(a.foe(), 100)
	taken := a.wounds()
	a.throughout(6, "it is silent", func() bool { return a.wounds() == taken })
}

func TestATurretKeepsToItsArc(t *testing.T) {
	a := turret(t, "minyaw", "120", "maxyaw", "190")
	a.throughout(6, "it neither hits nor overturns", func() bool { return !a.hurt() && a.The("gun").State.Angles[1] <= 190.01 })
	a.Remove(a.The("gun"))
	a.until(6, "the driver fights on foot", a.hurt)
}

func TestAMonstersArmourIsAJacket(t *testing.T) {
	a := enter(t, nil, foe("monster_tank", vec{400, 0, 25}, "armor", "500", "maxarmor", "50"))
	for _, want := range [][2]int{{680, 20}, {600, 0}, {500, 0}} {
		if a.shoot(a.foe(), 100); [2]int{a.foe().Health, a.foe().Armor} != want {
			t.Errorf("it has %+v, want the health and armour %v", a.foe().Life, want)
		}
	}
}

func TestEachSoldierAttacksWithin1000(t *testing.T) {
	for _, class := range []string{"monster_soldier_light", "monster_soldier", "monster_soldier_ss"} {
		// A rail that it can see and shoot over keeps it where it is.
		a := enter(t, []brush{block(480, -1024, 0, 490, 1024, 24)}, foe(class, vec{510, 0, 25}))
		a.Stand(vec{-560, 0, 25}, 0)
		a.throughout(3, class+" holds its fire", func() bool { return a.foe().Act.Kind != monsters.Attacking })
		a.Stand(vec{-480, 0, 25}, 0)
		a.until(3, class+" attacks", doing(a.foe(), monsters.Attacking))
	}
}

func TestTheDummyBurstsOnlyBelowMinus40(t *testing.T) {
	a := enter(t, nil, foe("monster_testdummy_puppet", vec{400, 0, 1}))
	m := a.foe()
	a.shoot(m, 240)
	whole := a.Exists(m)
	if a.shoot(m, 1); !whole || a.Exists(m) {
		t.Errorf("it is whole at -40: %v, and at -41: %v", whole, a.Exists(m))
	}
}

func TestACorpseDoesNotLieInTheAirBeyondALedge(t *testing.T) {
	a := enter(t, []brush{block(400, -128, 0, 600, 128, 100)}, foe("monster_soldier", vec{410, 0, 125}))
	a.Player.Flags |= game.FlagNoTarget
	m := a.foe()
	if a.Run(0.2); !a.Walk(m, vec{-18, 0, 0}) {
		t.Fatal("it does not step out over the edge")
	}
	a.shoot(m, m.Health)
	a.until(3, "it lies on the floor below", func() bool { return m.Bounds.Mins[2] < 1 })
}

func TestAMapMakesAMonsterImmune(t *testing.T) {
	lava := []brush{filled(block(-1024, 200, 0, 1024, 1024, 16), bsp.ContentsLava)}
	for immune, spared := range map[string]bool{"slime laser": false, "knockback Lava": true} {
		a := enter(t, lava, foe("monster_tank", vec{600, 800, 17}, "immune", immune))
		m := a.foe()
		a.Run(0.5)
		a.Damage(m, game.Damage{Knockback: 100, Direction: vec{0, 0, 1}})
		if (m.Health == m.MaxHealth) != spared || (m.State.Velocity[2] <= 0) != spared {
			t.Errorf("immune to %s it has %d health, and moves at %v", immune, m.Health, m.State.Velocity)
		}
	}
	enter(t, nil, foe("monster_tank", vec{600, 0, 17}, "immune", "rockets")).WantWarnings(`it cannot be immune to "rockets"`)
}
