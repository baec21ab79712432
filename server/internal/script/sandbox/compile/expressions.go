package compile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

const maxListItems = 25_000 // the compiler cannot number more batches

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
	r.weigh(expression)
	switch e := expression.(type) {
	case *ast.StringExpr:
		if len(e.Value) > MaxString {
			panic(fault{e.Line(), fmt.Sprintf("a string may have at most %d bytes", MaxString)})
		}
		if strings.HasPrefix(e.Value, hookPrefix) {
			panic(fault{e.Line(), "this string is reserved"})
		}
	case *ast.NumberExpr:
		e.Value = respellNumeral(e)
	case *ast.Comma3Expr:
		if !e.AdjustRet {
			return spread(e, e)
		}
		return call(e, Values, e) // put straight into a local, it would clear those after it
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
		if r.functions++; r.functions > MaxFunctions {
			panic(fault{e.Line(), fmt.Sprintf("a file may have at most %d functions", MaxFunctions)})
		}
		outer := r.constants
		r.constants = map[string]bool{}
		e.Stmts, r.constants = r.block(e.Stmts), outer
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
		if r.each(&e.Lhs, &e.Rhs); e.Operator == "%" {
			return call(e, Modulo, e.Lhs, e.Rhs)
		}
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

// respellNumeral keeps the compiler from reading 0010 as octal, and what is malformed or huge as NaN.
func respellNumeral(e *ast.NumberExpr) string {
	text := e.Value
	if strings.ContainsAny(text, "xX") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		panic(fault{e.Line(), fmt.Sprintf("malformed number near '%.40s'", e.Value)})
	}
	return strconv.FormatFloat(n, 'g', -1, 64)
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
