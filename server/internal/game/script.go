package game

// Script is how a script host hears of what happens. Its methods may call back into the world.
type Script interface {
	// Spawned follows the spawning of an entity. Those of the map spawn before a script can be set.
	Spawned(e *Entity)
	// Thought follows an entity's Think.
	Thought(e *Entity)
	// Call runs an entity's callback that takes a use, such as "Use" or "OnPlatformHitTop",
	// and reports whether there is one and it returned true.
	Call(e *Entity, callback string, use Use) bool
	// Signalled follows the native handling of a signal.
	Signalled(e *Entity, signal Signal)
	ClientEntered(player *Entity)
	ClientLeft(player *Entity)
	Frame(phase Phase)
}

// Phase is a moment in a tick.
type Phase uint8

// The phases.
const (
	FrameBegins Phase = iota // before players and entities run
	FrameRuns                // after them
	FrameEnds
)

func (w *World) tellScript(phase Phase) {
	if w.Script != nil {
		w.Script.Frame(phase)
	}
}

// CallScript runs a callback of an entity that has a luaName, and reports whether that returned true.
func (w *World) CallScript(actor Actor, callback string, use Use) bool {
	e := actor.Core()
	return w.Script != nil && e.LuaName != "" && w.Exists(e) && w.Script.Call(e, callback, use)
}

// Work is a running count of what the world has done, by which a script is charged for what it sets off.
type Work struct {
	Deliveries    int // uses, signals and removals
	Configstrings int // changes, since the Outbox was emptied
}

// Work returns the count so far. Only the difference between two within a tick means anything.
func (w *World) Work() Work { return Work{w.journal.count, len(w.Outbox.Changed)} }

// Slots returns how many slots a search of all entities goes through.
func (w *World) Slots() int { return len(w.slots) }
