// Package version says which Moonstone this is.
package version

import (
	"fmt"
	"runtime/debug"
)

// SaveFormat is the version of world.db's tables. Components and accounts have versions of their own.
const SaveFormat = 1

// Commit is the commit that the program was built from, with "-modified" if the checkout differed
// from it. It is "unknown" where Go records none, as under `go run`.
func Commit() string {
	commit, suffix := "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = fmt.Sprintf("%.12s", setting.Value)
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				suffix = "-modified"
			}
		}
	}
	return commit + suffix
}

// String is the line that --version prints.
func String() string {
	return fmt.Sprintf("moonstone, commit %s, save format %d", Commit(), SaveFormat)
}
