package scenario

import (
	"slices"
	"strconv"
	"strings"

	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (s *session) expectModule() script.Module {
	words, what := script.Typed("text", vm.KindNil), script.Text("what").Or(vm.String("the value"))
	return script.Module{Name: "expect", Help: "For [tests](testing.md) only: fails the test, and says what was found instead.", Functions: []script.Function{
		action("equal", params(script.Typed("got", vm.KindNil).Or(vm.Nil), script.Typed("want", vm.KindNil).Or(vm.Nil), what),
			"The two are the same. Tables are compared by their contents.", func(c script.Call) {
				if !equal(c, c.Value(0), c.Value(1), 0) {
					c.Raise("%s is %s, want %s", c.Text(2), c.Value(0).Describe(), c.Value(1).Describe())
				}
			}),
		action("between", params(script.Typed("got", vm.KindNumber), script.Typed("low", vm.KindNumber), script.Typed("high", vm.KindNumber), what),
			"A number is from low to high.", func(c script.Call) {
				if within := c.Number(0) >= c.Number(1) && c.Number(0) <= c.Number(2); !within {
					c.Raise("%s is %s, want from %s to %s", c.Text(3), c.Value(0), c.Value(1), c.Value(2))
				}
			}),
		action("heard", params(who, words), "A line of sim.heard has the text in it, or is the cliloc of that number.", func(c script.Call) {
			if p := s.player(c); !mentions(c, p.heard()) {
				c.Raise("%s did not hear %s; heard %s", p.name(), c.Value(1).Describe(), quoted(p.heard()))
			}
		}),
		action("not_heard", params(who, words), "The opposite of heard.", func(c script.Call) {
			if p := s.player(c); mentions(c, p.heard()) {
				c.Raise("%s should not have heard %s; heard %s", p.name(), c.Value(1).Describe(), quoted(p.heard()))
			}
		}),
		action("shown", params(who, words), "The player's newest gump has the text in it, or the cliloc of that number.", func(c script.Call) {
			p := s.player(c)
			if labels, _ := widgets(p.newestGump(c)); !mentions(c, textsOf(labels)) {
				c.Raise("%s is not shown %s; the gump shows %s", p.name(), c.Value(1).Describe(), quoted(textsOf(labels)))
			}
		}),
	}}
}

// mentions reports whether a line has the text or the cliloc of the second argument.
func mentions(c script.Call, lines []string) bool {
	if cliloc, ok := c.Value(1).AsInt(); ok {
		return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line+" ", clilocText(cliloc)+" ") })
	}
	if c.Value(1).Kind() != vm.KindString {
		c.RaiseArg(2, "text: string or cliloc expected, got %s", c.Value(1).Kind())
	}
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, c.Text(1)) })
}

func equal(c script.Call, a, b vm.Value, depth int) bool {
	const depthMax = 32
	left, isTable := a.AsTable()
	right, bothAre := b.AsTable()
	if a == b || !isTable || !bothAre {
		return a == b
	}
	if depth == depthMax {
		c.Raise("the tables are nested more than %d deep, or hold themselves", depthMax)
	}
	for key, value := range left.All() {
		if c.Charge(1); !equal(c, value, right.Get(key), depth+1) {
			return false
		}
	}
	for key := range right.All() {
		if c.Charge(1); left.Get(key).IsNil() {
			return false
		}
	}
	return true
}

// quoted shows the last of some lines.
func quoted(lines []string) string {
	const shownMax = 24
	if len(lines) == 0 {
		return "nothing"
	}
	var shown []string
	for _, line := range lines[max(0, len(lines)-shownMax):] {
		shown = append(shown, strconv.Quote(line))
	}
	return strings.Join(shown, ", ")
}
