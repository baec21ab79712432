package console

import (
	"fmt"
	"slices"
)

// Buffer is a queue of commands. Each waits by itself, so a script need not block keys and typing.
type Buffer struct {
	console *Console
	queue   []statement
	nested  []script // the aliases and files being run, innermost last; they go before the queue
	holder  *Call
	waiting int // frames
	ran     int // statements in this frame
	pressed []pressedKey
}

// origin is where a command comes from.
type origin struct {
	own    bool   // it is the user's own, and so may name any path
	file   string // "" unless it is a line of one
	line   int
	config *Config // nil unless the file is one, or is run by one
}

// NewBuffer returns an empty buffer.
func (c *Console) NewBuffer() *Buffer {
	return &Buffer{console: c}
}

// Append queues a script of the user's own. Its last command needs no newline.
func (b *Buffer) Append(text string) {
	for _, s := range split(text) {
		s.own = true
		b.queue = append(b.queue, s)
	}
}

// AppendArgs queues one command of the user's own, name first. The words are neither split nor expanded.
func (b *Buffer) AppendArgs(args []string) {
	b.queue = append(b.queue, statement{words: slices.Clone(args), own: true})
}

// AppendFor is AppendArgs for a command that another has brought about. It is the user's own only if that one is.
func (b *Buffer) AppendFor(cause *Call, args []string) {
	b.queue = append(b.queue, statement{words: slices.Clone(args), own: cause.origin.own})
}

// Then queues a function, which is called once all before it has run.
func (b *Buffer) Then(do func()) {
	b.queue = append(b.queue, statement{then: do})
}

// Run runs commands until the buffer is empty, held or waiting. A failure does not stop it.
func (b *Buffer) Run() {
	for !b.held() && b.waiting == 0 {
		next, from, ok := b.take()
		if !ok {
			return
		}
		b.ran++
		if err := b.runStatement(next, from); err != nil {
			b.report(from, err)
		}
	}
}

// EndFrame counts one frame for wait.
func (b *Buffer) EndFrame() {
	b.waiting = max(b.waiting-1, 0)
	b.ran = 0
	// An alias that waits and then calls itself may go on for ever.
	b.nested = slices.DeleteFunc(b.nested, script.finished)
}

// Idle reports whether the buffer is empty, and neither held nor waiting.
func (b *Buffer) Idle() bool {
	return b.holder == nil && b.waiting == 0 && len(b.queue) == 0 &&
		!slices.ContainsFunc(b.nested, func(s script) bool { return !s.finished() })
}

// Clear ends a hold or wait, and drops the queued commands.
// Those of released keys stay, since a button would otherwise stick.
func (b *Buffer) Clear() {
	b.queue = slices.DeleteFunc(b.queue, func(s statement) bool { return !s.release })
	b.nested, b.holder, b.waiting = nil, nil, 0
}

func (b *Buffer) held() bool {
	call := b.holder
	if call == nil {
		return false
	}
	done, err := call.until()
	if !done && err == nil {
		return true
	}
	b.holder = nil
	if err != nil {
		b.fail(call.origin, fmt.Errorf("%s: %w", call.Name, err))
	}
	return false
}

// take removes the next statement.
func (b *Buffer) take() (next statement, from origin, ok bool) {
	for ; len(b.nested) > 0; b.nested = b.nested[:len(b.nested)-1] {
		if innermost := &b.nested[len(b.nested)-1]; !innermost.finished() {
			next, from = innermost.take()
			return next, from, true
		}
	}
	if len(b.queue) == 0 {
		return statement{}, origin{}, false
	}
	next, b.queue = b.queue[0], b.queue[1:]
	return next, origin{own: next.own}, true
}

func (b *Buffer) runStatement(s statement, from origin) error {
	if s.err != nil {
		return s.err
	}
	if s.then != nil {
		s.then()
		return nil
	}
	if s.text == "" {
		return b.dispatch(s.words, from)
	}
	if len(s.text) > maxCommand {
		return fmt.Errorf("%.60s: a command may have %d bytes", s.text, maxCommand)
	}
	expanded, err := b.console.expand(s.text, b.aliasWords())
	if err == nil {
		s.words, err = tokenize(expanded)
	}
	if err != nil {
		return fmt.Errorf("%.60s: %w", s.text, err)
	}
	from.own = from.own && expanded == s.text
	return b.dispatch(s.words, from)
}

// dispatch runs the command, alias or cvar that the first word names.
func (b *Buffer) dispatch(words []string, from origin) error {
	if len(words) == 0 {
		return nil
	}
	name := fold(words[0])
	call := &Call{Name: name, Args: words[1:], buffer: b, origin: from}
	if command, ok := b.console.commands[name]; ok {
		return b.runCommand(command, call)
	}
	if text, ok := b.console.aliases[name]; ok {
		from.own = false
		return b.enter(script{name: "alias " + name, statements: split(text), size: len(text), aliasWords: words, caller: from})
	}
	if v, ok := b.console.cvars[name]; ok {
		if len(call.Args) > 0 {
			return v.set(call.rest(0))
		}
		call.Printf("%s\n", v.status())
		return nil
	}
	return fmt.Errorf("unknown command %.60q", words[0])
}

func (b *Buffer) runCommand(command Command, call *Call) error {
	if n := len(call.Args); n < command.MinArgs || command.MaxArgs >= 0 && n > command.MaxArgs {
		return command.usageError()
	}
	call.Name = command.Name
	if err := command.Run(call); err != nil {
		if err = fmt.Errorf("%s: %w", command.Name, err); command.builtIn {
			return err
		}
		b.fail(call.origin, err)
		return nil
	}
	if call.until != nil {
		b.holder = call
	}
	return nil
}

// report tells of a statement that was not understood.
func (b *Buffer) report(from origin, err error) {
	if from.config != nil {
		from.config.Skipped++
	}
	if warn := b.console.options.OnWarning; from.config != nil && warn != nil {
		warn(fmt.Errorf("%s:%d: skipped: %w", from.file, from.line, err))
	} else {
		b.fail(from, err)
	}
}

// fail tells of an error, such as a map that is missing, that is one in a configuration too.
func (b *Buffer) fail(from origin, err error) {
	if from.file != "" {
		err = fmt.Errorf("%s:%d: %w", from.file, from.line, err)
	}
	b.console.options.OnError(err)
}
