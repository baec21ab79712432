package cgame

import (
	"strings"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/item"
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
	// respawnDelay is how long the server ignores a dead player's keys.
	respawnDelay = time.Second
)

// Status is what the player is told in words and figures.
type Status struct {
	Health int
	// Fallen rises from 0 to 1 as the player dies, and MayRespawn follows it.
	Fallen     float32
	MayRespawn bool
	// Hint is what the use key would do, or "".
	Hint              string
	Centre, Objective Text
	Prints            [4]Text // the oldest first
}

// Text is not shown while its Opacity is 0.
type Text struct {
	Words   string
	Opacity float32
}

// news is the texts that have come lately.
type news struct {
	begun     bool
	centre    timedText
	prints    [len(Status{}.Prints)]timedText
	objective time.Duration // when it was last announced
}

type timedText struct {
	words string
	since time.Duration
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
			n.prints[i].since = now
		}
	}
}

func (n *news) add(p sharedgame.Print, now time.Duration) {
	words := strings.TrimSpace(strings.ReplaceAll(p.Text, "\r", ""))
	if p.Kind == sharedgame.PrintCenter {
		n.centre = timedText{words, now}
		return
	}
	for line := range strings.Lines(words) {
		copy(n.prints[:], n.prints[1:])
		n.prints[len(n.prints)-1] = timedText{strings.TrimSpace(line), now}
	}
}

// RecallObjective shows the objective again, and returns it.
func (g *Game) RecallObjective() string {
	if newest := g.stream.Snapshots.Newest(); newest != nil {
		g.news.objective = newest.Time().Duration()
	}
	return g.stream.Gamestate.Configstrings.Get(protocol.ConfigObjective)
}

// Status returns what to show at a time of the server's. A snapshot must have come.
func (g *Game) Status(at time.Duration) Status {
	player := &g.stream.Snapshots.Newest().Player
	s := Status{
		Health: max(int(player.Health), 0), Hint: hintText(player.Hint),
		Fallen: g.feel.fallen(at), MayRespawn: g.feel.dead && at >= g.feel.diedAt+respawnDelay,
		Centre:    g.news.centre.at(at, 0),
		Objective: timedText{g.stream.Gamestate.Configstrings.Get(protocol.ConfigObjective), g.news.objective}.at(at, objectiveStay),
	}
	if player.Hint == sharedgame.HintPickup {
		s.Hint = pickupHints[player.HintItem]
	}
	for i, text := range g.news.prints {
		s.Prints[i] = text.at(at, 0)
	}
	return s
}

func hintText(hint sharedgame.UseHint) string {
	return [sharedgame.HintPickup + 1]string{
		sharedgame.HintOpen: "Open", sharedgame.HintClose: "Close",
		sharedgame.HintActivate: "Activate", sharedgame.HintDeactivate: "Deactivate",
		sharedgame.HintToggle: "Switch on", sharedgame.HintUntoggle: "Switch off",
		sharedgame.HintHold: "Hold to use", sharedgame.HintRelease: "Release to stop",
		sharedgame.HintEngage: "Follow me", sharedgame.HintDisengage: "Wait here",
		sharedgame.HintPickup: "Pick up",
	}[hint]
}

var pickupHints = func() (hints [sharedgame.Items]string) {
	for which := range sharedgame.Items {
		hints[which] = strings.TrimSuffix(hintText(sharedgame.HintPickup)+": "+item.Of(which).Title, ": ")
	}
	return hints
}()
