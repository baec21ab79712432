package sharedgame

// Stance is what a client needs, besides a player's places, view and deeds, to animate its figure.
// An entity whose Stance is 0 shows its Layers or its Frame instead.
type Stance uint8

// Footing is what bears a player.
type Footing uint8

// The footings. Each of the last three is a way to fall dead.
const (
	FootingGround Footing = iota + 1 // also for the moment that it takes to drop down a stair
	FootingAir
	FootingWater
	FootingLadder
	FootingDead
	FootingDead2
	FootingDead3
)

// Hold is how a weapon is held.
type Hold uint8

// The holds.
const (
	HoldLongGun Hold = iota
	HoldPistol
	HoldFists // and a hand grenade
)

const (
	stanceFooting  = 1<<3 - 1
	stanceCrouched = 1 << 3
	stanceHoldAt   = 4

	// MaxStance is the largest Stance.
	MaxStance = Stance(HoldFists)<<stanceHoldAt | stanceCrouched | stanceFooting
)

// StanceOf returns the stance of a player who holds a weapon so.
func StanceOf(footing Footing, crouched bool, hold Hold) Stance {
	s := Stance(footing) | Stance(hold)<<stanceHoldAt
	if crouched {
		s |= stanceCrouched
	}
	return s
}

// Footing returns what bears the player.
func (s Stance) Footing() Footing { return Footing(s & stanceFooting) }

// Dead reports whether the player has fallen.
func (s Stance) Dead() bool { return s.Footing() >= FootingDead }

// Crouched reports whether the player crouches, or did as it died.
func (s Stance) Crouched() bool { return s&stanceCrouched != 0 }

// Hold returns how the player holds its weapon.
func (s Stance) Hold() Hold { return Hold(s >> stanceHoldAt) }
