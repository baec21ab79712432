package modes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/modes"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

type vec = gametest.Vec

const red, blue, spectator = sharedgame.TeamRed, sharedgame.TeamBlue, sharedgame.TeamSpectator

// match is a game of several players, of whom only the first sends commands by itself.
type match struct {
	*gametest.Game
	players []*player.Player
}

func setup(mode sharedgame.Mode, rules game.MatchRules) gametest.Setup {
	return gametest.Setup{Rules: game.Rules{Mode: mode, Match: rules, MaxClients: 64, Dialect: "q2", Skill: 1}}
}

func start(t testing.TB, s gametest.Setup, players int, things ...gametest.Thing) *match {
	m := &match{Game: s.Start(t, things...)}
	for m.players = append(m.players, m.Player); len(m.players) < players; {
		m.join()
	}
	m.Ticks(6)
	return m
}

func (m *match) join() *player.Player {
	p := player.New()
	m.players = append(m.players, p)
	p.Name = fmt.Sprint("p", len(m.players))
	if err := p.Enter(m.World, sharedgame.EntityNumber(len(m.players))); err != nil {
		m.T.Fatal(err)
	}
	return p
}

func point(class string, x, y float32, pairs ...string) gametest.Thing {
	return gametest.Point(class, append(pairs, "origin", fmt.Sprint(x, y, 24))...)
}

// act runs one command of a player, and then a tick.
func (m *match) act(p *player.Player, buttons sharedgame.Buttons) {
	p.Run(m.World, sharedgame.CommandAt(m.Time()), sharedgame.Command{Buttons: buttons})
	m.Ticks(1)
}

func (m *match) put(p *player.Player, x, y float32) {
	p.Teleport(m.World, vec{x, y, 24.1})
	m.act(p, 0)
}

func (m *match) shoot(killer, victim *player.Player) {
	blow := game.Hurt(killer, 110, game.MeansBlast)
	blow.Weapon = sharedgame.ItemRocketLauncher
	m.Damage(victim, blow)
	m.Ticks(1)
}

func (m *match) revive(p *player.Player) {
	m.Run(1)
	m.act(p, sharedgame.ButtonJump)
	m.act(p, 0)
}

func (m *match) change(p *player.Player, team sharedgame.Team) {
	if err := modes.ChangeTeam(m.World, p, team); err != nil {
		m.T.Helper()
		m.T.Fatal(err)
	}
	m.Ticks(1)
}

// told returns what the clients know.
func (m *match) told() *sharedgame.Match {
	told := m.Configstrings.Match()
	return &told
}

func (m *match) wantScores(want ...int) {
	var got []int
	for _, p := range m.told().Players {
		got = append(got, p.Score)
	}
	if m.T.Helper(); !slices.Equal(got, want) {
		m.T.Errorf("the scores are %v, want %v", got, want)
	}
}

func (m *match) wantSaid(text string) {
	if m.T.Helper(); !strings.Contains(strings.Join(m.Prints, ""), text) {
		m.T.Errorf("%q is not among %q", text, m.Prints)
	}
}
