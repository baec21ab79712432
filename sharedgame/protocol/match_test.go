package protocol

import (
	"reflect"
	"strings"
	"testing"

	"glint/sharedgame"
)

// Demos hold these texts, so they must go on meaning this.
func TestAMatchIsReadFromItsTexts(t *testing.T) {
	var c Configstrings
	for index, text := range map[ConfigIndex]string{
		ConfigMode: "ctf", 40960: "5 900000 0 ", 40961: "2 -1 ", 40962: "2 3 0 3 0 41000 ", 40963: "0 0 150 ",
		41216 + 3: "2 1 7 of 9", 41472 + 3: "-4 6 1 255 1 ", 41216 + 255: "3 0 x",
	} {
		c.Set(index, text)
	}
	want := sharedgame.Match{
		Mode: sharedgame.ModeCTF, Terms: sharedgame.Terms{ScoreLimit: 5, TimeLimit: 900000}, Scores: [2]int{2, -1},
		Flags: [2]sharedgame.FlagNews{{State: sharedgame.FlagCarried, Carrier: 3}, {State: sharedgame.FlagDropped, ReturnsAt: 41000}},
		Players: []sharedgame.Contestant{
			{Number: 3, Name: "7 of 9", Team: sharedgame.TeamBlue, Bot: true, Ping: 150, Record: sharedgame.Record{Score: -4, Deaths: 6, Captures: 1, Killer: 255, Weapon: 1}},
			{Number: 255, Name: "x", Team: sharedgame.TeamSpectator},
		},
	}
	if got := c.Match(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func FuzzMatch(f *testing.F) {
	for _, text := range []string{"", "-1 -1 -1 -1 -1 -1", "256 256 256 256 256 256", "99999999999999999999 4 x", "1 0 a\n\x1b[2J" + strings.Repeat("b", 99)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var c Configstrings
		for _, index := range []ConfigIndex{ConfigMode, ConfigTerms, ConfigTeamScores, ConfigFlags, ConfigPings, ConfigMember(1), ConfigRecord(1)} {
			c.Set(index, text)
		}
		m := c.Match()
		sound := m.Mode <= sharedgame.ModeCTF && max(m.Flags[0].State, m.Flags[1].State) <= sharedgame.FlagDropped
		for _, p := range m.Players {
			sound = sound && p.Team <= sharedgame.TeamSpectator && p.Weapon < sharedgame.Items && p.Ping >= 0 && p.Ping <= sharedgame.MaxPing &&
				len([]rune(p.Name)) <= 32 && !strings.ContainsAny(p.Name, "\n\x1b")
		}
		if !sound {
			t.Errorf("%q gives %+v", text, m)
		}
	})
}
