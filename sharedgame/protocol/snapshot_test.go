package protocol

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"glint/sharedgame"
)

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t rapid.TB, s *Stream, message []byte, want UpdateKind) Update {
	t.Helper()
	update, err := s.Read(message)
	if err != nil || update.Kind != want {
		t.Fatalf("the update is of kind %d, with error %v; want kind %d", update.Kind, err, want)
	}
	return update
}

func joined(t rapid.TB, g *Gamestate) *Stream {
	t.Helper()
	s := NewStream()
	read(t, s, AppendGamestate(nil, g), UpdateGamestate)
	return s
}

func wantSnapshot(t rapid.TB, got, want *Snapshot) {
	t.Helper()
	if got == nil || got.Tick != want.Tick || got.LastCommand != want.LastCommand || got.NewestCommand != want.NewestCommand ||
		got.Player != want.Player || !slices.Equal(got.Entities, want.Entities) {
		t.Fatalf("the snapshot differs (-want +got):\n%s", gocmp.Diff(want, got, cmpopts.EquateEmpty()))
	}
}

// mutate gives a few fields new values from their whole range.
func mutate[T comparable](t *rapid.T, table *table[T], value *T) {
	for range rapid.IntRange(0, 5).Draw(t, "changes") {
		f := &table.fields[rapid.IntRange(0, len(table.fields)-1).Draw(t, "field")]
		if f.kind == kindInteger {
			f.set(value, rapid.Int64Range(f.low, f.high).Draw(t, f.name))
			continue
		}
		v := rapid.Float32().Draw(t, f.name)
		if rapid.Bool().Draw(t, "whole") {
			v = float32(rapid.IntRange(-9000, 9000).Draw(t, f.name))
		}
		f.set(value, int64(math.Float32bits(v)))
	}
}

// churn makes a few entities enter, leave and change.
func churn(t *rapid.T, list []entity) []entity {
	numbers := rapid.OneOf(rapid.IntRange(0, 10), rapid.IntRange(sharedgame.MaxEntities-2, sharedgame.MaxEntities-1))
	for range rapid.IntRange(0, 6).Draw(t, "entities") {
		number := sharedgame.EntityNumber(numbers.Draw(t, "number"))
		i, found := slices.BinarySearchFunc(list, number, func(e entity, n sharedgame.EntityNumber) int { return cmp.Compare(e.Number, n) })
		if !found {
			list = slices.Insert(list, i, entity{Number: number})
		} else if rapid.Bool().Draw(t, "leaves") {
			list = slices.Delete(list, i, i+1)
			continue
		}
		mutate(t, entityTable, &list[i])
	}
	return list
}

func TestSnapshotsSurviveLossAndOldBases(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := &Gamestate{Level: rapid.Uint32().Draw(t, "level"), Baselines: churn(t, nil)}
		client := joined(t, g)
		world := Snapshot{Tick: rapid.Int64Range(0, 1<<40).Draw(t, "start"), Entities: slices.Clone(g.Baselines)}
		var sent History
		received := []int64{0}
		for range rapid.IntRange(1, 60).Draw(t, "snapshots") {
			world.Tick += rapid.Int64Range(1, 20).Draw(t, "ticks")
			world.LastCommand = rapid.Int64Range(0, 1<<43).Draw(t, "last")
			world.NewestCommand = rapid.Int64Range(0, 1<<43).Draw(t, "newest")
			mutate(t, playerTable, &world.Player)
			world.Entities = churn(t, world.Entities)
			sent.Next(world.Tick).CopyFrom(&world)

			acked := received[len(received)-1-rapid.IntRange(0, len(received)-1).Draw(t, "lag")]
			message := AppendSnapshot(nil, g, sent.Get(acked), sent.Newest())
			if rapid.Bool().Draw(t, "lost") {
				continue
			}
			wantSnapshot(t, read(t, client, message, UpdateSnapshot).Snapshot, &world)
			received = append(received, world.Tick)
		}
		for _, tick := range received {
			if want := sent.Get(tick); want != nil {
				wantSnapshot(t, client.Snapshots.Get(tick), want)
			}
		}
	})
}

func TestFloatsTravelExactly(t *testing.T) {
	negativeZero := float32(math.Copysign(0, -1))
	for v, wantBits := range map[float32]int{
		1: 15, -8192: 15, 8191: 15, 8192: 33, -8193: 33, 0.1: 33, negativeZero: 33,
		math.SmallestNonzeroFloat32: 33, -math.MaxFloat32: 33,
	} {
		var w bitWriter
		w.float(math.Float32bits(v))
		r := bitReader{data: w.finish()}
		if got := r.float("v"); got != math.Float32bits(v) || r.at != wantBits {
			t.Errorf("%v came as %v in %d bits, want %d bits", v, math.Float32frombits(got), r.at, wantBits)
		}
	}
}

func TestUnusableSnapshotsAreIgnored(t *testing.T) {
	g := &Gamestate{Level: 7}
	read(t, NewStream(), AppendSnapshot(nil, &Gamestate{}, nil, &Snapshot{Tick: 1}), UpdateNone)

	s := joined(t, g)
	read(t, s, AppendSnapshot(nil, g, nil, &Snapshot{Tick: 10}), UpdateSnapshot)
	read(t, s, AppendSnapshot(nil, g, nil, &Snapshot{Tick: 10}), UpdateNone)
	read(t, s, AppendSnapshot(nil, g, nil, &Snapshot{Tick: 9}), UpdateNone)
	read(t, s, AppendSnapshot(nil, &Gamestate{Level: 8}, nil, &Snapshot{Tick: 11}), UpdateNone)
	read(t, s, AppendSnapshot(nil, g, &Snapshot{Tick: 9}, &Snapshot{Tick: 11}), UpdateNone)
	wantSnapshot(t, s.Snapshots.Newest(), &Snapshot{Tick: 10})

	g.Level++
	read(t, s, AppendGamestate(nil, g), UpdateGamestate)
	if s.Snapshots.Newest() != nil || s.Snapshots.Get(10) != nil {
		t.Error("a gamestate left snapshots behind")
	}
	read(t, s, AppendSnapshot(nil, g, nil, &Snapshot{Tick: 1}), UpdateSnapshot)
}

func TestBadValuesAreRefusedByName(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(-1))
	for want, bad := range map[string]Snapshot{
		`"Origin[1]" is not finite`:        {Entities: []entity{{Origin: mgl32.Vec3{0, nan, 0}}}},
		`"Move.Velocity[2]" is not finite`: {Player: player{Move: sharedgame.MoveState{Velocity: mgl32.Vec3{0, 0, inf}}}},
		"Type is 200":                      {Entities: []entity{{Type: 200}}},
		"Model is 8192":                    {Entities: []entity{{Model: 8192}}},
		"Layers[0].Start":                  {Entities: []entity{{Layers: sharedgame.Layers{{Start: math.MinInt64}}}}},
		"Move.Ground is 8192":              {Player: player{Move: sharedgame.MoveState{Ground: 8192}}},
		"number is 8192":                   {Entities: []entity{{Number: 8192}}},
		"an entity's number":               {Entities: []entity{{Number: 5}, {Number: 5}}},
		"last command is -1":               {LastCommand: -1},
	} {
		g, good := &Gamestate{}, &Snapshot{Tick: 1, Entities: []entity{{Number: 1, Model: 2}}}
		s := joined(t, g)
		read(t, s, AppendSnapshot(nil, g, nil, good), UpdateSnapshot)
		bad.Tick = 1 + HistoryLength // in the slot of the good one
		if _, err := s.Read(AppendSnapshot(nil, g, good, &bad)); !errors.Is(err, errMalformed) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		wantSnapshot(t, s.Snapshots.Newest(), good)
	}
}

func TestHistoryIsARing(t *testing.T) {
	var h History
	if h.Newest() != nil || h.Get(0) != nil || h.Get(-3) != nil {
		t.Error("an empty history has a snapshot")
	}
	for tick := range int64(64) {
		s := h.Next(tick + 1)
		s.LastCommand, s.Entities = 9, make([]entity, 3)
	}
	s := h.Next(65)
	wantSnapshot(t, s, &Snapshot{Tick: 65})
	if cap(s.Entities) != 3 || s.Time() != 1625 || h.Newest() != s || h.Get(1) != nil || h.Get(2) == nil || h.Get(66) != nil {
		t.Error("tick 65 did not take the place, and the capacity, of tick 1 alone")
	}
}

// match is a level in which some of 500 entities run and turn at every tick.
type match struct {
	Gamestate
	world   Snapshot
	sent    History
	moving  int
	random  *rand.Rand
	message []byte
}

func newMatch(moving int) *match {
	m := &match{moving: moving, random: rand.New(rand.NewPCG(1, 2))}
	for i := range 500 {
		m.Baselines = append(m.Baselines, entity{
			Number: sharedgame.EntityNumber(i + 1), Model: sharedgame.ModelIndex(i%40 + 1), Origin: mgl32.Vec3{float32(i), 64, 24},
		})
	}
	m.world.Entities = slices.Clone(m.Baselines)
	return m
}

func (m *match) step() {
	m.world.Tick++
	m.world.LastCommand, m.world.NewestCommand = m.world.Tick*5, m.world.Tick*5+2
	move := &m.world.Player.Move
	move.Velocity = mgl32.Vec3{300 * m.random.Float32(), 300 * m.random.Float32()}
	move.Origin = move.Origin.Add(move.Velocity.Mul(0.025))
	move.ViewAngles[sharedgame.Yaw] += 100
	for i := range m.moving {
		e := &m.world.Entities[i]
		e.Origin = e.Origin.Add(mgl32.Vec3{m.random.Float32(), m.random.Float32()})
		e.Angles[sharedgame.Yaw] += m.random.Float32()
	}
	m.sent.Next(m.world.Tick).CopyFrom(&m.world)
}

func (m *match) encode() []byte {
	m.message = AppendSnapshot(m.message[:0], &m.Gamestate, m.sent.Get(m.world.Tick-1), m.sent.Newest())
	return m.message
}

func TestStillEntitiesCostNothing(t *testing.T) {
	m := newMatch(0)
	m.step()
	if size := len(m.encode()); size > 300 {
		t.Errorf("500 entities at their baselines take %d bytes, want half a byte each", size)
	}
	m.step()
	if size := len(m.encode()); size > 30 {
		t.Errorf("a running player among 500 still entities takes %d bytes", size)
	}
}

func TestSteadySnapshotsDoNotAllocate(t *testing.T) {
	m := newMatch(16)
	s := joined(t, &m.Gamestate)
	tick := func() {
		m.step()
		read(t, s, m.encode(), UpdateSnapshot)
	}
	for range 2 * HistoryLength {
		tick()
	}
	if allocs := testing.AllocsPerRun(100, tick); allocs != 0 {
		t.Errorf("a snapshot allocates %v times", allocs)
	}
}

// BenchmarkSnapshot has 16 of 500 entities moving.
func BenchmarkSnapshot(b *testing.B) {
	m := newMatch(16)
	s := joined(b, &m.Gamestate)
	for range 2 * HistoryLength {
		m.step()
		read(b, s, m.encode(), UpdateSnapshot)
	}
	b.Run("encode", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			m.encode()
		}
		b.ReportMetric(float64(len(m.message)), "bytes")
	})
	b.Run("decode", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			s.Snapshots.newest-- // or the message would be stale
			if update, err := s.Read(m.message); update.Kind != UpdateSnapshot {
				b.Fatal(update, err)
			}
		}
	})
}
