// Package weapon holds the tables of weapons and projectiles, and the state machine that the server runs
// and the client predicts. It is pure: it reads no clock and no world.
package weapon

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// Range is how far a bullet flies, and the distance at which a spread is stated.
const Range = 8192

// Spec describes a weapon.
type Spec struct {
	Name string // in the names of its built-in files
	Slot int    // its number key
	Rank int    // of two that have ammunition the higher is drawn unasked; 0 never is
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

	ClassicView string // the folder of Quake II's view model
}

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

var table = [sharedgame.ItemBFG + 1]Spec{
	sharedgame.ItemFists: {
		Name: "fists", Slot: 1, Rank: 1,
		First:  Attack{Mode: Strike, Length: 450, Delay: 200, Damage: 5, Knockback: 55, Kick: 0.6},
		Second: Attack{Mode: Strike, Length: 700, Delay: 350, Damage: 8, Knockback: 85, Kick: 1},
	},
	sharedgame.ItemPistol: {
		Name: "pistol", Slot: 1, Rank: 3, Ammo: sharedgame.ItemPistolRounds, Cost: 1, Magazine: 13, Sights: true,
		First:  Attack{Mode: Bullets, Length: 250, Damage: 10, Knockback: 8, Pellets: 1, Kick: 1},
		Second: Attack{Mode: Bullets, Length: 250, Damage: 14, Knockback: 8, Pellets: 1, Kick: 0.6},
	},
	sharedgame.ItemBlaster: {
		Name: "blaster", Slot: 1, Rank: 2, ClassicView: "v_blast",
		First: Attack{Mode: Launch, Length: 500, Damage: 10, MatchDamage: 15, Knockback: 1, Missile: sharedgame.MissileBolt, Kick: 0.7},
	},
	sharedgame.ItemShotgun: {
		Name: "shotgun", Slot: 2, Rank: 4, Ammo: sharedgame.ItemShells, Cost: 1, ClassicView: "v_shotg",
		First: Attack{Mode: Bullets, Length: 1200, Damage: 4, Knockback: 8, Pellets: 12, Spread: mgl32.Vec2{500, 500}, Kick: 2},
	},
	sharedgame.ItemSuperShotgun: {
		Name: "supershotgun", Slot: 3, Rank: 5, Ammo: sharedgame.ItemShells, Cost: 2, ClassicView: "v_shotg2",
		First: Attack{Mode: Bullets, Length: 1200, Damage: 6, Knockback: 12, Pellets: 20, Spread: mgl32.Vec2{1000, 500}, Fan: 5, Kick: 3.2},
	},
	sharedgame.ItemMachinegun: {
		Name: "machinegun", Slot: 4, Rank: 6, Ammo: sharedgame.ItemBullets, Cost: 1, ClassicView: "v_machn",
		First: Attack{Mode: Bullets, Length: 100, Damage: 8, Knockback: 2, Pellets: 1, Spread: mgl32.Vec2{300, 500}, Kick: 0.6},
	},
	sharedgame.ItemChaingun: {
		Name: "chaingun", Slot: 5, Rank: 7, Ammo: sharedgame.ItemBullets, Cost: 1, Spins: true, SpinUp: 5, ClassicView: "v_chain",
		First: Attack{Mode: Bullets, Length: 100, Damage: 8, MatchDamage: 6, Knockback: 2, Pellets: 1, Spread: mgl32.Vec2{300, 500}, Kick: 0.5},
	},
	sharedgame.ItemGrenades: {
		Name: "grenade", Slot: 6, Ammo: sharedgame.ItemGrenades, Cost: 1, Charge: 500, Cooks: true, ClassicView: "v_handgr",
		First: Attack{Mode: Launch, Length: 500, Delay: 100, Damage: 125, Knockback: 125, Missile: sharedgame.MissileHandGrenade},
	},
	sharedgame.ItemGrenadeLauncher: {
		Name: "grenadelauncher", Slot: 6, Ammo: sharedgame.ItemGrenades, Cost: 1, ClassicView: "v_launch",
		First: Attack{Mode: Launch, Length: 1200, Damage: 120, Knockback: 120, Missile: sharedgame.MissileGrenade, Kick: 1.6},
	},
	sharedgame.ItemRocketLauncher: {
		Name: "rocketlauncher", Slot: 7, Ammo: sharedgame.ItemRockets, Cost: 1, ClassicView: "v_rocket",
		First: Attack{Mode: Launch, Length: 900, Damage: 100, Luck: 19, Splash: 120, Knockback: 100, Missile: sharedgame.MissileRocket, Kick: 1.8},
	},
	sharedgame.ItemHyperblaster: {
		Name: "hyperblaster", Slot: 8, Rank: 8, Ammo: sharedgame.ItemCells, Cost: 1, Spins: true, ClassicView: "v_hyperb",
		First: Attack{Mode: Launch, Length: 100, Damage: 20, MatchDamage: 15, Knockback: 1, Missile: sharedgame.MissileHyperBolt, Kick: 0.35},
	},
	sharedgame.ItemRailgun: {
		Name: "railgun", Slot: 9, Rank: 9, Ammo: sharedgame.ItemSlugs, Cost: 1, ClassicView: "v_rail",
		First: Attack{Mode: Rail, Length: 1600, Damage: 150, MatchDamage: 100, Knockback: 225, Kick: 3},
	},
	sharedgame.ItemBFG: {
		Name: "bfg", Slot: 0, Ammo: sharedgame.ItemCells, Cost: 50, Charge: 800, ClassicView: "v_bfg",
		First: Attack{Mode: Launch, Length: 1700, Damage: 500, MatchDamage: 200, Knockback: 200, Missile: sharedgame.MissileBFG, Kick: 5},
	},
}

// Is reports whether an item can be held as a weapon.
func Is(item sharedgame.Item) bool { return item != sharedgame.ItemNone && int(item) < len(table) }

// Of returns a weapon's description, which must not be changed. That of any other item is empty.
func Of(item sharedgame.Item) *Spec {
	if !Is(item) {
		item = sharedgame.ItemNone
	}
	return &table[item]
}

// View returns the model that its holder sees.
func (s *Spec) View() sharedgame.Asset {
	view := sharedgame.Asset{BuiltIn: "models/view/" + s.Name + "/tris.iqm"}
	if s.ClassicView != "" {
		view.Classic = "models/weapons/" + s.ClassicView + "/tris.md2"
	}
	return view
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
