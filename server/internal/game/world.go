package game

import (
	"log"

	"glint/assets"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
)

// Rules are the settings that a level starts with.
type Rules struct {
	MaxClients  int
	MaxEntities int
	Gravity     int    // unless the map has its own
	Dialect     string // "" leaves it to the map
	Skill       int    // from 0 for easy to 3
	Mode        sharedgame.Mode
	Seed        uint64
	SpawnPoint  string // the targetname of the start that players take
	CrossLevel  int    // the flags that earlier levels of the unit have left
	Match       MatchRules
	Turn        int // the level's place in Match.MapList
}

// State is all of a level that is not in its entities or its configstrings.
type State struct {
	Rules   Rules
	Dialect sharedgame.Dialect
	Gravity int
	Tick    int64
	Random  Random

	Pending     []Pending // by their time, and then in the order of their making
	Held        []Handle  // the movers that were blocked in this tick
	OpenPortals []int
	Noises      []Noise // the latest, the oldest first
	Fixtures    []Fixture
	Trail       Trail
	Match       Match

	CrossLevel     int // flags that outlive the level
	Secrets, Goals Tally
	// NextMap is the worldspawn's nextmap. Exit, once set, asks the server for that level, as "name" or "name$start".
	NextMap, Exit string
	// Restart asks the server to go back to the last save, or without one to begin the level anew.
	Restart bool
	// UnknownClasses lists what the map asks for and no class answers to.
	UnknownClasses []string
}

// Tally counts what there is to find in a level.
type Tally struct{ Found, Total int }

// World is one level being played.
type World struct {
	State
	pool
	Level         *assets.Level
	Configstrings protocol.Configstrings
	// Script is told of what happens, unless it is nil.
	Script Script
	Outbox Outbox

	library *assets.Library
	log     *log.Logger
	warned  map[warning]bool
	loading bool // the map's entities are being spawned
	chain   chain
	journal journal

	// What follows is derived from the above, and Rebuild makes it anew.
	space
	past past
	groups
	navigation
	areas  *collide.Areas
	models []modelEntry // by sharedgame.ModelIndex
	animator
	sounds map[string]sharedgame.SoundIndex
}

func emptyWorld(level *assets.Level, rules Rules, library *assets.Library, logger *log.Logger) *World {
	w := &World{
		State: State{Rules: rules, Gravity: rules.Gravity, Random: Random{rules.Seed}, CrossLevel: rules.CrossLevel},
		pool:  newPool(rules.MaxEntities, rules.MaxClients),
		Level: level, library: library, log: logger, warned: map[warning]bool{},
	}
	w.scene.Map = collide.New(level.Map)
	return w
}

// NewWorld spawns a level's entities. What is wrong with one of them is a warning.
func NewWorld(level *assets.Level, rules Rules, library *assets.Library, logger *log.Logger) *World {
	w := emptyWorld(level, rules, library, logger)
	var err error
	if w.Dialect, err = chooseDialect(rules.Dialect, level.Map.Entities); err != nil {
		w.Warnf("%v", err)
	}
	w.SetConfigstring(protocol.ConfigMap, level.Name)
	w.SetConfigstring(protocol.ConfigMapHash, level.ID())
	w.SetConfigstring(protocol.ConfigDialect, w.Dialect.String())
	w.SetConfigstring(protocol.ConfigMode, sharedgame.ModeNames()[rules.Mode])
	for style, pattern := range standardLightStyles {
		w.SetLightStyle(sharedgame.LightStyle(style), pattern)
	}
	w.readFrictions()
	w.Rebuild()
	w.spawnMap(level.Map.Entities)
	w.listFixtures()
	w.rebuildNavigation()
	return w
}

// Revisiter is an entity that hears when the players come back to its level from another of the unit.
type Revisiter interface{ Revisit(w *World) }

// Revisit readies a level for players who come back to it, at a start and with the unit's present flags.
func (w *World) Revisit(spawnPoint string, crossLevel int) {
	w.Rules.SpawnPoint, w.Rules.CrossLevel, w.CrossLevel = spawnPoint, crossLevel, crossLevel
	for actor := range w.All() {
		if r, ok := actor.(Revisiter); ok {
			r.Revisit(w)
		}
	}
}

// Step plays one tick. runCommands moves the players through it, before anything else has moved.
func (w *World) Step(runCommands func()) {
	w.spares.ripen()
	w.resumeHeld()
	w.Tick++
	w.mountAll()
	w.tellScript(FrameBegins)
	w.holdStalled()
	runCommands()
	w.mountAll()
	w.moveMovers()
	w.runPending()
	for i := 0; i < len(w.slots); i++ {
		if s := &w.slots[i]; s.entity != nil {
			w.run(s.entity, s.everyTick || len(s.entity.Overrides) > 0)
		}
	}
	w.tellScript(FrameRuns)
	w.tellScript(FrameEnds)
	w.Mode().Tick(w)
	w.mountAll()
	trail := w.Trail.of(w.Tick)
	*trail = w.leaveFootprints((*trail)[:0])
}

func (w *World) run(e *Entity, everyTick bool) {
	if e.ageEvent(); everyTick {
		call(w, e, CallPreThink, PreThinker.PreThink)
	}
	if e.MoveType.loose() && w.Exists(e) {
		w.simulate(e)
	}
	if e.Arriving {
		w.arrive(e)
	}
	if e.NextThink != 0 && e.NextThink <= w.Time() {
		e.NextThink = 0
		call(w, e, CallThink, Thinker.Think)
		if w.Script != nil && w.Exists(e) {
			w.Script.Thought(e)
		}
	}
	if everyTick {
		call(w, e, CallPostThink, PostThinker.PostThink)
	}
}

// Time returns the moment of the latest tick.
func (w *World) Time() sharedgame.Time { return sharedgame.Time(w.Tick) * sharedgame.Tick }

// ThinkIn has an entity think after a time, and no sooner than in the next tick.
func (w *World) ThinkIn(actor Actor, wait sharedgame.Time) {
	actor.Core().NextThink = w.Time() + max(wait, sharedgame.Tick)
}

// RemoveIn has an entity removed after a time, in place of its next thought.
func (w *World) RemoveIn(actor Actor, wait sharedgame.Time) {
	actor.Core().SetCallback(CallThink, Removal)
	w.ThinkIn(actor, wait)
}

// SetConfigstring changes a text that every client is told.
func (w *World) SetConfigstring(index protocol.ConfigIndex, text string) {
	if w.Configstrings.Get(index) != text {
		w.Configstrings.Set(index, text)
		w.Outbox.Changed = append(w.Outbox.Changed, index)
	}
}
