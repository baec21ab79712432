package cgame

import (
	"strings"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

const (
	// A text stays for readingStart, and for readingPace more with each byte, up to maxReading. Then it fades.
	readingStart = 2500 * time.Millisecond
	readingPace  = 40 * time.Millisecond
	maxReading   = 12 * time.Second
	textFade     = 400 * time.Millisecond
	// objectiveStay is added for the objective.
	objectiveStay = 4 * time.Second
)

// news is the texts that have come lately.
type news struct {
	begun          bool
	centre         timedText
	prints, deaths [len(Status{}.Prints)]timedLine
	objective      time.Duration // when it was last announced
}

type timedText struct {
	words string
	since time.Duration
}

type timedLine struct {
	timedText
	kind sharedgame.PrintKind
	Parties
}

func (l timedLine) at(now, longer time.Duration) Line {
	return Line{l.timedText.at(now, longer), l.kind, l.Parties}
}

func (t timedText) at(now, longer time.Duration) Text {
	stay := min(readingStart+time.Duration(len(t.words))*readingPace, maxReading) + longer
	if opacity := fadeOut(now-t.since-stay, textFade); t.words != "" && opacity > 0 {
		return Text{t.words, opacity}
	}
	return Text{}
}

// begin dates all that came before the first snapshot.
func (n *news) begin(now time.Duration) {
	if !n.begun {
		n.begun, n.centre.since, n.objective = true, now, now
		for i := range n.prints {
			n.prints[i].since, n.deaths[i].since = now, now
		}
	}
}

func (n *news) add(p sharedgame.Print, now time.Duration) {
	words := strings.TrimSpace(strings.ReplaceAll(p.Text, "\r", ""))
	if p.Kind == sharedgame.PrintCenter {
		n.centre = timedText{words, now}
		return
	}
	feed := n.prints[:]
	if p.Kind == sharedgame.PrintMedium {
		feed = n.deaths[:]
	}
	for line := range strings.Lines(words) {
		push(feed, 0, timedLine{timedText: timedText{strings.TrimSpace(line), now}, kind: p.Kind})
	}
}

func (n *news) describe(s *Status) {
	s.Centre, s.Objective = n.centre.at(s.At, 0), timedText{s.Goal, n.objective}.at(s.At, objectiveStay)
	for i := range n.prints {
		s.Prints[i], s.Deaths[i] = n.prints[i].at(s.At, 0), n.deaths[i].at(s.At, 0)
	}
}

// RecallObjective shows the objective again, and returns it.
func (g *Game) RecallObjective() string {
	if newest := g.stream.Snapshots.Newest(); newest != nil {
		g.news.objective = newest.Time().Duration()
	}
	return g.stream.Gamestate.Configstrings.Get(protocol.ConfigObjective)
}
