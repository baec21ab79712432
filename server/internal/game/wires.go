package game

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// Wiring is where an entity's signals go besides its class.
type Wiring struct {
	Wires     []Wire
	Listeners []Listener
}

// Wire sends a signal each time that its entity reports an event. A map states wires in a key named as the event:
//
//	"OnOpened" "lamp Use; gate Close 2; crate Explode damage=50"
//
// Each is a targetname, !self, !target or !activator; a signal; perhaps a delay in seconds; and any arguments.
// Without arguments it hands on those of the event.
type Wire struct {
	On, Target, Signal string
	Delay              sharedgame.Time
	Args               []Arg
}

// firedEvent is reported to the wires alone, whenever any entity fires its targets.
const firedEvent = "OnFire"

// isWireKey knows the class's own events in any letter case. Any other has to be written as OnThis, or "once" would be one.
func (c *Class) isWireKey(key string) bool {
	return len(key) > 2 && strings.HasPrefix(key, "On") && key[2] >= 'A' && key[2] <= 'Z' || sameName(key, firedEvent) || containsFold(c.Reports, key)
}

// AddWires adds those that a map key states. One that cannot be read is left out.
func (e *Entity) AddWires(event, text string) error {
	var problems []error
	for part := range strings.SplitSeq(text, ";") {
		if words := strings.Fields(part); len(words) > 0 {
			wire, err := parseWire(event, words)
			if err != nil {
				problems = append(problems, fmt.Errorf("key %q: %q: %w", event, strings.TrimSpace(part), err))
				continue
			}
			e.Wires = append(e.Wires, wire)
		}
	}
	return errors.Join(problems...)
}

func parseWire(event string, words []string) (wire Wire, err error) {
	if len(words) < 2 {
		return wire, errors.New("a wire is TARGET SIGNAL [SECONDS] [KEY=VALUE]")
	}
	wire, words = Wire{On: event, Target: words[0], Signal: words[1]}, words[2:]
	if strings.HasPrefix(wire.Target, "!") {
		wire.Target = strings.ToLower(wire.Target)
	}
	if len(words) > 0 && !strings.Contains(words[0], "=") {
		seconds, err := strconv.ParseFloat(words[0], 64)
		if err != nil || !(seconds >= 0 && seconds <= maxKeySeconds) {
			return wire, fmt.Errorf("%q is no delay in seconds", words[0])
		}
		wire.Delay, words = sharedgame.Seconds(seconds), words[1:]
	}
	wire.Args, err = ParseArgs(words)
	return wire, err
}

// ParseArgs reads words of the form KEY=VALUE. A value is true, false, a number, or else a text.
func ParseArgs(words []string) ([]Arg, error) {
	var args []Arg
	for _, word := range words {
		key, value, ok := strings.Cut(word, "=")
		number, notNumber := strconv.ParseFloat(value, 64)
		switch {
		case !ok || key == "":
			return nil, fmt.Errorf("%q is not KEY=VALUE", word)
		case value == "true" || value == "false":
			args = append(args, BoolArg(key, value == "true"))
		case notNumber == nil && math.Abs(number) <= math.MaxFloat32:
			args = append(args, NumberArg(key, number))
		default:
			if err := (bsp.Pair{Key: key, Value: value}).CheckDecimalMark(); err != nil {
				return nil, err
			}
			args = append(args, TextArg(key, value))
		}
	}
	return args, nil
}

func (w *World) sendWires(e *Entity, event Signal) {
	for _, wire := range e.Wires {
		if !event.Is(wire.On) {
			continue
		}
		signal := Signal{Name: wire.Signal, Sender: e.Handle(), Activator: event.Activator, Args: wire.Args}
		if len(wire.Args) == 0 {
			signal.Args = slices.Clip(event.Args)
		}
		var to *Entity
		switch wire.Target {
		case "!self":
			to = e
		case "!target":
			w.signalNamed(e, e.Target, signal, wire.Delay)
		case "!activator":
			to = w.Entity(event.Activator)
		default:
			w.signalNamed(e, wire.Target, signal, wire.Delay)
		}
		if to != nil {
			w.SignalIn(to, signal, wire.Delay+signal.delayAt(to))
		}
	}
}
