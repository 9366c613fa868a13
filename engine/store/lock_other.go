//go:build !unix

package store

import "os"

// lockFolder has nothing to do on Windows, where an open lock file cannot be deleted.
func lockFolder(string) (*os.File, error) { return nil, nil }
