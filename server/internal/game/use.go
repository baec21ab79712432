package game

import (
	"cmp"
	"slices"

	"glint/sharedgame"
)

// Use is what an entity gets when it is fired.
type Use struct {
	Other     Handle // the sender
	Activator Handle // who began the chain
	Type      UseType
	Value     int
	Repeated  bool // a held key sends it again, so what every use reverses pays it no heed
}

// UseType says what a use asks for. Scripts know the values.
type UseType uint8

// The use types.
const (
	UseOff UseType = iota
	UseOn
	UseSet
	UseToggle
)

func (t UseType) String() string { return [...]string{"off", "on", "set", "toggle"}[t&3] }

// Toggle returns the usual use, in a chain that an activator began.
func Toggle(activator Handle) Use { return Use{Activator: activator, Type: UseToggle} }

// Switch returns whether something that is on, or not, should be on after the use.
func (u Use) Switch(on bool) bool {
	return u.Type == UseOn || u.Type == UseSet && u.Value != 0 || u.Type == UseToggle && !on
}

// Flip is Switch for a class that any use turns over. Only a set, which a held key repeats, goes by its value.
func (u Use) Flip(on bool) bool { return u.Type == UseSet && u.Value != 0 || u.Type != UseSet && !on }

// Flipper is a class that goes by Use.Flip. It is spared the signal TurnOn while on, and TurnOff while off.
type Flipper interface{ IsOn() bool }

// Outcome is what came of a use or a signal. Scripts know the values.
type Outcome int

// The outcomes.
const (
	Failed Outcome = iota - 1
	Postponed
	Delivered
)

// Firing is all that an entity does when it fires.
type Firing struct {
	Message, Killtarget, Target string
	Use                         Use
	Sound                       string // played with the message; "" is the usual one
}

const messageSound = "misc/talk1.wav"

// UseTargets fires an entity after its delay: it shows its message, removes its killtargets and uses its targets.
// The entity becomes the use's Other.
func (w *World) UseTargets(actor Actor, use Use) Outcome {
	e := actor.Core()
	return w.Fire(e, e.Firing(use), e.Delay)
}

// Firing returns what e does by its keys when it fires.
func (e *Entity) Firing(use Use) Firing {
	return Firing{Message: e.Message, Killtarget: e.Killtarget, Target: e.Target, Use: use}
}

// UsePathtarget is UseTargets for a point of a path, or whatever else has another use for its target.
func (w *World) UsePathtarget(actor Actor, activator Handle) {
	e := actor.Core()
	firing := e.Firing(Toggle(activator))
	firing.Target = e.Pathtarget
	w.Fire(e, firing, e.Delay)
}

// Tell shows a player a message as a firing does.
func (w *World) Tell(player *Entity, message string) {
	w.announce(&Firing{Message: message, Use: Use{Activator: player.Handle()}})
}

// useNamed has an entity use all of a name at once, as for its deathtarget.
func (w *World) useNamed(actor Actor, name string, use Use) Outcome {
	return w.Fire(actor, Firing{Target: name, Use: use}, 0)
}

// Fire is UseTargets with all its parts given. A firing that is postponed happens even if its sender is gone by then.
func (w *World) Fire(sender Actor, firing Firing, delay sharedgame.Time) Outcome {
	e := sender.Core()
	firing.Use.Other = e.Handle()
	if delay > 0 {
		return w.postpone(e, Pending{Kind: PendingFiring, Firing: firing}, delay)
	}
	return w.fire(&firing, false)
}

// fire carries out a firing. One that was delayed is apart from its sender: it may use that, and outlives it.
func (w *World) fire(f *Firing, delayed bool) Outcome {
	sender := w.Entity(f.Use.Other)
	if sender != nil && slices.Contains(w.chain.firing, f.Use.Other) {
		w.WarnOnce(sender, "loop", "it is in a loop of triggers, which stops here")
		return Failed
	}
	w.chain.firing = append(w.chain.firing, f.Use.Other)
	defer func() { w.chain.firing = w.chain.firing[:len(w.chain.firing)-1] }()

	w.announce(f)
	outcome, found := Failed, false
	for target := range w.Named(f.Target) {
		if !delayed && sender != nil && !w.Exists(sender) {
			return outcome
		}
		_, isPortal := target.(Portal)
		switch found = true; {
		case !delayed && target.Core() == sender:
			w.WarnOnce(sender, "loop", "it targets itself")
		case isPortal && sender != nil && sender.Flags.Has(FlagKeepsPortals):
		case w.Use(target, f.Use):
			outcome = Delivered
		}
	}
	if sender != nil {
		if !found && f.Target != "" {
			w.warnOfMissing(sender, f.Target)
		}
		w.sendWires(sender, Signal{Name: firedEvent, Activator: f.Use.Activator})
	}
	return outcome
}

// announce shows a firing's message and removes its killtargets.
func (w *World) announce(f *Firing) {
	if activator := w.Entity(f.Use.Activator); f.Message != "" && activator.IsPlayer() {
		w.CenterPrint(activator, f.Message)
		w.Sound(activator, sharedgame.ChannelAuto, cmp.Or(f.Sound, messageSound))
	} else if f.Message != "" && !activator.IsMonster() {
		w.Broadcast(sharedgame.PrintCenter, f.Message)
	}
	for victim := range w.Named(f.Killtarget) {
		w.record(f.Use.Other, victim.Core(), "remove")
		w.Remove(victim)
	}
}

// Use gives one entity its native use and then its script's, at once. It reports whether either took it.
func (w *World) Use(actor Actor, use Use) bool {
	e := actor.Core()
	if !w.enter(e) {
		return false
	}
	defer w.leave()
	w.record(use.Other, e, use.Type.String())
	native := w.callUse(e, use)
	return w.CallScript(e, "Use", use) || native
}

// UseEntity is how a script uses an entity: after its delay it shows its message, removes its killtargets and gets the use.
func (w *World) UseEntity(actor Actor, use Use) Outcome {
	e := actor.Core()
	firing := Firing{Message: e.Message, Killtarget: e.Killtarget, Use: use}
	if e.Delay > 0 {
		return w.postpone(e, Pending{Kind: PendingUse, To: e.Handle(), Firing: firing}, e.Delay)
	}
	return w.useEntity(e, &firing)
}

func (w *World) useEntity(e *Entity, f *Firing) Outcome {
	if w.announce(f); w.Use(e, f.Use) {
		return Delivered
	}
	return Failed
}
