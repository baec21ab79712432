// Package input turns buttons, mouse movement and sticks into a player's commands.
package input

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/console"
)

// Input is the buttons that are held and the way that the player looks.
type Input struct {
	// Weapon is the one that the next command asks for.
	Weapon sharedgame.Item
	Pad    Pad

	buttons    [actions]button
	pitch, yaw float64 // in degrees, finer than a command holds them so that no count of the mouse is lost
	delta      [2]sharedgame.Angle

	sensitivity, mouseYaw, mousePitch *console.Var[float32]
	yawSpeed, pitchSpeed              *console.Var[float32]
	invert, run                       *console.Var[bool]
}

func kept(help string) console.Spec { return console.Spec{Help: help, Archive: true} }

// New registers the buttons and the settings of the mouse and the gamepad.
func New(con *console.Console) *Input {
	in := &Input{
		Pad:         newPad(con),
		sensitivity: con.Float("sensitivity", 3, 0, 100, kept("Scales the mouse.")),
		mouseYaw:    con.Float("m_yaw", 0.022, -1, 1, kept("Degrees of yaw for a count of the mouse, before sensitivity.")),
		mousePitch:  con.Float("m_pitch", 0.022, -1, 1, kept("Degrees of pitch for a count of the mouse, before sensitivity.")),
		invert:      con.Bool("m_invert", false, kept("Pushing the mouse forward looks down.")),
		yawSpeed:    con.Float("cl_yawspeed", 140, 0, 3600, kept("Degrees a second of +left and +right.")),
		pitchSpeed:  con.Float("cl_pitchspeed", 150, 0, 3600, kept("Degrees a second of +lookup and +lookdown.")),
		run:         con.Bool("cl_run", true, kept("Runs unless +speed is held; 0 is the reverse.")),
	}
	in.registerButtons(con)
	return in
}

// Look turns the view by counts of the mouse, to the right and down.
func (in *Input) Look(dx, dy float64) { in.turn(in.MouseTurn(dx, dy)) }

// MouseTurn returns the degrees that counts of the mouse stand for.
func (in *Input) MouseTurn(dx, dy float64) (pitch, yaw float64) {
	scale := float64(in.sensitivity.Get())
	if in.invert.Get() {
		dy = -dy
	}
	return dy * scale * float64(in.mousePitch.Get()), -dx * scale * float64(in.mouseYaw.Get())
}

// Align takes the angles that the server adds to every command, on which the limit of the pitch depends.
func (in *Input) Align(delta [2]sharedgame.Angle) {
	if delta != in.delta {
		in.delta = delta
		in.turn(0, 0)
	}
}

func (in *Input) turn(pitch, yaw float64) {
	added := float64(in.delta[sharedgame.Pitch].Degrees())
	in.pitch = min(max(math.Remainder(in.pitch+added, 360)+pitch, -sharedgame.MaxPitch), sharedgame.MaxPitch) - added
	in.yaw = math.Remainder(in.yaw+yaw, 360)
}

func (in *Input) turnByKeys(share float64) {
	seconds := share * sharedgame.CommandLength.Seconds()
	yaw := float64(in.axis(turnLeft, turnRight))
	if in.buttons[strafe].down() {
		yaw = 0
	}
	stick := in.Pad.turn()
	pitch := float64(in.axis(lookDown, lookUp))*float64(in.pitchSpeed.Get()) + float64(stick[0])
	in.turn(pitch*seconds, (yaw*float64(in.yawSpeed.Get())+float64(stick[1]))*seconds)
}

// Finish returns the next command, and starts the one after it.
func (in *Input) Finish() sharedgame.Command {
	in.turnByKeys(1)
	command := in.Unfinished()
	in.Weapon = sharedgame.ItemNone
	for i := range in.buttons {
		in.buttons[i].finish()
	}
	return command
}

// Unfinished returns the next command as it stands.
func (in *Input) Unfinished() sharedgame.Command {
	right := in.axis(moveRight, moveLeft)
	if in.buttons[strafe].down() {
		right = min(max(right+in.axis(turnRight, turnLeft), -1), 1)
	}
	stickForward, stickRight := in.Pad.steps()
	command := sharedgame.Command{
		Angles:  [2]sharedgame.Angle{sharedgame.AngleOf(float32(in.pitch)), sharedgame.AngleOf(float32(in.yaw))},
		Forward: pace(in.axis(forward, back), stickForward),
		Right:   pace(right, stickRight),
		Weapon:  in.Weapon,
	}
	for i := range in.buttons {
		if in.buttons[i].down() {
			command.Buttons |= actionTable[i].sends
		}
	}
	if !in.run.Get() {
		command.Buttons ^= sharedgame.ButtonWalk
	}
	return command
}

// pace adds a stick to the keys of one axis.
func pace(keys int8, stick int) int8 {
	return int8(min(max(int(keys)*sharedgame.FullMove+stick, -sharedgame.FullMove), sharedgame.FullMove))
}

// View returns the angles to draw with, a share of the way through the unfinished command.
func (in *Input) View(share float32) mgl32.Vec3 {
	ahead := *in
	ahead.turnByKeys(float64(share))
	return sharedgame.Degrees(in.delta).Add(mgl32.Vec3{float32(ahead.pitch), float32(ahead.yaw), 0})
}

func (in *Input) axis(positive, negative action) (value int8) {
	if in.buttons[positive].down() {
		value++
	}
	if in.buttons[negative].down() {
		value--
	}
	return value
}
