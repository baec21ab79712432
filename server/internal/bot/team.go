package bot

import (
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// How much a duty draws a bot, to be set against an item's worth by its distance.
const (
	atLeisure = 0.005
	inEarnest = 0.05
	inHaste   = 0.3
)

// leash is where a bot's duty lets it go for other things. The zero one is anywhere.
type leash struct {
	centre vec
	reach  float32
	// busy is set if it has no time to chase anybody.
	busy bool
}

func (l *leash) allows(place vec) bool { return l.reach == 0 || distance(l.centre, place) < l.reach }

// track is the way to something that moves, from where a side has last known it to be.
type track struct {
	field nav.Field
	feet  vec
	known sharedgame.Time // when, or 0
}

func (b *Bot) isHostile(e *game.Entity) bool {
	if other, ok := b.world.Get(e.Handle()).(*player.Player); ok {
		return b.self.Fights(b.world, other)
	}
	return e.Classname != "monster_testdummy_puppet" && e.Classname != "misc_insane" // they harm nobody
}

func (b *Bot) hasMates() bool { return b.world.Rules.Mode != sharedgame.ModeDeathmatch }

// remoteness ranks foes. One who has the flag counts as much nearer.
func (b *Bot) remoteness(e *game.Entity) float32 {
	far := distance(b.eye, e.State.Origin)
	if b.self.Side.IsSide() && b.world.Match.Flags.Of(b.self.Side).Carrier == e.Handle() {
		return far / 4
	}
	return far
}

// duty returns what the game's mode asks of a bot, if anything.
func (b *Bot) duty(here nav.Place, firepower float32) (choice, leash) {
	switch mode := b.world.Rules.Mode; {
	case mode == sharedgame.ModeCoop:
		return b.accompany(here)
	case mode == sharedgame.ModeCTF && b.self.Side.IsSide():
		return b.playForFlags(here, firepower)
	}
	return choice{}, leash{}
}

// accompany keeps a bot near the nearest living person.
func (b *Bot) accompany(here nav.Place) (choice, leash) {
	const gap, reach = 160, 600
	var leader *player.Player
	for p := range player.All(b.world) {
		if !p.Bot && isAlive(&p.Entity) && (leader == nil || b.remoteness(&p.Entity) < b.remoteness(&leader.Entity)) {
			leader = p
		}
	}
	if leader == nil {
		return choice{}, leash{}
	}
	t := &b.crew.leaders[leader.State.Number]
	t.feet, t.known = feetOf(&leader.Entity), b.now
	follow := choice{b.pursue(t, here), inEarnest / 2}
	if follow.gap = gap; distance(b.feet, t.feet) > reach {
		follow.appeal, follow.pressing = inHaste, true
	}
	return follow, leash{centre: t.feet, reach: reach}
}

// pursue returns the errand of going to what is tracked. The track's field lags behind that, so the last stretch is searched for.
func (b *Bot) pursue(t *track, here nav.Place) errand {
	const astray, near = 48, 500
	e := errand{purpose: onDuty, feet: t.feet, field: &t.field}
	if far, found := b.atlas.Distance(here, &t.field); !found || distance(t.field.Goal(), t.feet) > astray {
		if b.atlas.press(&t.field, t.feet); !found || far < near {
			e.field = nil
		}
	}
	return e
}

// makeRoom returns a step away from a friend who has come up close, so that a bot at its post blocks no way.
func (b *Bot) makeRoom() vec {
	const elbowRoom = 64
	for _, c := range b.crew.creatures {
		if away := between(c.State.Origin, b.self.State.Origin); c.Entity != &b.self.Entity && length(away) < elbowRoom && c.IsPlayer() {
			back := unit(level(away))
			for _, way := range [...]vec{rightOf(back), rightOf(back).Mul(-1), back} {
				if way = unit(ahead(way, back, 0.5)); b.canStep(way) {
					return way
				}
			}
		}
	}
	return vec{}
}
