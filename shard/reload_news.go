package shard

import (
	"fmt"
	"slices"

	"moonstone/content/problem"
	"moonstone/shard/feature"
)

// problemsToldMax is how many of a reload's problems are told to people. The log has them all.
const problemsToldMax = 5

// promoteObjections makes errors of the warnings that a feature objects to.
func promoteObjections(changes []feature.Change, problems problem.List) (_ problem.List, refused bool) {
	var added problem.List
	for _, change := range changes {
		if change.Object != nil {
			added = append(added, change.Object(problems)...)
		}
	}
	for i, p := range problems {
		problems[i].Warning = p.Warning && !slices.Contains(added, p)
	}
	return problems, len(added) > 0
}

// reloadNews is what staff are told of a reload. They hear of a warning only when it is new.
func (s *Shard) reloadNews(problems problem.List, mayForce bool) string {
	first := func(list problem.List) problem.List { return list[:min(len(list), problemsToldMax)] }
	if broken := problems.Errors(); len(broken) > 0 {
		news := fmt.Sprintf("Not reloaded; the old content runs on.\n%s", first(broken))
		if mayForce {
			news += "\nTo load a HUD with unknown words as it is, use: reload force"
		}
		return news
	}
	added := problems.Beyond(s.reloader.warnings)
	if s.reloader.warnings = problems; len(added) == 0 {
		return "Reloaded."
	}
	return fmt.Sprintf("Reloaded.\n%s", first(added))
}
