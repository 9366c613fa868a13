package bench

import (
	"io"
	"runtime"
	"runtime/pprof"
	"strings"

	"moonstone/lua/api"
)

// profileTicks takes the CPU and Lua profiles that have a writer, until stop is called.
func (o Options) profileTicks(scripts *api.Host) (stop func() error, err error) {
	if o.CPUProfile != nil {
		if err := pprof.StartCPUProfile(o.CPUProfile); err != nil {
			return nil, err
		}
	}
	if o.LuaProfile != nil {
		scripts.StartProfile()
	}
	return func() (err error) {
		if o.CPUProfile != nil {
			pprof.StopCPUProfile()
		}
		if o.LuaProfile != nil {
			_, err = io.WriteString(o.LuaProfile, strings.Join(scripts.StopProfile(), "\n")+"\n")
		}
		return err
	}, nil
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
