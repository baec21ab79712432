package sharedgame

import (
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// EntityNumber is an entity's slot. The world has slot 0, and the clients the next ones.
type EntityNumber uint16

// WorldEntity is the slot of the world.
const WorldEntity EntityNumber = 0

// The limits of a level.
const (
	MaxEntities = 8192
	MaxClients  = 255
	MaxModels   = 8192
	WorldExtent = 1 << 17 // no coordinate lies further from the origin
)

// EntityState is what a snapshot tells a client about an entity.
type EntityState struct {
	Number    EntityNumber
	Type      EntityType
	Teleports uint8 // changes when the entity jumps or its slot is reused, and so must not glide
	Origin    mgl32.Vec3
	Angles    mgl32.Vec3 // pitch, yaw and roll in degrees
	Velocity  mgl32.Vec3 // in units a second; beside a Motion, that of a conveyor's surface

	Model    ModelIndex
	Attached [3]ModelIndex // further models, such as a held weapon
	Effects  EntityEffects
	Render   RenderFlags
	Skin     uint8
	Frame    uint16 // shown where no layer plays
	Layers   Layers
	Twist    Twist
	Stance   Stance  // of a player, whose Layers and legs the client works out
	Scale    float32 // of a skeletal model and its root motion; 0 is 1

	Solid    Solid
	Box      Box          // with SolidBox
	Contents bsp.Contents // with SolidBox

	Loop       SoundIndex // plays for as long as it is set
	Event      Event
	EventCount uint8 // changes with each Event, so that a repeat is told apart

	// How the Loop plays. 0 is full volume, and AttenuationStatic; an attenuation below 0 is none.
	LoopVolume, LoopAttenuation float32

	Light   Light   // with EntityLight
	Beam    Beam    // with EntityBeam
	Missile Missile // with EntityMissile
	Motion  Motion

	// The server fills in the rest as it makes a snapshot.

	// Carrier is the entity that it moves with if it has a Motion, and otherwise the mover that it rests on; or 0.
	Carrier EntityNumber
	// Onward is the travel that will follow Motion.Travel unless something comes between, if that is known.
	Onward Trajectory
}

// Pose returns its origin and angles.
func (s *EntityState) Pose() Pose { return Pose{s.Origin, s.Angles} }

// OriginAt returns where a projectile is at a time if the snapshots leave its flight to the client, and else its origin.
func (s *EntityState) OriginAt(t time.Duration) mgl32.Vec3 {
	if s.Missile.At == 0 {
		return s.Origin
	}
	return s.Origin.Add(s.Velocity.Mul(float32((t - s.Missile.At.Duration()).Seconds())))
}

// Beam is a ray of light from an entity's origin.
type Beam struct {
	End   mgl32.Vec3
	Color uint32 // 0xRRGGBB
	Width uint8
}

// EntityType tells the client how to treat an entity.
type EntityType uint8

// The entity types.
const (
	EntityGeneral EntityType = iota // a model
	EntityPlayer
	EntityPusher // a brush model
	EntityLight
	EntityBeam
	EntitySpeaker
	EntityPlayerCorpse
	EntityMonster
	EntityMonsterCorpse
	EntityItem
	EntityGib
	EntityPushTrigger
	EntityTeleportTrigger
	EntityMissile
)

// ModelIndex names a model through the configstrings. Index 0 is no model.
type ModelIndex uint16

// Solid is the shape with which an entity blocks others.
type Solid uint8

// The solid types.
const (
	SolidNot Solid = iota
	SolidTrigger
	SolidBox
	SolidBrush
)

// Light is a point light or a spot as a mapper describes it.
type Light struct {
	Color    mgl32.Vec3 // its largest component is 1
	Strength float32    // the light key: about how far it reaches
	Style    LightStyle
	// A spot shines along its entity's angles: fully to Inner, and fading out at Outer, in degrees. Outer 0 is no spot.
	Inner, Outer float32
}

// BrushModel returns N for the model name "*N", which stands for a model of the map.
func BrushModel(name string) (int, bool) {
	digits, starred := strings.CutPrefix(name, "*")
	if !starred {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	return n, err == nil && n > 0
}

// InWorld reports whether a point lies within WorldExtent.
func InWorld(p mgl32.Vec3) bool {
	return max(mgl32.Abs(p[0]), mgl32.Abs(p[1]), mgl32.Abs(p[2])) <= WorldExtent
}
