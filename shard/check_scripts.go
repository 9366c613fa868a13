package shard

import (
	"moonstone/components"
	"moonstone/content/problem"
)

// CheckScripts finds the problems of a config's scripts, which need not be those of its folder.
func CheckScripts(config Config) problem.List {
	config.Land = GeneratedLand(config.Settings.World.Seed)
	return rehearse(config, components.Props{}).Sorted()
}
