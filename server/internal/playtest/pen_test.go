package playtest_test

import (
	"testing"

	"glint/server/internal/game"
)

func (p pilot) monsters() (count int) {
	for range p.Where(func(e *game.Entity) bool { return e.Flags.Has(game.FlagMonster) }) {
		count++
	}
	return count
}

func TestEachMonsterComesAtItsButtonAndStaysBehindTheGlass(t *testing.T) {
	p := enter(t, "workshop", medium)
	want(p, "the count of monsters, with the dummy,", p.monsters(), 1)
	count := 1
	for _, e := range p.Level.Map.Entities {
		if name := e.Get("targetname"); e.Get("classname") == "monster_"+name {
			p.press(name + "_button")
			p.wantTold("monster_" + name)
			count++
			want(p, "the count of monsters", p.monsters(), count)
		}
	}
	for _, button := range []string{"patrol_button", "turret_button", "captive_button"} {
		p.press(button)
	}
	want(p, "the count of monsters", p.monsters(), 26)
	p.Run(8)
	want(p, "the player's health", p.Player.Health, 100)
	p.press("clear_button")
	want(p, "the count of monsters", p.monsters(), 1)
}

func TestThePensTurretFiresAtWhoComesIn(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.press("turret_button")
	p.walk(vec{3468, -350, 0}, vec{3468, -450, 0})
	p.use("pen_gate")
	p.walk(vec{3468, -600, 0})
	p.await("a rocket", func() bool { return p.Player.Health < 100 })
}

func TestThePensPatrolWalksItsBeatAndRunsToItsPoint(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.press("patrol_button")
	reaches := func(place vec) {
		p.await("the soldier", func() bool { return p.The("patrol").State.Origin.Sub(place).Len() < 48 })
	}
	reaches(vec{3460, -1020, 24})
	p.Trigger("patrol")
	reaches(vec{3300, -1020, 24})
}
