package cgame

import (
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// This file is the part of a Prediction that concerns the weapon.

// Arms returns the player's weapon and stock after the newest command.
func (p *Prediction) Arms() (*sharedgame.Arms, *sharedgame.Stock) {
	return &p.state.arms, &p.state.stock
}

// wield runs the weapon through the command of an entry whose course has made its move.
func (p *Prediction) wield(entry *predicted) {
	entry.outcome = weapon.Step(&entry.after.arms, &entry.after.stock, entry.command, &entry.after.MoveState)
	if entry.outcome.Act != sharedgame.ActNone && p.onDeed != nil {
		p.onDeed(&entry.outcome, &entry.after.MoveState, sharedgame.CommandEnd(entry.number).Duration())
	}
}

// anticipate shows a click before its command has ended. A press is latched, so it is sure to be in that command.
func (p *Prediction) anticipate(next *course, unfinished sharedgame.Command) {
	pressed := unfinished.Buttons &^ p.history[p.newest%predictedCommands].command.Buttons
	if pressed&(sharedgame.ButtonAttack|sharedgame.ButtonSecondary) != 0 {
		p.early = predicted{number: p.newest + 1, command: unfinished, after: *next}
		p.wield(&p.early)
	}
}

// lastDeed returns the serial of the newest that is predicted.
func (p *Prediction) lastDeed() uint8 {
	if p.early.number > p.newest && p.early.outcome.Act != sharedgame.ActNone {
		return p.state.arms.Deeds + 1
	}
	return p.state.arms.Deeds
}

// eachLaunch calls do for the projectiles of the commands after one.
func (p *Prediction) eachLaunch(after int64, do func(flight)) {
	for number := max(after, p.newest-predictedCommands) + 1; p.started && number <= p.newest+1; number++ {
		entry := &p.history[number%predictedCommands]
		if number > p.newest {
			entry = &p.early
		}
		if o := &entry.outcome; entry.number == number && o.Act.Fires() && o.Fuse > 0 {
			move, launched := &entry.after.MoveState, sharedgame.CommandEnd(number)
			f := flight{
				Missile: sharedgame.Missile{Kind: o.Attack.Missile, Serial: o.Serial, Launched: launched},
				angles:  sharedgame.Degrees(move.ViewAngles), at: launchTick(launched),
			}
			if f.origin, f.velocity = o.Throw(move); weapon.MissileOf(f.Kind).Lobbed {
				f.Gravity = move.Gravity
			}
			do(f)
		}
	}
}
