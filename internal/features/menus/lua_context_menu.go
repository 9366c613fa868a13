package menus

import (
	"fmt"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
)

// menuEntriesRead is how far into a script's list of entries is looked for well-formed ones.
const menuEntriesRead = 5 * menu.EntriesMax

// menuEntries is the entries that the target's script adds.
func (h *host) menuEntries(player, target ecs.Entity, room int) (entries []menu.Entry) {
	who, fn := h.Store.SerialOf(player), h.HookOf(target, hook.ContextMenu)
	if fn.IsNil() {
		return nil
	}
	warn := func(format string, args ...any) {
		file, line := fn.Source()
		h.Log(zerolog.WarnLevel, file, line, "on_context_menu "+fmt.Sprintf(format, args...))
	}
	h.Source = h.SourceOf(target, hook.ContextMenu)
	result := h.VM.Start(fn, h.SerialValue(target), h.ToLua(who))
	if result.Task != nil {
		result.Task.Cancel()
		result = vm.Result{}
		warn("must answer at once, but called wait, so it adds nothing")
	}
	if h.Settle(result); len(result.Values) == 0 || !result.Values[0].Truthy() {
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
			h.CheckKeys(script.Origin{File: file, Line: line}, "an entry of a context menu", fields, "id", "cliloc", "range", "enabled")
			entry.Choose = func() {
				h.CallFrom(hook.Source{Entity: target, Range: entry.Range}, h.HookOf(target, hook.ContextMenuSelect), h.SerialValue(target), who, id)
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
	case !whole || !luakit.IsCliloc(cliloc):
		fault = "needs a cliloc, which is a whole number above 0"
	case !ranged || !luakit.Between(tiles, 0, dialog.RangeMax):
		fault = fmt.Sprintf("has a range that is not a whole number from 0 to %d", dialog.RangeMax)
	case !enabled.IsNil() && enabled.Kind() != vm.KindBool:
		fault = "has an enabled that is neither true nor false"
	}
	return menu.Entry{Cliloc: uint32(cliloc), Range: tiles, Disabled: enabled == script.No}, id, fault
}
