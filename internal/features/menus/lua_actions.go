package menus

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/content/problem"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/action"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
)

// predicatesPerLookup is how many hooks' budgets the can_interact functions of one menu share.
const predicatesPerLookup = 2

// actions is the registry of this load of the scripts, and goes with it.
type actions struct {
	*action.Registry
	// kept is the copy of each action's options, which holds its callbacks and its data.
	kept map[*action.Action]*script.Kept
	// origins is where each was registered.
	origins map[*action.Action]script.Origin
	// adopted gives the owner for whom a module's file works, by that file.
	adopted map[string]string
}

func (h *host) actions() *actions {
	if h.registry == nil {
		all := &actions{kept: map[*action.Action]*script.Kept{}, origins: map[*action.Action]script.Origin{}, adopted: map[string]string{}}
		all.Registry = h.Loads.Next(func(a *action.Action) {
			if k := all.kept[a]; k != nil {
				h.Release(k)
				delete(all.kept, a)
				delete(all.origins, a)
			}
		})
		h.registry = all
	}
	return h.registry
}

// options is the registry's own copy of the options of an action that is registered.
func (all *actions) options(a *action.Action) *vm.Table {
	options, _ := all.kept[a].Value.AsTable()
	return options
}

// ownerOf is the file that is loading or running. A module that uses the registry while it loads
// goes on working for the file that required it, so its callbacks and timers can use its tokens.
func (h *host) ownerOf(c script.Call) string {
	c.Charge(registryCost)
	adopted := h.actions().adopted
	owner := cmp.Or(adopted[c.Script()], c.Script())
	for _, module := range c.Requiring() {
		adopted[module] = owner
	}
	return owner
}

func (h *host) menuActions(selection menu.Selection) (entries []menu.Entry) {
	all := h.actions()
	until := h.VM.Spent() + uint64(predicatesPerLookup*h.Options.Limits.InstructionsPerResume)
	for _, a := range all.Matching(selection) {
		switch {
		case len(entries) == action.VisibleMax:
			return entries
		case !all.Offers(a, selection): // an earlier predicate may have changed anything
		case h.VM.Spent() >= until && !all.options(a).Field("can_interact").IsNil():
			h.warnOfAction(a, "is left out, as the can_interact of those before it have spent the menu's budget")
		case h.allows(a, selection):
			entries = append(entries, h.entryOf(a, selection))
		}
	}
	return entries
}

func (h *host) entryOf(a *action.Action, selection menu.Selection) menu.Entry {
	entry := menu.Entry{
		Cliloc: a.Cliloc, Label: a.Label, Description: a.Description, Group: a.Group, Icon: a.Icon, Danger: a.Danger, Range: int(a.Distance),
		Allowed: func() bool { return h.allows(a, selection) },
		Action:  func() hook.Fields { return h.actionFields(a) },
	}
	entry.Choose = func() {
		fn := h.callbackOf(a, "on_select")
		if fn.IsNil() {
			return
		}
		now, _ := h.Menus.Look(selection)
		h.Source = hook.Source{Entity: now.Target, Range: entry.Range}
		result := h.VM.Start(fn, h.contextOf(a, now))
		if result.Task == nil && len(result.Values) > 0 && result.Values[0] == script.No {
			h.warnOfAction(a, "failed: its on_select gave false")
		}
		h.Settle(result)
	}
	return entry
}

// allows reports whether an action is on offer as things stand, and its can_interact agrees.
func (h *host) allows(a *action.Action, selection menu.Selection) bool {
	all := h.actions()
	now, inView := h.Menus.Look(selection)
	if !inView || !all.Offers(a, now) {
		return false
	}
	if all.options(a).Field("can_interact").IsNil() {
		return true
	}
	fn := h.callbackOf(a, "can_interact")
	if fn.IsNil() {
		return false
	}
	result := h.VM.Call(fn, h.contextOf(a, now))
	agrees := len(result.Values) > 0 && result.Values[0] == script.Yes
	h.Settle(result)
	return agrees && all.Offers(a, now)
}

// checkAction logs the templates and the functions that a new action names, and that do not exist.
func (h *host) checkAction(c script.Call, a *action.Action) {
	all, at := h.actions(), c.Origin()
	all.origins[a] = at
	for _, id := range a.Records {
		if !script.AllTemplates.Accepts(h.Host, id) {
			h.MistakeAt(at, "records of "+a.ID, func() string {
				return fmt.Sprintf("the action %q: %s", a.ID, script.AllTemplates.Objection(h.Host, id))
			})
		}
	}
	h.OnLoaded(func() problem.List {
		if all.kept[a] != nil {
			h.callbackOf(a, "on_select")
			h.callbackOf(a, "can_interact")
		}
		return nil
	})
}

// callbackOf is the function that an option holds or names, or else Nil and a line in the log. A
// name is table.function, a function of the table named after the owner's file, or a global one.
func (h *host) callbackOf(a *action.Action, option string) vm.Value {
	fn := h.actions().options(a).Field(option)
	name, named := fn.AsString()
	if !named {
		return fn
	}
	table, field, dotted := strings.Cut(name, ".")
	if !dotted {
		table, field = strings.TrimSuffix(path.Base(a.Owner), path.Ext(a.Owner)), name
	}
	if fn = h.VM.Lookup(table, field); fn.IsNil() && !dotted {
		fn = h.VM.Globals().Field(name)
	}
	if fn.Kind() != vm.KindFunction {
		h.MistakeAt(h.actions().origins[a], option+" of "+a.ID, func() string {
			near := functionsOf(h.VM.Globals().Field(table))
			if !dotted {
				near = append(near, functionsOf(h.VM.Globals().Value())...)
			}
			return fmt.Sprintf("the action %q has the %s %q, which is no function%s", a.ID, option, name, suggest.Hint(field, near))
		})
		return vm.Nil
	}
	return fn
}

// functionsOf names the functions in a table.
func functionsOf(value vm.Value) (names []string) {
	if table, ok := value.AsTable(); ok {
		for key, field := range table.All() {
			if name, named := key.AsString(); named && field.Kind() == vm.KindFunction {
				names = append(names, name)
			}
		}
	}
	return names
}

func (h *host) contextOf(a *action.Action, selection menu.Selection) vm.Value {
	context := selection.Context()
	context["action"] = h.actionFields(a)
	return h.ToLua(context)
}

func (h *host) actionFields(a *action.Action) hook.Fields {
	return hook.Fields{"id": a.ID, "owner": a.Owner, "token": a.Token, "data": h.copyOf(h.actions().options(a).Field("data"))}
}

func (h *host) warnOfAction(a *action.Action, fault string) {
	h.Log(zerolog.WarnLevel, a.Owner, 0, fmt.Sprintf("the action %q %s", a.ID, fault))
}
