package modes_test

import (
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/modes"
	"glint/sharedgame"
)

func (m *match) wantTeams(want ...sharedgame.Team) {
	var got []sharedgame.Team
	m.Ticks(1)
	for _, p := range m.told().Players {
		got = append(got, p.Team)
	}
	if m.T.Helper(); !slices.Equal(got, want) {
		m.T.Errorf("the teams are %q, want %q", got, want)
	}
}

func TestANewcomerJoinsTheSmallerTeamOrTheOneBehind(t *testing.T) {
	m := start(t, setup(sharedgame.ModeTeam, game.MatchRules{}), 4)
	m.shoot(m.Player, m.players[1])
	m.join()
	m.wantTeams(red, blue, red, blue, blue)
}

func TestFriendlyFire(t *testing.T) {
	m := start(t, setup(sharedgame.ModeTeam, game.MatchRules{FragLimit: 2}), 4)
	mate := m.players[2]
	blow := game.Hurt(m.Player, 50, game.MeansUnknown)
	blow.Knockback, blow.Direction = 100, vec{1, 0, 0}
	m.Damage(mate, blow)
	if m.Damage(m.Player, blow); mate.Health != 100 || mate.State.Velocity != (vec{}) || m.Player.Health != 50 {
		t.Errorf("the team-mate has %d health at %v, and the shooter %d", mate.Health, mate.State.Velocity, m.Player.Health)
	}
	m.Rules.Match.FriendlyFire = true
	m.shoot(m.Player, mate)
	m.shoot(m.players[1], m.Player)
	m.revive(mate)
	m.shoot(m.players[3], mate)
	if m.wantScores(-1, 1, 0, 1); m.told().Scores != [2]int{-1, 2} || !m.told().Over() {
		t.Errorf("the clients know %+v", m.told())
	}
}

func TestChangesOfTeamThatAreRefused(t *testing.T) {
	m := start(t, setup(sharedgame.ModeTeam, game.MatchRules{EvenTeams: true}), 3)
	refuses := func(m *match, team sharedgame.Team, why string) {
		if err := modes.ChangeTeam(m.World, m.Player, team); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%q: got %v, want %q", team, err, why)
		}
	}
	refuses(m, red, "there already")
	m.change(m.Player, blue)
	refuses(m, spectator, "once in 5 s")
	m.Run(5)
	m.change(m.players[1], red)
	refuses(m, red, "more players")
	m.players[1].Bot, m.players[2].Bot = true, true
	m.change(m.Player, red)
	refuses(start(t, deathmatch(game.MatchRules{}), 1), red, "no teams")
	refuses(start(t, deathmatch(game.MatchRules{TimeLimit: 1}), 1), spectator, "is over")
	refuses(start(t, setup(sharedgame.ModeSinglePlayer, game.MatchRules{}), 1), spectator, "single player")
}

func TestUnevenTeamsAreEvenedWithADeadBotFirst(t *testing.T) {
	m := start(t, setup(sharedgame.ModeTeam, game.MatchRules{EvenTeams: true}), 5)
	m.players[4].Bot = true
	m.players[3].Leave(m.World)
	m.Run(20)
	for _, i := range []int{2, 4, 0} {
		m.players[i].Kill(m.World)
		m.revive(m.players[i])
	}
	m.wantTeams(red, blue, red, blue)
	m.wantSaid("p5 is moved to the blue team")
}

func TestASpectatorFliesThroughAllAndTouchesNothing(t *testing.T) {
	m := start(t, deathmatch(game.MatchRules{}), 2, point("weapon_railgun", 100, 0))
	m.change(m.Player, spectator)
	m.Stand(vec{0, 0, 24}, 0)
	m.Input.Buttons = sharedgame.ButtonUseTarget | sharedgame.ButtonReload
	m.Forward(5)
	m.shoot(m.players[1], m.Player)
	own := m.Player.OwnState()
	if own.Move.Origin[0] < 1100 || own.Stock != (sharedgame.Stock{}) || m.Player.Deaths != 0 || !m.Player.Flags.Has(game.FlagNoClient) {
		t.Errorf("it is %+v", own)
	}
	m.change(m.Player, sharedgame.TeamNone)
	if own = m.Player.OwnState(); own.Health != 100 || own.Move.Mode != sharedgame.MoveNormal || m.Player.Flags.Has(game.FlagNoClient) {
		t.Errorf("back in the game it is %+v", own)
	}
}

func TestTheChaseGoesThroughThoseWhoPlay(t *testing.T) {
	m := start(t, deathmatch(game.MatchRules{}), 5)
	m.change(m.Player, spectator)
	m.change(m.players[2], spectator)
	var got []sharedgame.EntityNumber
	const next, back = sharedgame.ButtonAttack, sharedgame.ButtonSecondary
	for _, key := range []sharedgame.Buttons{next, next, next, next, back, sharedgame.ButtonJump, back, back} {
		m.Press(key)
		got = append(got, m.Player.OwnState().Chased)
	}
	if !slices.Equal(got, []sharedgame.EntityNumber{2, 4, 5, 2, 5, 0, 5, 4}) {
		t.Errorf("it chases %v", got)
	}
	chased := m.players[3]
	chased.Health = 37
	m.put(chased, 700, -700)
	if m.WantNear("its eye", m.Player.Eye(), chased.Eye()); m.Player.OwnState().Health != 37 {
		t.Errorf("it sees %d health", m.Player.OwnState().Health)
	}
	chased.Leave(m.World)
	if m.Ticks(1); m.Player.OwnState().Chased != 5 {
		t.Errorf("when that player leaves it chases %d", m.Player.OwnState().Chased)
	}
}
