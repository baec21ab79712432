// Package cgame turns snapshots into what the player sees: it predicts the player's own movement,
// interpolates everything else, and fills the renderer's scene.
package cgame

import (
	"log"
	"time"

	"glint/assets"
	"glint/cgame/internal/fx"
	"glint/cgame/internal/looks"
	"glint/cgame/internal/sky"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
	"glint/sharedgame/skeleton"
)

// Game is a client's view of one level.
type Game struct {
	Level     *assets.Level
	Collision *collide.Map
	// Prediction is idle in a demo.
	Prediction Prediction
	// HideEntities makes Draw leave out all but the world and the lights.
	HideEntities bool
	// HideWeapon makes it leave out the weapon in the player's hands.
	HideWeapon bool
	// YellowTeam shows the red team's figures, flag and banners in yellow.
	YellowTeam bool
	Motion     Motion
	// Foresight is how far creatures go on as they were going while the next snapshot is missing.
	Foresight time.Duration

	stream     *protocol.Stream
	library    *assets.Library
	log        *log.Logger
	looks      *looks.Looks // nil until loaded
	pending    chan loaded  // while they are being loaded
	prefetcher prefetcher
	stale      bool
	hasShone   bool // some light entity has, so the map needs no lantern
	weather    sky.Weather
	news       news
	contest    contest
	feel       feel
	gait       gait
	tidings    tidings
	gauges     gauges
	fixtures   fixtures
	solids     solids
	floors     map[string]material // by texture
	deeds      deeds
	hands      hands
	puppets    puppets
	effects    effects
	picked     map[sharedgame.Asset]string
	viewModels [sharedgame.Items]sharedgame.Asset
	sounds     sounds
	uses       map[*scene.Model]int // how often this frame has shown each brush model
	poser      skeleton.Poser
	samples    []skeleton.Sample
}

// New returns the game of the level that a stream's gamestate names.
func New(level *assets.Level, stream *protocol.Stream, library *assets.Library, logger *log.Logger) *Game {
	g := &Game{Level: level, Collision: collide.New(level.Map), stream: stream, library: library, log: logger}
	g.Prediction.world.stage.Scene = collide.Scene{Map: g.Collision, Frictions: stream.Gamestate.Configstrings.Frictions(level.Map)}
	g.uses, g.picked, g.floors = map[*scene.Model]int{}, map[sharedgame.Asset]string{}, map[string]material{}
	g.Prediction.onDeed = g.foresee
	g.prefetcher.running = make(chan struct{}, maxPrefetches)
	g.effects.game, g.effects.system = g, fx.New(&g.effects)
	g.fixtures = readFixtures(level, logger)
	g.Standings() // to tell the next deaths by
	return g
}

// ModelName returns the name that a model index stands for, or "".
func (g *Game) ModelName(index sharedgame.ModelIndex) string {
	return g.stream.Gamestate.Configstrings.Get(protocol.ConfigModel(index))
}

// Take notes what a message of a server or a demo has brought for the player to read or feel.
func (g *Game) Take(update protocol.Update) {
	var now time.Duration
	if newest := g.stream.Snapshots.Newest(); newest != nil {
		now = newest.Time().Duration()
	}
	g.prefetch(update)
	switch {
	case update.Kind == protocol.UpdateSnapshot:
		g.feel.take(update.Snapshot)
		g.tidings.take(update.Snapshot)
		g.takeDeeds(update.Snapshot)
		g.takeEffects(update.Snapshot)
		g.hear(update.Snapshot)
		g.news.begin(now)
	case update.Kind == protocol.UpdatePrint:
		g.takePrint(update.Print, now)
	case update.Kind == protocol.UpdateConfigstring && update.Index.OfMatch():
		g.contest.stale = true
	case update.Kind == protocol.UpdateConfigstring && update.Index == protocol.ConfigObjective:
		g.RecallObjective()
		g.playLocal("hud/objective.wav")
	}
}

// Reconcile brings the prediction in line with a new snapshot.
func (g *Game) Reconcile(s *protocol.Snapshot) {
	misses := g.Prediction.Misses
	if g.Prediction.reconcile(s, &g.stream.Gamestate); s.Player.Chased != 0 {
		g.Prediction.Misses = misses // the server takes a spectator along on purpose
	}
	g.deeds.forgetAfter(g.Prediction.lastDeed())
}
