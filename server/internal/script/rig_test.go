package script_test

import (
	"log"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxamacker/cbor/v2"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/server/internal/script"
)

type vec = gametest.Vec

var (
	point = gametest.Point
	brush = gametest.Brush
)

// rig is a game with a script.
type rig struct {
	*gametest.Game
	host    *script.Host
	files   fstest.MapFS
	options script.Options
	seen    int // bytes of the log that have been checked
}

// prepare spawns a map. Its script is yet to be written and started.
func prepare(t testing.TB, things ...gametest.Thing) *rig {
	return &rig{Game: gametest.XP(t, things...), files: fstest.MapFS{}}
}

func play(t testing.TB, text string, things ...gametest.Thing) *rig {
	return prepare(t, things...).start(text)
}

func (r *rig) write(name, text string) {
	r.files["maps/scripts/"+name+".lua"] = &fstest.MapFile{Data: []byte(text)}
}

// start runs a script, in which `the` finds an entity by its targetname.
func (r *rig) start(text string) *rig {
	r.writeScript(text)
	r.host = script.Start(r.World, r.files, r.options)
	return r
}

func (r *rig) writeScript(text string) {
	r.write("test", "local the = Game.GetEntityForTargetName; "+text)
}

func (r *rig) reload(text string) {
	r.writeScript(text)
	r.host.Reload()
}

// output returns the lines that have been logged since it was last called, with spaces for tabs.
func (r *rig) output() []string {
	text := r.Log.String()[r.seen:]
	r.seen += len(text)
	text = strings.NewReplacer("\t", " ", "warning: map test: ", "warning: ", "maps/scripts/", "").Replace(text)
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// want checks the lines that have been logged since the last check.
func (r *rig) want(lines ...string) {
	r.T.Helper()
	if got, want := strings.Join(r.output(), "\n"), strings.Join(lines, "\n"); got != want {
		r.T.Errorf("at %v s the log has:\n%.2000s\nwant:\n%s", r.Time().Seconds(), got, want)
	}
}

func (r *rig) copyInto(to, from any) {
	r.T.Helper()
	data, err := cbor.Marshal(from)
	if err == nil {
		err = cbor.Unmarshal(data, to)
	}
	if err != nil {
		r.T.Fatal(err)
	}
}

func (r *rig) snapshot() (copied *script.Snapshot) {
	snapshot, err := r.host.Save()
	if err != nil {
		r.T.Fatal(err)
	}
	r.copyInto(&copied, snapshot)
	return copied
}

// twinWorld returns a copy of the game, with no script and no files.
func (r *rig) twinWorld() *rig {
	image := r.Image()
	copied := game.Image{Configstrings: image.Configstrings}
	r.copyInto(&copied.State, image.State)
	for _, slot := range image.Slots {
		if original := slot.Actor; original != nil {
			slot.Actor = reflect.New(reflect.TypeOf(original).Elem()).Interface().(game.Actor)
			r.copyInto(slot.Actor, original)
		}
		copied.Slots = append(copied.Slots, slot)
	}
	twin := &rig{Game: &gametest.Game{T: r.T, Library: r.Library}, files: fstest.MapFS{}}
	var err error
	if twin.World, err = game.Restore(r.Level, copied, r.Library, log.New(&twin.Log, "", 0)); err != nil {
		r.T.Fatal(err)
	}
	twin.Player = twin.At(1).(*player.Player)
	return twin
}

// restored returns a game that goes on from a save of r.
func (r *rig) restored() *rig {
	twin := r.twinWorld()
	var err error
	if twin.host, err = script.Restore(twin.World, r.snapshot(), r.host.Sources(), twin.files, r.options); err != nil {
		r.T.Fatal(err)
	}
	return twin
}

// relay returns an entity with one name as its targetname and its luaName.
func relay(name string, pairs ...string) gametest.Thing {
	return point("trigger_relay", append(pairs, "targetname", name, "luaName", name)...)
}

// wall returns a cube, 32 wide, whose origin is at the middle of its underside.
func wall(name, origin string, pairs ...string) gametest.Thing {
	return brush("func_wall", vec{-16, -16, 0}, vec{16, 16, 32}, append(pairs, "targetname", name, "origin", origin)...)
}
