package moongate

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEachNameOfMoongatesIsThere(t *testing.T) {
	t.Parallel()
	list, err := os.ReadFile("testdata/names.txt")
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, small)
	reference := s.Scripts.Reference()
	holds := func(condition string) bool {
		got, _ := s.Scripts.Eval("test.lua", "return "+condition)
		return slices.Equal(got, []string{"true"})
	}
	for line := range strings.Lines(string(list)) {
		words := strings.Fields(line)
		if words[0] == "#" {
			continue
		}
		for _, word := range words[1:] {
			member, value, _ := strings.Cut(word, "=")
			name, group, there := words[0]+"."+member, words[0], false
			switch {
			case group == "hooks":
				name, there = member, strings.Contains(reference, "`"+member+"(")
			case group == "loaded":
				name, there = member, holds(member+" ~= nil")
			case value != "":
				there = holds(name + " == " + value)
			default:
				there = holds(name + " ~= nil")
			}
			if !there {
				t.Errorf("%s is missing", name)
			}
		}
	}
}

func TestEachLightTypeHasItsByte(t *testing.T) {
	t.Parallel()
	s := start(t, small)
	for name, want := range map[string]int{"arched_window_east": 0, "south_big": 10, "circle300": 29, "empty": 43, "moongate": 49, "north_west_big2": 55} {
		if _, err := s.Scripts.Eval("test.lua", `lamp = lamp or item.create("wand", 0, 1337, 1999, 5); assert(item.set_light(lamp, "`+name+`"))`); err != nil {
			t.Fatal(err)
		}
		lit := s.Store.World.Query(s.Store.Glow).Without(s.Store.Decoration).Entities()
		if got := int(*s.Store.Glow.Get(lit[0])); got != want {
			t.Errorf("%s is %d, want %d", name, got, want)
		}
	}
}
