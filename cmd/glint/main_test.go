package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
)

type outcome struct {
	status   int
	out, err string
}

func glint(args ...string) outcome {
	var stdout, stderr assettest.Output
	return outcome{run(context.Background(), args, strings.NewReader(""), &stdout, &stderr), stdout.String(), stderr.String()}
}

// script runs console lines without drawing, in steps of 25 ms.
func script(t testing.TB, home, lines string, flags ...string) outcome {
	assettest.Files{"test.cfg": []byte(lines)}.Write(t, home)
	return glint(append(flags, "--headless", "--home", home, "+set", "r_norefresh", "1", "+set", "fixedtime", "25",
		"+set", "net_ip", "127.0.0.1", "+set", "net_port", "0", "+exec", "test")...)
}

type state struct {
	Player struct {
		Origin     mgl32.Vec3
		OnGround   bool `json:"on_ground"`
		WaterLevel int  `json:"water_level"`
		Inventory  map[string]int
	}
	Prediction struct{ Checked, Misses int }
	Snapshot   struct{ Number int64 }
	sharedgame.ServerReport
}

func readState(t testing.TB, home, name string) (s state) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(home, name))
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func roomHome(t testing.TB) string {
	m := assettest.BoxMap([]bsp.Entity{assettest.Entity("worldspawn"), assettest.Entity("info_player_start", "origin", "0 0 24")},
		assettest.Room(mgl32.Vec3{-512, -512, 0}, mgl32.Vec3{512, 512, 256}))
	return assettest.Files{"maps/room.bsp": assettest.Encode(t, m)}.Folder(t)
}

func TestCommandsAndFlagsMayBeMixed(t *testing.T) {
	line, err := parseCommandLine(strings.Fields("+camera -1 -2 -3 0 0 --data +odd +set fov 100 --size=32x16 +bind x +back ++forward --headless +map a"))
	if err != nil {
		t.Fatal(err)
	}
	want := &commandLine{
		commands: [][]string{{"camera", "-1", "-2", "-3", "0", "0"}, {"bind", "x", "+back"}, {"+forward"}, {"map", "a"}},
		settings: [][2]string{{"fov", "100"}}, data: []string{"+odd"}, size: sizeFlag{32, 16}, sized: true, headless: true,
	}
	if diff := cmp.Diff(want, line, cmp.AllowUnexported(commandLine{})); diff != "" {
		t.Error(diff)
	}
}

func TestABareWindowStartsNoLevel(t *testing.T) {
	for args, want := range map[string]string{
		"+set fov 100": "[]", "--headless": "[]", "+map other": "[[map other]]",
		"timedemo --frames 7 +fov 80": "[[fov 80] [timedemo 1] [timedemo_frames 7] [demo timedemo]]",
	} {
		line, err := parseCommandLine(strings.Fields(args))
		if got := fmt.Sprint(line.startUp()); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", args, got, err, want)
		}
	}
}

func TestExitStatusAndMessages(t *testing.T) {
	home := roomHome(t)
	t.Setenv("DISPLAY", "")
	t.Setenv("VK_ICD_FILENAMES", filepath.Join(home, "none.json"))
	t.Setenv("VK_DRIVER_FILES", filepath.Join(home, "none.json"))
	for args, want := range map[string]outcome{
		"--help":    {0, "--headless", ""},
		"--version": {0, "glint dev (commit ", ""},
		"--headless +set r_norefresh 1 +map room +echo in": {0, "in\n", ""},
		"--what":                  {2, "", "--what"},
		"--size 0x10":             {2, "", "WIDTHxHEIGHT"},
		"room":                    {2, "", "start with +"},
		"timedemo a b":            {2, "", "one demo"},
		"--headless +set fov 1,5": {1, "", "fov"},
		"--headless +set r_norefresh 1 +map none +echo next": {1, "next\n", home},
		"--headless --data /no/such/folder":                  {1, "", "/no/such/folder"},
		"--headless +map room":                               {1, "", "no Vulkan driver"},
		"+map room":                                          {1, "", "display"},
		"timedemo --headless none":                           {1, "", "none.demo"},
	} {
		got := glint(append(strings.Fields(args), "--home", home)...)
		if got.status != want.status || !strings.Contains(got.out, want.out) || !strings.Contains(got.err, want.err) {
			t.Errorf("%s: got %+v, want %+v", args, got, want)
		}
	}
}

func TestInspectGoesOnAfterABrokenFile(t *testing.T) {
	home := roomHome(t)
	room, missing := filepath.Join(home, "maps", "room.bsp"), filepath.Join(home, `+"odd".md2`)
	got := glint("inspect", missing, room)
	var lines [2]struct {
		Path, Kind, Error string
		Brushes, Entities int
	}
	decoder := json.NewDecoder(strings.NewReader(got.out))
	if decoder.Decode(&lines[0]) != nil || decoder.Decode(&lines[1]) != nil || got.status != 1 ||
		lines[0].Path != missing || lines[0].Error == "" || lines[1].Kind != "bsp" || lines[1].Brushes != 6 || lines[1].Entities != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestFreeRunningListenServer(t *testing.T) {
	t.Parallel() // it mostly waits
	home := roomHome(t)
	got := script(t, home, `fixedtime 0; com_maxfps 100; sv_dialect xp; map room; setpos 0 0 37 0 90; record free; +forward; wait 40; -forward
		wait 60; stop; dumpstate free.json; fixedtime 25; wait 40; dumpstate fixed.json; fixedtime 0; demo free; wait 5; map room`)
	free, fixed := readState(t, home, "free.json"), readState(t, home, "fixed.json")
	if got.status != 0 || free.Player.Origin[1] < 60 || free.Dialect != "xp" || free.Prediction.Checked == 0 || fixed.Prediction.Misses > 0 || fixed.Tick < free.Tick+40 {
		t.Errorf("%+v\n%+v\n%+v", got, free, fixed)
	}
}

var update = flag.Bool("update", false, "rewrite the generated manual")

// The manual's tables come from the program, by go generate.
func TestTheReferenceIsCurrent(t *testing.T) {
	const file = "../../docs/reference.md"
	got := script(t, t.TempDir(), "manual")
	want := "# Reference\n\n`make generate` writes this page from the program's own `manual` command. [Entities](entities.md) have their own.\n\n" + got.out
	if *update {
		assettest.Files{file: []byte(want)}.Write(t, ".")
	}
	if have, err := os.ReadFile(file); err != nil || got.status != 0 || string(have) != want {
		t.Errorf("%s is stale: %v %s", file, err, got.err)
	}
}

// FuzzCommandLine checks what the subcommands rely on.
func FuzzCommandLine(f *testing.F) {
	f.Add("+camera|-1|--data|+odd|+set|fov|100|--size=32x16|+bind|x|+back|++forward|+ |+map a")
	f.Add("compile|a.map|-o|b")
	f.Add("timedemo|--frames|3|--|a")
	f.Fuzz(func(t *testing.T, args string) {
		line, err := parseCommandLine(strings.Split(args, "|"))
		if err != nil || line.help || line.version {
			return
		}
		needsOperand := line.mode == compileMode || line.mode == mapKitMode || line.mode == inspectMode
		if needsOperand && len(line.operands) == 0 || line.mode == "" && len(line.operands) > 0 || min(line.size.X, line.size.Y) < 1 {
			t.Errorf("got %+v", line)
		}
		for _, command := range line.commands {
			if len(command) == 0 || command[0] == "" {
				t.Errorf("got the commands %q", line.commands)
			}
		}
	})
}
