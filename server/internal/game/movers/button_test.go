package movers_test

import (
	"fmt"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

const pressKey, toggleKey, holdKey = 65536, 131072, 262144

// knob is within reach of the use key, and goes in by 4 in 0.1 s.
func knob(flags int, pairs ...string) gametest.Thing {
	return gametest.Brush("func_button", vec{40, -16, 10}, vec{48, 16, 82},
		append([]string{"targetname", "knob", "target", "lamp", "spawnflags", fmt.Sprint(flags)}, pairs...)...)
}

var out, in = vec{}, vec{4, 0, 0}

// lamp adds a target, out of everything's way, and lets the player find its feet.
func lamp(g *gametest.Game) *gametest.Probe {
	p := g.Probe("lamp", vec{-900, -900, 400}, game.MoveNone)
	g.Run(0.25)
	return p
}

func wantUses(t *testing.T, p *gametest.Probe, want string) {
	t.Helper()
	got := ""
	for _, use := range p.Uses {
		got += fmt.Sprint(use.Type, use.Value, ";")
	}
	if got != want {
		t.Errorf("%s has got %q, want %q", p.Targetname, got, want)
	}
}

func TestAPressedButtonFiresOnArrivingAndReturns(t *testing.T) {
	g := gametest.XP(t, knob(pressKey|16, "wait", "1"))
	target := lamp(g)
	for _, fired := range []string{"", "toggle 1;"} { // the second press is an "off"
		if hint, frame := g.Player.Hint, g.The("knob").State.Frame; hint != sharedgame.HintActivate || frame != 2 {
			t.Errorf("at rest it has hint %d and frame %d", hint, frame)
		}
		g.Press(sharedgame.ButtonUseTarget)
		wantUses(t, target, fired)
		g.Run(1)
		g.Press(sharedgame.ButtonJump)
		if g.Run(1); g.The("knob").State.Origin != out {
			t.Error("it has not come back")
		}
	}
	wantUses(t, target, "toggle 1;toggle 1;")
	g.Trigger("knob")
	g.Run(1)
	if g.WantAt("knob", in); g.The("knob").State.Frame != 0 || g.Player.Hint != sharedgame.HintNone || target.Uses[0].Activator != g.Player.Handle() {
		t.Errorf("pressed, it has frame %d and hint %d, and has sent %v", g.The("knob").State.Frame, g.Player.Hint, target.Uses)
	}
}

func TestAToggleButtonStaysInAndFiresBothWays(t *testing.T) {
	g := gametest.XP(t, knob(toggleKey|16))
	target := lamp(g)
	for _, want := range []vec{in, out} {
		g.Press(sharedgame.ButtonUseTarget)
		g.Run(5)
		g.WantAt("knob", want)
	}
	g.Use(g.The("knob"), game.Toggle(target.Handle())) // no player
	g.Run(1)
	wantUses(t, target, "toggle 1;toggle 0;")
	g.WantGot("knob", "use key OnPress OnPressed use key OnUnPress OnUnPressed toggle")
}

func TestAHoldButtonFiresWhileItIsHeld(t *testing.T) {
	g := gametest.XP(t, knob(holdKey, "lip", "6", "message", "held"))
	target := lamp(g)
	g.Input.Buttons = sharedgame.ButtonUseTarget
	g.Ticks(5) // it needs two to go in
	g.Input.Buttons = 0
	g.Run(0.5)
	g.WantAt("knob", out)
	wantUses(t, target, "set 1;set 1;set 1;toggle 0;")
	g.WantGot("knob", "use key OnPress OnContinuousPress OnPressed OnContinuousPressed OnContinuousPressed OnContinuousPressed "+
		"OnUnPress OnContinuousUnPress OnUnPressed OnContinuousUnPressed")
	target.Uses = nil
	g.Press(sharedgame.ButtonUseTarget) // too short to get there
	g.Run(0.5)
	wantUses(t, target, "")
}

func TestATouchPressesAButton(t *testing.T) {
	q2, named, xp := gametest.Q2(t, knob(0, "targetname", "")), gametest.Q2(t, knob(0)), gametest.XP(t, knob(4, "wait", "1"))
	for g, want := range map[*gametest.Game]string{q2: "toggle 1;", named: "", xp: "toggle 1;", gametest.XP(t, knob(0)): ""} {
		target := lamp(g)
		g.Forward(0.5)
		wantUses(t, target, want)
	}
	xp.Stand(vec{0, 0, 40}, 0)
	xp.Run(2)
	xp.WantGot("knob", "OnPress OnTouchPress OnPressed OnUnPress OnTouchUnPress OnUnPressed")
	if frame := named.The("knob").State.Frame; frame != 0 {
		t.Errorf("a Quake II button that is out shows frame %d", frame)
	}
}

func TestAShotPressesAButton(t *testing.T) {
	for _, g := range []*gametest.Game{gametest.Q2(t, knob(0, "health", "10")), gametest.XP(t, knob(8, "health", "10"))} {
		for range 3 {
			g.Damage(g.The("knob"), game.Hurt(g.Player, 6, game.MeansUnknown))
		}
		lamp(g)
		g.Run(4)
		if g.WantGot("knob", "OnKilled OnPress OnPressed OnUnPress OnRevive OnUnPressed"); g.The("knob").Health != 10 {
			t.Errorf("it is left with %+v", g.The("knob").Life)
		}
	}
}

func TestSignalsWorkAButtonUnlessItIsLocked(t *testing.T) {
	g := gametest.XP(t, knob(pressKey|1|32, "wait", "-1"))
	lamp(g)
	for _, step := range []struct {
		signal string
		want   vec
	}{{"UnPress", in}, {"Unlock", in}, {"Toggle", out}, {"Toggle", in}, {"UnPress", out}, {"LockToggle", out}, {"Press", out}} {
		g.Send("knob", step.signal)
		g.Run(0.5)
		g.WantAt("knob", step.want)
	}
	g.Press(sharedgame.ButtonUseTarget)
	if g.WantAt("knob", out); g.Heard("doors/door_locked.wav") != 1 {
		t.Error("it refuses in silence")
	}
}
