// Package report draws the findings of a benchmark as one HTML page, which needs no network and no script.
package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"reflect"
	"slices"

	"moonstone/cmd/moonstone/bench"
)

const (
	// timelinePoints is the most points in the line of a run's ticks.
	timelinePoints = 400
	// systemsShown is the most systems that get a bar of their own.
	systemsShown = 8
)

//go:embed report.html
var source string

var layout = template.Must(template.New("report").Funcs(template.FuncMap{
	"figure": func(number any) string {
		return figure(reflect.ValueOf(number).Convert(reflect.TypeFor[float64]()).Float())
	},
	"box": func() map[string]float64 {
		return map[string]float64{
			"width": chartWidth, "height": chartHeight, "left": plotLeft, "right": plotRight, "top": plotTop, "bottom": plotBottom, "bars": barLeft,
		}
	},
}).Parse(source))

type page struct {
	bench.Findings
	Command  string
	Sections []section
	Overview []chart
}

// section is the runs of one scenario.
type section struct {
	// Shown is the run that is drawn in detail: the largest that held real time, or else the smallest.
	Shown  bench.Result
	Charts []chart
}

// chart is one or the other.
type chart struct {
	Plot *plot
	Bars *bars
}

// Write writes the page for the findings of a command line, which must have a run.
func Write(to io.Writer, command string, findings bench.Findings) error {
	p := page{Findings: findings, Command: command}
	var groups [][]bench.Result
	for _, r := range findings.Runs {
		if i := slices.IndexFunc(groups, func(g []bench.Result) bool { return g[0].Scenario == r.Scenario }); i >= 0 {
			groups[i] = append(groups[i], r)
		} else {
			groups = append(groups, []bench.Result{r})
		}
	}
	for _, runs := range groups {
		p.Sections = append(p.Sections, sectionOf(runs))
	}
	if len(groups) > 1 {
		p.Overview = overview(p.Sections)
	}
	return layout.Execute(to, p)
}

func sectionOf(runs []bench.Result) section {
	slices.SortStableFunc(runs, func(a, b bench.Result) int { return a.NPCs - b.NPCs })
	s := section{Shown: runs[0]}
	for _, r := range runs {
		if r.HoldsRealTime {
			s.Shown = r
		}
	}
	if runs[0].NPCs == runs[len(runs)-1].NPCs {
		s.Charts = append(s.Charts, percentileBars(s.Shown))
	} else {
		s.Charts = append(costPlots(runs), percentilePlot(runs))
	}
	s.Charts = append(s.Charts, systemBars(s.Shown))
	if len(s.Shown.TickMS) > 0 {
		s.Charts = append(s.Charts, timeline(s.Shown))
	}
	s.Charts = append(s.Charts, heapPlots(s.Shown)...)
	return s
}

// overview sets the scenarios side by side.
func overview(sections []section) []chart {
	var costs, ticks []bar
	for _, s := range sections {
		r := s.Shown
		costs = append(costs, bar{Name: r.Scenario, Value: r.NSPerThink, Label: figure(r.NSPerThink) + " ns"})
		ticks = append(ticks, bar{Name: r.Scenario, Value: r.TickP99MS, Label: fmt.Sprintf("%s ms, %s NPCs", figure(r.TickP99MS), short(float64(r.NPCs)))})
	}
	return []chart{
		{Bars: bars{Title: "Cost of a think", Note: "Each scenario at the population shown in its section."}.with(0, costs...)},
		{Bars: bars{Title: "99th percentile tick", Note: "Real time holds left of the line."}.with(sections[0].Shown.TickLengthMS, ticks...)},
	}
}

// againstPopulation has a dot for each run, and a line through the medians of repeats.
func againstPopulation(name string, colour int, runs []bench.Result, measure func(bench.Result) float64) series {
	s := series{Name: name, Colour: colour}
	repeats := map[int][]float64{}
	for _, r := range runs {
		s.Dots = append(s.Dots, point{float64(r.NPCs), measure(r)})
		repeats[r.NPCs] = append(repeats[r.NPCs], measure(r))
	}
	for _, npcs := range slices.Sorted(maps.Keys(repeats)) {
		values := slices.Sorted(slices.Values(repeats[npcs]))
		s.Line = append(s.Line, point{float64(npcs), (values[len(values)/2] + values[(len(values)-1)/2]) / 2})
	}
	return s
}

// costPlots is one plot, or none if nothing thought.
func costPlots(runs []bench.Result) []chart {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r bench.Result) bool { return r.Thinks == 0 })
	if len(runs) == 0 {
		return nil
	}
	return []chart{{Plot: plot{
		Title: "Cost against population", Note: "All the ticks' time over the thinks. A level line scales perfectly.", XLabel: "NPCs", YLabel: "ns a think",
	}.with(scales{logX: true}, againstPopulation("", 0, runs, func(r bench.Result) float64 { return r.NSPerThink }))}}
}

var percentiles = []struct {
	name string
	of   func(bench.Result) float64
}{
	{"median", func(r bench.Result) float64 { return r.TickP50MS }},
	{"90th", func(r bench.Result) float64 { return r.TickP90MS }},
	{"99th", func(r bench.Result) float64 { return r.TickP99MS }},
	{"longest", func(r bench.Result) float64 { return r.TickMaxMS }},
}

func percentilePlot(runs []bench.Result) chart {
	var all []series
	for i, p := range percentiles {
		all = append(all, againstPopulation(p.name, i, runs, p.of))
	}
	return chart{Plot: plot{Title: "Tick percentiles against population", XLabel: "NPCs", YLabel: "ms"}.
		with(scales{logX: true, logY: true, limitMS: runs[0].TickLengthMS}, all...)}
}

func percentileBars(r bench.Result) chart {
	var all []bar
	for _, p := range percentiles {
		all = append(all, bar{Name: p.name, Value: p.of(r), Label: figure(p.of(r)) + " ms"})
	}
	return chart{Bars: bars{Title: "Tick percentiles", Note: "Real time holds if the 99th is left of the line."}.with(r.TickLengthMS, all...)}
}

func systemBars(r bench.Result) chart {
	var all []bar
	rest := 0.0
	for i, s := range r.Busiest() {
		if i < systemsShown && s.MeanMS >= 0.0005 {
			all = append(all, bar{Name: s.Name, Value: s.MeanMS, Reach: s.P99MS, Label: fmt.Sprintf("%s / %s ms", figure(s.MeanMS), figure(s.P99MS))})
		} else {
			rest += s.MeanMS
		}
	}
	all = append(all, bar{Name: "all the rest", Value: rest, Label: figure(rest) + " ms"})
	return chart{Bars: bars{Title: "Time per system" + atPopulation(r), Note: "The mean in a tick, and, paler, the 99th percentile."}.with(0, all...)}
}

// timeline keeps the longest of neighbouring ticks, so that no spike is lost.
func timeline(r bench.Result) chart {
	each := (len(r.TickMS) + timelinePoints - 1) / timelinePoints
	var line series
	for ticks := range slices.Chunk(r.TickMS, each) {
		line.Line = append(line.Line, point{float64(len(line.Line)*each) * r.TickLengthMS / 1000, float64(slices.Max(ticks))})
	}
	p := plot{Title: "Every tick" + atPopulation(r), Note: "In order, after the warm-up.", XLabel: "seconds of the game", YLabel: "ms"}
	if each > 1 {
		p.Note = fmt.Sprintf("Each point is the longest of %d.", each)
	}
	// The line of a limit far above would flatten the ticks.
	s := scales{}
	if r.TickMaxMS > r.TickLengthMS/4 {
		s.limitMS = r.TickLengthMS
	}
	return chart{Plot: p.with(s, line)}
}

func heapPlots(r bench.Result) []chart {
	if len(r.Heap) == 0 {
		return nil
	}
	heap, entities := series{}, series{Colour: 1}
	for _, sample := range r.Heap {
		heap.Line = append(heap.Line, point{sample.Second, float64(sample.Bytes) / 1e6})
		entities.Line = append(entities.Line, point{sample.Second, float64(sample.Entities)})
	}
	const x = "seconds of the game"
	return []chart{
		{Plot: plot{Title: "Live heap" + atPopulation(r), Note: "After a collection, terrain included.", XLabel: x, YLabel: "MB"}.with(scales{}, heap)},
		{Plot: plot{Title: "Entities" + atPopulation(r), Note: "Mobiles and items, wherever they are.", XLabel: x, YLabel: "entities"}.with(scales{}, entities)},
	}
}

func atPopulation(r bench.Result) string { return ", with " + figure(float64(r.NPCs)) + " NPCs" }
