// Package prefetch gives the processor's prefetch instruction, which Go lacks. A large world is far
// bigger than the cache. Asking for many places and then working on them waits for memory once,
// rather than once for each.
package prefetch

import "unsafe"

// At starts what p points to on its way into the cache, and does not wait for it. p may be nil.
func At[T any](p *T) { line(unsafe.Pointer(p)) }
