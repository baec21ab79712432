package mapc_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"glint/assets/bsp"
	"glint/assets/mapc"
)

const floorLine = "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) "

func TestErrorsSayWhere(t *testing.T) {
	const start = "{\n\"classname\" \"worldspawn\"\n"
	brush := func(rest string) string { return start + "{\n}\n{\n" + floorLine + rest + "\n}\n}\n" }
	content := files{
		"textures/syntax.wal_json": "{\n\"flags\" 1}", "textures/bit.wal_json": `{"flags": "SHINY"}`,
		"textures/type.wal_json": `{"value": "1"}`, "textures/half.wal_json": `{"contents": [1.5]}`, "textures/short.wal": "x",
	}
	for source, want := range map[string]string{
		"":                                            "test.map: there is no worldspawn",
		"IBSP&":                                       `test.map:1: found "IBSP&" where the { that starts an entity`,
		start:                                         "test.map:3: entity 0: found the end of the file where a key",
		start + "/* a\n":                              "test.map:3: entity 0: the comment has no closing",
		start + "\"sky\" \"dusk\n}":                   "test.map:3: entity 0: a closing quote is missing",
		start + "\"sky\"\n\"a\" \"b\"\n}":             `test.map:3: entity 0: the key "sky" has no value`,
		start + "“sky” “dusk”\n}":                     "test.map:3: entity 0: found \"“sky”\" where a key in straight double quotes",
		start + "{\npatchDef2\n{":                     "test.map:4: entity 0, brush 0: patches and brush primitives are not supported",
		brush("t 0 0 0 1,5 1"):                        `test.map:6: entity 0, brush 1: found "1,5" where a number`,
		brush("t 0 0 NaN 1 1"):                        `test.map:6: entity 0, brush 1: found "NaN" where a number`,
		brush("t [ 1 0 0 0 [ 0 1 0 0 ] 0 1"):          `test.map:6: entity 0, brush 1: found "[" where ]`,
		brush("t 0 0 0 1"):                            `test.map:6: entity 0, brush 1: the line ends where a number`,
		brush("t 0 0 0 1 1 0 0"):                      `test.map:6: entity 0, brush 1: the line ends where a number`,
		brush("syntax 0 0 0 1 1"):                     "test.map:6: entity 0, brush 1: textures/syntax.wal_json: line 2: ",
		brush("bit 0 0 0 1 1"):                        `textures/bit.wal_json: flags: "SHINY" is none of LIGHT, SLICK`,
		brush("type 0 0 0 1 1"):                       `textures/type.wal_json: line 1: "value" cannot be a JSON string`,
		brush("half 0 0 0 1 1"):                       "textures/half.wal_json: contents: 1.5 is neither",
		brush("short 0 0 0 1 1"):                      "textures/short.wal: ",
		brush(strings.Repeat("x", 33) + " 0 0 0 1 1"): "test.map:6: entity 0, brush 1: the texture name",
		start + "{\n" + strings.Repeat(floorLine+"t 0 0 0 1 1\n", 257): "test.map:260: entity 0, brush 0: more than 256 faces",
		start + strings.Repeat("{}", 65537):                            "more than 65536 brushes",
		strings.Repeat("{"+strings.Repeat(`"""" `, 1024)+"}", 1025):    "more than 1048576 keys in all",
	} {
		if _, err := mapc.Compile("test.map", []byte(source), content, mapc.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestADecimalCommaInAKeyIsToldWithItsLine(t *testing.T) {
	source := inHall() + "{\n\"classname\" \"trigger_relay\"\n\"message\" \"1,000\"\n\"delay\" \"0,5\"\n}\n"
	_, result := compile(t, source, files{})
	want := fmt.Sprintf(`test.map:%d: `, strings.Count(source, "\n")-1)
	if got := result.Warnings; len(got) != 1 || !strings.HasPrefix(got[0], want) || !strings.Contains(got[0], `key "delay": "0,5" has a decimal comma`) {
		t.Errorf("got %q, want one that starts with %s", got, want)
	}
}

func TestADegenerateBrushIsSkipped(t *testing.T) {
	crate := box(0, 0, 0, 64, 64, 64)
	open := crate
	open.faces = crate.faces[1:]
	for name, broken := range map[string]shape{
		"inside out": box(0, 0, 64, 64, 64, 0), "thin": box(0, 0, 0, 64, 64, 0.01), "open": open, "no faces": {},
		"flat": box(0, 0, 0, 0, 64, 64), "far": box(70000, 0, 0, 70064, 64, 64),
	} {
		m, result := compile(t, inHall(broken, crate), files{})
		if len(m.Brushes) != 7 || len(result.Warnings) != 1 || !strings.HasPrefix(result.Warnings[0], "test.map:51: entity 0, brush 6: skipped the brush") {
			t.Errorf("%s: %d brushes, warnings %q", name, len(m.Brushes), result.Warnings)
		}
	}
}

func TestAFaceWithNoPlaneIsSkipped(t *testing.T) {
	crate := box(0, 0, 0, 64, 64, 64)
	crate.faces = append(crate.faces, []vec{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}})
	m, result := compile(t, inHall(crate), files{})
	if len(m.Brushes) != 7 || len(result.Warnings) != 1 || !strings.HasPrefix(result.Warnings[0], "test.map:58: entity 0, brush 6: skipped a face") {
		t.Errorf("%d brushes, warnings %q", len(m.Brushes), result.Warnings)
	}
}

func TestNeedlessFacesAreDropped(t *testing.T) {
	crate := box(0, 0, 0, 64, 64, 64)
	crate.faces = append(crate.faces, crate.faces[0], box(0, 0, 0, 99, 99, 99).faces[4])
	if m := compileCleanly(t, inHall(crate), files{}); m.Brushes[6].Sides.Count != 6 || len(m.Faces) != 11 {
		t.Errorf("%d sides and %d faces, want 6 and 11", m.Brushes[6].Sides.Count, len(m.Faces))
	}
}

func TestHowASourceIsSavedDoesNotMatter(t *testing.T) {
	source := inHall(box(0, 0, 0, 64, 64, 64).wearing("{a/#b(1)"))
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+source)))
	_, want := compile(t, source, files{})
	for name, variant := range map[string]string{
		"CRLF":           strings.ReplaceAll(source, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(source, "\n", "\r"),
		"UTF-16":         string(wide),
		"comments":       strings.ReplaceAll(source, "\n", " // {\"\n/* ( \n */"),
		"one line":       strings.ReplaceAll(source, "\n", " "),
		"tight brackets": strings.NewReplacer("( ", "(", " )", ")").Replace(source),
		"quoted texture": strings.ReplaceAll(source, " wall ", ` "wall" `),
	} {
		if _, got := compile(t, variant, files{}); !bytes.Equal(got.BSP, want.BSP) {
			t.Errorf("%s changes the map", name)
		}
	}
}

func TestBackslashesInValues(t *testing.T) {
	m := compileCleanly(t, inHall()+"{\n"+`"a" "c:\new\"`+"\n"+`"b" "say \"hi\""`+"\n}", files{})
	if want := (bsp.Entity{{Key: "a", Value: `c:\new\`}, {Key: "b", Value: "say 'hi'"}}); !slices.Equal(m.Entities[2], want) {
		t.Errorf("got %q, want %q", m.Entities[2], want)
	}
}

func TestTheWideFormatIsUsedOnlyWhenNeeded(t *testing.T) {
	for reach, want := range map[float64]string{1000: "IBSP", 40000: "QBSP"} {
		_, result := compile(t, entity("worldspawn", room(0, 0, 0, reach, 64, 64))+player(vec{32, 32, 32}), files{})
		if got := string(result.BSP[:4]); got != want {
			t.Errorf("a room of %v units gives %s, want %s", reach, got, want)
		}
	}
}

func TestProgressIsReported(t *testing.T) {
	var stages []string
	progress := func(stage string, done, total int) {
		if stages = append(stages, stage); done < 0 || done >= total {
			t.Errorf("%s: %d of %d", stage, done, total)
		}
	}
	if _, err := mapc.Compile("test.map", []byte(inHall(box(0, 0, 0, 64, 64, 64))), files{}, mapc.Options{Progress: progress}); err != nil {
		t.Fatal(err)
	}
	if got, want := slices.Compact(stages), []string{"brushes", "tree", "visibility", "faces", "writing"}; !slices.Equal(got, want) {
		t.Errorf("stages %q, want %q", got, want)
	}
}

// FuzzCompile requires of every source either an error that names it, or a map that loads.
func FuzzCompile(f *testing.F) {
	r := newRandom(1)
	slanted := randomShape(r, hallLow, hallHigh, 256)
	f.Add(inHall(slanted, column(5, 99, 99).wearing("t")), `{"contents": ["WATER"], "flags": 16, "animation": "t"}`)
	f.Add(inHall()+entity("func_door", []shape{slanted, slanted.of(bsp.ContentsOrigin)}, "_phong", "1"), "{}")
	f.Add(inHall()+entity("func_areaportal", []shape{box(0, -256, 0, 8, 256, 256)}), "")
	f.Add(entity("worldspawn", hall()[1:])+entity("misc_model", nil, "model", "m.md2", "solid", "1", "origin", "0 0 9", "angle", "30"), "")
	f.Add(fmt.Sprintf("{\"classname\" \"worldspawn\" {%st [1 0 0 0] [0 1 0 0] 0 1 1}}", floorLine), "[]")
	f.Fuzz(func(t *testing.T, source, json string) {
		result, err := mapc.Compile("test.map", []byte(source), files{"textures/t.wal_json": json, "m.md2": md2File(bench(), 1)}, mapc.Options{})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "test.map:") || strings.Contains(err.Error(), "cannot be stored") {
				t.Fatal(err)
			}
		} else if _, err := bsp.Decode(result.BSP); err != nil {
			t.Fatal(err)
		}
	})
}
