package script

import (
	"reflect"

	"moonstone/engine/ecs"
	"moonstone/systems/hook"
)

// declarations is what the host and the features have declared for one load.
type declarations struct {
	modules []Module
	enums   []*Enum
	hooks   []Hook // by Name
	topics  map[hook.Event]*topic
	uses    Uses
	checks  []func(*Checker)
	shared  map[reflect.Type]any

	component func(name string) (has func(ecs.Entity) bool, err error)
}

func (h *Host) declareAll() {
	h.Declare(Module{Help: "Functions outside any module.", Functions: h.globals()}, h.diceModule(), h.eventsModule(), h.logModule(), h.timerModule())
	h.DeclareEnums(DirectionType, MapType, SkillType)
	h.declare(h)
}

// Share keeps a value with the load, for Shared, and gives a pointer to it.
func Share[T any](h *Host, value T) *T {
	if h.declared.shared == nil {
		h.declared.shared = map[reflect.Type]any{}
	}
	h.declared.shared[reflect.TypeFor[T]()] = &value
	return &value
}

// Shared is the T that the running load has shared, or nil. It is how a step of the tick, or a system,
// reaches what a feature's Lua has made. Ask at each use, as a reload brings another.
func Shared[T any](h *Host) *T {
	value, _ := h.declared.shared[reflect.TypeFor[T]()].(*T)
	return value
}
