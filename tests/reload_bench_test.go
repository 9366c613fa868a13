package tests

import (
	"testing"
	"time"

	"moonstone/tests/shardtest"
)

// BenchmarkReload reports the time that a reload of the shipped shard takes from the tick.
func BenchmarkReload(b *testing.B) {
	w := shardtest.New(b, shardtest.Options{Shipped: true})
	w.Run(10 * time.Second)
	var inTick time.Duration
	for b.Loop() {
		w.RequestReload()
		for before := w.Kinds.Catalog(); w.Kinds.Catalog() == before; time.Sleep(time.Millisecond) {
			w.Tick()
			inTick += w.Phases()[0].Took
		}
	}
	b.ReportMetric(inTick.Seconds()*1000/float64(b.N), "tick-ms/op")
}
