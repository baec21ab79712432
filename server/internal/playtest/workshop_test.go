package playtest_test

import (
	"slices"
	"testing"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func TestWorkshopHasEveryClassButThoseOfSpillway(t *testing.T) {
	shown := map[string]bool{"func_group": true} // the layers and groups, which the compiler merges into the world
	for _, name := range game.ClassNamed("weapon_grapple").Names {
		shown[name] = true // these are only warned of
	}
	p := enter(t, "workshop", medium)
	spillway, err := p.Library.Level("spillway")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range slices.Concat(p.Level.Map.Entities, spillway.Map.Entities) {
		shown[e.Get("classname")] = true
	}
	for _, class := range game.Classes() {
		for _, name := range class.Names {
			if !shown[name] && !class.Internal {
				t.Errorf("%s is in neither workshop.map nor spillway.map", name)
			}
		}
	}
}

func TestBothLevelsRunWithoutAWarningInEachMode(t *testing.T) {
	for _, name := range []string{"intake", "workshop"} {
		for what, mode := range map[string]sharedgame.Mode{
			"alone": sharedgame.ModeSinglePlayer, "coop": sharedgame.ModeCoop, "deathmatch": sharedgame.ModeDeathmatch,
		} {
			t.Run(name+" "+what, func(t *testing.T) {
				p := enter(t, name, game.Rules{Mode: mode})
				p.Run(15)
				want(p, "the player's health", p.Player.Health, 100)
			})
		}
	}
}

// bay is the place of one: u runs from left to right as seen from the aisle, and v inward.
type bay struct{ x, side float32 }

func north(column int) bay { return bay{float32(320*column + 160), 1} }
func south(column int) bay { return bay{float32(320*column + 160), -1} }

func (b bay) at(u, v, z float32) vec { return vec{b.x + b.side*u, b.side * (160 + v), z} }

// press stands before a button that faces the aisle, and uses it.
func (p pilot) press(name string) {
	p.T.Helper()
	p.before(name)
	p.use(name)
}

func (p pilot) before(name string) {
	at := p.The(name).Bounds.Centre()
	p.place(vec{at[0], at[1] - 30*min(max(at[1], -1), 1), 0})
}

// lit reports whether a light style is at its usual strength.
func (p pilot) lit(style sharedgame.LightStyle) bool { return p.Style(style) == "m" }

func (p pilot) shown(name string) bool { return !p.The(name).Flags.Has(game.FlagNoClient) }

func (p pilot) solidAt(point vec) bool {
	return p.Ray(point.Sub(vec{0, 24, 0}), point.Add(vec{0, 24, 0}), sharedgame.MaskSolid, nil).Fraction < 1
}

func TestEachBayOfWorkshopSaysWhatItShows(t *testing.T) {
	p := enter(t, "workshop", medium)
	for column := range 11 {
		for _, b := range []bay{north(column), south(column)} {
			p.walk(b.at(0, -160, 0))
			p.Prints = nil
			p.walk(b.at(0, -24, 0))
			want(p, "the count of messages", len(p.Prints), 1)
		}
	}
}
