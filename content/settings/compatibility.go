package settings

import (
	"slices"

	"moonstone/content/internal/document"
)

// Moongate is the Scripting.Compatibility of content that was written for Moongate, another UO server.
const Moongate = "moongate"

var compatibilities = []string{"none", Moongate}

// moongateSigns are in every folder of Moongate's, and in none that `init` writes.
var moongateSigns = []string{"data/maps.toml", "data/regions"}

func compatibility(v *document.Value) string {
	return compatibilities[document.Enum[uint8](compatibilities)(v)]
}

// assumeCompatibility goes by the folder's layout where there is no settings file. A file that is silent
// on it gets a warning, since adding one for a port would otherwise change what the scripts mean.
func assumeCompatibility(folder *document.Folder, top *document.Value, hasFile bool, scripting *Scripting) {
	if find(top, "scripting.compatibility") != nil || top.Malformed ||
		!slices.ContainsFunc(moongateSigns, func(name string) bool { return len(folder.Files(name)) > 0 }) {
		return
	}
	if hasFile {
		top.Warnf(`the folder is laid out as Moongate's; under [scripting], say compatibility = "moongate" or "none"`)
	} else {
		scripting.Compatibility = Moongate
	}
}
