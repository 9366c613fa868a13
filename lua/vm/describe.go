package vm

import (
	"regexp"
	"strconv"
	"strings"
)

// The limits past which Describe writes "...".
const describedBytesMax, describedDepthMax = 2000, 5

var identifier = regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)

// Describe shows a value on one line, much as it would be written: a string in quotes, a table by its
// contents. It runs no metamethod, and cuts what is long or deep.
func (v Value) Describe() string {
	var text strings.Builder
	v.describe(&text, 0)
	return text.String()
}

func (v Value) describe(text *strings.Builder, depth int) {
	if s, ok := v.AsString(); ok {
		if text.WriteString(strconv.Quote(s[:min(len(s), describedBytesMax)])); len(s) > describedBytesMax {
			text.WriteString("...")
		}
		return
	}
	table, ok := v.AsTable()
	if !ok {
		text.WriteString(v.String())
		return
	}
	text.WriteString("{")
	separator, place := " ", 1
	for key, value := range table.All() {
		text.WriteString(separator)
		if separator = ", "; depth == describedDepthMax || text.Len() > describedBytesMax {
			text.WriteString("...")
			break
		}
		switch name, _ := key.AsString(); {
		case key == Int(place):
			place++
		case identifier.MatchString(name):
			text.WriteString(name + " = ")
		default:
			text.WriteString("[")
			key.describe(text, depth+1)
			text.WriteString("] = ")
		}
		value.describe(text, depth+1)
	}
	if separator != " " {
		text.WriteString(" ")
	}
	text.WriteString("}")
}
