package monsters_test

import (
	"fmt"
	"testing"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// A charger has to come all the way to do any harm.
const runner = "monster_berserk"

func TestEachKindComesOutOfAPocket(t *testing.T) {
	pocket := []brush{block(180, -200, 0, 196, 200, 512), block(196, -200, 0, 400, -184, 512), block(196, 184, 0, 400, 200, 512)}
	for class, seconds := range map[string]float64{"monster_soldier": 7, "monster_tank": 14, runner: 7, "monster_flyer": 8, "monster_jorg": 16} {
		t.Run(class, func(t *testing.T) {
			a := enter(t, pocket, foe(class, vec{290, 0, 25}))
			a.throughout(1, "the player is unhurt", func() bool { return !a.hurt() })
			a.Trigger("foe")
			a.until(seconds, "the player is hurt", a.hurt)
		})
	}
}

func TestItClimbsStairsAndJumpsDown(t *testing.T) {
	brushes := []brush{block(200, -1024, 0, 400, 1024, 96)}
	for step := float32(1); step <= 6; step++ {
		brushes = append(brushes, block(400, 300, 0, 400+24*step, 400, 96-16*(step-1)))
	}
	a := enter(t, brushes, foe(runner, vec{600, 0, 25}))
	a.Trigger("foe")
	a.until(9, "the player is hurt", a.hurt)
}

func TestItPassesADoorwayThatIsBarelyBigEnough(t *testing.T) {
	a := enter(t, append(wallWithGap(301, 339), block(192, 301, 58, 208, 339, 128)), foe(runner, vec{400, 0, 25}))
	a.Trigger("foe")
	a.until(8, "the player is hurt", a.hurt)
}

func TestItOpensTheDoorsThatAnyoneCan(t *testing.T) {
	for name, c := range map[string]struct {
		dialect, class string
		keys           []string
		opens          bool
	}{
		"by nearness":     {"q2", "func_door", nil, true},
		"by the use key":  {"xp", "func_door", []string{"spawnflags", "131072"}, true},
		"by a trigger":    {"q2", "func_door", []string{"targetname", "gate"}, false},
		"for no monsters": {"q2", "func_door", []string{"spawnflags", "8"}, false},
		"locked":          {"xp", "func_door", []string{"spawnflags", "33"}, false},
		"a wall":          {"q2", "func_wall", nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			// The long way round is through a second doorway.
			brushes := []brush{block(192, -1024, 0, 208, -48, 512), block(192, 48, 0, 208, 800, 512), block(192, -48, 128, 208, 48, 512)}
			door := gametest.Brush(c.class, vec{196, -48, 0}, vec{204, 48, 128}, append(c.keys, "angle", "-1")...)
			a := enterWith(t, gametest.Setup{Rules: game.Rules{Skill: 1, Dialect: c.dialect}, Brushes: brushes}, door, foe(runner, vec{400, 0, 25}))
			a.Trigger("foe")
			m := a.foe()
			a.until(9, "it is past the wall", func() bool { return m.State.Origin[0] < 170 })
			if direct := m.State.Origin[1] < 100; direct != c.opens {
				t.Errorf("it has come by %v", m.State.Origin)
			}
		})
	}
}

func TestItGetsThroughADoorThatSwingsAtItAndToggles(t *testing.T) {
	for _, flags := range []string{"32", "34"} {
		a := enter(t, wallWithGap(-48, 48), foe(runner, vec{400, 0, 25}),
			gametest.Brush("func_door_rotating", vec{-2, 0, 1}, vec{2, 94, 127}, "origin", "200 -47 0", "spawnflags", flags, "wait", "-1", "speed", "90"))
		a.Trigger("foe")
		if a.until(9, "the player is hurt", a.hurt); a.foe().Health < a.foe().MaxHealth-doorKnocks {
			t.Errorf("with flags %s it has %d health left", flags, a.foe().Health)
		}
	}
}

func TestItRidesALiftAndLeavesItAsItWas(t *testing.T) {
	const bothTriggers = 6
	for name, c := range map[string]struct {
		dialect string
		flags   int
		down    bool
	}{
		"up in q2": {"q2", 0, false}, "down in q2": {"q2", 0, true}, "up in xp": {"xp", bothTriggers, false}, "down in xp": {"xp", bothTriggers, true},
	} {
		t.Run(name, func(t *testing.T) {
			monster, player := vec{500, 0, 25}, vec{-300, 0, 340}
			if c.down {
				monster, player = vec{-300, 0, 325}, vec{500, 0, 40}
			}
			a := enterWith(t, gametest.Setup{Rules: game.Rules{Skill: 1, Dialect: c.dialect}, Brushes: []brush{block(-1024, -1024, 0, 100, 1024, 300)}},
				gametest.Brush("func_plat", vec{100, 200, 0}, vec{228, 328, 300}, "spawnflags", fmt.Sprint(c.flags)),
				point("info_player_start", "origin", fmt.Sprint(player[0], player[1], player[2])), foe(runner, monster))
			lift := a.OfClass("func_plat")
			home := lift.State.Origin
			a.Trigger("foe")
			a.until(16, "the player is hurt", a.hurt)
			a.until(8, "the lift is back", near(lift, home, 0.1))
			if m := a.foe(); m.Health != m.MaxHealth {
				t.Errorf("it has %d health left", m.Health)
			}
		})
	}
}

func TestItKeepsOutOfHarm(t *testing.T) {
	banks := func(to float32) []brush {
		return []brush{block(-1024, -1024, 0, 200, 1024, 12), block(300, -1024, 0, 1024, 1024, 12), block(200, to, 0, 300, 1024, 12)}
	}
	for _, class := range []string{runner, "monster_soldier", "monster_tank"} {
		for name, start := range map[string]func(*testing.T, float32) arena{
			"lava": func(t *testing.T, to float32) arena {
				return enter(t, append(banks(to), filled(block(200, -1024, 0, 300, to, 10), bsp.ContentsLava)), foe(class, vec{400, 0, 37}))
			},
			"trigger_hurt": func(t *testing.T, to float32) arena {
				return enter(t, nil, gametest.Brush("trigger_hurt", vec{200, -1024, 0}, vec{300, to, 16}), foe(class, vec{400, 0, 25}))
			},
		} {
			t.Run(class+" and "+name, func(t *testing.T) {
				for _, to := range []float32{300, 1023} {
					a := start(t, to)
					m := a.foe()
					a.throughout(15, "it is unhurt", func() bool { return m.Health == m.MaxHealth })
					if class == runner && a.hurt() != (to == 300) {
						t.Errorf("with a way round from y = %v, the player has taken %d", to, a.wounds())
					}
				}
			})
		}
	}
}

func TestItLeavesLavaThatItIsThrownInto(t *testing.T) {
	a := enter(t, []brush{filled(block(200, -1024, 0, 300, 1024, 10), bsp.ContentsLava)}, foe(runner, vec{250, 0, 25}, "angle", "0"))
	m := a.foe()
	if a.Run(2); m.Health == m.MaxHealth || m.Health <= 0 || m.Liquid != 0 {
		t.Errorf("it has %d health at %v", m.Health, m.State.Origin)
	}
}

func TestItGoesRoundBarrels(t *testing.T) {
	things := []thing{foe(runner, vec{500, 0, 25})}
	for y := -120; y <= 120; y += 40 {
		things = append(things, point("misc_explobox", "origin", fmt.Sprint("250 ", y, " 1"), "health", "9999", "mass", "99999"))
	}
	a := enter(t, nil, things...)
	a.Trigger("foe")
	a.until(8, "the player is hurt", a.hurt)
}

func TestACrowdGetsThroughANarrowDoorway(t *testing.T) {
	var things []thing
	for i := range 24 {
		things = append(things, foe(runner, vec{float32(350 + 50*(i/6)), float32(50*(i%6) - 125), 25}))
	}
	a := enter(t, wallWithGap(302, 342), things...)
	a.Stand(vec{-600, 0, 25}, 0)
	a.Trigger("foe")
	a.until(35, "all are through", func() bool {
		for m := range a.Named("foe") {
			if m.Core().State.Origin[0] > 180 {
				return false
			}
		}
		return true
	})
}

func TestAFlyerComesOverAWallAndStaysDry(t *testing.T) {
	a := enter(t, []brush{block(192, -1024, 0, 208, 1024, 400), filled(block(-1024, -1024, 0, 192, 1024, 30), bsp.ContentsWater)}, foe("monster_flyer", vec{500, 0, 60}))
	a.Trigger("foe")
	a.until(10, "the player is hurt", a.hurt)
	a.throughout(10, "it is dry", func() bool { return a.foe().WaterLevel == sharedgame.WaterNone })
}

func TestASwimmerBitesOnlyInItsWater(t *testing.T) {
	a := enter(t, []brush{filled(block(-1024, -1024, 0, 1024, 1024, 160), bsp.ContentsWater), block(-200, -200, 0, 200, 200, 220), block(600, -300, 0, 616, 1024, 512)},
		point("info_player_start", "origin", "0 0 250"), foe("monster_flipper", vec{800, 0, 40}))
	m := a.foe()
	a.Run(0.1)
	a.Trigger("foe")
	a.throughout(10, "it is in the water, and the player unhurt", func() bool { return m.WaterLevel >= sharedgame.WaterWaist && !a.hurt() })
	a.Stand(vec{-400, 0, 100}, 0)
	a.Trigger("foe")
	a.until(8, "the player is hurt", a.hurt)
	a.until(2, "it has drawn off", func() bool { return !near(m, a.Player.State.Origin, 90)() })
}

func TestTheDummyFollowsUntilItIsUsedAgain(t *testing.T) {
	a := enterWith(t, gametest.Setup{Brushes: wallWithGap(300, 400)},
		foe("monster_testdummy_puppet", vec{50, 0, 1}, "target", "done"), point("trigger_relay", "targetname", "done"))
	m := a.foe()
	a.Run(0.5)
	if a.Press(sharedgame.ButtonUseTarget); a.Player.Hint != sharedgame.HintDisengage {
		t.Errorf("the hint is %d", a.Player.Hint)
	}
	a.Stand(vec{600, 0, 37}, 0)
	a.until(6, "it has caught up", near(m, vec{600, 0, 0}, 110))
	a.WantGot("done", "")
	a.Trigger("foe")
	a.WantGot("done", "toggle")
	a.Stand(vec{900, 900, 37}, 0)
	a.throughout(2, "it stays, and does no harm", func() bool { return near(m, vec{600, 0, 0}, 130)() && !a.hurt() })
}

// writes is a cache that only counts what it is given.
type writes int

func (*writes) Read(string) []byte { return nil }

func (w *writes) Write(string, []byte) error {
	*w++
	return nil
}

func TestASpawnersMonsterFindsItsMeshReady(t *testing.T) {
	a := enterWith(t, gametest.Setup{}, point("target_spawner", "targetname", "nest", "target", "monster_berserk", "origin", "600 0 25", "angle", "180"),
		point("target_spawner", "target", "target_spawner"), point("target_spawner", "target", "item_health"))
	var built writes
	a.Library.Cache = &built
	a.PrepareNavigation()
	atLoad := built
	a.Trigger("nest")
	if a.until(6, "the player is hurt", a.hurt); atLoad != 1 || built != 1 {
		t.Errorf("%d meshes are built at load, and %d in all", atLoad, built)
	}
}

func TestAWalkerSplashesAsItWades(t *testing.T) {
	a := enter(t, []brush{filled(block(300, -1024, 0, 1024, 1024, 8), bsp.ContentsWater)}, foe("monster_berserk", vec{900, 0, 25}))
	m := a.foe()
	a.until(3, "it splashes", func() bool { return m.State.Event.Kind == sharedgame.EventOtherFootstep })
	if steps := a.Heard("monsters/charger/step.wav"); steps > 0 {
		t.Errorf("%d dry steps are heard in the water", steps)
	}
	a.until(6, "it is heard on dry ground", func() bool { return a.Heard("monsters/charger/step.wav") > 0 })
}
