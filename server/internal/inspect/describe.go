package inspect

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// The limits of an inspection.
const (
	maxLinks     = 32
	maxNearby    = 48
	nearbyRadius = 1024
	logLength    = 16
)

// Look describes what an eye looks at. With nearby it also marks the nearest of the entities that cannot be seen.
func Look(w *game.World, eye Eye, nearby bool) (in sharedgame.Inspection) {
	e := Pick(w, eye)
	if e != nil {
		in = Describe(w, e)
	}
	if nearby {
		in.Marks = append(in.Marks, marksAround(w, eye, in.Marks)...)
	}
	records := w.Journal()
	for _, record := range records[max(len(records)-logLength, 0):] {
		in.Log = append(in.Log, record.String())
	}
	return in
}

// Describe lists an entity's links, its keys and its state.
func Describe(w *game.World, e *game.Entity) sharedgame.Inspection {
	in := sharedgame.Inspection{Title: nameOf(e), Marks: []sharedgame.Mark{markOf(e, sharedgame.MarkSubject)}}
	add := func(arrow string, how []string, other *game.Entity, role sharedgame.MarkRole) {
		if len(how) > 0 && len(in.Marks) <= maxLinks {
			in.Lines = append(in.Lines, fmt.Sprintf("%s %s: %s", arrow, nameOf(other), strings.Join(how, ", ")))
			in.Marks = append(in.Marks, markOf(other, role))
		}
	}
	for actor := range w.All() {
		other := actor.Core()
		add("->", links(e, other), other, sharedgame.MarkTarget)
		add("<-", links(other, e), other, sharedgame.MarkSource)
	}
	_, keys, _ := strings.Cut(w.Describe(e), "\n")
	for line := range strings.Lines(keys) {
		in.Lines = append(in.Lines, strings.TrimSpace(line))
	}
	at := e.Bounds.Centre()
	in.Lines = append(in.Lines, fmt.Sprintf("centre = %.0f %.0f %.0f", at[0], at[1], at[2]))
	if e.NextThink != 0 {
		in.Lines = append(in.Lines, fmt.Sprintf("thinks in %g s", (e.NextThink-w.Time()).Seconds()))
	}
	in.Lines = appendState(in.Lines, reflect.ValueOf(w.Get(e.Handle())).Elem())
	return in
}

// links returns the keys of one entity that name another.
func links(from, to *game.Entity) (keys []string) {
	if to.Targetname == "" {
		return nil
	}
	for _, key := range [...][2]string{
		{"target", from.Target}, {"killtarget", from.Killtarget}, {"pathtarget", from.Pathtarget},
		{"deathtarget", from.Deathtarget}, {"movewith", from.MoveWith},
	} {
		if strings.EqualFold(key[1], to.Targetname) {
			keys = append(keys, key[0])
		}
	}
	for _, wire := range from.Wires {
		if strings.EqualFold(wire.Target, to.Targetname) {
			keys = append(keys, wire.On+" "+wire.Signal)
		}
	}
	return keys
}

// appendState lists the plain fields that a class has of its own, and that no map key sets.
func appendState(lines []string, class reflect.Value) []string {
	for field, value := range class.Fields() {
		switch kind := field.Type.Kind(); {
		case !field.IsExported() || field.Type == reflect.TypeFor[game.Entity]() || field.Tag.Get("key") != "" || field.Tag.Get("flag") != "":
		case field.Anonymous && kind == reflect.Struct:
			lines = appendState(lines, value)
		case field.Type == reflect.TypeFor[sharedgame.Time]():
			if value.Int() != 0 {
				lines = append(lines, fmt.Sprintf("%s = %g s", field.Name, sharedgame.Time(value.Int()).Seconds()))
			}
		case kind <= reflect.Float64 || kind == reflect.String && !value.IsZero():
			lines = append(lines, fmt.Sprintf("%s = %v", field.Name, value))
		}
	}
	return lines
}

func marksAround(w *game.World, eye Eye, marked []sharedgame.Mark) (marks []sharedgame.Mark) {
	distance := func(m sharedgame.Mark) float32 { return m.Bounds.Centre().Sub(eye.Origin).Len() }
	around := sharedgame.Box{}.At(eye.Origin).Grown(nearbyRadius)
	for actor := range w.All() {
		e := actor.Core()
		if !isIntangible(e) || e.State.Model != 0 && e.State.Type == sharedgame.EntityGeneral || !around.Touches(&e.Bounds) {
			continue
		}
		if mark := markOf(e, sharedgame.MarkNearby); !slices.ContainsFunc(marked, func(m sharedgame.Mark) bool { return m.Name == mark.Name }) {
			marks = append(marks, mark)
		}
	}
	slices.SortStableFunc(marks, func(a, b sharedgame.Mark) int { return cmp.Compare(distance(a), distance(b)) })
	return marks[:min(len(marks), maxNearby)]
}

func markOf(e *game.Entity, role sharedgame.MarkRole) sharedgame.Mark {
	return sharedgame.Mark{Role: role, Name: fmt.Sprintf("%s #%d", cmp.Or(e.Targetname, e.Classname), e.State.Number), Bounds: boundsOf(e)}
}

func nameOf(e *game.Entity) string {
	if e.Targetname == "" {
		return fmt.Sprintf("%s #%d", e.Classname, e.State.Number)
	}
	return fmt.Sprintf("%s %q #%d", e.Classname, e.Targetname, e.State.Number)
}
