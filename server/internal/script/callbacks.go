package script

import (
	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/server/internal/script/sandbox"
)

// mapCallback is a global function that is looked up once, after the top level has run. Saves hold the values.
type mapCallback int

const (
	onPrecacheMedia mapCallback = iota
	onBeginMap
	onExitMap
	onClientEnterLevel
	onClientExitLevel
	onBeginServerFrame
	onRunFrame
	onEndServerFrame
	entitySpawn
	entityThink
	mapCallbacks
)

var mapCallbackNames = [mapCallbacks]string{
	"OnPrecacheMedia", "OnBeginMap", "OnExitMap", "OnClientEnterLevel", "OnClientExitLevel",
	"OnBeginServerFrame", "OnRunFrame", "OnEndServerFrame", "EntitySpawn", "EntityThink",
}

func (h *Host) has(callback mapCallback) bool { return h.Callbacks[callback] != 0 }

func (h *Host) callMap(callback mapCallback, args ...lua.LValue) {
	if h.has(callback) {
		h.call(mapCallbackNames[callback], h.machine.Held(h.Callbacks[callback]), args...)
	}
}

func (h *Host) tellOf(callback mapCallback, e *game.Entity) {
	if h.has(callback) {
		h.callMap(callback, h.handle(e.Handle()))
	}
}

// Spawned calls EntitySpawn.
func (h *Host) Spawned(e *game.Entity) {
	if !h.starting {
		h.tellOf(entitySpawn, e)
	}
}

// Thought calls EntityThink.
func (h *Host) Thought(e *game.Entity) { h.tellOf(entityThink, e) }

// ClientEntered calls OnClientEnterLevel.
func (h *Host) ClientEntered(player *game.Entity) { h.tellOf(onClientEnterLevel, player) }

// ClientLeft calls OnClientExitLevel.
func (h *Host) ClientLeft(player *game.Entity) { h.tellOf(onClientExitLevel, player) }

// Frame calls the callback of a phase, and the timers that are due before OnRunFrame.
func (h *Host) Frame(phase game.Phase) {
	switch phase {
	case game.FrameBegins:
		h.payDebt()
		h.console.tick()
		h.callMap(onBeginServerFrame)
	case game.FrameRuns:
		if h.runTimers(); h.has(onRunFrame) {
			h.callMap(onRunFrame, h.boxes.count(h.world.Tick))
		}
	case game.FrameEnds:
		h.callMap(onEndServerFrame)
	}
}

// entityCallback names a global function that is looked up at each call.
type entityCallback struct{ luaName, callback string }

func (h *Host) findCallback(e *game.Entity, callback string) (name string, function lua.LValue) {
	if e.LuaName == "" {
		return "", lua.LNil
	}
	key := entityCallback{e.LuaName, callback}
	if name = h.callbackNames[key]; name == "" {
		if len(h.callbackNames) == maxRemembered {
			clear(h.callbackNames)
		}
		name = e.LuaName + "_" + callback
		h.callbackNames[key] = name
	}
	return name, h.machine.Global(name)
}

// Call calls an entity's callback that takes a use.
func (h *Host) Call(e *game.Entity, callback string, use game.Use) bool {
	name, function := h.findCallback(e, callback)
	h.answered = function != lua.LNil && lua.LVAsBool(h.call(name, function,
		h.handle(e.Handle()), h.handle(use.Other), h.handle(use.Activator), h.boxes.number(float64(use.Type)), h.boxes.number(float64(use.Value))))
	return h.answered
}

// Signalled calls an entity's OnSignalIn.
func (h *Host) Signalled(e *game.Entity, signal game.Signal) {
	if name, function := h.findCallback(e, "OnSignalIn"); function != lua.LNil {
		h.call(name, function, h.handle(e.Handle()), h.handle(signal.Sender), h.handle(signal.Activator),
			h.boxes.text(signal.Name), h.argumentTable(signal.Args))
	}
}

func (h *Host) argumentTable(args []game.Arg) *lua.LTable {
	table := h.machine.NewTable()
	for _, arg := range args {
		var value lua.LValue
		switch arg.Kind {
		case game.ArgBool:
			value = lua.LBool(arg.Number != 0)
		case game.ArgNumber:
			value = h.boxes.number(arg.Number)
		case game.ArgText:
			value = h.boxes.text(arg.Text)
		case game.ArgNil:
			continue
		}
		if table.RawGetString(arg.Key) == lua.LNil {
			sandbox.Put(table, h.boxes.text(arg.Key), value)
		}
	}
	return table
}
