package script

import (
	"slices"

	"moonstone/internal/suggest"
	"moonstone/lua/vm"
)

// reservedModules had only stand-ins in a release, which a script could replace, or fill in as `book = book or {}` does.
var reservedModules = []string{
	"board", "book", "craft", "engine", "harvest", "help", "hue_picker", "jail", "locations", "moongates", "mount",
	"npcguild", "schedule", "spell",
}

// isOpen reports whether a module is newer than the shards that may have a table of its name, and so is not frozen.
func isOpen(module string) bool {
	return slices.Contains(addedModules, module) || slices.Contains(reservedModules, module)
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
