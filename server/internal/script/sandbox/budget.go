package sandbox

import (
	"context"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/compile"
)

// The budgets. Bytes are counted by the sizes in memory.go, which do not depend on the platform.
const (
	MaxInstructions = 1_000_000         // in one call from the host
	MaxBytes        = 8 << 20           // allocated in one call from the host
	MaxString       = compile.MaxString // bytes in one string
	MaxMemory       = 32 << 20          // bytes kept between calls
	MaxCallDepth    = 200               // frames in one protected call
	MaxStackValues  = 8192              // locals and arguments in one protected call
	MaxNestedCalls  = 64                // protected calls, by pcall or the host, inside each other
)

// What work outside the interpreter costs, in instructions.
const (
	bytesPerStep = 16
	errorCost    = 200
)

// One instruction follows a whole chain of __index tables, so chains are kept short.
func init() { lua.MaxTableGetLoop = 16 }

// A Budget is something that a script can run out of.
type Budget int

// The budgets that an Error can name.
const (
	Instructions Budget = iota + 1
	Bytes
	StringLength
	Memory
	Depth
)

func (b Budget) complaint() string {
	switch b {
	case Instructions:
		return fmt.Sprintf("more than %d instructions in one call", MaxInstructions)
	case Bytes:
		return fmt.Sprintf("more than %d MiB allocated in one call", MaxBytes>>20)
	case StringLength:
		return fmt.Sprintf("a string of more than %d KiB", MaxString>>10)
	case Memory:
		return fmt.Sprintf("more than %d MiB kept", MaxMemory>>20)
	default:
		return "stack overflow"
	}
}

// meter is the context whose Done the interpreter calls before each instruction.
type meter struct {
	instructions int // left to this call
	allocated    int // by this call
	overrun      *Error
	spent        chan struct{} // closed
	onEmpty      func()

	kept  int // bytes found by the last census
	fresh int // bytes allocated since, by calls that have ended
}

func (c *meter) refill() { c.instructions, c.allocated, c.overrun = MaxInstructions, 0, nil }

func (c *meter) Done() <-chan struct{} {
	if c.instructions--; c.instructions >= 0 {
		return nil
	}
	c.onEmpty()
	return c.spent
}

func (c *meter) Err() error                  { return context.Canceled }
func (c *meter) Deadline() (time.Time, bool) { return time.Time{}, false }
func (c *meter) Value(any) any               { return nil }

func (m *Machine) startMeter() {
	m.meter.spent = make(chan struct{})
	close(m.meter.spent)
	m.meter.onEmpty = func() { m.noteOverrun(Instructions) }
}

// noteOverrun lets no more instructions run until the outermost call has ended, whatever catches the error.
func (m *Machine) noteOverrun(budget Budget) {
	m.meter.instructions = -1
	if m.meter.overrun == nil {
		m.meter.overrun = &Error{Message: m.Where() + "overrun: " + budget.complaint(), Overrun: budget}
	}
}

func (m *Machine) overrun(budget Budget) {
	m.noteOverrun(budget)
	m.Raise("overrun")
}

// Spend charges the running script for a host function's work. It does not return if that is too much.
func (m *Machine) Spend(instructions int) {
	if m.nesting == 0 {
		return
	}
	if m.meter.instructions -= instructions; m.meter.instructions < 0 {
		m.overrun(Instructions)
	}
}

// Used returns the work of the outermost call so far, or of the last one, in instructions.
// Its whole budget of bytes counts as much as that of instructions, and so does any overrun.
func (m *Machine) Used() int {
	return MaxInstructions - max(m.meter.instructions, 0) + m.meter.allocated/(MaxBytes/MaxInstructions)
}

// Allocate charges the running script for bytes. It does not return if they are too many.
func (m *Machine) Allocate(bytes int) {
	switch total := m.meter.allocated + bytes; {
	case m.nesting == 0 || bytes == 0:
	case total > MaxBytes:
		m.overrun(Bytes)
	case total > MaxMemory-m.meter.kept:
		m.overrun(Memory)
	default:
		m.meter.allocated = total
	}
}

// allocateString pays for a string before it is built.
func (m *Machine) allocateString(length int) {
	m.checkLength(length)
	m.Allocate(slotSize + length)
}

func (m *Machine) checkLength(length int) {
	if length > MaxString {
		m.overrun(StringLength)
	}
}

func (m *Machine) payForArguments(L *lua.LState) {
	count := L.GetTop()
	steps := 1 + count
	for i := range count {
		if s, ok := L.Get(1 + i).(lua.LString); ok {
			steps += len(s) / bytesPerStep
		}
	}
	m.Spend(steps)
}

// settle ends an outermost call. What scripts keep is counted only when it may have changed much.
func (m *Machine) settle() {
	c := &m.meter
	c.fresh += c.allocated
	if c.fresh >= MaxMemory/8 || c.overrun != nil && c.overrun.Overrun == Memory {
		c.kept, c.fresh = m.census(), 0
	}
}
