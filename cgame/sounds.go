package cgame

import (
	"path"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/audio"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

const (
	// detune is how far the pitch of a sound may stray.
	detune = 0.04
	// A fight is over when nothing has been heard of it for fightLasts.
	fightLasts = 12 * time.Second
	// unseen marks the source of an entity that is in no snapshot. No sceneID has that bit.
	unseen = 1 << 24
)

// sounds is the game's way to the ears. Without a mixer it is silent.
type sounds struct {
	mixer *audio.Mixer
	bank  *audio.Bank
	muted bool

	acoustics acoustics
	loops     []audio.Cue
	events    eventsHeard
	impacts   impactsHeard

	hits       uint16 // the count of the last hit that was heard, plus 1; or 0
	health     int16
	fightUntil time.Duration
}

// SoundThrough makes the game play on a mixer, and loads the sounds that the level has named.
func (g *Game) SoundThrough(mixer *audio.Mixer, bank *audio.Bank) {
	g.sounds.mixer, g.sounds.bank = mixer, bank
	for index := sharedgame.SoundIndex(1); index < sharedgame.MaxSounds && g.soundName(index) != ""; index++ {
		bank.Sound(g.soundName(index), "")
	}
}

// LoadOwnSounds loads the sounds of a fight, which the server never names.
// Any other takes its few milliseconds beside the frames when it is first played.
func (g *Game) LoadOwnSounds() {
	for _, v := range discharges {
		for _, asset := range [...]sharedgame.Asset{v.fire, v.swing, v.charge, v.spinUp, v.spinDown, v.reload, v.aim, v.after} {
			g.sounds.bank.Sound(g.pickSound(asset), "")
		}
	}
	for _, folder := range [...]string{"impacts/", "hud/"} {
		for _, file := range g.library.Files().List("sound/" + folder) {
			// A number marks a further take.
			if stem := strings.TrimSuffix(file, path.Ext(file)); !strings.ContainsAny(stem, "0123456789") {
				g.sounds.bank.Sound(folder+stem+wavExtension, "")
			}
		}
	}
	for _, m := range materials {
		g.sounds.bank.Sound(m.footstep, "")
	}
}

func (g *Game) soundName(index sharedgame.SoundIndex) string {
	return g.stream.Gamestate.Configstrings.Get(protocol.ConfigSound(index))
}

// Music returns the name of the level's music, and whether the player is in a fight.
func (g *Game) Music() (name string, fight bool) {
	newest := g.stream.Snapshots.Newest()
	return g.stream.Gamestate.Configstrings.Get(protocol.ConfigMusic), newest != nil && newest.Time().Duration() < g.sounds.fightUntil
}

// playOn plays a sound that follows an entity of the newest snapshot.
func (g *Game) playOn(number sharedgame.EntityNumber, channel sharedgame.Channel, name string) {
	g.play(g.cueOn(number, channel, name))
}

// playLater is playOn after a delay.
func (g *Game) playLater(number sharedgame.EntityNumber, delay sharedgame.Time, name string) {
	cue := g.cueOn(number, sharedgame.ChannelAuto, name)
	cue.Delay = delay.Duration()
	g.play(cue)
}

// playLocal plays a sound of the HUD.
func (g *Game) playLocal(name string) {
	cue := g.cueAt(mgl32.Vec3{}, name, "")
	cue.Interface, cue.Detune = true, 0
	g.play(cue)
}

func (g *Game) play(cue audio.Cue) {
	if cue.Sound != nil && !g.sounds.muted {
		g.sounds.mixer.Play(cue)
	}
}

func (g *Game) cueAt(origin mgl32.Vec3, name, model string) audio.Cue {
	if g.sounds.mixer == nil {
		return audio.Cue{}
	}
	return audio.Cue{Sound: g.sounds.bank.Sound(name, model), Origin: origin, Volume: 1, Attenuation: sharedgame.AttenuationNormal, Detune: detune}
}

// cueOn returns a cue with no sound for an entity that is not there.
func (g *Game) cueOn(number sharedgame.EntityNumber, channel sharedgame.Channel, name string) audio.Cue {
	newest := g.stream.Snapshots.Newest()
	if newest == nil || newest.Entity(number) == nil {
		return audio.Cue{}
	}
	e := newest.Entity(number)
	if e.Type == sharedgame.EntityMonster && channel == sharedgame.ChannelWeapon {
		g.sounds.fightUntil = newest.Time().Duration() + fightLasts
	}
	cue := g.cueAt(e.Origin, name, g.ModelName(e.Model))
	cue.Source, cue.Channel = g.sourceOf(e), uint8(channel)
	return cue
}

// sourceOf changes when an entity's slot is used again, so that no sound follows the newcomer.
func (g *Game) sourceOf(e *sharedgame.EntityState) audio.Source {
	if e.Number == g.stream.Gamestate.Player {
		return audio.Source(e.Number)
	}
	return audio.Source(sceneID(e))
}

// hear plays what a snapshot brings as soon as it comes. The picture shows it a tick or two later,
// which is about as long as the sound takes to get through the device.
func (g *Game) hear(s *protocol.Snapshot) {
	if g.sounds.mixer == nil {
		return
	}
	g.sounds.impacts.played = g.sounds.impacts.played[:0]
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Kind == sharedgame.EffectSound {
			g.hearSound(s, e)
		} else {
			g.hearEffect(e, s.Time())
		}
	}
	g.hearHits(&s.Player)
	g.hearBreather(s)
	var monsters bool
	for i := range s.Entities {
		g.hearEntityEvent(&s.Entities[i], s)
		g.hearGibLand(&s.Entities[i], s)
		monsters = monsters || s.Entities[i].Type == sharedgame.EntityMonster
	}
	if monsters && s.Player.Health < g.sounds.health && s.Player.Health < usualHealth {
		g.sounds.fightUntil = s.Time().Duration() + fightLasts
	}
	g.sounds.health = s.Player.Health
}

// usualHealth is where health stops running down by itself.
const usualHealth = 100

func (g *Game) hearSound(s *protocol.Snapshot, e *sharedgame.Effect) {
	name, from := g.soundName(e.Sound.Index), s.Entity(e.Entity)
	var cue audio.Cue
	if from != nil {
		cue = g.cueOn(e.Entity, e.Sound.Channel, name)
	} else if cue = g.cueAt(e.Origin, name, ""); e.Entity != sharedgame.WorldEntity {
		cue.Source, cue.Channel = audio.Source(e.Entity)|unseen, uint8(e.Sound.Channel)
	}
	if from == nil || from.Type != sharedgame.EntityMonster {
		cue.Detune = 0 // it may be a tune, or a door's start that leads into its loop
	}
	cue.Origin, cue.Volume, cue.Attenuation = e.Origin, e.Sound.Volume, e.Sound.Attenuation
	cue.Delay = sharedgame.Time(e.Sound.Offset).Duration()
	g.play(cue)
}
