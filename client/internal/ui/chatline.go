package ui

// ChatLine is a line of chat that is being typed. It is edited as the console's is, and has its own history.
type ChatLine struct {
	// Limit is its most characters.
	Limit  int
	editor editor
}

// Begin starts a line with a text.
func (c *ChatLine) Begin(text string) {
	c.editor.recall = 0
	c.editor.set(text)
	c.trim()
}

// Type inserts a character.
func (c *ChatLine) Type(r rune) {
	c.editor.insert(string(r))
	c.trim()
}

// Press acts on a key that edits.
func (c *ChatLine) Press(key string, ctrl bool, clipboard func() string) {
	c.editor.press(key, ctrl, clipboard)
	c.trim()
}

// trim takes back as much of what was last inserted as is over the limit.
func (c *ChatLine) trim() { c.editor.eraseTo(c.editor.cursor - max(len(c.editor.line)-c.Limit, 0)) }

// Submit returns the line and starts a new one.
func (c *ChatLine) Submit() string { return c.editor.submit() }

// Parts returns what stands before the cursor, and after it.
func (c *ChatLine) Parts() (before, after string) {
	return string(c.editor.line[:c.editor.cursor]), string(c.editor.line[c.editor.cursor:])
}
