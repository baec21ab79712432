package bot

import (
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

// errand is where a bot is going. The zero one is nowhere.
type errand struct {
	purpose purpose
	feet    vec
	field   *nav.Field // that leads there, or near; without one the way is searched for
	site    int        // with toSite
	thing   game.Handle
	gap     float32 // that it keeps from the place
	// pressing is set if it goes on although a foe is in range.
	pressing bool
}

type purpose uint8

const (
	idle purpose = iota
	toSite
	toLitter
	toFoe
	toButton
	onDuty
)

// note is what one bot remembers of a site.
type note struct {
	// emptyUntil is before when the way there is not worth it: its item is gone, or the bot has failed to get there.
	emptyUntil sharedgame.Time
	visited    sharedgame.Time
}

const (
	// nearness is added to each distance, so that a trifle at hand does not beat all else.
	nearness = 250
	// resolve is how much better an errand has to be than the present one.
	resolve = 1.3
	// there is how near a place counts as at it.
	there = 48
	// searchRange is how far a goal may be that no field leads to.
	searchRange = 900
)

// choice is the best errand so far.
type choice struct {
	errand
	appeal float32 // worth by distance
}

func (b *Bot) offer(best *choice, e errand, worth, far float32) {
	if e.purpose == b.errand.purpose && e.site == b.errand.site && e.thing == b.errand.thing {
		worth *= resolve
	}
	if appeal := worth / (far + nearness); appeal > best.appeal {
		*best = choice{e, appeal}
	}
}

// reconsider ends an errand that is done, and now and then looks for a better one.
func (b *Bot) reconsider() {
	if b.keepToChore() {
		return
	}
	if b.isDone() {
		b.errand, b.nextChoice = errand{}, 0
	}
	if b.errand.purpose == toFoe {
		b.errand.feet = b.foeAt
	}
	if b.now < b.nextChoice || b.inFeat() || !b.onGround() && !b.afloat() {
		return
	}
	b.nextChoice = b.now + b.within(500, 900)
	var best choice
	here, firepower := b.atlas.Locate(b.feet, &b.atlas.who), b.best.Worth
	b.mindWayOut(here)
	if best, b.leash = b.duty(here, firepower); best.purpose == idle || b.now < b.offDutyUntil {
		best, b.leash = choice{}, leash{}
	}
	b.offerSites(&best, here, firepower)
	b.offerLitter(&best, firepower)
	if !b.leash.busy {
		b.offerChase(&best, firepower)
	}
	if best.purpose != b.errand.purpose || best.field != b.errand.field || best.thing != b.errand.thing {
		b.setOut()
	}
	b.errand = best.errand
}

func (b *Bot) isDone() bool {
	e := &b.errand
	far := distance(b.feet, e.feet)
	switch e.purpose {
	case toSite:
		s, n := &b.atlas.sites[e.site], &b.notes[e.site]
		if s.item == sharedgame.ItemNone && far < 2*there {
			n.visited = b.now
			return true
		}
		return s.item != sharedgame.ItemNone && b.findsGone(s, n, far)
	case toLitter:
		it, ok := b.world.Get(e.thing).(*items.Item)
		return !ok || !b.mayTake(it)
	case toFoe:
		return b.foe == game.Handle{} || far < there && !b.inSight
	case idle, toButton, onDuty:
	}
	return false
}

// mayTake is false in co-op for an item that lies there only for the others.
func (b *Bot) mayTake(it *items.Item) bool {
	return it.Collectable() && !slices.Contains(it.Takers, b.self.Handle())
}

// findsGone reports whether the bot has taken a site's item, or sees that it is not there.
func (b *Bot) findsGone(s *site, n *note, far float32) bool {
	const atHand, inView, never = 80, 700, 1 << 40
	it, exists := b.world.Get(s.entity).(*items.Item)
	if exists && b.mayTake(it) || far > inView ||
		far > atHand && (!b.faces(&s.feet) || !b.clearTo(raised(s.feet, 16))) {
		return false
	}
	wait := item.Of(s.item).Respawn
	if far > atHand {
		wait /= 2 // it cannot know when that was taken
	}
	if !b.world.Rules.Mode.IsDeathmatch() {
		wait = never
	}
	n.emptyUntil = b.now + wait
	return true
}

func (b *Bot) offerSites(best *choice, here nav.Place, firepower float32) {
	var needs [sharedgame.Items]float32 // one more than each, once it is known
	for i := range b.atlas.sites {
		s, n := &b.atlas.sites[i], &b.notes[i]
		if s.trap || b.now < n.emptyUntil {
			continue
		}
		if needs[s.item] == 0 {
			needs[s.item] = 1 + b.need(s.item, firepower)
		}
		worth := needs[s.item] - 1
		if s.item == sharedgame.ItemNone {
			worth = b.curiosity(i)
		}
		if worth == 0 && b.lostAt == 0 || worth*resolve/nearness < best.appeal {
			continue
		}
		far, found := b.atlas.Distance(here, &s.field)
		if found {
			b.lostAt = 0
		}
		if found && worth > 0 && b.leash.allows(s.feet) && (s.item != sharedgame.ItemNone || distance(b.feet, s.feet) > 2*there) {
			const want = 50
			b.offer(best, errand{purpose: toSite, feet: s.feet, field: &s.field, site: i, pressing: worth > want}, worth, far)
		}
	}
}

// curiosity is the worth of a look at a site without an item. Each bot has its own haunts.
func (b *Bot) curiosity(index int) float32 {
	const most, forgotten = 8, 60 * sharedgame.Second
	since := forgotten
	if visited := b.notes[index].visited; visited > 0 {
		since = min(b.now-visited, forgotten)
	}
	taste := game.Random{Seed: uint64(index)<<16 | uint64(b.self.State.Number)}
	share := float32(since) / float32(forgotten)
	return most * share * share * (1 + taste.Signed()/2)
}

func (b *Bot) offerLitter(best *choice, firepower float32) {
	const inView = 500
	var found choice
	for _, it := range b.crew.litter {
		far := distance(b.feet, it.State.Origin)
		if far < inView && it.Handle() != b.forsaken && b.mayTake(it) && (it.Handle() == b.errand.thing || b.faces(&it.State.Origin)) && b.leash.allows(it.State.Origin) {
			b.offer(&found, errand{purpose: toLitter, feet: feetOf(&it.Entity), thing: it.Handle(), pressing: true}, b.need(it.Is, firepower), far)
		}
	}
	if found.appeal > best.appeal && (found.thing == b.errand.thing || b.clearTo(raised(found.feet, 16))) {
		*best = found
	}
}

// offerChase is the more tempting the better the bot is armed, and the less it is hurt.
func (b *Bot) offerChase(best *choice, firepower float32) {
	if far := distance(b.feet, b.foeAt); b.foe != (game.Handle{}) && b.foe != b.forsaken && far < searchRange && b.leash.allows(b.foeAt) {
		b.offer(best, errand{purpose: toFoe, feet: b.foeAt, thing: b.foe}, (10+7*firepower)*b.vigour(), far)
	}
}

// vigour is from 0 for the dying to 1 for the hale.
func (b *Bot) vigour() float32 { return min(float32(b.self.Health+b.self.Armor/2)/100, 1) }

// giveUp drops an errand that the bot cannot do, and keeps it from taking that up again at once.
func (b *Bot) giveUp() {
	if b.errand.purpose == toSite {
		b.notes[b.errand.site].emptyUntil = b.now + b.within(10*sharedgame.Second, 20*sharedgame.Second)
	}
	if b.errand.purpose == onDuty {
		b.offDutyUntil = b.now + 3*sharedgame.Second
	}
	b.forsaken, b.errand, b.nextChoice = b.errand.thing, errand{}, 0
	b.setOut()
}
