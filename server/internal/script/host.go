// Package script runs a map's Lua script in a world. docs/lua.md describes what the script sees.
package script

import (
	"errors"
	"io/fs"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/server/internal/script/sandbox"
)

// Options are the settings that a script can tell.
type Options struct {
	Developer bool
}

// Host runs the script of one world. It sets itself as the world's Script once there is one to run.
type Host struct {
	world   *game.World
	options Options
	files   files
	state

	// What follows is unset while the map has no script.
	machine  *sandbox.Machine
	entities *sandbox.HandleKind
	states   *sandbox.HandleKind
	console  console
	boxes    boxes
	watchdog watchdog

	callbackNames map[entityCallback]string
	starting      bool // the map's entities are yet to be shown to EntitySpawn
	inTopLevel    bool // the script's file is being run
	answered      bool // the last entity callback to end returned true
}

// Start runs the script of a world that has just spawned, up to OnBeginMap. A map need not have one.
// What is wrong with it goes to the world's log.
func Start(world *game.World, from Files, options Options) *Host {
	h := &Host{world: world, options: options, files: newFiles(from)}
	h.start()
	return h
}

func (h *Host) start() {
	if _, err := h.files.read(sandbox.Path(h.name())); errors.Is(err, fs.ErrNotExist) {
		return
	}
	h.openMachine()
	h.attach()
	h.begin()
}

// name returns the script's name, as require would take it.
func (h *Host) name() string { return h.world.Level.Name }

func (h *Host) openMachine() {
	h.machine = sandbox.New(sandbox.Config{Read: h.files.read, Output: &h.console.prints, Random: &h.world.Random})
	h.callbackNames = map[entityCallback]string{}
	h.openEnums()
	h.openEntities()
	h.openGame()
	h.openCore()
	h.openMedia()
	h.openTimers()
}

func (h *Host) attach() {
	h.console.open(h.world)
	h.machine.SetGlobal("DEVELOPER", oneIf(h.options.Developer))
	h.world.Script = h
}

// begin runs the top level, and unless that fails the callbacks with which a map starts.
func (h *Host) begin() {
	h.starting = true
	h.Begun = h.runTopLevel()
	h.callMap(onPrecacheMedia)
	h.starting = false
	players := slices.Collect(h.world.Players())
	for _, actor := range slices.Collect(h.world.All()) {
		if h.world.Exists(actor) {
			h.Spawned(actor.Core())
		}
	}
	h.callMap(onBeginMap)
	for _, player := range players {
		h.ClientEntered(player.Core())
	}
}

// runTopLevel runs the map's script, takes its map callbacks, and reports whether it could.
func (h *Host) runTopLevel() bool {
	h.inTopLevel = true
	err := h.watch(topLevel, func() error { return h.machine.Load(h.name()) })
	if h.inTopLevel = false; err != nil {
		return false
	}
	for callback, name := range mapCallbackNames {
		h.machine.Release(h.Callbacks[callback])
		h.Callbacks[callback] = 0
		if function := h.machine.Global(name); function != lua.LNil {
			h.Callbacks[callback] = h.machine.Hold(function)
		}
	}
	return true
}

// ExitMap tells the script that the level is about to change.
func (h *Host) ExitMap() { h.callMap(onExitMap) }

func give(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}

func oneIf(condition bool) lua.LValue {
	if condition {
		return lua.LNumber(1)
	}
	return lua.LNumber(0)
}
