package game

import (
	"fmt"
	"slices"
	"strings"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// chooseDialect goes by the setting, then by worldspawn's dialect key, and then by what the entities use.
// An unknown name is an error, beside the dialect that was detected instead.
func chooseDialect(setting string, entities []bsp.Entity) (sharedgame.Dialect, error) {
	name := setting
	if name == "" && len(entities) > 0 {
		name = entities[0].Get("dialect")
	}
	for _, dialect := range []sharedgame.Dialect{sharedgame.DialectQ2, sharedgame.DialectXP} {
		if strings.EqualFold(name, dialect.String()) {
			return dialect, nil
		}
	}
	var err error
	if name != "" {
		err = fmt.Errorf("the dialect %q is neither q2 nor xp", name)
	}
	if slices.ContainsFunc(entities, marksXP) {
		return sharedgame.DialectXP, err
	}
	return sharedgame.DialectQ2, err
}

// marksXP reports whether an entity uses something that Quake II does not have.
func marksXP(keys bsp.Entity) bool {
	const xpOnlyFlags = 1<<24 - 1<<15
	flags, _ := keys.Int("spawnflags", 0) // a bad value is reported when the entity spawns
	class := keys.Get("classname")
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(class, prefix) }
	return flags&xpOnlyFlags != 0 ||
		slices.ContainsFunc([]string{"luaName", "movewith", "useType", "customLightStyle"}, keys.Has) ||
		slices.ContainsFunc([]string{"client_", "ammo_bullets_", "ammo_shells_", "monster_testdummy"}, hasPrefix) ||
		slices.Contains([]string{"weapon_pistol", "weapon_fists", "light_spotlight", "func_breakable"}, class)
}
