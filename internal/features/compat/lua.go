package compat

import (
	"runtime"

	"moonstone/internal/version"
	"moonstone/lua/script"
	"moonstone/shard/feature"
)

var commit = version.Commit()

func declare(_ *feature.World, h *script.Host) {
	h.Declare(script.Module{
		Name: "engine", Help: "Says what runs the scripts, in the strings `name`, `version` (the commit), `codename` (empty) and `platform`.",
		Texts: []script.TextConstant{
			{Name: "name", Value: "Moonstone"}, {Name: "version", Value: commit}, {Name: "codename"}, {Name: "platform", Value: runtime.GOOS + "/" + runtime.GOARCH},
		},
	})
}
