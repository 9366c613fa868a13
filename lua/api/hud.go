package api

import (
	"regexp"
	"strings"

	"moonstone/content/menudef"
	"moonstone/content/problem"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hud"
)

// HUDSystems is the systems behind the HUD.
type HUDSystems struct{ HUD *hud.System }

// hudNamesMax bounds the cvars, ownerdraws, flags and feeders that scripts add, together.
const hudNamesMax = 1024

type hudState struct {
	definition *hud.Definition // see Host.hudDefinition
	names      int
	loaded     bool
	reading    origin // where the source whose value is being read was declared
}

var hudName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_.]{0,63}$`)

func (h *Host) hudModules() []module {
	name, source := text("name"), anything("source")
	return []module{{name: "hud", help: "Gives HUD layouts their values. See [The HUD](hud.md).", functions: []function{
		{"cvar", params(name, anything("default"), text("scope").or(vm.String("shard"))), "",
			`Declares a variable that layouts can show and test. The scope is "shard" or "player".`, h.declareCvar},
		{"get", params(name, player.or(vm.Int(0))), "string", "A cvar's value: the player's own, or else the shard's, or else the default.",
			func(c *call) vm.Value {
				name, cvar := h.cvarArg(c)
				return vm.String(h.HUD.CvarValue(name, cvar, h.entity(c, 1)))
			}},
		{"set", params(name, anything("value").or(vm.Nil), player.or(vm.Nil)), "boolean",
			"Sets and saves a cvar, for the shard or for one player; nil clears it. False for an unknown player, or past the limits on props.", h.setCvar},
		{"ownerdraw", params(name, source), "",
			"Adds or replaces an ownerdraw. The source is fn(player), which gives a cell or rows and may not wait, or { component, field, max }.",
			func(c *call) vm.Value { return declareSource(h, c, h.hudDefinition().Ownerdraws, hudValue) }},
		{"flag", params(name, source), "", "Adds or replaces an ownerdraw flag. The source is fn(player), or { component, field }, where field may be left out.",
			func(c *call) vm.Value { return declareSource(h, c, h.hudDefinition().Flags, hudTruth) }},
		{"feeder", params(name, callback("fn")), "", "Adds or replaces a feeder. fn(player) gives up to 64 rows, each a list of cells.",
			func(c *call) vm.Value { return declareSource(h, c, h.hudDefinition().Feeders, hudValue) }},
		{"match", params(text("id"), fieldsOf("match").or(vm.Nil)), "",
			"Describes a game to those in it, as { type, limit, red, blue, free, players }, until it is described again. Nil ends it.", h.setMatch},
	}}}
}

// hudDefinition is this load's. The system gets it when the load commits.
func (h *Host) hudDefinition() *hud.Definition {
	if h.hud.definition == nil {
		h.hud.definition = h.HUD.NewDefinition()
	}
	return h.hud.definition
}

// loadHUD follows the scripts' top levels.
func (h *Host) loadHUD() (problems problem.List) {
	d := h.hudDefinition()
	d.Menus, problems = menudef.Load(h.LayoutFiles, d.Names())
	h.hud.loaded, d.Problems = true, problems
	h.onCommit(func() { h.HUD.Use(d) })
	return problems
}

// HUDTurn begins a share of the tick for the HUD's scripts, and gives the test for its end.
func (h *Host) HUDTurn() (spent func() bool) { return h.beginTurn().over }

// newHUDName checks and counts the name that a declaration begins with.
func (h *Host) newHUDName(c *call) string {
	c.Charge(mistakeCost)
	switch h.hud.names++; {
	case h.hud.loaded:
		c.Raise("the layouts have been read already: declare this when the file loads")
	case h.hud.names > hudNamesMax:
		c.Raise("scripts may add %d cvars, ownerdraws, flags and feeders", hudNamesMax)
	case !hudName.MatchString(c.text(0)):
		c.RaiseArg(1, "name: use up to 64 letters, digits, dots and underscores, with a letter first")
	}
	return strings.Clone(c.text(0))
}

// cvarText is argument 1 as a cvar holds it. Booleans are 1 and 0, as layouts expect.
func cvarText(c *call) string {
	switch value := c.args[1]; {
	case value == yes:
		return "1"
	case value == no:
		return "0"
	case value.Kind() != vm.KindString && value.Kind() != vm.KindNumber:
		c.RaiseArg(2, "string, number or boolean expected, got %s", value.Kind())
	}
	return hudText(c.args[1])
}

func (h *Host) declareCvar(c *call) vm.Value {
	name, scope := strings.ToLower(h.newHUDName(c)), c.text(2)
	if scope != "shard" && scope != "player" {
		c.RaiseArg(3, `scope: use "shard" or "player"`)
	}
	h.hudDefinition().Cvars[name] = hud.Cvar{Default: cvarText(c), PerPlayer: scope == "player"}
	return vm.Nil
}

func (h *Host) cvarArg(c *call) (string, hud.Cvar) {
	name := strings.ToLower(c.text(0))
	cvar, declared := h.hudDefinition().Cvars[name]
	if !declared {
		c.RaiseArg(1, "name: there is no cvar %.64q; declare it first, with hud.cvar", c.text(0))
	}
	return name, cvar
}

func (h *Host) setCvar(c *call) vm.Value {
	name, cvar := h.cvarArg(c)
	owner := h.Props.World()
	if c.given(2) {
		if !cvar.PerPlayer {
			c.RaiseArg(3, `player: %s belongs to the shard; declare it with the scope "player"`, name)
		}
		if owner = h.entity(c, 2); !h.Store.Player.Has(owner) {
			return no
		}
	}
	var value any
	if c.given(1) {
		value = cvarText(c)
	}
	done := true
	h.onCommit(func() { done = h.Props.Set(owner, hud.CvarProp(name), value) })
	return vm.Bool(done)
}

// declareSource adds an ownerdraw, a flag or a feeder, whose Lua values convert reads.
func declareSource[V any](h *Host, c *call, into map[string]func(ecs.Entity) V, convert func(*Host, vm.Value) V) vm.Value {
	name := menudef.Canonical(h.newHUDName(c))
	var read func(ecs.Entity) vm.Value
	if c.args[1].Kind() == vm.KindFunction {
		read = h.functionSource(h.keep(c.args[1]).value)
	} else {
		read = h.componentSource(c)
	}
	at := originOf(c)
	into[name] = func(player ecs.Entity) V {
		h.hud.reading = at
		return convert(h, read(player))
	}
	h.hudDefinition().Scripted[name] = true
	return vm.Nil
}

func (h *Host) functionSource(fn vm.Value) func(ecs.Entity) vm.Value {
	return func(player ecs.Entity) vm.Value {
		result := h.vm.Call(fn, h.serialValue(player))
		if h.settle(result); len(result.Values) == 0 {
			return vm.Nil
		}
		return result.Values[0]
	}
}

var barRecord = vm.ShapeOf("value", "max")

// componentSource reads a field of the player's component, or with max a bar, or with neither
// whether the player has it.
func (h *Host) componentSource(c *call) func(ecs.Entity) vm.Value {
	options := optionsOf(c, "a source that is no function", c.args[1], "component", "field", "max")
	t, err := h.componentNamed(options.Field("component").String())
	raiseIf(c.Call, err)
	reader := func(key string) func(ecs.Entity) vm.Value {
		given := options.Field(key)
		if given.Kind() != vm.KindString {
			return func(ecs.Entity) vm.Value { return given }
		}
		i, err := t.find(given)
		raiseIf(c.Call, err)
		return func(e ecs.Entity) vm.Value { return t.fields[i].get(e) }
	}
	value, most := reader("field"), reader("max")
	return func(player ecs.Entity) vm.Value {
		switch {
		case !t.has(player):
			return vm.Nil
		case value(player).IsNil():
			return yes
		case most(player).IsNil():
			return value(player)
		}
		return h.table(barRecord, value(player), most(player))
	}
}
