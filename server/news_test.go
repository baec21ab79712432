package server

import (
	"slices"
	"strings"
	"testing"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
)

func TestConsoleUsesAndSignalsReachTheClient(t *testing.T) {
	p := serve(t, hall(entity("worldspawn", "dialect", "xp"), start(),
		entity("func_door", "model", "*1", "targetname", "gate", "message", "Mind the gap")), settings()).join()
	p.mustAsk("ent_use gate")
	effects := p.Snapshots.Newest().Effects
	if len(effects) != 2 || p.Gamestate.Configstrings.Get(protocol.ConfigSound(effects[0].Sound.Index)) != "doors/dr1_strt.wav" ||
		!slices.Equal(p.prints, []sharedgame.Print{{Kind: sharedgame.PrintCenter, Text: "Mind the gap"}}) || p.sees("*1").Motion.Travel.Goal[0] != 24 {
		t.Errorf("got %+v, %v and %+v", effects, p.prints, p.sees("*1"))
	}
	p.mustAsk("ent_signal gate Close")
	if log, info := p.ask("ent_log").Text, p.ask("ent_info gate").Text; !strings.Contains(log, "player #1 -> gate #4: Close") || !strings.Contains(info, "speed 100") {
		t.Errorf("got %q and %q", log, info)
	}
}

func TestAShutPortalCutsSnapshotsAndEffects(t *testing.T) {
	m := splitHall(0)
	m.Visibility.Visible, m.Visibility.Hearable = [][]byte{{7}, {7}, {7}}, [][]byte{{7}, {7}, {7}}
	m.Areas = []bsp.Area{{}, {Portals: bsp.Span{Count: 1}}, {Portals: bsp.Span{First: 1, Count: 1}}}
	m.AreaPortals = []bsp.AreaPortal{{Portal: 1, OtherArea: 2}, {Portal: 1, OtherArea: 1}}
	collide.New(m).Leaf(vec{500, 0, 100}).Area = 2
	m.Entities = append(m.Entities, entity("func_areaportal", "targetname", "portal", "style", "1"))
	tb := serve(t, m, settings())
	p := tb.join()
	for _, open := range []bool{false, true, false} {
		tb.world.Effect(sharedgame.Effect{Kind: sharedgame.EffectSparks, Origin: vec{500, 0, 100}})
		tb.run(1)
		if effects := p.Snapshots.Newest().Effects; (p.sees("east") != nil) != open || (len(effects) == 1) != open || p.sees("*1") == nil {
			t.Errorf("with the portal open %v: %v and %v", open, p.sees("east"), effects)
		}
		p.mustAsk("ent_use portal")
	}
	p.mustAsk("ent_use portal")
	for sound, heard := range map[sharedgame.Sound]int{
		{Attenuation: sharedgame.AttenuationNormal}: 0, {Attenuation: sharedgame.AttenuationNone}: 1,
		{Attenuation: sharedgame.AttenuationNormal, Channel: sharedgame.ChannelEverywhere}: 1,
	} {
		tb.run(8)
		sound.Index, sound.Volume = tb.world.SoundIndex("a.wav"), 1
		tb.world.Effect(sharedgame.Effect{Kind: sharedgame.EffectSound, Origin: vec{500, 0, 100}, Sound: sound})
		if tb.run(1); len(p.Snapshots.Newest().Effects) != heard {
			t.Errorf("%+v behind the shut portal gives %v", sound, p.Snapshots.Newest().Effects)
		}
	}
}

func TestALoneDeadPlayerStartsTheLevelAgain(t *testing.T) {
	p := serve(t, hall(start()), settings()).join()
	p.mustAsk("kill")
	p.play(sharedgame.Command{}, 40)
	dead := p.Snapshots.Newest().Player
	p.play(sharedgame.Command{Buttons: sharedgame.ButtonAttack}, 1)
	p.table.run(1)
	if dead.Move.Mode != sharedgame.MoveDead || p.Gamestate.Level != 2 || p.Snapshots.Newest().Player.Health != 100 {
		t.Errorf("dead: %+v; then level %d", dead, p.Gamestate.Level)
	}
}

func TestALiftCarriesAPlayerWhoseClientHasStalled(t *testing.T) {
	tb := serve(t, hall(entity("info_player_start", "origin", "116 0 160"),
		entity("func_door", "model", "*1", "targetname", "lift", "angle", "90", "wait", "-1")), settings())
	p := tb.join()
	p.play(sharedgame.Command{}, 10)
	p.mustAsk("ent_use lift")
	if tb.run(80); p.move().Origin.Sub(vec{116, 120, 152}).Len() > 0.1 {
		t.Errorf("the player is at %v", p.move().Origin)
	}
}
