package script

import (
	"slices"

	"moonstone/internal/suggest"
	"moonstone/lua/vm"
)

// lackedModules are the modules of Moongate that a release of Moonstone did not have. One that it has now stays in the list.
var lackedModules = []string{
	"board", "book", "craft", "engine", "harvest", "help", "hue_picker", "jail", "locations", "moongates", "mount",
	"npcguild", "schedule", "spell",
}

// isOpen reports whether a module is newer than the shards that may have a table of its name, and so is not frozen.
func isOpen(module string) bool {
	return slices.Contains(addedModules, module) || slices.Contains(lackedModules, module)
}

// installLacked gives each of them a stand-in that explains itself. A script may replace one, or
// fill it in as `book = book or {}` does.
func (h *Host) installLacked() {
	for _, name := range lackedModules {
		h.VM.Globals().SetField(name, h.VM.NewPlaceholder(name, func(c *vm.Call) {
			c.Raise("Moonstone does not have Moongate's %s module, so %[1]s.%.64s cannot be used", name, c.Arg(2))
		}).Value())
	}
}

// refuseAbsent is what reading an absent name of a module does. For an enum it is nil, since scripts
// look names up in those.
func (m Module) refuseAbsent() vm.Function {
	if len(m.Functions)+len(m.Texts) == 0 {
		return nil
	}
	var names []string
	for _, f := range m.Functions {
		names = append(names, f.Name)
	}
	for _, constant := range m.Constants {
		names = append(names, constant.Name)
	}
	for _, text := range m.Texts {
		names = append(names, text.Name)
	}
	return func(c *vm.Call) {
		const longest = 64
		if name, isText := c.Arg(2).AsString(); isText {
			name = name[:min(len(name), longest)]
			c.Charge(CallCost * len(names))
			c.Raise("Moonstone does not have %s.%s%s", m.Name, name, suggest.Hint(name, names))
		}
	}
}
