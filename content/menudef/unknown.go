package menudef

import (
	"strings"

	"moonstone/content/problem"
)

// How the warnings of unknown words begin.
const unknownWord, unknownCvar = "unknown ", "no script declares the cvar "

// NewUnknownWords is the warnings of an unknown command, constant, directive or cvar that are among some
// problems, beyond those that were among earlier ones. One that has only moved to another line is not new.
func NewUnknownWords(problems, earlier problem.List) (added problem.List) {
	identity := func(p problem.Problem) problem.Problem {
		p.Line = 0
		p.Cause, _, _ = strings.Cut(p.Cause, "; did you mean")
		return p
	}
	known := map[problem.Problem]int{}
	for _, p := range earlier.Sorted() {
		known[identity(p)]++
	}
	for _, p := range problems.Warnings().Sorted() {
		inLayout := strings.HasPrefix(strings.ToLower(p.File), folderName+"/")
		if inLayout && (strings.HasPrefix(p.Cause, unknownWord) || strings.HasPrefix(p.Cause, unknownCvar)) {
			if known[identity(p)]--; known[identity(p)] < 0 {
				added = append(added, p)
			}
		}
	}
	return added
}
