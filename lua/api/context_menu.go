package api

import (
	"fmt"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
)

// menuEntriesRead is how far into a script's list of entries is looked for well-formed ones.
const menuEntriesRead = 5 * menu.EntriesMax

// MenuEntries is the menu.Provider of the entries that the target's script adds.
func (h *Host) MenuEntries(player, target ecs.Entity, room int) (entries []menu.Entry) {
	script, who := h.scripts.of(target), h.Store.SerialOf(player)
	fn, args := h.prepare(postedJob{entity: target, hook: hook.ContextMenu, args: []any{who}}, nil)
	if fn.IsNil() {
		return nil
	}
	warn := func(format string, args ...any) {
		_, line := fn.Source()
		h.logLine(zerolog.WarnLevel, script.source.File(), line, "on_context_menu "+fmt.Sprintf(format, args...))
	}
	result := h.vm.Start(fn, args...)
	if result.Task != nil {
		result.Task.Cancel()
		result = vm.Result{}
		warn("must answer at once, but called wait, so it adds nothing")
	}
	if h.settle(result); len(result.Values) == 0 || !result.Values[0].Truthy() {
		return nil
	}
	list, ok := result.Values[0].AsTable()
	if !ok || !list.Field("id").IsNil() {
		warn("must give a list of entries, such as { { id = \"bank\", cliloc = 3006105 } }")
		return nil
	}
	read := 0
	for key, value := range list.All() {
		entry, id, fault := menuEntryOf(value)
		switch read++; {
		case read > menuEntriesRead || fault == "" && len(entries) == room:
			warn("gave more entries than the %d that a menu holds; the rest are dropped", menu.EntriesMax)
			return entries
		case fault != "":
			warn("gave an entry that is left out: entry %.20s %s", key, fault)
		default:
			fields, _ := value.AsTable()
			file, line := fn.Source()
			h.checkKeys(origin{file, line}, "an entry of a context menu", fields, "id", "cliloc", "range", "enabled")
			entry.Choose = func() {
				h.callFrom(dialog.Source{Entity: target, Range: entry.Range}, script.lookup(h.vm, hook.ContextMenuSelect), h.serialValue(target), who, id)
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

// menuEntryOf reads one of a script's entries, or says what is wrong with it.
func menuEntryOf(value vm.Value) (entry menu.Entry, id, fault string) {
	fields, ok := value.AsTable()
	if !ok {
		return entry, "", "is not a table"
	}
	id, _ = fields.Field("id").AsString()
	cliloc, whole := fields.Field("cliloc").AsInt()
	tiles, ranged := fields.Field("range").AsInt()
	if fields.Field("range").IsNil() {
		tiles, ranged = dialog.RangeMax, true
	}
	enabled := fields.Field("enabled")
	switch {
	case strings.TrimSpace(id) == "":
		fault = "needs an id, which is a string"
	case !whole || !isCliloc(cliloc):
		fault = "needs a cliloc, which is a whole number above 0"
	case !ranged || !between(tiles, 0, dialog.RangeMax):
		fault = fmt.Sprintf("has a range that is not a whole number from 0 to %d", dialog.RangeMax)
	case !enabled.IsNil() && enabled.Kind() != vm.KindBool:
		fault = "has an enabled that is neither true nor false"
	}
	return menu.Entry{Cliloc: uint32(cliloc), Range: tiles, Disabled: enabled == no}, id, fault
}
