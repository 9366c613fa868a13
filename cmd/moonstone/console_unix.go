//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// ignoreConsoleSignals keeps the shard running when it reads its terminal from the background, and
// when it replies into a closed pipe. Both become plain errors.
func ignoreConsoleSignals() { signal.Ignore(syscall.SIGTTIN, syscall.SIGPIPE) }
