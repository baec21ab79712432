package cgame

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func (g *Game) configure(index protocol.ConfigIndex, text []byte) {
	g.stream.Gamestate.Configstrings.Set(index, string(text))
	g.Take(protocol.Update{Kind: protocol.UpdateConfigstring, Index: index})
}

// newMatch has players named by their numbers' letters, in some teams.
func newMatch(t *testing.T, mode string, teams ...sharedgame.Team) *theatre {
	th := newTheatre(t, nil)
	th.configure(protocol.ConfigMode, []byte(mode))
	for i, team := range teams {
		th.configure(protocol.ConfigMember(sharedgame.EntityNumber(i+1)), protocol.AppendMember(nil, string(rune('a'+i)), team, false))
	}
	th.Standings()
	return th
}

func (th *theatre) print(kind sharedgame.PrintKind, text string) Status {
	th.Take(protocol.Update{Kind: protocol.UpdatePrint, Print: sharedgame.Print{Kind: kind, Text: text}})
	return th.Status(time.Duration(th.tick)*sharedgame.Tick.Duration(), 0)
}

func TestEqualScoresShareAPlace(t *testing.T) {
	var match sharedgame.Match
	for i, r := range []sharedgame.Record{{Score: 2, Deaths: 5}, {Score: -1}, {Score: 9}, {Score: 2, Deaths: 1}, {Score: 50}} {
		match.Players = append(match.Players, sharedgame.Contestant{Number: sharedgame.EntityNumber(i + 1), Record: r})
	}
	match.Players[4].Team = sharedgame.TeamSpectator
	var got []string
	for _, p := range NewStandings(match, "").Ranked {
		got = append(got, fmt.Sprint(p.Number, p.Place, p.Tied))
	}
	if !slices.Equal(got, []string{"3 1 false", "4 2 true", "1 2 true", "2 4 false"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnObituaryAndALineOfChatGetTheirParties(t *testing.T) {
	red, blue := sharedgame.TeamRed, sharedgame.TeamBlue
	th := newMatch(t, "team", red, blue)
	if line := th.print(sharedgame.PrintMedium, "b is praised by a script.\n").Deaths[3]; line.Parties != (Parties{}) || line.Opacity != 1 {
		t.Errorf("a line without a death is %+v", line)
	}
	th.configure(protocol.ConfigRecord(2), protocol.AppendRecord(nil, sharedgame.Record{Deaths: 1, Killer: 1, Weapon: sharedgame.ItemRailgun}))
	s := th.print(sharedgame.PrintMedium, "b was pierced by a's slug.\n")
	if want := (Parties{Who{"b", blue, false}, Who{"a", red, true}, sharedgame.ItemRailgun}); s.Deaths[3].Parties != want || s.Match.Fragged.Text != (Text{"b", 1}) {
		t.Errorf("the feed has %+v, and the frag is %+v", s.Deaths[3], s.Match.Fragged)
	}
	s = th.print(sharedgame.PrintTeamChat, "b: a: hello\nthere\n")
	if line := s.Match.Chat[5]; line.Subject.Name != "b" || line.Words != "b: a: hello there" || s.Prints[3].Words != "" {
		t.Errorf("the chat has %+v", line)
	}
}

func playerAt(number sharedgame.EntityNumber, origin vec) state {
	return state{
		Number: number, Type: sharedgame.EntityPlayer, Origin: origin, Solid: sharedgame.SolidBox, Contents: bsp.ContentsPlayer,
		Box: sharedgame.Box{}.Grown(16),
	}
}

// The eye is at (-400, 0, 100), and looks along +X at a wall at x = 300.
func TestOnlyFriendsInSightAndTheEnemyAimedAtAreNamed(t *testing.T) {
	red, blue := sharedgame.TeamRed, sharedgame.TeamBlue
	th := newMatch(t, "ctf", red, red, red, blue, blue)
	th.entities = []state{playerAt(2, vec{0, 100, 24}), playerAt(3, vec{400, 100, 24}), playerAt(4, vec{0, -100, 24}), playerAt(5, vec{400, 0, 100})}
	names := func() (tags []string, aimed Text) {
		th.run(time.Second)
		m := th.print(sharedgame.PrintLow, "").Match
		for _, tag := range m.Tags {
			tags = append(tags, tag.Name)
		}
		return tags, m.Aimed.Text
	}
	if tags, aimed := names(); !slices.Equal(tags, []string{"b"}) || aimed.Opacity != 0 {
		t.Errorf("%q are tagged, and %+v is aimed at through a wall", tags, aimed)
	}
	th.entities[3].Origin[0] = 200
	if _, aimed := names(); aimed != (Text{"e", 1}) {
		t.Errorf("%+v is aimed at", aimed)
	}
}

func TestTheChaseCameraStaysBehindItsPlayerAndOutOfWalls(t *testing.T) {
	th := newMatch(t, "deathmatch", sharedgame.TeamSpectator, sharedgame.TeamNone)
	for x, want := range map[float32]float32{0: 96, 250: 294} {
		chased := playerAt(2, vec{x, 0, 24})
		chased.Angles[sharedgame.Yaw] = 180
		th.entities = []state{chased}
		th.step()
		newest := th.stream.Snapshots.Newest()
		newest.Player.Chased = 2
		if view := th.Feel(View{}, newest.Time().Duration()); view.Eye.Sub(vec{want, 0, 68}).Len() > 0.1 || !view.Outside || view.Angles[sharedgame.Yaw] != 180 {
			t.Errorf("behind a player at x = %v it is %+v", x, view)
		}
	}
}

func TestTheChaseCameraLooksDownWithItsPlayer(t *testing.T) {
	th := newMatch(t, "deathmatch", sharedgame.TeamSpectator, sharedgame.TeamNone)
	th.entities = []state{playerAt(2, vec{0, 0, 24})}
	th.entities[0].Twist[sharedgame.TwistPitch] = sharedgame.AngleOf(45)
	th.step()
	newest := th.stream.Snapshots.Newest()
	newest.Player.Chased = 2
	if view := th.Feel(View{}, newest.Time().Duration()); view.Angles[sharedgame.Pitch] != 45 {
		t.Errorf("it looks along %v", view.Angles)
	}
}
