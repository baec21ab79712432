package console

import (
	"fmt"
	"io"
	"strings"
)

// WriteConfig writes a script that restores the bindings, and the archived cvars that differ
// from their defaults. An archived cvar that is not registered has no default, and is kept.
func (c *Console) WriteConfig(w io.Writer) error {
	var config strings.Builder
	config.WriteString("unbindall\n")
	for _, key := range c.boundKeys() {
		config.WriteString(c.bindStatement(key) + "\n")
	}
	for _, name := range c.CvarNames() {
		if v := c.cvars[name]; v.spec.Archive && (v.typed == nil || v.text != v.initial) {
			fmt.Fprintf(&config, "seta %s %s\n", word(v.name), quote(v.text))
		}
	}
	_, err := io.WriteString(w, config.String())
	return err
}
