package shard

import (
	"io/fs"
	"slices"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/internal/unread"
	"moonstone/shard/feature"
)

// Check finds every problem of a shard folder. It runs the scripts' top levels, in an empty world
// with the built-in features and any added ones.
func Check(files fs.FS, added ...feature.Feature) problem.List {
	watched := unread.Watch(files)
	config, problems := readAndRehearse(watched, added, content.WarnOfUnusedKeys)
	if slices.ContainsFunc(config.Catalog.Spawns, func(r *template.Spawn) bool { return r.Terrain == template.ClientTerrain }) {
		config.Land.Generated = false // scripts may do otherwise on a client's maps, for which this land stands in
		for _, p := range rehearse(config, components.Props{}).Errors() {
			if !slices.Contains(problems, p) {
				problems = append(problems, p)
			}
		}
	}
	return append(problems, watched.Problems(problems)...)
}
