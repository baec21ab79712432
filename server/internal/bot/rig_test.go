package bot_test

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/bot"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

type (
	vec   = gametest.Vec
	thing = gametest.Thing
	brush = assettest.Brush
)

// match is a game without a person, unless a test adds one.
type match struct {
	*gametest.Game
	crew   *bot.Crew
	people []*player.Player // who stand still
}

func rules(mode sharedgame.Mode, dialect string) game.Rules {
	return game.Rules{Mode: mode, Dialect: dialect, MaxClients: 8, Skill: 1, Match: game.MatchRules{FriendlyFire: true}}
}

func begin(g *gametest.Game) *match {
	g.Player.Leave(g.World)
	return &match{Game: g, crew: bot.NewCrew(g.World)}
}

// arena starts a game in gametest's room, which reaches from -1024 to 1024 and up to 512.
func arena(t testing.TB, with game.Rules, brushes []brush, things ...thing) *match {
	return begin(gametest.Setup{Rules: with, Brushes: brushes}.Start(t, things...))
}

func duel(t testing.TB, brushes []brush, things ...thing) *match {
	return arena(t, rules(sharedgame.ModeDeathmatch, "q2"), brushes, things...)
}

func at(class string, x, y, z float32, pairs ...string) thing {
	return gametest.Point(class, append(pairs, "origin", fmt.Sprint(x, y, z))...)
}

func block(mins, maxs vec) brush { return brush{Mins: mins, Maxs: maxs} }

func filled(contents bsp.Contents, mins, maxs vec) brush {
	return brush{Mins: mins, Maxs: maxs, Contents: contents}
}

func (m *match) enter(side sharedgame.Team, isBot bool) *player.Player {
	slot := sharedgame.EntityNumber(1)
	for m.At(slot) != nil {
		slot++
	}
	p := player.New()
	p.Name, p.Side, p.Bot = fmt.Sprint("player ", slot), side, isBot
	if err := p.Enter(m.World, slot); err != nil {
		m.T.Fatal(err)
	}
	return p
}

func (m *match) bot(side sharedgame.Team, skill bot.Skill) *player.Player {
	p := m.enter(side, true)
	m.crew.Add(p, skill)
	return p
}

// botAt adds a bot of the highest skill with its feet at a place.
func (m *match) botAt(side sharedgame.Team, feet vec, yaw float32) *player.Player {
	return m.put(m.bot(side, bot.MaxSkill), feet, yaw)
}

func (m *match) personAt(side sharedgame.Team, feet vec) *player.Player {
	p := m.enter(side, false)
	m.people = append(m.people, p)
	return m.put(p, feet, 0)
}

func (m *match) put(p *player.Player, feet vec, yaw float32) *player.Player {
	m.Teleport(p, sharedgame.Pose{Origin: feet.Sub(vec{0, 0, p.State.Box.Mins[2] - 1}), Angles: vec{0, yaw, 0}})
	return p
}

func (m *match) commands() {
	for _, p := range m.people {
		for n := sharedgame.CommandAt(m.Time()-sharedgame.Tick) + 1; n <= sharedgame.CommandAt(m.Time()); n++ {
			p.Run(m.World, n, sharedgame.Command{})
		}
	}
	m.crew.Play()
}

func (m *match) tick() {
	m.Step(m.commands)
	m.Outbox.Empty()
}

// until plays for up to some seconds, and reports whether something has come true.
func (m *match) until(seconds float64, done func() bool) bool {
	for end := m.Time() + sharedgame.Seconds(seconds); m.Time() < end; {
		if m.tick(); done() {
			return true
		}
	}
	return false
}

func (m *match) play(seconds float64) { m.until(seconds, func() bool { return false }) }

func has(p *player.Player, which sharedgame.Item) func() bool {
	return func() bool { return p.Inventory.Stock[which] > 0 }
}

func (m *match) arm(p *player.Player, weapon, ammo sharedgame.Item) {
	p.Give(m.World, weapon, 0)
	p.Give(m.World, ammo, 1000)
}

// stout keeps a player alive and in its place, so that its health tells what it has suffered.
func stout(p *player.Player) *player.Player {
	p.Health, p.MaxHealth, p.Flags = stoutHealth, stoutHealth, p.Flags|game.FlagNoKnockback
	return p
}

const stoutHealth = 30000
