// Package gametest plays small maps, for the tests of classes. Use it from a package's external tests.
package gametest

import (
	"cmp"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	_ "glint/server/internal/game/families" // every class
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// Vec is short for a vector.
type Vec = mgl32.Vec3

// Thing is an entity of a map, perhaps with brushes.
type Thing struct {
	Keys    bsp.Entity
	Brushes []assettest.Brush // about its origin key
}

// Point returns an entity without brushes, with keys and their values in turn.
func Point(class string, pairs ...string) Thing {
	return Thing{Keys: assettest.Entity(class, pairs...)}
}

// Brush returns an entity that is a box.
func Brush(class string, mins, maxs Vec, pairs ...string) Thing {
	return Thing{assettest.Entity(class, pairs...), []assettest.Brush{{Mins: mins, Maxs: maxs}}}
}

// Setup describes a game. The map is a room from -1024 to 1024, and from z = 0 to 512.
// Without an info_player_start the player stands at its centre, facing +X.
type Setup struct {
	Rules   game.Rules        // its zero MaxClients, MaxEntities, Gravity and Dialect are 2, 8192, 800 and xp; Skill 0 halves damage
	Brushes []assettest.Brush // more of the world
	Files   assettest.Files
	Folders []string // of more content, beneath Files
	// Player enters in place of a new one, as from another level.
	Player *player.Player
}

// Game is a level with one player in it.
type Game struct {
	*game.World
	T       testing.TB
	Library *assets.Library
	Player  *player.Player
	// Input is what the player holds, until a test changes it.
	Input sharedgame.Command

	Log     strings.Builder
	Effects []sharedgame.Effect // all that have been sent
	Prints  []string
}

// XP starts a game of that dialect, at medium skill.
func XP(t testing.TB, things ...Thing) *Game {
	return Setup{Rules: game.Rules{Skill: 1}}.Start(t, things...)
}

// Q2 starts a game of that dialect, at medium skill.
func Q2(t testing.TB, things ...Thing) *Game {
	return Setup{Rules: game.Rules{Skill: 1, Dialect: "q2"}}.Start(t, things...)
}

// Start builds the map and spawns it. No tick has run yet, and the player cannot move for its first five.
func (s Setup) Start(t testing.TB, things ...Thing) *Game {
	entities, models := []bsp.Entity{}, [][]assettest.Brush{}
	for _, thing := range things {
		if thing.Brushes != nil {
			models = append(models, thing.Brushes)
			thing.Keys = append(slices.Clip(thing.Keys), bsp.Pair{Key: "model", Value: fmt.Sprint("*", len(models))})
		}
		entities = append(entities, thing.Keys)
	}
	if !slices.ContainsFunc(entities, func(e bsp.Entity) bool { return e.Get("classname") == "info_player_start" }) {
		entities = append(entities, assettest.Entity("info_player_start", "origin", "0 0 40"))
	}
	brushes := append(assettest.Room(Vec{-1024, -1024, 0}, Vec{1024, 1024, 512}), s.Brushes...)
	return s.Play(t, &assets.Level{Name: "test", Map: assettest.BoxMap(entities, brushes, models...)}, s.Files.Library(t, s.Folders...))
}

// Play is Start for a level that exists.
func (s Setup) Play(t testing.TB, level *assets.Level, library *assets.Library) *Game {
	s.Rules.Dialect = cmp.Or(s.Rules.Dialect, "xp")
	return s.enter(t, level, library)
}

func (s Setup) enter(t testing.TB, level *assets.Level, library *assets.Library) *Game {
	rules := s.Rules
	rules.MaxClients, rules.MaxEntities = cmp.Or(rules.MaxClients, 2), cmp.Or(rules.MaxEntities, sharedgame.MaxEntities)
	rules.Gravity = cmp.Or(rules.Gravity, 800)
	g := &Game{T: t, Library: library, Player: cmp.Or(s.Player, player.New())}
	g.World = game.NewWorld(level, rules, library, log.New(&g.Log, "", 0))
	if err := g.Player.Enter(g.World, 1); err != nil {
		t.Fatal(err)
	}
	return g
}

// Ticks plays so many ticks.
func (g *Game) Ticks(count int) {
	for range count {
		g.Step(func() {
			for n := sharedgame.CommandAt(g.Time()-sharedgame.Tick) + 1; n <= sharedgame.CommandAt(g.Time()); n++ {
				g.Player.Run(g.World, n, g.Input)
			}
		})
		g.Effects = append(g.Effects, g.Outbox.Effects...)
		for _, p := range g.Outbox.Prints {
			g.Prints = append(g.Prints, p.Text)
		}
		g.Outbox.Empty()
	}
}

// Run plays for a time.
func (g *Game) Run(seconds float64) { g.Ticks(int(sharedgame.Seconds(seconds) / sharedgame.Tick)) }

// Forward runs the player forward for a time.
func (g *Game) Forward(seconds float64) {
	g.Input.Forward = sharedgame.FullMove
	g.Run(seconds)
	g.Input.Forward = 0
}

// Press holds buttons for a tick, and lets go of them for another.
func (g *Game) Press(buttons sharedgame.Buttons) {
	g.Input.Buttons |= buttons
	g.Ticks(1)
	g.Input.Buttons &^= buttons
	g.Ticks(1)
}

// Stand puts the player's origin somewhere, facing along a yaw.
func (g *Game) Stand(origin Vec, yaw float32) {
	g.Teleport(g.Player, sharedgame.Pose{Origin: origin, Angles: Vec{0, yaw, 0}})
}

// LookAt turns the player's view to a point.
func (g *Game) LookAt(point Vec) {
	_, fromUp, yaw := mgl32.CartesianToSpherical(point.Sub(g.Player.Eye()))
	g.Player.Turn(mgl32.RadToDeg(fromUp)-90, mgl32.RadToDeg(yaw))
}

// The returns the first entity with a targetname, and ends the test if there is none.
func (g *Game) The(name string) *game.Entity {
	actor := g.FirstNamed(name)
	if actor == nil {
		g.T.Helper()
		g.T.Fatalf("at %v s nothing is named %q\n%s", g.Time().Seconds(), name, &g.Log)
	}
	return actor.Core()
}

// Trigger toggles all of a name, with the player as activator.
func (g *Game) Trigger(name string) {
	for actor := range g.Named(g.The(name).Targetname) {
		g.Use(actor, game.Toggle(g.Player.Handle()))
	}
}

// Send signals the first of a name, with the player as activator.
func (g *Game) Send(name, signal string, args ...game.Arg) {
	g.Signal(g.The(name), game.Signal{Name: signal, Activator: g.Player.Handle(), Args: args})
}

// Got returns what the entities of a name have got lately, in order: types of use such as "toggle", and signals.
func (g *Game) Got(name string) string {
	var got []string
	for _, record := range g.Journal() {
		if record.ToName == name {
			got = append(got, record.What)
		}
	}
	return strings.Join(got, " ")
}

// Heard counts the times that a sound has been sent.
func (g *Game) Heard(sound string) (count int) {
	for _, e := range g.Effects {
		if e.Kind == sharedgame.EffectSound && g.Configstrings.Get(protocol.ConfigSound(e.Sound.Index)) == sound {
			count++
		}
	}
	return count
}

// Shown returns the effects of a kind that have been sent.
func (g *Game) Shown(kind sharedgame.EffectKind) []sharedgame.Effect {
	return slices.DeleteFunc(slices.Clone(g.Effects), func(e sharedgame.Effect) bool { return e.Kind != kind })
}

// Style returns the pattern of a light style.
func (g *Game) Style(style sharedgame.LightStyle) string {
	return g.Configstrings.Get(protocol.ConfigLightStyle(style))
}

// WantNear fails the test unless a vector is within 0.1 of another.
func (g *Game) WantNear(what string, got, want Vec) {
	if g.T.Helper(); !(got.Sub(want).Len() <= 0.1) {
		g.T.Errorf("at %v s %s is %v, want %v", g.Time().Seconds(), what, got, want)
	}
}

// WantAt is WantNear for the origin of a named entity.
func (g *Game) WantAt(name string, want Vec) {
	g.T.Helper()
	g.WantNear(name, g.The(name).State.Origin, want)
}

// WantGot fails the test unless Got gives a text.
func (g *Game) WantGot(name, want string) {
	if g.T.Helper(); g.Got(name) != want {
		g.T.Errorf("at %v s %s has got %q, want %q", g.Time().Seconds(), name, g.Got(name), want)
	}
}

// WantWarnings fails the test unless the log has just one line for each text, which holds it.
func (g *Game) WantWarnings(texts ...string) {
	lines := slices.Collect(strings.Lines(g.Log.String()))
	if g.T.Helper(); !slices.EqualFunc(lines, texts, strings.Contains) {
		g.T.Errorf("want warnings of %q, got:\n%s", texts, &g.Log)
	}
}
