// Package gamepath spells the names of game files one way.
package gamepath

import (
	"cmp"
	"path"
	"strings"
)

// Clean returns name relative to the root, with forward slashes. ".." stops at the root, which is ".".
func Clean(name string) string {
	return cmp.Or(path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:], ".")
}

// Fold is Clean in lower case: the form in which names are compared.
func Fold(name string) string { return strings.ToLower(Clean(name)) }
