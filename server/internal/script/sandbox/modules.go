package sandbox

import (
	"fmt"
	"io/fs"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/compile"
)

// maxFunctions bounds the memory of compiled code, in which the shortest function takes a kilobyte.
const maxFunctions = 4 * compile.MaxFunctions

// source is one version of a script file.
type source struct {
	path, text string
	protos     []*lua.FunctionProto
}

// origin is how a snapshot knows a function's code.
type origin struct {
	source *source
	index  int
}

// Path returns the file of the script or module name.
func Path(name string) string { return "maps/scripts/" + name + ".lua" }

// Run reads, compiles and calls the script name. Without such a file the error is fs.ErrNotExist.
func (m *Machine) Run(name string) error {
	text, err := m.read(name)
	if err != nil {
		return err
	}
	top, err := m.load(name, text)
	if err == nil {
		_, err = m.Call(top, lua.LString(name))
	}
	return err
}

func (m *Machine) read(name string) (string, error) {
	if !fs.ValidPath(name) || strings.ContainsAny(name, "\\:\x00") {
		return "", fmt.Errorf("%.80q is no script's name: write it as folder/name", name)
	}
	return m.config.Read(Path(name))
}

func (m *Machine) load(name, text string) (*lua.LFunction, error) {
	s := m.compiled[Path(name)]
	if s == nil || s.text != text {
		var err error
		if s, err = m.addSource(Path(name), text, &m.hooks); err != nil {
			return nil, err
		}
	}
	return &lua.LFunction{Env: m.globals, Proto: s.protos[0]}, nil
}

func (st *state) addSource(path, text string, hooks *compile.Hooks) (*source, error) {
	protos, err := compile.Source(path, text, hooks)
	if err != nil {
		return nil, err
	}
	functions := len(protos)
	for _, other := range st.compiled {
		if other.path != path {
			functions += len(other.protos)
		}
	}
	if functions > maxFunctions {
		return nil, fmt.Errorf("%s: a map's scripts may have %d functions in all", path, maxFunctions)
	}
	s := &source{path, text, protos}
	for i, proto := range protos {
		st.origins[proto] = origin{s, i}
	}
	st.compiled[path] = s
	return s, nil
}

func (m *Machine) openPackage() {
	m.library("package", nil, m.register).RawSetString("loaded", m.loaded)
	m.SetGlobal("require", m.register("require", m.require))
}

func (m *Machine) require(L *lua.LState) int {
	const openCost = 2000
	name := lua.LString(strings.ReplaceAll(CheckText(L, 1), `\`, "/"))
	if !lua.LVAsBool(m.loaded.RawGet(name)) {
		name = lua.LString(strings.ToLower(string(name))) // one file is one module, however it is spelt
	}
	if module := m.loaded.RawGet(name); lua.LVAsBool(module) {
		return give(L, module)
	}
	m.Spend(openCost)
	text, err := m.read(string(name))
	if err != nil {
		m.Raise("module '%.80s' not found: %.200v", string(name), err)
	}
	m.Spend(len(text))
	top, err := m.load(string(name), text)
	if err != nil {
		m.Raise("%v", err)
	}
	// Modules that require each other end in a stack overflow or spend the instructions.
	module := invoke(L, top, name)
	if module == lua.LNil {
		if module = m.loaded.RawGet(name); module == lua.LNil {
			module = lua.LTrue
		}
	}
	m.rawSet(m.loaded, name, module)
	return give(L, module)
}

// standardLibrary makes a library that require finds too.
func (m *Machine) standardLibrary(name string, functions Functions) *lua.LTable {
	table := m.library(name, functions, m.register)
	m.loaded.RawSetString(name, table)
	return table
}
