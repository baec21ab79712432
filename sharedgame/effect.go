package sharedgame

import "github.com/go-gl/mathgl/mgl32"

// Effect is a sound or a temporary entity: something that a snapshot reports once, and that needs no slot.
type Effect struct {
	Kind      EffectKind
	Entity    EntityNumber // that a sound follows; WorldEntity leaves it at Origin
	Origin    mgl32.Vec3
	Direction mgl32.Vec3
	Count     uint16 // particles or pieces; the strength of a quake
	Style     uint8  // what a splash is of, as target_splash numbers it
	Sound     Sound  // with EffectSound
}

// EffectKind names an effect.
type EffectKind uint8

// The effects.
const (
	EffectSound EffectKind = iota
	EffectGunshot
	EffectBlood
	EffectMoreBlood
	EffectSplash
	EffectSparks
	EffectBulletSparks
	EffectLaserSparks
	EffectExplosion
	EffectTeleport
	EffectDebris
	EffectGibs
	EffectQuake
)

// MaxSounds is how many sounds a level can name.
const MaxSounds = 2048

// SoundIndex names a sound through the configstrings. Index 0 is no sound.
type SoundIndex uint16

// Sound says how to play a sound.
type Sound struct {
	Index       SoundIndex
	Channel     Channel
	Volume      float32 // from 0 to 1
	Attenuation float32
	Offset      uint16 // milliseconds before it starts
}

// The usual attenuations.
const (
	AttenuationNone = iota // as loud everywhere
	AttenuationNormal
	AttenuationIdle
	AttenuationStatic
)

// Channel is one of an entity's voices. A new sound ends the last one on its channel, but for ChannelAuto.
type Channel uint8

// The channels.
const (
	ChannelAuto Channel = iota
	ChannelWeapon
	ChannelVoice
	ChannelItem
	ChannelBody
)

// ChannelEverywhere is added to a channel to have the sound heard through walls.
const ChannelEverywhere Channel = 8

// Print is a text for a player.
type Print struct {
	Kind PrintKind
	Text string
}

// PrintKind says where and how a text is shown.
type PrintKind uint8

// The kinds of text.
const (
	PrintLow PrintKind = iota
	PrintMedium
	PrintHigh
	PrintChat
	PrintCenter
)
