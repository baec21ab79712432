package input

import "github.com/go-gl/mathgl/mgl32"

// Flight is what the held buttons and the sticks ask of a camera that is free of the player.
type Flight struct {
	Move mgl32.Vec3 // forward, left and up, each from -1 to 1
	Turn mgl32.Vec2 // pitch and yaw, in degrees a second
	Fast bool
}

// Flight reads the buttons without making a command of them.
func (in *Input) Flight() Flight {
	held := func(positive, negative action) (value float32) {
		if in.buttons[positive].held {
			value++
		}
		if in.buttons[negative].held {
			value--
		}
		return value
	}
	stick := in.Pad.move()
	return Flight{
		Move: mgl32.Vec3{mgl32.Clamp(held(forward, back)-stick[1], -1, 1), mgl32.Clamp(held(moveLeft, moveRight)-stick[0], -1, 1), held(jump, crouch)},
		Turn: mgl32.Vec2{held(lookDown, lookUp) * in.pitchSpeed.Get(), held(turnLeft, turnRight) * in.yawSpeed.Get()}.Add(in.Pad.turn()),
		Fast: in.buttons[walk].held,
	}
}
