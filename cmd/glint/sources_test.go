package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
)

// slabSource is a leaking map: one slab of the texture slab, with a start above it.
func slabSource(top int) []byte {
	return fmt.Appendf(nil, `{
"classname" "worldspawn"
{
( -64 -64 -16 ) ( -64 -63 -16 ) ( -64 -64 -15 ) slab 0 0 0 1 1
( -64 -64 -16 ) ( -64 -64 -15 ) ( -63 -64 -16 ) slab 0 0 0 1 1
( -64 -64 -16 ) ( -63 -64 -16 ) ( -64 -63 -16 ) slab 0 0 0 1 1
( 64 64 %[1]d ) ( 64 65 %[1]d ) ( 65 64 %[1]d ) slab 0 0 0 1 1
( 64 64 0 ) ( 65 64 0 ) ( 64 64 1 ) slab 0 0 0 1 1
( 64 64 0 ) ( 64 64 1 ) ( 64 65 0 ) slab 0 0 0 1 1
}
}
{
"classname" "info_player_start"
"origin" "0 0 60"
}
`, top)
}

func TestMapCompilesASourceOnlyWhenItOrItsInputsChange(t *testing.T) {
	home, data := t.TempDir(), t.TempDir()
	var lastEntry os.FileInfo
	play := func(save assettest.Files, wantCompile bool) state {
		t.Helper()
		save.Write(t, data)
		got := script(t, home, "map slab; wait 20; dumpstate s.json", "--data", data)
		entries, _ := filepath.Glob(filepath.Join(home, "cache", "maps", "*"))
		if got.status != 0 || !strings.Contains(got.err, "leak") || len(entries) != 1 {
			t.Fatalf("%+v, with %v in the cache", got, entries)
		}
		entry, _ := os.Stat(entries[0])
		if compiled := !os.SameFile(entry, lastEntry); compiled != wantCompile {
			t.Errorf("whether it compiles should be %v", wantCompile)
		}
		lastEntry = entry
		return readState(t, home, "s.json")
	}
	standsAt := func(s state, height float64) {
		t.Helper()
		if !s.Player.OnGround || math.Abs(float64(s.Player.Origin[2])-height) > 0.1 {
			t.Errorf("got %+v, want it standing at %v", s.Player, height)
		}
	}
	standsAt(play(assettest.Files{"maps/slab.map": slabSource(0)}, true), 24)
	standsAt(play(assettest.Files{"maps/slab.map": slabSource(0)}, false), 24)
	standsAt(play(assettest.Files{"maps/slab.map": slabSource(16)}, true), 40)
	if s := play(assettest.Files{"textures/slab.wal_json": []byte(`{"contents": 32}`)}, true); s.Player.OnGround {
		t.Errorf("the player stands on a slab that has become water: %+v", s.Player)
	}

	written, _ := filepath.Glob(filepath.Join(data, "maps", "*"))
	if _, err := os.Stat(filepath.Join(home, "maps", "slab.pts")); err != nil || len(written) != 1 {
		t.Errorf("the point file is not in the home folder (%v), or the game folder holds %v", err, written)
	}
	assettest.Files{"maps/slab.map": slabSource(0)[:150]}.Write(t, data)
	if got := script(t, home, "map slab", "--data", data); got.status != 1 || !strings.Contains(got.err, "slab.map") {
		t.Errorf("a cut source gives %+v", got)
	}
}
