package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"time"
)

// serveWithConsole runs serve on loopback with the given standard input, and gives its standard output.
func serveWithConsole(t *testing.T, scripts, typed string) *bufio.Scanner {
	t.Helper()
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"scripts/init.lua": scripts, "templates/mobiles/m.toml": `mobile = [{ id = "cat", body = 0xC9 }]`})
	output, stdout := io.Pipe()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	stopped := make(chan error, 1)
	go func() {
		env := &environment{ctx: ctx, stdin: strings.NewReader(typed), stdout: stdout, stderr: io.Discard}
		stopped <- run(env, []string{"serve", "--dir", dir, "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"})
		stdout.Close()
	}()
	t.Cleanup(func() {
		stop()
		output.Close()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return bufio.NewScanner(output)
}

func expectConsole(t *testing.T, output *bufio.Scanner, beginnings ...string) {
	t.Helper()
	for _, want := range beginnings {
		if !output.Scan() || !strings.HasPrefix(output.Text(), want) {
			t.Fatalf("the console said %q, want %q", output.Text(), want)
		}
	}
}

func TestTheConsoleRunsCommandsAsAnAdministratorAndOutlivesItsInput(t *testing.T) {
	const script = `commands.register("later", { role = "administrator" }, function(call) wait(0.2) call.reply("Still here, " .. call.role) end)`
	output := serveWithConsole(t, script, "\uFEFFWHO\r\n\r\n  .add cat 2 at 1336 1997\nremove 1\nremove 1\n"+
		"where\nadd cat\nremove\ngo 1 2\nspawns clear\nspawns\nbroadcast hi\nwhoo\nlater")
	expectConsole(t, output, "Players in the world: 0.", "Added 2 of cat (0x00000002) at 1336, 1997", "Removed cat", "Nothing has the serial 1.",
		"The console is nowhere", "Usage: where [player]", "The console is nowhere", "Usage: add", "Usage: remove", `No player called "1"`,
		"The console is near nothing", "Usage: spawns", "Regions: 0.", "Players told: 0.", `There is no command "whoo"; did you mean "who"?`,
		"Still here, administrator")
}

func TestTheConsoleRefusesAnOverlongLineAndLosesNoneOfAFlood(t *testing.T) {
	const flood = 100
	output := serveWithConsole(t, "", "broadcast "+strings.Repeat("x", 3*consoleLineMax)+"\n"+strings.Repeat("who\n", flood)+"spawns\n")
	expectConsole(t, output, "That line is longer than 4096 bytes")
	for range flood {
		expectConsole(t, output, "Players in the world: 0.")
	}
	expectConsole(t, output, "Regions: 0.")
}
