package protocol

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"glint/sharedgame"
)

// fed is a feed and the client at its other end.
type fed struct {
	*Feed
	client *Stream
	world  Snapshot
}

func newFed(t rapid.TB, baselines []entity) *fed {
	return &fed{
		Feed: NewFeed(NewLedger(baselines), 3), client: joined(t, &Gamestate{Level: 3, Baselines: baselines}),
		world: Snapshot{Entities: slices.Clone(baselines)},
	}
}

// next returns the message of the next tick, with the entities before vital marked so.
func (f *fed) next(room int, vital sharedgame.EntityNumber, horizon int64) []byte {
	f.ledger.Begin(f.world.Tick+1, horizon)
	for i := range f.world.Entities {
		e := &f.world.Entities[i]
		f.ledger.Put(e)
		if f.Show(e.Number, 1); e.Number < vital {
			f.Show(e.Number, Vital)
		}
	}
	for i := range f.world.Effects {
		f.ledger.PutEffect(&f.world.Effects[i])
		f.ShowEffect(i)
	}
	return f.Append(nil, &f.world, room)
}

func TestAFeedNeverLiesAndSettlesOnTheTruth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const vital = 3
		f := newFed(t, churn(t, nil))
		truths, received := map[sharedgame.EntityNumber][]entity{}, []int64{0}
		for range rapid.IntRange(1, 90).Draw(t, "ticks") {
			if rapid.Bool().Draw(t, "changes") {
				mutate(t, playerTable, &f.world.Player)
				f.world.Entities = churn(t, f.world.Entities)
			}
			for _, e := range f.world.Entities {
				truths[e.Number] = append(truths[e.Number], e)
			}
			f.Lossy = rapid.Bool().Draw(t, "lossy")
			f.Acknowledge(received[len(received)-1-rapid.IntRange(0, len(received)-1).Draw(t, "lag")])
			message := f.next(rapid.IntRange(0, 200).Draw(t, "room"), vital, f.world.Tick-rapid.Int64Range(0, 70).Draw(t, "kept"))
			if rapid.Bool().Draw(t, "lost") {
				continue
			}
			got := read(t, f.client, message, UpdateSnapshot).Snapshot
			received = append(received, got.Tick)
			if got.Player != f.world.Player {
				t.Fatalf("the player is %+v, want %+v", got.Player, f.world.Player)
			}
			for _, e := range got.Entities {
				if !slices.Contains(truths[e.Number], e) {
					t.Fatalf("entity %d never was %+v", e.Number, e)
				}
			}
		}
		for range 20 { // more than there are entities
			f.Acknowledge(read(t, f.client, f.next(0, vital, 0), UpdateSnapshot).Snapshot.Tick)
		}
		wantSnapshot(t, f.client.Snapshots.Newest(), &f.world)
	})
}

func TestAFeedKeepsToItsRoomAndStarvesNothing(t *testing.T) {
	const count, vital, room, lag = 200, 9, 300, 6
	var baselines []entity
	for n := range sharedgame.EntityNumber(count) {
		baselines = append(baselines, entity{Number: n + 1, Model: 1})
	}
	f := newFed(t, baselines)
	for tick := int64(1); tick < 200; tick++ {
		for i := range f.world.Entities {
			f.world.Entities[i].Origin = mgl32.Vec3{float32(tick), float32(tick) / 7, 0}
		}
		f.Acknowledge(tick - lag)
		message := f.next(room, vital, tick-30)
		got := read(t, f.client, message, UpdateSnapshot).Snapshot
		if len(message) > room {
			t.Fatalf("tick %d takes %d bytes", tick, len(message))
		}
		for _, e := range got.Entities {
			// About 20 fit beside the vital ones, so each has its turn in about 10 ticks.
			if age := tick - int64(e.Origin[0]); age > 15 || e.Number < vital && age > 0 {
				t.Fatalf("at tick %d entity %d is %d ticks old", tick, e.Number, age)
			}
		}
	}
	if got := len(f.client.Snapshots.Newest().Entities); got != count {
		t.Errorf("the client has %d entities", got)
	}
}

func TestAChangeIsSentOnceUnlessItIsLost(t *testing.T) {
	f := newFed(t, nil)
	f.Acknowledge(read(t, f.client, f.next(1000, 0, 0), UpdateSnapshot).Snapshot.Tick)
	f.world.Entities = []entity{{Number: 5, Model: 700, Origin: mgl32.Vec3{0.1, 0.2, 0.3}}}
	f.next(1000, 0, 0) // lost
	if s := read(t, f.client, f.next(1000, 0, 0), UpdateSnapshot).Snapshot; len(s.Entities) > 0 {
		t.Error("the change is sent again while it may still be on its way")
	}
	f.Acknowledge(3)
	wantSnapshot(t, read(t, f.client, f.next(1000, 0, 0), UpdateSnapshot).Snapshot, &f.world)
}

func TestTheFirstSnapshotThatArrivesLacksNothing(t *testing.T) {
	f := newFed(t, []entity{{Number: 2, Model: 1}})
	f.next(1000, 0, 0) // lost
	wantSnapshot(t, read(t, f.client, f.next(1000, 0, 0), UpdateSnapshot).Snapshot, &f.world)
}

func TestARepeatedEffectFiresOnce(t *testing.T) {
	for lost := range 1 << (Repeats + 1) {
		f, fired := newFed(t, nil), 0
		for age := range uint8(Repeats + 1) {
			f.world.Effects = []effect{{Kind: sharedgame.EffectExplosion, Age: age}}
			if message := f.next(100, 0, 0); lost>>age&1 == 0 {
				fired += len(read(t, f.client, message, UpdateSnapshot).Snapshot.Effects)
			}
		}
		if allLost := lost == 1<<(Repeats+1)-1; fired != 1 && !allLost {
			t.Errorf("with the snapshots %03b lost it fires %d times", lost, fired)
		}
	}
}

func TestACoarseRunnerIsCloseAndCheap(t *testing.T) {
	exact, coarse := newFed(t, nil), newFed(t, nil)
	var sizes [2]int
	for tick := range 100 {
		sin, cos := math.Sincos(float64(tick) / 10)
		e := entity{Number: 1, Type: sharedgame.EntityPlayer, Origin: mgl32.Vec3{float32(70 * cos), float32(70 * sin), 24.03}}
		e.Velocity, e.Angles[sharedgame.Yaw], e.Twist[0] = mgl32.Vec3{float32(-280 * sin), float32(280 * cos), 0}, float32(tick)*1.7, sharedgame.Angle(-99*tick)
		exact.world.Entities, coarse.world.Entities = []entity{e}, []entity{e}
		Coarsen(&coarse.world.Entities[0], false)
		for i, f := range []*fed{exact, coarse} {
			message := f.next(1000, 2, 0)
			f.Acknowledge(read(t, f.client, message, UpdateSnapshot).Snapshot.Tick)
			sizes[i] += len(message)
		}
		got := coarse.client.Snapshots.Newest().Entities[0]
		if got.Origin.Sub(e.Origin).Len() > 0.22 || got.Angles.Sub(e.Angles).Len() > 0.71 || mgl32.Abs((got.Twist[0]-e.Twist[0]).Degrees()) > 0.71 {
			t.Fatalf("%+v arrives as %+v", e, got)
		}
	}
	if sizes[1] > sizes[0]*6/10 {
		t.Errorf("the run takes %d bytes, and %d when exact", sizes[1], sizes[0])
	}
}
