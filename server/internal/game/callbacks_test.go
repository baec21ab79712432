package game_test

import (
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// note keeps the first call of each callback in the entity's message.
func note(self game.Actor, name string) {
	if e := self.Core(); !slices.Contains(strings.Fields(e.Message), name) {
		e.Message += " " + name
	}
}

func noter(name string) func(*game.World, game.Actor) {
	return func(_ *game.World, self game.Actor) { note(self, name) }
}

func noterWith[Argument any](name string) func(*game.World, game.Actor, Argument) {
	return func(_ *game.World, self game.Actor, _ Argument) { note(self, name) }
}

var noting = game.RegisterBehaviour("test_noting", game.Behaviour{
	PreSpawn: noter("PreSpawn"), Spawn: func(_ *game.World, self game.Actor) error { note(self, "Spawn"); return nil },
	PostSpawn: noter("PostSpawn"), PreThink: noter("PreThink"), Think: noter("Think"), PostThink: noter("PostThink"),
	Touch: noterWith[game.Touch]("Touch"), Use: noterWith[game.Use]("Use"), Blocked: noterWith[*game.Entity]("Blocked"),
	Pain: noterWith[game.Damage]("Pain"), Die: noterWith[game.Damage]("Die"), OnSignal: noterWith[game.Signal]("OnSignal"),
})

func TestEachCallbackCanBeSwappedAloneAndAllComeInOrder(t *testing.T) {
	names := strings.Fields("PreSpawn Spawn PostSpawn PreThink Think PostThink Touch Use Blocked Pain Die OnSignal")
	g := gametest.XP(t)
	live := func(swapped ...game.Callback) []string {
		p := new(gametest.Probe)
		p.Health, p.TakeDamage, p.NextThink = 2, game.DamageYes, 1
		for _, callback := range swapped {
			p.SetCallback(callback, noting)
		}
		if err := g.Add(p); err != nil {
			t.Fatal(err)
		}
		g.Ticks(1)
		g.Bump(&p.Entity, game.Touch{Other: &g.Player.Entity})
		g.Use(p, game.Use{})
		g.Block(&p.Entity, &g.Player.Entity, g.Time())
		g.Damage(p, game.Damage{Amount: 1})
		g.Damage(p, game.Damage{Amount: 1})
		g.Signal(p, game.Signal{Name: "Ping"})
		for callback, native := range map[game.Callback]int{
			game.CallTouch: p.Touches, game.CallUse: len(p.Uses), game.CallPain: len(p.Pains), game.CallDie: len(p.Deaths), game.CallSignal: len(p.Signals),
		} {
			if (native == 0) != slices.Contains(swapped, callback) {
				t.Errorf("with %v swapped, the class's %s has run %d times", swapped, names[callback], native)
			}
		}
		return strings.Fields(p.Message)
	}
	var all []game.Callback
	for callback := range game.CallSignal + 1 {
		if all = append(all, callback); !slices.Equal(live(callback), names[callback:callback+1]) {
			t.Errorf("swapping %s runs %v", names[callback], live(callback))
		}
	}
	if got := live(all...); !slices.Equal(got, names) {
		t.Errorf("they run in the order %v", got)
	}
}

func TestASignalGoesAlongTargetsAfterEachReceiversDelay(t *testing.T) {
	g := gametest.XP(t, relay("r", "target", "p", "OnCall", "!target Heal by=nothing"))
	prompt, slow := g.Probe("p", vec{100, 0, 9}, game.MoveNone), g.Probe("p", vec{200, 0, 9}, game.MoveNone)
	slow.Delay = sharedgame.Second
	slow.Listen("heal", healing)
	prompt.Listen("heal", healing)
	prompt.Unlisten("HEAL")
	g.Report(g.The("r"), "OnCall", game.Handle{})
	if len(prompt.Signals) != 1 || prompt.Signals[0].Sender != g.The("r").Handle() || prompt.Health != 100 || len(slow.Signals) != 0 {
		t.Errorf("at once they have %+v and %+v", prompt.Signals, slow.Signals)
	}
	if g.Run(1); slow.Health != 110 {
		t.Errorf("the handler leaves %d health", slow.Health)
	}
}

func TestWhoReadsAMessageAndWhatDeathFires(t *testing.T) {
	g := gametest.XP(t, relay("r", "message", "Hello"))
	monster := g.Probe("", vec{100, 0, 9}, game.MoveNone)
	monster.Flags, monster.Deathtarget = game.FlagMonster, "r"
	for _, activator := range []game.Handle{monster.Handle(), {}} {
		g.Use(g.The("r"), game.Toggle(activator))
	}
	for range 2 {
		g.Damage(monster, game.Hurt(g.Player, 200, game.MeansUnknown))
	}
	want := sharedgame.Print{Kind: sharedgame.PrintCenter, Text: "Hello"}
	if !slices.Equal(g.Outbox.Prints, []game.Print{{Print: want}, {To: g.Player.Handle(), Print: want}}) {
		t.Errorf("got %+v, want one for all and one for the killer", g.Outbox.Prints)
	}
}

func TestAnEventExpires(t *testing.T) {
	g := gametest.XP(t, relay("r"))
	g.The("r").Raise(sharedgame.EventTeleport, 1)
	for _, want := range []sharedgame.EventKind{sharedgame.EventTeleport, sharedgame.EventNone} {
		if g.Run(0.25); g.The("r").State.Event.Kind != want {
			t.Errorf("at %v its event is %v", g.Time(), g.The("r").State.Event)
		}
	}
}
