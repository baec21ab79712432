package modes

import (
	"errors"
	"fmt"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

const (
	// switchWait is the least time between a player's changes of team.
	switchWait = 5 * sharedgame.Second
	// loadingGrace is how long uneven teams are put down to players who are still loading the level.
	loadingGrace = 20 * sharedgame.Second
)

// teamDeathmatch is red against blue, for frags.
type teamDeathmatch struct{ deathmatch }

func (teamDeathmatch) Join(w *game.World, actor game.Actor) {
	if p := actor.(*player.Player); p.Side == sharedgame.TeamNone {
		p.Side = weakerSide(w, p)
	}
}

func (teamDeathmatch) Killed(w *game.World, actor game.Actor, blow game.Damage) {
	if victim, ok := actor.(*player.Player); ok {
		scorer, points := settleFrag(w, victim, blow)
		*w.Match.Scores.Of(scorer.Side) += points
	}
}

// Revive evens the teams with those who are dead anyway, and with bots before people.
func (teamDeathmatch) Revive(w *game.World, actor game.Actor) {
	p := actor.(*player.Player)
	others, bots := count(w, p.Side, p)
	rivals, _ := count(w, p.Side.Rival(), p)
	if w.Rules.Match.EvenTeams && others > rivals && (p.Bot || bots == 0) && w.Time() >= loadingGrace {
		p.Side = p.Side.Rival()
		w.Broadcast(sharedgame.PrintHigh, fmt.Sprintf("%s is moved to the %v team, to keep the teams even.\n", p.Name, p.Side))
	}
	p.Respawn(w)
}

func (teamDeathmatch) Tick(w *game.World) {
	referee(w, max(w.Match.Scores[0], w.Match.Scores[1]), w.Rules.Match.FragLimit, "frag")
}

// count returns how many are on a team, but for one player, and how many of those are bots.
func count(w *game.World, team sharedgame.Team, except *player.Player) (players, bots int) {
	for p := range player.All(w) {
		if p != except && p.Side == team {
			if players++; p.Bot {
				bots++
			}
		}
	}
	return players, bots
}

// weakerSide returns the one with fewer players beside a newcomer, or else the one that is behind, or else red.
func weakerSide(w *game.World, newcomer *player.Player) sharedgame.Team {
	red, _ := count(w, sharedgame.TeamRed, newcomer)
	blue, _ := count(w, sharedgame.TeamBlue, newcomer)
	if scores := &w.Match.Scores; blue < red || blue == red && *scores.Of(sharedgame.TeamBlue) < *scores.Of(sharedgame.TeamRed) {
		return sharedgame.TeamBlue
	}
	return sharedgame.TeamRed
}

// ChangeTeam moves a player to a team at its own wish. With TeamNone it plays wherever the mode puts it.
func ChangeTeam(w *game.World, p *player.Player, team sharedgame.Team) error {
	if err := mayChange(w, p, team); err != nil {
		return err
	}
	w.Mode().Leave(w, p)
	p.Side, p.SwitchedAt, p.HelpedAt = team, max(w.Time(), 1), 0
	w.Mode().Join(w, p)
	p.Respawn(w)
	switch {
	case p.Spectates():
		w.Broadcast(sharedgame.PrintHigh, p.Name+" looks on.\n")
	case p.Side.IsSide():
		w.Broadcast(sharedgame.PrintHigh, fmt.Sprintf("%s joins the %v team.\n", p.Name, p.Side))
	default:
		w.Broadcast(sharedgame.PrintHigh, p.Name+" joins the game.\n")
	}
	return nil
}

func mayChange(w *game.World, p *player.Player, team sharedgame.Team) error {
	there, bots := count(w, team, p)
	rivals, _ := count(w, team.Rival(), p)
	switch {
	case w.Rules.Mode == sharedgame.ModeSinglePlayer:
		return errors.New("a single player's game has no teams and no spectators")
	case team.IsSide() && !w.Rules.Mode.HasTeams():
		return errors.New("this game has no teams: there is only play and spectator")
	case w.Match.Over():
		return errors.New("the match is over")
	case team == p.Side || team == sharedgame.TeamNone && !p.Spectates():
		return errors.New("you are there already")
	case p.SwitchedAt != 0 && w.Time() < p.SwitchedAt+switchWait:
		return fmt.Errorf("you can change once in %v s", switchWait.Seconds())
	case team.IsSide() && w.Rules.Match.EvenTeams && there-bots > rivals: // a bot makes room at its next death
		return fmt.Errorf("the %v team has more players already", team)
	}
	return nil
}
