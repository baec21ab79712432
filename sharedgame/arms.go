package sharedgame

// Arms is all that one step of a player's weapon hands to the next, besides the Stock.
type Arms struct {
	Held    Item
	Next    Item // the weapon to change to, or ItemNone
	Last    Item // the one held before
	Phase   Phase
	Elapsed uint16  // milliseconds of the phase; 0 in those that last
	Loaded  uint8   // rounds in the pistol
	Burst   uint8   // shots in a row
	Cooked  uint16  // milliseconds of a grenade's fuse that have burnt in the hand
	Quiet   uint8   // shots that a silencer will still muffle
	Spent   Buttons // have acted, and must be let go before they act again
	Deeds   uint8   // the Serial of the last Deed
}

// Phase is what a weapon is doing.
type Phase uint8

// The phases.
const (
	PhaseIdle Phase = iota
	PhaseRaise
	PhaseLower
	PhaseCharge
	PhaseFire
	PhaseSecondFire
	PhaseSpinDown
	PhaseReload
	PhaseAimIn
	PhaseAimIdle
	PhaseAimFire
	PhaseAimOut
)

// Aims reports whether the sights are up, or coming up.
func (p Phase) Aims() bool { return p >= PhaseAimIn && p <= PhaseAimFire }

// Deed is something that a weapon does, to be seen and heard once.
type Deed struct {
	Act    Act
	Weapon Item
	// Serial counts a player's deeds, so that a client knows those that it has predicted.
	Serial uint8
}

// Act is the kind of a Deed.
type Act uint8

// The acts.
const (
	ActNone      Act = iota
	ActFire          // a shot leaves the muzzle, a grenade the hand, or a blow lands
	ActFireQuiet     // the same through a silencer
	ActSwing         // a blow or a throw begins
	ActCharge
	ActSpinDown
	ActDry // there is nothing to fire
	ActReload
	ActAim
	ActRaise
	ActLower
)

// Fires reports whether the act is a shot.
func (a Act) Fires() bool { return a == ActFire || a == ActFireQuiet }

// Missile is what a client needs, besides an origin and a velocity, to fly an entity on by itself.
type Missile struct {
	Kind     MissileKind
	Owner    EntityNumber
	Serial   uint8 // of the Deed that launched it, if that was a player's
	Gravity  int16
	Launched Time
	// At, unless 0, is when it was at its origin, in place of the snapshot's time. So a straight flight is sent once.
	At Time
}

// MissileKind names a projectile. The package weapon describes each.
type MissileKind uint8

// The projectiles.
const (
	MissileNone MissileKind = iota
	MissileBolt
	MissileHyperBolt
	MissileRocket
	MissileGrenade
	MissileHandGrenade
	MissileBFG
)
