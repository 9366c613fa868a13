package shard_test

import (
	"os"
	"strings"
	"testing"

	"moonstone/internal/doctest"
	"moonstone/shard"
)

func TestTheManualShowsTheExampleThatRuns(t *testing.T) {
	var source []byte
	for _, name := range []string{"example_notches_test.go", "example_test.go"} {
		part, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, part...)
	}
	unindented := strings.NewReplacer("\t", "", "\r", "").Replace
	for _, block := range doctest.Blocks(t, "adding-a-feature.md", "go") {
		if !strings.Contains(unindented(string(source)), unindented(block)) {
			t.Errorf("the example has no such code:\n%s", block)
		}
	}
}

func TestCheckKnowsTheFeaturesThatItIsGiven(t *testing.T) {
	if err := shard.Check(folder).Err(); err == nil || !strings.Contains(err.Error(), "notch_cut") {
		t.Errorf("without the feature: %v", err)
	}
	if err := shard.Check(folder, Feature).Err(); err != nil {
		t.Errorf("with it: %v", err)
	}
}
