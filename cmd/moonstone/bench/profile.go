package bench

import (
	"io"
	"runtime"
	"runtime/pprof"
)

// profileCPU writes a CPU profile until stop is called. With no writer it does nothing.
func profileCPU(to io.Writer) (stop func(), err error) {
	if to == nil {
		return func() {}, nil
	}
	return pprof.StopCPUProfile, pprof.StartCPUProfile(to)
}

// profileHeap writes a profile of the heap as the last collection left it. With no writer it does nothing.
func profileHeap(to io.Writer) error {
	if to == nil {
		return nil
	}
	return pprof.WriteHeapProfile(to)
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // what a sync.Pool holds outlives one collection
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
