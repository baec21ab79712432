package menu

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDialogs is how many reports can wait to be read. The console has the rest.
const maxDialogs = 4

func (m *Menu) ask(title, text string, answers ...row) {
	m.push(func(*Menu) page { return page{title: title, text: text, dialog: true, rows: answers} })
}

// answer is a button that closes its dialog first.
func (m *Menu) answer(label string, do func()) row {
	return button(label, "", func() { m.pop(); do() })
}

func (m *Menu) confirm(title, text, yes string, do func()) {
	m.ask(title, text, m.answer(yes, do), button("Cancel", "", m.pop))
}

// Report shows a message over whatever is open, or else over the game.
func (m *Menu) Report(title, text string) {
	text = sentence(text)
	waiting := slices.DeleteFunc(slices.Clone(m.stack), func(v *view) bool { return !v.dialog })
	if len(waiting) < maxDialogs && !slices.ContainsFunc(waiting, func(v *view) bool { return v.text == text }) {
		m.ask(title, text, button("OK", "", m.pop))
	}
}

// ReportChangedKey explains that a server is not the one met before, and lets the player accept it.
func (m *Menu) ReportChangedKey(address, known, offered string) {
	text := fmt.Sprintf("%s shows another key than last time. Its owner may have installed it anew, or somebody may be posing as it. "+
		"Ask the owner whether the new key is theirs.\n\nBefore: %s\nNow: %s", address, known, offered)
	m.ask("The server's key has changed", text, button("Do not join", "", m.pop),
		m.answer("Accept the new key and join", func() { m.run(Command{"forget_host", address}, Command{"reconnect"}) }))
}

func (m *Menu) askToQuit() {
	m.confirm("Quit Glint?", m.whatIsLost(), "Quit", func() { m.run(Command{"quit"}) })
}

func keepDisplayDialog(m *Menu) page {
	revert := func() { m.run(Command{"vid_revert"}) }
	return page{
		title: "Keep this display?", dialog: true, leave: revert,
		text: fmt.Sprintf("It goes back to how it was in %d s.", m.state.RevertsIn),
		rows: []row{button("Keep", "", func() { m.run(Command{"vid_keep"}) }), button("Revert", "", revert)},
	}
}

// sentence begins a text with a capital, unless its first word is a path or a file's name.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); size == 0 || strings.ContainsAny(word, `./\_`) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
