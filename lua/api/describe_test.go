package api_test

import (
	"flag"
	"os"
	"testing"

	"moonstone/lua/api"
	"moonstone/lua/scenario"
	"moonstone/lua/vm"
)

var update = flag.Bool("update", false, "rewrite docs/lua-api.md")

func TestTheReferencePageIsCurrent(t *testing.T) {
	const page = "../../docs/lua-api.md"
	if *update {
		if err := os.WriteFile(page, []byte(api.Reference(scenario.Modules()...)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if text, err := os.ReadFile(page); err != nil || string(text) != api.Reference(scenario.Modules()...) {
		t.Errorf("%s is stale (%v): run go test ./lua/api -update", page, err)
	}
}

func TestTheEditorDefinitionsAreLuaThatDeclaresTheAPI(t *testing.T) {
	state := vm.New(vm.Options{})
	defer state.Close()
	check := "\nassert(type(npc.walk_to) == 'function' and type(wait) == 'function' and DirectionType.Running == 0x80)"
	if _, err := state.RunString("definitions.lua", api.Definitions(scenario.Modules()...)+check); err != nil {
		t.Error(err)
	}
}
