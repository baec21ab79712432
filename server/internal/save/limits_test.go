package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
)

func TestWhatPassesALimitIsNeitherWrittenNorRead(t *testing.T) {
	// Each byte of these would become a struct.
	lists := func(n int) []byte { return bytes.Repeat([]byte("\x99\x80\x00"+strings.Repeat("\xa0", 1<<15)), n) }
	for want, g := range map[string]Game{
		"257 levels":                {Unit: make([]Level, 256)},
		"a name has 1025 bytes":     {Unit: []Level{{Name: strings.Repeat("a", 1025)}}},
		"a name has 2000 bytes":     {Current: Level{Sources: []Source{{Path: strings.Repeat("a", 2000)}}}},
		"257 script files":          {Current: Level{Sources: make([]Source, 257)}},
		"4194304 elements together": {Current: Level{World: lists(129)}},
		"8388608 elements together": {Current: Level{Script: lists(257)}},
	} {
		if _, err := Encode(&g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("writing: got %v, want %s", err, want)
		}
		if _, err := Decode(seal(must(encoding.Marshal(g)))); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), want) {
			t.Errorf("reading: got %v, want %s", err, want)
		}
	}
	if _, err := Encode(&Game{Current: Level{World: make([]byte, 64<<20+1)}}); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("a huge world: %v", err)
	}
	if _, err := Decode(must(Encode(&Game{Current: Level{World: lists(128)}, Unit: make([]Level, 255)}))); err != nil {
		t.Errorf("at the limits: %v", err)
	}
}

func TestOnlyTheElementsOfListsAreCounted(t *testing.T) {
	data := must(encoding.Marshal([]any{"\x9f\x98\xff", 0x98ff, -1.1, float32(-1e-30), map[string][]int{"\x85": make([]int, 300)}}))
	if within, beyond := checkElements(data, 305), checkElements(data, 304); within != nil || beyond == nil {
		t.Errorf("305 elements give %v at a limit of 305, and %v at 304", within, beyond)
	}
}

func TestABombIsRefusedBeforeItIsUnpacked(t *testing.T) {
	gibibyte := strings.Repeat("\x02\x00\x10\x00", 8192) + "\x01\x00\x00" // in runs of 128 KiB
	for what, header := range map[string][]byte{
		"no size":      {0x00, 0x58},
		"its size":     binary.LittleEndian.AppendUint32([]byte{0x80, 0x58}, 1<<30),
		"a false size": binary.LittleEndian.AppendUint32([]byte{0x80, 0x58}, 1<<20),
	} {
		file := withHeader(slices.Concat([]byte("\x28\xb5\x2f\xfd"), header, []byte(gibibyte)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(file)
		if runtime.ReadMemStats(&after); !errors.Is(err, ErrDamaged) || after.TotalAlloc-before.TotalAlloc > 32<<20 {
			t.Errorf("one that states %s takes %d bytes, and gives %v", what, after.TotalAlloc-before.TotalAlloc, err)
		}
	}
}

func TestALevelsScriptFilesAreLimitedTogether(t *testing.T) {
	folder, g, text := Folder(t.TempDir()), onMap(t, "m"), make([]byte, 1<<20)
	g.Current.Sources = slices.Repeat([]Source{{"maps/scripts/m.lua", sourceID(text), text}}, 9)
	check(t, folder.Write("s", g))
	if _, err := folder.Read("s", assettest.Files{}.Library(t)); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "8 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestLevelsOfOneMapShareIt(t *testing.T) {
	folder, g := Folder(t.TempDir()), onMap(t, "m")
	g.Unit = []Level{g.Current}
	g.Unit[0].Name = "twin"
	check(t, folder.Write("s", g))
	got := must(folder.Read("s", assettest.Files{}.Library(t)))
	if first, twin := got.Current.Map, got.Unit[0].Map; first.Map != twin.Map || first.Name != "m" || twin.Name != "twin" {
		t.Errorf("the levels %s and %s have the maps at %p and %p", first.Name, twin.Name, first.Map, twin.Map)
	}
}

func TestASaveIsFoundInAnyLetterCase(t *testing.T) {
	folder := Folder(t.TempDir())
	check(t, folder.Write("Été", onMap(t, "m")))
	check(t, os.Rename(string(folder)+"/Été.sav", string(folder)+"/Été.SAV"))
	if _, err := folder.Read("éTÉ", assettest.Files{}.Library(t)); err != nil || !slices.Equal(folder.Names(), []string{"Été"}) {
		t.Errorf("got %v, and the names %q", err, folder.Names())
	}
}
