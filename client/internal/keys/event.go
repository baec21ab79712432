package keys

// Kind tells which of an Event's fields have a meaning.
type Kind uint8

// The kinds of event.
const (
	KindKey       Kind = iota // a key, button or wheel step: Key, Down, Repeat, Ctrl
	KindText                  // a typed character, after its key's event: Rune
	KindMotion                // the captured mouse moved: DX, DY
	KindFocusLost             // the window no longer gets input
	KindClose                 // the user asks to close the window
)

// Event is one piece of input.
type Event struct {
	Kind   Kind
	Key    string // canonical
	Down   bool
	Repeat bool // Down again, because the key is being held
	Ctrl   bool // either control key is held
	Rune   rune
	DX, DY float64 // in the mouse's counts, to the right and down
}
