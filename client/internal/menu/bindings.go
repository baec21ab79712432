package menu

import (
	"fmt"
	"slices"
	"strings"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
)

// keysPerCommand is how many keys and mouse buttons the menu gives one command. A gamepad's button comes on top.
const keysPerCommand = 2

// bindables pairs commands and their names. A heading has no command.
func bindables() []option {
	return options(
		"", "Moving", "+forward", "Forward", "+back", "Backward", "+moveleft", "Step left", "+moveright", "Step right",
		"+moveup", "Jump", "+movedown", "Crouch", "+speed", "Walk", "+left", "Turn left", "+right", "Turn right",
		"", "Fighting", "+attack", "Fire", "+fire_sec", "Aim", "+reload", "Reload", "+weaponwheel", "Weapon wheel",
		"weapnext", "Next weapon", "weapprev", "Previous weapon", "weaplast", "Last weapon", "use ammo_grenades", "Grenades", "drop", "Drop weapon",
		"", "Things", "+usetarget", "Use", "+useitem", "Use item", "invnext", "Next item", "invprev", "Previous item", "inven", "Inventory", "objective", "Objective",
		"", "Matches", "+scores", "Scores", "messagemode", "Chat", "messagemode2", "Team chat", "team play", "Join in", "dropflag", "Drop flag",
		"", "The game", "quicksave", "Quick save", "quickload", "Quick load", "pause", "Photo mode", "screenshot", "Screenshot", "toggleconsole", "Console",
		"", "Weapon slots", "weapslot 1", "Slot 1", "weapslot 2", "Slot 2", "weapslot 3", "Slot 3", "weapslot 4", "Slot 4", "weapslot 5", "Slot 5",
		"weapslot 6", "Slot 6", "weapslot 7", "Slot 7", "weapslot 8", "Slot 8", "weapslot 9", "Slot 9", "weapslot 0", "Slot 0")
}

func keysScreen(m *Menu) page {
	p := page{title: "Keys and buttons",
		about: "Choose a line, then press a key, a mouse button or a gamepad's button. Each has room for two keys and one button of a gamepad."}
	for _, b := range bindables() {
		if b.value == "" {
			p.rows = append(p.rows, heading(b.label))
		} else {
			p.rows = append(p.rows, row{label: b.label, control: binding(b.value)})
		}
	}
	p.rows = append(p.rows, button("Restore the defaults", "", func() {
		m.confirm("Restore the defaults?", "Every key and button goes back to what it did at first.", "Restore", func() { m.run(Command{"resetbinds"}) })
	}).setApart())
	return p
}

// binding shows the keys of a command, and waits for another.
type binding string

func (b binding) activate(m *Menu) { m.capturing = string(b) }

func (b binding) clear(m *Menu) {
	for _, key := range m.game.KeysFor(string(b)) {
		m.run(Command{"unbind", key})
	}
}

func (b binding) draw(m *Menu, area hud.Box, _ bool) {
	const gap = 0.3
	x, bound := area.Right(), m.game.KeysFor(string(b))
	switch {
	case m.capturing == string(b):
		m.paper.Write(hud.Pen{Ink: hud.Accent, Anchor: 1}, x, area.Middle(), area.W, "Press a key or button")
		return
	case len(bound) == 0:
		m.paper.Write(hud.Pen{Ink: hud.Faint, Anchor: 1}, x, area.Middle(), area.W, "None")
	}
	for _, key := range bound {
		label := m.game.KeyLabel(key)
		if x -= m.paper.KeyWidth(label); x < area.X-4 {
			return
		}
		m.paper.Key(x, area.Middle(), label)
		x -= gap
	}
}

// capture binds the key that was waited for, or first asks if it has another use.
func (m *Menu) capture(key string) {
	if slices.Contains([]string{"LSHIFT", "RSHIFT", "LCTRL", "RCTRL", "LALT", "RALT"}, key) {
		return // the name for both sides follows
	}
	command := m.capturing
	m.capturing = ""
	m.game.Play(chooseSound)
	switch other := m.game.Binding(key); {
	case key == keys.Escape, key == keys.PadStart, strings.EqualFold(other, command):
	case key == keys.Console:
		m.Report("That key is taken", m.game.KeyLabel(key)+" always opens the console.")
	case other == "":
		m.bind(key, command)
	default:
		text := fmt.Sprintf("%s is for %s now.", m.game.KeyLabel(key), nameOfCommand(other))
		if len(m.game.KeysFor(other)) == 1 {
			text += " That would be left without a key."
		}
		m.confirm("That key is taken", text, "Use it for "+nameOfCommand(command), func() { m.bind(key, command) })
	}
}

// bind makes room among the command's keys of the same device.
func (m *Menu) bind(key, command string) {
	rivals := slices.DeleteFunc(m.game.KeysFor(command), func(other string) bool { return keys.IsPad(other) != keys.IsPad(key) })
	kept := keysPerCommand - 1
	if keys.IsPad(key) {
		kept = 0
	}
	for _, rival := range rivals[min(kept, len(rivals)):] {
		m.run(Command{"unbind", rival})
	}
	m.run(Command{"bind", key, command})
}

func nameOfCommand(command string) string {
	for _, b := range bindables() {
		if strings.EqualFold(b.value, command) {
			command = b.label
		}
	}
	return `"` + command + `"`
}
