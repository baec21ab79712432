package monsters_test

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/monsters"
	"glint/sharedgame"
)

type (
	vec   = gametest.Vec
	brush = assettest.Brush
	thing = gametest.Thing
)

var point = gametest.Point

func block(x0, y0, z0, x1, y1, z1 float32) brush {
	return brush{Mins: vec{x0, y0, z0}, Maxs: vec{x1, y1, z1}}
}

func filled(b brush, contents bsp.Contents) brush {
	b.Contents = contents
	return b
}

// wallWithGap parts the room along x = 200, but for a doorway.
func wallWithGap(from, to float32) []brush {
	return []brush{block(192, -1024, 0, 208, from, 512), block(192, to, 0, 208, 1024, 512), block(192, from, 128, 208, to, 512)}
}

// foe returns a monster named "foe" that faces -X, where the player stands.
func foe(class string, at vec, pairs ...string) thing {
	return point(class, append([]string{"targetname", "foe", "angle", "180", "origin", fmt.Sprint(at[0], at[1], at[2])}, pairs...)...)
}

const plenty = 1 << 20

// arena is a game whose player has health to spare.
type arena struct{ *gametest.Game }

func enter(t testing.TB, brushes []brush, things ...thing) arena {
	return enterWith(t, gametest.Setup{Rules: game.Rules{Skill: 1, Dialect: "q2"}, Brushes: brushes}, things...)
}

func enterWith(t testing.TB, setup gametest.Setup, things ...thing) arena {
	if setup.Files == nil {
		setup.Folders = []string{assettest.BuiltIn(t)}
	}
	a := arena{setup.Start(t, things...)}
	a.toughen()
	return a
}

func (a arena) toughen() {
	a.Player.Health, a.Player.MaxHealth = plenty, plenty
	a.Player.Flags |= game.FlagNoKnockback
}

func (a arena) monster(name string) *monsters.Monster {
	return a.Get(a.The(name).Handle()).(*monsters.Monster)
}

func (a arena) foe() *monsters.Monster { return a.monster("foe") }

func (a arena) wounds() int { return plenty - a.Player.Health }

func (a arena) hurt() bool { return a.wounds() > 0 }

// until plays until something holds, and ends the test if that takes longer than so many seconds.
func (a arena) until(seconds float64, what string, holds func() bool) sharedgame.Time {
	a.T.Helper()
	start := a.Time()
	for !holds() {
		if a.Ticks(1); a.Time()-start > sharedgame.Seconds(seconds) {
			if m, ok := a.FirstNamed("foe").(*monsters.Monster); ok {
				a.T.Logf("%v: %+v %+v %+v", m.Core(), m.Mind, m.Act, m.Legs)
			}
			a.T.Fatalf("after %v s it is not so that %s\n%s", seconds, what, &a.Log)
		}
	}
	return a.Time() - start
}

// throughout plays for so many seconds, and ends the test once something does not hold.
func (a arena) throughout(seconds float64, what string, holds func() bool) {
	a.T.Helper()
	for end := a.Time() + sharedgame.Seconds(seconds); a.Time() < end; {
		if a.Ticks(1); !holds() {
			a.T.Fatalf("at %v s it is no longer so that %s", a.Time().Seconds(), what)
		}
	}
}

// shoot has the player deal damage, as an explosion would, so that surprise does not double it.
func (a arena) shoot(target game.Actor, amount int) {
	blow := game.Hurt(a.Player, amount, game.MeansUnknown)
	blow.Flags = game.DamageRadius
	a.Damage(target, blow)
}

func (a arena) count(class string) (count int) {
	for range a.Where(func(e *game.Entity) bool { return e.Classname == class }) {
		count++
	}
	return count
}

func near(e game.Actor, place vec, reach float32) func() bool {
	return func() bool { return e.Core().State.Origin.Sub(place).Len() <= reach }
}

func inMood(m *monsters.Monster, mood monsters.Mood) func() bool {
	return func() bool { return m.Mood == mood }
}

func doing(m *monsters.Monster, act monsters.ActKind) func() bool {
	return func() bool { return m.Act.Kind == act }
}
