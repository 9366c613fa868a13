//go:build unix

package moongate

import (
	"syscall"
	"testing"
	"time"

	"moonstone/shard"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkCheckAndStart is `check`, and then a first start, one tick and the last save, of a folder of Moongate's size.
func BenchmarkCheckAndStart(b *testing.B) {
	files := fullFolder(b)
	var checking, starting time.Duration
	for b.Loop() {
		began := cpuTime(b)
		if err := shard.Check(files).Err(); err != nil {
			b.Fatal(err)
		}
		checked := cpuTime(b)
		if err := start(b, files).Close(); err != nil {
			b.Fatal(err)
		}
		checking, starting = checking+checked-began, starting+cpuTime(b)-checked
	}
	b.ReportMetric(checking.Seconds()/float64(b.N), "check-cpu-s")
	b.ReportMetric(starting.Seconds()/float64(b.N), "start-cpu-s")
}
