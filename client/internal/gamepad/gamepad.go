// Package gamepad turns the polled state of gamepads into events.
package gamepad

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/keys"
)

const (
	// A trigger or a stick counts as pressed between these, as it last did, so that a trembling hand does not chatter.
	triggerOn, triggerOff = 0.3, 0.2
	nudgeOn, nudgeOff     = 0.6, 0.4

	repeatDelay, repeatPeriod = 400 * time.Millisecond, 90 * time.Millisecond
)

// State is a gamepad at one moment. The zero State is one at rest, or none.
type State struct {
	Buttons  [15]bool   // in GLFW's order
	Triggers [2]float32 // left and right, from 0 to 1
	Sticks   keys.Sticks
}

const firstDirection = 11 // of the Buttons

func buttonNames() [15]string {
	return [...]string{
		keys.PadA, keys.PadB, keys.PadX, keys.PadY, keys.PadLB, keys.PadRB, keys.PadBack, keys.PadStart, keys.PadGuide,
		keys.PadLS, keys.PadRS, keys.PadUp, keys.PadRight, keys.PadDown, keys.PadLeft,
	}
}

// Join adds another gamepad, so that whichever the player picks up works.
func (s *State) Join(other State) {
	for i, down := range other.Buttons {
		s.Buttons[i] = s.Buttons[i] || down
	}
	for i, pull := range other.Triggers {
		s.Triggers[i] = max(s.Triggers[i], pull)
	}
	s.Sticks.Left, s.Sticks.Right = longer(s.Sticks.Left, other.Sticks.Left), longer(s.Sticks.Right, other.Sticks.Right)
}

func longer(a, b mgl32.Vec2) mgl32.Vec2 {
	if b.Len() > a.Len() {
		return b
	}
	return a
}

// Tracker remembers what it has told of.
type Tracker struct {
	last             State
	pulled           [2]bool
	direction, nudge repeater
}

// Update appends the events that lead to a state.
func (t *Tracker) Update(events []keys.Event, state State, now time.Time) []keys.Event {
	for i, name := range buttonNames() {
		down := state.Buttons[i]
		if down == t.last.Buttons[i] {
			continue
		}
		events = append(events, keys.Event{Kind: keys.KindKey, Key: name, Down: down})
		if down && i >= firstDirection {
			t.direction.hold(name, now)
		} else if name == t.direction.key {
			t.direction = repeater{}
		}
	}
	if t.direction.due(now) {
		events = append(events, keys.Event{Kind: keys.KindKey, Key: t.direction.key, Down: true, Repeat: true})
	}
	for i, name := range [...]string{keys.PadLT, keys.PadRT} {
		if pulled := state.Triggers[i] > triggerOn || t.pulled[i] && state.Triggers[i] > triggerOff; pulled != t.pulled[i] {
			t.pulled[i] = pulled
			events = append(events, keys.Event{Kind: keys.KindKey, Key: name, Down: pulled})
		}
	}
	if state.Sticks != t.last.Sticks {
		events = append(events, keys.Event{Kind: keys.KindSticks, Sticks: state.Sticks})
	}
	t.last = state
	return t.appendNudge(events, state.Sticks.Left, now)
}

func (t *Tracker) appendNudge(events []keys.Event, stick mgl32.Vec2, now time.Time) []keys.Event {
	arrow, farthest := "", float32(nudgeOn)
	pushes := [...]float32{-stick[0], stick[0], -stick[1], stick[1]}
	for i, name := range [...]string{keys.Left, keys.Right, keys.Up, keys.Down} {
		if name == t.nudge.key && pushes[i] > nudgeOff {
			arrow = name
			break
		}
		if pushes[i] > farthest {
			arrow, farthest = name, pushes[i]
		}
	}
	turned := arrow != t.nudge.key
	if turned {
		t.nudge.hold(arrow, now)
	}
	if turned && arrow != "" || t.nudge.due(now) {
		events = append(events, keys.Event{Kind: keys.KindNudge, Key: arrow, Down: true, Repeat: !turned})
	}
	return events
}

// repeater times the repeats of a held key, if there is one.
type repeater struct {
	key  string
	next time.Time
}

func (r *repeater) hold(key string, now time.Time) { *r = repeater{key, now.Add(repeatDelay)} }

func (r *repeater) due(now time.Time) bool {
	if r.key == "" || now.Before(r.next) {
		return false
	}
	r.next = now.Add(repeatPeriod)
	return true
}
