package civic

import (
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

func (h *host) locationsModule() script.Module {
	return script.Module{Name: "locations", Help: "The named places of `data/locations.toml` that are on this world's maps. Each has `name category map x y z`.", Functions: []script.Function{
		script.Repeatable("node", script.Params(script.Text("path").Or(vm.String(""))), "{ path: string, name: string, categories: { name: string, path: string }[], locations: table[] }?",
			"What lies directly under `map/category/...`, in any letter case. The top has the maps.", h.node),
		script.Repeatable("find", script.Params(script.Text("text"), script.Map.Or(vm.Nil)), "table[]",
			"The places of that name, which may follow the last words of their category. Those of other maps count only if that map has none.", h.find),
	}}
}

func (h *host) places(c script.Call) []*template.Location {
	all := h.Kinds.Catalog().Locations
	c.Charge(luakit.SenseCost * len(all))
	return slices.DeleteFunc(slices.Clone(all), func(l *template.Location) bool { return !h.Space.Contains(l.Place) })
}

func describePlace(l *template.Location) any {
	return luakit.WithPlace(l.Place, hook.Fields{"name": l.Name, "category": l.Category})
}

func steps(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
}

func (h *host) node(c script.Call) vm.Value {
	wanted := steps(c.Text(0))
	var here []*template.Location
	var path, below []string
	for _, l := range h.places(c) {
		own := steps(l.Place.Facet.String() + "/" + l.Category)
		if len(own) < len(wanted) || !slices.EqualFunc(own[:len(wanted)], wanted, strings.EqualFold) {
			continue
		}
		if path = own[:len(wanted)]; len(own) == len(wanted) {
			here = append(here, l)
		} else if c.Charge(len(below)); !slices.ContainsFunc(below, func(name string) bool { return strings.EqualFold(name, own[len(wanted)]) }) {
			below = append(below, own[len(wanted)])
		}
	}
	name := ""
	if len(path) < len(wanted) {
		return vm.Nil
	} else if len(path) > 0 {
		name = path[len(path)-1]
	}
	return h.ToLua(hook.Fields{
		"path": strings.Join(path, "/"), "name": name, "locations": listOf(h, c, here, describePlace),
		"categories": listOf(h, c, below, func(name string) any {
			return hook.Fields{"name": name, "path": strings.Join(append(slices.Clip(path), name), "/")}
		}),
	})
}

func (h *host) find(c script.Call) vm.Value {
	words := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "/", " ")) }
	wanted := words(c.Text(0))
	var found, onMap []*template.Location
	for _, l := range h.places(c) {
		own := words(l.Category + " " + l.Name)
		if luakit.Between(len(wanted), len(words(l.Name)), len(own)) && slices.EqualFunc(own[len(own)-len(wanted):], wanted, strings.EqualFold) {
			if found = append(found, l); c.Given(1) && l.Place.Facet == c.Facet(1) {
				onMap = append(onMap, l)
			}
		}
	}
	if onMap != nil {
		found = onMap
	}
	return listOf(h, c, found, describePlace)
}
