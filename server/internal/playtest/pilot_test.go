// Package playtest_test plays the levels of the built-in game, as they are baked.
package playtest_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/nav"
	"glint/server/internal/script"
	"glint/sharedgame"
)

type vec = gametest.Vec

// pilot plays by commands, which it makes from what the game looks like at each tick.
type pilot struct {
	*gametest.Game
	fights bool      // whatever it is doing, it first kills each monster that it can
	ground *nav.Mesh // for goTo
	trying bool      // within an attempt
	pass   func()    // waits for the next tick of a party
}

// enter starts a parallel test in a level.
func enter(t *testing.T, name string, rules game.Rules) pilot {
	t.Parallel()
	return arrive(t, name, gametest.Setup{Rules: rules})
}

// arrive starts a level with its script. Whatever that logs fails the test.
func arrive(t testing.TB, name string, setup gametest.Setup) pilot {
	library := shelf{name, setup.Rules}.library(t)
	level, err := library.Level(name)
	if err != nil {
		t.Fatal(err)
	}
	p := pilot{Game: setup.Play(t, level, library)}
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
const patience = 70 * sharedgame.Second

// setback says where the player has died or got stuck.
type setback string

// attempt plays the legs of a route with their fights. It returns "" if they came to their end.
func (p pilot) attempt(legs ...func(pilot)) (end setback) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case setback:
			end = cause
		default:
			panic(cause)
		}
	}()
	p.fights, p.trying = true, true
	for _, leg := range legs {
		leg(p)
	}
	return ""
}

// giveUp ends the attempt, or outside one the test.
func (p pilot) giveUp(format string, args ...any) {
	if p.T.Helper(); p.trying {
		panic(setback(fmt.Sprintf(format, args...)))
	}
	p.T.Fatalf(format, args...)
}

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
			p.giveUp("at %v s the player is at %v with %d health, and waits for %s; told %q",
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
	for _, goal := range waypoints {
		stalled := 0
		p.until("a way on", func() bool { return p.isAt(goal) }, func() { p.steer(goal, &stalled) })
	}
	p.Run(0.3)
}

func (p pilot) isAt(goal vec) bool {
	const near, beside, step = 8, 72, 20
	way := goal.Sub(p.feet())
	off := way.Vec2().Len()
	return p.Exit != "" || mgl32.Abs(way[2]) < step && (off < near || off < beside && p.isTaken(goal))
}

// steer makes one tick's command toward a place. It counts the ticks for which that has been held up.
func (p pilot) steer(goal vec, stalled *int) {
	const stalledSpeed, sidestepTicks = 10, 20
	p.look(vec{goal[0], goal[1], p.Player.Eye()[2]})
	p.Input.Forward, p.Input.Right = int8(min(40+2*goal.Sub(p.feet()).Vec2().Len(), sharedgame.FullMove)), 0
	sidestepping := func() bool { return *stalled/sidestepTicks%2 == 1 }
	if p.Player.Move.Velocity.Len() < stalledSpeed || sidestepping() {
		*stalled = (*stalled + 1) % (4 * sidestepTicks)
	}
	switch {
	case !sidestepping():
	case *stalled < 2*sidestepTicks:
		p.Input.Right = sharedgame.FullMove
	default: // that did not help
		p.Input.Forward, p.Input.Right = -sharedgame.FullMove/2, -sharedgame.FullMove
	}
}

// aimsAt turns to an entity, and reports whether the use key would work that.
func (p pilot) aimsAt(name string) bool {
	p.look(p.The(name).Bounds.Centre())
	p.Ticks(1)
	return p.Player.LookingAt(p.World, 48) == p.The(name)
}

// reach is aimsAt for what must not be missed.
func (p pilot) reach(name string) {
	if p.T.Helper(); !p.aimsAt(name) {
		p.giveUp("%s is out of reach from %v", name, p.feet())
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
