package monsters_test

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/monsters"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// doorKnocks is the damage that a door may deal as it swings open into a monster.
const doorKnocks = 6

// errand sends a new monster from one start to the player at another, if its mesh knows a way, and reports how that ends.
func (c *chase) errand(class string, speed float32, from, to vec) (tried bool, fault string) {
	c.Stand(to, 0)
	c.Run(0.5)
	actor, err := c.Spawn(assettest.Entity(class, "origin", fmt.Sprint(from[0], from[1], from[2])), nil)
	if err != nil {
		c.T.Fatal(err)
	}
	m := actor.(*monsters.Monster)
	defer c.Remove(m)
	hull, _ := m.Hull(c.World)
	feet := func(e *game.Entity) vec { return e.State.Origin.Add(vec{0, 0, e.State.Box.Mins[2]}) }
	route := c.Nav(hull).Find(feet(&m.Entity), feet(&c.Player.Entity), &nav.Traveller{Shuns: nav.Burning | nav.Deep, MaxDrop: 72, Fixtures: c.World})
	if !route.Reaches || c.Trace(m.State.Origin, m.State.Origin, m.State.Box, sharedgame.MaskSolid, &m.Entity).StartSolid {
		return false, ""
	}
	c.Player.Health = plenty
	for end := c.Time() + sharedgame.Seconds(float64(8+1.5*route.Length/speed)); !c.hurt() && m.Act.Kind != monsters.Attacking; c.Ticks(1) {
		if m.AttackEnemy(c.World, &c.Player.Entity); c.Time() > end || m.Health < m.MaxHealth-doorKnocks {
			return true, fmt.Sprintf("%v, from %v to %v, with %d health: %+v %+v", m.Core(), from, to, m.Health, m.Mind, m.Legs)
		}
	}
	return true, ""
}

func TestMonstersCrossRealMaps(t *testing.T) {
	tried, failed := 0, 0
	for _, level := range []string{"city", "newrok", "storm", "terminal", "wizs"} {
		c := newChase(t, "aqtion", level, 0)
		for _, who := range []struct {
			class string
			speed float32
		}{{runner, 220}, {"monster_soldier", 180}, {"monster_tank", 90}, {"monster_flyer", 220}} {
			for range 8 {
				from, to := c.starts[c.random.IntN(len(c.starts))], c.starts[c.random.IntN(len(c.starts))]
				went, fault := c.errand(who.class, who.speed, from, to)
				if went {
					tried++
				}
				if fault != "" {
					failed++
					t.Logf("%s: %s", level, fault)
				}
			}
		}
	}
	if t.Logf("%d of %d fail", failed, tried); tried < 50 || failed > 0 {
		t.Fail()
	}
}
