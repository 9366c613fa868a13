package record

import "strings"

// end closes a list or a group in a description.
const end = "end"

// Values are stored fields by name, each an int64, a bool, a float64, a string, the Values of a
// group or the []Values of a list.
type Values map[string]any

// Parse reads data by the description of the fields that wrote it.
func Parse(layout []string, data []byte) (values Values, err error) {
	err = new(Fields).Read(data, func(f *Fields) { values = f.parse(layout) })
	return values, err
}

func (f *Fields) parse(layout []string) Values {
	values := Values{}
	for len(layout) > 0 && f.err == nil {
		name, kind := split(layout[0])
		layout = layout[1:]
		var inner []string
		switch kind {
		case "int":
			values[name] = f.varint()
		case "bool":
			values[name] = parseOne(f, Bool[bool])
		case "float":
			values[name] = parseOne(f, Float)
		case "text":
			values[name] = parseOne(f, Text[string])
		case "scalar":
			values[name] = parseOne(f, Scalar)
		case "group":
			inner, layout = cutAtEnd(layout)
			values[name] = f.parse(inner)
		case "list":
			inner, layout = cutAtEnd(layout)
			var list []Values
			for left := f.length(); left > 0 && f.err == nil; left-- {
				list = append(list, f.parse(inner))
			}
			values[name] = list
		default:
			f.fail(errDamaged)
		}
	}
	return values
}

func parseOne[T any](f *Fields, field func(*Fields, string, *T)) (value T) {
	field(f, "", &value)
	return value
}

func split(field string) (name, kind string) {
	colon := strings.LastIndexByte(field, ':')
	return field[:max(0, colon)], field[colon+1:]
}

// cutAtEnd parts the fields of a list or a group from those that follow it.
func cutAtEnd(layout []string) (inner, rest []string) {
	depth := 0
	for i, field := range layout {
		switch _, kind := split(field); kind {
		case "list", "group":
			depth++
		case end:
			if depth--; depth < 0 {
				return layout[:i], layout[i+1:]
			}
		}
	}
	return layout, nil
}
