package sandbox

import "github.com/fxamacker/cbor/v2"

// A Snapshot is all of a Machine's state as plain data. Its lists can be longer than a CBOR decoder accepts by
// default: MaxSnapshotList is enough.
type Snapshot struct {
	Sources  []Source
	Strings  []cbor.ByteString
	Tables   []Table // the globals, package.loaded and the strings' methods come first
	Closures []Closure
	Upvalues []Value
	Handles  []Handle

	Held      []HeldValue
	LastRef   Ref
	LastLabel uint64
	Baseline  Baseline
	// The memory budget's counts, so that an overrun comes in the same call as it would have.
	Kept, Fresh uint32
}

// MaxSnapshotList is more than the length of any list in a Snapshot.
const MaxSnapshotList = 2 * MaxMemory / slotSize

// A Source is the text of a script, as it was when the saved functions were compiled.
type Source struct {
	Path, Text cbor.ByteString
}

// A Value is a Lua value.
type Value struct {
	Kind Kind   `cbor:"k,omitempty"`
	Data uint64 `cbor:"d,omitempty"` // 0 or 1, a number's bits, or an index into the snapshot's list for Kind
}

// Kind is the type of a Value.
type Kind uint8

const (
	kindNil Kind = iota
	kindBool
	kindNumber
	kindString
	kindTable
	kindClosure
	kindHandle
)

// A Table is a Lua table. A deleted key that still has its place in the order has a nil value.
type Table struct {
	Metatable Value   `cbor:",omitzero"`
	Array     []Value `cbor:",omitempty"`
	Keys      []Value `cbor:",omitempty"`
	Values    []Value `cbor:",omitempty"`
	Label     uint64  `cbor:",omitempty"`
}

// A Closure is a host function if it has that name, and else one of a source's functions.
type Closure struct {
	Host     string   `cbor:",omitempty"`
	Source   uint32   `cbor:",omitempty"`
	Function uint32   `cbor:",omitempty"`
	Upvalues []uint32 `cbor:",omitempty"`
	Label    uint64   `cbor:",omitempty"`
}

// A Handle is a value of a HandleKind.
type Handle struct {
	Kind string
	ID   uint64
}

// A HeldValue is a value that the host holds.
type HeldValue struct {
	Ref   Ref
	Value Value
}
