package modes

import (
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// pingPeriod is how often the pings are told, since they never stop changing.
const pingPeriod = 4 * sharedgame.Second

// publish brings the match's configstrings up to date. It allocates only for those that change.
func publish(w *game.World, terms sharedgame.Terms) {
	var room [protocol.MaxConfigstring]byte
	blank := room[:0]
	tell(w, protocol.ConfigTerms, protocol.AppendTerms(blank, terms))
	tell(w, protocol.ConfigTeamScores, protocol.AppendNumbers(blank, w.Match.Scores[:]...))
	tell(w, protocol.ConfigFlags, protocol.AppendFlag(protocol.AppendFlag(blank, newsOf(&w.Match.Flags[0])), newsOf(&w.Match.Flags[1])))
	for slot := sharedgame.EntityNumber(1); int(slot) <= w.Rules.MaxClients; slot++ {
		if p, ok := w.At(slot).(*player.Player); ok {
			tell(w, protocol.ConfigMember(slot), protocol.AppendMember(blank, p.Name, p.Side, p.Bot))
			tell(w, protocol.ConfigRecord(slot), protocol.AppendRecord(blank, p.Record))
		} else {
			tell(w, protocol.ConfigMember(slot), nil)
			tell(w, protocol.ConfigRecord(slot), nil)
		}
	}
	if w.Time()%pingPeriod == sharedgame.Second {
		tell(w, protocol.ConfigPings, appendPings(blank, w))
	}
}

func tell(w *game.World, index protocol.ConfigIndex, text []byte) {
	if w.Configstrings.Get(index) != string(text) {
		w.SetConfigstring(index, string(text))
	}
}

func appendPings(text []byte, w *game.World) []byte {
	told := 0
	for p := range player.All(w) {
		for told++; told < int(p.State.Number); told++ {
			text = protocol.AppendNumbers(text, 0)
		}
		text = protocol.AppendNumbers(text, min(max(p.Ping, 0), sharedgame.MaxPing))
	}
	return text
}

func newsOf(flag *game.TeamFlag) sharedgame.FlagNews {
	news := sharedgame.FlagNews{State: flag.State, Carrier: flag.Carrier.Slot}
	if flag.State == sharedgame.FlagDropped {
		news.ReturnsAt = flag.Since + flagPatience
	}
	return news
}
