package menudef

import (
	"slices"
	"strings"

	"moonstone/content/problem"
)

// How the warnings of unknown words begin.
const unknownWord, unknownCvar = "unknown ", "no script declares the cvar "

// UnknownWords is those of some problems that warn of a layout's unknown command, constant, directive or cvar.
func UnknownWords(problems problem.List) problem.List {
	return slices.DeleteFunc(problems.Warnings(), func(p problem.Problem) bool {
		unknown := strings.HasPrefix(p.Cause, unknownWord) || strings.HasPrefix(p.Cause, unknownCvar)
		return !unknown || !strings.HasPrefix(strings.ToLower(p.File), folderName+"/")
	})
}
