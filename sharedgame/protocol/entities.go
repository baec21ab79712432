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
		unchanged := 0
		for unchanged < len(base) && base[unchanged].Number < number {
			unchanged++
		}
		list, base = append(list, base[:unchanged]...), base[unchanged:]

		var from *entity
		if len(base) > 0 && base[0].Number == number {
			from, base = &base[0], base[1:]
		}
		if present := r.flag(); !present {
			if from == nil {
				r.fail(fmt.Sprintf("entity %d leaves but was not there", number))
			}
			continue
		}
		if from == nil {
			from = baseline(t, baselines, number)
		}
		list = append(list, *from)
		e := &list[len(list)-1]
		e.Number = number
		t.read(r, e)
	}
	return append(list, base...)
}

func baseline(t *table[entity], baselines []entity, number sharedgame.EntityNumber) *entity {
	i := sort.Search(len(baselines), func(i int) bool { return baselines[i].Number >= number })
	if i < len(baselines) && baselines[i].Number == number {
		return &baselines[i]
	}
	return &t.zero
}
