package bot

import (
	"slices"

	"glint/server/internal/nav"
)

// findPasses picks the sites that stand for the different ways between the two bases: halfway, apart, and no great detour.
func (a *atlas) findPasses() {
	const apart, detour, lopsided = 300, 1.4, 0.15
	if a.bases[0] == nil || a.bases[1] == nil {
		return
	}
	direct, _ := a.Distance(a.Locate(a.bases[0].feet, &a.who), &a.bases[1].field)
	for i := range a.sites {
		s := &a.sites[i]
		at := a.Locate(s.feet, &a.who)
		one, leads := a.Distance(at, &a.bases[0].field)
		other, leadsOn := a.Distance(at, &a.bases[1].field)
		if leads && leadsOn && one+other < detour*direct && max(one-other, other-one) < lopsided*direct &&
			!slices.ContainsFunc(a.passes, func(p *site) bool { return distance(p.feet, s.feet) < apart }) {
			a.passes = append(a.passes, s)
		}
	}
}

// anyPass returns one by chance, or nil if the map has none.
func (b *Bot) anyPass() *site {
	if len(b.atlas.passes) == 0 {
		return nil
	}
	return b.atlas.passes[b.random.IntN(len(b.atlas.passes))]
}

// isBefore reports whether a pass still lies ahead on the way from a place to a base.
func (a *atlas) isBefore(here nav.Place, pass, base *site) bool {
	const near = 250
	if pass == nil || base == nil {
		return false
	}
	toPass, found := a.Distance(here, &pass.field)
	left, _ := a.Distance(here, &base.field)
	beyond, _ := a.Distance(a.Locate(pass.feet, &a.who), &base.field)
	return found && toPass > near && left > beyond
}

func toPass(s *site) errand {
	return errand{purpose: onDuty, feet: s.feet, field: &s.field, pressing: true}
}
