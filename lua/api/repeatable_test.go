package api

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryRepeatableFunctionExists(t *testing.T) {
	h := &Host{}
	declared := map[string][]function{"": h.globals()}
	for _, m := range h.modules() {
		declared[m.name] = m.functions
	}
	for module, names := range repeatable {
		for name := range strings.FieldsSeq(names) {
			if !slices.ContainsFunc(declared[module], func(f function) bool { return f.name == name }) {
				t.Errorf("there is no %s.%s", module, name)
			}
		}
	}
}
