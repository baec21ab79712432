package ui

import (
	"strings"
	"sync"
)

const maxLines = 2048

// Scrollback is the latest lines of output. Any goroutine may write to it.
type Scrollback struct {
	mu       sync.Mutex
	lines    []string
	unending bool // the last line has had no newline yet
}

func (s *Scrollback) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for line := range strings.Lines(string(text)) {
		if s.unending {
			line, s.lines = s.lines[len(s.lines)-1]+line, s.lines[:len(s.lines)-1]
		}
		line, ended := strings.CutSuffix(line, "\n")
		s.lines, s.unending = append(s.lines[max(len(s.lines)+1-maxLines, 0):], line), !ended
	}
	return len(text), nil
}

// Clear forgets all lines.
func (s *Scrollback) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lines, s.unending = nil, false
}
