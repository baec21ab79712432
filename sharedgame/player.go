package sharedgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// PlayerState is what a snapshot tells a client about its own player.
type PlayerState struct {
	Move      MoveState
	Health    int16
	Armor     int16
	Hint      UseHint
	Teleports uint8 // counts the times the server has put the player somewhere else

	Arms      Arms
	Stock     Stock
	Powers    Powers
	MaxHealth int16
	Score     int16
	ArmorKind Item
	Shield    Item // the power armour that is switched on
	Selected  Item // what the key for items would use
	HintItem  Item // with HintPickup
	// Breathless is how much of a breath is spent under water: at 255 the player drowns.
	Breathless uint8
	Tidings
	// Chased is the player whom a spectator follows, or 0. All but Move and Teleports is then that player's.
	Chased EntityNumber
}

// Tidings are the latest of what a player should notice once. Each has a Count that changes with it.
// What comes within one tick is summed.
type Tidings struct {
	// Hurt is damage to the player.
	Hurt struct {
		Count         uint8
		Health, Armor uint8      // lost; the second counts power armour and invulnerability too
		From          mgl32.Vec3 // the direction in which its source lies, or zero
	}
	// Hit is damage that the player has dealt to a creature.
	Hit struct{ Count, Damage, Kills uint8 }
	// Pickups is a ring, in which number n is at n%len(Pickups).
	Pickups     [4]Pickup
	PickupCount uint8
}

// Pickup is some of an item that the player has taken.
type Pickup struct {
	Item   Item
	Amount uint8
}

// MoveState is all that one step of player movement hands to the next.
type MoveState struct {
	Mode        MoveMode
	Dialect     Dialect // picks the hull
	Flags       MoveFlags
	Timer       uint16 // milliseconds until the timed flags clear
	Origin      mgl32.Vec3
	Velocity    mgl32.Vec3
	ViewAngles  [2]Angle // pitch and yaw
	DeltaAngles [2]Angle // added to a command's angles, so that the server can turn the player
	Gravity     int16
	Ground      EntityNumber // what the player stands on, with MoveOnGround
	GroundPose  Pose         // of that entity as the last command ended, with MoveRiding
	WaterLevel  WaterLevel
	Liquid      bsp.Contents
	Stride      uint16 // milliseconds run since the last footstep
	EventCount  uint8  // event n is at Events[n%len(Events)], so that each fires once
	Events      [4]Event
}

// MoveMode is the kind of movement that a player has.
type MoveMode uint8

// The movement modes.
const (
	MoveNormal MoveMode = iota
	MoveNoclip
	MoveDead
	MoveFrozen
)

// MoveFlags are the conditions that last from one command to the next.
type MoveFlags uint16

// The movement flags. MoveLanded, MoveWaterJump and MoveTeleported are timed by MoveState.Timer.
const (
	MoveOnGround MoveFlags = 1 << iota
	MoveCrouched
	MoveJumpHeld
	MoveOnLadder
	MoveLanded     // no jump yet after a hard landing
	MoveWaterJump  // no control while leaping out of water
	MoveTeleported // held still after a teleport or a spawn
	MoveRiding     // the ground is a brush model, which may move
	MoveBodiless   // only a view, which no mover and no trigger meets
)

// WaterLevel says how deep a player is in a liquid.
type WaterLevel uint8

// The water levels.
const (
	WaterNone WaterLevel = iota
	WaterFeet
	WaterWaist
	WaterHead
)

// Event is something that happens once, to be seen or heard.
type Event struct {
	Kind EventKind
	Parm uint8 // for a fall, its severity: impact speed² / 10,000
}

// EventKind names an event.
type EventKind uint8

// The events. Player movement raises those up to EventWaterLeaveHead.
const (
	EventNone EventKind = iota
	EventFootstep
	EventFootstepLadder
	EventJump
	EventFallShort
	EventFallMedium
	EventFallFar
	EventWaterEnterFeet
	EventWaterEnterWaist
	EventWaterEnterHead
	EventWaterLeaveFeet
	EventWaterLeaveWaist
	EventWaterLeaveHead
	EventOtherFootstep
	EventTeleport
	EventItemRespawn
	EventPain
	EventDeath
)
