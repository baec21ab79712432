package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
)

// cellSource is a small room with the given number of its six walls, and a start inside.
func cellSource(walls int) []byte {
	text := "{\n\"classname\" \"worldspawn\"\n"
	for i := range walls {
		low, high := [3]int{-80, -80, -80}, [3]int{80, 80, 80}
		low[i/2], high[i/2] = i%2*144-80, i%2*144-64
		text += "{\n"
		for _, points := range []string{
			"( %[1]d 0 0 ) ( %[1]d 1 0 ) ( %[1]d 0 1 )", "( %[4]d 0 0 ) ( %[4]d 0 1 ) ( %[4]d 1 0 )",
			"( 0 %[2]d 0 ) ( 0 %[2]d 1 ) ( 1 %[2]d 0 )", "( 0 %[5]d 0 ) ( 1 %[5]d 0 ) ( 0 %[5]d 1 )",
			"( 0 0 %[3]d ) ( 1 0 %[3]d ) ( 0 1 %[3]d )", "( 0 0 %[6]d ) ( 0 1 %[6]d ) ( 1 0 %[6]d )",
		} {
			text += fmt.Sprintf(points, low[0], low[1], low[2], high[0], high[1], high[2]) + " cell 0 0 0 1 1\n"
		}
		text += "}\n"
	}
	return []byte(text + "}\n{\n\"classname\" \"info_player_start\"\n\"origin\" \"0 0 0\"\n}\n")
}

func runCompile(t *testing.T, wantStatus int, args ...string) (stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if status := run(t.Context(), append([]string{"compile"}, args...), nil, &out, &errs); status != wantStatus {
		t.Fatalf("compile %q: status %d, want %d\n%s", args, status, wantStatus, &errs)
	}
	return errs.String()
}

// wallValue returns the light value on the walls of a compiled cell.
func wallValue(t *testing.T, path string) int32 {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	m, err := bsp.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return m.TexInfos[m.Faces[0].TexInfo].Value
}

func TestCompileSearchesTheSourcesGameBelowData(t *testing.T) {
	game := assettest.Files{"maps/cell.map": cellSource(6), "textures/cell.wal_json": []byte(`{"value": 1}`)}.Folder(t)
	data := assettest.Files{"textures/cell.wal_json": []byte(`{"value": 2}`)}.Folder(t)
	source, other := filepath.Join(game, "maps", "cell.map"), filepath.Join(t.TempDir(), "new", "out.bsp")
	runCompile(t, 0, source)
	runCompile(t, 0, "--data", data, source, "-o", other)
	if alone, over := wallValue(t, filepath.Join(game, "maps", "cell.bsp")), wallValue(t, other); alone != 1 || over != 2 {
		t.Errorf("the value is %d alone and %d with --data, want 1 and 2", alone, over)
	}
}

func TestCompileWritesAndRemovesThePointFile(t *testing.T) {
	dir := assettest.Files{"cell.map": cellSource(5)}.Folder(t)
	source, output, points := filepath.Join(dir, "cell.map"), filepath.Join(dir, "out.bsp"), filepath.Join(dir, "out.pts")
	if stderr := runCompile(t, 0, source, "-o", output); !strings.Contains(stderr, "leak") || !strings.Contains(stderr, "info_player_start") {
		t.Errorf("the leak is reported as %q", stderr)
	}
	if text, err := os.ReadFile(points); !strings.HasPrefix(string(text), "0.000 0.000 0.000\n") || wallValue(t, output) != 0 {
		t.Errorf("the point file is %q: %v", text, err)
	}
	assettest.Files{"cell.map": cellSource(6)}.Write(t, dir)
	runCompile(t, 0, source, "-o", output)
	if _, err := os.Stat(points); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the point file outlived the leak: %v", err)
	}
}

func TestAFailedCompileChangesNothing(t *testing.T) {
	dir := assettest.Files{"bad.map": []byte("{\n("), "bad.bsp": []byte("old"), "cell.map": cellSource(6)}.Folder(t)
	good := filepath.Join(dir, "cell.map")
	if stderr := runCompile(t, 1, filepath.Join(dir, "bad.map")); !strings.Contains(stderr, "bad.map:2: ") {
		t.Errorf("the error is %q", stderr)
	}
	runCompile(t, 1, filepath.Join(dir, "absent.map"))
	runCompile(t, 1, good, "-o", good)
	runCompile(t, 1, good, "-o", dir)
	runCompile(t, 2)
	runCompile(t, 2, good, good)
	for name, want := range map[string]string{"bad.bsp": "old", "cell.map": string(cellSource(6))} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s changed: %v", name, err)
		}
	}
}
