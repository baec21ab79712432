package sandbox

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"

	lua "github.com/yuin/gopher-lua"
)

// A route is the hash of the way to a value: a variable, and the keys after it.
type route uint64

// A mark is the hash of a value. All tables have one mark, and a function has that of its place in its file.
type mark uint64

const (
	globalsRoute route = iota
	modulesRoute
	localsRoute
)

// What a Baseline holds. Values beyond that start anew at each Load.
const (
	maxMarks = 1 << 14
	maxRoute = 32 // keys
)

func hash(data []byte) uint64 {
	h := fnv.New64a()
	_, _ = h.Write(data) // it never fails
	return h.Sum64()
}

func (r route) to(key mark) route {
	return route(hash(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(r)), uint64(key))))
}

// markOf returns 0 for nil.
func (m *Machine) markOf(value lua.LValue) mark {
	text := ""
	switch v := value.(type) {
	case *lua.LNilType:
		return 0
	case *lua.LTable:
	case *lua.LFunction:
		if text = m.names[v]; !v.IsG {
			text = fmt.Sprint(v.Proto.SourceName, m.origins[v.Proto].index)
		}
	default:
		text = m.plainText(value)
	}
	return mark(hash([]byte(value.Type().String() + text)))
}

// merger joins three versions of each value: what the old code started with, what the game
// has made of that, and what the new code starts with.
type merger struct {
	m        *Machine
	marks    map[route]mark            // of the new code's values
	replaced map[lua.LValue]lua.LValue // old functions by new ones, and new tables by old ones
	existed  map[lua.LValue]bool       // the tables and functions from before the new code ran
	visited  map[*lua.LTable]bool
	depth    int
}

func newMerger(m *Machine, existed map[lua.LValue]bool) *merger {
	return &merger{m: m, existed: existed, marks: map[route]mark{}, replaced: map[lua.LValue]lua.LValue{}, visited: map[*lua.LTable]bool{}}
}

// merge returns the value to go on with.
func (g *merger) merge(at route, old, now lua.LValue) lua.LValue {
	was, is := g.m.baseline.Marks[at], g.m.markOf(now)
	untouched := old == now && g.existed[now] && was == 0
	if is != 0 && !untouched && len(g.marks) < maxMarks {
		g.marks[at] = is
	}
	played, edited := g.m.markOf(old) != was, is != was
	switch now := now.(type) {
	case *lua.LTable:
		into, isTable := old.(*lua.LTable)
		if !g.existed[now] && !g.visited[now] && g.depth < maxRoute {
			if !isTable || edited || g.visited[into] {
				into = now
			}
			g.mergeTable(at, into, now)
		}
		if isTable {
			return now // which is replaced, if its fields have gone into another
		}
	case *lua.LFunction:
		// Its mark moves with each edit above it, so only one that has become a function counts as edited.
		edited = was == 0 || old != lua.LNil && old.Type() != lua.LTFunction
		if !played && old.Type() == lua.LTFunction {
			g.noteFunction(old, now)
		}
	}
	if played && !edited {
		return old
	}
	return now
}

// noteFunction has a function replaced, unless the variables that had it disagree on its successor.
func (g *merger) noteFunction(old lua.LValue, now *lua.LFunction) {
	if by, known := g.replaced[old]; known && by != now || old.(*lua.LFunction).IsG {
		g.replaced[old] = old
	} else {
		g.replaced[old] = now
	}
}

func (g *merger) mergeTable(at route, into, now *lua.LTable) {
	g.visited[into], g.visited[now], g.replaced[now] = true, true, into
	g.depth++
	g.mergeFields(at, into, now, into)
	into.Metatable = g.merge(at.to(0), into.Metatable, now.Metatable)
	g.depth--
}

func (g *merger) mergeFields(at route, old, now, into *lua.LTable) {
	keys := g.m.copyOf(now)
	for key, value := range g.m.Pairs(old) {
		g.m.rawSet(keys, key, value)
	}
	for key := range g.m.Pairs(keys) {
		value := now.RawGet(key)
		if key.Type() != lua.LTTable && key.Type() != lua.LTFunction {
			value = g.merge(at.to(g.m.markOf(key)), old.RawGet(key), value)
		} else if value == lua.LNil {
			continue
		}
		g.m.rawSet(into, key, value)
	}
}
