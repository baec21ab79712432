package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
)

// kit is the folder that mapkit has written.
type kit string

func (k kit) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(string(k), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (k kit) decode(t *testing.T, name string, value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(k.read(t, name)), value); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
}

// arguments does to a profile's parameters what the editor does, for game/maps/gate.map.
func (k kit) arguments(parameters string) (args []string) {
	parameters = strings.NewReplacer("${GAME_DIR_PATH}", string(k), "${MAP_DIR_PATH}", string(k)+"/game/maps",
		"${MAP_BASE_NAME}", "gate", "${MAP_FULL_NAME}", "gate.map").Replace(parameters)
	for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(parameters, -1) {
		args = append(args, strings.Trim(word, `"`))
	}
	return args
}

func TestTheKitForMappers(t *testing.T) {
	builtIn(t)
	k := kit(filepath.Join(t.TempDir(), "my maps"))
	assettest.Files{"game/maps/old.map": []byte("mine")}.Write(t, string(k))
	if got := glint("mapkit", string(k)); got.status != 0 || !strings.Contains(got.out, filepath.Join(string(k), "Glint")) {
		t.Fatalf("%+v", got)
	}
	if got := k.read(t, "game/maps/old.map"); got != "mine" {
		t.Errorf("the mapper's file has become %q", got)
	}
	t.Run("configuration", k.checkConfiguration)
	t.Run("models", k.checkModels)
	t.Run("tutorial", k.followTutorial)
}

func TestAKitFromTheServerStartsTheGame(t *testing.T) {
	if got := gameBeside("/glint-server/glint-server.exe"); got != "/glint-server/glint.exe" {
		t.Errorf("got %s", got)
	}
}

func (k kit) checkConfiguration(t *testing.T) {
	var config struct {
		FileFormats []struct{ InitialMap string }
		Entities    struct{ Definitions []string }
		FaceAttribs struct{ SurfaceFlags, ContentFlags []struct{ Name string } }
	}
	k.decode(t, "Glint/GameConfig.cfg", &config)
	for _, name := range append(config.Entities.Definitions, config.FileFormats[0].InitialMap, config.FileFormats[1].InitialMap) {
		if !strings.Contains(k.read(t, "Glint/"+name), "worldspawn") {
			t.Errorf("%s has no worldspawn", name)
		}
	}
	// The editor takes a flag's value from its place in the list.
	values := map[string]uint32{}
	for bit := range 32 {
		values[config.FaceAttribs.SurfaceFlags[bit].Name], values[config.FaceAttribs.ContentFlags[bit].Name] = 1<<bit, 1<<bit
	}
	for name, want := range map[string]uint32{"NODRAW": uint32(bsp.SurfaceNoDraw), "ALPHATEST": uint32(bsp.SurfaceAlphaTest),
		"WATER": uint32(bsp.ContentsWater), "LADDER": uint32(bsp.ContentsLadder)} {
		if values[name] != want {
			t.Errorf("%s is %#x, want %#x", name, values[name], want)
		}
	}
}

func (k kit) checkModels(t *testing.T) {
	editors := os.DirFS(filepath.Join(string(k), "builtin")).(fs.ReadFileFS)
	named := regexp.MustCompile(`"path": "([^"]+)"`).FindAllStringSubmatch(k.read(t, "Glint/glint.fgd"), -1)
	if len(named) < 50 {
		t.Errorf("only %d classes have a model", len(named))
	}
	for _, match := range named {
		m, err := assets.ReadModel(editors, match[1])
		if err != nil {
			t.Error(err)
			continue
		}
		k.read(t, filepath.Join("builtin", filepath.Dir(match[1]), m.Meshes[0].Skins[0]))
	}

	const gun = "models/weapons/shotgun/tris.iqm"
	games, err := openFiles()
	if err != nil {
		t.Fatal(err)
	}
	defer games.Close()
	original, noOriginal := assets.ReadModel(games, gun)
	turned, noTurned := assets.ReadModel(editors, gun)
	if noOriginal != nil || noTurned != nil {
		t.Fatal(noOriginal, noTurned)
	}
	// Assimp makes Y up; the editor then maps Z to X, X to Y and Y to Z.
	v := turned.Frames[0].Positions[0]
	v = mgl32.Vec3{v[0], v[2], -v[1]}
	if shown, want := (mgl32.Vec3{v[2], v[0], v[1]}), original.Frames[0].Positions[0]; shown != want {
		t.Errorf("the editor would show %v at %v", want, shown)
	}
}

func (k kit) followTutorial(t *testing.T) {
	page := kit("../../docs").read(t, "mapping.md")
	_, lua, _ := strings.Cut(page, "```lua\n")
	lua, _, _ = strings.Cut(lua, "```")
	assettest.Files{
		"game/maps/gate.map":         []byte(k.drawTable(t, page)),
		"game/maps/scripts/gate.lua": []byte(lua),
	}.Write(t, string(k))

	var engine, compilation struct {
		Profiles []struct {
			Parameters string
			Tasks      []struct{ Parameters string }
		}
	}
	k.decode(t, "Glint/GameEngineProfiles.cfg", &engine)
	k.decode(t, "Glint/CompilationProfiles.cfg", &compilation)

	const run = "setpos -192 0 37 0 0; +forward; wait 80; -forward"
	home := t.TempDir()
	got := script(t, home, "wait 160; "+run+"; dumpstate barred.json\n"+
		"setpos 16 88 37 0 90; wait 5; +usetarget; wait 5; -usetarget; wait 100; dumpstate waiting.json\n"+
		"wait 80; "+run+"; dumpstate through.json", k.arguments(engine.Profiles[0].Parameters)...)
	if got.status != 0 || strings.Contains(got.err, "warning") {
		t.Fatalf("%+v", got)
	}
	if at := readState(t, home, "barred.json").Player.Origin; at[0] < 0 || at[0] > 64 {
		t.Errorf("the player is at %v, not before the gate", at)
	}
	for _, e := range readState(t, home, "waiting.json").Entities {
		if e.Classname == "func_door" && e.Origin[2] != 0 {
			t.Errorf("the gate has risen to %v before its three seconds", e.Origin)
		}
	}
	if p := readState(t, home, "through.json").Player; p.Inventory["weapon_shotgun"] != 1 {
		t.Errorf("the player has not reached the shotgun: %+v", p)
	}

	if got := glint(k.arguments(compilation.Profiles[0].Tasks[0].Parameters)...); got.status != 0 || strings.Contains(got.err, "warning") {
		t.Errorf("%+v", got)
	}
	k.read(t, "game/maps/gate.bsp")
}

// drawTable adds the rows of the tutorial's table to the kit's empty map.
func (k kit) drawTable(t *testing.T, page string) string {
	_, table, _ := strings.Cut(page, "| Class | Place | Texture | Keys |\n|---|---|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	source := strings.TrimSuffix(k.read(t, "Glint/new.map"), "}\n")
	for row := range strings.SplitSeq(table, "\n") {
		var cells [4][]string // what is in backticks
		for i, cell := range strings.Split(row, "|")[1:5] {
			for _, match := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(cell, -1) {
				cells[i] = append(cells[i], match[1])
			}
		}
		class, place, texture, keys := cells[0][0], cells[1], cells[2], cells[3]
		if class != "worldspawn" {
			source += fmt.Sprintf("}\n{\n\"classname\" %q\n", class)
		}
		if len(place) == 1 {
			keys = append(keys, "origin", place[0])
		}
		for ; len(keys) > 0; keys = keys[2:] {
			source += fmt.Sprintf("%q %q\n", keys[0], keys[1])
		}
		if len(place) == 1 {
			continue
		}
		k.read(t, "builtin/textures/"+texture[0]+".png")
		var a, b [3]int
		if _, err := fmt.Sscan(place[0]+" "+place[1], &a[0], &a[1], &a[2], &b[0], &b[1], &b[2]); err != nil {
			t.Fatalf("%s: %v", row, err)
		}
		if !strings.Contains(row, "hollowed") {
			source += boxBrush(a, b, texture[0])
			continue
		}
		const grid = 16
		for axis := range 3 {
			lowEnd, highStart := b, a
			lowEnd[axis], highStart[axis] = a[axis]+grid, b[axis]-grid
			source += boxBrush(a, lowEnd, texture[0]) + boxBrush(highStart, b, texture[0])
		}
	}
	return source + "}\n"
}

func boxBrush(mins, maxs [3]int, texture string) string {
	text := "{\n"
	for axis := range 3 {
		for side, p := range [][3]int{mins, maxs} {
			q, r := p, p
			q[(axis+1+side)%3]++
			r[(axis+2-side)%3]++
			text += fmt.Sprintf("( %d %d %d ) ( %d %d %d ) ( %d %d %d ) %s 0 0 0 0.25 0.25\n", p[0], p[1], p[2], q[0], q[1], q[2], r[0], r[1], r[2], texture)
		}
	}
	return text + "}\n"
}
