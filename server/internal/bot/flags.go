package bot

import (
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// intelligence is what a side knows of the flags that are away from their bases. Whether each is, everyone is told.
type intelligence struct{ own, theirs track }

// part is what a bot does for its side in this life.
type part struct {
	defends     bool
	muster      vec // where it waits for other raiders
	musterUntil sharedgame.Time
}

// watchFlags tells the side where the bot sees its flag. Where the other is, the side knows from whoever has it, or had it last.
func (b *Bot) watchFlags() {
	if b.world.Rules.Mode != sharedgame.ModeCTF || !b.self.Side.IsSide() {
		return
	}
	flags, knows := &b.world.Match.Flags, b.crew.intelligence.Of(b.self.Side)
	if e := b.flagAway(flags.Of(b.self.Side)); e == nil {
		knows.own.known = 0
	} else if b.faces(e.State.Origin) && b.sees(e) {
		knows.own.feet, knows.own.known = feetOf(e), b.now
	}
	if e := b.flagAway(flags.Of(b.self.Side.Rival())); e != nil {
		knows.theirs.feet, knows.theirs.known = feetOf(e), b.now
	}
}

// flagAway returns a flag's carrier, or the flag where it has fallen, or nil.
func (b *Bot) flagAway(f *game.TeamFlag) *game.Entity {
	if f.State == sharedgame.FlagCarried {
		return b.world.Entity(f.Carrier)
	}
	return b.world.Entity(f.Fallen)
}

// role has the second of a side's bots defend, and each third after it.
func (b *Bot) role() (defends, alone bool) {
	var rank, count int
	for _, other := range b.crew.bots {
		if other == b {
			rank = count
		}
		if other.self.Side == b.self.Side {
			count++
		}
	}
	return rank%3 == 1, count == 1
}

func (b *Bot) playForFlags(here nav.Place, firepower float32) (choice, leash) {
	const (
		fresh      = 4 * sharedgame.Second // a sighting of a carrier
		handy      = 1200                  // an attacker turns aside so far for its own flag
		guardGap   = 200
		guardReach = 800
		wellArmed  = 4
	)
	side := b.self.Side
	own, theirs, knows := b.world.Match.Flags.Of(side), b.world.Match.Flags.Of(side.Rival()), b.crew.intelligence.Of(side)
	if own.State == sharedgame.FlagAbsent || theirs.State == sharedgame.FlagAbsent {
		return choice{}, leash{}
	}
	defends, alone := b.role()
	b.defends = defends
	carries, far := theirs.Carrier == b.self.Handle(), distance(b.feet, knows.own.feet)
	hunts := own.State != sharedgame.FlagHome && (defends || theirs.State == sharedgame.FlagCarried && (!carries || alone))
	located := knows.own.known != 0 && (b.now < knows.own.known+fresh || own.State == sharedgame.FlagDropped && knows.own.known+fresh > own.Since)
	hurry := func(e errand, pressing bool) (choice, leash) {
		e.pressing = pressing
		return choice{e, inHaste}, leash{busy: true}
	}
	switch {
	case own.State == sharedgame.FlagDropped && located && (hunts || far < handy):
		return hurry(b.pursue(&knows.own, here), true)
	case own.State == sharedgame.FlagCarried && located && (hunts || far < handy && !carries):
		return hurry(b.pursue(&knows.own, here), false)
	case hunts: // a carrier makes for its own base
		return choice{b.toBase(side.Rival(), guardGap), inEarnest}, leash{}
	case carries:
		return hurry(b.toBase(side, 0), true)
	case theirs.State == sharedgame.FlagDropped && knows.theirs.known != 0 && (!defends || distance(b.feet, knows.theirs.feet) < handy):
		return hurry(b.pursue(&knows.theirs, here), true)
	case defends && firepower < wellArmed:
		return choice{b.toBase(side, guardGap), inEarnest / 2}, leash{}
	case defends:
		return choice{b.toBase(side, guardGap), atLeisure}, leash{centre: own.Base, reach: guardReach}
	case theirs.State == sharedgame.FlagCarried && knows.theirs.known != 0:
		escort := b.pursue(&knows.theirs, here)
		escort.gap = guardGap
		return choice{escort, inEarnest}, leash{}
	}
	return b.raid(own, theirs)
}

// raid goes for the flag, but sees to its wounds first, and waits halfway for company: raiders who come one by one die one by one.
func (b *Bot) raid(own, theirs *game.TeamFlag) (choice, leash) {
	const patience, together, lastDash = 12 * sharedgame.Second, 500, 400
	left := distance(b.feet, theirs.Base)
	if b.musterUntil == 0 && left < 1.3*distance(b.feet, own.Base) {
		b.muster, b.musterUntil = b.feet, b.now+patience
	}
	if b.now < b.musterUntil {
		if mate := b.nearestRaider(); mate != nil && distance(mate.feet, b.feet) > together && distance(mate.feet, theirs.Base) > left {
			return choice{errand{purpose: onDuty, feet: b.muster, gap: together / 2}, atLeisure}, leash{centre: b.muster, reach: together}
		}
		b.musterUntil = b.now
	}
	raid := b.toBase(b.self.Side.Rival(), 0)
	raid.pressing = left < lastDash
	return choice{raid, inEarnest * max(b.vigour(), 1-left/(4*lastDash))}, leash{busy: true}
}

func (b *Bot) nearestRaider() (nearest *Bot) {
	for _, other := range b.crew.bots {
		if other != b && other.self.Side == b.self.Side && !other.defends && (nearest == nil || distance(other.feet, b.feet) < distance(nearest.feet, b.feet)) {
			nearest = other
		}
	}
	return nearest
}

func (b *Bot) toBase(side sharedgame.Team, gap float32) errand {
	s := *b.atlas.bases.Of(side)
	if s == nil {
		return errand{}
	}
	return errand{purpose: onDuty, feet: s.feet, field: &s.field, thing: s.entity, gap: gap}
}
