package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"moonstone/content/modernuo"
)

const (
	// reportLinesMax is the longest list that an import prints unasked.
	reportLinesMax = 12
	// typesNamed is how many of the unknown types a summary names.
	typesNamed = 6
)

// importReport tells what an import came to.
type importReport struct {
	out io.Writer
	modernuo.Result
	verbose bool
}

func (r importReport) lists(lines int) bool { return r.verbose || lines <= reportLinesMax }

// problems lists the errors, and what is not carried over if that is little or was asked for.
func (r importReport) problems() {
	shown := r.Problems
	if errors := shown.Errors(); !r.lists(len(shown)) && len(r.Files) > 0 {
		return
	} else if !r.lists(len(shown)) && len(errors) > 0 {
		shown = errors
	}
	for i, p := range shown {
		if !r.lists(i + 1) {
			fmt.Fprintf(r.out, "And %d more, which --verbose lists.\n", len(shown)-i)
			return
		}
		fmt.Fprintln(r.out, p)
	}
	if len(r.Unknown) > 0 && r.lists(len(r.Problems)) {
		fmt.Fprintln(r.out, "No template matches these types. Add templates with such ids, then import again with --force:")
		for _, name := range r.unknownTypes() {
			fmt.Fprintf(r.out, "%6d  %q\n", r.Unknown[name], name)
		}
	}
}

// unknownTypes has the most used first.
func (r importReport) unknownTypes() []string {
	names := slices.Sorted(maps.Keys(r.Unknown))
	slices.SortStableFunc(names, func(a, b string) int { return r.Unknown[b] - r.Unknown[a] })
	return names
}

func (r importReport) files(changes map[string]change) {
	counts := map[change]int{}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if counts[changes[name]]++; r.lists(len(changes)) {
			fmt.Fprintln(r.out, changes[name], name)
		}
	}
	if !r.lists(len(changes)) {
		fmt.Fprintf(r.out, "Files: %d new, %d replaced, %d removed, %d unchanged.\n", counts[wrote], counts[replaced], counts[removed], counts[unchanged])
	}
}

func (r importReport) summary() {
	fmt.Fprintf(r.out, "Carried over %d of %d spawners and %d of %d regions.\n", r.Spawners.Carried, r.Spawners.Found, r.Regions.Carried, r.Regions.Found)
	for _, row := range []struct {
		modernuo.Count
		what string
	}{
		{r.Creatures, "creatures and items that they spawn"}, {r.Decorations, "decorations"}, {r.Signs, "signs"},
		{r.Teleporters, "teleporters"}, {r.Places, "named places"},
	} {
		if row.Found > 0 {
			fmt.Fprintf(r.out, "%8d of %5d %s\n", row.Carried, row.Found, row.what)
		}
	}
	if r.lists(len(r.Problems)) {
		return
	}
	if names := r.unknownTypes(); len(names) > 0 {
		fmt.Fprintf(r.out, "Types with no template: %d, above all %s.\n", len(names), strings.Join(names[:min(len(names), typesNamed)], ", "))
	}
	fmt.Fprintf(r.out, "Run it again with --verbose for the %d notes on what is not carried over.\n", len(r.Problems))
}
