package script

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
)

// filterTemplatesMax bounds the templates of one subscription.
const filterTemplatesMax = 256

// A filter limits a subscription to some subjects. The zero filter passes all.
type filter struct {
	templates map[string]bool
	has       func(ecs.Entity) bool
}

// DeclareComponents tells the host how to look for a component by its name in Lua, for the filters of events.
func (h *Host) DeclareComponents(find func(name string) (has func(ecs.Entity) bool, err error)) {
	h.declared.component = find
}

func (h *Host) filterOf(c Call, event Event, given vm.Value) (f filter) {
	if given.IsNil() {
		return f
	}
	only := OptionsOf(c, "a filter", given, "template", "component")
	if ids := only.Field("template"); !ids.IsNil() {
		f.templates = h.templatesOf(c, event, ids)
	}
	if name := only.Field("component"); !name.IsNil() {
		if name.Kind() != vm.KindString || h.declared.component == nil {
			c.Raise("component must be the name of one, not %s", Briefly(name))
		}
		var err error
		f.has, err = h.declared.component(name.String())
		RaiseIf(c.Call, err)
	}
	return f
}

func (h *Host) templatesOf(c Call, event Event, given vm.Value) map[string]bool {
	if event.Templates == nil {
		c.Raise("%s is about a player, who has no template", event.Name)
	}
	ids := map[string]bool{}
	add := func(value vm.Value) {
		id, isText := value.AsString()
		if c.Charge(CallCost + len(id)/BytesPerInstruction); !isText || len(ids) == filterTemplatesMax {
			c.Raise("template must be the id of one, or a list of up to %d", filterTemplatesMax)
		}
		if !event.Templates.Accepts(h, id) {
			h.MistakeAt(c.Origin(), "template", func() string { return event.Templates.Objection(h, id) })
			id = "?" // which no template has, and keeps no long text alive
		}
		ids[id] = true
	}
	if list, isList := given.AsTable(); isList {
		for _, value := range list.All() {
			add(value)
		}
	} else {
		add(given)
	}
	return ids
}

func (h *Host) passes(f filter, subject ecs.Entity) bool {
	return (f.templates == nil || f.templates[h.templateOf(subject)]) && (f.has == nil || f.has(subject))
}

// templateOf is the id of a mobile's or an item's template, or "".
func (h *Host) templateOf(e ecs.Entity) string {
	if mobile := h.Store.Mobile.Get(e); mobile != nil {
		return h.Store.Symbols.ID(mobile.Template)
	}
	return h.Store.Symbols.ID(components.ValueOf(h.Store.Item, e).Template)
}
