//go:build unix

package tests

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"moonstone/net/bot"
)

// installed is the real program, run in a folder of its own.
type installed struct {
	t             *testing.T
	ctx           context.Context
	program, home string
	log           strings.Builder

	server       *exec.Cmd
	console      io.Writer
	logs         *bufio.Scanner
	Address, URL string
}

func (p *installed) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v\n%s", err, &p.log)
	}
}

func (p *installed) command(args ...string) *exec.Cmd {
	c := exec.CommandContext(p.ctx, p.program, args...)
	c.Dir, c.Env = p.home, []string{"MOONSTONE_ADVERTISE=127.0.0.1"}
	return c
}

func (p *installed) output(args ...string) string {
	p.t.Helper()
	c := p.command(args...)
	c.Stdin = strings.NewReader(hostedPassword + "\n")
	output, err := c.CombinedOutput()
	p.log.Write(output)
	p.must(err)
	return string(output)
}

// serve reads the log only until the shard listens.
func (p *installed) serve() {
	p.t.Helper()
	p.server, p.Address = p.command("--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"), ""
	stdin, stdinErr := p.server.StdinPipe()
	stderr, err := p.server.StderrPipe()
	p.must(errors.Join(err, stdinErr, p.server.Start()))
	p.console, p.logs = stdin, bufio.NewScanner(io.TeeReader(stderr, &p.log))
	p.awaitLog("listening for UO clients")
}

func (p *installed) awaitLog(text string) {
	p.t.Helper()
	for p.logs.Scan() {
		if p.must(json.Unmarshal(p.logs.Bytes(), p)); strings.Contains(p.logs.Text(), text) {
			return
		}
	}
	p.t.Fatalf("the log ended without %q:\n%s", text, &p.log)
}

func (p *installed) stop(by syscall.Signal) {
	p.t.Helper()
	p.must(errors.Join(p.server.Process.Signal(by), p.server.Wait()))
}

func (p *installed) join(name string) *bot.Bot {
	p.t.Helper()
	client, err := bot.Dial(p.ctx, bot.Options{Address: p.Address, Account: name, Password: hostedPassword})
	p.must(err)
	p.t.Cleanup(client.Close)
	p.must(enterAs(p.ctx, client, name))
	return client
}

func (p *installed) expectCharacter(name string) {
	p.t.Helper()
	p.serve()
	client, err := bot.Dial(p.ctx, bot.Options{Address: p.Address, Account: name, Password: hostedPassword})
	p.must(err)
	defer client.Close()
	p.must(client.WaitFor(p.ctx, func(v *bot.View) bool { return v.Listed }))
	if first := bot.Get(client, func(v *bot.View) string { return v.Characters.Names[0] }); first != name {
		p.t.Errorf("after a restart, the character is %q", first)
	}
	p.stop(syscall.SIGTERM)
}

func TestTheInstalledProgram(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it builds the program")
	}
	program := filepath.Join(t.TempDir(), "moonstone")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "moonstone/cmd/moonstone").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for name, test := range map[string]func(*installed){
		"serves outside the checkout":   servesOutsideTheCheckout,
		"saves when hung up on":         savesWhenHungUpOn,
		"outlives its log's reader":     outlivesItsLogsReader,
		"writes a deleted world again":  writesADeletedWorldAgain,
		"names the backup of the world": namesTheBackupOfAnEmptiedWorld,
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), hostedPatience)
			defer cancel()
			test(&installed{t: t, ctx: ctx, program: program, home: t.TempDir()})
		})
	}
}

func servesOutsideTheCheckout(p *installed) {
	commit := regexp.MustCompile(`^moonstone, commit (\S+), save format 1\n$`).FindStringSubmatch(p.output("--version"))
	if commit == nil {
		p.t.Fatalf("--version printed %s", &p.log)
	}
	p.serve()
	for _, want := range []string{"moonstone account create NAME --role administrator", `"commit":"` + commit[1] + `","save_format":1`} {
		if !strings.Contains(p.log.String(), want) {
			p.t.Errorf("the first start does not say %s:\n%s", want, &p.log)
		}
	}
	p.output("account", "create", "Root", "--role", "administrator")
	p.join("Root")
	if status, body := fetchPage(p.t, p.URL+"healthz"); status != http.StatusOK {
		p.t.Errorf("/healthz: %d %s", status, body)
	}
	_, metrics := fetchPage(p.t, p.URL+"metrics")
	for _, want := range []string{"\nmoonstone_sessions 1\n", `moonstone_build_info{commit="` + commit[1] + `",save_format="1"} 1`} {
		if !strings.Contains(metrics, want) {
			p.t.Errorf("/metrics lacks %s", want)
		}
	}
	p.stop(syscall.SIGTERM)
	if listed := p.output("account", "list"); !regexp.MustCompile(`Root .* administrator`).MatchString(listed) {
		p.t.Errorf("after the stop, the accounts are %q", listed)
	}
}

func savesWhenHungUpOn(p *installed) {
	p.serve()
	p.join("Ann")
	p.must(p.server.Process.Signal(syscall.SIGHUP))
	p.awaitLog("stopping")
	p.must(p.server.Process.Signal(syscall.SIGHUP))
	p.stop(syscall.SIGTERM)
	p.expectCharacter("Ann")
}

func outlivesItsLogsReader(p *installed) {
	p.serve()
	ann := p.join("Ann")
	_, err := io.WriteString(p.console, "lua timer.after(0.01, function() for i = 1, 30 do log.info(string.rep('x', 4000)) end world.broadcast('alive') end)\n")
	p.must(err)
	p.must(ann.WaitFor(p.ctx, func(v *bot.View) bool { return v.Heard("alive") }))
	p.stop(syscall.SIGTERM)
	p.expectCharacter("Ann")
}

func writesADeletedWorldAgain(p *installed) {
	p.serve()
	p.output("account", "create", "Root", "--role", "administrator")
	p.join("Ann")
	files, _ := filepath.Glob(filepath.Join(p.home, "world.db*"))
	for _, file := range files {
		p.must(os.Remove(file))
	}
	p.awaitLog("written again")
	p.join("Bob")
	p.stop(syscall.SIGTERM)
	if listed := p.output("account", "list"); !regexp.MustCompile(`(?s)Ann.*Bob.*Root`).MatchString(listed) {
		p.t.Errorf("the accounts are %q", listed)
	}
	p.expectCharacter("Ann")
}

func namesTheBackupOfAnEmptiedWorld(p *installed) {
	p.serve()
	p.join("Ann")
	p.stop(syscall.SIGTERM)
	p.output("backup")
	newest := strings.TrimSpace(p.output("backup"))
	p.must(os.Truncate(filepath.Join(p.home, "world.db"), 0))
	if output, err := p.command("--listen", "127.0.0.1:0", "--web", "127.0.0.1:0").CombinedOutput(); err == nil || !strings.Contains(string(output), newest) {
		p.t.Fatalf("the start gave %v, and does not name %s:\n%s", err, newest, output)
	}
	if output := p.output("restore", newest); !strings.Contains(output, "written by moonstone, commit") {
		p.t.Errorf("restore printed %q", output)
	}
	p.expectCharacter("Ann")
}
