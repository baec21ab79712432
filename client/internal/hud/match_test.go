package hud

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// among puts a status in a match, as the last of some players, whose scores fall with their numbers.
func among(s *cgame.Status, mode sharedgame.Mode, players int, name string, change func(*sharedgame.Match)) *cgame.Status {
	match := sharedgame.Match{Mode: mode, Terms: sharedgame.Terms{ScoreLimit: 30, TimeLimit: 600_000}}
	for i := range players {
		p := sharedgame.Contestant{Number: sharedgame.EntityNumber(i + 1), Name: fmt.Sprint(name, i+1), Ping: 40, Record: sharedgame.Record{Score: players - i}}
		if mode.HasTeams() {
			p.Team = sharedgame.Sides()[i%2]
		}
		match.Players = append(match.Players, p)
	}
	change(&match)
	self := sharedgame.EntityNumber(players)
	s.At, s.Match = 61500*time.Millisecond, cgame.MatchStatus{Standings: cgame.NewStandings(match, "Hall"), Self: self, Viewed: self}
	return s
}

func asItIs(*sharedgame.Match) {}

func TestEachPartOfAMatchIsWritten(t *testing.T) {
	const deathmatch, ctf = sharedgame.ModeDeathmatch, sharedgame.ModeCTF
	over := func(m *sharedgame.Match) { m.EndedAt = 60_000 }
	h := newHUD(t)
	for _, c := range []struct {
		want   string
		mode   sharedgame.Mode
		change func(*sharedgame.Match)
	}{
		{"to30 8:59 2 nd 1 73", deathmatch, asItIs},
		{"1:01 2 nd", deathmatch, func(m *sharedgame.Match) { m.Terms = sharedgame.Terms{} }},
		{"3 OUT 1 12 Youhavetheflag.Yoursisaway.", ctf, func(m *sharedgame.Match) {
			m.Scores, m.Flags = [2]int{3, 1}, [2]sharedgame.FlagNews{{State: sharedgame.FlagCarried, Carrier: 2}, {State: sharedgame.FlagDropped, ReturnsAt: 73_000}}
		}},
		{"p1hastheblueflag", ctf, func(m *sharedgame.Match) { m.Flags[1] = sharedgame.FlagNews{State: sharedgame.FlagCarried, Carrier: 1} }},
		{"9:00 to30 DEATHMATCH Hall PING DEATHS SCORE 40 0 2 1 p1 40 0 1 2 p2 p1WINS Nextmatchin14s", deathmatch, over},
		{"YOUWIN", deathmatch, func(m *sharedgame.Match) { over(m); m.Players[1].Score = 3 }},
		{"ADRAW", deathmatch, func(m *sharedgame.Match) { over(m); m.Players[1].Score = 2 }},
		{"BLUEWINS", ctf, func(m *sharedgame.Match) { over(m); m.Scores[1] = 1 }},
		{"ADRAW", ctf, over},
		{"SPECTATORS p1", deathmatch, func(m *sharedgame.Match) { over(m); m.Players[0].Team = sharedgame.TeamSpectator }},
	} {
		got := strings.Join(h.texts(h.drawn(image.Pt(1280, 720), among(atRest(), c.mode, 2, "p", c.change), usual)), " ")
		// Whether a space parts two texts depends on the font.
		if !strings.Contains(strings.ReplaceAll(got, " ", ""), strings.ReplaceAll(c.want, " ", "")) {
			t.Errorf("%q is not in %q", c.want, got)
		}
	}
}

func TestTheScoreboardListsAllOrElseCountsTheRestAndKeepsTheOwnLine(t *testing.T) {
	h, options := newHUD(t), usual
	options.Match.Scores = true
	for _, mode := range []sharedgame.Mode{sharedgame.ModeDeathmatch, sharedgame.ModeTeam} {
		for size, fits := range map[image.Point]bool{{1280, 720}: true, {320, 180}: false} {
			texts := h.texts(h.drawn(size, among(atRest(), mode, 64, "p", asItIs), options))
			listed, counted := 0, 0
			for _, text := range texts {
				var n int
				if _, err := fmt.Sscanf(text, "+%d", &n); err == nil {
					counted += n
				} else if strings.Contains(text, "p") {
					listed++
				}
			}
			own := slices.ContainsFunc(texts, func(text string) bool { return strings.HasSuffix(text, "p64") })
			if listed+counted != 64 || (counted == 0) != fits || !own {
				t.Errorf("mode %d at %v: %d are listed and %d counted in %q", mode, size, listed, counted, texts)
			}
		}
	}
}

// eachViewOfAMatch calls draw with all that a match can show at once, in each of its states.
func eachViewOfAMatch(players int, words string, draw func(what string, s *cgame.Status, options *Options)) {
	name := strings.Repeat("W", 20)
	for mode := sharedgame.ModeCoop; mode <= sharedgame.ModeCTF; mode++ {
		for _, state := range []string{"playing", "scores", "dying", "dead", "over", "chasing"} {
			s := among(crowded(words), mode, players, name, func(m *sharedgame.Match) {
				m.Scores, m.Players[players-1].Killer = [2]int{-999, 9999}, 1
				if m.Flags[0] = (sharedgame.FlagNews{State: sharedgame.FlagCarried, Carrier: 1}); state == "over" {
					m.EndedAt = 1
				}
				for i := 2; i < players; i += 9 {
					m.Players[i].Team = sharedgame.TeamSpectator
				}
			})
			who, options := cgame.Who{Name: name, Team: sharedgame.TeamRed}, usual
			line := cgame.Line{Text: shown(words), Kind: sharedgame.PrintTeamChat, Parties: cgame.Parties{Subject: who, Killer: who, Weapon: sharedgame.ItemBFG}}
			m := &s.Match
			s.Deaths[3], m.Chat, m.Fragged, m.Aimed = line, [6]cgame.Line{line, line, line, line, line, line}, line, cgame.Line{Text: shown(name)}
			for _, at := range []mgl32.Vec3{{100, 0, 0}, {100, 99, 0}, {100, 0, 55}, {-100, 0, 0}, {0, 5, 0}} {
				m.Tags = append(m.Tags, cgame.Tag{Who: who, At: at, Opacity: 1})
			}
			options.Match = MatchOptions{Scores: state == "scores", Typing: Typing{true, true, words, words}, FireKey: "MOUSE1", JumpKey: "SPACE", JoinKey: "j"}
			if s.MayRespawn, m.Spectating = state == "dead", state == "chasing"; state == "dead" || state == "dying" {
				s.Fallen = 1
			}
			draw(fmt.Sprintf("mode %d with %d, %s", mode, players, state), s, &options)
		}
	}
}

func TestAMatchStaysInAPictureOfAnyShape(t *testing.T) {
	h := newHUD(t)
	for _, size := range []image.Point{{320, 180}, {400, 800}, {1280, 720}} {
		for _, scale := range []float32{1, 3} {
			for _, players := range []int{1, 255} {
				eachViewOfAMatch(players, strings.Repeat("word ", 34), func(what string, s *cgame.Status, options *Options) {
					options.Scale = scale
					frame := h.drawn(size, s, *options)
					if at := slices.IndexFunc(frame.Quads, func(q scene.Quad) bool { return !q.Area.In(image.Rectangle{Max: size}) }); at >= 0 {
						t.Errorf("%s at %v and scale %v: quad %d of %d is at %v", what, size, scale, at, len(frame.Quads), frame.Quads[at].Area)
					}
				})
			}
		}
	}
}

func TestDrawingAMatchAllocatesNothing(t *testing.T) {
	h, frame := newHUD(t), newFrame(image.Pt(640, 360))
	eachViewOfAMatch(16, "Some words", func(what string, s *cgame.Status, options *Options) {
		if allocations := testing.AllocsPerRun(3, func() {
			frame.Quads = frame.Quads[:0]
			h.Draw(frame, s, options, time.Second)
		}); allocations != 0 {
			t.Errorf("%s: it allocates %v times", what, allocations)
		}
	})
}
