// Package console runs Quake-style scripts: commands, typed cvars, aliases and key bindings.
//
// A Console holds the definitions, and any number of Buffers queue text to run against them.
// All of it belongs to one goroutine. Names are case-insensitive. docs/console.md has the grammar.
package console

import (
	"io"
	"maps"
	"slices"
	"strings"
)

// Options connects a Console to its surroundings. Any field may be nil.
type Options struct {
	// Out receives the results of commands.
	Out io.Writer
	// OnError is told of each command that fails. The error names the command,
	// and the file and line when it comes from an exec.
	OnError func(error)
	// OnWarning is told of what is skipped in a configuration, which docs/console.md tells from a script.
	// Without it such a file is run as any script is.
	OnWarning func(error)
	// ReadFile fetches a script for exec.
	ReadFile func(name string) ([]byte, error)
	// Home is the folder of the user's scripts, and the only one that other files may name.
	Home string
	// KeyName gives the canonical spelling of a key's name, or false if there is no such key.
	KeyName func(string) (string, bool)
	// IsPad picks out a gamepad's buttons, by their canonical names.
	IsPad func(key string) bool
}

// Console holds commands, cvars, aliases and bindings.
type Console struct {
	options  Options
	commands map[string]Command
	cvars    map[string]*cvar
	aliases  map[string]string
	bindings map[string]string // by canonical key name; the other maps go by fold(name)

	defaultBindings map[string]string
}

// New returns a console that has the built-in commands.
func New(options Options) *Console {
	if options.Out == nil {
		options.Out = io.Discard
	}
	if options.OnError == nil {
		options.OnError = func(error) {}
	}
	if options.KeyName == nil {
		options.KeyName = func(name string) (string, bool) { return fold(name), isName(name) }
	}
	if options.IsPad == nil {
		options.IsPad = func(string) bool { return false }
	}
	c := &Console{
		options:  options,
		commands: map[string]Command{},
		cvars:    map[string]*cvar{},
		aliases:  map[string]string{},
		bindings: map[string]string{},
	}
	c.registerScriptCommands()
	c.registerCvarCommands()
	c.registerBindCommands()
	c.registerHelpCommands()
	for name, command := range c.commands {
		command.builtIn = true
		c.commands[name] = command
	}
	return c
}

// Register adds a command, in place of any other of that name.
func (c *Console) Register(command Command) {
	c.commands[fold(command.Name)] = command
}

// names lists all that a statement can begin with.
func (c *Console) names() []string {
	return slices.Concat(c.commandNames(), c.aliasNames(), c.CvarNames())
}

func (c *Console) commandNames() []string { return slices.Sorted(maps.Keys(c.commands)) }
func (c *Console) aliasNames() []string   { return slices.Sorted(maps.Keys(c.aliases)) }
func (c *Console) boundKeys() []string    { return slices.Sorted(maps.Keys(c.bindings)) }

// CvarNames lists the cvars, in lower case and in order.
func (c *Console) CvarNames() []string { return slices.Sorted(maps.Keys(c.cvars)) }

func fold(name string) string { return strings.ToLower(name) }
