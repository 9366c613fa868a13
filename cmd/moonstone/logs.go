package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/rs/zerolog"

	"moonstone/internal/logqueue"
)

// logFlushTimeout is how long an ending process waits for its last lines to be read.
const logFlushTimeout = 2 * time.Second

// logOutput makes log lines readable on a terminal, and otherwise leaves them as JSON.
func logOutput(stderr io.Writer) io.Writer {
	if isTerminal(stderr) {
		stderr = zerolog.ConsoleWriter{Out: stderr, TimeFormat: time.TimeOnly}
	}
	return zerolog.SyncWriter(stderr)
}

// queueLogs keeps a reader who stops reading from stopping the shard, until flush is called.
func queueLogs(env *environment) (flush func()) {
	direct := env.log
	queue := logqueue.New(logOutput(env.stderr), func(dropped int) {
		direct.Warn().Int("lines", dropped).Msg("the log was read too slowly, so lines were dropped")
	})
	env.log = direct.Output(queue)
	return func() { queue.Close(logFlushTimeout) }
}

// fail ends the process with its cause, whether or not anyone reads that.
func fail(err error) {
	time.AfterFunc(logFlushTimeout, func() { os.Exit(1) })
	fmt.Fprintln(os.Stderr, "moonstone:", err)
	os.Exit(1)
}
