//go:build amd64 || arm64

package prefetch

import "unsafe"

// Line starts the memory at p on its way into the cache, and does not wait for it.
//
//go:noescape
func Line(p unsafe.Pointer)
