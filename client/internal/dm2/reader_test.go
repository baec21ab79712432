package dm2

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets"
	"glint/assets/assettest"
	"glint/client/internal/demo"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type vec = mgl32.Vec3

// The tests write messages as strings of bytes.

func shorts(values ...int) (text string) {
	for _, v := range values {
		text += string(binary.LittleEndian.AppendUint16(nil, uint16(v)))
	}
	return text
}

func long(v int) string { return shorts(v, v>>16) }

func config(index int, text string) string { return "\x0d" + shorts(index) + text + "\x00" }

func serverData(number int, recorder string) string {
	return "\x0c" + long(number) + long(1) + recorder + "\x00" + shorts(0) + "A title\x00"
}

const unchangedPlayer = "\x00\x00\x00\x00\x00\x00"

func frameOf(number, base int, player, entities string) string {
	return "\x14" + long(number) + long(base) + "\x00\x01\xff\x11" + player + "\x12" + entities + "\x00\x00"
}

func fileOf(blocks ...string) []byte {
	var file string
	for _, block := range blocks {
		file += long(len(block)) + block
	}
	return []byte(file + long(-1))
}

// sample has a door, a laser and a second player.
func sample() []byte {
	return fileOf(
		serverData(34, "\x01")+config(30, "4")+config(33, "maps/Yard.bsp")+config(34, "*1")+config(35, "models/weapons/v_rail/tris.md2")+
			config(36, "#w_blaster.md2")+config(37, "#w_railgun.md2")+config(289, "doors/dr1_strt.wav")+config(801, "az")+
			config(545, "a_slugs")+config(546, "i_combatarmor")+config(1057, "Combat Armor")+config(1313, `Ann\sydney/blonde`)+
			"\x0e\x81\x88\x80\x08\x09\x02"+shorts(80, 31), // the baseline of entity 9: model, x, solid
		"\x0bquit\n\x00",
		frameOf(1, -1, shorts(1<<1|1<<7|1<<8|1<<12|1<<13, 8, 16, -24)+"\x00\x00\x58"+shorts(0, 0x4000, 0)+"\x03\x07\x00\x00\x00\x00\x00\x00"+
			long(0b111110)+shorts(100, 1, 9, 2, 50),
			"\x90\x88\x90\x02\x02\xff\xff\x88"+shorts(2<<8|1)+ // entity 2: both models, frame 136, skin
				"\x00\x09"+ // entity 9 as its baseline
				"\x90\x90\x81\x01\x0a\x04\xd0\x80"+shorts(0, 0, 800)), // entity 10: frame, skin, a beam, its end
		"\x0a\x03\xc1nn: hi\x01\n\x00"+config(801, "m")+
			frameOf(2, 1, shorts(0)+long(1<<1|1<<8)+shorts(70, 1057), "\x21\x09"+shorts(160)+"\x01\x40\x0a")+
			"\x09\x09\x01\x33"+shorts(9*8+2)+"\x01"+shorts(2)+"\x86"+"\x03\x03"+shorts(0, 0, 0, 80, 0, 0)+"\x03\x00"+shorts(8, 8, 8)+"\x05",
		frameOf(4, 3, unchangedPlayer, ""), // its base never came
		frameOf(5, 1, unchangedPlayer, ""),
	)
}

type played struct {
	*protocol.Stream
	snapshots []protocol.Snapshot
	prints    []sharedgame.Print
}

func play(file []byte, library *assets.Library) (p played, err error) {
	r, err := NewReader(file, library)
	for err == nil {
		var update protocol.Update
		switch update, err = r.Next(); update.Kind {
		case protocol.UpdateSnapshot:
			p.snapshots = append(p.snapshots, protocol.Snapshot{})
			p.snapshots[len(p.snapshots)-1].CopyFrom(update.Snapshot)
		case protocol.UpdatePrint:
			p.prints = append(p.prints, update.Print)
		default:
		}
		p.Stream = r.Stream()
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return p, err
}

func mustPlay(t *testing.T, file []byte, library *assets.Library) played {
	t.Helper()
	p, err := play(file, library)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *played) model(index sharedgame.ModelIndex) string {
	return p.Gamestate.Configstrings.Get(protocol.ConfigModel(index))
}

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

func TestFramesBecomeSnapshots(t *testing.T) {
	p := mustPlay(t, sample(), nil)
	if len(p.snapshots) != 3 {
		t.Fatalf("there are %d snapshots", len(p.snapshots))
	}
	first, second, third, texts := &p.snapshots[0], &p.snapshots[1], &p.snapshots[2], &p.Gamestate.Configstrings
	want(t, "times", []sharedgame.Time{first.Time(), second.Time(), third.Time()}, []sharedgame.Time{100, 200, 500})
	want(t, "map and style", texts.Get(protocol.ConfigMap)+" "+texts.Get(protocol.ConfigLightStyle(1)), "yard m")
	want(t, "prints, of which console text is none", p.prints, []sharedgame.Print{{Kind: sharedgame.PrintChat, Text: "Ann: hi"}})

	own := &first.Player
	want(t, "place", []vec{own.Move.Origin, first.Classic.Eye, sharedgame.Degrees(own.Move.ViewAngles)}, []vec{{1, 2, -3}, {0, 0, 22}, {0, 90, 0}})
	want(t, "status", []int16{own.Health, own.Armor, own.Stock[sharedgame.ItemSlugs], int16(first.Classic.GunFrame)}, []int16{100, 50, 9, 7})
	want(t, "items", []sharedgame.Item{own.Arms.Held, own.ArmorKind, second.Player.Pickups[0].Item},
		[]sharedgame.Item{sharedgame.ItemRailgun, sharedgame.ItemCombatArmor, sharedgame.ItemCombatArmor})
	want(t, "wound", second.Player.Hurt.Health, 30)

	door := first.Entity(9)
	want(t, "door", fmt.Sprint(p.model(door.Model), door.Solid == sharedgame.SolidBrush, door.Origin, second.Entity(9).Origin, third.Entity(9).Origin),
		"*1true [10 0 0] [20 0 0] [10 0 0]")
	want(t, "events", []sharedgame.EventKind{second.Entity(9).Event.Kind, third.Entity(9).Event.Kind}, []sharedgame.EventKind{sharedgame.EventItemRespawn, 0})
	want(t, "laser", first.Entity(10).Beam, sharedgame.Beam{End: vec{0, 0, 100}, Color: 0x20ff20, Width: 4})
	want(t, "entities", []int{len(first.Entities), len(second.Entities), len(third.Entities)}, []int{3, 2, 3})
	want(t, "effects", second.Effects, []sharedgame.Effect{
		{Kind: sharedgame.EffectSound, Entity: 9, Origin: vec{20, 0, 0}, Sound: sharedgame.Sound{Index: 1, Channel: 2, Volume: 0.2, Attenuation: 1}},
		{Kind: sharedgame.EffectWeapon, Entity: 2, Origin: vec{0, 0, 22}, Direction: vec{1, 0, 0}, Deed: sharedgame.Deed{Act: sharedgame.ActFireQuiet, Weapon: sharedgame.ItemRailgun, Serial: 1}},
		{Kind: sharedgame.EffectRail, Direction: vec{10, 0, 0}},
		{Kind: sharedgame.EffectGunshot, Origin: vec{1, 1, 1}, Direction: vec{0, 0, 1}},
	})
	want(t, "sound", texts.Get(protocol.ConfigSound(1)), "doors/dr1_strt.wav")
}

func TestAPlayerWearsItsSkinOrElseTheBuiltInFigure(t *testing.T) {
	describe := func(library *assets.Library) string {
		p := mustPlay(t, sample(), library)
		e := p.snapshots[0].Entity(2)
		return fmt.Sprintln(p.model(e.Model), p.model(e.Attached[0]), e.Frame, e.Stance.Crouched())
	}
	want(t, "without", describe(nil), "models/players/ranger/tris.iqm models/weapons/railgun/tris.iqm 0 true\n")
	want(t, "with", describe(assettest.Files{}.Library(t, assettest.Corpus(t, "aqtion"))), "players/sydney/tris.md2:blonde players/sydney/weapon.md2 136 false\n")
}

// The oracle has what another engine has read from the same files.
func TestTheCorpusAgreesWithTheOracle(t *testing.T) {
	demos := map[string]played{}
	for _, row := range strings.Split(strings.TrimSpace(string(assettest.ReadCorpus(t, "../oracle/demos.tsv"))), "\n")[1:] {
		var (
			path                            string
			frames, index, number, entities int
			origin, angles                  vec
		)
		if _, err := fmt.Sscan(row, &path, &frames, &index, &number, &origin[0], &origin[1], &origin[2], &angles[0], &angles[1], &angles[2], &entities); err != nil {
			t.Fatal(err)
		}
		if demos[path].Stream == nil {
			demos[path] = mustPlay(t, assettest.ReadCorpus(t, path), nil)
		}
		if got := len(demos[path].snapshots); got != frames {
			t.Fatalf("%s has %d frames, want %d", path, got, frames)
		}
		s := &demos[path].snapshots[index]
		view := sharedgame.Degrees(s.Player.Move.ViewAngles).Add(vec{0, 0, s.Classic.Roll})
		if s.Tick != int64(4*number) || s.Player.Move.Origin != origin || view.Sub(angles).Len() > 0.001 || len(s.Entities) != entities {
			t.Errorf("got tick %d at %v, %v with %d entities, want %s", s.Tick, s.Player.Move.Origin, view, len(s.Entities), row)
		}
	}
}

func TestAMarkReturnsToTheSameSnapshots(t *testing.T) {
	file := assettest.ReadCorpus(t, "libq2/demos/testduel.dm2")
	whole := mustPlay(t, file, nil)
	r, _ := NewReader(file, nil)
	reel, err := demo.NewReel(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, index := range []int{3000, 700, 1500} {
		at := whole.snapshots[index].Time().Duration()
		for reel.Wind(0, at, demo.RunUp{}); reel.Now() < at; {
			if _, err := reel.Next(); err != nil {
				t.Fatal(err)
			}
		}
		want(t, "snapshot", *r.stream.Snapshots.Newest(), whole.snapshots[index])
		want(t, "names", r.stream.Gamestate.Configstrings.Indices(), whole.Gamestate.Configstrings.Indices())
	}
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	start := serverData(34, "\x01")
	for text, file := range map[string][]byte{
		"not a Quake II demo":              []byte("a few words"),
		"this has protocol 31":             fileOf(serverData(31, "\x01")),
		"this has protocol 1337":           fileOf(serverData(1337, "\x01")),
		"a server has recorded":            fileOf(serverData(34, "\x02")),
		"multi-view":                       []byte("MVD2\x10\x00"),
		"a block claims 70000 bytes":       fileOf(start, strings.Repeat("\x06", 70000)),
		"message 99 after frame 0":         fileOf(start, "\x63"),
		"configstring 2080 is not from":    fileOf(start, config(2080, "x")),
		"entity 1024 is not from":          fileOf(start, "\x0e\x80\x01"+shorts(1024)),
		"entity 3 follows entity 4":        fileOf(start, frameOf(1, -1, unchangedPlayer, "\x00\x04\x00\x03")),
		"no temporary entity 32":           fileOf(start, "\x03\x20"),
		"runs past the end of its block":   fileOf(start, "\x0a\x01no end"),
		"frame 700 comes more than a minu": fileOf(start, frameOf(1, -1, unchangedPlayer, ""), frameOf(700, 1, unchangedPlayer, "")),
	} {
		if _, err := play(file, nil); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want %q", err, text)
		}
	}
}

func TestACutDemoPlaysItsWholeFrames(t *testing.T) {
	file := sample()
	if p, err := play(file[:len(file)-6], nil); !errors.Is(err, demo.ErrCut) || len(p.snapshots) != 2 {
		t.Errorf("%d snapshots, and then %v", len(p.snapshots), err)
	}
}

func TestTheNextLevelEndsTheDemo(t *testing.T) {
	level := serverData(34, "\x01") + frameOf(1, -1, unchangedPlayer, "")
	want(t, "snapshots", len(mustPlay(t, fileOf(level+level, frameOf(2, 1, unchangedPlayer, "")), nil).snapshots), 1)
}

func FuzzReader(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, file []byte) {
		p, _ := play(file, nil)
		for i, s := range p.snapshots {
			ascends := slices.IsSortedFunc(s.Entities, func(a, b sharedgame.EntityState) int { return int(a.Number) - int(b.Number) })
			if !ascends || len(s.Effects) > maxEffects || s.Tick < 1 || i > 0 && s.Tick <= p.snapshots[i-1].Tick {
				t.Fatalf("snapshot %d is %+v", i, s)
			}
		}
		for _, print := range p.prints {
			want(t, "print", print.Text, sharedgame.Printable(print.Text))
		}
	})
}
