package monsters

import (
	"cmp"
	"math"
	"strings"

	"glint/server/internal/nav"
	"glint/sharedgame"
)

// cry is one of a monster's sounds.
type cry uint8

const (
	crySight cry = iota
	cryIdle
	crySearch
	cryPain
	cryDeath
	cryAttack
	cryPain2
	cryWindUp
	cryMelee
	cryStep
	cryRocket
	cryHeavy // a grenade or a rail
	cryStun
	cries
)

// dress gives it Quake II's model and sounds where the player's data has them, and otherwise its kind's.
func (b *brain) dress() error {
	looks := sharedgame.Asset{BuiltIn: b.breed.builtInModel()}
	if b.breed.classic.model != "" {
		looks.Classic = "models/monsters/" + b.breed.classic.model + "/tris.md2"
	}
	name := cmp.Or(b.Model, looks.Pick(b.w.HasModel))
	if _, brushes := sharedgame.BrushModel(name); brushes {
		name = looks.BuiltIn
	}
	b.Classic, b.State.Skin = name == looks.Classic, b.breed.skin
	if b.Classic {
		b.State.Skin *= 2
		b.State.Scale = b.breed.box.Size()[2] / breeds[b.Classname].box.Size()[2]
	} else if name == looks.BuiltIn {
		b.State.Scale = b.breed.scale()
	}
	for c, sound := range b.breed.voice(b.w.HasSound) {
		b.Voice[c] = b.w.SoundIndex(sound)
	}
	_, err := b.w.SetModel(b.Monster, name)
	return err
}

func (b *breed) builtInModel() string { return "models/monsters/" + b.name + "/tris.iqm" }

// scale fits its kind's model to its box. What flies fills the box in width too.
func (b *breed) scale() float32 {
	size := b.box.Size()
	if b.medium == nav.Air {
		return float32(math.Sqrt(float64(size[2] / b.height * size[0] / manSized.Size()[0])))
	}
	return size[2] / b.height
}

func (b *breed) voice(has func(sound string) bool) [cries]string {
	kind := b.name
	voice := [cries]string{
		crySight: "monsters/" + kind + "/sight.wav", cryIdle: "monsters/" + kind + "/idle.wav", crySearch: "monsters/" + kind + "/search.wav",
		cryPain: "monsters/" + kind + "/pain1.wav", cryPain2: "monsters/" + kind + "/pain2.wav", cryDeath: "monsters/" + kind + "/death.wav",
		cryAttack: "monsters/" + kind + "/attack.wav", cryWindUp: "monsters/" + kind + "/windup.wav",
		cryMelee: "monsters/" + kind + "/melee.wav", cryStep: "monsters/" + kind + "/step.wav",
	}
	for _, a := range b.attacks {
		switch a.arm {
		case armRocket:
			voice[cryRocket] = "monsters/tank/rocket.wav"
		case armGrenade:
			voice[cryHeavy] = "weapons/grenadelauncher/fire.wav"
		case armRail:
			voice[cryHeavy] = "weapons/railgun/fire.wav"
		default:
		}
	}
	if b.kind == charger {
		voice[cryStun] = "monsters/charger/stun.wav"
	}
	if b.medium != nav.Ground {
		voice[cryStep] = ""
	}
	if b.class == driverClass {
		voice[cryRocket] = "monsters/turret/attack.wav"
	}
	folder, files, _ := strings.Cut(b.classic.sounds, " ")
	for c, file := range strings.Fields(files) {
		if sound := folder + "/" + file + soundSuffix; has(sound) {
			if voice[c] = sound; cry(c) == cryPain {
				voice[cryPain2] = sound
			}
		}
	}
	return voice
}

const soundSuffix = ".wav"

func (b *brain) hum() sharedgame.SoundIndex {
	if b.breed.medium != nav.Air {
		return 0
	}
	return b.w.SoundIndex("monsters/flyer/fly.wav")
}

func (b *brain) say(c cry) {
	sound := sharedgame.Sound{Index: b.Voice[c], Channel: sharedgame.ChannelVoice, Volume: 1, Attenuation: sharedgame.AttenuationNormal}
	switch c {
	case cryAttack, cryRocket, cryHeavy, cryMelee:
		sound.Channel = sharedgame.ChannelWeapon
	case cryWindUp:
		sound.Channel = sharedgame.ChannelItem
	case cryStep:
		sound.Channel, sound.Attenuation = sharedgame.ChannelBody, sharedgame.AttenuationIdle
	case cryIdle:
		sound.Attenuation = sharedgame.AttenuationIdle
	default:
	}
	b.w.Play(b.Monster, sound)
}

// tread is a footstep. In a liquid it is a player's, which the client shows with its splash.
func (b *brain) tread() {
	if b.WaterLevel == sharedgame.WaterNone {
		b.say(cryStep)
	} else {
		b.Raise(sharedgame.EventOtherFootstep, 0)
	}
}

// clipOr returns a clip's name if the model has that, and otherwise a standard one's.
func (b *brain) clipOr(own, standard string) string {
	if b.w.Figure(b.Monster).Has(own) {
		return own
	}
	return standard
}

// aimBody twists its trunk towards the enemy, and turns its head as it searches.
func (b *brain) aimBody() {
	const most, rate, sweep, sweepPeriod = 45, 240, 50, 3.0
	var pitch, yaw, head float32
	switch {
	case b.Mood == Hunting && b.Sees && b.foe != nil && b.Act.Kind != Stunned:
		angles := sharedgame.AnglesOf(b.foe.Bounds.Centre().Sub(b.Bounds.Centre()))
		pitch, yaw = angles[sharedgame.Pitch], wrap(angles[sharedgame.Yaw]-b.yaw())
	case b.Mood == Searching:
		head = sweep * float32(math.Sin(2*math.Pi*(b.Until-b.now).Seconds()/sweepPeriod))
	}
	b.TwistToward(sharedgame.TwistPitch, min(max(pitch, -most), most), rate)
	b.TwistToward(sharedgame.TwistYaw, min(max(yaw, -most), most), rate)
	b.TwistToward(sharedgame.TwistHead, head, rate)
}
