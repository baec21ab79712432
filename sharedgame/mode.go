package sharedgame

// Mode is the kind of game being played.
type Mode uint8

// The game modes.
const (
	ModeSinglePlayer Mode = iota
	ModeCoop
	ModeDeathmatch
	ModeTeam
	ModeCTF
)

// ModeNames are the values of the gamemode setting, by Mode.
func ModeNames() []string { return []string{"singleplayer", "coop", "deathmatch", "team", "ctf"} }

// IsDeathmatch reports whether players fight each other.
func (m Mode) IsDeathmatch() bool { return m >= ModeDeathmatch }

// HasTeams reports whether red plays against blue.
func (m Mode) HasTeams() bool { return m >= ModeTeam }

// UseHint says what the use key would do to the entity under the crosshair.
type UseHint uint8

// The hints.
const (
	HintNone UseHint = iota
	HintCustom1
	HintCustom2
	HintOpen
	HintClose
	HintActivate
	HintDeactivate
	HintToggle
	HintUntoggle
	HintHold
	HintRelease
	HintEngage
	HintDisengage
	HintPickup
)
