package script

import (
	"errors"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/assets/text"
	"glint/server/internal/script/sandbox/compile"
)

// Reload goes on with the script's files as they are now, between two ticks. Variables keep their values, unless
// the new code starts them with others. If that code fails, the log says why and the old code goes on.
func (h *Host) Reload() {
	if h.machine == nil {
		h.start()
		return
	}
	clear(h.console.reported)
	if err := h.files.check(); err != nil {
		h.console.report(err.Error())
	} else if h.replaceCode() {
		return
	}
	h.console.warnf("the old script goes on")
}

// replaceCode runs the files anew, and reports false if it has had to put the old script back.
func (h *Host) replaceCode() bool {
	machine, err := h.machine.Save()
	if err != nil {
		h.console.report(err.Error())
		return false
	}
	state, sources := h.clone(), h.files.sources
	h.files.sources, h.Off = Sources{}, nil
	if h.undoTopLevel(); !h.Begun {
		h.begin()
		return true
	}
	if h.runTopLevel() {
		h.renameTimers()
		h.callMap(onPrecacheMedia)
		return true
	}
	h.undoTopLevel()
	for path := range h.files.sources {
		h.files.wanted[path] = true // one of them is to be mended
	}
	h.state, h.files.sources = state, sources
	if err := h.machine.Restore(machine); err != nil {
		h.console.report(err.Error())
	}
	return false
}

// check returns the syntax errors that the loaded files have now.
func (f *files) check() error {
	var problems []error
	for _, path := range slices.Sorted(maps.Keys(f.sources)) {
		if data, err := f.fetch(path); err == nil && !slices.Equal(data, f.sources[path]) {
			_, err = compile.Source(path, text.Decode(data), new(compile.Hooks))
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}

// undoTopLevel ends the timers and the entities that running it again would double.
func (h *Host) undoTopLevel() {
	for i, t := range slices.Backward(h.Timers) {
		if t.TopLevel {
			h.removeTimer(i)
		}
	}
	for _, handle := range h.Fixtures {
		if actor := h.world.Get(handle); actor != nil {
			h.world.Remove(actor)
		}
	}
	h.Fixtures = nil
}

// renameTimers follows the functions that a reload has replaced.
func (h *Host) renameTimers() {
	for i, t := range h.Timers {
		if function, ok := h.machine.Held(t.Function).(*lua.LFunction); ok {
			h.Timers[i].Name = timerName(function)
		}
	}
}
