package dialogs

import (
	"moonstone/content/layout"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
)

// gumpAction is what a button does besides on_button: a closure, a function's name, or a layout to open.
type gumpAction struct {
	closure    vm.Value
	name, open string
}

// gumpBinding copies a switch or a text entry into args.
type gumpBinding struct {
	kind layout.Kind
	id   int
	name string
}

// send shows the draft, and keeps of its elements only what the reply needs.
func (d *gumpDraft) send() error {
	d.numberButtons()
	h, elements := d.h, d.elements
	actions, bindings := map[int]gumpAction{}, []gumpBinding(nil)
	for i, e := range elements {
		if e.Bind != "" {
			bindings = append(bindings, gumpBinding{e.Kind, e.Switch + e.Entry, e.Bind})
		} else if e.OnClick+e.Open != "" {
			actions[e.ID] = gumpAction{d.closures[i], e.OnClick, e.Open}
		}
	}
	d.elements, d.closures = nil, nil
	held := h.Keep(d.held.Value())
	err := h.Gumps.Send(d.player, gump.Gump{
		ID: d.id, Elements: elements, Source: d.source,
		OnReply: func(r gump.Reply) {
			d.act(actions[r.Button], r.Button, d.response(r, bindings))
			h.Release(held)
		},
		OnClose: func(why dialog.Reason) {
			h.Release(held)
			d.closed(why)
		},
	})
	if err != nil {
		h.Release(held)
		return err
	}
	h.abandonOpening(d.gumpKey, dialog.Replaced)
	return nil
}

// closed calls on_close on the next turn, as a script may be running now.
func (d *gumpDraft) closed(why dialog.Reason) {
	if d.question != nil {
		d.question.OnClose(why)
	} else if h, args := d.h, d.args.Value(); why != dialog.Forged {
		who := h.SerialValue(d.player)
		h.Queue(script.Job{Held: args, Source: d.source, Start: func() (vm.Value, []any) {
			return h.VM.Lookup(d.id, "on_close"), []any{who, args, why.String()}
		}})
	}
}

var responseRecord = vm.ShapeOf("button", "switches", "text")

// response is a reply as scripts see it. Making it also copies the bound answers into args.
func (d *gumpDraft) response(r gump.Reply, bindings []gumpBinding) vm.Value {
	switches, texts := d.h.VM.NewTable(0, len(r.Switches)), d.h.VM.NewTable(0, len(r.Entries))
	for _, id := range r.Switches {
		switches.SetIndex(id, script.Yes)
	}
	for _, entry := range r.Entries {
		texts.SetIndex(entry.ID, vm.String(entry.Text))
	}
	for _, b := range bindings { // radios share a name, which must not keep an earlier answer
		d.args.SetField(b.name, vm.Nil)
	}
	for _, b := range bindings {
		switch ticked := switches.Index(b.id) == script.Yes; {
		case b.kind == layout.TextEntry:
			text, _ := texts.Index(b.id).AsString()
			d.args.SetField(b.name, vm.String(text))
		case b.kind == layout.Checkbox:
			d.args.SetField(b.name, vm.Bool(ticked))
		case ticked:
			d.args.SetField(b.name, vm.Int(b.id))
		}
	}
	return d.h.Record(responseRecord, vm.Int(r.Button), switches.Value(), texts.Value())
}

func (d *gumpDraft) act(action gumpAction, button int, response vm.Value) {
	h, who, args := d.h, d.h.SerialValue(d.player), d.args.Value()
	switch {
	case d.question != nil:
		d.question.OnClick(action.name)
	case action.open != "":
		next := h.newDraft(gumpKey{d.player, action.open}, d.args, d.source)
		next.report(next.open())
	case !action.closure.IsNil():
		h.CallFrom(d.source, action.closure, who, response, args)
	case action.name != "":
		h.CallFrom(d.source, h.VM.Lookup(d.id, action.name), who, response, args)
	default:
		h.CallFrom(d.source, h.VM.Lookup(d.id, "on_button"), who, button, response, args)
	}
}
