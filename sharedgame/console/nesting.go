package console

import (
	"fmt"
	"slices"
)

const (
	maxFileMebibytes = 1
	maxNames         = 4096 // of aliases, and of cvars
)

// Past any of these limits, a script counts as a runaway loop. A flat one meets none.
const (
	maxDepth              = 64
	maxStatementsPerFrame = 100_000
	maxNestedBytes        = 2 << 20
	// Reading so many bytes of a script counts as a statement.
	bytesPerStatement = 64
)

// branchName is shared by all branches of ifs.
const branchName = "if"

// script is a file, an alias or a branch of an if, while it runs.
type script struct {
	name       string // tells it from other files and aliases
	statements []statement
	size       int      // of its text, in bytes
	aliasWords []string // what $0, $1 and so on give
	file       string   // if the statements' line numbers are a file's
	config     *Config  // of a file
	own        bool     // of a file: it is the user's, and the user has run it
	caller     origin   // otherwise, the place to blame
}

func (s script) finished() bool { return len(s.statements) == 0 }

func (s *script) take() (statement, origin) {
	next := s.statements[0]
	s.statements = s.statements[1:]
	if s.file != "" {
		return next, origin{own: s.own, file: s.file, line: next.line, config: s.config}
	}
	return next, s.caller
}

func (b *Buffer) aliasWords() []string {
	if len(b.nested) == 0 {
		return nil
	}
	return b.nested[len(b.nested)-1].aliasWords
}

// enter puts a script before all else in the buffer, unless that would feed a loop.
func (b *Buffer) enter(s script) error {
	if len(b.nested) > 0 && b.ran > maxStatementsPerFrame {
		outermost := b.nested[0].name
		b.nested, b.ran = nil, 0
		return fmt.Errorf("runaway loop: %s stopped after %d commands in one frame", outermost, maxStatementsPerFrame)
	}
	b.nested = append(b.nested, s)
	b.ran += s.size / bytesPerStatement
	depth, size := len(b.nested), 0
	for _, open := range b.nested {
		size += open.size
	}
	if depth <= maxDepth && size <= maxNestedBytes {
		return nil
	}
	// All of the loop goes, and whatever started it carries on.
	start := b.loopStart()
	name := b.nested[start].name
	b.nested = b.nested[:start]
	return fmt.Errorf("runaway loop: %s stopped at a depth of %d", name, min(depth, maxDepth))
}

// loopStart finds the outermost script that runs again inside itself, or else the innermost.
func (b *Buffer) loopStart() int {
	for i, outer := range b.nested {
		if outer.name != branchName && slices.ContainsFunc(b.nested[i+1:], func(s script) bool { return s.name == outer.name }) {
			return i
		}
	}
	return len(b.nested) - 1
}
