package tests

import (
	"strings"
	"testing"

	"moonstone/tests/shardtest"
)

func TestAScriptKeepsItsOwnGlobalOfANewModulesName(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir(), Files: map[string]string{
		initFile: `require("scores") rooms = { party = 1 } local party = 2`,
		"scripts/scores.lua": `function beat(score)
			if not record or score > record then record = score end
			return record
		end`,
	}})
	w.Expect("3 3 function", "beat(3), beat(2), type(party.members)")
	if want := "scores.lua:2: warning: the global record takes the place of the record module"; !strings.Contains(w.Log(), want) {
		t.Errorf("the log lacks %q:\n%s", want, w.Log())
	}
}
