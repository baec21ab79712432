package compile

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// rewriter puts the hooks into a syntax tree. The parser keeps its own stack, so this is also the first walk
// that recurses, and the one that bounds the depth for the compiler.
type rewriter struct {
	depth     int
	constants map[string]bool // of the function at hand
	searched  int
	functions int
}

// weigh bounds the compiler's time: at each use of a constant it searches all that the function has so far.
func (r *rewriter) weigh(e ast.Expr) {
	const maxSearched = 30_000_000
	switch e := e.(type) {
	case *ast.NumberExpr:
		r.constants[e.Value] = true
	case *ast.StringExpr:
		r.constants[e.Value] = true
	case *ast.IdentExpr:
		r.constants[e.Value] = true
	case *ast.FuncCallExpr:
		r.constants[e.Method] = true
	}
	if r.searched += len(r.constants); r.searched > maxSearched {
		panic(fault{e.Line(), "too many different constants in one function: split it"})
	}
}

func (r *rewriter) enter(node ast.PositionHolder) {
	if r.depth++; r.depth > MaxNesting {
		panic(fault{node.Line(), fmt.Sprintf("nested more than %d deep", MaxNesting)})
	}
}

func (r *rewriter) leave() { r.depth-- }

func (r *rewriter) block(block []ast.Stmt) []ast.Stmt { return markJumps(r.statements(block), false) }

func (r *rewriter) statements(block []ast.Stmt) []ast.Stmt {
	var out []ast.Stmt
	for _, s := range block {
		// `local function f` sees itself only if it is declared before the hook's call.
		if local, ok := s.(*ast.LocalAssignStmt); ok && len(local.Names) == 1 && len(local.Exprs) == 1 {
			if _, ok := local.Exprs[0].(*ast.FunctionExpr); ok {
				out = append(out, at(s, &ast.LocalAssignStmt{Names: local.Names}))
				s = at(s, &ast.AssignStmt{Lhs: []ast.Expr{at(s, &ast.IdentExpr{Value: local.Names[0]})}, Rhs: local.Exprs})
			}
		}
		out = append(out, r.statement(s))
	}
	return out
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	r.enter(statement)
	defer r.leave()
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = at(s, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(s, &ast.StringExpr{Value: s.Name.Method})})
			s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
		}
		return r.assignment(at(s, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}}))
	case *ast.LocalAssignStmt:
		r.list(s.Exprs)
	case *ast.FuncCallStmt:
		r.each(&s.Expr)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.WhileStmt:
		r.each(&s.Condition)
		s.Stmts = r.block(s.Stmts)
		testInside(s)
		s.Stmts = markTop(s, s.Stmts)
	case *ast.RepeatStmt:
		r.each(&s.Condition)
		s.Stmts = markTop(s, markJumps(r.statements(s.Stmts), true))
	case *ast.IfStmt:
		r.each(&s.Condition)
		s.Then, s.Else = r.block(s.Then), r.block(s.Else)
	case *ast.NumberForStmt:
		for _, bound := range [...]*ast.Expr{&s.Init, &s.Limit, &s.Step} {
			r.each(bound)
			if _, isNumber := (*bound).(*ast.NumberExpr); !isNumber && *bound != nil {
				*bound = call(s, Bound, *bound)
			}
		}
		s.Stmts = r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.list(s.Exprs)
		// Only from a lone call does the compiler take three values. Of a list it takes one for each of the loop's names.
		if only, ok := s.Exprs[0].(*ast.FuncCallExpr); !ok || only.AdjustRet || len(s.Exprs) > 1 {
			s.Exprs = []ast.Expr{spread(s, s.Exprs...)}
		}
		s.Stmts = markTop(s, r.block(s.Stmts))
	case *ast.ReturnStmt:
		r.list(s.Exprs)
	}
	return statement
}

func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			r.each(&field.Object, &field.Key)
		} else {
			r.expression(target)
		}
	}
	r.list(s.Rhs)
	_, toName := s.Lhs[0].(*ast.IdentExpr)
	_, fromCall := s.Rhs[0].(*ast.FuncCallExpr)
	_, fromLogic := s.Rhs[0].(*ast.LogicalOpExpr)
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && (!toName || !fromCall && !fromLogic) {
		return store(s, s.Lhs[0], s.Rhs[0])
	}
	// All tables, keys and values are evaluated into locals before the first store. The compiler would also
	// overwrite a local while the call or condition that is assigned to it still needs it.
	locals := at(s, &ast.LocalAssignStmt{})
	declare := func() ast.Expr {
		name := fmt.Sprintf("(%d)", len(locals.Names))
		locals.Names = append(locals.Names, name)
		return at(s, &ast.IdentExpr{Value: name})
	}
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			locals.Exprs = append(locals.Exprs, field.Object, field.Key)
			field.Object, field.Key = declare(), declare()
		}
	}
	locals.Exprs = append(locals.Exprs, s.Rhs...)
	block := []ast.Stmt{locals}
	for _, target := range s.Lhs {
		block = append(block, store(s, target, declare()))
	}
	return at(s, &ast.DoBlockStmt{Stmts: block})
}

func store(s ast.Stmt, target ast.Expr, value ast.Expr) ast.Stmt {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return at(s, &ast.FuncCallStmt{Expr: call(s, Set, field.Object, field.Key, value)})
	}
	return at(s, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}
