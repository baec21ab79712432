package server

import (
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func TestSetposTurnsTheViewWhateverTheClientsAngles(t *testing.T) {
	p := serve(t, hall(start()), settings()).join()
	looking := sharedgame.Command{Angles: [2]sharedgame.Angle{sharedgame.AngleOf(30), sharedgame.AngleOf(-100)}, Forward: sharedgame.FullMove}
	p.play(looking, 20)
	teleports := p.Snapshots.Newest().Player.Teleports
	p.mustAsk("setpos 1 2 100 -45 90")
	if move := p.move(); move.Origin != (vec{1, 2, 100}) || move.Velocity != (vec{}) || p.Snapshots.Newest().Player.Teleports == teleports {
		t.Errorf("after setpos: %+v", p.Snapshots.Newest().Player)
	}
	p.play(looking, 1)
	if view := sharedgame.Degrees(p.move().ViewAngles); view != (vec{-45, 90, 0}) {
		t.Errorf("the view is %v", view)
	}
}

func TestCheats(t *testing.T) {
	tb := serve(t, hall(start(), entity("func_wall", "model", "*1"), entity("info_player_coop", "origin", "0 200 24")), settings())
	p := tb.join()
	for _, want := range []string{"god mode on\n", "god mode off\n"} {
		if got := p.ask("god").Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	p.mustAsk("notarget")
	p.mustAsk("noclip")
	p.play(forward, 40)
	if x := p.move().Origin[0]; x < 150 || !tb.clients[0].entity().Flags.Has(game.FlagNoTarget) {
		t.Errorf("with noclip the player stops at x = %v", x)
	}
	tb.join()
	if reply := p.ask("god"); !reply.Failed || !strings.Contains(reply.Text, "cheats") {
		t.Errorf("with another player there: %+v", reply)
	}
	tb.settings.Cheats = true
	p.mustAsk("god")
}

func TestBadRequestsSayWhy(t *testing.T) {
	p := serve(t, hall(start()), settings()).join()
	for line, want := range map[string]string{
		"fly": "no such command", "setpos 1 2": "usage: setpos X Y Z", "setpos 1 2 x": `"x"`, "setpos 0 0 1e9": "world ends",
		"ent_create light 0 0 0 light": "usage", "ent_create what 0 0 0": `"what"`, "ent_create light 0 0 nan": "nan",
		"ent_create worldspawn 0 0 0": "taken", "ent_remove 1": "players", "ent_remove 50": "no entity", "ent_remove x": "no entity",
	} {
		if reply := p.ask(line); !reply.Failed || !strings.Contains(reply.Text, want) {
			t.Errorf("%s: got %+v, want %q", line, reply, want)
		}
	}
	if text := p.ask("ent_classes").Text; !strings.Contains(text, "misc_model\n") || !strings.Contains(text, "    animation: ") {
		t.Errorf("ent_classes says %s", text)
	}
}

func TestAFullPoolRefusesAndAFreedSlotIsToldFromItsLastUse(t *testing.T) {
	with := settings()
	with.MaxEntities = 5 // the world, two clients, the start and one more
	tb := serve(t, hall(start()), with)
	p := tb.join()
	const create = "ent_create misc_model 0 0 0 model m.md2"
	p.mustAsk(create)
	if reply := p.ask(create); !reply.Failed || !strings.Contains(reply.Text, "maxentities") {
		t.Errorf("in a full pool: %+v", reply)
	}
	first, handle := *p.sees("m.md2"), tb.world.At(4).Core().Handle()
	if tb.world.Get(handle) == nil || tb.world.Get(game.Handle{}) != nil {
		t.Error("a handle does not find its entity, or the zero one finds some")
	}
	p.mustAsk("ent_remove 4")
	if p.sees("m.md2") != nil {
		t.Error("a removed entity is sent")
	}
	p.mustAsk(create)
	if second := p.sees("m.md2"); second.Number != 4 || second.Teleports == first.Teleports || tb.world.Get(handle) != nil {
		t.Errorf("%+v took the slot of %+v, whose handle gives %v", second, first, tb.world.Get(handle))
	}
}
