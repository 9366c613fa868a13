package document

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// origin is how a TOML table or array came to be, which decides whether later lines may add to it.
type origin uint8

const (
	literal  origin = iota // written whole after an equals sign
	implied                // named on the way to a deeper key
	headline               // opened by [name] or [[name]]
)

// After a syntax error, reading goes on at the next line that looks like a fresh start.
var (
	nextStatement = regexp.MustCompile(`\n[ \t]*(\[|[\w.-]+[ \t]*=)`)
	nextEntry     = regexp.MustCompile(`\n[ \t]*\[(\[\w+\]\]|[\w.]+\]\s)`)
)

type tomlReader struct {
	parser      unstable.Parser
	lines       lines
	start       int // the offset at which the parser was last reset
	root, table *Value
}

// ParseTOML fills an empty table from TOML. A syntax error costs only its own statement.
func (v *Value) ParseTOML(text []byte) {
	r := tomlReader{lines: indexLines(text), root: v, table: v}
	for {
		rest := text[r.start:]
		for r.parser.Reset(rest); r.parser.NextExpression(); {
			r.statement(r.parser.Expression())
		}
		var syntax *unstable.ParserError
		if !errors.As(r.parser.Error(), &syntax) {
			return
		}
		// The highlight is a slice of the input, so its capacity tells where it starts.
		offset := r.start + max(0, min(cap(rest)-cap(syntax.Highlight), len(rest)-1))
		v.child("", r.lines.at(offset)).Errorf(notValid+"TOML: %s", explain(syntax.Message, text[offset:]))
		v.Malformed, r.table.Failed = true, true
		resume := nextStatement
		if line := text[bytes.LastIndexByte(text[:offset], '\n')+1:]; bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte("[")) {
			resume = nextEntry
		}
		next := resume.FindIndex(text[offset:])
		if next == nil {
			return
		}
		r.start = offset + next[0] + 1
	}
}

// explain names a character such as a no-break space or a curly quote, of which the parser's message
// has only the first byte.
func explain(message string, at []byte) string {
	if character, size := utf8.DecodeRune(at); size > 1 {
		return fmt.Sprintf("%#U cannot stand here; type plain spaces, quotes and letters", character)
	}
	return message
}

func (r *tomlReader) line(node *unstable.Node) int { return r.lines.at(r.start + int(node.Raw.Offset)) }

func (r *tomlReader) statement(node *unstable.Node) {
	if node.Kind == unstable.KeyValue {
		r.keyValue(r.table, node)
		return
	}
	parent, key, line := r.descend(r.root, node)
	existing := parent.Get(key)
	switch {
	case node.Kind == unstable.ArrayTable:
		if existing == nil || existing.Kind != Array || existing.origin != headline {
			existing = parent.add(key, line)
			existing.Kind, existing.origin = Array, headline
		}
		r.table = existing.add(key, line)
	case existing != nil && existing.origin == implied:
		r.table = existing
	default:
		r.table = parent.add(key, line)
	}
	r.table.origin = headline
}

// descend follows a dotted key to the table that holds its last part.
func (r *tomlReader) descend(table *Value, node *unstable.Node) (parent *Value, key string, line int) {
	for parts := node.Key(); parts.Next(); {
		key, line = string(parts.Node().Data), r.line(parts.Node())
		if parts.IsLast() {
			break
		}
		switch next := table.Get(key); {
		case table.tooDeep(line):
			return table.child(key, line), key, line
		case next == nil || next.origin == literal:
			table = table.add(key, line)
			table.origin = implied
		case next.Kind == Array:
			table = next.Items[len(next.Items)-1]
		default:
			table = next
		}
	}
	return table, key, line
}

func (v *Value) tooDeep(line int) bool {
	if v.depth >= MaxNesting {
		v.child("", line).Errorf("nested more than %d deep", MaxNesting)
	}
	return v.depth >= MaxNesting
}

func (r *tomlReader) keyValue(table *Value, node *unstable.Node) {
	parent, key, line := r.descend(table, node)
	r.fill(parent.add(key, line), node.Value())
}

func (r *tomlReader) fill(v *Value, node *unstable.Node) {
	v.Text = string(node.Data)
	switch node.Kind {
	case unstable.String:
		v.Kind = String
	case unstable.Integer, unstable.Float:
		v.Kind = Number
	case unstable.Bool:
		v.Kind = Boolean
	case unstable.InlineTable:
		for members := node.Children(); members.Next() && !v.tooDeep(v.Line); {
			r.keyValue(v, members.Node())
		}
	case unstable.Array:
		v.Kind = Array
		for elements := node.Children(); elements.Next() && !v.tooDeep(v.Line); {
			line := v.Line
			if elements.Node().Raw.Length > 0 {
				line = r.line(elements.Node())
			}
			r.fill(v.add(v.Key, line), elements.Node())
		}
	default:
		v.Kind = Date
	}
}
