package protocol

import (
	"fmt"
	"sort"

	"glint/sharedgame"
)

// An entity list travels as its changes from a base list, by ascending number. An entity that the base
// lacks is a delta against its baseline, and one that has not changed costs nothing.

func writeEntities(w *bitWriter, t *table[entity], baselines, base, list []entity) {
	next := 0
	change := func(number sharedgame.EntityNumber, present bool) {
		w.flag(true)
		w.gap(int(number) - next)
		w.flag(present)
		next = int(number) + 1
	}
	for i := range list {
		e := &list[i]
		for ; len(base) > 0 && base[0].Number < e.Number; base = base[1:] {
			change(base[0].Number, false)
		}
		var from *entity
		if len(base) > 0 && base[0].Number == e.Number {
			from, base = &base[0], base[1:]
			if same(from, e) {
				continue
			}
		} else {
			from = baseline(t, baselines, e.Number)
		}
		change(e.Number, true)
		t.write(w, from, e)
	}
	for i := range base {
		change(base[i].Number, false)
	}
	w.flag(false)
}

// readEntities appends the entities to list, which must not share memory with base.
func readEntities(r *bitReader, t *table[entity], baselines, base, list []entity) []entity {
	for next := 0; r.flag(); {
		number := sharedgame.EntityNumber(r.next("an entity's number", next, sharedgame.MaxEntities))
		next = int(number) + 1
		var from *entity
		list, base, from = keepUntil(number, list, base)
		if present := r.flag(); !present {
			if from == nil {
				r.fail(fmt.Sprintf("entity %d leaves but was not there", number))
			}
			continue
		}
		if from == nil {
			from = baseline(t, baselines, number)
		}
		list = readEntity(r, t, number, from, list)
	}
	return append(list, base...)
}

// keepUntil moves the entities before a number from old to list, and takes that of the number out of old, if it is there.
func keepUntil(number sharedgame.EntityNumber, list, old []entity) (longer, rest []entity, taken *entity) {
	unchanged := 0
	for unchanged < len(old) && old[unchanged].Number < number {
		unchanged++
	}
	list, old = append(list, old[:unchanged]...), old[unchanged:]
	if len(old) > 0 && old[0].Number == number {
		return list, old[1:], &old[0]
	}
	return list, old, nil
}

func readEntity(r *bitReader, t *table[entity], number sharedgame.EntityNumber, from *entity, list []entity) []entity {
	list = append(list, *from)
	e := &list[len(list)-1]
	e.Number = number
	t.read(r, e)
	return list
}

func baseline(t *table[entity], baselines []entity, number sharedgame.EntityNumber) *entity {
	i := sort.Search(len(baselines), func(i int) bool { return baselines[i].Number >= number })
	if i < len(baselines) && baselines[i].Number == number {
		return &baselines[i]
	}
	return &t.zero
}
