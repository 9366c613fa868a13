//go:build unix

package store

import (
	"errors"
	"os"
	"syscall"
)

// lockFolder locks a folder until it is closed. On a file system with no such locks, the lock file
// stands alone.
func lockFolder(dir string) (*os.File, error) {
	folder, err := os.Open(dir)
	if err == nil && errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return folder, errLocked
	}
	return folder, err
}
