package input

import (
	"glint/sharedgame"
	"glint/sharedgame/console"
)

type action int

const (
	forward action = iota
	back
	moveLeft
	moveRight
	turnLeft
	turnRight
	lookUp
	lookDown
	strafe
	jump
	crouch
	walk
	attack
	secondary
	reload
	useTarget
	useItem
	actions
)

var actionTable = [actions]struct {
	names []string
	help  string
	sends sharedgame.Buttons
}{
	forward:   {[]string{"forward"}, "Moves forward.", 0},
	back:      {[]string{"back"}, "Moves backward.", 0},
	moveLeft:  {[]string{"moveleft"}, "Steps left.", 0},
	moveRight: {[]string{"moveright"}, "Steps right.", 0},
	turnLeft:  {[]string{"left"}, "Turns left.", 0},
	turnRight: {[]string{"right"}, "Turns right.", 0},
	lookUp:    {[]string{"lookup"}, "Looks up.", 0},
	lookDown:  {[]string{"lookdown"}, "Looks down.", 0},
	strafe:    {[]string{"strafe"}, "Makes +left and +right step instead of turn.", 0},
	jump:      {[]string{"moveup"}, "Jumps; swims, climbs and flies up.", sharedgame.ButtonJump},
	crouch:    {[]string{"movedown"}, "Crouches; swims, climbs and flies down.", sharedgame.ButtonCrouch},
	walk:      {[]string{"speed"}, "Walks; see cl_run.", sharedgame.ButtonWalk},
	attack:    {[]string{"attack", "fire_prim"}, "Fires.", sharedgame.ButtonAttack},
	secondary: {[]string{"fire_sec"}, "Aims the pistol, or strikes hard with the fists.", sharedgame.ButtonSecondary},
	reload:    {[]string{"reload"}, "Reloads the pistol.", sharedgame.ButtonReload},
	useTarget: {[]string{"usetarget"}, "Uses the button, door or valve under the crosshair.", sharedgame.ButtonUseTarget},
	useItem:   {[]string{"useitem", "use"}, "Uses the selected item.", sharedgame.ButtonUseItem},
}

// button latches a press, and a release between two presses, that is shorter than a command.
type button struct {
	held              bool
	pressed, released bool // since a command last showed it
	sent              bool // in the last command
}

func (b *button) set(held bool) {
	b.pressed, b.released = b.pressed || held && !b.held, b.released || b.held && !held
	b.held = held
}

func (b *button) down() bool {
	owesRelease := b.sent && b.released
	return !owesRelease && (b.held || b.pressed)
}

func (b *button) finish() {
	b.sent, b.released = b.down(), false
	b.pressed = b.pressed && !b.sent
}

func (in *Input) registerButtons(con *console.Console) {
	for i, action := range actionTable {
		set := func(held bool) func(*console.Call) error {
			return func(*console.Call) error {
				in.buttons[i].set(held)
				return nil
			}
		}
		for _, name := range action.names {
			con.Register(console.Command{Name: "+" + name, Help: action.help, Run: set(true)})
			con.Register(console.Command{Name: "-" + name, Help: "Lets go of +" + name + ".", Run: set(false)})
		}
	}
}

// Reset readies the input for a new connection, whose server takes the angles to start at zero.
func (in *Input) Reset() {
	in.pitch, in.yaw, in.delta, in.Weapon = 0, 0, [2]sharedgame.Angle{}, sharedgame.ItemNone
	in.DropPresses()
}

// DropPresses forgets the presses that no command has taken. Held buttons stay held.
func (in *Input) DropPresses() {
	for i := range in.buttons {
		in.buttons[i] = button{held: in.buttons[i].held}
	}
}
