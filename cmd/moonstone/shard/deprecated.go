// Package shard is where package moonstone/shard was first released.
//
// Deprecated: import moonstone/shard, which has the same names.
package shard

import (
	"context"
	"io/fs"

	"github.com/rs/zerolog"

	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/engine/terrain"
	"moonstone/lua/scenario"
	"moonstone/shard"
)

type (
	// Config is [shard.Config].
	Config = shard.Config
	// Land is [shard.Land].
	Land = shard.Land
	// Shard is [shard.Shard].
	Shard = shard.Shard
)

// New is [shard.New].
func New(config Config) *Shard { return shard.New(config) }

// Read is [shard.Read].
func Read(files fs.FS, options ...content.Option) (Config, problem.List) {
	return shard.Read(files, options...)
}

// Check is [shard.Check].
func Check(files fs.FS) problem.List { return shard.Check(files) }

// CheckScripts is [shard.CheckScripts].
func CheckScripts(config Config) problem.List { return shard.CheckScripts(config) }

// LogProblems is [shard.LogProblems].
func LogProblems(log zerolog.Logger, problems problem.List) { shard.LogProblems(log, problems) }

// OpenLand is [shard.OpenLand].
func OpenLand(uoDir string, size terrain.Size, seed uint64) (Land, error) {
	return shard.OpenLand(uoDir, size, seed)
}

// GeneratedLand is [shard.GeneratedLand].
func GeneratedLand(seed uint64) Land { return shard.GeneratedLand(seed) }

// Scenarios is [shard.Scenarios].
func Scenarios(files fs.FS, log zerolog.Logger, output func(line string)) (scenario.Runner, error) {
	return shard.Scenarios(files, log, output)
}

// Watch is [shard.Watch].
func Watch(ctx context.Context, dir string, log zerolog.Logger, changed func()) error {
	return shard.Watch(ctx, dir, log, changed)
}
