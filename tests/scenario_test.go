package tests

import (
	"io/fs"
	"testing"

	"github.com/rs/zerolog"

	"moonstone/cmd/moonstone/shard"
	"moonstone/content"
	"moonstone/lua/scenario"
)

func runScenarios(t *testing.T, files fs.FS, filter string) (results []scenario.Result) {
	t.Helper()
	runner, err := shard.Scenarios(files, zerolog.Nop(), func(line string) { t.Log(line) })
	if err != nil {
		t.Fatal(err)
	}
	runner.Filter = filter
	if err := runner.Run(t.Context(), func(r scenario.Result) { results = append(results, r) }); err != nil {
		t.Fatal(err)
	}
	return results
}

func passScenarios(t *testing.T, files fs.FS, filter string) {
	t.Helper()
	results := runScenarios(t, files, filter)
	if len(results) == 0 {
		t.Error("no scenario ran")
	}
	for _, r := range results {
		if r.Failure != "" {
			t.Errorf("%s:%d: %s\n%s", r.File, r.Line, r.Name, r.Failure)
		}
	}
}

func TestTheShippedScenariosPass(t *testing.T) { passScenarios(t, content.Default(), "") }
