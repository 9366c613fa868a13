package api

import (
	"io/fs"
	"slices"

	"moonstone/components"
	"moonstone/content/layout"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/action"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
	"moonstone/systems/prompt"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/target"
)

// DialogSystems is the systems behind menus, gumps, cursors and prompts.
type DialogSystems struct {
	Dialogs *dialog.Desk
	Menus   *menu.System
	Gumps   *gump.System
	Targets *target.System
	Prompts *prompt.System
	// Loads gives each load of the scripts its own action registry.
	Loads *action.Loads
	// LayoutFiles is the shard folder, for templates/gumps. It may be nil.
	LayoutFiles fs.FS
}

type dialogState struct {
	// source is that of the running call, and of any dialog that it opens.
	source  dialog.Source
	layouts map[string]*layout.Layout
	methods *vm.Table // the gump builder's
	// opening is the gumps that wait for the next turn to have their slots filled.
	opening map[gumpKey]*gumpDraft
	// actions is nil until it is first needed.
	actions *actions
}

const (
	// dialogCost is what showing any dialog costs, in instructions.
	dialogCost = 500
	// sourceRangeMax is farther than any map is wide.
	sourceRangeMax = 1 << 14
)

func (h *Host) dialogModules() []module {
	return []module{h.gumpModule(), h.gumpBuilderModule(), h.oldMenuModule(), h.targetModule(), h.promptModule(), h.menuModule(), h.emoteModule()}
}

// sourceOfHook is the source of the dialogs that a hook of e opens. Its range is the one from which
// a player could have set the hook off.
func (h *Host) sourceOfHook(e ecs.Entity, name hook.Name, args []any) dialog.Source {
	source := dialog.Source{Entity: e, Range: dialog.RangeMax}
	switch name {
	case hook.Death: // e is about to go
		return dialog.Source{}
	case hook.Use, hook.MoveOver:
		if t := h.Kinds.Item(e); t != nil {
			source.Range = t.UseRange
		}
		if len(args) > 0 { // staff use things from farther off, and so does anyone what lies in a large chest
			serial, _ := args[0].(components.Serial)
			if from, at := h.Store.Position.Get(h.Store.Find(serial)), h.Store.Position.Get(h.Inventory.Holder(e)); from != nil && at != nil {
				source.Range = max(source.Range, min(from.Point().Distance(at.Point()), dialog.RangeMax))
			}
		}
	case hook.Speech:
		if !slices.Contains(args, any(int(report.Yell))) {
			source.Range = speech.Range
		}
	}
	return source
}

var dialogOptionsParam = fieldsOf("options").or(vm.Nil)

// dialogOptions is the optional last argument of the functions that open a dialog.
type dialogOptions struct {
	c      *call
	arg    int
	fields *vm.Table // nil if there are none
}

// dialogOptionsAt reads argument i, which may have source, range and the other keys given.
func dialogOptionsAt(c *call, i int, others ...string) dialogOptions {
	c.Charge(dialogCost)
	o := dialogOptions{c: c, arg: i + 1}
	if o.fields, _ = c.args[i].AsTable(); o.fields != nil {
		refuseUnknownOptions(c, o.arg, o.fields, slices.Concat(others, []string{"source", "range"}))
	}
	return o
}

func (o dialogOptions) get(name string) vm.Value {
	if o.fields == nil {
		return vm.Nil
	}
	return o.fields.Field(name)
}

func (o dialogOptions) tiles(name string, least, fallback int) int {
	if o.get(name).IsNil() {
		return fallback
	}
	n, ok := o.get(name).AsInt()
	if !ok || !between(n, least, sourceRangeMax) {
		o.c.RaiseArg(o.arg, "options: %s must be a whole number from %d to %d", name, least, sourceRangeMax)
	}
	return n
}

// dialogSource is the running call's source, as the options change it. ok is false if they name a
// serial that nothing has.
func (h *Host) dialogSource(o dialogOptions) (source dialog.Source, ok bool) {
	source = h.dialogs.source
	switch stated := o.get("source"); stated {
	case vm.Nil:
	case no:
		source = dialog.Source{}
	default:
		if _, whole := stated.AsInt(); !whole {
			o.c.RaiseArg(o.arg, "options: source must be a serial or false")
		}
		e := h.entity(&call{args: [paramsMax]vm.Value{stated}}, 0)
		if e.IsZero() {
			return source, false
		}
		if e != source.Entity {
			source = h.sourceOfHook(e, hook.Use, nil)
		}
	}
	if source.Entity.IsZero() && !o.get("range").IsNil() {
		o.c.RaiseArg(o.arg, "options: range needs a source, and this call has none")
	}
	source.Range = o.tiles("range", 0, source.Range)
	return source, true
}

// awaited is a script's function that waits for a dialog's one outcome.
type awaited struct {
	h      *Host
	fn     *kept
	source dialog.Source
}

// awaitDialog keeps fn, and opens a dialog for the player of the first argument.
func (h *Host) awaitDialog(c *call, fn vm.Value, o dialogOptions, open func(player ecs.Entity, a awaited)) vm.Value {
	source, ok := h.dialogSource(o)
	player := h.entity(c, 0)
	if !ok || !h.Store.Playing(player) {
		return no
	}
	open(player, awaited{h, h.keep(fn), source})
	return yes
}

func (a awaited) answer(args ...any) { a.h.callFrom(a.source, a.h.release(a.fn), args...) }

// cancel calls the function on the next turn, as a script may be running now.
func (a awaited) cancel(why dialog.Reason, args ...any) {
	if fn := a.h.release(a.fn); why != dialog.Forged {
		a.h.post(postedJob{held: fn, source: a.source, start: func() (vm.Value, []any) { return fn, args }})
	}
}
