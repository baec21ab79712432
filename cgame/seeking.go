package cgame

import (
	"time"

	"glint/cgame/internal/fx"
)

// Memory is the longest that anything shows after the snapshot that has told of it.
const Memory = fx.DecalLife

// Forget drops all that messages have left behind, for a demo whose stream has been put at another time.
// The demo's first snapshot is of the time start.
func (g *Game) Forget(start time.Duration) {
	g.news, g.contest, g.feel, g.gait, g.tidings, g.gauges = news{}, contest{}, feel{}, gait{}, tidings{}, gauges{}
	g.deeds, g.hands, g.puppets = deeds{}, hands{}, puppets{}
	g.effects = effects{game: g, kit: g.effects.kit}
	g.effects.system = fx.New(&g.effects)
	g.sounds = sounds{mixer: g.sounds.mixer, bank: g.sounds.bank}
	g.news.begin(start)
	g.Standings()
}

// Silently is for messages that a demo skips over: they leave all that they would, but no sound.
func (g *Game) Silently(take func()) {
	g.sounds.muted = true
	take()
	g.sounds.muted, g.sounds.events.started = false, false
}
