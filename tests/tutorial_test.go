package tests

import (
	"testing"

	"moonstone/internal/doctest"
)

func TestTheTutorialsCodePassesItsOwnTest(t *testing.T) {
	t.Parallel()
	files := doctest.Files(t, "tutorial.md")
	files["tests/beekeeper_test.lua"] = doctest.Blocks(t, "tutorial.md", "lua")[1]
	passScenarios(t, shippedWith(t, files), "beekeeper")
}
