package bot_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/server/internal/bot"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/items"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// watched is a bot as an onlooker sees it.
type watched struct {
	*player.Player
	deaths int
	anchor vec
	pushed sharedgame.Time // for how long it has been pressing to move without getting away from anchor
}

// tally is what has come of a match.
type tally struct {
	frags, suicides int
	alive, stuck    int // ticks
	taken           map[game.Handle]bool
}

func (t *tally) watch(b *watched) {
	const leash, patience = 40, sharedgame.Second
	switch {
	case b.Deaths > b.deaths && b.Killer == 0:
		t.suicides++
	case b.Deaths > b.deaths:
		t.frags++
	}
	if b.deaths = b.Deaths; b.Status != game.Alive {
		return
	}
	if b.State.Origin.Sub(b.anchor).Len() > leash || b.Command.Forward == 0 && b.Command.Right == 0 {
		b.anchor, b.pushed = b.State.Origin, 0
	}
	if t.alive, b.pushed = t.alive+1, b.pushed+sharedgame.Tick; b.pushed > patience {
		t.stuck++
	}
}

// BenchmarkMaps has eight bots play five minutes on each map, and reports how they fare.
func BenchmarkMaps(b *testing.B) {
	for _, level := range []struct {
		folder, name string
		mode         sharedgame.Mode
	}{
		{"aqtion", "coolant", sharedgame.ModeDeathmatch}, {"aqtion", "spillway", sharedgame.ModeCTF},
		{"aqtion", "terminal", sharedgame.ModeDeathmatch}, {"aqtion", "city", sharedgame.ModeDeathmatch},
		{"aqtion", "newrok", sharedgame.ModeDeathmatch}, {"aqtion", "storm", sharedgame.ModeDeathmatch},
		{"aqtion", "wizs", sharedgame.ModeDeathmatch}, {"libq2", "backup", sharedgame.ModeDeathmatch},
		{"jake2", "testbox2", sharedgame.ModeDeathmatch}, {"q2rtxp-src", "q2rtxp_dm_office", sharedgame.ModeDeathmatch},
	} {
		b.Run(level.name, func(b *testing.B) {
			setup := gametest.Setup{Rules: game.Rules{Mode: level.mode, MaxClients: 8, Skill: 1}, Folders: []string{assettest.BuiltIn(b)}}
			for b.Loop() {
				g := setup.CorpusLevel(b, level.folder, level.name)
				began := cputime.Used()
				m := begin(g)
				b.ReportMetric((cputime.Used() - began).Seconds(), "study-s")
				m.report(b)
			}
		})
	}
}

// BenchmarkFlags has four bots play against four on spillway, to the usual limits, with another seed each time.
func BenchmarkFlags(b *testing.B) {
	var matches, won, captures int
	var played sharedgame.Time
	for b.Loop() {
		matches++
		with := game.Rules{Mode: sharedgame.ModeCTF, MaxClients: 8, Skill: 1, Seed: uint64(matches)}
		m := begin(gametest.Setup{Rules: with, Folders: []string{assettest.BuiltIn(b)}}.CorpusLevel(b, "aqtion", "spillway"))
		for range with.MaxClients {
			m.bot(sharedgame.TeamNone, bot.UsualSkill)
		}
		if m.until(15*60, func() bool { return max(m.Match.Scores[0], m.Match.Scores[1]) == 5 }) {
			won++
		}
		captures, played = captures+m.Match.Scores[0]+m.Match.Scores[1], played+m.Time()
	}
	b.ReportMetric(float64(won), "won-in-time")
	b.ReportMetric(played.Seconds()/60/float64(matches), "minutes/match")
	b.ReportMetric(float64(captures)/(played.Seconds()/300), "captures/5min")
}

func (m *match) report(b *testing.B) {
	var lying []*items.Item
	for actor := range m.All() {
		if it, ok := actor.(*items.Item); ok {
			lying = append(lying, it)
		}
	}
	bots, t := make([]watched, 8), tally{taken: map[game.Handle]bool{}}
	for i := range bots {
		bots[i].Player = m.bot(sharedgame.TeamNone, bot.UsualSkill)
	}
	m.until(300, func() bool {
		for i := range bots {
			t.watch(&bots[i])
		}
		for _, it := range lying {
			if it.Flags.Has(game.FlagRespawn) {
				t.taken[it.Handle()] = true
			}
		}
		return false
	})
	b.ReportMetric(float64(t.frags), "frags")
	b.ReportMetric(float64(t.suicides), "suicides")
	b.ReportMetric(100*float64(t.stuck)/float64(t.alive), "%stuck")
	b.ReportMetric(float64(len(t.taken)), "items-taken")
	b.ReportMetric(float64(len(lying)), "items")
	if m.Rules.Mode == sharedgame.ModeCTF {
		b.ReportMetric(float64(m.Match.Scores[0]+m.Match.Scores[1]), "captures")
	}
}
