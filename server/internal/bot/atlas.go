package bot

import (
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/server/internal/game/player"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

const (
	// A level has up to maxSites. One so large that their fields would hold more than maxWays has fewer, down to minSites.
	minSites, maxSites = 48, 256
	maxWays            = 4 << 20
	// roamingSites is how many places without an item bots have to visit, if the map has room for them.
	roamingSites   = 16
	roamingSpacing = 320
	// surveyPerTick is how many regions' ways are found anew in a tick, after something has changed them.
	surveyPerTick = 200
	searchVisits  = 300
)

// atlas is what anyone knows who has played a map: the places that are worth going to, and the ways there.
type atlas struct {
	*game.Ways
	world    *game.World
	who      nav.Traveller
	surveyor *nav.Surveyor
	sites    []site                   // never moves, since errands point into it
	bases    sharedgame.BySide[*site] // of the flags
	passes   []*site                  // halfway between those
	buttons  []button
	switched []bool // by fixture: it is a shut door that one of those opens

	presences []nav.Presence // of the fixtures, when they were last looked at
	stale     int            // how many sites are yet to be surveyed anew
	turn      int            // the next of those
	pressing  []survey       // come before them
}

type survey struct {
	field *nav.Field
	goal  vec
}

// site is a fixed place to go to.
type site struct {
	field  nav.Field
	feet   vec
	item   sharedgame.Item // or ItemNone
	entity game.Handle
	// trap is set if no way leads from it to where players start, nor to most other items.
	trap bool
}

func newAtlas(w *game.World) *atlas {
	a := &atlas{Ways: w.PlayerWays(), world: w}
	a.who = nav.Traveller{Shuns: nav.Burning, MaxDrop: sharedgame.WorldExtent, MaxVisits: searchVisits, Fixtures: a}
	regions, _ := a.Size()
	a.sites = make([]site, 0, min(max(maxWays/(regions+1), minSites), maxSites))
	a.surveyor, a.presences = nav.NewSurveyor(a.Mesh), make([]nav.Presence, a.Fixtures())
	a.addButtons(w)
	a.noteChanges()
	a.addStarts(w)
	starts := len(a.sites)
	a.addBases(w)
	a.addItems(w)
	for i := starts; i < len(a.sites) && starts > 0; i++ {
		a.sites[i].trap = a.isTrap(i, starts)
	}
	a.addRoamingSites(starts)
	a.findPasses()
	return a
}

// isTrap allows for starts that cannot be got back to, such as those in a room with a teleporter.
func (a *atlas) isTrap(index, starts int) bool {
	from, reached := a.Locate(a.sites[index].feet, &a.who), 0
	for i := range a.sites {
		if i != index && a.leads(from, &a.sites[i].field) {
			if reached++; i < starts {
				return false
			}
		}
	}
	return 2*reached <= len(a.sites)-starts-1
}

func (a *atlas) leads(from nav.Place, to *nav.Field) bool {
	_, found := a.Distance(from, to)
	return found
}

func (a *atlas) add(s site) {
	a.surveyor.Survey(&s.field, s.feet, &a.who)
	a.sites = append(a.sites, s)
}

func (a *atlas) crowds(feet vec) bool {
	return slices.ContainsFunc(a.sites, func(s site) bool { return s.item == sharedgame.ItemNone && distance(s.feet, feet) < roamingSpacing })
}

func (a *atlas) addStarts(w *game.World) {
	const most = 16
	for _, keys := range w.Level.Map.Entities {
		if !isStart(keys.Get("classname")) || len(a.sites) == most {
			continue
		}
		origin, _ := keys.Vector("origin", vec{}) // a bad value was reported as it spawned
		if feet, found := a.Nearest(a.Locate(origin, &a.who)); found && !a.crowds(feet) {
			a.add(site{feet: feet})
		}
	}
}

func (a *atlas) addBases(w *game.World) {
	for i, flag := range w.Match.Flags {
		if stand := w.Entity(flag.Stand); stand != nil {
			feet, _ := a.standFor(stand) // if that is out of reach, bots still get as near as they can
			a.add(site{feet: feet, entity: flag.Stand})
			a.bases[i] = &a.sites[len(a.sites)-1]
		}
	}
}

// addItems takes the weapons first, in case there is no room for all.
func (a *atlas) addItems(w *game.World) {
	for _, weapons := range [...]bool{true, false} {
		for actor := range w.All() {
			it, ok := actor.(*items.Item)
			if !ok || it.Dropped || it.Exhibit || weapon.Is(it.Is) != weapons || len(a.sites) >= cap(a.sites)-roamingSites {
				continue
			}
			if feet, ok := a.standFor(&it.Entity); ok {
				a.add(site{feet: feet, item: it.Is, entity: it.Handle()})
			}
		}
	}
}

func isStart(class string) bool {
	return slices.Contains([]string{player.SingleStart, player.MatchStart, player.CoopStart, player.RedStart, player.BlueStart}, class)
}

// addRoamingSites spreads sites over the ground that can be got to from a start and back.
func (a *atlas) addRoamingSites(starts int) {
	const tries, stride = 2000, 7919 // a prime, to scatter them
	first := len(a.sites)
	for try, surveys := 0, 0; try < tries && surveys < 2*roamingSites && len(a.sites) < first+roamingSites; try++ {
		feet, plain := a.Spot(try * stride)
		if !plain || a.crowds(feet) {
			continue
		}
		from := a.Locate(feet, &a.who)
		at := slices.IndexFunc(a.sites[:starts], func(start site) bool { return a.leads(from, &start.field) })
		if at < 0 && starts > 0 {
			continue
		}
		a.add(site{feet: feet})
		if last := len(a.sites) - 1; at >= 0 && !a.leads(a.Locate(a.sites[at].feet, &a.who), &a.sites[last].field) {
			a.sites = a.sites[:last]
		}
		surveys++
	}
}

// standFor returns a place from which a thing can be touched, if need be with a jump.
func (a *atlas) standFor(e *game.Entity) (feet vec, found bool) {
	const reach, jump = 28, 96
	feet, found = a.Nearest(a.Locate(feetOf(e), &a.who))
	off := between(feet, feetOf(e))
	return feet, found && length(level(off)) <= reach && off[2] <= jump && off[2] >= -reach
}

// noteChanges has all sites surveyed anew if a door has been locked or opened, a hazard switched, or the like.
func (a *atlas) noteChanges() {
	for i, was := range a.presences {
		if a.presences[i] = a.Presence(i); a.presences[i] != was {
			a.stale = len(a.sites)
		}
	}
}

// keepUp does a tick's share of the surveys that are due.
func (a *atlas) keepUp() {
	switch {
	case a.surveyor.Busy():
		a.surveyor.Work(surveyPerTick, &a.who)
	case len(a.pressing) > 0:
		a.surveyor.Begin(a.pressing[0].field, a.pressing[0].goal, &a.who)
		a.pressing = slices.Delete(a.pressing, 0, 1)
	case a.stale > 0:
		a.stale, a.turn = a.stale-1, (a.turn+1)%len(a.sites)
		a.surveyor.Begin(&a.sites[a.turn].field, a.sites[a.turn].feet, &a.who)
	default:
		a.noteChanges()
	}
}

// press has a field made to lead to a goal soon.
func (a *atlas) press(field *nav.Field, goal vec) {
	if at := slices.IndexFunc(a.pressing, func(s survey) bool { return s.field == field }); at >= 0 {
		a.pressing[at].goal = goal
	} else {
		a.pressing = append(a.pressing, survey{field, goal})
	}
}

// doubt remembers for all bots that a field's way from a place has not worked.
func (a *atlas) doubt(from nav.Place, field *nav.Field) {
	a.Doubt(from, field)
	a.press(field, field.Goal())
	a.stale = len(a.sites)
}
