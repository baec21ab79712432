package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"glint/assets/text"
	"glint/server/internal/game"
	"glint/server/internal/script/sandbox"
)

// Snapshot is all of a script's state as plain data, less the texts that Sources has.
type Snapshot struct {
	Machine *sandbox.Snapshot
	Host    state
}

// MaxSnapshotList is more than the length of any list in a Snapshot. A CBOR decoder must be told to accept it.
const MaxSnapshotList = sandbox.MaxSnapshotList

// state is what a script's future depends on outside the machine.
type state struct {
	Begun     bool // the top level has run to its end
	Callbacks [mapCallbacks]sandbox.Ref
	Timers    []timer // by ID
	LastTimer uint64
	Fixtures  []game.Handle // what the top level has spawned, and will again when it is reloaded

	Off  []string       // the callbacks that are switched off
	Debt int            // the instructions that were used beyond each tick's allowance
	Owed map[string]int // what each callback has used since the debt was last paid
}

func (s state) clone() state {
	s.Timers, s.Fixtures = slices.Clone(s.Timers), slices.Clone(s.Fixtures)
	s.Off, s.Owed = slices.Clone(s.Off), maps.Clone(s.Owed)
	return s
}

// Save returns the script's state between two ticks. It is nil for a map without a script.
func (h *Host) Save() (*Snapshot, error) {
	if h.machine == nil {
		return nil, nil
	}
	machine, err := h.machine.Save()
	if err != nil {
		return nil, fmt.Errorf("saving the script: %w", err)
	}
	// Only code that has outlived a reload needs a text of its own.
	for i, source := range machine.Sources {
		if string(source.Text) == text.Decode(h.files.sources[string(source.Path)]) {
			machine.Sources[i].Text = ""
		}
	}
	return &Snapshot{machine, h.clone()}, nil
}

// Restore continues a script in a restored world, with the Sources that it had when it was saved, and runs no Lua.
// Files that it needs later are read from from. A nil snapshot is that of a map without a script.
func Restore(world *game.World, snapshot *Snapshot, sources Sources, from Files, options Options) (*Host, error) {
	h := &Host{world: world, options: options, files: newFiles(from)}
	if snapshot == nil {
		h.files.wanted[sandbox.Path(h.name())] = true
		return h, nil
	}
	if snapshot.Machine == nil || !validTimers(snapshot.Host.Timers, snapshot.Host.LastTimer) {
		return nil, errors.New("the saved script is damaged")
	}
	maps.Copy(h.files.sources, sources)
	machine := *snapshot.Machine
	machine.Sources = slices.Clone(machine.Sources)
	for i, source := range machine.Sources {
		if source.Text != "" {
			continue
		}
		data, given := sources[string(source.Path)]
		if !given {
			return nil, fmt.Errorf("the saved script needs %s", source.Path)
		}
		machine.Sources[i].Text = cbor.ByteString(text.Decode(data))
	}
	h.openMachine()
	if err := h.machine.Restore(&machine); err != nil {
		return nil, err
	}
	h.state = snapshot.Host.clone()
	h.attach()
	return h, nil
}
