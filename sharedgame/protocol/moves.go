package protocol

import (
	"math"

	"glint/sharedgame"
)

// MaxMoves is how many commands one message holds at most.
const MaxMoves = 128

// Moves is a client's unreliable message: its latest commands, and what it has received.
type Moves struct {
	Level     uint32
	AckedTick int64 // the newest snapshot received, or 0
	Lossy     bool  // snapshots have been lost lately
	First     int64 // the number of Commands[0]; not negative
	Commands  []sharedgame.Command
}

// AppendMoves appends m. Of more than MaxMoves commands it takes the newest.
func AppendMoves(buf []byte, m *Moves) []byte {
	skipped := max(len(m.Commands)-MaxMoves, 0)
	commands := m.Commands[skipped:]
	w := beginMessage(buf, messageMoves)
	w.unsigned(int64(m.Level))
	w.unsigned(m.AckedTick)
	w.flag(m.Lossy)
	w.signed(m.First + int64(skipped) - m.AckedTick*commandsPerTick)
	w.unsigned(int64(len(commands)))
	previous := &commandTable.zero
	for i := range commands {
		commandTable.write(&w, previous, &commands[i])
		previous = &commands[i]
	}
	return w.finish()
}

// Decode fills m from a message, reusing its capacity. After an error m is empty.
func (m *Moves) Decode(message []byte) error {
	r := openMessage(message, messageMoves)
	m.Level = uint32(r.unsigned("the level", math.MaxUint32))
	m.AckedTick = r.unsigned("the acknowledged tick", maxTick)
	m.Lossy = r.flag()
	m.First = r.within("the first command", m.AckedTick*commandsPerTick+r.signed(), 0, maxCommand)
	m.Commands = m.Commands[:0]
	var previous command
	for i := range r.unsigned("the number of commands", MaxMoves) {
		m.Commands = append(m.Commands, previous)
		commandTable.read(&r, &m.Commands[i])
		previous = m.Commands[i]
	}
	err := r.finish()
	if err != nil {
		*m = Moves{Commands: m.Commands[:0]}
	}
	return err
}
