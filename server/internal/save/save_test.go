package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"glint/assets"
	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/server/internal/script"
	"glint/sharedgame"
)

type vec = gametest.Vec

var quiet = log.New(io.Discard, "", 0)

func check(t testing.TB, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// zoo has a lift in mid-motion under the player, a ball in flight, a running delay, and one of each class, just used.
func zoo(t testing.TB) *gametest.Game {
	things := []gametest.Thing{
		gametest.Point("info_player_start", "origin", "0 0 60"),
		gametest.Brush("func_door", vec{-64, -64, 0}, vec{64, 64, 16}, "targetname", "lift", "angle", "-1", "lip", "-99", "wait", "1", "team", "t"),
		gametest.Brush("func_door", vec{-264, -64, 0}, vec{-200, 64, 16}, "team", "t"),
		gametest.Brush("func_wall", vec{200, 0, 0}, vec{210, 9, 9}, "movewith", "lift"),
		gametest.Point("trigger_relay", "targetname", "zoo", "delay", "3", "target", "lift"),
		gametest.Point("path_corner", "targetname", "a", "target", "b", "origin", "-900 -900 300"),
		gametest.Point("path_corner", "targetname", "b", "target", "a", "origin", "900 -900 300"),
	}
	for i, class := range game.Classes() {
		name, at := class.Names[0], vec{float32(i%20*90 - 900), float32(400 + i/20*90), 40}
		keys := []string{"targetname", "zoo", "target", "a"}
		switch {
		case class.Internal || name == "worldspawn" || name == "target_changelevel" || strings.HasPrefix(name, "info_player"):
		case class.Brushes:
			things = append(things, gametest.Brush(name, at, at.Add(vec{32, 32, 32}), keys...))
		default:
			things = append(things, gametest.Point(name, append(keys, "origin", strings.Trim(fmt.Sprint(at), "[]"))...))
		}
	}
	g := gametest.Setup{Rules: game.Rules{Skill: 1, MaxEntities: 256, MaxClients: 1}}.Start(t, things...)
	g.Probe("ball", vec{40, 40, 300}, game.MoveBounce)
	g.Trigger("lift")
	g.Trigger("zoo")
	g.Run(0.5)
	return g
}

func capture(t testing.TB, w *game.World) Level {
	level, err := Capture(w, nil)
	check(t, err)
	return level
}

func play(t testing.TB, w *game.World) *gametest.Game {
	p, _ := w.At(1).(*player.Player)
	return &gametest.Game{World: w, T: t, Player: p}
}

// fields lists all of a world's state, by other means than a save's.
func fields(w *game.World) (list []string) {
	image := w.Image()
	add := func(path string, leaf reflect.Value) { list = append(list, path+" "+fmt.Sprint(leaf)) }
	leaves("State", reflect.ValueOf(&image.State).Elem(), false, add)
	leaves("Configstrings", reflect.ValueOf(&image.Configstrings).Elem(), false, add)
	for actor := range w.All() {
		leaves(actor.Core().String(), reflect.ValueOf(actor).Elem(), false, add)
	}
	return list
}

func TestAWorldOfAllClassesGoesOnExactlyFromAnyTick(t *testing.T) {
	for _, ticks := range []int{0, 1, 7, 33, 99} {
		g := zoo(t)
		g.Ticks(ticks)
		level := capture(t, g.World)
		w, err := level.Restore(g.Library, quiet)
		check(t, err)
		before := fields(w)
		for _, each := range []*gametest.Game{g, play(t, w)} {
			each.Run(2)
			each.Trigger("zoo")
			each.Forward(2)
		}
		want, got := fields(g.World), fields(w)
		for i := range want {
			if i >= len(got) || got[i] != want[i] {
				t.Fatalf("saved after %d ticks, the original has %s, and the twin %v", ticks, want[i], got[min(i, len(got)-1)])
			}
		}
		if len(got) != len(want) || slices.Equal(got, before) {
			t.Fatalf("the twin has %d fields of %d, or has stood still", len(got), len(want))
		}
	}
}

func TestLoadingMeasuresNothingAnew(t *testing.T) {
	g := gametest.XP(t, gametest.Brush("func_wall", vec{200, 0, 0}, vec{216, 64, 96}, "targetname", "wall"))
	g.The("wall").State.Angles[sharedgame.Yaw] = 45 // its class has yet to link it
	level := capture(t, g.World)
	w, err := level.Restore(g.Library, quiet)
	check(t, err)
	if got, want := w.FirstNamed("wall").Core().Bounds, g.The("wall").Bounds; got != want {
		t.Errorf("the loaded wall fills %v, and the original %v", got, want)
	}
}

// rewrite changes the fields of the entities in a level, as another release would have written them.
func rewrite(t *testing.T, level *Level, edit func(class *string, fields map[cbor.ByteString]cbor.RawMessage)) {
	var saved world[map[cbor.ByteString]cbor.RawMessage]
	var named world[map[string]cbor.RawMessage]
	check(t, worldDecoding.Unmarshal(level.World, &named))
	saved.State, saved.Configstrings = named.State, named.Configstrings
	for _, s := range named.Slots {
		renamed := slot[map[cbor.ByteString]cbor.RawMessage]{s.Generation, s.Teleports, s.Class, map[cbor.ByteString]cbor.RawMessage{}}
		for name, value := range s.Fields {
			renamed.Fields[cbor.ByteString(name)] = value
		}
		edit(&renamed.Class, renamed.Fields)
		saved.Slots = append(saved.Slots, renamed)
	}
	var err error
	level.World, err = encoding.Marshal(saved)
	check(t, err)
}

func TestFieldsMayComeAndGoBetweenReleases(t *testing.T) {
	g := gametest.XP(t, gametest.Brush("func_door", vec{200, 0, 0}, vec{216, 64, 96}, "targetname", "d", "wait", "77", "delay", "5"))
	level := capture(t, g.World)
	rewrite(t, &level, func(_ *string, fields map[cbor.ByteString]cbor.RawMessage) {
		fields["Dropped"] = fields["Wait"]
		delete(fields, "Wait")
	})
	w, err := level.Restore(g.Library, quiet)
	check(t, err)
	if door := w.FirstNamed("d").Core(); door.Wait != 3*sharedgame.Second || door.Delay != 5*sharedgame.Second {
		t.Errorf("the door waits %v after a delay of %v, want a door's usual 3 s and the saved 5 s", door.Wait, door.Delay)
	}

	rewrite(t, &level, func(class *string, _ map[cbor.ByteString]cbor.RawMessage) {
		*class = strings.Replace(*class, "door", "future", 1)
	})
	if _, err := level.Restore(g.Library, quiet); !errors.Is(err, ErrNewer) || !strings.Contains(err.Error(), "func_future") {
		t.Errorf("with an unknown class: %v", err)
	}
}

func TestAnUnknownBehaviourNeedsANewerRelease(t *testing.T) {
	for _, give := range []func(*game.Entity){
		func(e *game.Entity) { e.SetCallback(game.CallUse, "future") },
		func(e *game.Entity) { e.Listen("Open", "future") },
	} {
		g := gametest.XP(t, gametest.Point("info_notnull", "targetname", "e"))
		g.The("e").ClearCallback(game.CallTouch)
		g.The("e").SetCallback(game.CallThink, game.Removal)
		give(g.The("e"))
		level := capture(t, g.World)
		if _, err := level.Restore(g.Library, quiet); !errors.Is(err, ErrNewer) || !strings.Contains(err.Error(), `"future"`) {
			t.Errorf("got %v", err)
		}
	}
}

func scripted(t testing.TB, source string) (*gametest.Game, Level) {
	g := gametest.Setup{Files: assettest.Files{"maps/scripts/test.lua": []byte(source)}}.Start(t)
	host := script.Start(g.World, g.Library.Files(), script.Options{})
	g.Ticks(200)
	g.WantWarnings()
	level, err := Capture(g.World, host)
	check(t, err)
	return g, level
}

func TestAScriptsLongListsAreRead(t *testing.T) {
	g, level := scripted(t, `long = {}
		function OnRunFrame() for i = 1, 700 do long[#long + 1] = true end end
		function OnExitMap() error("holds " .. #long) end`)
	w, err := level.Restore(g.Library, log.New(&g.Log, "", 0))
	check(t, err)
	host, err := level.RestoreScript(w, g.Library.Files(), script.Options{})
	check(t, err)
	host.ExitMap()
	g.WantWarnings("holds 140000")
}

func TestBrokenFilesAreToldApart(t *testing.T) {
	file, err := Encode(&Game{Current: capture(t, gametest.XP(t).World)})
	check(t, err)
	refuse := func(what string, data []byte, want error) {
		if _, err := Decode(data); err == nil || want != nil && !errors.Is(err, want) {
			t.Fatalf("%s: got %v, want %v", what, err, want)
		}
	}
	for i := range file {
		refuse("cut", file[:i], ErrCut)
		flipped := slices.Clone(file)
		flipped[i] ^= 1
		refuse("a flipped bit", flipped, nil)
	}
	refuse("a demo", []byte("GLINTDEM\x01\x00\x00\x00 and so on"), ErrNotSave)
	refuse("format 2", slices.Concat([]byte("GLINTSAV\x02"), file[9:]), ErrNewer)
	refuse("a tail", append(slices.Clip(file), 0), ErrDamaged)
	refuse("no CBOR", seal([]byte("\xff")), ErrDamaged)
	if _, err := Decode(file); err != nil || int(binary.LittleEndian.Uint32(file[12:])) != len(file)-20 {
		t.Errorf("the whole file: %v, or its length is not where the manual says", err)
	}
}

func TestImpossibleWorldsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(g *gametest.Game){
		"circle": func(g *gametest.Game) { g.The("lift").TeamChain = g.The("lift").Handle() },
		"moves": func(g *gametest.Game) {
			g.The("lift").Parent, g.The("a").Parent = g.The("a").Handle(), g.The("lift").Handle()
		},
		"slot":     func(g *gametest.Game) { g.The("lift").State.Number++ },
		"model":    func(g *gametest.Game) { g.The("lift").State.Model = 999 },
		"clock":    func(g *gametest.Game) { g.Player.Clock = math.MaxInt64 },
		"tick":     func(g *gametest.Game) { g.Tick = -1 },
		"dialect":  func(g *gametest.Game) { g.Dialect = 9 },
		"entities": func(g *gametest.Game) { g.Rules.MaxEntities = 1 << 40 },
	} {
		g := zoo(t)
		spoil(g)
		level := capture(t, g.World)
		if _, err := level.Restore(g.Library, quiet); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error about the %s, got %v", want, err)
		}
	}
}

// onMap returns a game on a map that differs with its title.
func onMap(t *testing.T, title string) *Game {
	m := assettest.BoxMap(nil, assettest.Room(vec{-99, -99, 0}, vec{99, 99, 99}))
	level, err := assets.DecodeLevel("m", assettest.Encode(t, m), []byte(`{"classname" "worldspawn" "message" "`+title+`"}`))
	check(t, err)
	return &Game{Current: capture(t, gametest.Setup{}.Play(t, level, assettest.Files{}.Library(t)).World)}
}

func TestMapsAreKeptForAsLongAsASaveNeedsThem(t *testing.T) {
	folder, empty := Folder(t.TempDir()), assettest.Files{}.Library(t)
	shared, last := onMap(t, "shared"), onMap(t, "last")
	last.Unit = []Level{onMap(t, "left").Current}
	check(t, folder.Write("Mine ü", shared))
	for _, g := range []*Game{shared, onMap(t, "passing"), last} {
		check(t, folder.Replace("auto", g))
	}
	if copies, _ := filepath.Glob(string(folder) + "/maps/*.bsp"); len(copies) != 3 || !slices.Equal(folder.Names(), []string{"Mine ü", "auto"}) {
		t.Errorf("the saves %q have the maps %q", folder.Names(), copies)
	}
	for name, want := range map[string]*Game{"Mine ü": shared, "auto.sav": last} {
		got, err := folder.Read(name, empty)
		check(t, err)
		if !slices.EqualFunc(got.levels(), want.levels(), func(a, b *Level) bool { return a.Map.Hash == b.Map.Hash && bytes.Equal(a.World, b.World) }) {
			t.Errorf("%s has changed", name)
		}
	}

	_, entFile := folder.mapFiles(shared.Current.ID)
	check(t, os.Remove(entFile))
	if _, err := folder.Read("Mine ü", empty); err == nil || !strings.Contains(err.Error(), "Mine ü.sav") {
		t.Errorf("without its map: %v", err)
	}
	_, err := folder.Read("Mine ü", assettest.Files{"maps/m.bsp": shared.Current.Map.BSP, "maps/m.ent": shared.Current.Map.Ent}.Library(t))
	check(t, err)
}

func TestAFailedWriteLeavesTheOldSave(t *testing.T) {
	folder := Folder(t.TempDir())
	old, next := onMap(t, "old"), onMap(t, "next")
	check(t, folder.Write("s", old))
	bspFile, _ := folder.mapFiles(next.Current.ID)
	check(t, os.MkdirAll(bspFile+"/in the way", 0o755))
	if err := folder.Write("s", next); err == nil || !strings.Contains(err.Error(), "s.sav") {
		t.Errorf("got %v", err)
	}
	if got, err := folder.read("s"); err != nil || got.Current.ID != old.Current.ID {
		t.Errorf("the old save is gone: %v", err)
	}
	for _, name := range []string{"", ".sav", "../s", "a/b", `a\b`} {
		if folder.Write(name, old) == nil {
			t.Errorf("%q is taken for a name", name)
		}
	}
}

// FuzzDecode seals its input, so that the checksum hides nothing.
func FuzzDecode(f *testing.F) {
	g, level := scripted(f, "local n = {} function OnRunFrame() n[n] = 1 end")
	plain, err := encoding.Marshal(Game{Current: level})
	check(f, err)
	f.Add(plain)
	f.Add(seal(plain))
	f.Fuzz(func(_ *testing.T, data []byte) {
		_, _ = Decode(data)
		if saved, err := Decode(seal(data)); err == nil {
			saved.Current.Map, saved.Current.Sources = g.Level, level.Sources
			if w, err := saved.Current.Restore(g.Library, quiet); err == nil {
				_, _ = saved.Current.RestoreScript(w, g.Library.Files(), script.Options{})
			}
		}
	})
}
