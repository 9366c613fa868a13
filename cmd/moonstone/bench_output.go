package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"moonstone/cmd/moonstone/bench"
	"moonstone/cmd/moonstone/bench/report"
)

// benchOutput is where the results of bench go, and in what form.
type benchOutput struct {
	JSON        bool   `name:"json" xor:"format" help:"Print JSON: a run's result, or for a series an object with its runs."`
	Benchstat   bool   `xor:"format" help:"Print Go's benchmark format, which benchstat reads."`
	Report      string `placeholder:"FILE" help:"Write an HTML page of plots, which needs no other file."`
	CPUProfile  string `name:"cpuprofile" placeholder:"FILE" help:"Write a CPU profile of the measured ticks. In a series, each run adds to the name."`
	HeapProfile string `name:"heapprofile" placeholder:"FILE" help:"The same for a profile of the heap after them."`
	LuaProfile  string `name:"luaprofile" placeholder:"FILE" help:"The same for a list of the scripts' lines, the costliest first."`

	stdout  io.Writer
	plan    bench.Plan
	printed bool
}

// prepare finds out whether the files can be written, before any time is spent. It changes none.
func (o *benchOutput) prepare(stdout io.Writer, plan bench.Plan) error {
	o.stdout, o.plan = stdout, plan
	first := plan.Workloads[0]
	taken := map[string]bool{}
	var script fs.FileInfo
	if first.Own != nil {
		script, _ = os.Stat(first.Own.Script) // the run reports one that is missing
	}
	for _, path := range []string{o.Report, o.profilePath(o.CPUProfile, first, 1), o.profilePath(o.HeapProfile, first, 1), o.profilePath(o.LuaProfile, first, 1)} {
		if path == "" {
			continue
		}
		if taken[filepath.Clean(path)] {
			return fmt.Errorf("%s is named for two outputs: give each a file of its own", path)
		}
		taken[filepath.Clean(path)] = true
		if output, _ := os.Stat(path); os.SameFile(script, output) {
			return fmt.Errorf("%s is the script, and would be overwritten: name another file for the output", path)
		}
		if err := tryToWrite(path); err != nil {
			return fmt.Errorf("%w: name a file in a folder that exists and that you may write to", err)
		}
	}
	return nil
}

func tryToWrite(path string) error {
	_, absent := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil || !errors.Is(absent, fs.ErrNotExist) {
		return err
	}
	return os.Remove(path)
}

// profilePath is the flag's path, with the scenario, the population and the repeat before its extension in a series.
func (o *benchOutput) profilePath(path string, run bench.Options, repeat int) string {
	if path == "" || o.plan.Single() {
		return path
	}
	name := fmt.Sprintf("%s-%s-%d", strings.TrimSuffix(path, filepath.Ext(path)), url.PathEscape(run.Name()), run.Population())
	if o.plan.Count > 1 {
		name += fmt.Sprintf("-%d", repeat)
	}
	return name + filepath.Ext(path)
}

func (o *benchOutput) saveProfile(path string, run bench.Options, repeat int, profile *bytes.Buffer) error {
	if path == "" {
		return nil
	}
	return os.WriteFile(o.profilePath(path, run, repeat), profile.Bytes(), 0o644)
}

// print writes a result as soon as it is known, in the forms that allow it.
func (o *benchOutput) print(r bench.Result) error {
	var first, later, text string
	switch {
	case o.JSON:
		return nil
	case o.Benchstat:
		first, text = r.BenchstatHeader(), r.Benchstat()
	case o.plan.Repeats():
		first, text = r.RowHeader(), r.Row()
	default:
		later, text = "\n", r.Text()
	}
	before := first
	if o.printed {
		before = later
	}
	o.printed = true
	_, err := io.WriteString(o.stdout, before+text)
	return err
}

// finish writes what needs all of the runs.
func (o *benchOutput) finish(stderr io.Writer, command string, findings bench.Findings) error {
	if len(findings.Runs) == 0 {
		return nil
	}
	return errors.Join(o.printFindings(stderr, findings), o.saveReport(command, findings))
}

func (o *benchOutput) printFindings(stderr io.Writer, findings bench.Findings) error {
	if o.JSON {
		encoder := json.NewEncoder(o.stdout)
		encoder.SetIndent("", "  ")
		if o.plan.Single() {
			return encoder.Encode(findings.Runs[0])
		}
		return encoder.Encode(findings)
	}
	to := o.stdout
	if o.Benchstat {
		to = stderr
	}
	for _, capacity := range findings.Capacities {
		if _, err := fmt.Fprintln(to, capacity); err != nil {
			return err
		}
	}
	return nil
}

func (o *benchOutput) saveReport(command string, findings bench.Findings) error {
	if o.Report == "" {
		return nil
	}
	var page bytes.Buffer
	if err := report.Write(&page, command, findings); err != nil {
		return err
	}
	return os.WriteFile(o.Report, page.Bytes(), 0o644)
}
