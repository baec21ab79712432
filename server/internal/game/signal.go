package game

import (
	"slices"

	"glint/sharedgame"
)

// Signal is a named message to one entity. Letter case does not count in its name.
type Signal struct {
	Name              string
	Sender, Activator Handle
	Args              []Arg // never changed once sent
}

// Arg is a signal's argument.
type Arg struct {
	Key    string
	Kind   ArgKind
	Number float64 // 0 or 1 for a bool
	Text   string
}

// ArgKind is the type of an Arg.
type ArgKind uint8

// The kinds of argument.
const (
	ArgNil ArgKind = iota
	ArgBool
	ArgNumber
	ArgText
)

// NumberArg returns an argument that is a number.
func NumberArg(key string, value float64) Arg { return Arg{Key: key, Kind: ArgNumber, Number: value} }

// TextArg returns an argument that is a text.
func TextArg(key, value string) Arg { return Arg{Key: key, Kind: ArgText, Text: value} }

// BoolArg returns an argument that is true or false.
func BoolArg(key string, value bool) Arg {
	if value {
		return Arg{Key: key, Kind: ArgBool, Number: 1}
	}
	return Arg{Key: key, Kind: ArgBool}
}

// Is reports whether the signal has a name.
func (s Signal) Is(name string) bool { return sameName(s.Name, name) }

func (s Signal) arg(fallback Arg) Arg {
	if i := slices.IndexFunc(s.Args, func(a Arg) bool { return a.Kind == fallback.Kind && sameName(a.Key, fallback.Key) }); i >= 0 {
		return s.Args[i]
	}
	return fallback
}

// Number returns an argument, or fallback if that is absent or of another kind.
func (s Signal) Number(key string, fallback float64) float64 {
	return s.arg(NumberArg(key, fallback)).Number
}

// Text is Number for a text.
func (s Signal) Text(key, fallback string) string { return s.arg(TextArg(key, fallback)).Text }

// Bool is Number for a bool.
func (s Signal) Bool(key string, fallback bool) bool {
	return s.arg(BoolArg(key, fallback)).Number != 0
}

// Listener has a registered behaviour's OnSignal handle one signal of an entity's.
type Listener struct{ Signal, Behaviour string }

// Listen adds a handler of a signal, which runs after the class's own.
func (e *Entity) Listen(signal, behaviour string) {
	if l := (Listener{signal, behaviour}); !slices.Contains(e.Listeners, l) {
		e.Listeners = append(e.Listeners, l)
	}
}

// Unlisten removes the handlers of a signal.
func (e *Entity) Unlisten(signal string) {
	e.Listeners = slices.DeleteFunc(slices.Clone(e.Listeners), func(l Listener) bool { return sameName(l.Signal, signal) })
}

// Signal sends a signal to an entity, after that entity's delay.
func (w *World) Signal(to Actor, signal Signal) Outcome {
	return w.SignalIn(to, signal, signal.delayAt(to.Core()))
}

// SignalIn sends a signal to an entity after a time, whatever that entity's delay.
func (w *World) SignalIn(to Actor, signal Signal, delay sharedgame.Time) Outcome {
	e := to.Core()
	if delay > 0 && w.Exists(e) {
		return w.postpone(e, Pending{Kind: PendingSignal, To: e.Handle(), Signal: signal}, delay)
	}
	return w.deliver(e, signal)
}

func (w *World) signalNamed(from *Entity, name string, signal Signal, delay sharedgame.Time) {
	found := name == ""
	for target := range w.Named(name) {
		found = true
		w.SignalIn(target, signal, delay+signal.delayAt(target.Core()))
	}
	if !found {
		w.warnOfMissing(from, name)
	}
}

// Report has an entity signal an event to itself, such as "OnOpened", for its script and its wires to hear.
func (w *World) Report(actor Actor, event string, activator Handle, args ...Arg) {
	e := actor.Core()
	w.Signal(e, Signal{Name: event, Sender: e.Handle(), Activator: activator, Args: slices.Clone(args)})
}

func (w *World) deliver(e *Entity, signal Signal) Outcome {
	if !w.enter(e) {
		return Failed
	}
	defer w.leave()
	w.record(signal.Sender, e, signal.Name)
	w.handleCommon(e, signal)
	w.callSignal(e, signal)
	for _, l := range e.Listeners {
		if b := behaviourSet[l.Behaviour]; b != nil && b.OnSignal != nil && signal.Is(l.Signal) && w.Exists(e) {
			b.OnSignal(w, w.Get(e.Handle()), signal)
		}
	}
	w.sendWires(e, signal)
	if w.Script != nil && w.Exists(e) {
		w.Script.Signalled(e, signal)
	}
	return Delivered
}

// CommonSignals returns those that every entity accepts.
func CommonSignals() []string { return []string{"Use", "TurnOn", "TurnOff", "Remove"} }

// delayAt is the receiver's delay, but for a signal that is a use: the receiver delays its own firing.
func (s Signal) delayAt(e *Entity) sharedgame.Time {
	if _, isUse := s.asUse(); isUse {
		return 0
	}
	return max(e.Delay, 0)
}

func (s Signal) asUse() (Use, bool) {
	use := Use{Other: s.Sender, Activator: s.Activator}
	switch {
	case s.Is("Use"):
		use.Type, use.Value = UseToggle, int(s.Number("value", 0))
	case s.Is("TurnOn"):
		use.Type, use.Value = UseOn, 1
	case !s.Is("TurnOff"):
		return use, false
	}
	return use, true
}

func (w *World) handleCommon(e *Entity, signal Signal) {
	use, isUse := signal.asUse()
	flipper, flips := w.Get(e.Handle()).(Flipper)
	switch {
	case isUse && flips && use.Switch(flipper.IsOn()) == flipper.IsOn():
	case isUse:
		w.Use(e, use)
	case signal.Is("Remove"):
		w.Remove(e)
	}
}
