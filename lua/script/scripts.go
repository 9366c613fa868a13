package script

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// entityScript is the global table that serves some templates.
type entityScript struct {
	source template.Script
	tables []string // the names it may have
	has    [hook.NamesMax]bool
	warned bool // about waiting in on_think

	tableNames []vm.Name
	hookNames  *[hook.NamesMax]vm.Name // shared by all, and each made when first needed
}

// lookup finds a hook by name, as each call must: a script may replace its hooks at any time.
func (s *entityScript) lookup(state *vm.VM, name hook.Name) vm.Value {
	key := &s.hookNames[name]
	if key.IsZero() {
		*key = vm.NameOf(name.String())
	}
	for i := range s.tableNames {
		if fn := state.Find(&s.tableNames[i], key); !fn.IsNil() {
			return fn
		}
	}
	return vm.Nil
}

// scripts finds the script of an entity.
type scripts struct {
	store          *components.Store
	hooks          []Hook
	all            []*entityScript
	mobiles, items []*entityScript       // by the template's symbol
	having         [hook.NamesMax]int    // how many have each hook
	gains          [hook.NamesMax]uint32 // how often one has come to have each hook
	reloads        uint32                // before this load
	next, stale    int                   // of all: the first to be looked at again, and how many need it
	failed         map[string]bool       // the files that did not load, in lower case
	refreshedAt    uint64                // the VM's count of instructions; while that stands, no table has changed
}

func (s *scripts) index(store *components.Store, catalog *template.Catalog, hooks []Hook) {
	s.store, s.hooks = store, hooks
	shared, hookNames := map[template.Script]*entityScript{}, new([hook.NamesMax]vm.Name)
	enter := func(list *[]*entityScript, id string, source template.Script) {
		if source.ID == "" {
			return
		}
		if shared[source] == nil {
			script := &entityScript{source: source, tables: source.Tables(), hookNames: hookNames}
			for _, table := range script.tables {
				script.tableNames = append(script.tableNames, vm.NameOf(table))
			}
			shared[source], s.all = script, append(s.all, script)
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

// refreshPerTickMax is how many scripts a tick looks over for hooks that have come or gone.
const refreshPerTickMax = 256

// refresh notes which hooks there are, for the systems and their workers to ask without touching Lua.
func (s *scripts) refresh(state *vm.VM) { s.refreshSome(state, len(s.all)) }

// refreshSome is refresh for at most so many scripts, those that were looked at longest ago.
func (s *scripts) refreshSome(state *vm.VM, most int) {
	if s.refreshedAt != state.Spent() {
		s.refreshedAt, s.stale = state.Spent(), len(s.all)
	}
	for range min(most, s.stale) {
		script := s.all[s.next]
		s.next, s.stale = (s.next+1)%len(s.all), s.stale-1
		broken := s.broken(state, script)
		for i := range s.hooks {
			name := s.hooks[i].Name
			// What is made while its script is broken is owed its first hook.
			has := !script.lookup(state, name).IsNil() || broken && (name == hook.Spawn || name == hook.Create)
			if has && !script.has[name] {
				s.having[name]++
				s.gains[name]++
			} else if !has && script.has[name] {
				s.having[name]--
			}
			script.has[name] = has
		}
	}
}

// of is e's script, or nil.
func (s *scripts) of(e ecs.Entity) *entityScript {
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
func (h *Host) Costs(buf []vm.Cost) []vm.Cost { return h.VM.Costs(buf) }

// Has implements hook.Scripts.
func (h *Host) Has(e ecs.Entity, name hook.Name) bool {
	script := h.scripts.of(e)
	return script != nil && script.has[name]
}

// Any implements hook.Scripts.
func (h *Host) Any(name hook.Name) bool { return h.scripts.having[name] > 0 }

// Revision changes whenever Has may have become true of a hook for an entity that was there before.
func (h *Host) Revision(name hook.Name) uint64 {
	return uint64(h.scripts.reloads)<<32 | uint64(h.scripts.gains[name])
}

// Reserve implements carry.Scripts.
func (h *Host) Reserve(e ecs.Entity, name hook.Name, args ...any) (post func()) {
	script, own := h.scripts.of(e), h.Store.SerialOf(e)
	return func() {
		if script != nil {
			h.post(postedJob{native: true, start: func() (vm.Value, []any) { return script.lookup(h.VM, name), append([]any{own}, args...) }})
		}
	}
}
