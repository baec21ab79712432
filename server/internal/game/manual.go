package game

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// KeyInfo describes a map key, for the manual and the editor.
type KeyInfo struct {
	Name, Help string
	Type       reflect.Type
	Default    string // as a map would state it; "" for the type's zero
}

// FlagInfo describes a spawnflag.
type FlagInfo struct {
	Name, Help string
	Bits       [2]int // by sharedgame.Dialect; 0 where a dialect lacks it
}

// CommonKeys returns the keys that every class reads, besides origin, angle, angles and spawnflags.
func CommonKeys() []KeyInfo {
	class := Class{New: func() Actor { return new(Entity) }}
	class.findFields(reflect.TypeFor[Entity](), nil)
	return class.describeKeys(func(k keyField, _ KeyInfo) bool { return k.help != "" })
}

// FilterFlags returns the spawnflags that keep any entity out of some games.
func FilterFlags() []FlagInfo {
	q2, xp := filtersOf(sharedgame.DialectQ2), filtersOf(sharedgame.DialectXP)
	return []FlagInfo{
		{"NotEasy", "is absent at skill 0", [2]int{q2.skill[0], xp.skill[0]}},
		{"NotMedium", "is absent at skill 1", [2]int{q2.skill[1], xp.skill[1]}},
		{"NotHard", "is absent at skill 2 and 3", [2]int{q2.skill[2], xp.skill[2]}},
		{"NotDeathmatch", "is absent in deathmatch, where the skill does not count", [2]int{q2.deathmatch, xp.deathmatch}},
		{"NotCoop", "is absent in a cooperative game", [2]int{0, xp.coop}},
	}
}

// Keys returns the class's own keys, and the common ones that it needs, or for which it has a note or a default.
func (c *Class) Keys() []KeyInfo {
	return c.describeKeys(func(k keyField, info KeyInfo) bool {
		return !k.common || info.Default != "" || c.Notes[k.name] != "" || slices.Contains(c.Needs, k.name)
	})
}

// Flags returns the class's spawnflags.
func (c *Class) Flags() []FlagInfo {
	var flags []FlagInfo
	for _, flag := range c.flags {
		flags = append(flags, flag.FlagInfo)
	}
	return flags
}

func (c *Class) describeKeys(wanted func(keyField, KeyInfo) bool) []KeyInfo {
	var keys []KeyInfo
	defaults := reflect.ValueOf(c.New()).Elem()
	for _, key := range c.keys {
		field := defaults.FieldByIndex(key.index)
		info := KeyInfo{key.name, cmp.Or(c.Notes[key.name], key.help), field.Type(), keyText(field)}
		if wanted(key, info) {
			keys = append(slices.DeleteFunc(keys, func(k KeyInfo) bool { return k.Name == key.name }), info)
		}
	}
	return keys
}

// keyText returns a field as a map would state it, or "" if it is zero.
func keyText(field reflect.Value) string {
	if field.IsZero() {
		return ""
	}
	switch value := field.Interface().(type) {
	case sharedgame.Time:
		return fmt.Sprint(value.Seconds())
	case mgl32.Vec3:
		return fmt.Sprint(value[0], value[1], value[2])
	case bool:
		return "1"
	default:
		return fmt.Sprint(value)
	}
}

// Key returns the present value of one of an entity's map keys, or of a custom key, as text. Unset, it is "".
func (w *World) Key(actor Actor, name string) string {
	e := actor.Core()
	if actor = w.Get(e.Handle()); actor != nil {
		for _, key := range slices.Backward(classes[e.Classname].keys) {
			if strings.EqualFold(key.name, name) {
				return keyText(reflect.ValueOf(actor).Elem().FieldByIndex(key.index))
			}
		}
	}
	return e.Custom.Get(name)
}

// DescribeClasses returns the classes that maps can place, with their keys, flags and signals.
func DescribeClasses() string {
	var text strings.Builder
	for _, class := range Classes() {
		if class.Internal {
			continue
		}
		fmt.Fprintf(&text, "%s\n    %s\n", strings.Join(class.Names, ", "), class.Help)
		for _, key := range class.Keys() {
			if key.Default != "" {
				key.Name += " (" + key.Default + ")"
			}
			fmt.Fprintf(&text, "    %s: %s\n", key.Name, key.Help)
		}
		for _, flag := range class.Flags() {
			fmt.Fprintf(&text, "    spawnflag xp %d, q2 %d: %s\n", flag.Bits[sharedgame.DialectXP], flag.Bits[sharedgame.DialectQ2], flag.Help)
		}
		for i, signals := range [][]string{class.Accepts, class.Reports} {
			if len(signals) > 0 {
				fmt.Fprintf(&text, "    %s %s\n", [...]string{"accepts", "reports"}[i], strings.Join(signals, ", "))
			}
		}
	}
	return text.String()
}
