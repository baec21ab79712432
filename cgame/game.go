// Package cgame turns snapshots into what the player sees: it predicts the player's own movement,
// interpolates everything else, and fills the renderer's scene.
package cgame

import (
	"log"
	"slices"
	"strings"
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

// loaded is what LoadLooks waits for.
type loaded struct {
	looks *looks.Looks
	kit   *fx.Kit
}

// New returns the game of the level that a stream's gamestate names.
func New(level *assets.Level, stream *protocol.Stream, library *assets.Library, logger *log.Logger) *Game {
	g := &Game{Level: level, Collision: collide.New(level.Map), stream: stream, library: library, log: logger}
	g.Prediction.world.stage.Scene = collide.Scene{Map: g.Collision, Frictions: stream.Gamestate.Configstrings.Frictions(level.Map)}
	g.uses, g.picked = map[*scene.Model]int{}, map[sharedgame.Asset]string{}
	g.Prediction.onDeed = g.foresee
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

// ReloadLooks makes LoadLooks read the textures, materials and models again.
func (g *Game) ReloadLooks() {
	g.stale, g.hands = true, hands{}
	clear(g.picked)
}

// LoadLooks loads what Draw needs beside the caller, unless told to wait, and reports whether Draw can be called.
// During a reload it can: the old looks last until the new are there.
func (g *Game) LoadLooks(wait bool) bool {
	if g.pending == nil && (g.looks == nil || g.stale) {
		g.stale, g.pending = false, make(chan loaded, 1)
		go func(done chan<- loaded, skyName string, models []string) {
			l := looks.New(g.library, g.Level, g.Collision, skyName, g.log)
			for _, name := range models {
				l.Figure(name)
			}
			done <- loaded{l, fx.LoadKit(l)}
		}(g.pending, g.stream.Gamestate.Configstrings.Get(protocol.ConfigSky), g.modelsToShow())
	}
	if g.pending != nil && (wait || len(g.pending) > 0) {
		result := <-g.pending
		g.looks, g.effects.kit, g.pending = result.looks, result.kit, nil
		g.puppets = puppets{} // their clips are those of the old models
	}
	return g.looks != nil
}

// modelsToShow leaves out the brushes of triggers, whose textures need not exist.
func (g *Game) modelsToShow() []string {
	unseen := map[string]bool{}
	for _, keys := range g.Level.Map.Entities {
		if strings.HasPrefix(keys.Get("classname"), "trigger_") {
			unseen[keys.Get("model")] = true
		}
	}
	models := slices.Concat(g.fixtures.names, g.weaponModels())
	for index := sharedgame.ModelIndex(1); index < sharedgame.MaxModels && g.ModelName(index) != ""; index++ {
		if name := g.ModelName(index); !unseen[name] {
			models = append(models, name)
		}
	}
	return models
}
