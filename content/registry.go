package content

import (
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

// maxTemplates is the most templates of one kind.
const maxTemplates = 200_000

// registry holds the templates of one kind. All are declared first; then each is built once, on
// demand, so that a template can use another whatever their order in the files.
type registry[T any] struct {
	loader *loader
	kind   string
	build  func(*entry[T])

	entries  []*entry[T] // those with no usable id too, whose other mistakes still count
	byID     map[string]*entry[T]
	ids      []string
	building []string // the ids being built, outermost first
	// partial is set when a file did not parse. An unknown id may stand there, so it is then reported
	// only if it is near a known one, and does not seem to stand there.
	partial bool
}

type entry[T any] struct {
	template.Header
	source *document.Value
	value  T

	depth  int // its place in building, from 1, while it is there
	built  bool
	broken bool // it or its base has a mistake, so nothing more is held against it
}

func (r *registry[T]) init(l *loader, kind string, build func(*entry[T])) {
	*r = registry[T]{loader: l, kind: kind, build: build, byID: map[string]*entry[T]{}}
}

// declareFile declares the [[key]] tables of a TOML file.
func (r *registry[T]) declareFile(file, key string) {
	top := r.loader.TOML(file)
	r.partial = r.partial || top.Malformed
	top.Decode(document.Fields{key: r.declareEach})
}

func (r *registry[T]) declareEach(tables *document.Value) {
	for _, source := range tables.Elements() {
		if source.Members(); source.Kind != document.Table {
			continue
		}
		if len(r.entries) == maxTemplates {
			source.Errorf("more than %d %ss", maxTemplates, r.kind)
			return
		}
		e := &entry[T]{source: source, Header: template.Header{File: source.File, Line: source.Line}}
		r.entries = append(r.entries, e)
		if id := source.Get("id"); id != nil {
			r.name(e, id)
		}
	}
}

func (r *registry[T]) name(e *entry[T], id *document.Value) {
	switch first := r.byID[identifier(id)]; {
	case id.Failed:
	case first != nil:
		id.Errorf("the %s %q is already declared at %s:%d", r.kind, id.Text, first.File, first.source.Get("id").Line)
	default:
		e.ID, r.byID[id.Text], r.ids = id.Text, e, append(r.ids, id.Text)
	}
}

// find is the entry that a value names, perhaps not yet built, or nil after an error.
func (r *registry[T]) find(reference *document.Value) *entry[T] {
	if identifier(reference); reference.Failed {
		return nil
	}
	return r.findID(reference, reference.Text)
}

func (r *registry[T]) findID(reference *document.Value, id string) *entry[T] {
	e := r.byID[id]
	if e != nil {
		return e
	}
	if reference.Failed = true; r.partial && r.loader.Unparsed(id) {
		return nil
	}
	if hint := r.loader.hint(id, r.ids); hint != "" || !r.partial {
		reference.Errorf("unknown %s %q%s", r.kind, id, hint)
	}
	return nil
}

// need is the built entry that a value names, or nil after an error.
func (r *registry[T]) need(reference *document.Value) *entry[T] {
	e := r.find(reference)
	if e == nil {
		return nil
	}
	if e.depth > 0 {
		const shown = 8
		circle := r.building[e.depth-1:]
		if len(circle) > shown {
			circle = append(circle[:shown:shown], "...")
		}
		reference.Errorf("%s makes a cycle: %s -> %s", reference.Key, strings.Join(circle, " -> "), e.ID)
		return nil
	}
	r.ensure(e)
	return e
}

func (r *registry[T]) ensure(e *entry[T]) {
	if e.built {
		return
	}
	r.building = append(r.building, e.ID)
	e.depth = len(r.building)
	before := len(r.loader.Problems)
	r.build(e)
	e.source.Require("id")
	e.broken = e.broken || e.source.Failed || len(r.loader.Problems) > before
	r.building, e.depth, e.built = r.building[:e.depth-1], 0, true
}

// inherit starts an entry as a copy of the base that it names under one of the keys.
func (r *registry[T]) inherit(e *entry[T], keys ...string) {
	for _, key := range keys {
		if reference := e.source.Get(key); reference != nil && (reference.Kind != document.String || reference.Text != "") {
			e.broken = true
			if base := r.need(reference); base != nil {
				e.value, e.broken = base.value, base.broken
			}
		}
	}
}

// buildAll gives the templates sorted by id.
func (r *registry[T]) buildAll() []*T {
	for _, e := range r.entries {
		r.ensure(e)
	}
	slices.Sort(r.ids)
	values := make([]*T, len(r.ids))
	for i, id := range r.ids {
		values[i] = &r.byID[id].value
	}
	return values
}
