package moongates

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"

	"moonstone/content/problem"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/speech"
	"moonstone/systems/travel"
)

// The limits of the public network: what its gump can show, and the bytes of an id or a name.
const groupsMax, destinationsMax, labelMax = 20, 60, 64

// networkReader checks what data.lua's load returns. Tables do not know their line, so it follows
// the entries through the source by their ids.
type networkReader struct {
	file     string
	line     int    // of the entry being read, or of the last that was found
	rest     []byte // the source from there on
	problems problem.List
}

// readNetwork runs the data file afresh. The groups are of use only if there is no problem.
func (h *host) readNetwork(file string) (groups []travel.Group, _ problem.List) {
	load, problems := h.exported(file, "load")
	if problems != nil {
		return nil, problems
	}
	result := h.VM.Call(load)
	if result.Err != nil {
		return nil, problem.List{h.ProblemOf(file, result.Err)}
	}
	r := networkReader{file: h.PathOf(file), line: 1}
	r.rest, _ = fs.ReadFile(h.Options.Files, file) // without it, problems are at line 1
	if catalog := h.Kinds.Catalog(); catalog.Item(travel.GateID) == nil && !catalog.Faulty {
		r.errorf("the network needs the item template %q; `moonstone init` writes one", travel.GateID)
	}
	returned := append(result.Values, vm.Nil)[0]
	for label, entry := range r.entries(returned, "what load returns", "group", groupsMax) {
		group, where := travel.Group{Label: label}, fmt.Sprintf("the destinations of %q", label.ID)
		for label, entry := range r.entries(entry.Field("destinations"), where, "destination", destinationsMax) {
			group.Destinations = append(group.Destinations, travel.Destination{Label: label, Place: r.place(entry, label.ID)})
		}
		groups = append(groups, group)
	}
	return groups, r.problems
}

func (r *networkReader) errorf(format string, args ...any) {
	r.problems = append(r.problems, problem.Problem{File: r.file, Line: r.line, Cause: fmt.Sprintf(format, args...)})
}

// seek moves on to the next place where the source gives the key that text, and reports whether there is one.
func (r *networkReader) seek(key, text string) bool {
	for from := 0; text != ""; {
		i := bytes.Index(r.rest[from:], []byte(text))
		if i < 0 {
			break
		}
		before := r.rest[:from+i]
		from += i + len(text)
		closed := from < len(r.rest) && (r.rest[from] == '"' || r.rest[from] == '\'')
		if closed && bytes.HasSuffix(bytes.TrimRight(before, "\"'= \t"), []byte(key)) {
			r.line, r.rest = r.line+bytes.Count(before, []byte("\n")), r.rest[from:]
			return true
		}
	}
	return false
}

// entries visits the tables of a list, each with its label.
func (r *networkReader) entries(value vm.Value, where, kind string, most int) func(func(travel.Label, *vm.Table) bool) {
	return func(yield func(travel.Label, *vm.Table) bool) {
		list, ok := value.AsTable()
		if !ok {
			r.errorf("%s must be a list of %ss, not %s", where, kind, value.Kind())
			return
		}
		number, seen := 0, map[string]bool{}
		for key, element := range list.All() {
			number++
			entry, isTable := element.AsTable()
			switch {
			case key != vm.Int(number) || !isTable:
				r.errorf("%s must be a list of tables with no gaps or keys, but has a %s at %.40s", where, element.Kind(), key)
				return
			case number > most:
				r.errorf("more than %d %ss in %s", most, kind, where)
				return
			}
			label := r.label(entry, kind, number)
			if seen[label.ID] && label.ID != "" {
				r.errorf("the id %q stands twice in %s; change one", label.ID, where)
			}
			if seen[label.ID] = true; !yield(label, entry) {
				return
			}
		}
	}
}

func (r *networkReader) label(entry *vm.Table, kind string, number int) travel.Label {
	read := func(key string) string {
		text, _ := entry.Field(key).AsString()
		if len(text) > labelMax || strings.TrimSpace(text) == "" || strings.Map(speech.Printable, text) != text {
			return ""
		}
		return strings.Clone(text)
	}
	label := travel.Label{ID: read("id"), Name: read("name"), Number: number}
	if !r.seek("id", label.ID) {
		r.seek("name", label.Name)
	}
	if label.ID == "" || label.Name == "" {
		r.errorf("%s %d needs an id and a name, each one line of text of at most %d bytes", kind, number, labelMax)
	}
	return label
}

func (r *networkReader) place(entry *vm.Table, id string) (place geo.Place) {
	number, known := luakit.MapID(entry.Field("map"))
	if place.Facet = script.FacetNumbered(number); !known || place.Facet == geo.Facets {
		r.errorf("%q: there is no map %.40q; give a name such as \"felucca\", or a number from 0 to %d", id, entry.Field("map"), geo.Facets-1)
		return place
	}
	coordinate := func(key string, low, high int) int {
		n, whole := entry.Field(key).AsInt()
		if !whole || !luakit.Between(n, low, high) {
			r.errorf("%q: %s must be a whole number from %d to %d, not %.40s", id, key, low, high, entry.Field(key))
		}
		return n
	}
	width, height := place.Facet.Size()
	place.Point = geo.Point{X: coordinate("x", 0, width-1), Y: coordinate("y", 0, height-1), Z: coordinate("z", geo.MinZ, geo.MaxZ)}
	return place
}
