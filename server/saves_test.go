package server

import (
	"bytes"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/base"
	"glint/assets/bsp"
	"glint/assets/cputime"
	"glint/assets/vfs"
	"glint/server/internal/game"
	"glint/server/internal/save"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

func (tb *table) save(name string) {
	_, written, err := tb.Save(name)
	tb.must(err)
	tb.must(<-written)
}

// resume plays a saved game with a new client.
func (tb *table) resume(saved *SavedGame) *peer {
	tb.Resume(saved)
	tb.peers = nil
	return tb.join()
}

func TestOnlyALonePlayerSaves(t *testing.T) {
	tb, _ := campaign(t, settings(), assettest.Files{})
	tb.join()
	if _, _, err := tb.Save("s"); err == nil || len(tb.Saves()) > 0 {
		t.Errorf("got %v and %v", err, tb.Saves())
	}
}

func TestThePlayerIsToldOfAnAutosaveThatWasNotWritten(t *testing.T) {
	with := settings()
	with.MaxClients, with.Autosave = 1, true
	tb := serve(t, hall(start()), with)
	tb.KeepSavesIn(filepath.Join(assettest.Files{"saves": {}}.Folder(t), "saves"))
	p := tb.join()
	tb.disk.flush()
	if tb.run(3); len(p.prints) != 1 || !strings.Contains(p.prints[0].Text, "autosave could not") {
		t.Errorf("the player reads %v, and the log: %s", p.prints, &tb.log)
	}
}

func TestNothingIsSavedThatCannotBePlayedOn(t *testing.T) {
	for exit, want := range map[string]string{"victory.pcx": "the game is over", "b": "the level is changing"} {
		tb, _ := campaign(t, settings(), assettest.Files{})
		tb.world.Exit = exit
		tb.tick()
		if _, _, err := tb.Save("s"); err == nil || err.Error() != want {
			t.Errorf("after the exit to %s: got %v, want %q", exit, err, want)
		}
		tb.travel(true)
	}
}

// The level a is left in the midst of a fight, and its script goes on counting and spawning when the player is back.
func TestAUnitGoesOnExactlyInAnotherServer(t *testing.T) {
	files := assettest.Files{"maps/scripts/a.lua": []byte(`
		local visits, player = 0, nil
		function OnBeginMap() print("begun") end
		function OnClientEnterLevel(who)
			visits = visits + 1
			print("visit " .. visits, player and player.valid)
			player = who
			player:SetHealth(5000)
			Game.Spawn{classname = "monster_gunner", origin = {math.random(300, 600), -200, 25}}:AttackEnemy(player)
		end`)}
	tb, p := campaign(t, settings(), files)
	fire := sharedgame.Command{Buttons: sharedgame.ButtonAttack, Right: 40}
	p.play(fire, 80)
	p.travel("b")
	tb.save("middle")

	other, _ := campaign(t, settings(), assettest.Files{})
	other.KeepSavesIn(string(tb.disk.folder))
	saved, err := other.OpenSave("middle", settings())
	other.must(err)
	var ends [][]byte
	for i, p := range []*peer{p, other.resume(saved)} {
		p.play(fire, 5)
		p.travel("a$dock")
		p.play(fire, 80)
		p.table.save(fmt.Sprint(i))
		end, err := os.ReadFile(filepath.Join(string(tb.disk.folder), fmt.Sprint(i, ".sav")))
		tb.must(err)
		ends = append(ends, end)
	}
	if !bytes.Equal(ends[0], ends[1]) || tb.hero().Health == 5000 {
		t.Errorf("the loaded game has gone another way, or there was no fight: %d and %d health", tb.hero().Health, other.hero().Health)
	}
	if logged := other.log.String(); logged != "visit 2\tfalse\n" {
		t.Errorf("the loaded game has logged %q", logged)
	}
}

func TestPlayGoesOnWhileTheDiskIsBusyAndSavesKeepTheirOrder(t *testing.T) {
	tb, p := campaign(t, settings(), assettest.Files{})
	free := make(chan struct{})
	tb.disk.queue(func() { <-free })
	for range 3 {
		_, written, err := tb.Save("s")
		tb.must(err)
		if p.play(forward, 10); len(written) > 0 {
			t.Error("the save has passed the busy disk")
		}
	}
	close(free)
	saved, err := tb.OpenSave("s", settings())
	tb.must(err)
	p = tb.resume(saved)
	if tb.run(9); p.Snapshots.Newest().Tick != 21 {
		t.Errorf("a client that has not answered sees tick %d, want the last save's 21", p.Snapshots.Newest().Tick)
	}
}

type bomb struct {
	game.Entity
	Fuse int
}

func (b *bomb) Think(*game.World) { _ = []int{0}[b.Fuse] }

func init() {
	game.Register(game.Class{Names: []string{"test_bomb"}, Internal: true, New: func() game.Actor { return new(bomb) }})
}

func TestALoadedGameThatPanicsEndsByTheNameOfItsFile(t *testing.T) {
	tb, _ := campaign(t, settings(), assettest.Files{})
	tb.must(tb.world.Add(&bomb{game.Entity{NextThink: 100}, 7}))
	tb.save("forged")
	saved, err := tb.OpenSave("forged", settings())
	tb.must(err)
	p := tb.resume(saved)
	if p.play(forward, 3); !strings.Contains(p.dropped, "forged.sav") || tb.Report() != nil {
		t.Errorf("the client is told %q", p.dropped)
	}
}

// zoo has one entity of each class, all named zoo.
func zoo() *bsp.Map {
	entities := []bsp.Entity{start(), entity("path_corner", "targetname", "a", "target", "a", "origin", "0 300 0")}
	for i, class := range game.Classes() {
		keys := []string{"targetname", "zoo", "target", "a", "origin", fmt.Sprint(i%16*100-800, i/16*150-400, 30)}
		if class.Brushes {
			keys = append(keys, "model", "*1", "team", fmt.Sprint(i/3))
		}
		if !class.Internal && class.Names[0] != "worldspawn" {
			entities = append(entities, entity(class.Names[0], keys...))
		}
	}
	return hall(entities...)
}

// spoil gives some part of a value an odd value, and says which.
func spoil(r *rand.Rand, v reflect.Value) string {
	number := []int64{0, 1, 2, 3, -1, int64(r.IntN(100)), 255, 8191, 1 << 15, math.MaxInt32, math.MinInt64, math.MaxInt64}[r.IntN(12)]
	switch v.Kind() {
	case reflect.Struct:
		if i := r.IntN(v.NumField() + 1); i < v.NumField() {
			return "." + v.Type().Field(i).Name + spoil(r, v.Field(i))
		}
		v.SetZero()
	case reflect.Slice:
		if r.IntN(2) == 0 || v.Len() == 0 {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		}
		fallthrough
	case reflect.Array:
		return "[]" + spoil(r, v.Index(r.IntN(v.Len())))
	case reflect.Bool:
		v.SetBool(!v.Bool())
	case reflect.String:
		v.SetString([]string{"", "zoo", "*1", "*99", "remove", "\xff"}[r.IntN(6)])
	case reflect.Float32, reflect.Float64:
		v.SetFloat([]float64{float64(number), math.NaN(), math.Inf(1), -math.MaxFloat32, 1e-40}[r.IntN(5)])
	default:
		v.Set(reflect.ValueOf(number).Convert(v.Type()))
	}
	return fmt.Sprintf(" = %v", v)
}

// FuzzNonsense plays saves that are well formed but hold odd values, without the net of surviveDamage.
func FuzzNonsense(f *testing.F) {
	with := settings()
	with.MaxEntities = 256
	tb := serve(f, zoo(), with)
	tb.library.Cache = assettest.Cache{} // a dead player may start the level anew at every tick
	first := tb.join()
	first.mustAsk("god")
	first.mustAsk("ent_use zoo")
	first.play(forward, 8)
	sound, err := tb.capture()
	tb.must(err)
	for seed := range uint64(40) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		tb.t = t
		tb.log.Reset()
		w, err := sound.Restore(tb.library, tb.Server.log)
		tb.must(err)
		r, slots := rand.New(rand.NewPCG(seed, 0)), w.Image().Slots
		for range 1 + r.IntN(30) {
			switch actor := slots[min(r.IntN(len(slots)), r.IntN(3)*len(slots)+1)].Actor; {
			case r.IntN(30) == 0:
				t.Log("State" + spoil(r, reflect.ValueOf(&w.State).Elem()))
			case actor != nil && r.IntN(2) == 0:
				t.Log(actor.Core().Classname + spoil(r, reflect.ValueOf(actor.Core()).Elem()))
			case actor != nil:
				t.Log(actor.Core().Classname + spoil(r, reflect.ValueOf(actor).Elem()))
			}
		}
		level, err := save.Capture(w, nil)
		tb.must(err)
		saved, err := tb.open(&save.Game{Current: level}, with)
		if err != nil {
			return
		}
		tb.Resume(saved)
		_, unread := netchan.Pipe() // a client may refuse what comes of it
		tb.must(tb.Connect(unread))
		for tick := range 60 {
			if tb.Step(sharedgame.Tick); len(tb.clients) == 0 {
				return
			}
			c := tb.clients[0]
			tb.held = false
			c.queue = append(c.queue, queuedCommand{sharedgame.CommandAt(tb.world.Time()) + 1, sharedgame.Command{Forward: 127, Buttons: sharedgame.Buttons(r.Uint32())}})
			if tick == 20 {
				_, _ = useEntity(tb.Server, c, []string{"zoo"}) // there may be none left
			}
		}
	})
}

// BenchmarkSave times the copy, which stalls the game; a whole save, disk and all;
// the first of a map, which also copies that; and the reading of one.
func BenchmarkSave(b *testing.B) {
	if base.Files() == nil {
		assettest.Skip(b, "the built-in game is not baked; run make bench")
	}
	files, err := vfs.OpenOver(base.Files())
	tb := &table{t: b}
	tb.must(err)
	tb.Server = New(assets.NewLibrary(files), log.New(&tb.log, "", 0))
	tb.library.Cache = assettest.Cache{}
	tb.KeepSavesIn(b.TempDir())
	level, err := tb.library.Level(base.FirstMap)
	tb.must(err)
	with := settings()
	with.MaxEntities = sharedgame.MaxEntities
	tb.Load(level, with)
	tb.join().play(forward, 40)
	tb.save("s")
	measure := func(name string, do func() error) {
		b.Run(name, func(b *testing.B) {
			began := cputime.Used()
			for b.Loop() {
				tb.must(do())
			}
			b.ReportMetric(1000*(cputime.Used()-began).Seconds()/float64(b.N), "cpu-ms/op")
			b.ReportMetric(float64(len(tb.Report().Entities)), "entities")
		})
	}
	capture := func() error { _, err := tb.takeCheckpoint(); return err }
	measure("intake/capture", capture)
	measure("intake/whole", func() error { tb.save("s"); return nil })
	measure("intake/first", func() error { tb.KeepSavesIn(b.TempDir()); tb.save("s"); return nil })
	measure("intake/open", func() error { _, err := tb.OpenSave("s", with); return err })
	for err == nil {
		_, err = tb.world.Spawn(entity("info_notnull"), nil)
	}
	measure("full/capture", capture)
}
