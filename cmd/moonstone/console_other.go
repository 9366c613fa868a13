//go:build !unix

package main

// ignoreConsoleSignals has none to ignore on this system.
func ignoreConsoleSignals() {}
