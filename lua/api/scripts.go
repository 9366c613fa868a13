package api

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// script is the global table that serves some templates.
type script struct {
	source template.Script
	tables []string // the names it may have
	has    [hook.Names]bool
	warned bool // about waiting in on_think
}

// lookup finds a hook by name, as each call must: a script may replace its hooks at any time.
func (s *script) lookup(state *vm.VM, name hook.Name) vm.Value {
	for _, table := range s.tables {
		if fn := state.Lookup(table, name.String()); !fn.IsNil() {
			return fn
		}
	}
	return vm.Nil
}

// scripts finds the script of an entity.
type scripts struct {
	store          *components.Store
	all            []*script
	mobiles, items []*script // by the template's symbol
	any            [hook.Names]bool
	refreshedAt    uint64 // the VM's count of instructions; while that stands, no table has changed
}

func (s *scripts) index(store *components.Store, catalog *template.Catalog) {
	s.store = store
	shared := map[template.Script]*script{}
	enter := func(list *[]*script, id string, source template.Script) {
		if source.ID == "" {
			return
		}
		if shared[source] == nil {
			shared[source] = &script{source: source, tables: source.Tables()}
			s.all = append(s.all, shared[source])
		}
		symbol := int(store.Symbols.Of(id))
		for symbol >= len(*list) {
			*list = append(*list, nil)
		}
		(*list)[symbol] = shared[source]
	}
	for _, t := range catalog.Mobiles {
		enter(&s.mobiles, t.ID, t.Script)
	}
	for _, t := range catalog.Items {
		enter(&s.items, t.ID, t.Script)
	}
}

// refresh notes which hooks there are, for the systems and their workers to ask without touching Lua.
func (s *scripts) refresh(state *vm.VM) {
	if s.refreshedAt == state.Spent() {
		return
	}
	s.any, s.refreshedAt = [hook.Names]bool{}, state.Spent()
	for _, script := range s.all {
		for name := range hook.Names {
			script.has[name] = !script.lookup(state, name).IsNil()
			s.any[name] = s.any[name] || script.has[name]
		}
	}
}

// of is e's script, or nil.
func (s *scripts) of(e ecs.Entity) *script {
	list, symbol := s.mobiles, components.Symbol(0)
	if mobile := s.store.Mobile.Get(e); mobile != nil {
		symbol = mobile.Template
	} else if item := s.store.Item.Get(e); item != nil {
		list, symbol = s.items, item.Template
	}
	if int(symbol) < len(list) {
		return list[symbol]
	}
	return nil
}

// Costs appends what each script has cost, and begins a new lap: see vm.VM.Costs.
func (h *Host) Costs(buf []vm.Cost) []vm.Cost { return h.vm.Costs(buf) }

// Has implements hook.Scripts.
func (h *Host) Has(e ecs.Entity, name hook.Name) bool {
	script := h.scripts.of(e)
	return script != nil && script.has[name]
}

// Any implements hook.Scripts.
func (h *Host) Any(name hook.Name) bool { return h.scripts.any[name] }

// Reserve implements carry.Scripts.
func (h *Host) Reserve(e ecs.Entity, name hook.Name, args ...any) (post func()) {
	script, own := h.scripts.of(e), h.Store.SerialOf(e)
	return func() {
		if script != nil {
			h.post(postedJob{start: func() (vm.Value, []any) { return script.lookup(h.vm, name), append([]any{own}, args...) }})
		}
	}
}
