package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// Outbox is what the server has yet to tell the clients. It is not saved.
type Outbox struct {
	Changed []protocol.ConfigIndex
	Effects []sharedgame.Effect
	Prints  []Print
}

// What an Outbox takes in one tick. The rest is dropped.
const (
	maxEffects = 1024
	maxPrints  = 64
)

// Print is a text for one player, or with the zero To for all.
type Print struct {
	To Handle
	sharedgame.Print
}

// Empty forgets what has been sent.
func (o *Outbox) Empty() { o.Changed, o.Effects, o.Prints = o.Changed[:0], o.Effects[:0], o.Prints[:0] }

// Effect shows a temporary entity, or plays a sound, for those who may see or hear its origin.
func (w *World) Effect(effect sharedgame.Effect) {
	if len(w.Outbox.Effects) < maxEffects && sharedgame.InWorld(effect.Origin) && sharedgame.InWorld(effect.Direction) {
		w.Outbox.Effects = append(w.Outbox.Effects, effect)
	}
}

// Sound plays a file under sound/ from an entity, at full volume and the normal attenuation. "" plays nothing.
func (w *World) Sound(from Actor, channel sharedgame.Channel, name string) {
	w.Play(from, sharedgame.Sound{Index: w.SoundIndex(name), Channel: channel, Volume: 1, Attenuation: sharedgame.AttenuationNormal})
}

// Play plays a sound from an entity.
func (w *World) Play(from Actor, sound sharedgame.Sound) {
	e := from.Core()
	if sound.Index == 0 || sound.Index >= sharedgame.MaxSounds || !(sound.Volume > 0 && sound.Attenuation >= 0) {
		return
	}
	if sound.Channel&^sharedgame.ChannelEverywhere > sharedgame.ChannelBody {
		sound.Channel &= sharedgame.ChannelEverywhere
	}
	sound.Volume, sound.Attenuation = min(sound.Volume, 1), mgl32.Clamp(sound.Attenuation, 0, sharedgame.AttenuationStatic+1)
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectSound, Entity: e.State.Number, Origin: e.Bounds.Centre(), Sound: sound})
}

// Print sends a text to a player. To any other entity it does nothing.
func (w *World) Print(to Actor, kind sharedgame.PrintKind, text string) {
	if e := to.Core(); e.IsPlayer() {
		w.print(e.Handle(), kind, text)
	}
}

// CenterPrint shows a player a text in the middle of the screen.
func (w *World) CenterPrint(to Actor, text string) { w.Print(to, sharedgame.PrintCenter, text) }

// Broadcast sends a text to every player.
func (w *World) Broadcast(kind sharedgame.PrintKind, text string) { w.print(Handle{}, kind, text) }

// Say sends a text to a player, or with the zero handle to all, however full the Outbox is. The caller limits its rate.
func (w *World) Say(to Handle, kind sharedgame.PrintKind, text string) {
	w.Outbox.Prints = append(w.Outbox.Prints, Print{to, sharedgame.Print{Kind: kind, Text: text}})
}

func (w *World) print(to Handle, kind sharedgame.PrintKind, text string) {
	if len(w.Outbox.Prints) < maxPrints {
		w.Say(to, min(kind, sharedgame.PrintCenter), text)
	}
}
