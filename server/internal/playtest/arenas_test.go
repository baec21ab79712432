package playtest_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// spot is an item, a flag or a start of an arena.
type spot struct {
	class string
	feet  vec // the floor below it
	yaw   float32
}

type arena struct {
	*bsp.Map
	world *collide.Map
	spots []spot
}

func loadArena(t *testing.T, name string) arena {
	t.Parallel()
	level, err := assettest.Files{}.Library(t, assettest.BuiltIn(t)).Level(name)
	if err != nil {
		t.Fatal(err)
	}
	a := arena{Map: level.Map, world: collide.New(level.Map)}
	for _, e := range a.Entities {
		class := e.Get("classname")
		family, _, _ := strings.Cut(class, "_")
		above, counts := map[string]float32{"item": 20, "weapon": 20, "ammo": 20, "info": 37}[family]
		if !counts || class == "info_player_intermission" {
			continue
		}
		origin, err := e.Vector("origin", vec{})
		yaw, badYaw := e.Float("angle", 0)
		if err != nil || badYaw != nil {
			t.Fatal(err, badYaw)
		}
		a.spots = append(a.spots, spot{class, origin.Sub(vec{0, 0, above}), yaw})
	}
	return a
}

func (a arena) all(class string) []spot {
	return slices.DeleteFunc(slices.Clone(a.spots), func(s spot) bool { return s.class != class })
}

// onFoot returns a search that takes stairs but no drop, jump, ladder or pad.
func (a arena) onFoot() func(from, to spot) nav.Route {
	mesh := nav.Build(a.world, nil, nav.Hull{HalfWidth: 16, Height: 72, Medium: nav.Ground, Mask: sharedgame.MaskPlayerSolid})
	return func(from, to spot) nav.Route {
		return mesh.Find(from.feet, to.feet, &nav.Traveller{MaxDrop: nav.StepHeight})
	}
}

func TestInTheArenasEverythingCanBeWalkedToAndFrom(t *testing.T) {
	for name, least := range map[string]map[string]int{
		"coolant":  {"info_player_deathmatch": 10, "item_quad": 1},
		"spillway": {"info_player_deathmatch": 10, "info_player_team1": 6, "item_flag_team1": 1},
	} {
		t.Run(name, func(t *testing.T) {
			a := loadArena(t, name)
			for class, count := range least {
				if got := len(a.all(class)); got < count {
					t.Errorf("it has %d of %s", got, class)
				}
			}
			if a.Visibility.Clusters < 20 {
				t.Errorf("it has %d clusters, as if it leaked", a.Visibility.Clusters)
			}
			walk, start := a.onFoot(), a.all("info_player_start")[0]
			for _, s := range a.spots {
				if !walk(start, s).Reaches || !walk(s, start).Reaches {
					t.Errorf("%s at %v is cut off", s.class, s.feet)
				}
				if !a.hasRoomAndFloor(s) {
					t.Errorf("%s at %v is in a wall or in the air", s.class, s.feet)
				}
			}
		})
	}
}

func (a arena) hasRoomAndFloor(s spot) bool {
	body := sharedgame.Box{Mins: vec{-16, -16, 0}, Maxs: vec{16, 16, 72}}
	fall := a.world.Trace(s.feet.Add(vec{0, 0, 4}), s.feet.Sub(vec{0, 0, 2}), body, sharedgame.MaskPlayerSolid)
	return !fall.StartSolid && fall.Fraction < 1
}

func TestSpillwayIsTheSameForBothTeams(t *testing.T) {
	a, sides := loadArena(t, "spillway"), strings.NewReplacer("team1", "team2", "team2", "team1")
	for _, s := range a.spots {
		twin := spot{sides.Replace(s.class), vec{s.feet[0], -s.feet[1], s.feet[2]}, float32(math.Mod(float64(360-s.yaw), 360))}
		if !slices.Contains(a.spots, twin) {
			t.Errorf("%v has no mirror image", s)
		}
	}
	const runSpeed = 300
	walk, red, blue := a.onFoot(), a.all("item_flag_team1")[0], a.all("item_flag_team2")[0]
	out, back := walk(red, blue).Length/runSpeed, walk(blue, red).Length/runSpeed
	t.Logf("from flag to flag takes %.1f s, and back %.1f s", out, back)
	if out < 15 || out > 20 || mgl32.Abs(out-back) > 0.5 {
		t.Error("want 15 to 20 s, alike both ways")
	}
}

func TestTheArenasStartWithoutAWarningInEachOfTheirModes(t *testing.T) {
	for name, modes := range map[string][]sharedgame.Mode{
		"coolant":  {sharedgame.ModeDeathmatch, sharedgame.ModeTeam},
		"spillway": {sharedgame.ModeDeathmatch, sharedgame.ModeTeam, sharedgame.ModeCTF},
	} {
		for _, mode := range modes {
			t.Run(name+" "+sharedgame.ModeNames()[mode], func(t *testing.T) {
				if p := enter(t, name, game.Rules{Mode: mode}); p.Player.Status != game.Alive {
					t.Errorf("the player is %v", p.Player.Status)
				}
			})
		}
	}
}
