//go:build amd64 || arm64

package prefetch

import "unsafe"

//go:noescape
func line(p unsafe.Pointer)

// lines fetches into the second level of the cache. The first drops requests that come in a burst.
//
//go:noescape
func lines(first *unsafe.Pointer, count int)
