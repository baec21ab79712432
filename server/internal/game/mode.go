package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// Mode is the rules of one kind of game. It has no state of its own: that is in the world's Match and in the players.
type Mode interface {
	// Join gives a team to a player who is about to enter, and may have one from an earlier level.
	Join(w *World, player Actor)
	// Leave comes before a player leaves the level or its team.
	Leave(w *World, player Actor)
	// Starts says where a player's life may begin.
	Starts(w *World, player Actor) Starts
	// Temper returns a blow as it lands on a player, if it does.
	Temper(w *World, player Actor, blow Damage) (tempered Damage, lands bool)
	// Killed hears of the death of a player or a monster.
	Killed(w *World, victim Actor, blow Damage)
	// Revive answers a dead player who wants to go on.
	Revive(w *World, player Actor)
	// Supply says what becomes of the level's item when a player takes it.
	Supply(w *World, which sharedgame.Item) Supply
	// Exit answers the use of an exit that leads to a level.
	Exit(w *World, exit Actor, activator Handle, level string)
	// Tick ends each tick.
	Tick(w *World)
}

// Starts are where a player may begin.
type Starts struct {
	Classes []string // the best first
	// Scattered has them taken by chance, away from enemies.
	Scattered bool
}

// Supply is what becomes of an item that is taken.
type Supply uint8

// The kinds of supply.
const (
	SupplyOnce    Supply = iota // it is gone
	SupplyReturns               // after its time
	SupplyStays                 // for whoever has none
	SupplyShared                // it stays until each player has had it
)

// RegisterMode makes a mode's rules known.
func RegisterMode(kind sharedgame.Mode, mode Mode) { modeSet[kind] = mode }

// Mode returns the rules of the game that is played.
func (w *World) Mode() Mode { return modeSet[w.Rules.Mode] }

// MatchRules are the settings of a game of several players. They may change while it runs. A limit of 0 is none.
type MatchRules struct {
	FragLimit, CaptureLimit int
	TimeLimit               sharedgame.Time
	ForceRespawn            sharedgame.Time // how long a player may stay dead
	FriendlyFire            bool
	WeaponsStay             bool
	EvenTeams               bool
	AllowExit               bool   // a level's exit ends the match, and does not kill
	MapList                 string // the rotation: names between spaces or commas
}

// Match is the state of a game of several players, but for what they hold themselves.
type Match struct {
	Scores  sharedgame.BySide[int]
	Flags   sharedgame.BySide[TeamFlag]
	EndedAt sharedgame.Time // when the intermission began, or 0
	Asked   int             // how many levels have been asked for since
}

// Over reports whether the intermission has begun.
func (m *Match) Over() bool { return m.EndedAt != 0 }

// TeamFlag is a side's flag, as of the last tick.
type TeamFlag struct {
	State    sharedgame.FlagState
	At, Base mgl32.Vec3 // where it is, and where it belongs
	Carrier  Handle     // with FlagCarried
	Stand    Handle     // the entity at its base
	Fallen   Handle     // the entity that lies about, with FlagDropped
	Since    sharedgame.Time
}
