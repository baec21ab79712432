package protocol

import (
	"maps"
	"unsafe"

	"glint/sharedgame"
)

// Mark is a stream as it once was, but for the snapshots before its newest.
type Mark struct {
	texts    map[ConfigIndex]string
	snapshot Snapshot
}

// Mark returns the present state of a stream that has had a snapshot.
func (s *Stream) Mark() *Mark {
	m := &Mark{texts: maps.Clone(s.Gamestate.Configstrings.texts)}
	m.snapshot.CopyFrom(s.Snapshots.Newest())
	return m
}

// Return puts a stream at one of its marks, which must be of the same level.
func (s *Stream) Return(m *Mark) {
	s.Gamestate.Configstrings.texts = maps.Clone(m.texts)
	s.Snapshots.forget()
	s.Snapshots.Next(m.snapshot.Tick).CopyFrom(&m.snapshot)
}

// Size is about how many bytes the mark keeps from being freed.
func (m *Mark) Size() int {
	const mapEntry = 48
	size := int(unsafe.Sizeof(*m)) + cap(m.snapshot.Entities)*int(unsafe.Sizeof(entity{})) + cap(m.snapshot.Effects)*int(unsafe.Sizeof(sharedgame.Effect{}))
	for _, text := range m.texts {
		size += mapEntry + len(text)
	}
	return size
}
