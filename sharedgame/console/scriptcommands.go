package console

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"glint/assets/text"
	"glint/assets/vfs"
)

const scriptExtension = ".cfg"

func (c *Console) registerScriptCommands() {
	c.Register(Command{Name: "echo", Usage: "[TEXT]...", MaxArgs: -1, Run: echo,
		Help: "Prints a line."})
	c.Register(Command{Name: "wait", Usage: "[FRAMES]", MaxArgs: 1, Run: wait,
		Help: "Holds the following commands for one frame, or for that many."})
	c.Register(Command{Name: "exec", Usage: "FILE", MinArgs: 1, MaxArgs: 1, Run: c.exec,
		Help: "Runs a script; .cfg may be left out."})
	c.Register(Command{Name: "if", Usage: "A OP B [then] COMMAND [else COMMAND]", MinArgs: 4, MaxArgs: -1, Run: branch,
		Help: "Runs a command if a comparison holds."})
	c.Register(Command{Name: "alias", Usage: "[NAME [COMMANDS]]", MaxArgs: -1, Run: c.alias, Complete: c.aliasNames,
		Help: "Gives commands a name, or shows one alias or all."})
	c.Register(Command{Name: "unalias", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.unalias, Complete: c.aliasNames,
		Help: "Removes an alias."})
}

func echo(call *Call) error {
	call.Printf("%s\n", call.rest(0))
	return nil
}

func wait(call *Call) error {
	frames := 1
	if len(call.Args) > 0 {
		var err error
		if frames, err = strconv.Atoi(call.Args[0]); err != nil || frames < 0 {
			return fmt.Errorf("%q is not a number of frames", call.Args[0])
		}
	}
	call.buffer.waiting = frames
	return nil
}

func (c *Console) exec(call *Call) error {
	if err := call.CheckInput(call.Args[0]); err != nil {
		return err
	}
	name, data, err := c.readScript(call.Args[0])
	if caller := call.origin.file; errors.Is(err, fs.ErrNotExist) && filepath.IsAbs(caller) {
		if beside, found, missing := c.readBeside(caller, call.Args[0]); missing == nil {
			name, data, err = beside, found, nil
		}
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", name, err)
	}
	file, err := fileScript(name, data)
	if err != nil {
		return err
	}
	file.own = call.origin.own && c.isUsersScript(name, data)
	if file.config = call.origin.config; file.config == nil && isConfig(file) {
		file.config = new(Config)
	}
	if statements := file.statements; file.config != nil && c.options.OnWarning != nil {
		file.statements = append(statements, statement{then: func() { c.noteIdleLines(name, statements) }})
	}
	return call.buffer.enter(file)
}

func fileScript(name string, data []byte) (script, error) {
	source, err := text.DecodeWithin(data, maxFileMebibytes)
	if err != nil {
		return script{}, fmt.Errorf("%s: %w", name, err)
	}
	if err := text.CheckScript(source); err != nil {
		return script{}, fmt.Errorf("%s is %w", name, err)
	}
	source = strings.TrimRight(source, "\x00")
	return script{name: name, file: name, statements: split(source), size: len(source)}, nil
}

// readBeside is readScript for a .cfg in or under the folder of a file, in any letter case and with either slash.
func (c *Console) readBeside(file, name string) (string, []byte, error) {
	if !strings.EqualFold(path.Ext(name), scriptExtension) {
		name += scriptExtension
	}
	found, ok := vfs.Find(filepath.Dir(file), name)
	if !ok {
		return name, nil, fs.ErrNotExist
	}
	return c.readScript(found)
}

// readScript returns the file's whole name with its contents.
func (c *Console) readScript(name string) (string, []byte, error) {
	if c.options.ReadFile == nil {
		return name, nil, fs.ErrNotExist
	}
	if path.Ext(name) != "" {
		data, err := c.options.ReadFile(name)
		if !errors.Is(err, fs.ErrNotExist) || strings.EqualFold(path.Ext(name), scriptExtension) {
			return name, data, err
		}
	}
	data, err := c.options.ReadFile(name + scriptExtension)
	return name + scriptExtension, data, err
}

func branch(call *Call) error {
	holds, err := compare(call.Args[0], call.Args[1], call.Args[2])
	if err != nil {
		return err
	}
	chosen, otherwise := call.Args[3:], []string(nil)
	if fold(chosen[0]) == "then" {
		chosen = chosen[1:]
	}
	if i := slices.IndexFunc(chosen, func(w string) bool { return fold(w) == "else" }); i >= 0 {
		chosen, otherwise = chosen[:i], chosen[i+1:]
	}
	if !holds {
		chosen = otherwise
	}
	// Several words are one command, expanded already. One word may be a quoted script.
	statements, size := []statement{{words: chosen}}, 0
	if len(chosen) == 1 {
		statements, size = split(chosen[0]), len(chosen[0])
	}
	return call.buffer.enter(script{name: branchName, statements: statements, size: size, aliasWords: call.buffer.aliasWords(), caller: call.origin})
}

func compare(a, operator, b string) (bool, error) {
	x, aIsNumber := parseNumber(a, 64)
	y, bIsNumber := parseNumber(b, 64)
	numbers := aIsNumber && bIsNumber
	var holds bool
	switch fold(operator) {
	case "==":
		return a == b || numbers && x == y, nil
	case "!=":
		return a != b && (!numbers || x != y), nil
	case "eq":
		return strings.EqualFold(a, b), nil
	case "ne":
		return !strings.EqualFold(a, b), nil
	case "isin":
		return strings.Contains(b, a), nil
	case "<":
		holds = x < y
	case "<=":
		holds = x <= y
	case ">":
		holds = x > y
	case ">=":
		holds = x >= y
	default:
		return false, fmt.Errorf("%q is not one of == != < <= > >= eq ne isin", operator)
	}
	if !numbers {
		return false, fmt.Errorf("%s compares numbers, not %q and %q", operator, a, b)
	}
	return holds, nil
}

func (c *Console) alias(call *Call) error {
	if len(call.Args) == 0 {
		for _, name := range c.aliasNames() {
			call.Printf("%s\n", c.aliasStatus(name))
		}
		return nil
	}
	name := fold(call.Args[0])
	if len(call.Args) == 1 {
		if _, ok := c.aliases[name]; !ok {
			return fmt.Errorf("no alias is named %q", name)
		}
		call.Printf("%s\n", c.aliasStatus(name))
		return nil
	}
	if _, ok := c.commands[name]; ok {
		return fmt.Errorf("%s is a command already", name)
	}
	if !isName(name) {
		return fmt.Errorf("%q cannot name an alias", name)
	}
	if _, known := c.aliases[name]; !known && len(c.aliases) >= maxNames {
		return fmt.Errorf("there may be %d aliases", maxNames)
	}
	c.aliases[name] = call.rest(1)
	return nil
}

func (c *Console) aliasStatus(name string) string {
	return "alias " + word(name) + " " + quote(c.aliases[name])
}

func (c *Console) unalias(call *Call) error {
	name := fold(call.Args[0])
	if _, ok := c.aliases[name]; !ok {
		return fmt.Errorf("no alias is named %q", name)
	}
	delete(c.aliases, name)
	return nil
}
