package tests

import (
	"testing"

	"moonstone/internal/doctest"
)

func TestTheExampleOfTheHousesPagePasses(t *testing.T) {
	t.Parallel()
	passScenarios(t, shippedWith(t, doctest.Files(t, "houses.md")), "hermitage")
}
