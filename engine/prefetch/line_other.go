//go:build !amd64 && !arm64

package prefetch

import "unsafe"

// line does nothing on this processor.
func line(unsafe.Pointer) {}

func lines(*unsafe.Pointer, int) {}
