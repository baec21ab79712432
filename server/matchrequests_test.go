package server

import (
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func matchOf(mode sharedgame.Mode) Settings {
	with := settings()
	with.Mode, with.MaxClients, with.MaxEntities = mode, 20, 1024
	return with
}

// chat returns the lines that it has got, with a mark on those for its team.
func (p *peer) chat() (lines []string) {
	for _, print := range p.prints {
		if mark, isChat := map[sharedgame.PrintKind]string{sharedgame.PrintChat: "", sharedgame.PrintTeamChat: "*"}[print.Kind]; isChat {
			lines = append(lines, mark+print.Text)
		}
	}
	return lines
}

func TestTeamChatStaysInTheTeam(t *testing.T) {
	for mode, hears := range map[sharedgame.Mode][4]bool{
		sharedgame.ModeCTF: {true, false, true, false}, sharedgame.ModeCoop: {true, true, true, false}, sharedgame.ModeDeathmatch: {true, false, false, false},
	} {
		tb := serve(t, hall(start()), matchOf(mode))
		first, _, _, onlooker := tb.join(), tb.join(), tb.join(), tb.join()
		onlooker.mustAsk("team spectator")
		first.mustAsk("say 100%d \x1b[2J\u202eall")
		first.mustAsk("say_team go left")
		for i, p := range tb.peers {
			want := []string{"player: 100%d [2Jall\n"}
			if hears[i] {
				want = append(want, "*player: go left\n")
			}
			if !slices.Equal(p.chat(), want) {
				t.Errorf("mode %d: player %d gets %q", mode, i+1, p.chat())
			}
		}
	}
}

func TestChatIsLimited(t *testing.T) {
	tb := serve(t, hall(start()), matchOf(sharedgame.ModeDeathmatch))
	talker, other := tb.join(), tb.join()
	for range 10 * 40 {
		talker.ask("say " + strings.Repeat("é", 1000))
	}
	if got := other.chat(); len(got) != 4+4 || got[0] != "player: "+strings.Repeat("é", 150)+"\n" || !talker.reply.Failed {
		t.Errorf("in just under 10 s there come %d lines, the first %q; the last reply is %+v", len(got), got[0], talker.reply)
	}
	other.mustAsk("say hush")
}

func TestARotationPassesOverWhatCannotBeLoadedAndKeepsTheTeams(t *testing.T) {
	for list, want := range map[string]string{"a nowhere junk victory.pcx c b": "c", "nowhere": "a"} {
		tb, p := campaign(t, matchOf(sharedgame.ModeTeam), assettest.Files{"maps/junk.bsp": []byte("IBSP")})
		p.mustAsk("team blue")
		p.mustAsk("kill")
		level := p.Gamestate.Level
		tb.SetMatchRules(MatchRules{TimeLimit: 1000, MapList: list})
		p.play(sharedgame.Command{}, 16*40+12)
		told := p.Gamestate.Configstrings.Match()
		if got := p.Gamestate.Configstrings.Get(protocol.ConfigMap); got != want || p.Gamestate.Level != level+1 {
			t.Errorf("%s: after %d changes the map is %s\n%s", list, p.Gamestate.Level-level, got, &tb.log)
		}
		if own := told.Player(1); told.Over() || told.TimeLimit != 1000 || own == nil || own.Team != sharedgame.TeamBlue || own.Record != (sharedgame.Record{}) {
			t.Errorf("%s: the next match begins as %+v", list, told)
		}
	}
}

// Sixteen with railguns in one bare room die more often than on a real map.
func TestTheNewsOfAMatchIsCheap(t *testing.T) {
	const seconds = 30
	tb := serve(t, hall(start(), entity("info_player_start", "origin", "-700 0 24"), entity("info_player_start", "origin", "700 0 24")), matchOf(sharedgame.ModeTeam))
	p := tb.join()
	p.mustAsk("addbot 15")
	tb.run(2)
	bytes, before := 0, p.Gamestate.Configstrings.Indices()
	told := map[protocol.ConfigIndex]string{}
	for _, index := range before {
		told[index] = p.Gamestate.Configstrings.Get(index)
	}
	for range seconds * 40 {
		for fighter := range player.All(tb.world) {
			fighter.Give(tb.world, sharedgame.ItemRailgun, 0)
		}
		p.prints = nil
		p.play(sharedgame.Command{}, 1)
		for _, index := range p.Gamestate.Configstrings.Indices() {
			if text := p.Gamestate.Configstrings.Get(index); index.OfMatch() && text != told[index] {
				told[index], bytes = text, bytes+len(protocol.AppendConfigstring(nil, index, text))
			}
		}
		for _, print := range p.prints {
			bytes += len(protocol.AppendPrint(nil, print))
		}
	}
	deaths := 0
	for _, fighter := range p.Gamestate.Configstrings.Match().Players {
		deaths += fighter.Deaths
	}
	if t.Logf("%d bytes a second for %d deaths", bytes/seconds, deaths); bytes > 200*seconds || deaths < seconds/2 {
		t.Fail()
	}
}

func TestARefusalShowsOnTheScreen(t *testing.T) {
	tb := serve(t, hall(start()), matchOf(sharedgame.ModeCTF))
	p, other := tb.join(), tb.join()
	for line, want := range map[string]string{"team red": "You are there already.", "dropflag": "You carry no flag."} {
		shown := sharedgame.Print{Kind: sharedgame.PrintChat, Text: want + "\n"}
		reply := p.ask(line)
		if tb.run(2); !reply.Failed || !slices.Contains(p.prints, shown) || slices.Contains(other.prints, shown) {
			t.Errorf("%s is answered by %+v; the player is shown %v, and another %v", line, reply, p.prints, other.prints)
		}
	}
}
