// Package playtest_test plays the levels of the built-in game, as they are baked.
package playtest_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/script"
	"glint/sharedgame"
)

type vec = gametest.Vec

// pilot plays by commands, which it makes from what the game looks like at each tick.
type pilot struct {
	*gametest.Game
	fights bool // whatever it is doing, it first kills each monster that it can
}

// enter starts a level with its script. Whatever that logs fails the test.
func enter(t *testing.T, name string, rules game.Rules) pilot {
	if t.Parallel(); base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked; run make test")
	}
	library := assettest.Files{}.Library(t, "../../../assets/base/baked")
	level, err := library.Level(name)
	if err != nil {
		t.Fatal(err)
	}
	p := pilot{Game: gametest.Setup{Rules: rules}.Play(t, level, library)}
	script.Start(p.World, library.Files(), script.Options{})
	t.Cleanup(func() { p.WantWarnings() })
	p.Run(0.5)
	return p
}

// sneak is enter for a test of the machinery: the monsters ignore the player.
func sneak(t *testing.T, name string) pilot {
	p := enter(t, name, medium)
	p.Player.Flags |= game.FlagNoTarget
	return p
}

var medium = game.Rules{Skill: 1}

// patience is how long anything may take.
const patience = 40 * sharedgame.Second

// until plays until something holds, with a choice of input before each tick.
func (p pilot) until(what string, done func() bool, steer func()) {
	p.T.Helper()
	for end := p.Time() + patience; ; p.Ticks(1) {
		var foe *game.Entity
		if p.fights {
			foe = p.foe()
			p.Input.Buttons, p.Input.Right = 0, 0
		}
		if foe == nil && done() {
			break
		}
		if p.Time() > end || p.Player.Status != game.Alive {
			p.T.Fatalf("at %v s the player is at %v with %d health, and waits for %s; told %q",
				p.Time().Seconds(), p.feet(), p.Player.Health, what, p.Prints)
		}
		if foe != nil {
			p.fight(foe)
		} else {
			steer()
		}
	}
	p.Input.Forward, p.Input.Right = 0, 0
}

func (p pilot) await(what string, done func() bool) {
	p.T.Helper()
	p.until(what, done, func() {})
}

func (p pilot) feet() vec { return p.Player.Move.Origin.Add(vec{0, 0, p.Player.State.Box.Mins[2]}) }

func (p pilot) look(at vec) {
	way := at.Sub(p.Player.Eye())
	pitch, yaw := math.Atan2(float64(-way[2]), float64(way.Vec2().Len())), math.Atan2(float64(way[1]), float64(way[0]))
	for i, angle := range []float64{pitch, yaw} {
		p.Input.Angles[i] = sharedgame.AngleOf(mgl32.RadToDeg(float32(angle))) - p.Player.Move.DeltaAngles[i]
	}
}

// walk takes the player's feet from waypoint to waypoint, and stops at the last, or at an exit.
// It slows before a waypoint, and sidesteps whatever holds it up.
func (p pilot) walk(waypoints ...vec) {
	p.T.Helper()
	const near, step, stalledSpeed, sidestepTicks = 8, 20, 10, 20
	for _, goal := range waypoints {
		stalled := 0
		away := func() float32 { return goal.Sub(p.feet()).Vec2().Len() }
		there := func() bool { return p.Exit != "" || away() < near && mgl32.Abs(goal[2]-p.feet()[2]) < step }
		p.until("a way on", there, func() {
			p.look(vec{goal[0], goal[1], p.Player.Eye()[2]})
			p.Input.Forward, p.Input.Right = int8(min(40+2*away(), sharedgame.FullMove)), 0
			if p.Player.Move.Velocity.Len() < stalledSpeed || stalled > sidestepTicks {
				stalled = (stalled + 1) % (2 * sidestepTicks)
			}
			if stalled > sidestepTicks {
				p.Input.Right = sharedgame.FullMove
			}
		})
	}
	p.Run(0.3)
}

// reach aims at an entity, and ends the test if the use key would miss that.
func (p pilot) reach(name string) {
	p.T.Helper()
	p.look(p.The(name).Bounds.Centre())
	if p.Ticks(1); p.Player.LookingAt(p.World, 48) != p.The(name) {
		p.T.Fatalf("%s is out of reach from %v", name, p.feet())
	}
}

// use presses the use key on an entity, and gives a button the time to move.
func (p pilot) use(name string) {
	p.T.Helper()
	p.reach(name)
	p.Press(sharedgame.ButtonUseTarget)
	p.Run(0.3)
}

func (p pilot) hold(name string, seconds float64) {
	p.T.Helper()
	p.reach(name)
	p.Input.Buttons |= sharedgame.ButtonUseTarget
	p.Run(seconds)
	p.Input.Buttons &^= sharedgame.ButtonUseTarget
}

// ride waits until a lift has brought the player's feet to a height.
func (p pilot) ride(height float32) {
	p.T.Helper()
	p.await("a lift", func() bool { return mgl32.Abs(p.feet()[2]-height) < 0.5 })
}

// place is a short cut: it puts the player's feet somewhere.
func (p pilot) place(feet vec) {
	p.Stand(feet.Add(vec{0, 0, 1 - p.Player.State.Box.Mins[2]}), 0)
	p.Run(0.2)
}

func (p pilot) told(text string) bool {
	return slices.ContainsFunc(p.Prints, func(line string) bool { return strings.Contains(line, text) })
}

func (p pilot) wantTold(text string) {
	if p.T.Helper(); !p.told(text) {
		p.T.Errorf("at %v s the player has not been told %q, but %q", p.Time().Seconds(), text, p.Prints)
	}
}

func want[T comparable](p pilot, what string, got, wanted T) {
	if p.T.Helper(); got != wanted {
		p.T.Errorf("at %v s %s is %v, want %v", p.Time().Seconds(), what, got, wanted)
	}
}

// The frames of station/signal_0.
const green, amber, red uint16 = 0, 2, 4

func (p pilot) frame(name string) uint16 { return p.The(name).State.Frame }
