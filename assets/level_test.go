package assets_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
)

func TestAnEntityFileAsPeopleTypeIt(t *testing.T) {
	level, err := assets.DecodeLevel("dock", bspFile(t), []byte("{\r\n\"ClassName\" \"Func_Door\"\r\n\"origin\" \"1 2,5 3\"\r\n\"target\" \"a,b\"\r\n}"))
	if err != nil {
		t.Fatal(err)
	}
	want := `maps/dock.ent: line 3: key "origin": "1 2,5 3" has a decimal comma; write a point`
	if class := level.Map.Entities[0].Get("classname"); class != "func_door" || len(level.Doubts) != 1 || level.Doubts[0].Error() != want {
		t.Errorf("got the class %q and the doubts %v", class, level.Doubts)
	}
}

func TestAnEntityFileHasLimits(t *testing.T) {
	for want, source := range map[string]string{
		"line 65537: more than 65536 entities": strings.Repeat("{}\n", 1<<16+1),
		"line 1025: more than 1024 keys":       "{" + strings.Repeat("a b\n", 1025) + "}",
		"it has 16777217 bytes":                strings.Repeat("\xff", 16<<20+1),
	} {
		if _, err := assets.DecodeLevel("dock", bspFile(t), []byte(source)); err == nil || !strings.Contains(err.Error(), "maps/dock.ent: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLevelFollowsItsFiles(t *testing.T) {
	dir := t.TempDir()
	library := libraryAt(t, dir)
	seen := map[[32]byte]bool{}
	for _, step := range []struct {
		file string
		data []byte
		want string
	}{
		{"Maps/Dock.BSP", bspFile(t, bsp.Pair{Key: "k", Value: "own"}), "own"},
		{"maps/dock.ent", []byte("\xef\xbb\xbf{\r\n\"k\" \"plain\"\r\n}"), "plain"},
		{"maps/dock.ent", []byte(`{"k" "edited"}`), "edited"},
		// The CRC-16 of the map's own entity text.
		{"maps/dock@766f.ent", []byte(`{"k" "fitted"}`), "fitted"},
	} {
		assettest.Files{step.file: step.data}.Write(t, dir)
		level, err := library.Level("DOCK.bsp")
		if err != nil {
			t.Fatal(err)
		}
		if got := level.Map.Entities[0].Get("k"); got != step.want || level.Name != "dock" || seen[level.Hash] {
			t.Errorf("got %q in %q (old hash: %t), want %q", got, level.Name, seen[level.Hash], step.want)
		}
		seen[level.Hash] = true
		if again, err := library.Level("dock"); again != level {
			t.Errorf("%s: the unchanged level was decoded again; error %v", step.want, err)
		}
		sent, err := assets.DecodeLevel(level.Name, level.BSP, level.Ent)
		if err != nil || sent.Hash != level.Hash || sent.Map.Entities[0].Get("k") != step.want {
			t.Errorf("%s: the level differs when made from its bytes; error %v", step.want, err)
		}
	}
}

func TestLevelErrorsNameTheFile(t *testing.T) {
	good := bspFile(t)
	dir := assettest.Files{
		"maps/cut.bsp": good[:100], "maps/typo.bsp": good, "maps/typo.ent": []byte("{\n\"a\"\n}"),
		"maps/blank.bsp": good, "maps/blank.ent": []byte("// nothing"),
	}.Folder(t)
	library := libraryAt(t, dir)
	for name, want := range map[string]string{
		"cut": "maps/cut.bsp: header", "typo": "maps/typo.ent: line 2", "blank": "maps/blank.ent: the file holds no entities",
		"nowhere": `no map "nowhere": maps/nowhere.bsp: file does not exist; searched ` + dir,
	} {
		_, err := library.Level(name)
		if err == nil || !strings.HasPrefix(err.Error(), want) || errors.Is(err, fs.ErrNotExist) != (name == "nowhere") {
			t.Errorf("got error %v, want %s", err, want)
		}
	}
}

func TestAnEntityFileMendsABrokenLump(t *testing.T) {
	const entitiesAt = 160
	broken := patched(bspFile(t), entitiesAt, []byte("}"))
	if _, err := assets.DecodeLevel("m", broken, nil); err == nil {
		t.Error("the broken lump was read")
	}
	if _, err := assets.DecodeLevel("m", broken, []byte("{}")); err != nil {
		t.Error(err)
	}
}

func TestADecimalCommaInAWireHasItsLine(t *testing.T) {
	for wire, doubted := range map[string]bool{"a Explode damage=1,5; b Use": true, "a Close 0,5": true, "a Say text=1,2,3 who=a,b": false} {
		level, err := assets.DecodeLevel("dock", bspFile(t), []byte("{\n\"note\" \"x=1,5\"\n\"OnFire\" \""+wire+"\"\n}"))
		if err != nil {
			t.Fatal(err)
		}
		want := []string{}
		if doubted {
			want = append(want, `maps/dock.ent: line 3: key "OnFire": "`+wire+`" has a decimal comma; write a point`)
		}
		if fmt.Sprint(level.Doubts) != fmt.Sprint(want) {
			t.Errorf("got %v, want %v", level.Doubts, want)
		}
	}
}
