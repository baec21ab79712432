package reference

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const preface = "# Entities\n\n" +
	"`make generate` writes this page from the game's classes; `ent_classes` prints the same in the console. " +
	"[Wiring](wiring.md) explains firing, signals and dialects, and [making maps](mapping.md) the editor.\n\n" +
	"Times are in seconds. A number given as 0 takes its default, unless the key's text gives 0 a meaning. " +
	"A flag has the value of the map's dialect, and a dash where that dialect lacks it.\n"

const placement = "\n## Every class\n\n" +
	"`origin` places an entity. `angles` turns it by pitch, yaw and roll, and `angle` by a yaw alone; " +
	"as a direction, `angle` -1 is up and -2 down. `spawnflags` is the sum of its flags.\n"

// Markdown returns the entity reference.
func Markdown() string {
	var page strings.Builder
	page.WriteString(preface)
	classes := placeable()
	writeIndex(&page, classes)
	page.WriteString(placement)
	writeKeys(&page, game.CommonKeys(), nil)
	writeFlags(&page, game.FilterFlags())
	writeSignals(&page, game.CommonSignals(), []string{"OnFire"})
	for i, class := range classes {
		if f := familyOf(class.Names[0]); i == 0 || f != familyOf(classes[i-1].Names[0]) {
			fmt.Fprintf(&page, "\n## %s\n", families[f].title)
		}
		fmt.Fprintf(&page, "\n### %s\n\n%s", strings.Join(class.Names, ", "), escape(class.Help))
		if class.Brushes {
			page.WriteString(" It is drawn with brushes.")
		}
		page.WriteString("\n")
		writeKeys(&page, class.Keys(), class.Needs)
		writeFlags(&page, class.Flags())
		writeSignals(&page, class.Accepts, class.Reports)
	}
	return page.String()
}

func writeIndex(page *strings.Builder, classes []*game.Class) {
	links := make([][]string, len(families))
	for _, class := range classes {
		f := familyOf(class.Names[0])
		for _, name := range class.Names {
			links[f] = append(links[f], fmt.Sprintf("[%s](#%s)", name, strings.Join(class.Names, "-")))
		}
	}
	page.WriteString("\n| Family | Classes |\n|---|---|\n")
	for i, f := range families {
		fmt.Fprintf(page, "| %s | %s |\n", f.title, strings.Join(links[i], ", "))
	}
}

func writeKeys(page *strings.Builder, keys []game.KeyInfo, needs []string) {
	if len(keys) > 0 {
		page.WriteString("\n| Key | Default | Meaning |\n|---|---|---|\n")
	}
	for _, key := range keys {
		if slices.Contains(needs, key.Name) {
			key.Default = "required"
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", key.Name, key.Default, escape(key.Help))
	}
}

func writeFlags(page *strings.Builder, flags []game.FlagInfo) {
	if len(flags) > 0 {
		page.WriteString("\n| Flag | xp | q2 | Meaning |\n|---|---|---|---|\n")
	}
	value := func(bit int) string {
		if bit == 0 {
			return "-"
		}
		return strconv.Itoa(bit)
	}
	for _, flag := range flags {
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", label(flag.Name), value(flag.Bits[sharedgame.DialectXP]), value(flag.Bits[sharedgame.DialectQ2]), escape(flag.Help))
	}
}

func writeSignals(page *strings.Builder, accepts, reports []string) {
	for i, signals := range [][]string{accepts, reports} {
		if len(signals) > 0 {
			fmt.Fprintf(page, "\n%s `%s`.\n", [...]string{"Accepts", "Reports"}[i], strings.Join(signals, "`, `"))
		}
	}
}

var escape = strings.NewReplacer("|", `\|`, "*", `\*`, "$", `\$`, "<", `\<`).Replace
