package game

import "glint/sharedgame"

// UseKey is how an entity answers a player's use key. Scripts know the values of both fields.
type UseKey struct {
	Mode  UseMode
	State UseState
}

// UseMode is a set, of which the first of press, toggle and hold counts.
type UseMode uint8

// The modes of the use key.
const (
	UseByPress  UseMode = 1  // on 1 and off 0 in turn
	UseByToggle UseMode = 2  // toggle 1 and toggle 0 in turn
	UseByHold   UseMode = 4  // set 1 each tick, and set 0 at the end
	UseDisabled UseMode = 16 // the key is refused
)

// UseState is what the key has left an entity in.
type UseState uint8

// The states of the use key.
const (
	UseStateOn UseState = 1 << iota
	UseStateToggled
	UseStateHeld
)

// UseKeyFlags are the spawnflags with which a class that embeds them lets a mapper pick the mode.
type UseKeyFlags struct {
	KeyDisabled bool `flag:"xp=32768" help:"refuses the use key, until a script allows it"`
	KeyPress    bool `flag:"xp=65536" help:"the use key presses it"`
	KeyToggle   bool `flag:"xp=131072" help:"the use key toggles it"`
	KeyHold     bool `flag:"xp=262144" help:"it is on for as long as the use key is held"`
}

// Mode returns the mode that the flags ask for.
func (f UseKeyFlags) Mode() (mode UseMode) {
	switch {
	case f.KeyPress:
		mode = UseByPress
	case f.KeyToggle:
		mode = UseByToggle
	case f.KeyHold:
		mode = UseByHold
	}
	if f.KeyDisabled {
		mode |= UseDisabled
	}
	return mode
}

// Hinter is an entity that says itself what the use key would do to it.
type Hinter interface {
	Hint(w *World) sharedgame.UseHint
}

// Hint returns what a player is told of the entity under the crosshair, which may be nil.
func (w *World) Hint(e *Entity) sharedgame.UseHint {
	if !e.TakesUseKey() {
		return sharedgame.HintNone
	}
	if hinter, ok := w.Get(e.Handle()).(Hinter); ok {
		return hinter.Hint(w)
	}
	hint, state := sharedgame.HintHold, UseStateHeld
	if e.UseKey.Mode&UseByPress != 0 {
		hint, state = sharedgame.HintActivate, UseStateOn
	} else if e.UseKey.Mode&UseByToggle != 0 {
		hint, state = sharedgame.HintToggle, UseStateToggled
	}
	if e.UseKey.State&state != 0 {
		hint++ // each is followed by its opposite
	}
	return hint
}

// TakesUseKey reports whether the use key does anything to e. To a nil one it does not.
func (e *Entity) TakesUseKey() bool {
	return e != nil && e.UseKey.Mode&UseDisabled == 0 && e.UseKey.Mode&(UseByPress|UseByToggle|UseByHold) != 0
}

// PressUseKey gives an entity that takes the key a player's press, and reports whether it wants to be held.
// Only the native use hears of the key.
func (w *World) PressUseKey(player, e *Entity) (held bool) {
	key, use := &e.UseKey, Use{Type: UseToggle}
	switch {
	case key.Mode&UseByPress != 0:
		if key.State, use.Type = key.State^UseStateOn, UseOff; key.State&UseStateOn != 0 {
			use.Type, use.Value = UseOn, 1
		}
	case key.Mode&UseByToggle != 0:
		if key.State ^= UseStateToggled; key.State&UseStateToggled != 0 {
			use.Value = 1
		}
	default:
		key.State, use.Type, use.Value, held = key.State|UseStateHeld, UseSet, 1, true
	}
	w.record(player.Handle(), e, "use key")
	w.useByKey(player, e, use)
	return held
}

// HoldUseKey tells an entity that a player still holds the key on it, or no longer.
func (w *World) HoldUseKey(player, e *Entity, held bool) {
	use := Use{Type: UseSet, Value: 1, Repeated: held}
	if !held {
		e.UseKey.State, use.Value = e.UseKey.State&^UseStateHeld, 0
	}
	w.useByKey(player, e, use)
}

func (w *World) useByKey(player, e *Entity, use Use) {
	use.Other, use.Activator = player.Handle(), player.Handle()
	w.callUse(e, use)
}
