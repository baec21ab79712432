// Package game is the core of the server's game: entities, their classes, physics, uses, signals and damage.
// The classes themselves are in its sub-packages, one for each family.
//
// All that a level's future depends on is plain data in the exported fields of State and of the classes,
// so that it can be saved: handles for pointers, and enums or registered names for functions.
package game

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// Entity is what every class has. A class embeds it, and adds only the state that it needs.
// After a change to its place, box, model, solidity, MoveType or Flags, call World.Link.
type Entity struct {
	// NextThink is when it next thinks. 0 is never.
	NextThink sharedgame.Time
	MoveType  MoveType
	EventLife uint8 // the ticks for which its event is still sent
	Moving    bool  // its Motion has not ended
	Arriving  bool  // Arrived is yet to be called for its Motion
	Flags     Flags
	Overrides []Override // callbacks that have been swapped or cleared

	Generation uint32
	State      sharedgame.EntityState
	Bounds     sharedgame.Box // the space that it takes in the world, as of the last World.Link

	Links // next to the state, since a snapshot reads both of every entity
	Body
	Life
	Names
	Wiring
	UseKey UseKey

	Spawnflags int             `key:"spawnflags"` // as the map has them, less the filters; classes use flag tags
	Model      string          `key:"model" help:"a model file, or the brushes that the compiler gives it"`
	Message    string          `key:"message" help:"shown to the activator when it fires"`
	Delay      sharedgame.Time `key:"delay" help:"seconds by which its firing, and each signal to it, is postponed"`
	Wait       sharedgame.Time `key:"wait" help:"seconds before it returns, or acts again; -1 is never"`
	Timestamp  sharedgame.Time // when it spawned
	Custom     bsp.Entity      // the map keys that its class does not read
}

// Names are how entities find each other. Letter case does not count. Once an entity has spawned, only World.Rename may change its Targetname.
type Names struct {
	Classname   string `key:"classname"`
	Targetname  string `key:"targetname" help:"the name by which others fire it"`
	Target      string `key:"target" help:"the targetname of all that it fires"`
	Killtarget  string `key:"killtarget" help:"the targetname of all that it removes when it fires"`
	Pathtarget  string `key:"pathtarget" help:"a second target, whose meaning depends on the class"`
	Deathtarget string `key:"deathtarget" help:"the targetname of all that it fires when it dies"`
	Team        string `key:"team" help:"entities of one team move and act as one"`
	MoveWith    string `key:"movewith" help:"the targetname of an entity that it moves along with"`
	LuaName     string `key:"luaName" help:"the prefix of its callbacks in the map's script"`
}

// Links are an entity's references to others.
type Links struct {
	Ground     Handle // what it rests on
	Owner      Handle // neither collides with the other
	Activator  Handle // who last set it off
	TeamMaster Handle // the first of its team, which may be itself; zero without a team
	TeamChain  Handle // the next of its team
	Parent     Handle // what it moves with
	// Anchor is where Parent was when the two were joined.
	Anchor mgl32.Vec3

	Enemy, OldEnemy Handle
	MoveTarget      Handle // the point_combat that a monster runs to, or holds
	Goal            Handle // what it follows, aims at or teleports to
}

// Flags are conditions of an entity that only the server knows.
type Flags uint32

// The flags.
const (
	FlagFly Flags = 1 << iota
	FlagSwim
	FlagInWater
	FlagWaterJump
	FlagPartialGround // a corner is over a drop
	FlagGod
	FlagNoTarget // monsters do not notice it
	FlagImmuneLaser
	FlagImmuneSlime
	FlagImmuneLava
	FlagNoKnockback
	FlagTeamSlave
	FlagRespawn
	FlagPowerArmor
	FlagMechanical   // it cannot drown, and sparks for blood
	FlagKeepsPortals // it sets the area portals that it targets, so firing skips them

	FlagNoClient // it is not sent
	FlagMonster
	FlagDeadMonster
	FlagProjectile
	FlagHull // a trigger that is touched by its brushes, not its box
)

// Has reports whether any of some flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// Set sets or clears some flags.
func (f *Flags) Set(flags Flags, on bool) {
	if *f &^= flags; on {
		*f |= flags
	}
}

// Actor is an entity of some class. Where the world takes one, the *Entity in it does as well.
type Actor interface {
	Core() *Entity
}

// Handle refers to an entity. It goes stale when the entity is removed, even if its slot is used again.
// The zero Handle refers to nothing.
type Handle struct {
	Slot       sharedgame.EntityNumber
	Generation uint32
}

// Core returns e. It makes any struct that embeds an Entity an Actor.
func (e *Entity) Core() *Entity { return e }

// Handle returns a reference to e that outlives it safely.
func (e *Entity) Handle() Handle { return Handle{e.State.Number, e.Generation} }

// IsPlayer reports whether e is a client's entity. A nil one is not.
func (e *Entity) IsPlayer() bool { return e != nil && e.State.Type == sharedgame.EntityPlayer }

// IsMonster reports whether e is a monster. A nil one is not.
func (e *Entity) IsMonster() bool { return e != nil && e.Flags.Has(FlagMonster) }

// IsCreature reports whether e is a player or a monster.
func (e *Entity) IsCreature() bool { return e.IsPlayer() || e.IsMonster() }

// Pose returns its origin and angles.
func (e *Entity) Pose() sharedgame.Pose {
	return sharedgame.Pose{Origin: e.State.Origin, Angles: e.State.Angles}
}

// Raise has the clients show or play an event once.
func (e *Entity) Raise(kind sharedgame.EventKind, parm uint8) {
	e.State.Event = sharedgame.Event{Kind: kind, Parm: parm}
	e.State.EventCount++
	e.EventLife = eventTicks
}

// eventTicks outlasts a few lost snapshots, yet keeps whoever sees the entity later from an old event.
const eventTicks = 12

func (e *Entity) ageEvent() {
	if e.EventLife > 0 {
		if e.EventLife--; e.EventLife == 0 {
			e.State.Event = sharedgame.Event{}
		}
	}
}

// CycleTextures has the client animate those of a brush model.
func (e *Entity) CycleTextures(slowly, fast bool) {
	if slowly {
		e.State.Effects |= sharedgame.EffectsAnimAll
	}
	if fast {
		e.State.Effects |= sharedgame.EffectsAnimAllFast
	}
}

// TakeDirection returns the direction that the angle key stands for, with -1 up and -2 down,
// and clears the angles so that the entity is not turned.
func (e *Entity) TakeDirection() (direction mgl32.Vec3) {
	switch e.State.Angles {
	case mgl32.Vec3{0, -1, 0}:
		direction[2] = 1
	case mgl32.Vec3{0, -2, 0}:
		direction[2] = -1
	default:
		direction = sharedgame.Rotation(e.State.Angles).Col(0)
		for i := range direction {
			if mgl32.Abs(direction[i]) < 1e-6 {
				direction[i] = 0
			}
		}
	}
	e.State.Angles = mgl32.Vec3{}
	return direction
}

// String names e so that a mapper can find it.
func (e *Entity) String() string {
	name, at := "", e.Bounds.Centre()
	if e.Targetname != "" {
		name = fmt.Sprintf(" %q", e.Targetname)
	}
	return fmt.Sprintf("%s%s (entity %d at %.0f %.0f %.0f)", e.Classname, name, e.State.Number, at[0], at[1], at[2])
}
