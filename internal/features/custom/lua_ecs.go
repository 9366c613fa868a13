package custom

import (
	"fmt"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	// archetypesMax is the number of combinations of components past which scripts can make no more.
	archetypesMax = 4096
	// customBytesMax bounds the data in the scripts' components.
	customBytesMax = 1 << 30
	observersMax   = 1024

	archetypeMoveCost = 30 // moving an entity to another archetype
)

var errCustomFull = fmt.Errorf("the scripts' components hold %d MiB, which is the limit: remove those that are no longer needed", customBytesMax>>20)

// ecsState is what one load of the scripts has declared. The data is in the world.
type ecsState struct {
	components map[string]*component // by name; see components
	// promised is what the declarations of a pending load will add to the world.
	promised  struct{ components, columns int }
	systems   []*system
	leader    int          // the system that goes first in the next tick
	spare     []ecs.Entity // the list of a finished pass, for the next to reuse
	visit     visit
	timed     int // the entities whose last visits are remembered
	observers int
	early     []attachment // whose components may not all have been declared yet
	loaded    bool
	// offered and hidden come from other features.
	offered []func() *component
	hidden  []func() ecs.Component
}

func (h *host) ecsModule() script.Module {
	named := script.Text("component").Naming(h.componentNames())
	spec := script.Table("query")
	return script.Module{Name: "ecs", Help: "Components, queries and systems: see [the guide](ecs.md). A misspelt component or field is an error.", Functions: []script.Function{
		script.Func("declare", script.Params(script.Text("component"), script.Table("fields").Or(vm.Nil), script.Table("stacking").Or(vm.Nil)), "",
			`Declares a component. Each field is a type, or { type = ..., default = ... }: "integer", "number", "boolean", "string" or "serial". stacking is [how it splits and merges](ecs.md#on-stacks).`,
			func(c script.Call) vm.Value {
				h.declareComponent(c, c.Value(0), c.Value(1), c.Value(2))
				return vm.Nil
			}),
		script.Func("add", script.Params(script.Serial, named, script.Table("values").Or(vm.Nil)), "boolean",
			"Gives a mobile, an item or a record the component, with defaults for the values left out. If it has it already, sets the values. False if the serial names nothing.",
			h.ofComponent(h.addComponent)),
		script.Repeatable("has", script.Params(script.Serial, named), "boolean", "Whether it has the component.",
			h.ofComponent(func(_ script.Call, e ecs.Entity, t *component) vm.Value { return vm.Bool(t.has(e)) })),
		script.Repeatable("get", script.Params(script.Serial, named, script.Text("field").Or(vm.Nil)), "any", "One field, or with none a copy of them all. Nil if it lacks the component.",
			h.ofComponent(h.getComponent)),
		script.Func("set", script.Params(script.Serial, named, script.Any("field"), script.Any("value").Or(vm.Nil)), "boolean",
			"Sets one field or, given a table in its place, several. False if it lacks the component, or a built-in system refuses.",
			h.ofComponent(h.setComponent)),
		script.Func("remove", script.Params(script.Serial, named), "boolean", "Takes the component away, with its values. False if it lacks it.", h.ofComponent(h.removeComponent)),
		script.Repeatable("query", script.Params(spec), "integer[]", "The serials, rising, that match { with, without, area }.", h.listMatches),
		script.Repeatable("count", script.Params(spec), "integer", "How many match { with, without, area }.", h.countMatches),
		script.Func("system", script.Params(script.Table("system")), "",
			"Takes { with, without, area, every, run }. Every so many seconds, calls run(serial, ...) for each match, with a row for each of with. run may not wait.",
			h.declareSystem),
		script.Func("elapsed", nil, "number", "In a system's run: the seconds since its last visit to this entity, or for a newcomer its every.", h.sinceLastVisit),
		script.Func("on_add", script.Params(named, script.Callback("fn")), "", "Calls fn(serial) in the scripts' next turn whenever something gains the component.",
			func(c script.Call) vm.Value { return h.observe(c, true) }),
		script.Func("on_remove", script.Params(named, script.Callback("fn")), "",
			"Calls fn(serial, last_values) in the scripts' next turn whenever something loses the component, or is deleted with it.",
			func(c script.Call) vm.Value { return h.observe(c, false) }),
	}}
}

func (h *host) componentArg(c script.Call, i int) *component {
	t, err := h.componentNamed(c.Text(i))
	script.RaiseIf(c.Call, err)
	return t
}

// ofComponent makes the body of a function that begins with a serial and a component.
func (h *host) ofComponent(run func(c script.Call, e ecs.Entity, t *component) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value { return run(c, h.Anything(c, 0), h.componentArg(c, 1)) }
}

// staged checks a table of values, which may be nil, and lists them by field.
func staged(c script.Call, t *component, given vm.Value) []vm.Value {
	values := make([]vm.Value, len(t.fields))
	if table, ok := given.AsTable(); ok {
		for key, value := range table.All() {
			script.RaiseIf(c.Call, t.stage(values, key, value))
		}
	}
	return values
}

// cost is the instructions that reading or writing the values is counted as.
func cost(values ...vm.Value) (instructions int) {
	for _, value := range values {
		instructions += luakit.FieldCost
		if s, isText := value.AsString(); isText {
			instructions += len(s) / script.BytesPerInstruction
		} else if points, isList := value.AsTable(); isList {
			instructions += points.Len() * script.CallCost
		}
	}
	return instructions
}

// writeError says why values that suit their fields cannot be written to e.
func (h *host) writeError(t *component, e ecs.Entity, values []vm.Value) error {
	if t.refuses != nil && t.refuses(e) != "" {
		return fmt.Errorf("%s cannot be set here: %s", t.name, t.refuses(e))
	}
	if t.declared == "" || h.Store.CustomUsage().Bytes < customBytesMax {
		return nil
	}
	grows := !t.has(e)
	for i, value := range values {
		s, isText := value.AsString()
		grows = grows || isText && len(s) > len(t.fields[i].get(e).String())
	}
	if grows {
		return errCustomFull
	}
	return nil
}

// checkAddable raises an error unless scripts may add or remove the component.
func (h *host) checkAddable(c script.Call, t *component) {
	if t.fixed {
		c.Raise("%s is built in, and only the shard adds and removes it; ecs.set changes its fields, or names the function that does", t.name)
	}
	if t.timed {
		c.Raise("%s is a timed effect: use effect.apply and effect.remove", t.name)
	}
	c.Charge(archetypeMoveCost)
}

// checkArchetype raises an error if e's gaining or losing the component would be one combination too many.
func (h *host) checkArchetype(c script.Call, e ecs.Entity, t *component) {
	if world := h.Store.World; world.Archetypes() >= archetypesMax && (t.id == nil || world.NeedsArchetype(e, t.id)) {
		c.Raise("the world has seen %d combinations of components, which is the limit until a restart: use fields in place of so many components", archetypesMax)
	}
}

func (h *host) checkAdding(c script.Call, e ecs.Entity, t *component, values []vm.Value) {
	script.RaiseIf(c.Call, h.writeError(t, e, values))
	if !t.has(e) {
		h.checkArchetype(c, e, t)
	}
}

func (h *host) addComponent(c script.Call, e ecs.Entity, t *component) vm.Value {
	h.checkAddable(c, t)
	values := staged(c, t, c.Value(2))
	c.Charge(cost(values...))
	if e.IsZero() || t.npcsOnly && !h.Store.Mind.Has(e) {
		return script.No
	}
	h.checkAdding(c, e, t, values)
	h.OnCommit(func() {
		if h.Store.World.Alive(e) {
			t.add(e, values)
		}
	})
	return script.Yes
}

func (h *host) getComponent(c script.Call, e ecs.Entity, t *component) vm.Value {
	if !c.Given(2) {
		if !t.has(e) {
			return vm.Nil
		}
		c.Charge(len(t.fields) * luakit.FieldCost)
		return h.valuesOf(t, e)
	}
	i, err := t.find(c.Value(2))
	if script.RaiseIf(c.Call, err); !t.has(e) {
		return vm.Nil
	}
	return t.fields[i].get(e)
}

func (h *host) setComponent(c script.Call, e ecs.Entity, t *component) vm.Value {
	values := staged(c, t, c.Value(2))
	if c.Value(2).Kind() != vm.KindTable {
		script.RaiseIf(c.Call, t.stage(values, c.Value(2), c.Value(3)))
	}
	if c.Charge(cost(values...)); t.fixed {
		c.Charge(luakit.SayCost)
	}
	done := t.has(e)
	if done {
		script.RaiseIf(c.Call, h.writeError(t, e, values))
	}
	h.OnCommit(func() { done = t.has(e) && t.write(e, values) })
	return vm.Bool(done)
}

func (h *host) removeComponent(c script.Call, e ecs.Entity, t *component) vm.Value {
	if h.checkAddable(c, t); !t.has(e) {
		return script.No
	}
	h.checkArchetype(c, e, t)
	h.OnCommit(func() { t.id.Remove(e) })
	return script.Yes
}

func (h *host) observe(c script.Call, adding bool) vm.Value {
	t := h.componentArg(c, 0)
	if h.ecs.observers >= observersMax {
		c.Abort("there are %d observers already: register each once, when the file loads", observersMax)
	}
	h.ecs.observers++
	fn := h.Keep(c.Value(1)).Value
	h.OnCommit(func() {
		h.OnUnload(h.Store.World.Observe(t.id, func(e ecs.Entity, added bool) {
			if added == adding {
				h.postObserver(fn, t, e, added)
			}
		}))
	})
	return vm.Nil
}

func (h *host) postObserver(fn vm.Value, t *component, e ecs.Entity, added bool) {
	serial, last := h.Store.SerialOf(e), vm.Nil
	h.VM.Bill(script.CallCost)
	if !added && h.HasRoom() {
		last = h.valuesOf(t, e)
	}
	h.Queue(script.Job{Held: last, Start: func() (vm.Value, []any) {
		if serial == 0 { // it was being created
			serial = h.Store.SerialOf(e)
		}
		if serial == 0 {
			return vm.Nil, nil
		}
		return fn, []any{serial, last}
	}})
}
