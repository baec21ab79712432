package console

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// WriteConfig writes a script that restores the bindings and archived cvars that differ from their defaults,
// so that defaults which a later version adds take effect. An archived cvar that is not registered has no default, and is kept.
func (c *Console) WriteConfig(w io.Writer) error {
	var config strings.Builder
	config.WriteString("resetbinds\n")
	for _, key := range slices.Sorted(maps.Keys(c.defaultBindings)) {
		if c.bindings[key] == "" {
			config.WriteString("unbind " + word(key) + "\n")
		}
	}
	for _, key := range c.boundKeys() {
		if c.bindings[key] != c.defaultBindings[key] {
			config.WriteString(c.bindStatement(key) + "\n")
		}
	}
	for _, name := range c.CvarNames() {
		if v := c.cvars[name]; v.spec.Archive && (v.typed == nil || v.text != v.initial) {
			fmt.Fprintf(&config, "seta %s %s\n", word(v.name), quote(v.text))
		}
	}
	_, err := io.WriteString(w, config.String())
	return err
}

// Config is a configuration file as it runs. A line that the console does not understand is a warning there, and no error.
type Config struct {
	// Skipped counts those lines.
	Skipped int
}

// AppendConfig queues a file that WriteConfig has written.
func (b *Buffer) AppendConfig(name string, data []byte) (*Config, error) {
	file, err := fileScript(name, data)
	if err != nil {
		return nil, err
	}
	file.config = new(Config)
	b.Then(func() { b.nested = append(b.nested, file) })
	return file.config, nil
}

// isConfig tells a player's configuration, which may be another game's, from a script, whose every failure counts.
func isConfig(file script) bool {
	name := fold(filepath.Base(file.name))
	return name == "autoexec.cfg" || strings.HasSuffix(name, "config.cfg") || slices.ContainsFunc(file.statements, func(s statement) bool {
		command, _ := firstWords(s.text)
		return command == "bind" || command == "unbindall" || command == "seta"
	})
}

// firstWords returns a statement's command in lower case, and its first argument.
func firstWords(text string) (name, argument string) {
	words, _ := tokenize(text)
	words = append(words, "", "")
	return fold(words[0]), words[1]
}

// noteIdleLines warns of the settings and bindings of a file that were accepted, but do nothing.
func (c *Console) noteIdleLines(file string, statements []statement) {
	referenced, keys := map[string]bool{}, map[string]bool{}
	for _, s := range statements {
		for _, after := range strings.Split(fold(s.text), "$")[1:] {
			name, _, _ := cutReference(strings.ReplaceAll(after, ";", " "))
			referenced[name] = true
		}
	}
	var settings, commands []string
	for _, s := range statements {
		switch name, argument := firstWords(s.text); name {
		case "set", "seta", "setu", "sets":
			if v := c.cvars[fold(argument)]; v != nil && v.typed == nil && !referenced[fold(argument)] {
				settings = append(settings, fold(argument))
			}
		case "bind":
			keys[fold(argument)] = true
		}
	}
	for key := range keys {
		for _, bound := range split(c.Binding(key)) {
			if command, _ := firstWords(bound.text); command != "" && command[0] != '$' && !c.knows(command) {
				commands = append(commands, command)
			}
		}
	}
	if len(settings) > 0 {
		c.options.OnWarning(fmt.Errorf("%s: unknown settings have no effect: %s", file, someOf(settings)))
	}
	if len(commands) > 0 {
		c.options.OnWarning(fmt.Errorf("%s: keys are bound to unknown commands: %s", file, someOf(commands)))
	}
}

func (c *Console) knows(name string) bool {
	_, isCommand := c.commands[name]
	_, isAlias := c.aliases[name]
	return isCommand || isAlias || c.cvars[name] != nil
}

// someOf keeps a list to a few lines of the console.
func someOf(names []string) string {
	const most = 16
	slices.Sort(names)
	if names = slices.Compact(names); len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
