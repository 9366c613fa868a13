package modernuo

import (
	"bytes"
	"regexp"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

// Both patterns also match strings, so that what lies in one is left alone. An unclosed string or
// comment matches to the end, which keeps the search linear.
const quoted = `"(?:[^"\\]|\\.)*"?`

var (
	comments       = regexp.MustCompile(quoted + `|//.*|/\*(?s:.*?)(?:\*/|\z)`)
	trailingCommas = regexp.MustCompile(quoted + `|,\s*[\]}]`)
)

// strictJSON removes the comments and trailing commas that ModernUO allows. Lines keep their numbers.
func strictJSON(text []byte) []byte {
	text = comments.ReplaceAllFunc(text, func(match []byte) []byte {
		if match[0] == '"' || match[1] == '*' && !bytes.HasSuffix(match[2:], []byte("*/")) {
			return match
		}
		return append(bytes.Repeat([]byte("\n"), bytes.Count(match, []byte("\n"))), ' ')
	})
	return trailingCommas.ReplaceAllFunc(text, func(match []byte) []byte { return bytes.TrimPrefix(match, []byte(",")) })
}

// object is a JSON object whose keys count in any case, and which knows those not yet read.
type object struct {
	*document.Value
	unread map[string]*document.Value // by lower-case key
}

// objectOf treats any other kind of value as an empty object.
func objectOf(v *document.Value) *object {
	o := &object{v, map[string]*document.Value{}}
	if v.Kind == document.Table {
		for _, member := range v.Items {
			o.unread[strings.ToLower(member.Key)] = member
		}
	}
	return o
}

func (o *object) has(key string) bool { return o.unread[key] != nil }

// take is the member with a lower-case key, or nil. It then counts as read.
func (o *object) take(key string) *document.Value {
	defer delete(o.unread, key)
	return o.unread[key]
}

// get decodes a member. An absent or malformed one gives the fallback.
func get[T any](o *object, key string, fallback T, decode document.Decoder[T]) T {
	if v := o.take(key); v != nil {
		document.Into(&fallback, decode)(v)
	}
	return fallback
}

// need is get for a member that must be there.
func need[T any](o *object, key string, decode document.Decoder[T]) (value T) {
	if !o.has(key) {
		o.Errorf("this %s needs %s", o.Key, key)
	}
	return get(o, key, value, decode)
}

// reportUnread warns of each member that nothing has read.
func (o *object) reportUnread() {
	for _, member := range o.unread {
		member.Warnf("%.64q is not carried over", member.Key)
	}
}

// kind is the name of the object's class. Older files have "type".
func (o *object) kind(fallback string) string {
	return get(o, "$type", get(o, "type", fallback, text), text)
}

// facet reads the map, and reports false if it is none of ours.
func (o *object) facet() (geo.Facet, bool) {
	name := need(o, "map", text)
	facet, known := geo.ParseFacet(name)
	if !known && !o.Failed {
		o.Warnf("left out: there is no map %.64q", name)
	}
	return facet, known
}

const far = 1 << 30

var (
	text       = document.Text(0, 255)
	coordinate = document.Int(-far, far)
)

// point decodes [x, y, z], {"x": …} or "(x, y, z)".
func point(v *document.Value) (p geo.Point) {
	switch {
	case v.Kind == document.String:
		return document.Point(v)
	case v.Kind == document.Table:
		o := objectOf(v)
		return geo.Point{X: need(o, "x", coordinate), Y: need(o, "y", coordinate), Z: get(o, "z", 0, coordinate)}
	case len(v.Items) != 3:
		v.Errorf("%s must be a point such as [1336, 1997, 5]", v.Key)
		return p
	}
	return geo.Point{X: coordinate(v.Items[0]), Y: coordinate(v.Items[1]), Z: coordinate(v.Items[2])}
}

// area is an area of ours, with all ends inside.
type area struct {
	X1 int  `toml:"x1"`
	Y1 int  `toml:"y1"`
	X2 int  `toml:"x2"`
	Y2 int  `toml:"y2"`
	Z1 *int `toml:"z1,omitempty"`
	Z2 *int `toml:"z2,omitempty"`
}

// box converts one of ModernUO's, whose far ends lie outside it, and cuts it to the facet. It reports
// false if nothing is left.
func box(v *document.Value, facet geo.Facet) (area, bool) {
	var start, end geo.Point
	if o := objectOf(v); o.has("start") {
		start, end = need(o, "start", point), need(o, "end", point)
	} else {
		start = geo.Point{X: need(o, "x1", coordinate), Y: need(o, "y1", coordinate), Z: get(o, "z1", geo.MinZ, coordinate)}
		end = geo.Point{X: need(o, "x2", coordinate), Y: need(o, "y2", coordinate), Z: get(o, "z2", geo.MaxZ+1, coordinate)}
	}
	a, ok := within(facet, geo.Rect{X1: start.X, Y1: start.Y, X2: end.X - 1, Y2: end.Y - 1})
	if start.Z > geo.MinZ {
		a.Z1 = &start.Z
	}
	if end.Z <= geo.MaxZ {
		a.Z2 = new(end.Z - 1)
	}
	return a, ok && max(start.Z, geo.MinZ) < min(end.Z, geo.MaxZ+1)
}

func within(facet geo.Facet, r geo.Rect) (area, bool) {
	width, height := facet.Size()
	a := area{X1: max(r.X1, 0), Y1: max(r.Y1, 0), X2: min(r.X2, width-1), Y2: min(r.Y2, height-1)}
	return a, a.X1 <= a.X2 && a.Y1 <= a.Y2
}
