package custom

import (
	"moonstone/engine/ecs"
	"moonstone/engine/spatial"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/condition"
	"moonstone/systems/movement"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Movement  *movement.System
	Condition *condition.System

	ecs  ecsState
	near []spatial.Entry // scratch
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.Declare(h.ecsModule())
	h.OnLoaded(h.loadComponents)
	h.DeclareComponents(func(name string) (func(ecs.Entity) bool, error) {
		t, err := h.componentNamed(name)
		return t.has, err
	})
}

// Component is a component as scripts know it, for the modules of other features.
type Component struct{ *component }

// ComponentNamed raises an error if there is no such component.
func ComponentNamed(scripts *script.Host, c script.Call, name string) Component {
	t, err := script.Shared[host](scripts).componentNamed(name)
	script.RaiseIf(c.Call, err)
	return Component{t}
}

// Has reports whether e has the component.
func (t Component) Has(e ecs.Entity) bool { return t.has(e) }

// Reader reads a field of an entity that has the component. It raises an error if there is no such field.
func (t Component) Reader(c script.Call, key vm.Value) func(ecs.Entity) vm.Value {
	i, err := t.find(key)
	script.RaiseIf(c.Call, err)
	return func(e ecs.Entity) vm.Value { return t.fields[i].get(e) }
}
