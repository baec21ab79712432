package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
)

// asGlint is the variable that makes the tests' binary the game itself.
const asGlint = "GLINT_TEST_AS_MAIN"

var kills = flag.Int("kills", 5, "how often the game is killed while it writes")

// process plays a script in a process of its own, under a shell's limits.
func (s stations) process(limits, lines string) *exec.Cmd {
	assettest.Files{"own.cfg": []byte(lines)}.Write(s.t, s.home)
	glint := exec.CommandContext(s.t.Context(), "sh", "-c", limits+"\n"+`exec "$@"`, "sh", os.Args[0], "--headless", "--home", s.home,
		"+set", "r_norefresh", "1", "+set", "fixedtime", "25", "+set", "s_enable", "0", "+exec", "own")
	glint.Env = append(os.Environ(), asGlint+"=1")
	return glint
}

// kill ends a script some time after its first line of output.
func (s stations) kill(after time.Duration, lines string) {
	glint := s.process("", lines)
	out, err := glint.StdoutPipe()
	if err == nil {
		err = glint.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	_, _ = bufio.NewReader(out).ReadString('\n') // Wait tells of an early end
	time.AfterFunc(after, func() { _ = glint.Process.Kill() })
	_, _ = io.Copy(io.Discard, out)
	if err := glint.Wait(); glint.ProcessState.Exited() {
		s.t.Fatalf("the game has ended by itself: %v", err)
	}
}

// playCut returns the last snapshot of a demo that lacks its end.
func (s stations) playCut(name string) int64 {
	s.t.Helper()
	if log := s.run(1, "demo "+name+"; seek 100%; dumpstate end; wait 5"); !strings.Contains(log, name+".demo: the demo is cut short") {
		s.t.Errorf("%s gives: %s", name, log)
	}
	return s.state("end").Snapshot.Number
}

func TestAKillLeavesEveryFileWhole(t *testing.T) {
	t.Parallel() // it mostly waits
	s := twoStations(t)
	const round = "record run; wait 2; save kept; writeconfig kept.cfg; gamemap b; wait 2; writeconfig kept.cfg; record run; wait 2; stop; map a; "
	s.run(0, "s_enable 0; map a; bind z last; "+round)
	config := string(s.file("kept.cfg"))
	for range *kills {
		after := rand.N(60 * time.Millisecond)
		s.kill(after, "map a; bind z last; echo begun\n"+strings.Repeat(round+"\n", 500))
		got := script(t, s.home, "s_enable 0; load kept; load auto; load start; demo run; wait 5")
		if now := string(s.file("kept.cfg")); got.status != 0 || now != config {
			t.Fatalf("after %v the configuration has %d of %d bytes, and: %s", after, len(now), len(config), got.err)
		}
	}
}

func TestAKilledRecordingPlaysToItsLastSecond(t *testing.T) {
	s := twoStations(t)
	s.run(0, "map b; record run; wait 3; stop")
	whole := string(s.file("demos/run.demo"))
	for _, ticks := range []int{130, 50} {
		s.kill(0, fmt.Sprintf("map a; record run; wait %d; pause; echo recorded; wait 1000000", ticks))
	}
	if first, second := s.playCut("run-unfinished1"), s.playCut("run-unfinished2"); first < 130-40 || second < 50-40 || second > 51 {
		t.Errorf("recordings of 130 and 50 ticks play to tick %d and %d", first, second)
	}
	if string(s.file("demos/run.demo")) != whole {
		t.Error("the earlier demo of the name has changed")
	}
}

// A limit on the size of files fails a write as a full disk does, and needs no privilege.
func TestAFullDiskIsToldAndLosesNothing(t *testing.T) {
	s := twoStations(t)
	const writeAll = "map a; save kept; writeconfig kept.cfg; record run; +forward; +left; wait 1000; stop"
	s.run(0, writeAll)
	before := map[string]string{}
	for _, name := range []string{"saves/kept.sav", "kept.cfg", "demos/run.demo"} {
		before[name] = string(s.file(name))
	}
	log, _ := s.process("ulimit -f 0", "fov 77; "+writeAll).CombinedOutput()
	for name, content := range before {
		if want := "writing " + filepath.Join(s.home, name) + ": file too large\n"; !strings.Contains(string(log), want) || string(s.file(name)) != content {
			t.Errorf("%s has changed, or the log lacks %q:\n%s", name, want, log)
		}
	}
	for _, pattern := range []string{".tmp-*", "*/.tmp-*", "demos/*unfinished*"} {
		if litter, _ := filepath.Glob(filepath.Join(s.home, pattern)); len(litter) > 0 {
			t.Errorf("%q are left", litter)
		}
	}

	log, _ = s.process("ulimit -f 24", writeAll).CombinedOutput()
	if last := s.playCut("run-unfinished1"); last < 100 || !strings.Contains(string(log), "what was recorded is in "+filepath.Join(s.home, "demos/run-unfinished1.demo")) {
		t.Errorf("a disk that fills in mid-recording leaves %d ticks, and:\n%s", last, log)
	}
}
