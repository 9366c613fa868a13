package report

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/cmd/moonstone/bench"
	"moonstone/tests/chromium"
)

func result(scenario string, npcs int) bench.Result {
	ms := float64(npcs) / 1000
	return bench.Result{
		Scenario: scenario, NPCs: npcs, Thinks: 1, NSPerThink: 150, TickLengthMS: 25, HoldsRealTime: 3*ms <= 25,
		TickP50MS: ms, TickP90MS: 2 * ms, TickP99MS: 3 * ms, TickMaxMS: 4 * ms, TickMS: []float32{1, 2, 3},
		Systems: []bench.SystemTime{{Name: "paths", MeanMS: 1, P99MS: 2}, {Name: "thinks", MeanMS: 3, P99MS: 4}},
		Heap:    []bench.HeapSample{{Bytes: 1e6, Entities: 5}, {Second: 1, Bytes: 2e6, Entities: 6}},
	}
}

func write(t *testing.T, command string, runs ...bench.Result) string {
	t.Helper()
	var page strings.Builder
	if err := Write(&page, command, bench.Findings{Runs: runs}); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestRunsThatMeasuredNothingAreStillDrawn(t *testing.T) {
	idle := bench.Result{Scenario: "idle", NPCs: 1, TickMS: []float32{0}, Heap: []bench.HeapSample{{}}}
	larger := idle
	larger.NPCs = 2
	for _, page := range []string{write(t, "", idle), write(t, "", idle, larger, result("other", 5))} {
		if strings.Contains(page, "NaN") || strings.Contains(page, "Inf") || !strings.Contains(page, "none ran") {
			t.Errorf("the page has nonsense:\n%s", page)
		}
	}
}

func TestABrowserShowsThePlotsAndUsersTextAsText(t *testing.T) {
	chromium.Require(t)
	const name = `<i>&"`
	file := filepath.Join(t.TempDir(), "report.html")
	text := write(t, "<script>x</script>", result(name, 20000), result(name, 1000), result(name, 5000), result("alone", 10))
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	page := chromium.Open(t, "file://"+file)
	for _, heading := range []string{"Cost against population", "Time per system, with 5,000 NPCs", "Live heap, with 10 NPCs"} {
		page.Find("h3", heading)
	}
	page.Find("h2", name)
	for claim, expression := range map[string]string{
		"nothing is fetched or run": `!performance.getEntriesByType("resource").length && !$("script, i")`,
		"every run has a row":       `document.querySelectorAll("tbody tr").length == 4`,
		"all is drawn within its chart": `[...document.querySelectorAll("svg *")].every(e => {
			const a = e.getBoundingClientRect(), b = e.ownerSVGElement.getBoundingClientRect()
			return a.left >= b.left - 4 && a.right <= b.right + 4 && a.top >= b.top - 4 && a.bottom <= b.bottom + 4 })`,
		"only the largest run's 99th percentile is over the line": `(svg =>
			[...svg.querySelectorAll(".c2 circle")].map(c => c.cy.baseVal.value < svg.querySelector(".limit line").y1.baseVal.value).join()
			)($("svg[aria-label='Tick percentiles against population']")) == "false,false,true"`,
	} {
		if !chromium.Eval[bool](page, expression) {
			t.Errorf("it is not so that %s", claim)
		}
	}
}
