package vm

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func eachConformanceScript(t *testing.T, run func(t *testing.T, script string) string) {
	recorded, _ := filepath.Glob("testdata/*.out")
	if len(recorded) == 0 {
		t.Fatal("no conformance scripts")
	}
	for _, file := range recorded {
		script := strings.TrimSuffix(filepath.Base(file), ".out") + ".lua"
		t.Run(script, func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(run(t, script), "\n")); diff != "" {
				t.Errorf("-recorded +got:\n%s", diff)
			}
		})
	}
}

func TestScriptsPrintWhatReferenceLuaPrinted(t *testing.T) {
	eachConformanceScript(t, func(t *testing.T, script string) string {
		vm, lines := newVM(t, Options{Files: os.DirFS("testdata")})
		if _, err := vm.RunFile(script); err != nil {
			t.Fatal(err)
		}
		return strings.Join(*lines, "\n") + "\n"
	})
}

func referenceLua(tb testing.TB) string {
	reference, err := exec.LookPath("lua5.2")
	if err != nil {
		if os.Getenv("CI") != "" {
			tb.Fatalf("CI needs reference Lua: %v", err)
		}
		tb.Skip(err)
	}
	return reference
}

func TestRecordedOutputIsReferenceLuas(t *testing.T) {
	reference := referenceLua(t)
	eachConformanceScript(t, func(t *testing.T, script string) string {
		command := exec.CommandContext(t.Context(), reference, script)
		command.Dir = "testdata"
		output, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(output)
	})
}

func TestManualsExamplePrintsWhatItsCommentsSay(t *testing.T) {
	page, err := os.ReadFile("../../docs/lua-dialect.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```lua\n")
	example, _, _ = strings.Cut(example, "```")
	var want []string
	for line := range strings.Lines(example) {
		if _, printed, ok := strings.Cut(line, "--> "); ok {
			want = append(want, strings.TrimSpace(printed))
		}
	}
	vm, lines := newVM(t, Options{})
	mustRun(t, vm, "example.lua", example)
	if diff := cmp.Diff(want, *lines); diff != "" || len(want) == 0 {
		t.Errorf("-manual +got:\n%s", diff)
	}
}
