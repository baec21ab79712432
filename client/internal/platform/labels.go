//go:build !nodevices

package platform

import (
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"glint/client/internal/keys"
)

// KeyLabel names a key by what the player's layout prints on it.
func (in *input) KeyLabel(name string) string {
	label, known := in.labels[name]
	if known {
		return label
	}
	label = keys.Label(name)
	for key, keyName := range in.keyNames {
		if keyName != name {
			continue
		}
		if text := printedOn(key); text != "" {
			label = text
		}
	}
	in.labels[name] = label
	return label
}

// printedOn returns "" for a key whose label is the same on all layouts. A French keyboard shifts its digits, but prints them too.
func printedOn(key glfw.Key) string {
	if key > glfw.KeyWorld2 || glfw.Key0 <= key && key <= glfw.Key9 {
		return ""
	}
	return strings.ToUpper(glfw.GetKeyName(key, 0))
}

// noticeLayout drops the labels if a key shows that the layout has been switched, which GLFW does not announce.
func (in *input) noticeLayout(key glfw.Key, name string) {
	if text := printedOn(key); text != "" && text != in.KeyLabel(name) {
		clear(in.labels)
	}
}

// letterOn returns the Latin letter on a key, or "".
func (in *input) letterOn(name string) string {
	if label := in.KeyLabel(name); len(label) == 1 && 'A' <= label[0] && label[0] <= 'Z' {
		return strings.ToLower(label)
	}
	return ""
}
