package displays

import (
	"regexp"
	"strings"

	"moonstone/content/menudef"
	"moonstone/content/problem"
	"moonstone/engine/ecs"
	"moonstone/internal/features/custom"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hud"
)

// hudNamesMax bounds the cvars, ownerdraws, flags and feeders that scripts add, together.
const hudNamesMax = 1024

type hudState struct {
	definition *hud.Definition // see hudDefinition
	names      int
	loaded     bool
	reading    script.Origin // where the source whose value is being read was declared
}

var hudName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_.]{0,63}$`)

func (h *host) hudModules() []script.Module {
	name, source := script.Text("name"), script.Any("source")
	return []script.Module{{Name: "hud", Help: "Gives HUD layouts their values. See [The HUD](hud.md).", Functions: []script.Function{
		script.Func("cvar", script.Params(name, script.Any("default"), script.Text("scope").Or(vm.String("shard"))), "",
			`Declares a variable that layouts can show and test. The scope is "shard" or "player".`, h.declareCvar),
		script.Func("get", script.Params(name, script.Player.Or(vm.Int(0))), "string", "A cvar's value: the player's own, or else the shard's, or else the default.",
			func(c script.Call) vm.Value {
				name, cvar := h.cvarArg(c)
				return vm.String(h.HUD.CvarValue(name, cvar, h.Entity(c, 1)))
			}),
		script.Func("set", script.Params(name, script.Any("value").Or(vm.Nil), script.Player.Or(vm.Nil)), "boolean",
			"Sets and saves a cvar, for the shard or for one player; nil clears it. False for an unknown player, or past the limits on props.", h.setCvar),
		script.Func("ownerdraw", script.Params(name, source), "",
			"Adds or replaces an ownerdraw. The source is fn(player), which gives a cell or rows and may not wait, or { component, field, max }.",
			func(c script.Call) vm.Value { return declareSource(h, c, h.hudDefinition().Ownerdraws, hudValue) }),
		script.Func("flag", script.Params(name, source), "", "Adds or replaces an ownerdraw flag. The source is fn(player), or { component, field }, where field may be left out.",
			func(c script.Call) vm.Value { return declareSource(h, c, h.hudDefinition().Flags, hudTruth) }),
		script.Func("feeder", script.Params(name, script.Callback("fn")), "", "Adds or replaces a feeder. fn(player) gives up to 64 rows, each a list of cells.",
			func(c script.Call) vm.Value { return declareSource(h, c, h.hudDefinition().Feeders, hudValue) }),
		script.Func("match", script.Params(script.Text("id"), script.Table("match").Or(vm.Nil)), "",
			"Describes a game to those in it, as { type, limit, red, blue, free, players }, until it is described again. Nil ends it.", h.setMatch),
	}}}
}

// hudDefinition is this load's. The system gets it when the load commits.
func (h *host) hudDefinition() *hud.Definition {
	if h.hud.definition == nil {
		h.hud.definition = h.HUD.NewDefinition()
	}
	return h.hud.definition
}

// loadHUD follows the scripts' top levels.
func (h *host) loadHUD() (problems problem.List) {
	d := h.hudDefinition()
	d.Menus, problems = menudef.Load(h.Options.Shard, d.Names())
	h.hud.loaded, d.Problems = true, problems
	h.OnCommit(func() { h.HUD.Use(d) })
	return problems
}

// newHUDName checks and counts the name that a declaration begins with.
func (h *host) newHUDName(c script.Call) string {
	c.Charge(script.MistakeCost)
	switch h.hud.names++; {
	case h.hud.loaded:
		c.Raise("the layouts have been read already: declare this when the file loads")
	case h.hud.names > hudNamesMax:
		c.Raise("scripts may add %d cvars, ownerdraws, flags and feeders", hudNamesMax)
	case !hudName.MatchString(c.Text(0)):
		c.RaiseArg(1, "name: use up to 64 letters, digits, dots and underscores, with a letter first")
	}
	return strings.Clone(c.Text(0))
}

// cvarText is argument 1 as a cvar holds it. Booleans are 1 and 0, as layouts expect.
func cvarText(c script.Call) string {
	switch value := c.Value(1); {
	case value == script.Yes:
		return "1"
	case value == script.No:
		return "0"
	case value.Kind() != vm.KindString && value.Kind() != vm.KindNumber:
		c.RaiseArg(2, "string, number or boolean expected, got %s", value.Kind())
	}
	return hudText(c.Value(1))
}

func (h *host) declareCvar(c script.Call) vm.Value {
	name, scope := strings.ToLower(h.newHUDName(c)), c.Text(2)
	if scope != "shard" && scope != "player" {
		c.RaiseArg(3, `scope: use "shard" or "player"`)
	}
	h.hudDefinition().Cvars[name] = hud.Cvar{Default: cvarText(c), PerPlayer: scope == "player"}
	return vm.Nil
}

func (h *host) cvarArg(c script.Call) (string, hud.Cvar) {
	name := strings.ToLower(c.Text(0))
	cvar, declared := h.hudDefinition().Cvars[name]
	if !declared {
		c.RaiseArg(1, "name: there is no cvar %.64q; declare it first, with hud.cvar", c.Text(0))
	}
	return name, cvar
}

func (h *host) setCvar(c script.Call) vm.Value {
	name, cvar := h.cvarArg(c)
	owner := h.Props.World()
	if c.Given(2) {
		if !cvar.PerPlayer {
			c.RaiseArg(3, `player: %s belongs to the shard; declare it with the scope "player"`, name)
		}
		if owner = h.Entity(c, 2); !h.Store.Player.Has(owner) {
			return script.No
		}
	}
	var value any
	if c.Given(1) {
		value = cvarText(c)
	}
	done := true
	h.OnCommit(func() { done = h.Props.Set(owner, hud.CvarProp(name), value) })
	return vm.Bool(done)
}

// declareSource adds an ownerdraw, a flag or a feeder, whose Lua values convert reads.
func declareSource[V any](h *host, c script.Call, into map[string]func(ecs.Entity) V, convert func(*host, vm.Value) V) vm.Value {
	name := menudef.Canonical(h.newHUDName(c))
	var read func(ecs.Entity) vm.Value
	if c.Value(1).Kind() == vm.KindFunction {
		read = h.functionSource(h.Keep(c.Value(1)).Value)
	} else {
		read = h.componentSource(c)
	}
	at := c.Origin()
	into[name] = func(player ecs.Entity) V {
		h.hud.reading = at
		return convert(h, read(player))
	}
	h.hudDefinition().Scripted[name] = true
	return vm.Nil
}

func (h *host) functionSource(fn vm.Value) func(ecs.Entity) vm.Value {
	return func(player ecs.Entity) vm.Value {
		result := h.VM.Call(fn, h.SerialValue(player))
		if h.Settle(result); len(result.Values) == 0 {
			return vm.Nil
		}
		return result.Values[0]
	}
}

var barRecord = vm.ShapeOf("value", "max")

// componentSource reads a field of the player's component, or with max a bar, or with neither
// whether the player has it.
func (h *host) componentSource(c script.Call) func(ecs.Entity) vm.Value {
	options := script.OptionsOf(c, "a source that is no function", c.Value(1), "component", "field", "max")
	t := custom.ComponentNamed(h.Host, c, options.Field("component").String())
	reader := func(key string) func(ecs.Entity) vm.Value {
		given := options.Field(key)
		if given.Kind() != vm.KindString {
			return func(ecs.Entity) vm.Value { return given }
		}
		return t.Reader(c, given)
	}
	value, most := reader("field"), reader("max")
	return func(player ecs.Entity) vm.Value {
		switch {
		case !t.Has(player):
			return vm.Nil
		case value(player).IsNil():
			return script.Yes
		case most(player).IsNil():
			return value(player)
		}
		return h.Record(barRecord, value(player), most(player))
	}
}
