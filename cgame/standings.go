package cgame

import (
	"cmp"
	"slices"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// Standings are a game of several players as the HUD shows it. They never change once they are made.
type Standings struct {
	sharedgame.Match
	Title string // the level's
	// Ranked are those who play, the best first, and Onlookers the others.
	Ranked, Onlookers []Ranked
}

// Ranked is a player and its place, from 1, which it shares with those of the same score.
type Ranked struct {
	*sharedgame.Contestant
	Place int
	Tied  bool
}

// NewStandings ranks the players of a match.
func NewStandings(match sharedgame.Match, title string) *Standings {
	s := &Standings{Match: match, Title: title}
	for i := range s.Players {
		if p := (Ranked{Contestant: &s.Players[i]}); p.Team == sharedgame.TeamSpectator {
			s.Onlookers = append(s.Onlookers, p)
		} else {
			s.Ranked = append(s.Ranked, p)
		}
	}
	slices.SortStableFunc(s.Ranked, func(a, b Ranked) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Deaths, b.Deaths)) })
	for i := range s.Ranked {
		p := &s.Ranked[i]
		if p.Place = i + 1; i > 0 && s.Ranked[i-1].Score == p.Score {
			p.Place, p.Tied, s.Ranked[i-1].Tied = s.Ranked[i-1].Place, true, true
		}
	}
	return s
}

// RankOf returns the line of a player, or nil if it does not play.
func (s *Standings) RankOf(number sharedgame.EntityNumber) *Ranked {
	if at := slices.IndexFunc(s.Ranked, func(p Ranked) bool { return p.Number == number }); at >= 0 {
		return &s.Ranked[at]
	}
	return nil
}

// Leader returns the side that is ahead, or TeamNone.
func (s *Standings) Leader() sharedgame.Team {
	for _, side := range sharedgame.Sides() {
		if *s.Scores.Of(side) > *s.Scores.Of(side.Rival()) {
			return side
		}
	}
	return sharedgame.TeamNone
}

// Clock returns the time that is left at a time of the server's, or without a limit that which has been played.
func (s *Standings) Clock(at time.Duration) time.Duration {
	if s.Over() {
		at = s.EndedAt.Duration()
	}
	if s.TimeLimit > 0 {
		return max(s.TimeLimit.Duration()-at+time.Second-1, 0).Truncate(time.Second)
	}
	return max(at, 0).Truncate(time.Second)
}

// Standings returns those of the newest configstrings.
func (g *Game) Standings() *Standings {
	c, config := &g.contest, &g.stream.Gamestate.Configstrings
	if c.standings == nil || c.stale {
		before := c.standings
		title := cmp.Or(sharedgame.CleanText(config.Get(protocol.ConfigTitle), maxTitle), g.Level.Name)
		c.standings, c.stale = NewStandings(config.Match(), title), false
		c.noteDeaths(before)
	}
	return c.standings
}

const maxTitle = 60
