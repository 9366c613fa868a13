package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"time"
)

func TestAStartLogsEachWarningOfTheScriptsOnce(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"scripts/init.lua":         `item.create("no_such_thing", 0, 1, 1, 0)`,
		"scripts/mobiles/cat.lua":  `cat = { on_speach = function() end }`,
		"templates/mobiles/m.toml": `mobile = [{ id = "cat", body = 0xC9, script_id = "cat" }]`,
	})
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	output, stderr := io.Pipe()
	go func() {
		env := &environment{ctx: ctx, stdin: strings.NewReader(""), stdout: io.Discard, stderr: stderr}
		stderr.CloseWithError(run(env, []string{"serve", "--dir", dir, "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"}))
	}()
	var log strings.Builder
	lines := bufio.NewScanner(io.TeeReader(output, &log))
	for lines.Scan() {
		if strings.Contains(lines.Text(), "listening for UO clients") {
			stop()
		}
	}
	if lines.Err() != nil || strings.Count(log.String(), "on_speach is no hook") != 1 || strings.Count(log.String(), "there is no item template") != 1 {
		t.Errorf("%v\n%s", lines.Err(), &log)
	}
}
