package api

import (
	"errors"
	"fmt"

	"moonstone/engine/ecs"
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

func (h *Host) menuModule() module {
	token, definitions := text("token"), fieldsOf("definitions")
	shortcut := func(name, what string, kind menu.Kind) function {
		return function{name, params(definitions), "(string|string[])?" + withCause, "Registers one definition, or a list of them, for " + what + ".",
			func(c *call) vm.Value { return h.registerSome(c, c.args[0], hook.Fields{"types": h.typeList(kind)}) }}
	}
	filtered := func(name, filter, help string) function {
		return function{name, params(fieldsOf(filter), definitions), "(string|string[])?" + withCause, help,
			func(c *call) vm.Value { return h.registerSome(c, c.args[1], hook.Fields{filter: c.args[0]}) }}
	}
	return module{name: "menu", help: "Adds actions to the menus of any target. See [Actions](actions.md).", functions: append([]function{
		{"register", params(fieldsOf("definition")), "string?" + withCause, "Adds an action, or replaces the script's own of that id. Gives its token, or nil and the cause.",
			func(c *call) vm.Value { return h.registerOne(c, c.args[0], nil) }},
		{"register_many", params(definitions), "string[]?" + withCause, "Registers all of a list, or none. Gives their tokens.",
			func(c *call) vm.Value { return h.registerList(c, c.args[0], nil) }},
		shortcut("register_players", "players", menu.Player),
		shortcut("register_npcs", "NPCs that are not mounts", menu.NPC),
		shortcut("register_mounts", "NPCs that can be ridden", menu.Mount),
		shortcut("register_vehicles", "mounts, as register_mounts does", menu.Mount),
		shortcut("register_doors", "doors", menu.Door),
		shortcut("register_items", "items that are not doors", menu.Item),
		shortcut("register_props", "items, as register_items does", menu.Item),
		shortcut("register_world", "land and statics", menu.World),
		shortcut("register_sky", "empty space", menu.Sky),
		{"register_self", params(definitions), "(string|string[])?" + withCause, "Registers one definition, or a list of them, for each player's own character.",
			func(c *call) vm.Value {
				return h.registerSome(c, c.args[0], hook.Fields{"types": h.typeList(menu.Player), "allow_self": true, "self_only": true})
			}},
		filtered("register_models", "records", "Registers one definition, or a list of them, for the templates with those ids."),
		filtered("register_entities", "entities", "Registers one definition, or a list of them, for the mobiles and items with those serials."),

		{"update", params(token, fieldsOf("patch")), "string?" + withCause, "Changes some options, but not the id, and gives a new token. The old one goes stale.",
			h.ofAction(vm.Nil, h.updateAction)},
		{"get", params(token), "{ token: string, definition: table }?" + withCause, "A copy of one of the script's actions.",
			h.ofAction(vm.Nil, func(c *call, a *action.Action) vm.Value {
				c.Charge(definitionCost)
				return h.toLua(hook.Fields{"token": a.Token, "definition": h.copyOf(h.actions().options(a).Value())})
			})},
		{"set_enabled", params(token, boolean("enabled")), "boolean" + withCause, "Shows or hides one of the script's actions. Its token stays good.",
			h.ofAction(no, func(c *call, a *action.Action) vm.Value {
				a.Enabled = c.bool(1)
				h.actions().options(a).SetField("enabled", c.args[1])
				return yes
			})},
		{"unregister", params(token), "boolean" + withCause, "Removes one of the script's actions.",
			h.ofAction(no, func(_ *call, a *action.Action) vm.Value {
				h.actions().Remove([]*action.Action{a})
				return yes
			})},
		{"unregister_many", params(fieldsOf("tokens")), "boolean" + withCause, "Removes all of a list, or none if one is not the script's.", h.unregisterList},
		{"clear", nil, "boolean", "Removes all of the script's actions.",
			func(c *call) vm.Value {
				h.actions().Remove(h.actions().Of(h.ownerOf(c)))
				return yes
			}},
		{"list", nil, "{ token: string, id: string, label: string, enabled: boolean }[]", "The script's actions, oldest first.",
			func(c *call) vm.Value {
				list := h.vm.NewTable(0, 0)
				for _, a := range h.actions().Of(h.ownerOf(c)) {
					c.Charge(registryCost)
					list.Append(h.toLua(hook.Fields{"token": a.Token, "id": a.ID, "label": a.Label, "enabled": a.Enabled}))
				}
				return list.Value()
			}},
		{"get_version", nil, "string", "The version of this module's interface.", func(*call) vm.Value { return vm.String(menuVersion) }},
	}, h.menuOfPlayer()...)}
}

func (h *Host) menuOfPlayer() []function {
	ofSelection := func(describe func(menu.Selection) hook.Fields) func(*call) vm.Value {
		return func(c *call) vm.Value {
			c.Charge(2 * registryCost)
			if selection, open := h.Menus.Current(h.entity(c, 0)); open {
				return h.toLua(describe(selection))
			}
			return vm.Nil
		}
	}
	return []function{
		{"is_ready", params(player), "boolean", "Whether the player is in the world, and so can be shown a menu.",
			func(c *call) vm.Value { return vm.Bool(h.Store.Playing(h.entity(c, 0))) }},
		{"is_open", params(player), "boolean", "Whether the player has a menu open.",
			func(c *call) vm.Value {
				_, open := h.Menus.Current(h.entity(c, 0))
				return vm.Bool(open)
			}},
		{"get_context", params(player), "table?", "The context of the player's open menu, with no action.", ofSelection(menu.Selection.Context)},
		{"get_target", params(player), "table?", "The target of the player's open menu.", ofSelection(menu.Selection.Describe)},
		{"close", params(player), "boolean", "Closes the player's menu. False if none is open.",
			func(c *call) vm.Value { return vm.Bool(h.Menus.Close(h.entity(c, 0), menu.ProviderClosed)) }},
		{"set_targeting_enabled", params(player, boolean("enabled")), "boolean",
			"With false, closes the player's menu and claims that no actions be shown; with true, releases this script's claim. False for no player in the world.",
			func(c *call) vm.Value {
				e := h.entity(c, 0)
				if !h.Store.Playing(e) {
					return no
				}
				if h.actions().Claim(h.ownerOf(c), e, !c.bool(1)); !c.bool(1) {
					h.Menus.Close(e, menu.ProviderDisabled)
				}
				return yes
			}},
		{"is_targeting_enabled", params(player), "boolean", "Whether no script has a claim on the player.",
			func(c *call) vm.Value { return vm.Bool(h.TargetingEnabled(h.entity(c, 0))) }},
	}
}

func (h *Host) typeList(kind menu.Kind) vm.Value {
	list := h.vm.NewTable(1, 0)
	list.Append(vm.String(menu.KindNames[kind]))
	return list.Value()
}

// refuse ends a function with two results: the one that means failure, and the cause.
func refuse(c *call, failure vm.Value, err error) vm.Value {
	c.Return(failure)
	return vm.String(err.Error())
}

// refuseDefinition is refuse for a mistake that is also logged, since few scripts look at the result.
func (h *Host) refuseDefinition(c *call, err error) vm.Value {
	h.mistake(c, "the action is not registered: %v", err)
	return refuse(c, vm.Nil, err)
}

// ofAction makes the body of a function whose first argument is a token of the calling script's.
func (h *Host) ofAction(failure vm.Value, run func(c *call, a *action.Action) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		a, err := h.actions().Get(h.ownerOf(c), c.text(0))
		if err != nil {
			return refuse(c, failure, err)
		}
		return run(c, a)
	}
}

// registerSome takes one definition or a list of them. The overrides replace their options.
func (h *Host) registerSome(c *call, given vm.Value, overrides hook.Fields) vm.Value {
	if table, _ := given.AsTable(); table.Len() > 0 || isList(table) {
		return h.registerList(c, given, overrides)
	}
	return h.registerOne(c, given, overrides)
}

func (h *Host) registerOne(c *call, definition vm.Value, overrides hook.Fields) vm.Value {
	tokens, err := h.register(c, []vm.Value{definition}, overrides)
	if err != nil {
		return h.refuseDefinition(c, err)
	}
	return tokens.Index(1)
}

func (h *Host) registerList(c *call, definitions vm.Value, overrides hook.Fields) vm.Value {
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
func (h *Host) register(c *call, batch []vm.Value, overrides hook.Fields) (tokens *vm.Table, err error) {
	c.Charge(definitionCost * len(batch))
	definitions, options := make([]action.Definition, len(batch)), make([]*vm.Table, len(batch))
	for i, given := range batch {
		if definitions[i], options[i], err = h.readDefinition(given, overrides); err != nil && len(batch) > 1 {
			return nil, fmt.Errorf("definition %d: %w", i+1, err)
		} else if err != nil {
			return nil, err
		}
	}
	tokens = h.vm.NewTable(len(batch), 0)
	made, err := h.actions().Register(h.ownerOf(c), definitions)
	for i, a := range made {
		h.actions().kept[a] = h.keep(options[i].Value())
	}
	for _, a := range made {
		tokens.Append(vm.String(a.Token))
		h.checkAction(c, a)
	}
	return tokens, err
}

func (h *Host) updateAction(c *call, a *action.Action) vm.Value {
	patch, _ := c.args[1].AsTable()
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

func (h *Host) unregisterList(c *call) vm.Value {
	tokens, err := listOf("tokens", c.args[0], 0, action.TotalMax)
	if err != nil {
		return refuse(c, no, err)
	}
	gone := make([]*action.Action, len(tokens))
	for i, token := range tokens {
		text, _ := token.AsString()
		if gone[i], err = h.actions().Get(h.ownerOf(c), text); err != nil {
			return refuse(c, no, fmt.Errorf("token %d: %w", i+1, err))
		}
	}
	h.actions().Remove(gone)
	return yes
}

// TargetingEnabled implements menu.Scripts.
func (h *Host) TargetingEnabled(player ecs.Entity) bool { return !h.actions().Claimed(player) }

// ReleaseTargeting implements menu.Scripts.
func (h *Host) ReleaseTargeting(player ecs.Entity) { h.actions().Forget(player) }
