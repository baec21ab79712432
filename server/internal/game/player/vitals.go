package player

import (
	"math"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

// Vitals are what ends with a player's life.
type Vitals struct {
	AirUntil                      sharedgame.Time
	NextDrown, NextBurn, NextPain sharedgame.Time
	Drowning                      int // the damage of the last gasp
	Breathless                    uint8
	DiedAt, ShieldGlows           sharedgame.Time
}

const (
	breath       = 12 * sharedgame.Second
	burnPeriod   = 100 * sharedgame.Millisecond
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
	p.wearSuit(w)
	suited := p.powered(w, sharedgame.ItemEnviro)
	switch now := w.Time(); {
	case p.WaterLevel < sharedgame.WaterHead || p.Flags.Has(game.FlagMechanical),
		suited || p.powered(w, sharedgame.ItemBreather) || p.powered(w, sharedgame.ItemInvulnerability):
		p.AirUntil, p.Drowning = now+breath, 0
	case now > p.AirUntil && now >= p.NextDrown && p.Status == game.Alive:
		p.drown(w)
	}
	p.Breathless = uint8(math.MaxUint8 - min(max(p.AirUntil-w.Time(), 0), breath)*math.MaxUint8/breath)
	if p.WaterLevel == sharedgame.WaterNone || w.Time() < p.NextBurn {
		return
	}
	p.NextBurn = w.Time() + burnPeriod
	if p.Liquid&bsp.ContentsLava != 0 && !p.Flags.Has(game.FlagImmuneLava) {
		burn := 3
		if suited {
			burn = 1
		}
		w.Damage(p, game.Damage{Amount: burn * int(p.WaterLevel), Means: game.MeansLava})
	}
	if p.Liquid&bsp.ContentsSlime != 0 && !p.Flags.Has(game.FlagImmuneSlime) && !suited {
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

// respawn answers a dead player's key.
func (p *Player) respawn(w *game.World) {
	if w.Time() >= p.DiedAt+respawnDelay && p.Status != game.Bodiless {
		w.Mode().Revive(w, p)
	}
}
