package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

type jsonReader struct {
	decoder *json.Decoder
	lines   lines
}

// ParseJSON fills an empty value from JSON, in which a null counts as absent. A syntax error
// leaves it an empty array.
func (v *Value) ParseJSON(text []byte) {
	r := jsonReader{decoder: json.NewDecoder(bytes.NewReader(text)), lines: indexLines(text)}
	r.decoder.UseNumber()
	v.Kind = Array
	var syntax *json.SyntaxError
	switch {
	case len(bytes.TrimSpace(text)) == 0:
	case errors.As(json.Unmarshal(text, new(json.RawMessage)), &syntax):
		offset := max(0, int(syntax.Offset)-1)
		v.child("", r.lines.at(offset)).Errorf(notValid+"JSON: %s", r.explain(syntax, text, offset))
		v.Malformed = true
	default:
		r.fill(v, r.next())
	}
}

// explain names a comma before a closing bracket, which TOML and Lua allow.
func (r *jsonReader) explain(syntax *json.SyntaxError, text []byte, offset int) string {
	before := bytes.TrimRight(text[:offset], " \t\r\n")
	if bytes.ContainsAny(text[offset:offset+1], "]}") && bytes.HasSuffix(before, []byte(",")) {
		return fmt.Sprintf("a comma cannot come before %c; remove the last on line %d", text[offset], r.lines.at(len(before)-1))
	}
	return syntax.Error()
}

// next cannot fail: the whole text has been found valid.
func (r *jsonReader) next() json.Token {
	token, _ := r.decoder.Token()
	return token
}

func (r *jsonReader) line() int { return r.lines.at(int(r.decoder.InputOffset()) - 1) }

// fill reports whether reading can go on.
func (r *jsonReader) fill(v *Value, token json.Token) bool {
	v.Text = fmt.Sprint(token)
	switch token.(type) {
	case string:
		v.Kind = String
	case json.Number:
		v.Kind = Number
	case bool:
		v.Kind = Boolean
	case json.Delim:
		v.Kind = Array
		if v.Text == "{" {
			v.Kind = Table
		}
		return !v.tooDeep(v.Line) && r.fillItems(v)
	}
	return true
}

func (r *jsonReader) fillItems(v *Value) bool {
	for r.decoder.More() {
		key, token, line := v.Key, r.next(), r.line()
		if v.Kind == Table {
			key, token = fmt.Sprint(token), r.next()
		}
		if token != nil && !r.fill(v.add(key, line), token) {
			return false
		}
	}
	r.next()
	return true
}
