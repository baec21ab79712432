// Package weapon holds the tables of weapons and projectiles, and the state machine that the server runs
// and the client predicts. It is pure: it reads no clock and no world.
package weapon

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// Range is how far a bullet flies, and the distance at which a spread is stated.
const Range = 8192

// Spec describes a weapon.
type Spec struct {
	Item sharedgame.Item
	Name string // in the names of its class and its built-in files
	// Title is left out for one that is its own ammunition, which the table of items describes.
	Title string
	Slot  int // its number key
	Rank  int // of two that have ammunition the higher is drawn unasked; 0 never is
	Hold  sharedgame.Hold
	// Players start with an Issued one, so the dead leave none behind. A Bodily one cannot be dropped at all.
	Issued, Bodily bool

	Ammo sharedgame.Item
	Cost int // of a shot
	// Magazine, if not 0, is how many rounds it is loaded with. It then fires once for each press.
	Magazine int
	// Charge is the time from the press to the firing. With Cooks it lasts until the button is let go.
	Charge sharedgame.Time
	Cooks  bool
	// Spins makes it run down after its last shot. With SpinUp it fires one more round at once after each so many shots.
	Spins  bool
	SpinUp int
	// Second is the attack of the secondary button; with Sights, that of the primary while the secondary is held.
	First, Second Attack
	Sights        bool

	Use        Use
	Hit, Blast Obituary
	Classic    Classic
}

// Use is what bots make of a weapon: its worth against the others, between two distances. They leave one of no worth alone.
type Use struct{ Worth, Near, Far float32 }

// Obituary says how a player has died: by nobody's hand or their own, and by that of another, who is the %.
type Obituary struct{ Alone, By string }

// Classic names Quake II's models of a weapon: the folders of the one in view and of the one that lies in a level,
// and the file beside a player's that follows its frames.
type Classic struct{ View, Lying, Held string }

// Attack describes one way to fire.
type Attack struct {
	Mode   Mode
	Length sharedgame.Time // until the next can begin
	Delay  sharedgame.Time // until it lands

	Damage, Knockback int
	MatchDamage       int // in a deathmatch, where that differs
	Luck              int // up to so much is added at random
	Splash            int // where it differs from Damage

	Pellets int
	Spread  mgl32.Vec2 // sideways and up, at Range
	Fan     float32    // degrees to either side at which each half of the pellets goes
	Missile sharedgame.MissileKind

	Kick float32 // degrees by which the view jumps
}

// Mode is how an attack reaches its target.
type Mode uint8

// The modes.
const (
	Strike Mode = iota + 1
	Bullets
	Rail
	Launch
)

// Figures that the weapons share.
const (
	Reach = 32 // of a fist, beyond the player's box

	raiseTime    = 350
	lowerTime    = 250
	reloadTime   = 1500
	loadedAfter  = 1200 // of reloadTime
	aimTime      = 150
	spinDownTime = 600
	triggerTime  = 75 // a press fires again after more than this
)

// Count is how many weapons there are.
const Count = len(table) - 1

// rows has the place of each item in the table.
var rows = func() (rows [math.MaxUint8 + 1]uint8) {
	for row := range table {
		rows[table[row].Item] = uint8(row)
	}
	return rows
}()

// Is reports whether an item can be held as a weapon.
func Is(item sharedgame.Item) bool { return rows[item] != 0 }

// Of returns a weapon's description, which must not be changed. That of any other item is empty.
func Of(item sharedgame.Item) *Spec { return &table[rows[item]] }

// All yields every weapon, in the order of the wheel.
func All() iter.Seq2[sharedgame.Item, *Spec] {
	return func(yield func(sharedgame.Item, *Spec) bool) {
		for row := 1; row <= Count && yield(table[row].Item, &table[row]); row++ {
		}
	}
}

// Place returns how many weapons come before one.
func Place(item sharedgame.Item) int { return int(rows[item]) - 1 }

// Model returns the model that lies in a level. A skeletal figure holds the built-in one.
func (s *Spec) Model() sharedgame.Asset {
	if s.Bodily {
		return sharedgame.Asset{}
	}
	return sharedgame.Asset{Classic: classicModel(s.Classic.Lying), BuiltIn: "models/weapons/" + s.Name + "/tris.iqm"}
}

// View returns the model that its holder sees.
func (s *Spec) View() sharedgame.Asset {
	return sharedgame.Asset{Classic: classicModel(s.Classic.View), BuiltIn: "models/view/" + s.Name + "/tris.iqm"}
}

func classicModel(folder string) string {
	if folder == "" {
		return ""
	}
	return "models/weapons/" + folder + "/tris.md2"
}

// Length returns how long a phase lasts, or 0 if it has no end of its own.
func (s *Spec) Length(phase sharedgame.Phase) sharedgame.Time {
	return [...]sharedgame.Time{
		sharedgame.PhaseRaise: raiseTime, sharedgame.PhaseLower: lowerTime, sharedgame.PhaseCharge: s.Charge,
		sharedgame.PhaseFire: s.First.Length, sharedgame.PhaseSecondFire: s.Second.Length, sharedgame.PhaseAimFire: s.Second.Length,
		sharedgame.PhaseSpinDown: spinDownTime, sharedgame.PhaseReload: reloadTime,
		sharedgame.PhaseAimIn: aimTime, sharedgame.PhaseAimOut: aimTime,
	}[phase]
}

// AttackIn returns the attack of a phase, or nil.
func (s *Spec) AttackIn(phase sharedgame.Phase) *Attack {
	switch phase {
	case sharedgame.PhaseFire:
		return &s.First
	case sharedgame.PhaseSecondFire, sharedgame.PhaseAimFire:
		return &s.Second
	default:
		return nil
	}
}
