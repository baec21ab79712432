package server

import (
	"cmp"
	"slices"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type placedEffect struct {
	sharedgame.Effect
	place      place
	everywhere bool
}

// rank orders effects for a snapshot that has no room for all.
func rank(e *sharedgame.Effect) int {
	switch e.Kind {
	case sharedgame.EffectGunshot, sharedgame.EffectSplash, sharedgame.EffectSparks, sharedgame.EffectBulletSparks,
		sharedgame.EffectLaserSparks, sharedgame.EffectBubbles, sharedgame.EffectBoltHit:
		return rankMark
	case sharedgame.EffectBlood, sharedgame.EffectMoreBlood, sharedgame.EffectPunch, sharedgame.EffectShield, sharedgame.EffectBFGLash:
		return rankHit
	default:
		return rankNotable
	}
}

const (
	rankNotable = iota
	rankHit
	rankMark
)

func (b *broadcast) takeEffects() {
	b.keepNotableEffects()
	for i := range b.world.Outbox.Effects {
		b.addEffect(&b.world.Outbox.Effects[i])
	}
	if b.coarse {
		slices.SortStableFunc(b.effects, func(x, y placedEffect) int {
			return cmp.Or(rank(&x.Effect)-rank(&y.Effect), int(x.Age)-int(y.Age))
		})
	}
	for i := range b.effects {
		b.ledger.PutEffect(&b.effects[i].Effect)
	}
}

// keepNotableEffects drops all but those that a client who loses snapshots may be told again.
func (b *broadcast) keepNotableEffects() {
	kept := 0
	for i := range b.effects {
		if e := &b.effects[i]; e.Age < protocol.Repeats && rank(&e.Effect) == rankNotable && b.tick == b.world.Tick-1 {
			e.Age++
			b.effects[kept], b.effects[i] = b.effects[i], b.effects[kept] // each keeps memory of its own
			kept++
		}
	}
	b.effects = b.effects[:kept]
}

func (b *broadcast) addEffect(effect *sharedgame.Effect) {
	const offTheWall = 8
	b.effects = slices.Grow(b.effects, 1)[:len(b.effects)+1] // with the memory of a dropped one
	e := &b.effects[len(b.effects)-1]
	e.Effect, e.everywhere = *effect, isEverywhere(effect)
	e.Sound.Channel &^= sharedgame.ChannelEverywhere
	b.visibility.locate(&e.place, sharedgame.Box{}.At(e.Origin).Grown(offTheWall))
	if b.coarse {
		protocol.CoarsenEffect(&e.Effect)
	}
}

func isEverywhere(e *sharedgame.Effect) bool {
	return e.Kind == sharedgame.EffectQuake || e.Kind == sharedgame.EffectSound &&
		(e.Sound.Channel&sharedgame.ChannelEverywhere != 0 || e.Sound.Attenuation == sharedgame.AttenuationNone)
}

// showEffects picks what a client may see or hear. It predicts its own shots, and so needs no repeat of them.
func (b *broadcast) showEffects(c *client, seesAll bool) {
	for i := range b.effects {
		e := &b.effects[i]
		if e.Age > 0 && (!c.feed.Lossy || e.Kind == sharedgame.EffectWeapon && e.Entity == c.player.Slot) {
			continue
		}
		if seesAll || e.everywhere || len(e.place.clusters) == 0 || b.visibility.reaches(&c.viewer, &e.place, true) {
			c.feed.ShowEffect(i)
		}
	}
}
