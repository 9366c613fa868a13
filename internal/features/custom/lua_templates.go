package custom

import (
	"fmt"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// Attach gives a new entity the components that its template lists, leaving out what Load has
// reported as wrong.
func Attach(scripts *script.Host, e ecs.Entity, listed []template.Component) {
	script.Shared[host](scripts).attach(e, listed)
}

func (h *host) attach(e ecs.Entity, listed []template.Component) {
	if !h.ecs.loaded {
		h.ecs.early = append(h.ecs.early, attachment{e, listed})
	}
	h.OnCommit(func() {
		for _, entry := range listed {
			if t := h.components()[entry.Name]; t != nil && h.Store.World.Alive(e) && !t.has(e) && t.suits(h.Store.Item.Has(e)) == nil {
				values, _ := h.startingValues(t, entry)
				h.VM.Bill(archetypeMoveCost + cost(values...))
				t.add(e, values)
			}
		}
	})
}

// attachment is an entity that was made while the scripts loaded, and what its template lists.
type attachment struct {
	entity ecs.Entity
	listed []template.Component
}

// loadComponents follows the scripts' top levels, which have now declared every component.
func (h *host) loadComponents() problem.List {
	m := &h.ecs
	m.loaded = true
	for _, a := range m.early {
		h.attach(a.entity, a.listed)
	}
	m.early = nil
	return h.checkTemplates()
}

// suits says why a template cannot attach the component.
func (t *component) suits(isItem bool) error {
	switch {
	case t.fixed:
		return fmt.Errorf("%s is built in, and a template cannot attach it: use the template's own keys", t.name)
	case t.timed:
		return fmt.Errorf("%s is a timed effect, and a template cannot attach it: use effect.apply", t.name)
	case t.npcsOnly && isItem:
		return fmt.Errorf("%s is for NPCs, and an item cannot have it", t.name)
	}
	return nil
}

// startingValues lists by field the values that a template gives, and what is wrong with the others.
func (h *host) startingValues(t *component, entry template.Component) (values []vm.Value, problems problem.List) {
	values = make([]vm.Value, len(t.fields))
	for _, given := range entry.Fields {
		var value vm.Value
		if points, ok := given.Points(); ok {
			value = h.pointList(points)
		} else if numbers, ok := given.Value.([]float64); ok { // which no field takes
			value = h.ToLua(make([]int, len(numbers)))
		} else {
			value = h.ToLua(given.Value)
		}
		if err := t.stage(values, vm.String(given.Name), value); err != nil {
			problems = append(problems, problem.Problem{File: given.File, Line: given.Line, Cause: err.Error()})
		}
	}
	return values, problems
}

// checkTemplates finds the mistakes in the components that templates list, each once however often it is inherited.
func (h *host) checkTemplates() (problems problem.List) {
	check := func(listed []template.Component, isItem bool) {
		for _, entry := range listed {
			t, err := h.componentNamed(entry.Name)
			if err == nil {
				err = t.suits(isItem)
			}
			if err != nil {
				problems = append(problems, problem.Problem{File: entry.File, Line: entry.Line, Cause: err.Error()})
				continue
			}
			_, wrong := h.startingValues(t, entry)
			problems = append(problems, wrong...)
		}
	}
	for _, t := range h.Kinds.Catalog().Mobiles {
		check(t.Components, false)
	}
	for _, t := range h.Kinds.Catalog().Items {
		check(t.Components, true)
	}
	return problems.Sorted()
}
