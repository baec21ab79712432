package bot_test

import (
	"testing"

	"glint/server/internal/bot"
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

const red, blue = sharedgame.TeamRed, sharedgame.TeamBlue

// field has red's base in the west and blue's in the east, with a pillar between.
func field(t *testing.T) *match {
	return arena(t, rules(sharedgame.ModeCTF, "q2"), pillar(),
		at("item_flag_team1", -900, 0, 40), at("info_player_team1", -800, 200, 40), at("info_player_team1", -800, -200, 40), at("info_player_team1", -700, 0, 40),
		at("item_flag_team2", 900, 0, 40), at("info_player_team2", 800, 200, 40))
}

func TestBotsHurtNoTeamMate(t *testing.T) {
	m := arena(t, rules(sharedgame.ModeTeam, "q2"), pillar(), armoury()...)
	foe := stout(m.personAt(blue, vec{500, 400, 0}))
	var mates []*player.Player
	for range 4 {
		mates = append(mates, stout(m.bot(red, bot.UsualSkill)))
	}
	m.play(120)
	for _, p := range mates {
		if p.Health < stoutHealth {
			t.Errorf("%s has taken %d, though its only foe is unarmed", p.Name, stoutHealth-p.Health)
		}
	}
	if dealt := stoutHealth - foe.Health; dealt < 2000 {
		t.Errorf("the foe has taken only %d", dealt)
	}
}

func TestSomeBotsRaidWhileOneDefends(t *testing.T) {
	m := field(t)
	bots := []*player.Player{m.bot(red, 0), m.bot(red, 0), m.bot(red, 0)}
	furthest := []float32{-1024, -1024, -1024}
	m.until(60, func() bool {
		for i, p := range bots {
			furthest[i] = max(furthest[i], p.State.Origin[0])
		}
		return false
	})
	if captures := *m.Match.Scores.Of(red); captures < 3 || furthest[0] < 600 || furthest[1] > 300 || furthest[2] < 600 {
		t.Errorf("%d captures; the three have got as far east as %v", captures, furthest)
	}
}

func TestADefenderChasesTheCarrierAndReturnsTheFlag(t *testing.T) {
	m := field(t)
	thief, flag := m.personAt(blue, vec{-900, 0, 0}), m.Match.Flags.Of(red)
	m.play(0.2)
	m.put(thief, vec{700, -700, 0}, 0)
	if flag.Carrier != thief.Handle() {
		t.Fatal("the flag has not been taken")
	}
	stout(m.botAt(red, vec{-800, 800, 0}, 90)).Flags |= game.FlagGod
	defender := m.botAt(red, vec{-800, 600, 0}, 90)
	if !m.until(8, func() bool { return defender.State.Origin[0] > 300 }) {
		t.Errorf("the defender has stayed behind, at %v", defender.State.Origin)
	}
	// A flag that is left alone goes home 30 s after it falls.
	if !m.until(20, func() bool { return flag.State == sharedgame.FlagHome }) || thief.Deaths != 1 {
		t.Errorf("the flag is in state %d, the thief has %d health, and the defender is at %v", flag.State, thief.Health, defender.State.Origin)
	}
}

func TestInCoopABotFollowsAPersonAndFightsMonsters(t *testing.T) {
	m := arena(t, rules(sharedgame.ModeCoop, "q2"), pillar(),
		at("monster_soldier", 900, 500, 30, "targetname", "guard"), at("monster_testdummy_puppet", 600, 900, 40, "targetname", "dummy"))
	person, p := stout(m.personAt(0, vec{-800, -800, 0})), stout(m.botAt(0, vec{-700, -800, 0}, 0))
	guard, dummy := m.The("guard"), m.The("dummy")
	whole := dummy.Health
	for _, place := range []vec{{-800, 800, 0}, {800, 800, 0}, {-800, -800, 0}} {
		m.put(person, place, 0)
		if m.play(15); p.State.Origin.Sub(place).Len() > 700 {
			t.Errorf("it is at %v, and the person at %v", p.State.Origin, place)
		}
	}
	if guard.Health > 0 || dummy.Health != whole {
		t.Errorf("the soldier has %d health, and the dummy %d of %d", guard.Health, dummy.Health, whole)
	}
}
