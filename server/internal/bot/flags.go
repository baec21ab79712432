package bot

import (
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// intelligence is what a side knows of the flags that are away from their bases, and its plan. Whether each flag is away, everyone is told.
type intelligence struct {
	own, theirs track
	pass        *site // that its next raid goes by
}

// part is what a bot does for its side in this life.
type part struct {
	defends, carries bool
	guardUntil       sharedgame.Time
	muster           vec // where it waits for other raiders
	musterUntil      sharedgame.Time
	pass             *site // that it has yet to carry the flag through
}

// watchFlags tells the side where the bot sees its flag. Where the other is, the side knows from whoever has it, or had it last.
func (b *Bot) watchFlags() {
	if b.world.Rules.Mode != sharedgame.ModeCTF || !b.self.Side.IsSide() {
		return
	}
	flags, knows := &b.world.Match.Flags, b.crew.intelligence.Of(b.self.Side)
	if e := b.flagAway(flags.Of(b.self.Side)); e == nil {
		knows.own.known = 0
	} else if b.faces(&e.State.Origin) && b.sees(e) {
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

// role has the second of a side's bots defend, and each third after it, for the first part of each life.
// A guard who stays for good is too well armed for any raid, and the match stands still.
func (b *Bot) role() (defends, alone bool) {
	const watch = 20 * sharedgame.Second
	var rank, count int
	for _, other := range b.crew.bots {
		if other == b {
			rank = count
		}
		if other.self.Side == b.self.Side {
			count++
		}
	}
	if b.guardUntil == 0 {
		b.guardUntil = b.now + watch
	}
	return rank%3 == 1 && b.now < b.guardUntil, count == 1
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
	if carries != b.carries {
		b.carries, b.pass = carries, b.anyPass()
	}
	hunts := own.State != sharedgame.FlagHome && (defends || theirs.State == sharedgame.FlagCarried && (!carries || alone))
	located := knows.own.known != 0 && (b.now < knows.own.known+fresh || own.State == sharedgame.FlagDropped && knows.own.known+fresh > own.Since)
	hurry := func(e errand, pressing bool) (choice, leash) {
		e.pressing = pressing
		if carries { // a wounded one turns aside for health
			return choice{e, inHaste * max(b.vigour(), 0.3)}, leash{busy: true}
		}
		return choice{e, inHaste}, leash{busy: true}
	}
	switch {
	case own.State == sharedgame.FlagDropped && located && (hunts || far < handy):
		return hurry(b.pursue(&knows.own, here), true)
	case own.State == sharedgame.FlagCarried && located && (hunts || far < handy && !carries):
		return hurry(b.pursue(&knows.own, here), false)
	case hunts: // a carrier makes for its own base
		return choice{b.toBase(side.Rival(), guardGap), inEarnest}, leash{}
	case carries && b.atlas.isBefore(here, b.pass, *b.atlas.bases.Of(side)):
		return hurry(toPass(b.pass), true)
	case carries:
		b.pass = nil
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
		return choice{escort, 2 * inEarnest}, leash{centre: knows.theirs.feet, reach: guardReach}
	}
	return b.raid(here, theirs)
}

// raid goes for the flag by the side's pass, and stops for no fight. It sees to its wounds first,
// and waits at the pass for company: raiders who come one by one die one by one.
func (b *Bot) raid(here nav.Place, theirs *game.TeamFlag) (choice, leash) {
	const patience, together, lastDash, zeal = 12 * sharedgame.Second, 500, 1600, 2 * inEarnest
	rival, knows, left := b.self.Side.Rival(), b.crew.intelligence.Of(b.self.Side), distance(b.feet, theirs.Base)
	if knows.pass == nil {
		knows.pass = b.anyPass()
	}
	if b.musterUntil == 0 {
		if b.atlas.isBefore(here, knows.pass, *b.atlas.bases.Of(rival)) {
			return choice{toPass(knows.pass), zeal * b.vigour()}, leash{busy: true}
		}
		b.muster, b.musterUntil = b.feet, b.now+patience
	}
	if b.now < b.musterUntil {
		if mate := b.nearestRaider(); mate != nil && distance(mate.feet, b.feet) > together && distance(mate.feet, theirs.Base) > left {
			return choice{errand{purpose: onDuty, feet: b.muster, gap: together / 2}, atLeisure}, leash{centre: b.muster, reach: together}
		}
		b.musterUntil, knows.pass = b.now, nil
	}
	raid := b.toBase(rival, 0)
	raid.pressing = true
	return choice{raid, zeal * max(b.vigour(), 1-left/lastDash)}, leash{busy: true}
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
