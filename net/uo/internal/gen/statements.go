package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
)

// translator turns a layout method into JavaScript that only reads or only writes. What depends on
// the direction or the client's version is decided here, and the functions that a layout calls are
// written out in place, down to the primitives, which wire.js has.
type translator struct {
	*source
	known   shapes
	reading bool
	lines   []string
	depth   int
	// values is the JavaScript that stands for each variable. For a pointer it is what is pointed to.
	values   map[types.Object]string
	closures map[types.Object]*ast.FuncLit
	names    map[string]int
	// exit is the statement that leaves the function being written out.
	exit string
}

// untranslatable is what the translator panics with.
type untranslatable struct{ error }

func translate(s *source, known shapes, method *ast.FuncDecl, reading bool) (string, error) {
	t := &translator{
		source: s, known: known, reading: reading, depth: 2, exit: "return;",
		values: map[types.Object]string{}, closures: map[types.Object]*ast.FuncLit{}, names: map[string]int{"p": 1, "r": 1, "w": 1},
	}
	t.bindReceiver(method, "p")
	err := attempt(func() { t.block(method.Body.List) })
	return strings.Join(t.lines, ""), err
}

func attempt(translating func()) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			var expected bool
			if err, expected = fault.(untranslatable); !expected {
				panic(fault)
			}
		}
	}()
	translating()
	return nil
}

func (t *translator) refuse(n ast.Node) string {
	what := fmt.Sprintf("%T", n)
	if e, ok := n.(ast.Expr); ok {
		what = types.ExprString(e)
	}
	panic(untranslatable{fmt.Errorf("%s in %s has no translation", what, filepath.Base(t.positions.Position(n.Pos()).Filename))})
}

func (t *translator) line(format string, args ...any) {
	t.lines = append(t.lines, strings.Repeat("  ", t.depth)+fmt.Sprintf(format, args...)+"\n")
}

func (t *translator) nested(open string, body func(), end string) {
	t.line("%s", open)
	t.depth++
	body()
	t.depth--
	t.line("%s", end)
}

// fresh is a name that the function has not used.
func (t *translator) fresh(name string) string {
	if t.names[name]++; t.names[name] > 1 {
		return fmt.Sprint(name, t.names[name])
	}
	return name
}

// block reports whether the statements surely return. What would follow is not looked at.
func (t *translator) block(statements []ast.Stmt) bool {
	return slices.ContainsFunc(statements, t.statement)
}

func (t *translator) statement(statement ast.Stmt) (returns bool) {
	switch s := statement.(type) {
	case nil:
	case *ast.BlockStmt:
		return t.block(s.List)
	case *ast.DeclStmt:
		if s.Decl.(*ast.GenDecl).Tok != token.CONST {
			t.refuse(s)
		}
	case *ast.ExprStmt:
		t.call(s.X)
	case *ast.AssignStmt:
		t.assign(s)
	case *ast.ReturnStmt:
		if len(s.Results) == 0 {
			t.line("%s", t.exit)
		} else {
			t.line("return %s;", t.bare(s.Results[0]))
		}
		return true
	case *ast.IfStmt:
		t.statement(s.Init)
		return t.branch(t.bare(s.Cond), s.Body.List, func() bool { return t.statement(s.Else) })
	case *ast.SwitchStmt:
		t.statement(s.Init)
		return t.cases(s.Tag, s.Body.List)
	case *ast.RangeStmt:
		t.loop(s)
	default:
		t.refuse(s)
	}
	return false
}

func (t *translator) branch(condition string, then []ast.Stmt, otherwise func() bool) bool {
	switch condition {
	case "true":
		return t.block(then)
	case "false":
		return otherwise()
	}
	t.nested("if ("+condition+") {", func() { t.block(then) }, "} else {")
	before := len(t.lines)
	t.depth++
	otherwise()
	t.depth--
	if len(t.lines) == before {
		t.lines = t.lines[:before-1]
	}
	t.line("}")
	return false
}

// cases is a switch as a chain of ifs. Its default must come last.
func (t *translator) cases(tag ast.Expr, clauses []ast.Stmt) bool {
	if len(clauses) == 0 {
		return false
	}
	clause := clauses[0].(*ast.CaseClause)
	var tests []string
	for _, e := range clause.List {
		if tag == nil {
			tests = append(tests, t.bare(e))
		} else {
			tests = append(tests, t.value(tag)+" === "+t.value(e))
		}
	}
	if tests == nil && len(clauses) > 1 {
		t.refuse(clause)
	}
	return t.branch(cmp.Or(strings.Join(tests, " || "), "true"), clause.Body, func() bool { return t.cases(tag, clauses[1:]) })
}

func (t *translator) assign(s *ast.AssignStmt) {
	if len(s.Lhs) != len(s.Rhs) || s.Tok != token.DEFINE && s.Tok != token.ASSIGN {
		t.refuse(s)
	}
	for i, to := range s.Lhs {
		if name, ok := to.(*ast.Ident); ok && t.info.Defs[name] != nil {
			t.define(t.info.Defs[name], s.Rhs[i])
		} else if types.ExprString(to) != "w.bad" { // the browser trusts its server
			t.line("%s = %s;", t.value(to), t.bare(s.Rhs[i]))
		}
	}
}

// define declares a variable. One whose value has no translation is a fault only where it is used.
func (t *translator) define(variable types.Object, from ast.Expr) {
	var value string
	delete(t.values, variable)
	if closure, ok := from.(*ast.FuncLit); ok {
		t.closures[variable] = closure
	} else if attempt(func() { value = t.bare(from) }) != nil {
		t.effects(from)
	} else {
		t.values[variable] = t.fresh(variable.Name())
		t.line("let %s = %s;", t.values[variable], value)
	}
}

func (t *translator) loop(s *ast.RangeStmt) {
	if list, ok := s.X.(*ast.CompositeLit); ok && s.Value != nil {
		for _, element := range list.Elts {
			t.values[t.info.Defs[s.Value.(*ast.Ident)]] = t.value(element)
			t.block(s.Body.List)
		}
		return
	}
	index, count := t.fresh("i"), t.value(s.X)
	if t.known.of(t.info.TypeOf(s.X)) != "number" {
		count += ".length"
	}
	for variable, value := range map[ast.Expr]string{s.Key: index, s.Value: t.value(s.X) + "[" + index + "]"} {
		if name, ok := variable.(*ast.Ident); ok {
			t.values[t.info.Defs[name]] = value
		}
	}
	t.nested(fmt.Sprintf("for (let %[1]s = 0; %[1]s < %s; %[1]s++) {", index, count), func() { t.block(s.Body.List) }, "}")
}
