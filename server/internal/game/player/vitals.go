package player

import (
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

// Vitals are what ends with a player's life.
type Vitals struct {
	Inventory Inventory

	AirUntil                      sharedgame.Time
	NextDrown, NextBurn, NextPain sharedgame.Time
	Drowning                      int // the damage of the last gasp
	DiedAt                        sharedgame.Time
}

const (
	breath       = 12 * sharedgame.Second
	burnPeriod   = 100 * sharedgame.Millisecond
	painPeriod   = 700 * sharedgame.Millisecond
	respawnDelay = sharedgame.Second
	harmlessFall = 30
)

// feelEvents takes the falls among the events that the movement has raised since it had raised so many,
// and lets others know of them all.
func (p *Player) feelEvents(w *game.World, since uint8) {
	for ; since != p.Move.EventCount; since++ {
		event := p.Move.Events[int(since)%len(p.Move.Events)]
		p.Raise(event.Kind, event.Parm)
		if event.Kind == sharedgame.EventFallMedium || event.Kind == sharedgame.EventFallFar {
			w.Damage(p, game.Damage{Amount: max((int(event.Parm)-harmlessFall)/2, 1), Means: game.MeansFalling})
		}
	}
}

func (p *Player) feelLiquid(w *game.World) {
	switch now := w.Time(); {
	case p.WaterLevel < sharedgame.WaterHead || p.Flags.Has(game.FlagMechanical):
		p.AirUntil, p.Drowning = now+breath, 0
	case now > p.AirUntil && now >= p.NextDrown && p.Status == game.Alive:
		p.drown(w)
	}
	if p.WaterLevel == sharedgame.WaterNone || w.Time() < p.NextBurn {
		return
	}
	p.NextBurn = w.Time() + burnPeriod
	if p.Liquid&bsp.ContentsLava != 0 && !p.Flags.Has(game.FlagImmuneLava) {
		w.Damage(p, game.Damage{Amount: 3 * int(p.WaterLevel), Means: game.MeansLava})
	}
	if p.Liquid&bsp.ContentsSlime != 0 && !p.Flags.Has(game.FlagImmuneSlime) {
		w.Damage(p, game.Damage{Amount: int(p.WaterLevel), Means: game.MeansSlime})
	}
}

func (p *Player) drown(w *game.World) {
	if w.Dialect == sharedgame.DialectXP {
		p.Drowning, p.NextDrown = min(p.Drowning+17, 30), w.Time()+2700*sharedgame.Millisecond
	} else {
		p.Drowning, p.NextDrown = min(max(p.Drowning+2, 4), 15), w.Time()+sharedgame.Second
	}
	w.Damage(p, game.Damage{Amount: p.Drowning, Flags: game.DamageNoArmor, Means: game.MeansWater})
}

// Pain cries out, but not at every blow.
func (p *Player) Pain(w *game.World, damage game.Damage) {
	if w.Time() >= p.NextPain {
		p.NextPain = w.Time() + painPeriod
		p.Raise(sharedgame.EventPain, uint8(min(damage.Amount, 255)))
	}
}

// Die leaves a body, which bursts if it takes much more.
func (p *Player) Die(w *game.World, damage game.Damage) {
	p.adopt(w)
	if p.Status == game.Alive {
		p.Status, p.Move.Mode, p.DiedAt = game.Dead, sharedgame.MoveDead, w.Time()
		p.Flags |= game.FlagDeadMonster
		p.Raise(sharedgame.EventDeath, uint8(damage.Means))
		w.Broadcast(sharedgame.PrintMedium, p.Name+" "+obituary(damage.Means)+".\n")
	}
	if p.Health < game.GibHealth {
		p.Status, p.TakeDamage = game.Gibbed, game.DamageNo
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectGibs, Origin: p.State.Origin, Count: 4})
	}
	p.publish(w)
}

func obituary(means game.Means) string {
	switch means {
	case game.MeansFalling:
		return "fell too far"
	case game.MeansSuicide:
		return "gave up"
	case game.MeansTelefrag:
		return "stood where something else arrived"
	case game.MeansWater:
		return "drowned"
	case game.MeansSlime:
		return "dissolved"
	case game.MeansLava:
		return "burned up in the lava"
	case game.MeansCrush:
		return "was crushed"
	case game.MeansLaser:
		return "crossed a laser"
	case game.MeansExplosive, game.MeansBarrel:
		return "was blown up"
	case game.MeansExit:
		return "tried to leave"
	default:
		return "died"
	}
}

// Kill ends a living player's life, whatever protects it.
func (p *Player) Kill(w *game.World) {
	if p.Status == game.Alive {
		p.Health = 0
		p.Die(w, game.Hurt(p, 0, game.MeansSuicide))
	}
}

// respawn answers a dead player's key: alone the level starts again, and otherwise the player does.
func (p *Player) respawn(w *game.World) {
	switch {
	case w.Time() < p.DiedAt+respawnDelay:
	case w.Rules.Mode == sharedgame.ModeSinglePlayer:
		w.Restart = true
	default:
		_ = p.Spawn(w) // it never fails
	}
}
