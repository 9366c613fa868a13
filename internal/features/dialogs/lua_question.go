package dialogs

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
)

// ReportMurder is the id of the layout that asks a victim whether to report ${name}.
const ReportMurder = "report_murder"

// engineAnswers is the on_click names that the engine itself takes, by layout. They need no script.
var engineAnswers = map[string][]string{ReportMurder: {"yes", "no"}}

// Question is a layout of the shard's that the engine shows. Exactly one of its functions is called, once.
type Question struct {
	ID   string
	Args map[string]string
	// OnClick gets the on_click of the button that is pressed.
	OnClick func(name string)
	OnClose func(why dialog.Reason)
}

// HasLayout reports whether the running scripts have templates/gumps/<id>.xml.
func HasLayout(scripts *script.Host, id string) bool {
	h := script.Shared[host](scripts)
	return h != nil && h.layouts[id] != nil
}

// Ask shows a question, and reports false if it cannot. No script may be running.
func Ask(scripts *script.Host, player ecs.Entity, q Question) bool {
	if !HasLayout(scripts, q.ID) {
		return false
	}
	h := script.Shared[host](scripts)
	args := h.VM.NewTable(0, len(q.Args))
	for name, value := range q.Args {
		args.SetField(name, vm.String(value))
	}
	d := h.newDraft(gumpKey{player, q.ID}, args, hook.Source{})
	d.question = &q
	err := d.open()
	d.report(err)
	return err == nil
}
