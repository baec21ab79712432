package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/assets/bsp"
)

func builtIn(t testing.TB) fs.FS {
	if base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked; run make test")
	}
	return base.Files()
}

// sharedCache spares each test the monsters' ways through the built-in levels, which take seconds to find.
var sharedCache string

func TestMain(m *testing.M) {
	if os.Getenv(asGlint) != "" {
		main()
	}
	var err error
	if sharedCache, err = os.MkdirTemp("", "glint-cache"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(sharedCache)
	m.Run()
}

// builtInHome is an empty home folder for a test of the built-in levels.
func builtInHome(t testing.TB) string {
	builtIn(t)
	home := t.TempDir()
	if err := os.Symlink(sharedCache, filepath.Join(home, "cache")); err != nil {
		t.Fatal(err)
	}
	return home
}

func TestIntakeCanBeWalkedClimbedAndSwum(t *testing.T) {
	runs := []struct {
		what, from string
		ticks      int
		floor      float32 // that the run ends on
	}{
		{"the ladder to the catwalk", "-1104 200 -91 0 90", 60, 64}, {"the stairs to the control room", "70 380 -91 0 90", 52, 64},
		{"the pool's ladder", "1008 880 -200 0 90", 55, -126}, {"the pool's steps", "980 660 -230 0 180", 80, -128},
	}
	home, lines := builtInHome(t), "s_enable 0; map intake; notarget; wait 5"
	for i, c := range runs {
		lines += fmt.Sprintf("; setpos %s; +forward; wait %d; -forward; wait 20; dumpstate %d", c.from, c.ticks, i)
	}
	got := script(t, home, lines)
	for i, c := range runs {
		s := readState(t, home, fmt.Sprint(i))
		if strings.Contains(got.err, "warning") || !s.Player.OnGround || s.Player.WaterLevel > 0 || mgl32.Abs(s.Player.Origin[2]-36-c.floor) > 0.1 || s.Prediction.Misses > 0 {
			t.Errorf("%s: %+v, %+v\n%s", c.what, s.Player, s.Prediction, got.err)
		}
	}
}

func TestWorkshopLeadsBackToItself(t *testing.T) {
	home := builtInHome(t)
	got := script(t, home, "map workshop; wait 5; setpos 712 -460 37; wait 60; dumpstate s.json")
	if at := readState(t, home, "s.json").Player.Origin; got.status != 0 || strings.Contains(got.err, "warning") || at.Sub(mgl32.Vec3{800, -224, 36}).Len() > 1 {
		t.Errorf("the player is at %v, not at the start named back: %+v", at, got)
	}
}

func TestTheCampaignsExitsLeadToItsEnd(t *testing.T) {
	got := script(t, builtInHome(t), "map intake; god; wait 5; setpos 1540 1568 37; wait 60; setpos 0 2290 37; wait 60; setpos 0 2400 37; wait 480")
	if got.status != 0 || strings.Contains(got.err, "warning") || !strings.Contains(got.out+got.err, "The end") {
		t.Errorf("got %+v", got)
	}
}

// It steers blind, so a change to the level or to the monsters could take it out of the fight.
func TestTheTimedemoIsAFightInTheTurbineHall(t *testing.T) {
	builtIn(t)
	home := t.TempDir()
	script(t, home, "s_enable 0; demo timedemo; wait 10; dumpstate 0.json; wait 450; dumpstate 1.json; wait 450; dumpstate 2.json; wait 450; dumpstate 3.json")
	last := math.MaxInt
	for i := range 4 {
		p := readState(t, home, fmt.Sprint(i, ".json")).Player
		ammo := p.Inventory["ammo_bullets"] + p.Inventory["ammo_cells"] + p.Inventory["ammo_rockets"]
		if mgl32.Abs(p.Origin[0]) > 576 || mgl32.Abs(p.Origin[1]) > 1280 || ammo >= last {
			t.Errorf("in part %d the player is at %v with %d rounds, after %d", i, p.Origin, ammo, last)
		}
		last = ammo
	}
}

func TestTheBuiltInTimedemoDrawsWithoutAWarning(t *testing.T) {
	builtIn(t)
	got := glint("timedemo", "--headless", "--home", t.TempDir(), "--size", "32x18", "--frames", "3", "+set", "r_validate", "1")
	if strings.Contains(got.err, "error: vulkan") {
		assettest.Skip(t, got.err)
	}
	var report struct{ Frames int }
	if err := json.Unmarshal([]byte(got.out), &report); err != nil || got.status != 0 || got.err != "" || report.Frames != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestInIntakeTheAverageClusterSeesUnderHalfTheFaces(t *testing.T) {
	data, err := fs.ReadFile(builtIn(t), "maps/intake.bsp")
	if err != nil {
		t.Fatal(err)
	}
	m, err := bsp.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	var share float64
	row := make([]byte, m.Visibility.RowSize())
	for cluster := range m.Visibility.Clusters {
		m.Visibility.VisibleFrom(cluster, row)
		seen := map[uint32]bool{}
		for _, leaf := range m.Leafs {
			if leaf.Cluster != bsp.None && row[leaf.Cluster/8]&(1<<(leaf.Cluster%8)) != 0 {
				for _, face := range bsp.Slice(m.LeafFaces, leaf.Faces) {
					seen[face] = true
				}
			}
		}
		share += float64(len(seen)) / float64(m.Models[0].Faces.Count) / float64(m.Visibility.Clusters)
	}
	if share < 0.05 || share >= 0.5 || len(m.Brushes) < 1500 {
		t.Errorf("it sees %.0f%%, in a level of %d brushes", 100*share, len(m.Brushes))
	}
}
