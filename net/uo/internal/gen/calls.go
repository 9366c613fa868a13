package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// primitives are the calls that wire.js carries out: how each reads, and how it writes. The wire is
// not counted among the arguments, and $p is the receiver.
var primitives = map[string][2]string{
	"u8":       {"$0 = r.number(1)", "w.number($0, 1)"},
	"u16":      {"$0 = r.number(2)", "w.number($0, 2)"},
	"u32":      {"$0 = r.number(4)", "w.number($0, 4)"},
	"number":   {"r.number($1)", "w.number($0, $1)"},
	"height":   {"$0 = r.height($1)", "w.number($0, $1)"},
	"zeros":    {"r.take($0)", "w.zeros($0)"},
	"padded":   {"$0 = r.padded($1)", "w.padded($0, $1)"},
	"text":     {"$0 = r.text($1)", "w.text($0, $1)"},
	"prefixed": {"$0 = r.prefixed($1, $2, $3)", "w.prefixed($0, $1, $2, $3)"},
	"bit":      {"($0 ? $1 : 0)", "($0 ? $1 : 0)"},
	"unpack":   {"Object.assign($p, await r.unpack())"},
	"keywords": {1: "throw new RangeError('the browser knows no keywords')"},
}

var (
	placeholder = regexp.MustCompile(`\$[0-9p]`)
	simple      = regexp.MustCompile(`^[\w.\[\]']+$`)
)

// invocation is a call taken apart.
type invocation struct {
	name     *ast.Ident
	receiver ast.Expr
	args     []ast.Expr
}

func (t *translator) isWire(variable types.Type) bool {
	return variable != nil && strings.HasSuffix(variable.String(), "/uo.wire")
}

func (t *translator) invocation(e ast.Expr) (in invocation) {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		t.refuse(e)
	}
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		in.name, in.receiver = method.Sel, method.X
	} else if in.name, ok = call.Fun.(*ast.Ident); !ok {
		t.refuse(e)
	}
	in.args = slices.DeleteFunc(slices.Clone(call.Args), func(arg ast.Expr) bool { return t.isWire(t.info.TypeOf(arg)) })
	return in
}

// primitive is "" for any other call. Only the arguments that its direction needs are translated.
func (t *translator) primitive(in invocation) string {
	form := primitives[in.name.Name][1]
	if t.reading {
		form = primitives[in.name.Name][0]
	}
	return placeholder.ReplaceAllStringFunc(form, func(which string) string {
		if which == "$p" {
			return t.value(in.receiver)
		}
		return t.bare(in.args[which[1]-'0'])
	})
}

// call translates a call that stands as a statement.
func (t *translator) call(e ast.Expr) {
	in := t.invocation(e)
	function := t.functions[t.info.Uses[in.name]]
	switch name, primitive := in.name.Name, t.primitive(in); {
	case primitive != "":
		t.line("%s;", primitive)
	case name == "store":
		t.store(in.args[0], in.args[1])
	case name == "counted" || name == "terminated":
		t.list(name, in)
	case function != nil:
		t.inline(function, in)
	default:
		t.refuse(e)
	}
}

func (t *translator) store(to, value ast.Expr) {
	if field, ok := t.info.TypeOf(to).(*types.Pointer); ok && t.reading && t.known.of(field.Elem()) != "" && t.value(to) != "false" {
		t.line("%s = %s;", t.value(to), t.bare(value))
	} else {
		t.effects(value)
	}
}

// effects moves the bytes that an expression would, and drops its value.
func (t *translator) effects(e ast.Expr) {
	ast.Inspect(e, func(n ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if ok && strings.HasSuffix(types.ExprString(call.Fun), ".number") {
			t.call(call)
			return false
		}
		return true
	})
}

func (t *translator) list(kind string, in invocation) {
	entry, ok := in.args[2].(*ast.FuncLit)
	if name, named := in.args[2].(*ast.Ident); named {
		entry, ok = t.closures[t.info.Uses[name]]
	}
	if !ok {
		t.refuse(in.args[2])
	}
	parameter := t.info.Defs[entry.Type.Params.List[0].Names[0]]
	name, list, width := t.fresh(parameter.Name()), t.value(in.args[0]), t.value(in.args[1])
	t.values[parameter] = name
	if !t.reading {
		t.nested(fmt.Sprintf("w.%s(%s, %s, %s => {", kind, list, width, name), func() { t.body(entry.Body) }, "});")
		return
	}
	t.nested(fmt.Sprintf("%s = r.%s(%s, () => {", list, kind, width), func() {
		element := parameter.Type().(*types.Pointer).Elem()
		t.line("let %s = /** @type {%s} */ (%s);", name, t.known.of(element), t.known.zero(element))
		t.body(entry.Body)
		t.line("return %s;", name)
	}, "});")
}

func (t *translator) bindReceiver(method *ast.FuncDecl, value string) {
	for _, name := range method.Recv.List[0].Names {
		t.values[t.info.Defs[name]] = value
	}
}

// inline writes a function's body in the place of its call.
func (t *translator) inline(function *ast.FuncDecl, in invocation) {
	if in.receiver != nil && !t.isWire(t.info.TypeOf(in.receiver)) {
		t.bindReceiver(function, t.value(in.receiver))
	}
	parameters := slices.Collect(t.info.Defs[function.Name].Type().(*types.Signature).Params().Variables())
	for i, parameter := range slices.DeleteFunc(parameters, func(v *types.Var) bool { return t.isWire(v.Type()) }) {
		if value := t.value(in.args[i]); simple.MatchString(value) {
			t.values[parameter] = value
		} else {
			t.define(parameter, in.args[i])
		}
	}
	t.body(function.Body)
}

// body is a function's statements, in a block to break out of if any of them returns.
func (t *translator) body(b *ast.BlockStmt) {
	returns := false
	for n := range ast.Preorder(b) {
		_, is := n.(*ast.ReturnStmt)
		returns = returns || is
	}
	if !returns {
		t.block(b.List)
		return
	}
	label, outer := t.fresh("part"), t.exit
	t.exit = "break " + label + ";"
	t.nested(label+": {", func() { t.block(b.List) }, "}")
	t.exit = outer
}
