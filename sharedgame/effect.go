package sharedgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// Effect is a sound or a temporary entity: something that a snapshot reports once, and that needs no slot.
type Effect struct {
	Kind      EffectKind
	Entity    EntityNumber // that a sound follows, that a bullet has marked, or that has fired; or WorldEntity
	Origin    mgl32.Vec3
	Direction mgl32.Vec3 // out of a surface, or along a shot; of a trail, the whole way to its end; of debris, to a corner of what broke
	Count     uint16     // particles or pieces; the strength of a quake
	Style     uint8      // what a splash is of; the MissileKind of an explosion; the Item of a shield
	Sound     Sound      // with EffectSound
	Deed      Deed       // with EffectWeapon and EffectRail
	Age       uint8      // on its way, the ticks since it happened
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
	EffectWeapon  // a muzzle flash, or another Deed
	EffectRail    // a trail
	EffectBubbles // a trail
	EffectBFGLash // a trail
	EffectBFGBurn // on each victim of its blast
	EffectBoltHit
	EffectPunch
	EffectShield // power armour has taken a hit
)

// DebrisGlass is the style of debris that could be seen through.
const DebrisGlass = 1

// What a splash is of, as target_splash numbers it.
const (
	SplashSparks = iota + 1
	SplashBlueWater
	SplashBrownWater
	SplashSlime
	SplashLava
	SplashBlood
)

// SplashOf returns the style of a splash in a liquid.
func SplashOf(liquid bsp.Contents) uint8 {
	switch {
	case liquid&bsp.ContentsLava != 0:
		return SplashLava
	case liquid&bsp.ContentsSlime != 0:
		return SplashSlime
	}
	return SplashBlueWater
}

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
	PrintTeamChat
)

// MaxChat is the length of the longest line of chat, in characters.
const MaxChat = 150
