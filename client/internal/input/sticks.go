package input

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/keys"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// fullPush is where a stick counts as at its rim, which a worn one does not reach.
const fullPush = 0.95

// Pad is a gamepad's sticks and their settings.
type Pad struct {
	// Enabled is joy_enable.
	Enabled *console.Var[bool]
	// Sticks are as the device has them.
	Sticks keys.Sticks
	// Active lets them move and turn the player. TurnScale scales the turning.
	Active    bool
	TurnScale float32

	moveDeadZone, lookDeadZone, curve *console.Var[float32]
	yawSpeed, pitchSpeed              *console.Var[float32]
	invert, swap                      *console.Var[bool]
}

func newPad(con *console.Console) Pad {
	return Pad{
		Enabled:      con.Bool("joy_enable", true, kept("With 0 gamepads are ignored.")),
		moveDeadZone: con.Float("joy_deadzone_move", 0.2, 0, 0.9, kept("The share of its way within which the stick that moves does nothing.")),
		lookDeadZone: con.Float("joy_deadzone_look", 0.15, 0, 0.9, kept("The share of its way within which the stick that looks does nothing.")),
		curve:        con.Float("joy_curve", 2, 1, 5, kept("The view turns by the stick's push to this power. 1 is even; more gives finer aim near the middle.")),
		yawSpeed:     con.Float("joy_yawspeed", 240, 10, 1080, kept("Degrees a second with the stick fully to one side.")),
		pitchSpeed:   con.Float("joy_pitchspeed", 150, 10, 1080, kept("Degrees a second with the stick fully up or down.")),
		invert:       con.Bool("joy_invert", false, kept("Pushing the stick forward looks down.")),
		swap:         con.Bool("joy_swap", false, kept("The right stick moves, and the left one looks.")),
	}
}

// move is the push of the stick that moves, to the right and back, at most 1 long.
func (p *Pad) move() mgl32.Vec2 {
	if !p.Active {
		return mgl32.Vec2{}
	}
	stick := p.Sticks.Left
	if p.swap.Get() {
		stick = p.Sticks.Right
	}
	return shape(stick, p.moveDeadZone.Get(), 1)
}

// steps returns move as a command holds it, whose pace is the greater of the two: a diagonal is as fast as its push.
func (p *Pad) steps() (forward, right int) {
	push := p.move()
	greater := max(mgl32.Abs(push[0]), mgl32.Abs(push[1]))
	if greater == 0 {
		return 0, 0
	}
	push = push.Mul(push.Len() / greater * sharedgame.FullMove)
	return int(math.Round(float64(-push[1]))), int(math.Round(float64(push[0])))
}

// LookStick returns the stick that looks, as the device has it.
func (p *Pad) LookStick() mgl32.Vec2 {
	if p.swap.Get() {
		return p.Sticks.Left
	}
	return p.Sticks.Right
}

// Aim is LookStick after its dead zone and curve.
func (p *Pad) Aim() mgl32.Vec2 { return shape(p.LookStick(), p.lookDeadZone.Get(), p.curve.Get()) }

// turn is pitch and yaw in degrees a second.
func (p *Pad) turn() mgl32.Vec2 {
	if !p.Active {
		return mgl32.Vec2{}
	}
	aim := p.Aim().Mul(p.TurnScale)
	if p.invert.Get() {
		aim[1] = -aim[1]
	}
	return mgl32.Vec2{aim[1] * p.pitchSpeed.Get(), -aim[0] * p.yawSpeed.Get()}
}

// shape keeps a stick's direction, and starts from nothing at the edge of a round dead zone.
func shape(stick mgl32.Vec2, deadZone, power float32) mgl32.Vec2 {
	length := stick.Len()
	if !(length > deadZone) {
		return mgl32.Vec2{}
	}
	share := min((length-deadZone)/(fullPush-deadZone), 1)
	return stick.Mul(float32(math.Pow(float64(share), float64(power))) / length)
}
