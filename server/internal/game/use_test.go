package game_test

import (
	"io"
	"log"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func relay(name string, pairs ...string) gametest.Thing {
	return gametest.Point("trigger_relay", append([]string{"targetname", name}, pairs...)...)
}

func TestDelayedFiringsStackAndOutliveTheirSender(t *testing.T) {
	g := gametest.XP(t, relay("r", "delay", "1", "target", "P", "killtarget", "victim", "message", "Hello"), relay("victim"))
	p := g.Probe("p", vec{100, 0, 9}, game.MoveNone)
	use := game.Use{Other: g.The("r").Handle(), Activator: g.Player.Handle(), Type: game.UseSet, Value: 7}
	g.Use(g.The("r"), use)
	g.Run(0.5)
	g.Use(g.The("r"), use)
	g.Remove(g.The("r"))
	if g.Run(0.475); len(p.Uses) != 0 || g.FirstNamed("victim") == nil {
		t.Error("it fires early")
	}
	g.Run(0.525)
	if !slices.Equal(p.Uses, []game.Use{use, use}) || g.FirstNamed("victim") != nil || !slices.Equal(g.Prints, []string{"Hello", "Hello"}) {
		t.Errorf("got %v and %q", p.Uses, g.Prints)
	}
}

func TestABadMapWarnsOnceAndPlaysOn(t *testing.T) {
	g := gametest.XP(t, relay("lost", "target", "nowhere", "colour", "red", "_mine", "1"), gametest.Point("no_such"), gametest.Point("no_such"),
		relay("a", "target", "b"), relay("b", "target", "a"), relay("echo", "OnFire", "!self Ping; x", "OnPing", "!self OnPing; !self OnPing"))
	for range 2 {
		g.Trigger("lost")
		g.Trigger("a")
		g.Send("echo", "OnPing")
	}
	g.WantWarnings(`unknown key "colour"`, `no class "no_such"`, `"x": a wire is`, "never reports OnPing", `"lost" (entity 3 at 0 0 0): nothing is named "nowhere"`,
		`"a" (entity 4 at 0 0 0): it is in a loop`, `"echo" (entity 6 at 0 0 0): it is in a loop`)
	if got := g.Key(g.The("lost"), "Colour"); got != "red" {
		t.Errorf("the custom key is %q", got)
	}
}

func TestADelayedFiringMayUseOrRemoveItsSender(t *testing.T) {
	g := gametest.Q2(t, relay("clock", "delay", "1", "target", "clock"), relay("once", "delay", "1", "killtarget", "once", "target", "p"))
	p := g.Probe("p", vec{100, 0, 9}, game.MoveNone)
	g.Trigger("clock")
	g.Trigger("once")
	if g.Run(3); len(p.Uses) != 1 || g.FirstNamed("once") != nil {
		t.Errorf("the relay that removes itself has fired %v", p.Uses)
	}
	g.WantGot("clock", "toggle toggle toggle toggle")
	g.WantWarnings()
}

func TestALoopThatMultipliesLeavesOtherDelaysAlone(t *testing.T) {
	loop := relay("loop", "delay", "0.1", "target", "loop")
	g := gametest.XP(t, loop, loop, loop, gametest.Point("func_timer", "targetname", "timer", "wait", "0.025", "target", "r"), relay("r", "delay", "0.1", "target", "p"))
	p := g.Probe("p", vec{100, 0, 9}, game.MoveNone)
	g.Trigger("loop")
	g.Run(1)
	g.Trigger("timer")
	if g.Run(0.5); len(p.Uses) != 17 {
		t.Errorf("%d of 17 delayed uses arrive", len(p.Uses))
	}
	g.WantWarnings("is there a loop of triggers?")
}

func TestSlipsAreFoundInWhatNeverSpawnsOrHasYetToFire(t *testing.T) {
	lamp := gametest.Point("light", "origin", "0 0 99", "ligth", "200", "light", "100", "_fade", "1")
	g := gametest.XP(t, lamp, lamp, gametest.Point("client_misc_modle"), gametest.Point("client_env_sound", "radius", "9", "reverb", "3"),
		gametest.Point("path_corner", "targetname", "corner", "pathtarget", "nowhere"))
	g.Ticks(1)
	g.WantWarnings(`at 0 0 99: light: unknown key "ligth"`, `no class "client_misc_modle"`, `client_env_sound: unknown key "reverb"`, `nothing is named "nowhere"`)
}

func TestFilters(t *testing.T) {
	for _, c := range []struct {
		rules   game.Rules
		flags   string
		present bool
	}{
		{game.Rules{}, "2097152", false}, {game.Rules{Skill: 1}, "2097152", true}, {game.Rules{}, "256", true},
		{game.Rules{Skill: 1}, "4194304", false}, {game.Rules{Skill: 2}, "8388608", false}, {game.Rules{Skill: 2}, "7864320", true},
		{game.Rules{Mode: sharedgame.ModeCoop}, "1048576", false}, {game.Rules{Mode: sharedgame.ModeCTF}, "524288", false},
		{game.Rules{Dialect: "q2"}, "256", false}, {game.Rules{Dialect: "q2", Skill: 3}, "1024", false},
		{game.Rules{Dialect: "q2", Mode: sharedgame.ModeDeathmatch}, "1792", true}, {game.Rules{Dialect: "q2", Mode: sharedgame.ModeCoop}, "4096", true},
	} {
		if g := (gametest.Setup{Rules: c.rules}).Start(t, relay("r", "spawnflags", c.flags)); (g.FirstNamed("r") != nil) != c.present {
			t.Errorf("%+v does not hold", c)
		}
	}
}

var healing = game.RegisterBehaviour("test_healing", game.Behaviour{
	Use:      func(_ *game.World, self game.Actor, _ game.Use) { self.Core().Health++ },
	OnSignal: func(_ *game.World, self game.Actor, s game.Signal) { self.Core().Health += int(s.Number("by", 10)) },
})

func TestWiresCarryArgumentsToRegisteredHandlers(t *testing.T) {
	g := gametest.XP(t, relay("r", "OnFire", "p Heal by=5 loud=true who=me; p heal 2; p TurnOn;"))
	p := g.Probe("p", vec{100, 0, 9}, game.MoveNone)
	p.Listen("Heal", healing)
	g.Trigger("r")
	if s := p.Signals[0]; p.Health != 105 || !s.Bool("loud", false) || s.Text("who", "") != "me" || s.Activator != g.Player.Handle() || p.Uses[0].Type != game.UseOn {
		t.Errorf("health %d after %+v and %+v", p.Health, p.Signals, p.Uses)
	}
	if g.Run(2); p.Health != 115 {
		t.Errorf("health %d after the delayed wire", p.Health)
	}
}

func TestCallbacksCanBeSwappedClearedAndReset(t *testing.T) {
	g := gametest.XP(t)
	p := g.Probe("p", vec{100, 0, 9}, game.MoveNone)
	p.SetCallback(game.CallUse, healing)
	g.Trigger("p")
	p.ClearCallback(game.CallUse)
	g.Trigger("p")
	cleared := g.HasCallback(p, game.CallUse)
	p.ResetCallback(game.CallUse)
	g.Trigger("p")
	if p.Health != 101 || len(p.Uses) != 1 || cleared || !g.HasCallback(p, game.CallUse) || g.HasCallback(p, game.CallThink) {
		t.Errorf("health %d, uses %v", p.Health, p.Uses)
	}
	g.RemoveIn(p, sharedgame.Second)
	if g.Run(1); g.Exists(p) {
		t.Error("a swapped Think has not run")
	}
}

func TestTheUseKeysModes(t *testing.T) {
	type got struct {
		game.UseType
		value int
	}
	for mode, want := range map[game.UseMode][]got{
		game.UseByPress:                    {{game.UseOn, 1}, {game.UseOff, 0}},
		game.UseByToggle:                   {{game.UseToggle, 1}, {game.UseToggle, 0}},
		game.UseByHold:                     {{game.UseSet, 1}, {game.UseSet, 0}, {game.UseSet, 1}, {game.UseSet, 0}},
		game.UseByPress | game.UseDisabled: nil,
	} {
		g := gametest.XP(t)
		p := g.Probe("p", vec{55, 0, 66}, game.MoveNone)
		p.UseKey.Mode = mode
		g.Press(sharedgame.ButtonUseTarget)
		g.Press(sharedgame.ButtonUseTarget)
		var uses []got
		for _, use := range p.Uses {
			if !use.Repeated {
				uses = append(uses, got{use.Type, use.Value})
			}
		}
		if refused := g.Heard("player/usetarget_invalid.wav"); !slices.Equal(uses, want) || (refused == 2) != (want == nil) {
			t.Errorf("mode %d: got %v and %d refusals", mode, uses, refused)
		}
	}
}

func TestUnknownClassesDoNotFloodTheLog(t *testing.T) {
	var things []gametest.Thing
	var want []string
	for i := range 300 {
		if things = append(things, gametest.Point("c"+strconv.Itoa(i))); i < 256 {
			want = append(want, "there is no class")
		}
	}
	g := gametest.XP(t, things...)
	g.WantWarnings(append(want, "more than 256 classes")...)
	var logged strings.Builder
	g.SwapLog(log.New(&logged, "", 0))
	if g.Warnf("%s", strings.Repeat("x", 9000)); logged.Len() > 4200 || len(g.UnknownClasses) != 256 {
		t.Errorf("a warning has %d bytes, and %d classes are listed", logged.Len(), len(g.UnknownClasses))
	}
}

func TestTheMemoryOfWarningsIsBounded(t *testing.T) {
	g := gametest.XP(t)
	g.WarnOfLevel("first", "twice")
	g.WarnOfLevel("first", "never")
	own := g.SwapLog(log.New(io.Discard, "", 0))
	for i := range 1<<16 + 1 {
		g.WarnOfLevel(strconv.Itoa(i), "another")
	}
	g.SwapLog(own)
	g.WarnOfLevel("first", "twice")
	g.WantWarnings("twice", "twice")
}
