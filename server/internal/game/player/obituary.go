package player

import (
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame/weapon"
)

// obituaries are those that the table of weapons does not have.
var obituaries = [...]weapon.Obituary{
	game.MeansUnknown:     {Alone: "died", By: "was killed by %"},
	game.MeansFalling:     {Alone: "fell too far"},
	game.MeansSuicide:     {Alone: "gave up"},
	game.MeansTelefrag:    {Alone: "stood where something else arrived", By: "stood where % arrived"},
	game.MeansWater:       {Alone: "drowned"},
	game.MeansSlime:       {Alone: "dissolved"},
	game.MeansLava:        {Alone: "burned up in the lava"},
	game.MeansCrush:       {Alone: "was crushed", By: "was crushed by %"},
	game.MeansTriggerHurt: {Alone: "went where nobody should"},
	game.MeansLaser:       {Alone: "crossed a laser"},
	game.MeansExplosive:   {Alone: "was blown up", By: "was blown up by %"},
	game.MeansBarrel:      {Alone: "stood too near a barrel", By: "stood by a barrel that % set off"},
	game.MeansSplash:      {Alone: "was scalded"},
	game.MeansExit:        {Alone: "tried to leave"},
	game.MeansMelee:       {Alone: "was struck down", By: "was struck down by %"},
	game.MeansHeld:        {Alone: "held on to a grenade for too long", By: "stood by while % held on to a grenade"},
	game.MeansLash:        {Alone: "was lashed by a BFG", By: "was lashed by %'s BFG"},
}

func (p *Player) obituary(w *game.World, blow *game.Damage) string {
	texts := obituaries[blow.Means]
	switch blow.Means {
	case game.MeansHit:
		texts = weapon.Of(blow.Weapon).Hit
	case game.MeansBlast:
		texts = weapon.Of(blow.Weapon).Blast
	default:
	}
	if killer := p.nameOf(w.Get(blow.Attacker)); killer != "" && texts.By != "" {
		return p.Name + " " + strings.Replace(texts.By, "%", killer, 1)
	}
	return p.Name + " " + texts.Alone
}

// nameOf returns what to call an attacker that is another creature, or else "".
func (p *Player) nameOf(attacker game.Actor) string {
	switch other, isPlayer := attacker.(*Player); {
	case isPlayer && other != p:
		return other.Name
	case attacker == nil || !attacker.Core().IsMonster():
		return ""
	}
	kind, _, _ := strings.Cut(strings.TrimPrefix(attacker.Core().Classname, "monster_"), "_")
	return "the " + kind
}
