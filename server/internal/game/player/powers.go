package player

import (
	"errors"
	"math"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

const (
	quadFactor  = 4
	powerNotice = 3 * sharedgame.Second // before its end
)

// powerSounds are those of a timed item's start, and of its coming end.
func powerSounds(which sharedgame.Item) (start, ending string) {
	switch which {
	case sharedgame.ItemQuad:
		return "items/damage.wav", "items/damage2.wav"
	case sharedgame.ItemInvulnerability:
		return "items/protect.wav", "items/protect2.wav"
	default:
		return "misc/power1.wav", "items/airout.wav"
	}
}

func (p *Player) powered(w *game.World, which sharedgame.Item) bool {
	return p.Powers.Left(which, w.Time()) > 0
}

// start makes a timed item or a silencer work.
func (p *Player) start(w *game.World, which sharedgame.Item) {
	if which == sharedgame.ItemSilencer {
		p.Arms.Quiet = uint8(min(int(p.Arms.Quiet)+item.Of(which).Amount, math.MaxUint8))
		return
	}
	p.Powers.Extend(which, w.Time(), item.PowerTime)
	sound, _ := powerSounds(which)
	w.Sound(p, sharedgame.ChannelAuto, sound)
}

func (p *Player) switchShield(w *game.World, which sharedgame.Item) error {
	switch {
	case p.Shield == which:
		p.Shield = sharedgame.ItemNone
		w.Sound(p, sharedgame.ChannelAuto, "misc/power2.wav")
	case !p.has(sharedgame.ItemCells):
		return errors.New("power armour needs cells")
	default:
		p.Shield = which
		w.Sound(p, sharedgame.ChannelAuto, "misc/power1.wav")
	}
	return nil
}

// wearSuit puts on a carried suit once it is needed: in slime or lava, or with the last of a breath.
func (p *Player) wearSuit(w *game.World) {
	const lastBreath = 2 * sharedgame.Second
	if p.Status != game.Alive || p.WaterLevel == sharedgame.WaterNone || p.powered(w, sharedgame.ItemEnviro) {
		return
	}
	gasping := p.WaterLevel == sharedgame.WaterHead && w.Time() > p.AirUntil-lastBreath && !p.powered(w, sharedgame.ItemBreather)
	suit := sharedgame.ItemNone
	switch {
	case p.Liquid&(bsp.ContentsSlime|bsp.ContentsLava) != 0 && p.has(sharedgame.ItemEnviro), gasping && !p.has(sharedgame.ItemBreather):
		suit = sharedgame.ItemEnviro
	case gasping:
		suit = sharedgame.ItemBreather
	}
	if p.has(suit) {
		p.Inventory.Stock[suit]--
		p.start(w, suit)
	}
}

// keepBelongings does what time does to them, and shows others the powers.
func (p *Player) keepBelongings(w *game.World) {
	for which := sharedgame.ItemQuad; which <= sharedgame.ItemEnviro; which++ {
		if left := p.Powers.Left(which, w.Time()); left <= powerNotice && left > powerNotice-sharedgame.Tick {
			_, ending := powerSounds(which)
			w.Sound(p, sharedgame.ChannelAuto, ending)
		}
	}
	if p.Health <= p.MaxHealth {
		p.NextDecay = 0
	} else if p.NextDecay != 0 && w.Time() >= p.NextDecay {
		p.Health, p.NextDecay = p.Health-1, w.Time()+sharedgame.Second
	}
	if !p.has(p.Shield) {
		p.Shield = sharedgame.ItemNone
	}
	if !p.has(p.Selected) {
		p.SelectItem(1)
	}
	p.Flags.Set(game.FlagPowerArmor, p.Shield != sharedgame.ItemNone)
	p.showEffect(sharedgame.EffectsQuad, p.powered(w, sharedgame.ItemQuad))
	p.showEffect(sharedgame.EffectsPent, p.powered(w, sharedgame.ItemInvulnerability))
	p.showEffect(sharedgame.EffectsPowerScreen, w.Time() < p.ShieldGlows)
}

func (p *Player) showEffect(effect sharedgame.EntityEffects, on bool) {
	if p.State.Effects &^= effect; on {
		p.State.Effects |= effect
	}
}
