package sandbox

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

// A Baseline is what the last Load left in the variables. With it the next can tell
// what the author has changed since from what the game has. It is replaced, never changed.
type Baseline struct {
	Marks  map[route]mark `cbor:",omitempty"`
	Locals []Local        `cbor:",omitempty"`
}

// A Local is a local variable of a top level, known by a function that uses it.
type Local struct {
	Name    string // with its file's
	Holder  Ref
	Upvalue int
}

// Load runs the script name, and again the modules that were loaded before. Then each variable gets back
// the value that it had, unless the new code starts it with another than the old code did. Tables are
// treated so field by field, and stay the same tables. Wherever a replaced function is held, the new one is.
// After an error the variables are as the script left them.
func (m *Machine) Load(name string) error {
	globals, loaded := m.copyOf(m.globals), m.copyOf(m.loaded)
	old := map[*lua.Upvalue]bool{}
	existed := m.eachUpvalue(func(function *lua.LFunction, i int) { old[function.Upvalues[i]] = true })
	m.forgetFunctions()
	modules := m.forgetModules()
	err := m.Run(name)
	for _, module := range modules {
		if err == nil {
			_, err = m.Call(m.functions["require"], module)
		}
	}
	if err != nil {
		return err
	}

	g := newMerger(m, existed)
	g.mergeFields(globalsRoute, globals, m.globals, m.globals)
	g.mergeFields(modulesRoute, loaded, m.loaded, m.loaded)
	locals := m.mergeLocals(g, m.findLocals(old))
	m.replace(g.replaced)
	m.baseline = Baseline{g.marks, locals}
	return nil
}

func (m *Machine) copyOf(table *lua.LTable) *lua.LTable {
	copied := rawtable.New()
	for key, value := range m.Pairs(table) {
		Put(copied, key, value)
	}
	return copied
}

// forgetFunctions undoes the last Load's global functions, so that those which the script has lost are gone.
func (m *Machine) forgetFunctions() {
	for key, value := range m.Pairs(m.copyOf(m.globals)) {
		if function, ok := value.(*lua.LFunction); !ok || function.IsG || m.baseline.Marks[globalsRoute.to(m.markOf(key))] != m.markOf(value) {
			continue
		}
		m.rawSet(m.globals, key, lua.LNil)
		if original := m.functions[key.String()]; original != nil {
			m.rawSet(m.globals, key, original)
		}
	}
}

// forgetModules has require run the files anew, and returns their names.
func (m *Machine) forgetModules() (names []lua.LValue) {
	for key := range m.Pairs(m.copyOf(m.loaded)) {
		name, _ := AsText(key)
		if name == "string" || name == "table" || name == "math" {
			continue
		}
		if _, err := m.read(name); err == nil {
			m.rawSet(m.loaded, key, lua.LNil)
			names = append(names, key)
		}
	}
	return names
}

// eachUpvalue returns what walk does.
func (m *Machine) eachUpvalue(visit func(function *lua.LFunction, i int)) map[lua.LValue]bool {
	return m.walk(func(value lua.LValue) {
		if function, ok := value.(*lua.LFunction); ok && !function.IsG {
			for i := range function.Upvalues {
				visit(function, i)
			}
		}
	})
}

// upvalueUse is where a function refers to a variable outside it.
type upvalueUse struct {
	function *lua.LFunction
	index    int
}

func (u upvalueUse) variable() *lua.Upvalue { return u.function.Upvalues[u.index] }

// findLocals returns the uses of each variable that is not old, by name. A name that several have is left out.
func (m *Machine) findLocals(old map[*lua.Upvalue]bool) map[string][]upvalueUse {
	locals := map[string][]upvalueUse{}
	m.eachUpvalue(func(function *lua.LFunction, i int) {
		if !old[function.Upvalues[i]] {
			name := function.Proto.SourceName + ":" + function.Proto.DbgUpvalues[i]
			locals[name] = append(locals[name], upvalueUse{function, i})
		}
	})
	maps.DeleteFunc(locals, func(_ string, uses []upvalueUse) bool {
		return slices.ContainsFunc(uses, func(u upvalueUse) bool { return u.variable() != uses[0].variable() })
	})
	return locals
}

// mergeLocals has the new functions share each variable with the old ones that still run.
func (m *Machine) mergeLocals(g *merger, found map[string][]upvalueUse) (locals []Local) {
	old := map[string]*lua.Upvalue{}
	for _, local := range m.baseline.Locals {
		if holder, ok := m.Held(local.Holder).(*lua.LFunction); ok && uint(local.Upvalue) < uint(len(holder.Upvalues)) {
			old[local.Name] = holder.Upvalues[local.Upvalue]
		}
		m.Release(local.Holder)
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		uses := found[name]
		variable := cmp.Or(old[name], uses[0].variable())
		variable.SetValue(g.merge(localsRoute.to(m.markOf(lua.LString(name))), orNil(variable.Value()), orNil(uses[0].variable().Value())))
		for _, use := range uses {
			use.function.Upvalues[use.index] = variable
		}
		locals = append(locals, Local{name, m.Hold(uses[0].function), uses[0].index})
	}
	return locals
}

// replace exchanges values wherever they are held, but as keys.
func (m *Machine) replace(by map[lua.LValue]lua.LValue) {
	swap := func(value lua.LValue) lua.LValue { return cmp.Or(by[value], value) }
	for ref, value := range m.held {
		m.held[ref] = swap(value)
	}
	m.walk(func(object lua.LValue) {
		switch object := object.(type) {
		case *lua.LTable:
			object.Metatable = swap(object.Metatable)
			for key, value := range m.Pairs(object) {
				object.RawSet(key, swap(value))
			}
		case *lua.LFunction:
			for _, variable := range object.Upvalues {
				variable.SetValue(swap(variable.Value()))
			}
		}
	})
}
