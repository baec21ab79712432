// Package reference writes the entity reference and the editor's definitions from the registry of classes.
package reference

//go:generate go test -run TestTheGeneratedFilesAreCurrent . -update

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"glint/server/internal/game"
	_ "glint/server/internal/game/families" // every class
)

// family is the classes whose names start alike.
type family struct{ prefix, title, color string }

// families ends with that of all other classes.
var families = []family{
	{"worldspawn", "The level", "0 0 0"},
	{"func_", "Brush movers and machinery", "0 128 204"},
	{"trigger_", "Triggers", "204 128 0"},
	{"target_", "Targets", "255 64 64"},
	{"info_", "Starts and points", "64 204 64"},
	{"light", "Lights", "255 255 96"},
	{"weapon_", "Weapons", "64 160 255"},
	{"ammo_", "Ammunition", "64 160 255"},
	{"item_", "Health, armour and power-ups", "64 160 255"},
	{"key_", "Keys", "64 160 255"},
	{"monster_", "Monsters", "255 96 0"},
	{"turret_", "Turrets", "255 96 0"},
	{"client_", "The client's own", "160 96 255"},
	{"", "Paths, props and the rest", "255 160 96"},
}

func familyOf(name string) int {
	return slices.IndexFunc(families, func(f family) bool { return strings.HasPrefix(name, f.prefix) })
}

// placeable returns the classes that a map may use, by family.
func placeable() []*game.Class {
	classes := slices.DeleteFunc(game.Classes(), func(c *game.Class) bool { return c.Internal })
	slices.SortStableFunc(classes, func(a, b *game.Class) int { return cmp.Compare(familyOf(a.Names[0]), familyOf(b.Names[0])) })
	return classes
}

// label turns a name such as StartOpen into "Start open".
func label(name string) string {
	var text strings.Builder
	for i, r := range name {
		if i > 0 && (unicode.IsUpper(r) || unicode.IsDigit(r)) {
			text.WriteByte(' ')
			r = unicode.ToLower(r)
		}
		text.WriteRune(r)
	}
	return text.String()
}
