package logqueue

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAReaderThatStopsCostsLinesAndNeverTheWriter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, out := io.Pipe()
		q := New(out, func(dropped int) { fmt.Fprintf(out, "dropped %d\n", dropped) })
		line := strings.Repeat("x", BytesMax/8-1) + "\n"
		for range 11 {
			fmt.Fprint(q, line)
		}
		q.Close(time.Second) // which gives up

		go func() {
			<-q.stopped
			out.Close()
		}()
		read, _ := io.ReadAll(reader)
		if got := strings.ReplaceAll(string(read), line, "."); got != "........dropped 3\n" {
			t.Errorf("the reader got %.100q", got)
		}
	})
}

func TestClosingWaitsForEveryLine(t *testing.T) {
	var out, want strings.Builder
	q := New(&out, nil)
	for n := range 1000 {
		fmt.Fprintln(io.MultiWriter(q, &want), n)
	}
	if q.Close(time.Hour); out.String() != want.String() {
		t.Errorf("the output is %q", &out)
	}
}
