// Package compile turns Lua source into functions that pay for what they do: each operation whose cost the
// count of instructions does not bound becomes a call to a Hook.
package compile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Limits of one source.
const (
	MaxSource  = 256 << 10 // bytes
	MaxString  = 64 << 10  // bytes in one string
	MaxName    = 255       // bytes in the name of a variable or method
	MaxNesting = 500       // blocks and expressions inside each other
	// MaxFunctions bounds the compiler's memory: it begins each function with 17 KiB.
	MaxFunctions = 4096
)

// Lua 5.0's table `arg` would be made unpaid, and would hide a variable of that name.
func init() { lua.CompatVarArg = false }

// A Hook is an operation that compiled code leaves to the machine.
type Hook int

// The hooks, with their arguments and results.
const (
	Concat  Hook = iota // (a, b, ...) gives a .. b .. ...
	Set                 // (t, k, v) does t[k] = v
	Length              // (v) gives #v
	Modulo              // (a, b) gives a % b
	Bound               // (v) gives v as a numeric for takes it: the number that a string spells
	Key                 // (k) gives k, which a table constructor is about to use
	Created             // (v) gives v, a new table or closure
	Values              // (...) gives its arguments, which are about to be copied, compared or hashed
	NumHooks
)

// Hooks holds the function for each Hook.
type Hooks [NumHooks]*lua.LFunction

// A hook is compiled as this string and its number, and then put in that constant's place, out of scripts' reach.
const hookPrefix = "\x00\xffhook"

// fault is the panic that ends a compilation.
type fault struct {
	line    int
	message string
}

// Source compiles text and returns all of its functions in a fixed order, the top level first.
func Source(name, text string, hooks *Hooks) (protos []*lua.FunctionProto, err error) {
	if len(text) > MaxSource {
		return nil, fmt.Errorf("%s: a script may have at most %d bytes", name, MaxSource)
	}
	if strings.HasPrefix(text, "\x1bL") { // that of Lua or of LuaJIT
		return nil, fmt.Errorf("%s: it is bytecode, and a script must be text", name)
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case fault:
			err = fmt.Errorf("%s:%d: %s", name, r.line, r.message)
		default:
			err = fmt.Errorf("%s: cannot be compiled: %v", name, r)
		}
	}()
	text = normalize(text)
	block, err := parse.Parse(strings.NewReader(text), name)
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		panic(explain(syntax, text))
	} else if err != nil {
		panic(err)
	}
	r := rewriter{constants: map[string]bool{}}
	top, err := lua.Compile(r.block(block), name)
	if refusal, ok := errors.AsType[*lua.CompileError](err); ok {
		panic(fault{refusal.Line, refusal.Message})
	} else if err != nil {
		panic(err)
	}
	protos = append(protos, top)
	for i := 0; i < len(protos); i++ {
		link(protos[i], hooks)
		protos = append(protos, protos[i].FunctionPrototypes...)
	}
	return protos, nil
}

// explain mends the places and the words of the parser's errors.
func explain(syntax *parse.Error, text string) fault {
	line := syntax.Pos.Line
	switch {
	case line == parse.EOF:
		return fault{lineAt(text, len(strings.TrimRight(text, "\n"))), syntax.Message + " at the end of the file"}
	case syntax.Message == "unterminated string": // it has read the line's end
		line--
	case syntax.Message == "Invalid token": // it names one byte, such as the first of a pasted no-break space
		r, _ := utf8.DecodeRuneInString(strings.Split(text, "\n")[line-1][syntax.Pos.Column-1:])
		return fault{line, fmt.Sprintf("the character %#U may stand only in a string or a comment", r)}
	}
	return fault{line, fmt.Sprintf("%s near '%.40s'", syntax.Message, syntax.Token)}
}

func link(proto *lua.FunctionProto, hooks *Hooks) {
	if len(proto.DbgUpvalues) > math.MaxUint8 { // the compiler's count wraps around
		panic(fault{proto.LineDefined, fmt.Sprintf("a function may use at most %d locals from around it", math.MaxUint8)})
	}
	trim(proto)
	patchJumps(proto)
	patchFields(proto)
	for i, constant := range proto.Constants {
		if hook, ok := hookOf(constant); ok && hook < NumHooks {
			proto.Constants[i] = hooks[hook]
		}
	}
}

// trim frees the room that the compiler has left in a function's lists.
func trim(p *lua.FunctionProto) {
	p.Code, p.Constants, p.FunctionPrototypes = slices.Clone(p.Code), slices.Clone(p.Constants), slices.Clone(p.FunctionPrototypes)
	p.DbgSourcePositions, p.DbgUpvalues = slices.Clone(p.DbgSourcePositions), slices.Clone(p.DbgUpvalues)
	p.DbgLocals, p.DbgCalls = slices.Clone(p.DbgLocals), slices.Clone(p.DbgCalls)
}

// opShift is the place of an instruction's operation.
const opShift = 26

// patchFields reads t.k as t["k"]: the interpreter's own way allocates whenever it calls __index, as for each property of a handle.
func patchFields(proto *lua.FunctionProto) {
	for pc, instruction := range proto.Code {
		if int(instruction>>opShift) == lua.OP_GETTABLEKS {
			proto.Code[pc] = uint32(lua.OP_GETTABLE)<<opShift | instruction&(1<<opShift-1)
		}
	}
}

func hookOf(constant lua.LValue) (Hook, bool) {
	if s, ok := constant.(lua.LString); ok && strings.HasPrefix(string(s), hookPrefix) {
		return Hook(s[len(hookPrefix)]), true
	}
	return 0, false
}
