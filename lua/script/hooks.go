package script

import (
	"cmp"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// A Hook is a function that the script of an NPC or an item may have. Systems call it through hook.Scripts.
type Hook struct {
	// Name is one of hook's constants, or comes from hook.Named.
	Name hook.Name
	Of   Holder
	// Params is what it is given after the entity's serial. Help is one line.
	Params []Param
	Help   string
	// Source, if set, gives the source of the dialogs that it opens. By default that is the entity, at hook.RangeMax.
	Source func(e ecs.Entity, args []any) hook.Source
	// Due, if set, is asked just before the hook would run, and may give false to skip it.
	Due func(e ecs.Entity, args []any) bool
}

// Holder is what can have a hook.
type Holder uint8

// The holders.
const (
	NPCsAndItems Holder = iota
	NPCs
	Items
)

// DeclareHooks makes hooks known: to hook.Scripts, to Check and to the reference.
func (h *Host) DeclareHooks(hooks ...Hook) {
	for _, declared := range hooks {
		i, taken := h.findHook(declared.Name)
		if taken {
			panic("script: " + declared.Name.String() + " is declared twice")
		}
		h.declared.hooks = slices.Insert(h.declared.hooks, i, declared)
	}
}

func (h *Host) findHook(name hook.Name) (int, bool) {
	hooks := h.declared.hooks
	if int(name) < len(hooks) && hooks[name].Name == name {
		return int(name), true
	}
	return slices.BinarySearchFunc(hooks, name, func(d Hook, name hook.Name) int { return cmp.Compare(d.Name, name) })
}

func (h *Host) hookNames() (names []string) {
	for _, declared := range h.declared.hooks {
		names = append(names, declared.Name.String())
	}
	return names
}

// SourceOf is the source of the dialogs that a hook of e opens.
func (h *Host) SourceOf(e ecs.Entity, name hook.Name, args ...any) hook.Source {
	if i, found := h.findHook(name); found && h.declared.hooks[i].Source != nil {
		return h.declared.hooks[i].Source(e, args)
	}
	return hook.Source{Entity: e, Range: hook.RangeMax}
}

// HookOf is the function that e's script has for a hook, or Nil.
func (h *Host) HookOf(e ecs.Entity, name hook.Name) vm.Value {
	if script := h.scripts.of(e); script != nil {
		return script.lookup(h.VM, name)
	}
	return vm.Nil
}

// running is the hook that is running, until it first waits.
type running struct {
	hook hook.Name
	args []any
}

// ArgsOf is what the running hook was given after its serial, if it is that hook and has not waited.
func (h *Host) ArgsOf(name hook.Name) []any {
	if h.running.hook != name {
		return nil
	}
	return h.running.args
}
