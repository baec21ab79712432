package modes

import (
	"errors"
	"fmt"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// A player's points, beside one for each frag.
const (
	capturePoints = 5
	matePoints    = 1 // for each other player of the side that captures
	assistPoints  = 1 // for a return, or a carrier killed, within assistTime before a capture
	returnPoints  = 1
	carrierPoints = 2 // for killing the enemy who has the flag
	defencePoints = 1 // for killing an enemy within defenceReach of the own flag or the own side's carrier

	assistTime   = 10 * sharedgame.Second
	defenceReach = 400
)

// captureTheFlag is red against blue, for each other's flag.
type captureTheFlag struct{ teamDeathmatch }

func (captureTheFlag) Starts(_ *game.World, actor game.Actor) game.Starts {
	own := player.RedStart
	if actor.(*player.Player).Side == sharedgame.TeamBlue {
		own = player.BlueStart
	}
	return game.Starts{Classes: []string{own, player.MatchStart, player.SingleStart}, Scattered: true}
}

func (captureTheFlag) Leave(w *game.World, actor game.Actor) {
	_ = DropFlag(w, actor.(*player.Player)) // most have none
}

func (c captureTheFlag) Killed(w *game.World, actor game.Actor, blow game.Damage) {
	victim, ok := actor.(*player.Player)
	if !ok {
		return
	}
	if killer, points := settleFrag(w, victim, blow); points > 0 {
		own, theirs := flagOf(w, killer.Side), flagOf(w, victim.Side)
		isNear := func(f flag) bool { return f.At.Sub(victim.State.Origin).Len() <= defenceReach }
		switch {
		case own.Carrier == victim.Handle():
			killer.Score, killer.HelpedAt = killer.Score+carrierPoints, w.Time()
		case own.lies() && isNear(own), theirs.State == sharedgame.FlagCarried && theirs.Carrier != killer.Handle() && isNear(theirs):
			killer.Score += defencePoints
		}
	}
	c.Leave(w, victim)
}

func (captureTheFlag) Tick(w *game.World) {
	for _, side := range sharedgame.Sides() {
		flagOf(w, side).keep()
	}
	referee(w, max(w.Match.Scores[0], w.Match.Scores[1]), w.Rules.Match.CaptureLimit, "capture")
}

// DropFlag has a player let go of the flag that it carries.
func DropFlag(w *game.World, p *player.Player) error {
	if !p.Side.IsSide() || flagOf(w, p.Side.Rival()).Carrier != p.Handle() {
		return errors.New("you carry no flag")
	}
	f := flagOf(w, p.Side.Rival())
	w.Broadcast(sharedgame.PrintHigh, fmt.Sprintf("%s has lost the %v flag.\n", p.Name, f.side))
	f.drop(p)
	return nil
}

// touch is a living player's meeting with the flag, at its base or where it has fallen.
func (f flag) touch(p *player.Player) {
	switch theirs := flagOf(f.w, f.side.Rival()); {
	case p.Side == f.side.Rival():
		f.giveTo(p)
		f.proclaim("ctf/flagtk.wav", "%s has taken the %v flag.\n", p.Name, f.side)
	case p.Side != f.side:
	case f.State == sharedgame.FlagDropped:
		p.Score, p.HelpedAt = p.Score+returnPoints, f.w.Time()
		f.goHome()
		f.proclaim("ctf/flagret.wav", "%s has returned the %v flag.\n", p.Name, f.side)
	case theirs.Carrier == p.Handle():
		theirs.proclaim("ctf/flagcap.wav", "%s has captured the %v flag, in %.1f s.\n", p.Name, theirs.side, (f.w.Time() - theirs.Since).Seconds())
		theirs.goHome()
		scoreCapture(f.w, p)
	}
}

func (f flag) proclaim(sound, format string, args ...any) {
	announce(f.w, sound)
	f.w.Broadcast(sharedgame.PrintHigh, fmt.Sprintf(format, args...))
}

func scoreCapture(w *game.World, carrier *player.Player) {
	*w.Match.Scores.Of(carrier.Side)++
	carrier.Score, carrier.Captures = carrier.Score+capturePoints, carrier.Captures+1
	for p := range player.All(w) {
		if p == carrier || p.Side != carrier.Side {
			continue
		}
		if p.Score += matePoints; p.HelpedAt != 0 && w.Time() <= p.HelpedAt+assistTime {
			p.Score, p.HelpedAt = p.Score+assistPoints, 0
		}
	}
}
