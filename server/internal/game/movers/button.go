package movers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_button"}, Brushes: true,
		Help: "Slides in along angle, fires its targets with toggle 1 when it gets there, and comes back. " +
			"With the toggle key it also fires toggle 0 once it is back. With the hold key it fires set 1 each tick that it is held in, " +
			"and toggle 0 once it is back. A button that takes the use key heeds players only. " +
			"Its textures show frames 0 and 1 when it is in and 2 and 3 when it is out; in q2 the other way round.",
		New: func() game.Actor {
			return &button{Mover: Mover{Entity: game.Entity{Wait: 3 * sharedgame.Second}, Speed: 40}, Lip: 4}
		},
		Notes:   map[string]string{"wait": "seconds that it stays in; -1 is for ever", "health": "the damage that presses a shootable button"},
		Accepts: []string{"Press", "UnPress", "Toggle", "Lock", "Unlock", "LockToggle"},
		Reports: []string{
			"OnPress", "OnPressed", "OnUnPress", "OnUnPressed", "OnTouchPress", "OnTouchUnPress",
			"OnContinuousPress", "OnContinuousPressed", "OnContinuousUnPress", "OnContinuousUnPressed", "OnKilled", "OnRevive",
		},
	})
}

type button struct {
	Mover
	game.UseKeyFlags
	Lip    float32 `key:"lip" help:"how much of it still stands out when it is in"`
	Sounds int     `key:"sounds" help:"1 silences it"`

	StartPressed bool `flag:"xp=1" help:"starts in, and comes out when it is used"`
	NoMonsters   bool `flag:"xp=2" help:"monsters cannot press it"`
	Touchable    bool `flag:"xp=4" help:"a touch presses it; in q2 any button that has neither health nor a targetname"`
	Shootable    bool `flag:"xp=8" help:"goes in when its health is gone; in q2 any button that has health"`
	Toggleable   bool `flag:"xp=16" help:"with the toggle key, or a wait of -1, it stays in until it is used again"`
	Locked       bool `flag:"xp=32" help:"starts locked"`

	Held  bool // by the use key
	Fired bool // its targets have heard of this press
}

const buttonSound = "switches/butn2.wav"

func (b *button) Spawn(w *game.World) error {
	direction := b.TakeDirection()
	if err := b.setUp(w); err != nil {
		return err
	}
	b.MoveType, b.Top.Origin = game.MoveStop, b.Bottom.Origin.Add(b.slide(direction, b.Lip))
	if w.Dialect == sharedgame.DialectQ2 {
		b.Shootable, b.Touchable = b.Health > 0, b.Health <= 0 && b.Targetname == ""
	}
	switch {
	case b.Shootable:
		b.TakeDamage, b.Health = game.DamageYes, max(b.Health, 1)
	case !b.Touchable:
		b.UseKey.Mode = b.Mode()
	}
	if b.StartPressed {
		b.Position, b.Fired = AtTop, true
		w.Place(b, b.Top)
	}
	if b.Sounds != 1 {
		b.Voice.Start = buttonSound
	}
	b.State.Effects |= sharedgame.EffectsAnimCycle2
	b.showState(w)
	return nil
}

func (b *button) showState(w *game.World) {
	if b.State.Frame = 2; (b.Position == AtTop) == (w.Dialect == sharedgame.DialectXP) {
		b.State.Frame = 0
	}
}

// keyMode is the one way in which it takes the use key, disabled or not, or 0.
func (b *button) keyMode() game.UseMode {
	modes := b.UseKey.Mode &^ game.UseDisabled
	return modes & -modes
}

func (b *button) latches() bool {
	return b.Toggleable && (b.keyMode() == game.UseByToggle || b.Wait < 0)
}

// usable reports whether a use would move it.
func (b *button) usable() bool {
	if b.Position == AtTop {
		return b.latches() || b.Wait >= 0 && b.NextThink == 0 && !b.Held
	}
	return b.Position == AtBottom || b.Position == GoingDown && b.keyMode() != game.UseByToggle
}

func (b *button) Use(w *game.World, use game.Use) {
	activator, holds := w.Entity(use.Activator), b.keyMode() == game.UseByHold && use.Type == game.UseSet
	switch {
	case holds && use.Value == 0:
		if b.Held {
			b.move(w, false, b.Activator)
		}
	case b.keyMode() != 0 && !activator.IsPlayer(), b.NoMonsters && activator.IsMonster():
	case b.Locked:
		b.refuse(w, activator)
	case holds:
		b.hold(w, use.Activator)
	case b.usable() && (!use.Repeated || !b.raised() && !b.latches()):
		b.move(w, !b.raised(), use.Activator)
	}
}

func (b *button) hold(w *game.World, player game.Handle) {
	wasHeld := b.Held
	if b.Held = true; !b.raised() {
		b.move(w, true, player)
	} else if wasHeld && b.Position == AtTop && w.Time() > b.State.Motion.Travel.End() {
		w.Fire(b, game.Firing{Target: b.Target, Use: game.Use{Activator: player, Type: game.UseSet, Value: 1, Repeated: true}}, b.Delay)
		w.Report(b, "OnContinuousPressed", player)
	}
}

func (b *button) Touch(w *game.World, touch game.Touch) {
	by := touch.Other
	if b.Touchable && !b.Locked && !b.raised() && by.Health > 0 && (by.IsPlayer() || by.IsMonster() && !b.NoMonsters && w.Dialect == sharedgame.DialectXP) {
		b.move(w, true, by.Handle())
	}
}

func (b *button) Die(w *game.World, damage game.Damage) {
	if b.Locked || b.NoMonsters && w.Entity(damage.Attacker).IsMonster() || !b.usable() {
		b.Health = b.MaxHealth
		return
	}
	b.TakeDamage = game.DamageNo
	w.Report(b, "OnKilled", damage.Attacker)
	b.move(w, !b.raised(), damage.Attacker)
}

func (b *button) OnSignal(w *game.World, signal game.Signal) {
	switch {
	case workLock(&b.Locked, signal), b.Locked:
	case signal.Is("Press"), signal.Is("UnPress"):
		b.move(w, signal.Is("Press"), signal.Activator)
	case signal.Is("Toggle"):
		b.move(w, !b.raised(), signal.Activator)
	}
}

func (b *button) move(w *game.World, in bool, activator game.Handle) {
	if in == b.raised() {
		return
	}
	b.Activator, b.NextThink, b.Held = activator, 0, b.Held && in
	b.depart(w, in, 0)
	b.showState(w)
	plain, touched, held := "OnUnPress", "OnTouchUnPress", "OnContinuousUnPress"
	if in {
		plain, touched, held = "OnPress", "OnTouchPress", "OnContinuousPress"
	}
	w.Report(b, plain, activator)
	if b.Touchable {
		w.Report(b, touched, activator)
	} else if b.keyMode() == game.UseByHold {
		w.Report(b, held, activator)
	}
}

// Think brings it back when its wait is over.
func (b *button) Think(w *game.World) {
	if !b.Held {
		b.move(w, false, b.Activator)
	}
}

func (b *button) Arrived(w *game.World) {
	b.settle(w)
	if b.raised() {
		b.arriveIn(w)
	} else {
		b.arriveOut(w)
	}
}

func (b *button) arriveIn(w *game.World) {
	b.showState(w)
	use := game.Use{Activator: b.Activator, Type: game.UseToggle, Value: 1}
	if b.keyMode() == game.UseByHold {
		use.Type = game.UseSet
	}
	if b.Fired = true; b.latches() {
		b.revive(w)
	} else if b.Wait >= 0 && !b.Held {
		w.ThinkIn(b, b.Wait)
	}
	w.UseTargets(b, use)
	w.Report(b, "OnPressed", b.Activator)
	if b.keyMode() == game.UseByHold {
		w.Report(b, "OnContinuousPressed", b.Activator)
	}
}

func (b *button) arriveOut(w *game.World) {
	fired := b.Fired
	b.Fired = false
	b.revive(w)
	if fired && b.keyMode()&(game.UseByToggle|game.UseByHold) != 0 {
		w.UseTargets(b, game.Toggle(b.Activator))
	}
	w.Report(b, "OnUnPressed", b.Activator)
	if b.keyMode() == game.UseByHold {
		w.Report(b, "OnContinuousUnPressed", b.Activator)
	}
}

func (b *button) revive(w *game.World) {
	if b.Shootable && b.TakeDamage == game.DamageNo {
		b.TakeDamage, b.Health = game.DamageYes, b.MaxHealth
		w.Report(b, "OnRevive", b.Activator)
	}
}

func (b *button) Hint(*game.World) sharedgame.UseHint {
	switch mode, in := b.keyMode(), b.Position == AtTop; {
	case b.Held:
		return sharedgame.HintRelease
	case !b.atRest() || !b.usable():
		return sharedgame.HintNone
	case mode == game.UseByHold:
		return sharedgame.HintHold
	case mode == game.UseByToggle && in:
		return sharedgame.HintUntoggle
	case mode == game.UseByToggle:
		return sharedgame.HintToggle
	case in:
		return sharedgame.HintDeactivate
	}
	return sharedgame.HintActivate
}
