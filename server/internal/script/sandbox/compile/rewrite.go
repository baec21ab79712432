package compile

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

const maxListItems = 25_000 // the compiler cannot number more batches

// rewriter puts the hooks into a syntax tree. The parser keeps its own stack, so this is also the first walk
// that recurses, and the one that bounds the depth for the compiler.
type rewriter struct{ depth int }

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
	case *ast.RepeatStmt:
		r.each(&s.Condition)
		s.Stmts = markJumps(r.statements(s.Stmts), true)
	case *ast.IfStmt:
		r.each(&s.Condition)
		s.Then, s.Else = r.block(s.Then), r.block(s.Else)
	case *ast.NumberForStmt:
		r.each(&s.Init, &s.Limit, &s.Step)
		s.Stmts = r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.list(s.Exprs)
		s.Stmts = r.block(s.Stmts)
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

func (r *rewriter) list(list []ast.Expr) {
	for i := range list {
		r.each(&list[i])
	}
}

func (r *rewriter) each(places ...*ast.Expr) {
	for _, place := range places {
		if *place != nil {
			*place = r.expression(*place)
		}
	}
}

func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	r.enter(expression)
	defer r.leave()
	switch e := expression.(type) {
	case *ast.StringExpr:
		if len(e.Value) > MaxString {
			panic(fault{e.Line(), fmt.Sprintf("a string may have at most %d bytes", MaxString)})
		}
		if strings.HasPrefix(e.Value, hookPrefix) {
			panic(fault{e.Line(), "this string is reserved"})
		}
	case *ast.Comma3Expr:
		if !e.AdjustRet {
			return spread(e, e)
		}
	case *ast.AttrGetExpr:
		r.each(&e.Object, &e.Key)
		if !isShort(e.Key) {
			e.Key = call(e, Values, e.Key) // a key is hashed at each use
		}
	case *ast.IdentExpr:
		checkName(e, e.Value)
	case *ast.TableExpr:
		r.constructor(e)
		return call(e, Created, e)
	case *ast.FunctionExpr:
		e.Stmts = r.block(e.Stmts)
		return call(e, Created, e)
	case *ast.FuncCallExpr:
		checkName(e, e.Method)
		r.each(&e.Func, &e.Receiver)
		r.list(e.Args)
	case *ast.LogicalOpExpr:
		r.each(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		r.each(&e.Lhs, &e.Rhs)
		if !isShort(e.Lhs) && !isShort(e.Rhs) {
			e.Rhs = call(e, Values, e.Rhs) // comparing strings takes as long as the shorter is
		}
	case *ast.StringConcatOpExpr:
		parts := []ast.Expr{e.Lhs, e.Rhs}
		for rest, ok := e.Rhs.(*ast.StringConcatOpExpr); ok; rest, ok = rest.Rhs.(*ast.StringConcatOpExpr) {
			parts = append(parts[:len(parts)-1], rest.Lhs, rest.Rhs)
		}
		r.list(parts)
		return call(e, Concat, parts...)
	case *ast.ArithmeticOpExpr:
		r.each(&e.Lhs, &e.Rhs)
	case *ast.UnaryMinusOpExpr:
		r.each(&e.Expr)
	case *ast.UnaryNotOpExpr:
		r.each(&e.Expr)
	case *ast.UnaryLenOpExpr:
		r.each(&e.Expr)
		return call(e, Length, e.Expr)
	}
	return expression
}

func (r *rewriter) constructor(e *ast.TableExpr) {
	var keyed, listed []*ast.Field
	for i, field := range e.Fields {
		r.each(&field.Key, &field.Value)
		if field.Key != nil || i < len(e.Fields)-1 {
			single(field.Value)
		}
		if field.Key == nil {
			listed = append(listed, field)
			continue
		}
		if _, named := field.Key.(*ast.StringExpr); !named || !isShort(field.Key) {
			field.Key = call(field.Key, Key, field.Key)
		}
		keyed = append(keyed, field)
	}
	// The compiler stores list items in batches, and spoils a full batch that anything but a plain item follows.
	n := len(listed)
	if n > maxListItems {
		panic(fault{e.Line(), fmt.Sprintf("a table constructor may list at most %d items", maxListItems)})
	}
	if n < lua.FieldsPerFlush {
		return
	}
	if last, ok := listed[n-1].Value.(*ast.FuncCallExpr); ok && !last.AdjustRet && n%lua.FieldsPerFlush == 1 {
		listed[n-2].Value, listed = spread(e, listed[n-2].Value, last), listed[:n-1]
	}
	e.Fields = append(keyed, listed...)
}

// spread gives all the values of args.
func spread(place ast.PositionHolder, args ...ast.Expr) ast.Expr {
	values := call(place, Values)
	values.Args, values.AdjustRet = args, false
	return values
}

// isShort tells whether e is a constant that is quickly hashed and compared.
func isShort(e ast.Expr) bool {
	if s, ok := e.(*ast.StringExpr); ok {
		return len(s.Value) <= MaxName
	}
	_, constant := e.(ast.ConstExpr)
	return constant
}

func checkName(place ast.PositionHolder, name string) {
	if len(name) > MaxName {
		panic(fault{place.Line(), fmt.Sprintf("a name may have at most %d bytes", MaxName)})
	}
}

// call calls a hook for one result, with one value from each argument.
func call(place ast.PositionHolder, hook Hook, args ...ast.Expr) *ast.FuncCallExpr {
	for _, arg := range args {
		single(arg)
	}
	return at(place, &ast.FuncCallExpr{Func: hookName(place, hook), Args: args, AdjustRet: true})
}

func hookName(place ast.PositionHolder, hook Hook) ast.Expr {
	return at(place, &ast.StringExpr{Value: hookPrefix + string(rune(hook))})
}

// single cuts e to one value.
func single(e ast.Expr) {
	if inner, ok := e.(*ast.FuncCallExpr); ok {
		inner.AdjustRet = true
	}
}

func at[Node ast.PositionHolder](place ast.PositionHolder, node Node) Node {
	node.SetLine(place.Line())
	node.SetLastLine(max(place.Line(), place.LastLine()))
	return node
}
