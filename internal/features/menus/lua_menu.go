package menus

import (
	"errors"
	"fmt"

	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/action"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
)

const (
	menuVersion = "1.1.0"
	// registryCost is what a search of the registry costs, and definitionCost what reading a definition does.
	registryCost, definitionCost = 100, 1000

	withCause = ", string?"
)

func (h *host) menuModule() script.Module {
	token, definitions := script.Text("token"), script.Table("definitions")
	shortcut := func(name, what string, kind menu.Kind) script.Function {
		return script.Func(name, script.Params(definitions), "(string|string[])?"+withCause, "Registers one definition, or a list of them, for "+what+".",
			func(c script.Call) vm.Value {
				return h.registerSome(c, c.Value(0), hook.Fields{"types": h.typeList(kind)})
			})
	}
	filtered := func(name, filter, help string) script.Function {
		return script.Func(name, script.Params(script.Table(filter), definitions), "(string|string[])?"+withCause, help,
			func(c script.Call) vm.Value { return h.registerSome(c, c.Value(1), hook.Fields{filter: c.Value(0)}) })
	}
	return script.Module{Name: "menu", Help: "Adds actions to the menus of any target. See [Actions](actions.md).", Functions: append([]script.Function{
		script.Func("register", script.Params(script.Table("definition")), "string?"+withCause, "Adds an action, or replaces the script's own of that id. Gives its token, or nil and the cause.",
			func(c script.Call) vm.Value { return h.registerOne(c, c.Value(0), nil) }),
		script.Func("register_many", script.Params(definitions), "string[]?"+withCause, "Registers all of a list, or none. Gives their tokens.",
			func(c script.Call) vm.Value { return h.registerList(c, c.Value(0), nil) }),
		shortcut("register_players", "players", menu.Player),
		shortcut("register_npcs", "NPCs that are not mounts", menu.NPC),
		shortcut("register_mounts", "NPCs that can be ridden", menu.Mount),
		shortcut("register_vehicles", "mounts, as register_mounts does", menu.Mount),
		shortcut("register_doors", "doors", menu.Door),
		shortcut("register_items", "items that are not doors", menu.Item),
		shortcut("register_props", "items, as register_items does", menu.Item),
		shortcut("register_world", "land and statics", menu.World),
		shortcut("register_sky", "empty space", menu.Sky),
		script.Func("register_self", script.Params(definitions), "(string|string[])?"+withCause, "Registers one definition, or a list of them, for each player's own character.",
			func(c script.Call) vm.Value {
				return h.registerSome(c, c.Value(0), hook.Fields{"types": h.typeList(menu.Player), "allow_self": true, "self_only": true})
			}),
		filtered("register_models", "records", "Registers one definition, or a list of them, for the templates with those ids."),
		filtered("register_entities", "entities", "Registers one definition, or a list of them, for the mobiles and items with those serials."),

		script.Func("update", script.Params(token, script.Table("patch")), "string?"+withCause, "Changes some options, but not the id, and gives a new token. The old one goes stale.",
			h.ofAction(vm.Nil, h.updateAction)),
		script.Func("get", script.Params(token), "{ token: string, definition: table }?"+withCause, "A copy of one of the script's actions.",
			h.ofAction(vm.Nil, func(c script.Call, a *action.Action) vm.Value {
				c.Charge(definitionCost)
				return h.ToLua(hook.Fields{"token": a.Token, "definition": h.copyOf(h.actions().options(a).Value())})
			})),
		script.Func("set_enabled", script.Params(token, script.Boolean("enabled")), "boolean"+withCause, "Shows or hides one of the script's actions. Its token stays good.",
			h.ofAction(script.No, func(c script.Call, a *action.Action) vm.Value {
				a.Enabled = c.Bool(1)
				h.actions().options(a).SetField("enabled", c.Value(1))
				return script.Yes
			})),
		script.Func("unregister", script.Params(token), "boolean"+withCause, "Removes one of the script's actions.",
			h.ofAction(script.No, func(_ script.Call, a *action.Action) vm.Value {
				h.actions().Remove([]*action.Action{a})
				return script.Yes
			})),
		script.Func("unregister_many", script.Params(script.Table("tokens")), "boolean"+withCause, "Removes all of a list, or none if one is not the script's.", h.unregisterList),
		script.Func("clear", nil, "boolean", "Removes all of the script's actions.",
			func(c script.Call) vm.Value {
				h.actions().Remove(h.actions().Of(h.ownerOf(c)))
				return script.Yes
			}),
		script.Func("list", nil, "{ token: string, id: string, label: string, enabled: boolean }[]", "The script's actions, oldest first.",
			func(c script.Call) vm.Value {
				list := h.VM.NewTable(0, 0)
				for _, a := range h.actions().Of(h.ownerOf(c)) {
					c.Charge(registryCost)
					list.Append(h.ToLua(hook.Fields{"token": a.Token, "id": a.ID, "label": a.Label, "enabled": a.Enabled}))
				}
				return list.Value()
			}),
		script.Func("get_version", nil, "string", "The version of this module's interface.", func(script.Call) vm.Value { return vm.String(menuVersion) }),
	}, h.menuOfPlayer()...)}
}

func (h *host) menuOfPlayer() []script.Function {
	ofSelection := func(describe func(menu.Selection) hook.Fields) func(script.Call) vm.Value {
		return func(c script.Call) vm.Value {
			c.Charge(2 * registryCost)
			if selection, open := h.Menus.Current(h.Entity(c, 0)); open {
				return h.ToLua(describe(selection))
			}
			return vm.Nil
		}
	}
	return []script.Function{
		script.Func("is_ready", script.Params(script.Player), "boolean", "Whether the player is in the world, and so can be shown a menu.",
			func(c script.Call) vm.Value { return vm.Bool(h.Store.Playing(h.Entity(c, 0))) }),
		script.Func("is_open", script.Params(script.Player), "boolean", "Whether the player has a menu open.",
			func(c script.Call) vm.Value {
				_, open := h.Menus.Current(h.Entity(c, 0))
				return vm.Bool(open)
			}),
		script.Func("get_context", script.Params(script.Player), "table?", "The context of the player's open menu, with no action.", ofSelection(menu.Selection.Context)),
		script.Func("get_target", script.Params(script.Player), "table?", "The target of the player's open menu.", ofSelection(menu.Selection.Describe)),
		script.Func("close", script.Params(script.Player), "boolean", "Closes the player's menu. False if none is open.",
			func(c script.Call) vm.Value { return vm.Bool(h.Menus.Close(h.Entity(c, 0), menu.ProviderClosed)) }),
		script.Func("set_targeting_enabled", script.Params(script.Player, script.Boolean("enabled")), "boolean",
			"With false, closes the player's menu and claims that no actions be shown; with true, releases this script's claim. False for no player in the world.",
			func(c script.Call) vm.Value {
				e := h.Entity(c, 0)
				if !h.Store.Playing(e) {
					return script.No
				}
				if h.actions().Claim(h.ownerOf(c), e, !c.Bool(1)); !c.Bool(1) {
					h.Menus.Close(e, menu.ProviderDisabled)
				}
				return script.Yes
			}),
		script.Func("is_targeting_enabled", script.Params(script.Player), "boolean", "Whether no script has a claim on the player.",
			func(c script.Call) vm.Value { return vm.Bool(!h.actions().Claimed(h.Entity(c, 0))) }),
	}
}

func (h *host) typeList(kind menu.Kind) vm.Value {
	list := h.VM.NewTable(1, 0)
	list.Append(vm.String(menu.KindNames[kind]))
	return list.Value()
}

// refuse ends a function with two results: the one that means failure, and the cause.
func refuse(c script.Call, failure vm.Value, err error) vm.Value {
	c.Return(failure)
	return vm.String(err.Error())
}

// refuseDefinition is refuse for a mistake that is also logged, since few scripts look at the result.
func (h *host) refuseDefinition(c script.Call, err error) vm.Value {
	h.Mistake(c, "the action is not registered: %v", err)
	return refuse(c, vm.Nil, err)
}

// ofAction makes the body of a function whose first argument is a token of the calling script's.
func (h *host) ofAction(failure vm.Value, run func(c script.Call, a *action.Action) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		a, err := h.actions().Get(h.ownerOf(c), c.Text(0))
		if err != nil {
			return refuse(c, failure, err)
		}
		return run(c, a)
	}
}

// registerSome takes one definition or a list of them. The overrides replace their options.
func (h *host) registerSome(c script.Call, given vm.Value, overrides hook.Fields) vm.Value {
	if table, _ := given.AsTable(); table.Len() > 0 || isList(table) {
		return h.registerList(c, given, overrides)
	}
	return h.registerOne(c, given, overrides)
}

func (h *host) registerOne(c script.Call, definition vm.Value, overrides hook.Fields) vm.Value {
	tokens, err := h.register(c, []vm.Value{definition}, overrides)
	if err != nil {
		return h.refuseDefinition(c, err)
	}
	return tokens.Index(1)
}

func (h *host) registerList(c script.Call, definitions vm.Value, overrides hook.Fields) vm.Value {
	batch, err := listOf("definitions", definitions, 0, action.PerOwnerMax)
	if err != nil {
		return h.refuseDefinition(c, err)
	}
	tokens, err := h.register(c, batch, overrides)
	if err != nil {
		return h.refuseDefinition(c, err)
	}
	return tokens.Value()
}

// register reads the whole batch before it changes anything, so that even a spent budget leaves none of it behind.
func (h *host) register(c script.Call, batch []vm.Value, overrides hook.Fields) (tokens *vm.Table, err error) {
	c.Charge(definitionCost * len(batch))
	definitions, options := make([]action.Definition, len(batch)), make([]*vm.Table, len(batch))
	for i, given := range batch {
		if definitions[i], options[i], err = h.readDefinition(given, overrides); err != nil && len(batch) > 1 {
			return nil, fmt.Errorf("definition %d: %w", i+1, err)
		} else if err != nil {
			return nil, err
		}
	}
	tokens = h.VM.NewTable(len(batch), 0)
	made, err := h.actions().Register(h.ownerOf(c), definitions)
	for i, a := range made {
		h.actions().kept[a] = h.Keep(options[i].Value())
	}
	for _, a := range made {
		tokens.Append(vm.String(a.Token))
		h.checkAction(c, a)
	}
	return tokens, err
}

func (h *host) updateAction(c script.Call, a *action.Action) vm.Value {
	patch, _ := c.Value(1).AsTable()
	changes := hook.Fields{}
	for key, value := range patch.All() {
		if err := checkOption(key); err != nil {
			return h.refuseDefinition(c, err)
		}
		changes[key.String()] = value
	}
	if id := patch.Field("id"); !id.IsNil() && id != vm.String(a.ID) {
		return h.refuseDefinition(c, errors.New("id cannot change"))
	}
	return h.registerOne(c, h.actions().options(a).Value(), changes)
}

func (h *host) unregisterList(c script.Call) vm.Value {
	tokens, err := listOf("tokens", c.Value(0), 0, action.TotalMax)
	if err != nil {
		return refuse(c, script.No, err)
	}
	gone := make([]*action.Action, len(tokens))
	for i, token := range tokens {
		text, _ := token.AsString()
		if gone[i], err = h.actions().Get(h.ownerOf(c), text); err != nil {
			return refuse(c, script.No, fmt.Errorf("token %d: %w", i+1, err))
		}
	}
	h.actions().Remove(gone)
	return script.Yes
}
