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

func TestSomeBotsRaidWhileOneDefendsForAWhile(t *testing.T) {
	m := field(t)
	bots := []*player.Player{m.bot(red, 0), m.bot(red, 0), m.bot(red, 0)}
	furthest := []float32{-1024, -1024, -1024}
	watch := func() bool {
		for i, p := range bots {
			furthest[i] = max(furthest[i], p.State.Origin[0])
		}
		return false
	}
	if m.until(20, watch); furthest[0] < 600 || furthest[1] > 300 || furthest[2] < 600 {
		t.Errorf("at first the three have got as far east as %v", furthest)
	}
	if m.until(40, watch); *m.Match.Scores.Of(red) < 3 || furthest[1] < 400 {
		t.Errorf("the score is %v; the three have got as far east as %v", m.Match.Scores, furthest)
	}
}

func TestRaidsGoByMoreThanOneWay(t *testing.T) {
	m := arena(t, rules(sharedgame.ModeCTF, "q2"), []brush{block(vec{-100, -300, 0}, vec{100, 400, 512})},
		at("item_flag_team1", -900, 0, 40), at("info_player_team1", -800, 0, 40), at("item_flag_team2", 900, 0, 40),
		at("key_red_key", 0, 450, 20), at("key_red_key", 0, -350, 20))
	p, north, south := m.bot(red, 0), false, false
	m.until(120, func() bool {
		if at := p.State.Origin; at[0] > -50 && at[0] < 50 {
			north, south = north || at[1] > 0, south || at[1] < 0
		}
		return false
	})
	if captures := *m.Match.Scores.Of(red); !north || !south || captures < 5 {
		t.Errorf("for %d captures it has gone north: %v, and south: %v", captures, north, south)
	}
}

func TestInCoopABotLeavesAnItemThatItHasHad(t *testing.T) {
	m := arena(t, rules(sharedgame.ModeCoop, "q2"), nil, at("item_health", 0, 0, 20))
	m.personAt(0, vec{400, 0, 0})
	p, near := m.botAt(0, vec{-100, 0, 0}, 0), 0
	p.Health = 10
	m.until(20, func() bool {
		if p.State.Origin.Vec2().Len() < 48 {
			near++
		}
		return false
	})
	if p.Health <= 10 || near > 2*40 {
		t.Errorf("it has %d health, and has stood at the item for %d ticks", p.Health, near)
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
