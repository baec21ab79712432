package reference_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/reference"
	"glint/sharedgame"
)

var update = flag.Bool("update", false, "rewrite the generated files")

func TestTheGeneratedFilesAreCurrent(t *testing.T) {
	const docs = "../../../../docs"
	files := assettest.Files{
		"entities.md":  []byte(reference.Markdown()),
		"glint.fgd":    []byte(reference.FGD(sharedgame.DialectXP)),
		"glint-q2.fgd": []byte(reference.FGD(sharedgame.DialectQ2)),
	}
	if *update {
		files.Write(t, docs)
	}
	for name, want := range files {
		if have, err := os.ReadFile(filepath.Join(docs, name)); err != nil || string(have) != string(want) {
			t.Errorf("docs/%s is stale; run make generate (%v)", name, err)
		}
	}
}

func TestEachDialectsDefinitionsHaveItsFlags(t *testing.T) {
	const text = `"[^"]*"`
	line := regexp.MustCompile(`^(|//.*|\t?[][]|@BaseClass = \w+|@(SolidClass|PointClass size\([-\d ]+,[-\d ]+\))( \w+\([^()]+\))* = \w+ : ` + text +
		`|\t\w+\(integer\) : ` + text + `( : -?\d+)?|\t\w+\((string|float|target_\w+)\) : ` + text + `( : ` + text + `)?` +
		`|\tspawnflags\(flags\) =|\t\t\d+ : ` + text + ` : 0 : ` + text + `)$`)
	for dialect, wants := range map[sharedgame.Dialect][]string{
		sharedgame.DialectXP: {"\t1 : \"Locked\"", "\t2 : \"Start open\"", "\t2097152 : \"Not easy\"", "\tOnOpened(string)", `: "3"`},
		sharedgame.DialectQ2: {"\t1 : \"Start open\"", "\t256 : \"Not easy\""},
	} {
		file := reference.FGD(dialect)
		for l := range strings.SplitSeq(file, "\n") {
			if !line.MatchString(l) {
				t.Errorf("%v: this is not FGD: %s", dialect, l)
			}
		}
		_, door, _ := strings.Cut(file, "= func_door :")
		door, _, _ = strings.Cut(door, "\n]")
		for _, want := range wants {
			if !strings.Contains(door, want) {
				t.Errorf("%v: func_door lacks %q:%s", dialect, want, door)
			}
		}
	}
}

func TestEveryClassIsExplainedAndNoFlagHasTwoMeanings(t *testing.T) {
	for _, class := range game.Classes() {
		for _, key := range class.Keys() {
			if key.Help == "" {
				t.Errorf("%s: nothing explains %s", class.Names[0], key.Name)
			}
		}
		var taken [2]int
		for _, flag := range append(class.Flags(), game.FilterFlags()...) {
			for dialect, bit := range flag.Bits {
				if flag.Help == "" || taken[dialect]&bit != 0 {
					t.Errorf("%s: %s has no help, or shares %d with another flag", class.Names[0], flag.Name, bit)
				}
				taken[dialect] |= bit
			}
		}
	}
}
