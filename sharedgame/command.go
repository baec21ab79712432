package sharedgame

// Command is what a player asks for during one CommandLength.
// Commands are numbered by the server's clock: number n ends at n × CommandLength.
type Command struct {
	Angles  [2]Angle // pitch and yaw, before MoveState.DeltaAngles is added
	Forward int8     // -127 is full speed backward, 127 forward
	Right   int8
	Buttons Buttons
	Weapon  Item  // to draw; ItemNone keeps to what was asked before
	Lag     uint8 // the milliseconds before its end as of which the player saw the others
}

// MaxLag is how far back a shot is judged at most.
const MaxLag = 250 * Millisecond

// FullMove is the Forward or Right of a key held down.
const FullMove = 127

// Buttons is the set of buttons held during a command.
type Buttons uint16

// The buttons.
const (
	ButtonJump Buttons = 1 << iota // also swims, climbs and flies up
	ButtonCrouch
	ButtonWalk
	ButtonAttack
	ButtonSecondary
	ButtonReload
	ButtonUseTarget
	ButtonUseItem
)

// CommandAt returns the number of the last command that has ended by t.
func CommandAt(t Time) int64 { return int64(t / CommandLength) }

// CommandEnd returns when the command of a number ends.
func CommandEnd(number int64) Time { return Time(number) * CommandLength }
