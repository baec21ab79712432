package keys

import "strings"

// A gamepad's buttons go by position, and are named for an Xbox controller.
const (
	PadA     = "PAD_A" // the lowest of the four on the right
	PadB     = "PAD_B"
	PadX     = "PAD_X"
	PadY     = "PAD_Y"
	PadLB    = "PAD_LB" // bumpers
	PadRB    = "PAD_RB"
	PadLT    = "PAD_LT" // triggers
	PadRT    = "PAD_RT"
	PadLS    = "PAD_LS" // a stick pressed in
	PadRS    = "PAD_RS"
	PadBack  = "PAD_BACK"
	PadStart = "PAD_START"
	PadGuide = "PAD_GUIDE"
	PadUp    = "PAD_UP"
	PadRight = "PAD_RIGHT"
	PadDown  = "PAD_DOWN"
	PadLeft  = "PAD_LEFT"
)

// IsPad reports whether a canonical name is that of a gamepad's button.
func IsPad(key string) bool { return strings.HasPrefix(key, "PAD_") }
