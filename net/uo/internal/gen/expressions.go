package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

var (
	// encodings names each charset as TextDecoder does.
	encodings = map[string]string{"latin1": "'latin1'", "utf8Text": "'utf-8'", "utf16BE": "'utf-16be'", "utf16LE": "'utf-16le'"}
	// conversions cut a number down as Go does.
	conversions = map[types.BasicKind]string{types.Uint8: "(%s & 0xFF)", types.Uint16: "(%s & 0xFFFF)", types.Int8: "(%s << 24 >> 24)", types.Int32: "(%s | 0)"}
	operators   = map[token.Token]string{token.EQL: "(%s === %s)", token.NEQ: "(%s !== %s)", token.AND_NOT: "(%s & ~%s)", token.SHR: "(%s >>> %s)", token.QUO: "Math.trunc(%s / %s)"}
	// ofLatest answers what a layout asks of the client's version.
	ofLatest = map[string]string{"AtLeast": "true", "Enhanced": "false"}
)

// literal is "" for a kind of constant that no layout has.
func literal(v constant.Value) string {
	switch v.Kind() {
	case constant.Int:
		if n, _ := constant.Int64Val(v); n > 64 {
			return fmt.Sprintf("0x%X", n)
		}
		return v.ExactString()
	case constant.Bool, constant.String:
		return v.ExactString()
	default:
		return ""
	}
}

// bare is a value without the brackets that would let it stand within another.
func (t *translator) bare(e ast.Expr) string {
	value, depth := t.value(e), 0
	for i, c := range value {
		if depth += map[rune]int{'(': 1, ')': -1}[c]; depth == 0 && i < len(value)-1 {
			return value
		}
	}
	if strings.HasPrefix(value, "(") {
		return value[1 : len(value)-1]
	}
	return value
}

// value translates an expression.
func (t *translator) value(expression ast.Expr) string {
	if fixed := t.info.Types[expression].Value; fixed != nil {
		return cmp.Or(encodings[types.ExprString(expression)], literal(fixed))
	}
	switch e := expression.(type) {
	case *ast.Ident:
		if value, ok := t.values[t.info.Uses[e]]; ok {
			return value
		}
	case *ast.ParenExpr:
		return t.value(e.X)
	case *ast.StarExpr:
		return t.value(e.X)
	case *ast.IndexExpr:
		return t.value(e.X) + "[" + t.bare(e.Index) + "]"
	case *ast.SelectorExpr:
		return t.field(e)
	case *ast.UnaryExpr:
		return t.unary(e)
	case *ast.BinaryExpr:
		return t.binary(e)
	case *ast.CallExpr:
		return t.result(e)
	}
	return t.refuse(expression)
}

func (t *translator) field(e *ast.SelectorExpr) string {
	field, ok := t.info.Uses[e.Sel].(*types.Var)
	switch ofWire := t.isWire(t.info.TypeOf(e.X)); {
	case ofWire && e.Sel.Name == "reading":
		return strconv.FormatBool(t.reading)
	case ofWire && e.Sel.Name == "op" && t.reading:
		return "r.op"
	case ofWire && e.Sel.Name == "op":
		return "w.op"
	case ofWire || !ok:
		return t.refuse(e)
	case field.Embedded():
		return t.value(e.X)
	}
	return t.value(e.X) + "." + lowerCamel(e.Sel.Name)
}

func (t *translator) unary(e *ast.UnaryExpr) string {
	x := t.value(e.X)
	switch e.Op {
	case token.AND:
		return x
	case token.NOT:
		return cmp.Or(map[string]string{"true": "false", "false": "true"}[x], "!"+x)
	case token.SUB:
		return "(-" + x + ")"
	default:
		return t.refuse(e)
	}
}

func (t *translator) binary(e *ast.BinaryExpr) string {
	x := t.value(e.X)
	if decides := map[token.Token]string{token.LAND: "false", token.LOR: "true"}[e.Op]; decides != "" && (x == "true" || x == "false") {
		if x == decides {
			return x
		}
		return t.value(e.Y)
	}
	if operand := t.info.TypeOf(e.X); operand == nil || t.known.zero(operand) == "" || t.known.zero(operand)[0] == '{' {
		return t.refuse(e)
	}
	if form, special := operators[e.Op]; special {
		return fmt.Sprintf(form, x, t.value(e.Y))
	}
	return fmt.Sprintf("(%s %s %s)", x, e.Op, t.value(e.Y))
}

// result translates a call that gives a value.
func (t *translator) result(e *ast.CallExpr) string {
	if to := t.info.Types[e.Fun]; to.IsType() {
		if basic, ok := to.Type.Underlying().(*types.Basic); ok && basic.Info()&types.IsInteger != 0 {
			return fmt.Sprintf(cmp.Or(conversions[basic.Kind()], "%s"), t.value(e.Args[0]))
		}
		return t.refuse(e)
	}
	in := t.invocation(e)
	switch name := in.name.Name; {
	case ofLatest[name] != "":
		return ofLatest[name]
	case types.ExprString(e) == "new(bool)": // a flag that nobody keeps
		return "false"
	case name == "len":
		return t.value(in.args[0]) + ".length"
	case (name == "min" || name == "max") && len(in.args) == 2:
		return fmt.Sprintf("Math.%s(%s, %s)", name, t.bare(in.args[0]), t.bare(in.args[1]))
	case name == "number" || name == "bit":
		return t.primitive(in)
	}
	return t.refuse(e)
}
