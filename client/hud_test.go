package client

import (
	"image"
	"strings"
	"testing"

	"glint/cgame"
	"glint/renderer/scene"
)

func (p *player) status(script string) cgame.Status {
	p.t.Helper()
	p.do(script)
	p.look()
	level := p.session.level()
	return level.game.Status(level.drawnAt, level.drawnLead)
}

func TestTheUseKeyHasItsHintAndWorksTheButton(t *testing.T) {
	p := onStage(t, 25, 75, "0 0 40",
		block("func_button", vec{40, -16, 50}, vec{48, 16, 82}, "spawnflags", "65536", "target", "gate", "message", "Access granted"),
		block("func_door", vec{200, -32, 0}, vec{216, 32, 96}, "targetname", "gate", "angle", "-1"))
	if s := p.status("wait 1"); s.Hint != "Activate" || s.Health != 100 || p.console.KeyFor("+usetarget") != "e" {
		t.Errorf("at the button: %+v, with the key %q", s, p.console.KeyFor("+usetarget"))
	}
	p.do("record press; wait 2")
	p.buttons.Key("e", true)
	p.buttons.Key("e", false)
	if s := p.status("wait 30"); s.Centre != (cgame.Text{Words: "Access granted", Opacity: 1}) || p.look().Instances[1].Origin[2] < 10 {
		t.Errorf("after the key: %+v, and the door is at %v", s, p.look().Instances[1].Origin)
	}
	if s := p.status("setpos 0 0 37 0 180; wait 160"); s.Hint != "" || s.Centre.Opacity != 0 {
		t.Errorf("turned away, 4 s later: %+v", s)
	}
	if s := p.status("stop; demo press; wait 30"); s.Centre.Words != "Access granted" {
		t.Errorf("in the demo: %+v", s)
	}
	for _, c := range [][2]string{{`bind MOUSE3 "echo; +USETARGET"`, "e"}, {"unbind e", "MOUSE3"}, {"unbind mouse3", ""}} {
		if p.do(c[0]); p.console.KeyFor("+usetarget") != c[1] {
			t.Errorf("after %s the key is %q, want %q", c[0], p.console.KeyFor("+usetarget"), c[1])
		}
	}
}

func TestADeadPlayersViewFallsOver(t *testing.T) {
	p := onStage(t, 10, 0, "0 0 40")
	var eye, up gauge
	p.film("wait 2; kill", 1.5, func(f *scene.Frame) { eye.add(f.Camera.Eye); up.add(f.Camera.Axes.Col(2)) })
	// The cosine of 40° is 0.766.
	if eye.last[2] > 35 || eye.last[2] < 8 || eye.stride > 6 || up.last[2] < 0.76 || up.last[2] > 0.77 || up.stride > 0.03 {
		t.Errorf("the eye goes %+v, and its up %+v", eye, up)
	}
	if s := p.status(""); s.Health != 0 || s.Fallen != 1 || !s.MayRespawn || s.Deaths[3].Words != "player gave up." || !strings.Contains(p.log.String(), "gave up") {
		t.Errorf("dead: %+v", s)
	}
	if s := p.status("+moveup; wait 20; -moveup"); s.Health != 100 || s.Fallen != 0 || p.look().Camera.Axes.Col(2)[2] < 0.999 {
		t.Errorf("alive again: %+v", s)
	}
}

func TestPingAndDrawEntities(t *testing.T) {
	p := onStage(t, 5, 75, "0 0 40", lift(), point("light_spotlight", "origin", "0 0 200"), point("client_misc_model", "model", "crate"))
	if p.do("wait 400"); p.hud.ping.Get() < 150 || p.hud.ping.Get() > 165 {
		t.Errorf("the ping is %d", p.hud.ping.Get())
	}
	all := p.look()
	if p.do("clg_drawentities 0"); len(all.Instances) != 2 || len(p.look().Instances) != 0 || len(p.look().Lights) != 1 {
		t.Errorf("%d instances become %d, with %d lights", len(all.Instances), len(p.look().Instances), len(p.look().Lights))
	}
}

func TestRidingWithTheHUDAllocatesNothing(t *testing.T) {
	p := onStage(t, 25, 0, "0 0 60", block("func_door", vec{-128, -128, 0}, vec{128, 128, 16},
		"targetname", "lift", "angle", "-1", "lip", "-800", "speed", "20", "message", "Going up"))
	p.do("ent_use lift; wait 70")
	frame := p.look()
	if allocations := testing.AllocsPerRun(10, func() {
		p.frames(1)
		frame.Reset()
		frame.Size = image.Pt(640, 360)
		p.drawWorld(frame)
		p.drawHUD(frame)
	}); allocations != 0 || len(frame.Quads) < 40 {
		t.Errorf("a frame with %d quads allocates %v times", len(frame.Quads), allocations)
	}
}

func TestTheObjectiveShowsWhenItChangesAndWhenAskedFor(t *testing.T) {
	p := onStage(t, 25, 0, "0 0 40", point("target_help", "targetname", "goal", "message", "Find the pump"))
	shown := cgame.Text{Words: "Find the pump", Opacity: 1}
	for _, c := range []struct {
		script string
		want   cgame.Text
	}{{"wait 1", cgame.Text{}}, {"ent_use goal; wait 2", shown}, {"wait 400", cgame.Text{}}, {"objective; wait 2", shown}} {
		if got := p.status(c.script).Objective; got != c.want {
			t.Errorf("after %s it is %+v", c.script, got)
		}
	}
	if p.out.String() != "Find the pump\n" {
		t.Errorf("it is printed as %q", &p.out)
	}
}

func TestAQuakeShakesTheViewButNotTheAim(t *testing.T) {
	p := onStage(t, 5, 75, "0 0 40", point("target_earthquake", "targetname", "quake", "count", "1"))
	shaking := func(script string, seconds float64) (gaze gauge) {
		gaze.add(vec{1, 0, 0})
		p.film(script, seconds, func(f *scene.Frame) { gaze.add(f.Camera.Axes.Col(0)) })
		return gaze
	}
	// A degree moves the gaze by 0.0175.
	if gaze := shaking("ent_use quake", 2); gaze.drift < 0.009 || gaze.drift > 0.035 || gaze.stride > 0.009 || gaze.last != gaze.first {
		t.Errorf("the gaze goes %+v", gaze)
	}
	if gaze := shaking("cl_shake 0; ent_use quake", 1); gaze.drift > 0 || p.report().Player.Angles != (vec{}) {
		t.Errorf("with cl_shake 0 the gaze goes %+v, and the aim is %v", gaze, p.report().Player.Angles)
	}
}

func TestTheDevelopersViewFollowsTheCrosshair(t *testing.T) {
	p := onStage(t, 25, 75, "0 0 40",
		block("trigger_once", vec{100, -32, 0}, vec{132, 32, 96}, "target", "gate"),
		block("func_door", vec{-216, -32, 0}, vec{-200, 32, 96}, "targetname", "gate", "angle", "-1", "speed", "1"))
	shown := &p.session.(*connection).inspector.shown
	if p.do("ent_debug 1; wait 20"); shown.Title != "trigger_once #3" || shown.Lines[0] != `-> func_door "gate" #4: target` {
		t.Errorf("ahead is %+v", shown)
	}
	p.do("ent_use 3; camera 0 0 50 0 180; wait 20")
	if shown.Title != `func_door "gate" #4` || !strings.Contains(strings.Join(shown.Log, "\n"), "trigger_once #3 -> gate #4: toggle") {
		t.Errorf("behind is %+v", shown)
	}
	if p.do("ent_debug 0; wait 1"); shown.Title != "" {
		t.Errorf("switched off it is %+v", shown)
	}
}
