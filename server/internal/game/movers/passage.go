package movers

import (
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// This file says what doors, buttons and lifts are to monsters and bots. Stop 0 is the bottom, and 1 the top.

// Ends returns its two poses.
func (d *Door) Ends() ([2]sharedgame.Pose, bool) { return [2]sharedgame.Pose{d.Bottom, d.Top}, false }

// Presence counts a moving door as at the end that it is bound for.
func (d *Door) Presence(w *game.World, stop int) nav.Presence {
	switch {
	case d.raised() != (stop == 1):
		return 0
	case stop == 0 && d.admitsMonsters(w):
		return nav.Delays
	}
	return nav.Blocks | nav.Bears
}

// admitsMonsters reports whether it opens for anyone who comes up to it.
func (d *Door) admitsMonsters(w *game.World) bool {
	master := d.master(w)
	return (master.Options.Proximity || d.TakesUseKey()) && !d.Swapped && !master.Options.NoMonsters && !master.Options.Locked && !d.Options.Locked
}

// Admits counts on a door without a name to wait for nothing else in the map.
func (d *Door) Admits(w *game.World) (inPerson, bySwitch bool) {
	master := d.master(w)
	bySwitch = !d.Swapped && !master.Options.Locked && !d.Options.Locked
	return bySwitch && (master.Options.Proximity || d.TakesUseKey() || master.Targetname == "" && d.Targetname == ""), bySwitch
}

func (b *button) Yields() (byHand, now bool) {
	byHand = b.Touchable || b.keyMode() != 0
	return byHand, !b.Locked && (b.Touchable && !b.raised() || b.TakesUseKey() && b.atRest() && b.usable())
}

// Serve opens it.
func (d *Door) Serve(w *game.World, stop int, by *game.Entity) bool {
	if stop == 1 && !d.raised() && d.admitsMonsters(w) {
		w.Use(d.master(w), game.Use{Other: by.Handle(), Activator: by.Handle(), Type: game.UseToggle})
	}
	return d.atRest() && d.raised() == (stop == 1)
}

// Loan is a lift's being moved by monsters. It goes back afterwards, so that they never strand a player.
type Loan struct {
	Out, FromTop bool
	Free         sharedgame.Time // until then it answers only to its rider
}

// loanStay lets a monster get on or off before another calls the lift away.
const loanStay = 2 * sharedgame.Second

func (p *plat) Ends() ([2]sharedgame.Pose, bool) { return [2]sharedgame.Pose{p.Bottom, p.Top}, true }

func (p *plat) Presence(_ *game.World, stop int) nav.Presence {
	switch {
	case p.carriesMonsters():
		return nav.Blocks | nav.Bears | nav.Delays
	case p.raised() == (stop == 1):
		return nav.Blocks | nav.Bears
	}
	return 0
}

// carriesMonsters reports whether a player could work it by stepping on.
func (p *plat) carriesMonsters() bool {
	awaitsUse := p.Returns && p.Position == AtTop && p.NextThink == 0
	return !p.IgnoreTriggers && !awaitsUse && (p.Returns || p.TopTrigger || p.BottomTrigger)
}

func (p *plat) Serve(w *game.World, stop int, by *game.Entity) bool {
	up := stop == 1
	if p.raised() == up || !p.atRest() {
		return p.atRest()
	}
	for player := range w.Players() {
		if player.Core().Ground == p.Handle() {
			return false
		}
	}
	if p.carriesMonsters() && (by.Ground == p.Handle() || w.Time() >= p.Loan.Free) {
		if !p.Loan.Out {
			p.Loan = Loan{Out: true, FromTop: p.raised()}
		}
		p.send(w, up, by.Handle())
	}
	return false
}

// mindLoan follows an arrival.
func (p *plat) mindLoan(w *game.World) {
	p.Loan.Free = w.Time() + loanStay
	if p.Loan.Out = p.Loan.Out && !p.Returns && p.raised() != p.Loan.FromTop; p.Loan.Out {
		w.ThinkIn(p, platStay)
	}
}
