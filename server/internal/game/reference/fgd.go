package reference

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// FGD returns TrenchBroom's definitions of the classes, with the spawnflags of a dialect.
func FGD(dialect sharedgame.Dialect) string {
	var file strings.Builder
	fmt.Fprintf(&file, "// Glint's entities for maps of the %v dialect. \"make generate\" writes this file.\n\n@BaseClass = Common\n[\n", dialect)
	for _, key := range game.CommonKeys() {
		if key.Name != "model" { // the classes that take a file have a note on it
			writeProperty(&file, key, nil)
		}
	}
	writeProperty(&file, game.KeyInfo{Name: "angle", Help: "its yaw; as a direction, -1 is up and -2 down", Type: reflect.TypeFor[float32]()}, nil)
	writeProperty(&file, wireKey("OnFire"), nil)
	file.WriteString("]\n")
	for _, class := range placeable() {
		for _, name := range class.Names {
			writeClass(&file, name, class, dialect)
		}
	}
	file.WriteString(compilersClasses)
	return file.String()
}

// compilersClasses never reach the game, so they are not in its registry.
const compilersClasses = `
@SolidClass color(128 160 176) = func_detail : "Part of the world that neither seals it nor blocks the view."
[
	_phong(integer) : "1 shades its faces as one smooth surface"
	_phong_angle(float) : "the same, where they meet at up to this angle"
]

@SolidClass base(func_detail) color(128 160 176) = func_detail_fence : "Detail behind which everything is kept."
[
]

@SolidClass base(func_detail) color(128 160 176) = func_detail_illusionary : "Detail that is seen, but not solid."
[
	_mirrorinside(integer) : "1 draws it from inside too"
]
`

func wireKey(event string) game.KeyInfo {
	return game.KeyInfo{Name: event, Help: "wires: TARGET SIGNAL [SECONDS] [KEY=VALUE], with ; between them", Type: reflect.TypeFor[string]()}
}

func writeClass(file *strings.Builder, name string, class *game.Class, dialect sharedgame.Dialect) {
	keys, flags := class.Keys(), class.Flags()
	file.WriteString("\n")
	if class.Brushes {
		file.WriteString("@SolidClass")
	} else {
		box := cmp.Or(class.Box, sharedgame.Box{}.Grown(8))
		fmt.Fprintf(file, "@PointClass size(%v %v %v, %v %v %v)", box.Mins[0], box.Mins[1], box.Mins[2], box.Maxs[0], box.Maxs[1], box.Maxs[2])
	}
	if name != "worldspawn" {
		fmt.Fprintf(file, " base(Common) color(%s)", families[familyOf(name)].color)
		flags = append(flags, game.FilterFlags()...)
	}
	if model := modelOf(class); model != "" {
		fmt.Fprintf(file, " model(%s)", model)
	}
	help := class.Help
	if len(class.Accepts) > 0 {
		help += " Accepts the signals " + strings.Join(class.Accepts, ", ") + "."
	}
	fmt.Fprintf(file, " = %s : %s\n[\n", name, quote(help))
	for _, event := range class.Reports {
		keys = append(keys, wireKey(event))
	}
	for _, key := range keys {
		writeProperty(file, key, class.Needs)
	}
	writeSpawnflags(file, flags, dialect)
	file.WriteString("]\n")
}

// modelOf returns the editor's expression for a class's model, or "".
func modelOf(class *game.Class) string {
	const named = `{ "path": model, "skin": skin, "frame": frame }`
	own := fmt.Sprintf(`{ "path": %s, "scale": %.3g }`, quote(class.Model), cmp.Or(class.ModelScale, 1))
	switch takesKey := !class.Brushes && class.Notes["model"] != ""; {
	case takesKey && class.Model != "":
		return "{{ model -> " + named + ", " + own + " }}"
	case takesKey:
		return named
	case class.Model != "":
		return own
	}
	return ""
}

func writeProperty(file *strings.Builder, key game.KeyInfo, needs []string) {
	kind, value := "string", key.Default
	switch {
	case key.Name == "targetname":
		kind = "target_source"
	case strings.HasSuffix(key.Name, "target") || key.Name == "movewith":
		kind = "target_destination"
	case key.Type.Kind() == reflect.Int || key.Type.Kind() == reflect.Bool:
		kind = "integer"
	case key.Type.Kind() == reflect.Float32 || key.Type == reflect.TypeFor[sharedgame.Time]():
		kind = "float"
	}
	if value != "" && kind != "integer" {
		value = quote(value)
	}
	if slices.Contains(needs, key.Name) {
		key.Help += " (required)"
	}
	fmt.Fprintln(file, strings.TrimSuffix(fmt.Sprintf("\t%s(%s) : %s : %s", key.Name, kind, quote(key.Help), value), " : "))
}

func writeSpawnflags(file *strings.Builder, flags []game.FlagInfo, dialect sharedgame.Dialect) {
	flags = slices.DeleteFunc(flags, func(f game.FlagInfo) bool { return f.Bits[dialect] == 0 })
	if len(flags) == 0 {
		return
	}
	slices.SortFunc(flags, func(a, b game.FlagInfo) int { return cmp.Compare(a.Bits[dialect], b.Bits[dialect]) })
	file.WriteString("\tspawnflags(flags) =\n\t[\n")
	for _, flag := range flags {
		fmt.Fprintf(file, "\t\t%d : %s : 0 : %s\n", flag.Bits[dialect], quote(label(flag.Name)), quote(flag.Help))
	}
	file.WriteString("\t]\n")
}

// quote makes a string of a format that cannot escape a quotation mark.
func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, "'") + `"` }
