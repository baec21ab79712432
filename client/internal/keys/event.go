package keys

import "github.com/go-gl/mathgl/mgl32"

// Kind tells which of an Event's fields have a meaning.
type Kind uint8

// The kinds of event.
const (
	KindKey       Kind = iota // a key, button or wheel step: Key, Down, Repeat, Ctrl, Alt, Letter; for the free mouse's, X and Y too
	KindText                  // a typed character, after its key's event: Rune
	KindMotion                // the captured mouse moved: DX, DY
	KindFocusLost             // the window no longer gets input
	KindClose                 // the user asks to close the window
	KindPointer               // the free mouse moved: X, Y
	KindNudge                 // the left stick as an arrow for menus, which has no release: Key (Up, Down, Left or Right), Repeat
	KindSticks                // a gamepad's sticks moved: Sticks
	KindDrop                  // a file or folder was dropped on the window: Path
)

// Event is one piece of input.
type Event struct {
	Kind   Kind
	Key    string // canonical
	Down   bool
	Repeat bool   // Down again, because the key is being held. Of a gamepad's buttons only the four directions repeat.
	Ctrl   bool   // either control key is held
	Alt    bool   // either alt key is held
	Letter string // with Ctrl, the Latin letter that is printed on the key, in lower case
	Rune   rune
	DX, DY float64 // in the mouse's counts, to the right and down
	X, Y   float64 // in the picture's pixels, from its top left corner
	Sticks Sticks
	Path   string
}

// Sticks are how far a gamepad's sticks are pushed, to the right and down, from -1 to 1 and with no dead zone.
type Sticks struct{ Left, Right mgl32.Vec2 }

// Shortcut is Key for those who edit text: Ctrl+A goes by the letter on the key, not by its position.
func (e *Event) Shortcut() string {
	if e.Letter != "" {
		return e.Letter
	}
	return e.Key
}
