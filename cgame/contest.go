package cgame

import (
	"slices"
	"strings"
	"time"

	"glint/sharedgame"
)

const (
	// Chat stays for chatStay longer than other texts.
	chatStay = 5 * time.Second
	fragStay = 2 * time.Second
)

// MatchStatus is the part of a Status that a game of several players adds.
type MatchStatus struct {
	// Standings is nil in a single player's game.
	*Standings
	// Self is the player's number. Viewed is that too, or that of the player whom it chases.
	Self, Viewed sharedgame.EntityNumber
	Spectating   bool

	Chat [6]Line // the oldest first; their Words outlast their Opacity
	// Fragged is the name of the player's last victim.
	Fragged Line
	Tags    []Tag
	// Aimed is the name of the player under the crosshair.
	Aimed Line
}

// Who is a player as a line of text tells of it.
type Who struct {
	Name string
	Team sharedgame.Team
	Own  bool // it is the one whose view this is
}

// Parties are the players whom a line is about: who speaks or has died, and with a death who has killed by what weapon.
type Parties struct {
	Subject, Killer Who
	Weapon          sharedgame.Item
}

// contest is what is known of a game of several players.
type contest struct {
	standings *Standings
	stale     bool
	// unannounced are the players whose records have a death that no obituary has told of yet.
	unannounced []sharedgame.EntityNumber
	chat        [len(MatchStatus{}.Chat)]timedLine
	fragged     timedLine
	tags        []Tag
	aimed       Who
	aimFade     fading
}

func (c *contest) noteDeaths(before *Standings) {
	for _, p := range c.standings.Players {
		if before == nil || slices.Contains(c.unannounced, p.Number) {
			continue
		}
		if was := before.Player(p.Number); was != nil && p.Deaths > was.Deaths {
			c.unannounced = append(c.unannounced, p.Number)
		}
	}
}

// viewed returns the player whose view is shown.
func (g *Game) viewed() sharedgame.EntityNumber {
	if newest := g.stream.Snapshots.Newest(); newest != nil && newest.Player.Chased != 0 {
		return newest.Player.Chased
	}
	return g.stream.Gamestate.Player
}

func (g *Game) who(p *sharedgame.Contestant) Who {
	if p == nil {
		return Who{}
	}
	return Who{p.Name, p.Team, p.Number == g.viewed()}
}

// named returns, of the players who pass a test, the one with the longest name that begins a text before a mark; or nil.
func (s *Standings) named(text, mark string, test func(sharedgame.EntityNumber) bool) (found *sharedgame.Contestant) {
	for i := range s.Players {
		p := &s.Players[i]
		if strings.HasPrefix(text, p.Name+mark) && test(p.Number) && (found == nil || len(p.Name) > len(found.Name)) {
			found = p
		}
	}
	return found
}

// takePrint gives a line of a match its parties.
func (g *Game) takePrint(p sharedgame.Print, now time.Duration) {
	c, standings := &g.contest, g.Standings()
	switch {
	case standings.Mode == sharedgame.ModeSinglePlayer:
	case p.Kind == sharedgame.PrintChat || p.Kind == sharedgame.PrintTeamChat:
		line := timedLine{timedText: timedText{sharedgame.CleanText(p.Text, 2*sharedgame.MaxChat), now}, kind: p.Kind}
		line.Subject = g.who(standings.named(line.words, ": ", func(sharedgame.EntityNumber) bool { return true }))
		push(c.chat[:], 0, line)
		g.playLocal("misc/talk.wav")
		return
	case p.Kind == sharedgame.PrintMedium:
		if victim := standings.named(p.Text, " ", func(n sharedgame.EntityNumber) bool { return slices.Contains(c.unannounced, n) }); victim != nil {
			g.takeObituary(victim, timedText{strings.TrimSpace(p.Text), now})
			return
		}
	}
	g.news.add(p, now)
}

func (g *Game) takeObituary(victim *sharedgame.Contestant, text timedText) {
	c := &g.contest
	c.unannounced = slices.DeleteFunc(c.unannounced, func(n sharedgame.EntityNumber) bool { return n == victim.Number })
	line := timedLine{text, sharedgame.PrintMedium, Parties{g.who(victim), g.who(c.standings.Player(victim.Killer)), victim.Weapon}}
	if push(g.news.deaths[:], 0, line); line.Killer.Own {
		c.fragged, c.fragged.words = line, victim.Name
	}
}

func (g *Game) describeMatch(s *Status) {
	c, standings := &g.contest, g.Standings()
	if standings.Mode == sharedgame.ModeSinglePlayer {
		return
	}
	m := &s.Match
	m.Standings, m.Self, m.Viewed, m.Tags = standings, g.stream.Gamestate.Player, g.viewed(), c.tags
	self := standings.Player(m.Self)
	m.Spectating = self != nil && self.Team == sharedgame.TeamSpectator
	for i, line := range c.chat {
		m.Chat[i] = line.at(s.At, chatStay)
		m.Chat[i].Words = line.words
	}
	m.Fragged = Line{Text: Text{c.fragged.words, fadeOut(s.At-c.fragged.since-fragStay, textFade)}, Parties: c.fragged.Parties}
	m.Aimed = Line{Text: Text{c.aimed.Name, c.aimFade.at(s.At, textFade)}, Parties: Parties{Subject: c.aimed}}
}
