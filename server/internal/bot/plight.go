package bot

import (
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// hopeless is for how long a bot bears being cut off, or stuck, before it gives up its life.
const hopeless = 20 * sharedgame.Second

// plight is what may show that a life is of no more use.
type plight struct {
	maroonedAt sharedgame.Time // since when no way has led from it to the rest of the level, or 0
	// It has stalled again and again near snag, between two times.
	snag                   vec
	snaggedAt, lastSnagged sharedgame.Time
}

func (b *Bot) mindWayOut(here nav.Place) {
	a := b.atlas
	for i := range a.sites {
		if !a.sites[i].trap && a.leads(here, &a.sites[i].field) {
			b.maroonedAt = 0
			return
		}
	}
	if b.maroonedAt == 0 && len(a.sites) > 0 {
		b.maroonedAt = b.now
	}
}

func (b *Bot) noteSnag() {
	const near, respite = 160, 6 * sharedgame.Second
	if b.snaggedAt == 0 || distance(b.feet, b.snag) > near || b.now > b.lastSnagged+respite {
		b.snag, b.snaggedAt = b.feet, b.now
	}
	b.lastSnagged = b.now
}

// despairs is false for as long as there is somebody to fight.
func (b *Bot) despairs() bool {
	return !b.inSight && (b.maroonedAt != 0 && b.now > b.maroonedAt+hopeless || b.lastSnagged > b.snaggedAt+hopeless)
}
