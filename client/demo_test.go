package client

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets/assettest"
)

func TestADemoReplaysItsSnapshotsEvenAfterTheMapIsEdited(t *testing.T) {
	p := start(t)
	p.do("map yard; wait 10; record Run; +forward; +moveup; wait 5; ent_create misc_model 1 2 3 model late.md2")
	live := map[int64]*snapshotReport{}
	for range 30 {
		state := p.do("wait 1")
		live[state.Snapshot.Number] = state.Snapshot
	}
	p.do("stop")
	assettest.Files{"maps/yard.bsp": assettest.Encode(t, assettest.BoxMap(nil, assettest.Room(vec{}, vec{64, 64, 64})))}.Write(t, p.folder)

	replayed := 0
	for state := p.do("demo run"); state.Map != ""; state = p.do("wait 1") {
		if want := live[state.Snapshot.Number]; want != nil {
			replayed++
			if diff := cmp.Diff(want, state.Snapshot); diff != "" || state.ServerReport != nil || len(p.session.level().game.Level.Map.Models) != 2 {
				t.Fatalf("the replay differs, or has a server or the new map: %s", diff)
			}
		}
	}
	if replayed != len(live) {
		t.Errorf("%d of %d snapshots were replayed", replayed, len(live))
	}

	if err := os.RemoveAll(filepath.Join(p.folder, "demos", "maps")); err != nil {
		t.Fatal(err)
	}
	if p.try("map yard; demo run") || !strings.Contains(p.log.String(), "another version") {
		t.Errorf("without its map the demo gives: %s", &p.log)
	}
}

func TestABrokenDemoIsNamed(t *testing.T) {
	p := start(t)
	p.do("map yard; record whole; wait 40; map yard") // a new level ends the recording
	whole, err := os.ReadFile(filepath.Join(p.folder, "demos", "whole.demo"))
	if err != nil {
		t.Fatal(err)
	}
	assettest.Files{"demos/cut.demo": whole[:len(whole)-20], "demos/foreign.demo": []byte("something else altogether")}.Write(t, p.folder)
	for name, want := range map[string]string{"cut": "cut short", "foreign": "not a Glint demo", "none": "does not exist"} {
		if p.try("demo "+name+"; wait 50") || !strings.Contains(p.log.String(), name+".demo: ") || !strings.Contains(p.log.String(), want) {
			t.Errorf("%s gives: %s", name, &p.log)
		}
	}
}

func TestATimedemoDrawsOnePictureATick(t *testing.T) {
	needVulkan(t)
	p := start(t)
	p.do("map yard; record short; +left; wait 12; stop; r_norefresh 0; fixedtime 0; timedemo 1; demo short; timedemo_frames 5; demo short")
	reports := json.NewDecoder(strings.NewReader(p.out.String()))
	for _, frames := range []int{12, 5} {
		var r timedemoReport
		if err := reports.Decode(&r); err != nil {
			t.Fatal(err)
		}
		if r.Frames != frames || r.Width != 64 || r.Height != 36 || r.Device == "" || r.API == "" || r.PassMS["primary"] <= 0 || r.CPUMSPerFrame <= 0 || r.GPUMemoryMB <= 0 ||
			r.FrameMS.P50 > r.FrameMS.P99 || r.FrameMS.P99 > r.FrameMS.Max || int(r.FPS*r.Seconds+0.5) != frames {
			t.Errorf("got %+v, want %d frames", r, frames)
		}
	}
	if b := p.lastBenchmark; len(b.frames) != 5 || b.Frames != 5 {
		t.Errorf("the benchmark screen would show %+v", b)
	}
	t.Run("export", func(t *testing.T) { checkExport(t, p) })
}

func TestNoHashLeadsOutOfTheFolderOfKeptLevels(t *testing.T) {
	for _, hash := range []string{"", ".", "..", "../..", "a/../../../b", "/etc/c"} {
		bspFile, entFile := keptLevelFiles("demos", hash)
		for _, file := range []string{bspFile, entFile, downloadList("demos", hash)} {
			if filepath.Dir(file) != filepath.Join("demos", "maps") {
				t.Errorf("the hash %q leads to %s", hash, file)
			}
		}
	}
}
