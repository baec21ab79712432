package server

import (
	"errors"
	"strings"

	"glint/server/internal/game"
	"glint/server/internal/game/modes"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// MatchRules are the settings of a game of several players.
type MatchRules = game.MatchRules

// SetMatchRules changes them for the game that is running, at once.
func (s *Server) SetMatchRules(rules MatchRules) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.settings.Match = rules; s.world != nil {
		s.world.Rules.Match = rules
	}
}

func changeTeam(s *Server, c *client, args []string) (string, error) {
	teams := map[string]sharedgame.Team{
		"red": sharedgame.TeamRed, "blue": sharedgame.TeamBlue, "spectator": sharedgame.TeamSpectator, "play": sharedgame.TeamNone,
	}
	team, known := teams[strings.ToLower(strings.Join(args, " "))]
	if !known {
		return "", errUsage
	}
	return "", s.showRefusal(c, modes.ChangeTeam(s.world, c.entity(), team))
}

func dropFlag(s *Server, c *client, args []string) (string, error) {
	if len(args) > 0 {
		return "", errUsage
	}
	return "", s.showRefusal(c, modes.DropFlag(s.world, c.entity()))
}

// showRefusal puts an error on a player's screen, for a request that a key or a menu makes while the console is closed.
// It goes with the chat, since only that is shown to the dead and to one who chases too.
func (s *Server) showRefusal(c *client, err error) error {
	if err != nil {
		why := err.Error()
		s.world.Say(c.entity().Handle(), sharedgame.PrintChat, strings.ToUpper(why[:1])+why[1:]+".\n")
	}
	return err
}

// A player may say chatBurst lines at once, and then one in each chatPeriod.
const (
	chatBurst  = 4
	chatPeriod = 2 * sharedgame.Second
)

// chat returns the request that says a line to all, or with sharedgame.PrintTeamChat to the speaker's team.
func chat(kind sharedgame.PrintKind) func(*Server, *client, []string) (string, error) {
	return func(s *Server, c *client, args []string) (string, error) {
		w, text := s.world, sharedgame.CleanText(strings.Join(args, " "), sharedgame.MaxChat)
		if text == "" {
			return "", errUsage
		}
		if c == nil {
			w.Say(game.Handle{}, kind, "[server] "+text+"\n")
			return "", nil
		}
		speaker := c.entity()
		if speaker.TalkedUntil > w.Time()+(chatBurst-1)*chatPeriod {
			return "", errors.New("you talk too fast: wait a moment")
		}
		speaker.TalkedUntil = max(speaker.TalkedUntil, w.Time()) + chatPeriod
		line := speaker.Name + ": " + text + "\n"
		if kind == sharedgame.PrintChat {
			w.Say(game.Handle{}, kind, line)
			return "", nil
		}
		for p := range player.All(w) {
			if p.Side == speaker.Side && !p.Fights(w, speaker) {
				w.Say(p.Handle(), kind, line)
			}
		}
		return "", nil
	}
}
