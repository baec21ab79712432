package targets_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func xpLevel(t *testing.T, name string, rules game.Rules) *gametest.Game {
	rules.Skill = 1
	return gametest.Setup{Rules: rules}.CorpusLevel(t, "q2rtxp-src", "q2rtxp_"+name)
}

// enter puts the player into the middle of a trigger.
func enter(g *gametest.Game, trigger *game.Entity) {
	at := trigger.Bounds.Centre()
	at[2] = max(at[2], trigger.Bounds.Mins[2]+37)
	g.Stand(at, 0)
}

// press walks up to a button and presses the use key.
func press(g *gametest.Game, name string, yaw float32) {
	button := g.The(name).Bounds.Centre()
	g.Stand(button.Sub(sharedgame.Rotation(vec{0, yaw, 0}).Col(0).Mul(40)).Sub(vec{0, 0, 30}), yaw)
	g.Player.ToggleNoclip(g.World) // it may be lower than the eye
	g.Press(sharedgame.ButtonUseTarget)
	g.Player.ToggleNoclip(g.World)
	g.Stand(g.OfClass("info_player_start").State.Origin, 0)
}

func wantPrints(g *gametest.Game, want ...string) {
	if g.T.Helper(); !slices.EqualFunc(g.Prints, want, strings.Contains) {
		g.T.Errorf("at %v s the player has read %q, want %q", g.Time().Seconds(), g.Prints, want)
	}
	g.Prints = nil
}

func TestTheCorpusMapOfTriggers(t *testing.T) {
	g := xpLevel(t, "dev_nec_triggers", game.Rules{})
	home := g.Player.State.Origin
	g.Run(1.5)
	wantPrints(g, "a warm welcome")

	enter(g, g.The("trig_once"))
	g.Ticks(1)
	g.Stand(home, 0)
	g.Run(2.1)
	if wantPrints(g, "Trigger once fired", "Trigger Relay Fired", "2 more"); g.FirstNamed("misc_explo01") != nil || g.FirstNamed("trig_once") != nil {
		t.Error("the relay's victim, or the trigger_once, is still there")
	}
	enter(g, g.The("trig_mult"))
	g.Ticks(1)
	wantPrints(g, "Trigger Multiple Fired", "1 more")
	enter(g, g.OfClass("trigger_counter"))
	g.Ticks(1)
	wantPrints(g, "Sequence complete")

	enter(g, g.OfClass("trigger_hurt"))
	if g.Run(1.5); g.Player.Health != 90 {
		t.Errorf("the player has %d health", g.Player.Health)
	}
	enter(g, g.The("trig_push"))
	g.Ticks(1)
	g.WantNear("the push", g.Player.State.Velocity, vec{400, 0, 0})
	wantPrints(g, "Trigger Push!")
	enter(g, g.OfClass("trigger_gravity"))
	if g.Ticks(2); g.Player.Move.Gravity != -20 {
		t.Errorf("the player's gravity is %d", g.Player.Move.Gravity)
	}
}

func TestTheCorpusMapOfTargets(t *testing.T) {
	g := xpLevel(t, "dev_targets00", game.Rules{})
	lasers := func() (lit string) {
		for actor := range g.Where(func(e *game.Entity) bool { return e.Classname == "target_laser" }) {
			lit += map[bool]string{true: "0", false: "1"}[actor.Core().Flags.Has(game.FlagNoClient)]
		}
		return lit
	}
	if g.Run(4); lasers() != "100000" || g.Style(8) != "a" {
		t.Errorf("the lasers are %s, and the lights %q", lasers(), g.Style(8))
	}
	aim := g.The("targ_laser00").State.Beam.End.Sub(vec{-176, 376, 48})
	g.WantNear("the first laser's direction", aim.Normalize().Mul(100), vec{-276, 4, -4}.Normalize().Mul(100))
	press(g, "button_laser", 180)
	var seen []string
	for range 240 {
		g.Ticks(1)
		seen = append(seen, lasers())
	}
	if want := strings.Fields("100000 010000 011000 011100 011110 011111"); !slices.Equal(slices.Compact(seen), want) {
		t.Errorf("the lasers go through %v", slices.Compact(seen))
	}
	press(g, "button_lightramp00", 180)
	if g.Run(6); g.Style(8) != "z" {
		t.Errorf("the lights are %q", g.Style(8))
	}
	press(g, "button_earthquake", 180)
	if g.Run(9); len(g.Shown(sharedgame.EffectQuake)) != 50 {
		t.Errorf("the quake has %d jolts", len(g.Shown(sharedgame.EffectQuake)))
	}
	enter(g, g.OfClass("trigger_multiple"))
	if g.Ticks(1); g.Exit != "q2rtxp_dev_targets01$player_start_01" {
		t.Errorf("the exit is %q", g.Exit)
	}
}

func TestComingBackToTheCorpusMapOfTargets(t *testing.T) {
	g := xpLevel(t, "dev_targets00", game.Rules{SpawnPoint: "player_start_00", CrossLevel: 1})
	if g.Run(3.1); g.Style(8) != "z" || g.Exit != "" || g.Player.State.Origin[1] != -656 {
		t.Errorf("the lights are %q, the exit %q, and the player at %v", g.Style(8), g.Exit, g.Player.State.Origin)
	}
}

func TestTheCorpusMapOfTheIntermission(t *testing.T) {
	g := xpLevel(t, "dev_intermission", game.Rules{})
	enter(g, g.The("trigger_intermission01"))
	g.Ticks(1)
	if wantPrints(g, "Entering intermission."); g.Player.State.Origin.Sub(vec{0, 896, 180}).Len() > 1 || g.Player.State.Angles[sharedgame.Yaw] != -90 {
		t.Errorf("the player is at %v", g.Player.Pose())
	}
}

func TestNoCorpusMapWarnsOfAKey(t *testing.T) {
	for _, fact := range assettest.Facts(t, "bsp") {
		g := gametest.Setup{}.CorpusLevel(t, path.Dir(path.Dir(fact.Path)), path.Base(fact.Path))
		g.Run(1)
		for line := range strings.Lines(g.Log.String()) {
			if strings.Contains(line, "key") && !strings.Contains(line, "there is no class") {
				t.Error(line)
			}
		}
	}
}
