//go:build unix

package vm

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func processCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func medianMilliseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkAgainstReference runs each workload here and in lua5.2 by turns, and gives the medians of
// their CPU time. Ours includes the collector's, on every core.
func BenchmarkAgainstReference(b *testing.B) {
	reference := referenceLua(b)
	scripts, _ := filepath.Glob("testdata/workloads/*.lua")
	for _, script := range scripts {
		b.Run(strings.TrimSuffix(filepath.Base(script), ".lua"), func(b *testing.B) {
			var ours, theirs []time.Duration
			for b.Loop() {
				vm, lines := newVM(b, Options{Files: os.DirFS("."), Limits: Limits{InstructionsPerChunk: math.MaxInt32, MemoryPerChunk: math.MaxInt32}})
				began := processCPU(b)
				if _, err := vm.RunFile(script); err != nil {
					b.Fatal(err)
				}
				ours = append(ours, processCPU(b)-began)

				command := exec.CommandContext(b.Context(), reference, script)
				if output, err := command.Output(); err != nil || string(output) != strings.Join(*lines, "\n")+"\n" {
					b.Fatalf("we printed %q, and lua5.2 %q (%v)", *lines, output, err)
				}
				theirs = append(theirs, command.ProcessState.UserTime()+command.ProcessState.SystemTime())
				b.ReportMetric(float64(vm.Spent()), "instructions")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianMilliseconds(ours), "ms")
			b.ReportMetric(medianMilliseconds(theirs), "ms-lua5.2")
			b.ReportMetric(medianMilliseconds(ours)/medianMilliseconds(theirs), "times")
		})
	}
}
