package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// The compiler's break leaves the locals of inner blocks attached to their closures, and its goto detaches
// even those that live on. So locals are closed where a jump lands instead. A mark is compiled as a constant that
// is loaded into the first free register, and then patched.
const (
	landing = NumHooks + iota // closes the free registers
	takeoff                   // cancels the goto's own closing, which follows
)

func mark(place ast.Stmt, kind Hook) ast.Stmt {
	local := at(place, &ast.LocalAssignStmt{Names: []string{"(mark)"}, Exprs: []ast.Expr{hookName(place, kind)}})
	return at(place, &ast.DoBlockStmt{Stmts: []ast.Stmt{local}})
}

// markJumps marks the jumps of block. Unless its locals outlive it, as in repeat, they end before a last label.
func markJumps(block []ast.Stmt, localsOutlive bool) []ast.Stmt {
	end := len(block)
	for end > 0 && isLabel(block[end-1]) {
		end--
	}
	var out []ast.Stmt
	for i, s := range block {
		if i == end && !localsOutlive {
			out = []ast.Stmt{at(s, &ast.DoBlockStmt{Stmts: out})}
		}
		switch s.(type) {
		case *ast.GotoStmt:
			out = append(out, mark(s, takeoff), s)
		case *ast.LabelStmt, *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
			out = append(out, s, mark(s, landing))
		default:
			out = append(out, s)
		}
	}
	return out
}

// markTop keeps a loop from beginning with a jump, as `if false` or `break` would. The compiler follows
// a jump that lands on another, and goes astray if that lies behind it.
func markTop(loop ast.Stmt, body []ast.Stmt) []ast.Stmt {
	return append([]ast.Stmt{mark(loop, landing)}, body...)
}

// testInside moves a loop's condition, which may begin with a jump too, into its body.
func testInside(loop *ast.WhileStmt) {
	if _, always := loop.Condition.(*ast.TrueExpr); always {
		return
	}
	test := &ast.IfStmt{Condition: at(loop, &ast.UnaryNotOpExpr{Expr: loop.Condition}), Then: []ast.Stmt{at(loop, &ast.BreakStmt{})}}
	loop.Condition, loop.Stmts = at(loop, &ast.TrueExpr{}), append([]ast.Stmt{at(loop, test)}, loop.Stmts...)
}

func isLabel(s ast.Stmt) bool {
	_, ok := s.(*ast.LabelStmt)
	return ok
}

func patchJumps(proto *lua.FunctionProto) {
	const registerBits, constantBits = 0xff << 18, 1<<18 - 1
	const nothing = uint32(lua.OP_NOP) << opShift
	for pc, instruction := range proto.Code {
		if int(instruction>>opShift) != lua.OP_LOADK {
			continue
		}
		switch hook, _ := hookOf(proto.Constants[instruction&constantBits]); hook {
		case landing:
			proto.Code[pc] = uint32(lua.OP_CLOSE)<<opShift | instruction&registerBits
		case takeoff:
			proto.Code[pc], proto.Code[pc+1] = nothing, nothing
		}
	}
}
