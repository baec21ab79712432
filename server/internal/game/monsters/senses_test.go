package monsters_test

import (
	"testing"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/monsters"
	"glint/sharedgame"
)

func TestWhatWakesAMonster(t *testing.T) {
	wall := []brush{block(100, -1024, 0, 116, 1024, 512)}
	shot := func(loudness float32) func(arena) {
		return func(a arena) { a.MakeNoise(&a.Player.Entity, a.Player.State.Origin, loudness) }
	}
	for name, c := range map[string]struct {
		brushes []brush
		keys    []string
		do      func(arena)
		wakes   bool
	}{
		"a player in front":          {wakes: true},
		"one behind glass":           {brushes: []brush{filled(wall[0], bsp.ContentsWindow)}, wakes: true},
		"one behind a wall":          {brushes: wall},
		"one behind its back":        {keys: []string{"angle", "0"}},
		"one with notarget":          {do: func(a arena) { a.Player.Flags |= game.FlagNoTarget; a.shoot(a.foe(), 1); shot(999)(a) }},
		"a shot behind its back":     {keys: []string{"angle", "0"}, do: shot(500), wakes: true},
		"a shot too far off":         {keys: []string{"angle", "0"}, do: shot(200)},
		"a shot behind a wall":       {brushes: wall, do: shot(500)},
		"a loud shot behind a wall":  {brushes: wall, do: shot(1000), wakes: true},
		"a shot, in ambush":          {keys: []string{"angle", "0", "spawnflags", "1"}, do: shot(1000)},
		"a player in front of that":  {keys: []string{"spawnflags", "1"}, wakes: true},
		"a hit from behind":          {keys: []string{"angle", "0"}, do: func(a arena) { a.shoot(a.foe(), 1) }, wakes: true},
		"running up behind it":       {keys: []string{"angle", "0"}, do: func(a arena) { a.Forward(0.9) }, wakes: true},
		"creeping up behind it":      {keys: []string{"angle", "0"}, do: func(a arena) { a.Input.Buttons = sharedgame.ButtonWalk; a.Forward(1) }},
		"a use, with a wall between": {brushes: wall, do: func(a arena) { a.Trigger("foe") }, wakes: true},
	} {
		t.Run(name, func(t *testing.T) {
			a := enter(t, c.brushes, foe("monster_soldier", vec{300, 0, 25}, c.keys...))
			if c.do != nil {
				c.do(a)
			}
			if a.Run(1); (a.foe().Mood != monsters.Calm) != c.wakes {
				t.Errorf("its mood is %d, with the player at %v", a.foe().Mood, a.Player.State.Origin)
			}
		})
	}
}

func TestAMonsterThatSeesCallsThoseThatItCanSee(t *testing.T) {
	a := enter(t, []brush{block(250, -200, 0, 600, -184, 512)}, foe("monster_soldier", vec{300, 0, 25}, "OnAlert", "alarm Use"),
		point("monster_soldier", "targetname", "mate", "origin", "500 100 25"),
		point("monster_soldier", "targetname", "walled off", "origin", "500 -260 25"),
		point("monster_soldier", "targetname", "lurker", "origin", "500 200 25", "spawnflags", "1"),
		point("trigger_relay", "targetname", "alarm"))
	a.Run(0.3)
	for name, want := range map[string]bool{"foe": true, "mate": true, "walled off": false, "lurker": false} {
		if got := a.The(name).Enemy == a.Player.Handle(); got != want {
			t.Errorf("%s hunts the player: %v", name, got)
		}
	}
	if a.Got("alarm") == "" || a.Heard("monsters/soldier/sight.wav") != 2 {
		t.Errorf("the alarm has got %q, and %d have cried out", a.Got("alarm"), a.Heard("monsters/soldier/sight.wav"))
	}
}

func TestItSearchesWhereItLostItsEnemyAndThenGoesBack(t *testing.T) {
	post := vec{600, 0, 24}
	a := enter(t, []brush{block(-800, -1024, 0, -784, 1024, 512)}, foe("monster_soldier", post))
	m := a.foe()
	a.until(1, "it hunts", inMood(m, monsters.Hunting))
	a.Stand(vec{-900, 0, 25}, 0)
	a.until(15, "it searches", inMood(m, monsters.Searching))
	if m.State.Origin[0] > -700 {
		t.Errorf("it searches at %v, far from where the player went", m.State.Origin)
	}
	a.until(15, "it gives up", inMood(m, monsters.Calm))
	a.until(35, "it is back", near(m, post, 50))
	if m.Enemy != (game.Handle{}) || a.Heard("monsters/soldier/search.wav") != 1 {
		t.Errorf("its enemy is %v", m.Enemy)
	}
}

func TestMonstersTurnOnOtherKindsAndThenResume(t *testing.T) {
	a := enter(t, nil, foe("monster_berserk", vec{900, 0, 25}),
		point("monster_soldier_light", "targetname", "other", "origin", "900 200 25"), point("monster_brain", "targetname", "kin", "origin", "-900 900 25", "angle", "135"))
	m, other := a.foe(), a.The("other")
	a.Trigger("foe")
	if a.Damage(m, game.Hurt(a.The("kin"), 1, game.MeansMelee)); m.Enemy != a.Player.Handle() {
		t.Error("it has turned on its own kind")
	}
	a.Damage(m, game.Hurt(other, 1, game.MeansUnknown))
	a.until(15, "the soldier is dead", func() bool { return other.Health <= 0 })
	a.until(1, "it hunts the player again", func() bool { return m.Enemy == a.Player.Handle() })
}

func TestAPatrolWaitsFiresAndGoesRound(t *testing.T) {
	a := enter(t, []brush{block(450, -100, 0, 466, 100, 512)}, foe("monster_soldier", vec{300, 0, 25}, "target", "a"),
		point("path_corner", "targetname", "a", "target", "b", "origin", "600 0 16", "wait", "2", "pathtarget", "bell"),
		point("path_corner", "targetname", "b", "target", "a", "origin", "300 0 16"), point("trigger_relay", "targetname", "bell"))
	a.Player.Flags |= game.FlagNoTarget
	m := a.foe()
	a.until(9, "the bell has rung", func() bool { return a.Got("bell") == "toggle" })
	a.throughout(1.9, "it waits at the corner", near(m, vec{600, 0, 24}, 32))
	a.until(9, "it is back", near(m, vec{300, 0, 24}, 32))
	a.until(9, "the bell has rung again", func() bool { return a.Got("bell") == "toggle toggle" })
	a.shoot(m, 30)
	a.WantGot("a", "")
}

func TestItRunsToItsCombatPointAndHoldsIt(t *testing.T) {
	a := enter(t, nil, foe("monster_soldier", vec{300, 0, 25}, "combattarget", "first"),
		point("point_combat", "targetname", "first", "target", "last", "origin", "300 300 24"),
		point("point_combat", "targetname", "last", "origin", "500 300 24", "spawnflags", "1"))
	a.until(3, "it passes the first", near(a.foe(), vec{300, 300, 24}, 36))
	a.until(3, "it is at the last", near(a.foe(), vec{500, 300, 24}, 36))
	if a.hurt() {
		t.Error("it has fought on the way")
	}
	a.throughout(6, "it stays", near(a.foe(), vec{500, 300, 24}, 36))
	a.until(6, "the player is hurt", a.hurt)
}

func TestAHiddenMonsterAppearsWhenUsedAndBesideWhoIsInItsPlace(t *testing.T) {
	a := enter(t, nil, foe("monster_soldier", vec{0, 0, 25}, "spawnflags", "2"))
	m := a.foe()
	a.throughout(1, "it is absent", func() bool {
		return m.Flags.Has(game.FlagNoClient) && m.State.Solid == sharedgame.SolidNot && m.TakeDamage == game.DamageNo && !a.hurt()
	})
	a.Trigger("foe")
	a.Ticks(1)
	if m.Flags.Has(game.FlagNoClient) || m.Bounds.Touches(&a.Player.Bounds) || m.Enemy != a.Player.Handle() || a.hurt() {
		t.Errorf("it is at %v, with flags %b and enemy %v", m.State.Origin, m.Flags, m.Enemy)
	}
}

func TestAWandererStrollsNearItsPostAndStaysOnItsLedge(t *testing.T) {
	for class, brushes := range map[string][]brush{
		"monster_soldier": {block(300, -300, 0, 480, 300, 100)},
		"monster_flyer":   nil,
		"monster_flipper": {filled(block(100, -1024, 0, 1024, 1024, 300), bsp.ContentsWater)},
	} {
		a := enter(t, brushes, foe(class, vec{400, 0, 125}, "wander", "200"))
		a.Player.Flags |= game.FlagNoTarget
		m, walked := a.foe(), float32(0)
		was := m.State.Origin
		a.throughout(60, class+" is near its post", func() bool {
			walked, was = walked+m.State.Origin.Sub(was).Len(), m.State.Origin
			return near(m, vec{400, 0, 125}, 216)() && was[2] > 100
		})
		if walked < 600 {
			t.Errorf("%s strolls %v units in a minute", class, walked)
		}
	}
}
