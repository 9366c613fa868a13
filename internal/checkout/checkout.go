// Package checkout finds the repository's files for tests.
package checkout

import (
	"os"
	"path/filepath"
)

// root is found before any test can change the working directory. Source paths would not do, as
// -trimpath removes them.
var root = findRoot()

func findRoot() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

// Path joins its elements to the folder that holds go.mod.
func Path(elements ...string) string {
	return filepath.Join(root, filepath.Join(elements...))
}
