package vm

import "slices"

// A waiting task can move to another VM, as an author's test does when it reloads the scripts under
// itself. It takes along all that it can reach, except what the new VM has under the same name.

// CanMove reports whether a Wait here would give a Task that another VM can adopt: outside any
// coroutine, metamethod or sort.
func (c *Call) CanMove() bool { return c.CanSuspend() && c.th.resumer == nil && c.th.pinned == 0 }

// Detach keeps a task that CanMove from ending with its VM. It may then only be adopted, or dropped.
func (t *Task) Detach() {
	t.th.delist()
	t.th.vm.tasks--
}

// Adopt takes over a detached task, whose own VM must be closed.
//
// Where the task holds a global table or function, a module, or a function in one of those, it gets this
// VM's of the same name. Any other host function then raises an error. The globals named in own are the
// task's: they come along, unless this VM has them too. The error is that of a module that no longer loads.
func (vm *VM) Adopt(t *Task, own []string) error {
	old := t.th.vm
	a := adoption{old: old, vm: vm, homes: map[packed]home{}, moved: map[packed]bool{}}
	a.twins = map[packed]packed{old.globals.pack(): vm.globals.pack(), vm.globals.pack(): vm.globals.pack()}
	a.findHomes(t.script, own)
	vm.lastID = max(vm.lastID, old.lastID)

	for _, name := range own {
		if value := old.globals.field(name); !value.IsNil() && vm.globals.field(name).IsNil() {
			vm.globals.setField(name, a.exchange(value))
		}
	}
	a.move(t.th.pack())
	for len(a.pending) > 0 {
		last := len(a.pending) - 1
		next := a.pending[last]
		a.pending = a.pending[:last]
		a.follow(next)
	}
	t.script = a.script(t.script)
	t.th.enlist()
	vm.tasks++
	return a.err
}

type adoption struct {
	old, vm *VM
	homes   map[packed]home
	twins   map[packed]packed // what stands for a value in the new VM
	moved   map[packed]bool
	pending []packed // moved, with their references still to be followed
	err     error
}

// home is the name by which a VM knows a value.
type home struct {
	name     string
	isModule bool
	field    packed // nil for the global or the module itself
}

// findHomes leaves out the functions of the task's own file, which it may have put in a script's table.
func (a *adoption) findHomes(script scriptID, ownGlobals []string) {
	note := func(v packed, at home) {
		if _, known := a.homes[v]; !known && (v.closure() == nil || v.closure().owner != script) {
			a.homes[v] = at
		}
	}
	for _, names := range []*Table{a.old.globals, a.old.loaded} {
		for _, entry := range names.hash.entries {
			name, named := entry.key.AsString()
			at, holder := home{name: name, isModule: names == a.old.loaded}, entry.value.table()
			if !named || !at.isModule && slices.Contains(ownGlobals, name) || holder == a.old.globals {
				continue
			}
			if holder != nil || entry.value.isFunction() {
				note(entry.value, at)
			}
			if holder == nil {
				continue
			}
			for _, field := range holder.hash.entries {
				if at.field = field.key; field.key.isString() && field.value.isFunction() {
					note(field.value, at)
				}
			}
		}
	}
}

// exchange gives a value's twin, or else moves the value itself.
func (a *adoption) exchange(v packed) packed {
	if v.object() == nil {
		return v
	}
	twin, known := a.twins[v]
	if known {
		return twin
	}
	if at, has := a.homes[v]; has {
		twin = a.lookUp(at)
	}
	if twin.Kind() != v.Kind() {
		twin = v
		a.move(v)
	}
	a.twins[v], a.twins[twin] = twin, twin
	return twin
}

// lookUp loads a module only if the task holds it, so that no other runs sooner than it would have.
func (a *adoption) lookUp(at home) packed {
	v := a.vm.globals.field(at.name)
	if at.isModule {
		result := a.vm.runHere(a.vm.newBuiltIn("require", require).unpack(), []Value{String(at.name)}, a.vm.chunkBudget(0))
		if result.Err != nil {
			a.err = result.Err
		}
		v = a.vm.loaded.field(at.name)
	}
	if at.field.IsNil() {
		return v
	}
	if holder := v.table(); holder != nil {
		return holder.get(at.field)
	}
	return packedNil
}

func (a *adoption) move(v packed) {
	if o := v.object(); o != nil && !a.moved[v] {
		o.seen, o.owner = a.vm.census.number, a.script(o.owner)
		a.moved[v], a.pending = true, append(a.pending, v)
	}
}

func (a *adoption) script(old scriptID) scriptID {
	if old == 0 {
		return 0
	}
	return a.vm.scriptNamed(a.old.scriptNames[old])
}

func (a *adoption) exchangeAll(values []packed) {
	for i, v := range values {
		values[i] = a.exchange(v)
	}
}

func (a *adoption) follow(v packed) {
	if t := v.table(); t != nil {
		a.followTable(t)
	} else if f := v.closure(); f != nil {
		for _, u := range f.upValues {
			*u.value = a.exchange(*u.value)
		}
	} else if th := v.thread(); th != nil {
		th.vm = a.vm
		th.dropStale()
		a.exchangeAll(th.stack)
		for depth := 1; depth <= th.depth; depth++ { // a call in progress runs on in its old code
			a.move(th.frames[depth].closure.pack())
		}
	} else if f := v.hostFunction(); f.ofHost {
		f.run = func(c *Call) { c.Raise("'%s' belongs to scripts that have since been replaced", f.name) }
	} else {
		a.move(f.held[0])
		a.move(f.held[1])
	}
}

// followTable keeps the keys as they are, since their twins would hash otherwise.
func (a *adoption) followTable(t *Table) {
	t.vm = a.vm
	if t.meta != nil {
		t.meta = a.exchange(t.meta.pack()).table()
	}
	a.exchangeAll(t.array)
	for i := range t.hash.entries {
		entry := &t.hash.entries[i]
		a.move(entry.key)
		entry.value = a.exchange(entry.value)
	}
}
