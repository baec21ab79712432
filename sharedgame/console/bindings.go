package console

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// pressedKey is a key that holds buttons: the +commands that it was bound to when it went down.
type pressedKey struct {
	name    string
	buttons []string // without the +
}

// Binding returns the commands that a key is bound to, or "".
func (c *Console) Binding(name string) string {
	if key, ok := c.options.KeyName(name); ok {
		return c.bindings[key]
	}
	return ""
}

// KeyFor returns the first of KeysFor that is on the keyboard or the mouse, or "". It does not allocate.
func (c *Console) KeyFor(command string) string { return c.firstKey(command, false) }

// ButtonFor is KeyFor on a gamepad.
func (c *Console) ButtonFor(command string) string { return c.firstKey(command, true) }

func (c *Console) firstKey(command string, onPad bool) (found string) {
	for key, binding := range c.bindings {
		if runs(binding, command) && c.options.IsPad(key) == onPad && (found == "" || compareKeys(key, found) < 0) {
			found = key
		}
	}
	return found
}

func runs(binding, command string) bool {
	for part := range strings.SplitSeq(binding, ";") {
		if strings.EqualFold(strings.TrimSpace(part), command) {
			return true
		}
	}
	return false
}

func compareKeys(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// KeysFor returns the keys and buttons whose bindings have a command, the shortest name first.
func (c *Console) KeysFor(command string) (found []string) {
	for key, binding := range c.bindings {
		if runs(binding, command) {
			found = append(found, key)
		}
	}
	slices.SortFunc(found, compareKeys)
	return found
}

// KeepBindingsAsDefaults makes the present bindings those that resetbinds restores.
func (c *Console) KeepBindingsAsDefaults() { c.defaultBindings = maps.Clone(c.bindings) }

// AddMissingBindings gives free keys their defaults, where no key of the same device does that already.
func (c *Console) AddMissingBindings() {
	missing := maps.Clone(c.defaultBindings)
	maps.DeleteFunc(missing, func(key, command string) bool {
		return c.bindings[key] != "" || c.firstKey(command, c.options.IsPad(key)) != ""
	})
	maps.Copy(c.bindings, missing)
}

// Key queues a key's binding when it goes down; the caller leaves out auto-repeat.
// A binding that starts with + holds its +commands: when the last key that holds one
// comes up, its - twin is queued.
func (b *Buffer) Key(name string, down bool) {
	key, ok := b.console.options.KeyName(name)
	if !ok {
		return
	}
	i := slices.IndexFunc(b.pressed, func(p pressedKey) bool { return p.name == key })
	switch {
	case down && i < 0:
		b.press(key)
	case !down && i >= 0:
		b.release(i)
	}
}

// AppendBinding queues a key's binding, and waits for no release.
func (b *Buffer) AppendBinding(name string) {
	b.queue = append(b.queue, split(b.console.Binding(name))...)
}

// ReleaseKeys lets go of every key, for when their release would not be seen.
func (b *Buffer) ReleaseKeys() {
	for len(b.pressed) > 0 {
		b.release(0)
	}
}

func (b *Buffer) press(key string) {
	statements := split(b.console.bindings[key])
	b.queue = append(b.queue, statements...)
	if len(statements) == 0 || !strings.HasPrefix(statements[0].text, "+") {
		return
	}
	pressed := pressedKey{name: key}
	for _, s := range statements {
		if button, ok := strings.CutPrefix(s.text, "+"); ok {
			pressed.buttons = append(pressed.buttons, button)
		}
	}
	b.pressed = append(b.pressed, pressed)
}

func (b *Buffer) release(i int) {
	buttons := b.pressed[i].buttons
	b.pressed = slices.Delete(b.pressed, i, i+1)
	for _, button := range buttons {
		if !b.isHeld(button) {
			b.queue = append(b.queue, statement{text: "-" + button, release: true})
		}
	}
}

func (b *Buffer) isHeld(button string) bool {
	for _, p := range b.pressed {
		if slices.ContainsFunc(p.buttons, func(held string) bool { return strings.EqualFold(held, button) }) {
			return true
		}
	}
	return false
}

func (c *Console) registerBindCommands() {
	c.Register(Command{Name: "bind", Usage: "KEY [COMMANDS]", MinArgs: 1, MaxArgs: -1, Run: c.bind, Complete: c.boundKeys,
		Help: "Makes a key run commands, or shows what it runs."})
	c.Register(Command{Name: "unbind", Usage: "KEY", MinArgs: 1, MaxArgs: 1, Run: c.unbind, Complete: c.boundKeys,
		Help: "Removes a key's binding."})
	c.Register(Command{Name: "unbindall", Run: c.unbindAll,
		Help: "Removes the bindings of the keyboard and the mouse. A gamepad keeps its own, of which Quake II's configurations know nothing."})
	c.Register(Command{Name: "resetbinds", Run: c.resetBindings,
		Help: "Gives every key and button its default binding."})
	c.Register(Command{Name: "bindlist", Run: c.listBindings,
		Help: "Lists the bindings."})
}

func (c *Console) key(name string) (string, error) {
	if key, ok := c.options.KeyName(name); ok {
		return key, nil
	}
	return "", fmt.Errorf("no key is named %q", name)
}

func (c *Console) bind(call *Call) error {
	key, err := c.key(call.Args[0])
	if err != nil {
		return err
	}
	switch commands := call.rest(1); {
	case len(call.Args) == 1:
		call.Printf("%s\n", c.bindStatement(key))
	case commands == "":
		delete(c.bindings, key)
	case !isQuotable(commands):
		return fmt.Errorf("%s takes one line without quotes (write $qt for one), not %.60q", key, commands)
	default:
		c.bindings[key] = commands
	}
	return nil
}

func (c *Console) unbind(call *Call) error {
	key, err := c.key(call.Args[0])
	if err == nil {
		delete(c.bindings, key)
	}
	return err
}

func (c *Console) unbindAll(*Call) error {
	maps.DeleteFunc(c.bindings, func(key, _ string) bool { return !c.options.IsPad(key) })
	return nil
}

func (c *Console) resetBindings(*Call) error {
	clear(c.bindings)
	maps.Copy(c.bindings, c.defaultBindings)
	return nil
}

func (c *Console) listBindings(call *Call) error {
	for _, key := range c.boundKeys() {
		call.Printf("%s\n", c.bindStatement(key))
	}
	return nil
}

func (c *Console) bindStatement(key string) string {
	return "bind " + word(key) + " " + quote(c.bindings[key])
}
