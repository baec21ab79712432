package client

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/keys"
	"glint/sharedgame"
)

// feed passes an event on as a window's would be, and plays some frames.
func (p *player) feed(event keys.Event, frames int) {
	for _, other := range p.takeDesktopEvents([]keys.Event{event}) {
		p.handle(&other)
	}
	p.frames(frames)
}

func sticks(left, right mgl32.Vec2) keys.Event {
	return keys.Event{Kind: keys.KindSticks, Sticks: keys.Sticks{Left: left, Right: right}}
}

func TestAGamepadWalksRunsAndChoosesOnTheWheel(t *testing.T) {
	p := start(t)
	p.do("map yard; give all; wait 10")
	var rest mgl32.Vec2
	p.feed(sticks(mgl32.Vec2{0, -1}, rest), 30)
	running := p.report().Player.Velocity[0]
	p.feed(sticks(mgl32.Vec2{0, -0.575}, rest), 30) // half way from the dead zone to the rim
	if walking := p.report().Player.Velocity[0]; running < 200 || mgl32.Abs(walking/running-0.5) > 0.01 {
		t.Errorf("the speeds are %v and %v", running, walking)
	}

	// The wheel has the fists at the top. The stick that chose them does not turn the view until it has come back.
	p.feed(keys.Event{Key: keys.PadRB, Down: true}, 10)
	p.feed(sticks(rest, mgl32.Vec2{0, -1}), 4)
	p.feed(keys.Event{Key: keys.PadRB}, 80)
	if arms, _ := p.arms(); arms.Held != sharedgame.ItemFists || p.report().Player.Angles != (vec{}) || p.keyFor("+usetarget") != "Pad X" {
		t.Errorf("the player holds %v, looks along %v and uses with %q", arms.Held, p.report().Player.Angles, p.keyFor("+usetarget"))
	}
	p.feed(sticks(rest, rest), 1)
	p.feed(sticks(rest, mgl32.Vec2{-1, 0}), 10)
	p.feed(sticks(rest, rest), 4)
	if yaw := p.report().Player.Angles[1]; mgl32.Abs(yaw-60) > 0.1 {
		t.Errorf("a quarter of a second turns by %v", yaw)
	}

	p.do("pt_focus 100; pause; wait 10")
	if p.feed(keys.Event{Key: keys.PadUp, Down: true}, 1); mgl32.Abs(p.photoMode.focus.Get()-108) > 0.01 {
		t.Errorf("in a pause Up moves the focus to %v", p.photoMode.focus.Get())
	}

	p.do("pause; joy_enable 0")
	p.feed(sticks(mgl32.Vec2{0, -1}, rest), 1)
	if p.feed(keys.Event{Key: keys.PadA, Down: true}, 4); p.report().Player.Velocity != (vec{}) {
		t.Errorf("a gamepad that is off gives a velocity of %v", p.report().Player.Velocity)
	}
}
