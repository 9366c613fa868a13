package dialogs

import (
	"errors"
	"fmt"

	"moonstone/content/layout"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/hook"
)

type gumpKey struct {
	player ecs.Entity
	id     string
}

// gumpDraft is a script's gump, from the first element until its one outcome.
type gumpDraft struct {
	gumpKey
	h      *host
	source hook.Source
	args   *vm.Table
	// held is a list of args and the closures, so that one kept value keeps them all.
	held     *vm.Table
	elements []layout.Element
	closures map[int]vm.Value // by index of elements

	question *Question // set if the engine asks it

	pages, page int
	bytes, work int
}

func (h *host) newDraft(key gumpKey, args *vm.Table, source hook.Source) *gumpDraft {
	d := &gumpDraft{gumpKey: key, h: h, source: source, args: args, held: h.VM.NewTable(1, 0), closures: map[int]vm.Value{}}
	d.held.Append(args.Value())
	return d
}

func missingHandler(id, name string) string {
	return fmt.Sprintf("there is no function %[1]s.%.40[2]s; define it in scripts/gumps/%[1]s.lua", id, name)
}

func missingMessage(id int) string { return fmt.Sprintf("there is no message %d in data/messages", id) }

// isScriptless reports whether a gump is one that Moongate's engine answers, so that its on_click names no function.
func (h *host) isScriptless(id string) bool {
	return h.AsMoongate() && h.VM.Globals().Field(id).IsNil()
}

func (d *gumpDraft) add(e layout.Element) error {
	if e.Message != 0 {
		var known bool
		if e.Text, known = d.h.Kinds.Catalog().Messages.Texts[e.Message]; !known {
			return errors.New(missingMessage(e.Message))
		}
	}
	size := len(e.Text) + len(e.Args) + len(e.OnClick) + len(e.Open) + len(e.Bind)
	if d.bytes += size; len(d.elements) >= layout.ElementsMax || d.bytes > 2*gump.BytesMax {
		return gump.ErrTooLarge
	}
	d.work += gumpElementCost + size/gumpBytesPerInstruction
	switch {
	case e.Kind == layout.Page:
		d.pages++
		e.Page, d.page = d.pages, d.pages
	case e.Kind == layout.EndPage:
		d.page = e.Page
	case e.Open != "" && d.h.layouts[e.Open] == nil:
		return errors.New(d.h.missingLayout(e.Open))
	case e.OnClick != "" && e.OnClick != closureName && d.question == nil && d.h.VM.Lookup(d.id, e.OnClick).IsNil() && !d.h.isScriptless(d.id):
		return errors.New(missingHandler(d.id, e.OnClick))
	}
	d.elements = append(d.elements, e)
	return nil
}

// addBuilt adds a builder's elements, placed from the corner of a slot.
func (d *gumpDraft) addBuilt(g *vm.Table, slot layout.Element) error {
	for i := 1; i < g.Len(); i += 2 {
		attributes, ok := g.Index(i + 1).AsTable()
		if !ok {
			return errors.New("the builder was changed other than by its methods")
		}
		e, err := elementOf(layout.Kind(g.Index(i).String()), attributes)
		if err != nil {
			return err
		}
		if fn := attributes.Field("on_click"); fn.Kind() == vm.KindFunction {
			d.closures[len(d.elements)] = fn
			d.held.Append(fn)
		}
		e.X, e.Y = e.X+slot.X, e.Y+slot.Y
		if err := d.add(e); err != nil {
			return err
		}
	}
	return nil
}

// open shows the layout of the draft's id. One with slots waits for the next turn, because script
// calls never nest.
func (d *gumpDraft) open() error {
	h := d.h
	l := h.layouts[d.id]
	filled, slotted, room := make([]layout.Element, len(l.Nodes)), false, 2*gump.BytesMax
	for i, node := range l.Nodes {
		var err error
		filled[i], err = node.Fill(func(name string) string {
			value := d.args.Field(name)
			if !isScalar(value) {
				return ""
			}
			if room -= len(value.String()); room < 0 {
				return ""
			}
			return value.String()
		})
		if d.work += gumpElementCost; room < 0 {
			err = gump.ErrTooLarge
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", l.File, node.Line, err)
		}
		slotted = slotted || node.Kind == layout.Slot
	}
	if !slotted {
		return d.finish(l, filled)
	}
	posted := h.Queue(script.Job{Held: d.held.Value(), Start: func() (vm.Value, []any) {
		if h.opening[d.gumpKey] == d {
			delete(h.opening, d.gumpKey)
			if err := d.finish(l, filled); errors.Is(err, gump.ErrNoPlayer) {
				d.closed(dialog.Disconnected)
			} else if err != nil {
				d.report(err)
				d.closed(dialog.ByServer)
			}
		}
		return vm.Nil, nil
	}})
	if !posted {
		return errors.New("too many hooks are waiting for their turn")
	}
	if h.opening == nil {
		h.opening = map[gumpKey]*gumpDraft{}
	}
	h.abandonOpening(d.gumpKey, dialog.Replaced)
	h.opening[d.gumpKey] = d
	h.Gumps.Close(d.player, d.id, dialog.Replaced) // now, so that it cannot be answered meanwhile
	return nil
}

// abandonOpening closes a gump that still waits for its slots, and reports whether there was one.
func (h *host) abandonOpening(key gumpKey, why dialog.Reason) bool {
	d := h.opening[key]
	if d != nil {
		delete(h.opening, key)
		d.closed(why)
	}
	return d != nil
}

// report logs an error that no script is there to be told of.
func (d *gumpDraft) report(err error) {
	if failure, ok := errors.AsType[*vm.Error](err); ok {
		d.h.Settle(vm.Result{Err: failure})
	} else if err != nil {
		d.h.Fail(d.h.layouts[d.id].File, 0, err.Error(), "")
	}
}

func (d *gumpDraft) finish(l *layout.Layout, filled []layout.Element) error {
	for i, e := range filled {
		add := d.add
		if e.Kind == layout.Slot {
			add = d.fillSlot
		}
		if err := add(e); err != nil {
			return fmt.Errorf("%s:%d: %w", l.File, l.Nodes[i].Line, err)
		}
	}
	if err := d.send(); err != nil {
		return fmt.Errorf("%s: %w", l.File, err)
	}
	return nil
}

func (d *gumpDraft) fillSlot(slot layout.Element) error {
	h := d.h
	fn := h.VM.Lookup(d.id, slot.Name)
	if fn.IsNil() {
		return errors.New(missingHandler(d.id, slot.Name))
	}
	g, page := h.newBuilder(d.id, d.pages), d.page
	held := h.Keep(d.held.Value())
	h.Source = d.source
	result := h.VM.Call(fn, g.Value(), h.SerialValue(d.player), d.args.Value())
	h.Source = hook.Source{}
	if h.Release(held); result.Err != nil {
		return result.Err
	}
	if err := d.addBuilt(g, slot); err != nil || d.page == page {
		return err
	}
	return d.add(layout.Element{Kind: layout.EndPage, Page: page})
}

// numberButtons gives each button that has a handler but no id the least number that is free.
func (d *gumpDraft) numberButtons() {
	taken, next := map[int]bool{}, 1
	for _, e := range d.elements {
		taken[e.ID] = true
	}
	for i, e := range d.elements {
		if e.ID == 0 && e.OnClick+e.Open != "" {
			for taken[next] {
				next++
			}
			d.elements[i].ID, taken[next] = next, true
		}
	}
}
