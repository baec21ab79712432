package client

import (
	"slices"
	"strings"
	"testing"

	"glint/assets"
	"glint/client/internal/keys"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// matchHost starts a match in place of a single player's game.
type matchHost struct{ *testHost }

func (h matchHost) Start(level *assets.Level) (netchan.Conn, error) {
	with := testSettings
	with.Mode, with.MaxClients, with.MaxEntities = sharedgame.ModeTeam, 4, 256
	h.Load(level, with)
	near, far := netchan.Pipe()
	return near, h.Connect(far)
}

func startMatch(t *testing.T) *player {
	p := start(t)
	p.Client.host = matchHost{p.host}
	p.do("map yard; wait 2")
	return p
}

// tap presses a key and lets it go, as a window reports that.
func (p *player) tap(key string, types rune) {
	p.handle(&keys.Event{Kind: keys.KindKey, Key: key, Down: true})
	if types != 0 {
		p.handle(&keys.Event{Kind: keys.KindText, Rune: types})
	}
	p.frames(1)
	p.handle(&keys.Event{Kind: keys.KindKey, Key: key})
	p.frames(1)
}

func (p *player) typeLine(opener rune, text, closer string) {
	for _, r := range string(opener) + text {
		p.tap(string(r), r)
	}
	p.tap(closer, 0)
}

func TestTypedChatIsTextAndItsKeysDoNothingElse(t *testing.T) {
	p := startMatch(t)
	before := p.report().Player.Origin
	p.typeLine('t', `w"; quit; $fov `+"`", keys.Enter)
	p.typeLine('t', "never mind", keys.Escape)
	p.typeLine('y', "go", keys.Enter)
	if want := "player: w\"; quit; $fov `\n[team] player: go\n"; !strings.HasSuffix(p.log.String(), want) {
		t.Errorf("the log is %q", &p.log)
	}
	if at := p.report().Player.Origin; p.quit || p.dropDown.Open || at != before {
		t.Errorf("quit is %v, the console %v, and the player goes from %v to %v", p.quit, p.dropDown.Open, before, at)
	}
	for range 3 {
		p.typeLine('t', "x", keys.Enter)
	}
	if line := p.session.level().game.Status(0, 0).Match.Chat[5]; !strings.Contains(line.Words, "Not sent: you talk too fast") {
		t.Errorf("after a fifth line the chat shows %q", line.Words)
	}
}

func TestAChatLineCanBeginWithAText(t *testing.T) {
	p := startMatch(t)
	for command, want := range map[string]string{"messagemode to all": "\nplayer: to all\n", "messagemode2 to us": "\n[team] player: to us\n"} {
		p.do(command)
		if p.tap(keys.Enter, 0); !strings.HasSuffix("\n"+p.log.String(), want) {
			t.Errorf("after %s the log is %q", command, &p.log)
		}
	}
}

func TestTabIsTheInventoryOnlyForASinglePlayer(t *testing.T) {
	alone, inMatch := start(t), startMatch(t)
	alone.do("map yard")
	for _, p := range []*player{alone, inMatch} {
		if p.tap(keys.Tab, 0); p.hud.inventory != (p == alone) {
			t.Errorf("alone %v: the inventory is open: %v", p == alone, p.hud.inventory)
		}
	}
}

func TestADemoHasTheScores(t *testing.T) {
	p := startMatch(t)
	p.do("record m; wait 4; kill; wait 10; stop; demo m")
	first, last := p.report(), p.do("wait 8")
	want := sharedgame.ScoreReport{Number: 1, Name: "player", Team: "red"}
	if !slices.Equal(first.Scores, []sharedgame.ScoreReport{want}) {
		t.Errorf("it begins with %+v", first.Scores)
	}
	if want.Score, want.Deaths = -1, 1; !slices.Equal(last.Scores, []sharedgame.ScoreReport{want}) || last.TeamScores["red"] != -1 {
		t.Errorf("it ends with %+v and %v", last.Scores, last.TeamScores)
	}
}

func TestASpectatorsFlightIsPredicted(t *testing.T) {
	p := startMatch(t)
	state := p.do("team spectator; +forward; +moveup; wait 80; -forward; -moveup; addbot; wait 2; +attack; wait 2; -attack; wait 80")
	if state.Prediction.Checked < 100 || state.Prediction.Misses > 0 || state.Player.Health != 100 {
		t.Errorf("got %+v, and following the bot %+v", state.Prediction, state.Player)
	}
}
