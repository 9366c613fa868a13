package components

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

type marks []int

func declareMarks(d Declaration[marks]) (s *Store, m *ecs.Map[marks], stack, other ecs.Entity) {
	s = NewStore(1)
	d.Name, d.Version = "marks", 1
	d.Fields = func(f *record.Fields, list *marks) {
		record.List(f, "marks", list, func(f *record.Fields, n *int) { record.Int(f, "mark", n) })
	}
	m, stack, other = Declare(s, d), s.CreateItem(), s.CreateItem()
	m.Set(stack, marks{30})
	return s, m, stack, other
}

func TestAComponentSaysHowItsStackSplitsAndMerges(t *testing.T) {
	for name, c := range map[string]struct {
		rules                     Declaration[marks]
		splits                    bool
		rest                      marks
		joinsPlain, joinsItsEqual bool
	}{
		"by default": {},
		"copied":     {Declaration[marks]{Split: SplitCopy, Merge: MergeIfEqual}, true, marks{30}, false, true},
		"staying":    {Declaration[marks]{Split: SplitStay, Merge: MergeAlways}, true, nil, true, true},
	} {
		s, m, stack, other := declareMarks(c.rules)
		if s.MayMerge(stack, other) != c.joinsPlain || s.MayMerge(other, stack) != c.joinsPlain || (s.Distinctions(stack) == nil) != c.joinsPlain {
			t.Errorf("%s: joining a plain stack should be %v", name, c.joinsPlain)
		}
		if s.SplitComponents(stack, other, 1, 2); s.MaySplit(stack) != c.splits || !slices.Equal(ValueOf(m, other), c.rest) {
			t.Errorf("%s: splits is %v, and the rest has %v", name, s.MaySplit(stack), ValueOf(m, other))
		}
		if m.Set(other, marks{30}); s.MayMerge(stack, other) != c.joinsItsEqual {
			t.Errorf("%s: joining its equal should be %v", name, c.joinsItsEqual)
		}
	}
}

func TestThePartsOfAStackShareNoMemory(t *testing.T) {
	s, m, stack, rest := declareMarks(Declaration[marks]{Split: SplitCopy, Merge: MergeIfEqual})
	s.SplitComponents(stack, rest, 1, 2)
	if (*m.Edit(rest))[0]++; s.MayMerge(stack, rest) {
		t.Errorf("they would merge with %v and %v", *m.Get(stack), *m.Get(rest))
	}
}

func TestAComponentMayDivideAndCombineItself(t *testing.T) {
	s, m, stack, rest := declareMarks(Declaration[marks]{
		Divide: func(whole marks, kept, rest int) (marks, marks) {
			return marks{whole[0] * kept / (kept + rest)}, marks{whole[0] * rest / (kept + rest)}
		},
		Alike:   func(a, b marks) bool { return len(a) == len(b) },
		Combine: func(a, b marks, _, _ int) marks { return marks{a[0] + b[0]} },
	})
	before := s.MayMerge(stack, rest)
	s.SplitComponents(stack, rest, 1, 2)
	got := fmt.Sprint(before, *m.Get(stack), *m.Get(rest), s.MayMerge(stack, rest))
	if s.MergeComponents(stack, rest, 1, 2); got != "false [10] [20] true" || (*m.Get(stack))[0] != 30 {
		t.Errorf("the parts are %s, and together %v", got, *m.Get(stack))
	}
}

func TestADeclarationMustDecideOnSaving(t *testing.T) {
	defer func() {
		if said := fmt.Sprint(recover()); !strings.Contains(said, `"mood" would be lost at a restart`) {
			t.Errorf("it says %s", said)
		}
	}()
	Declare(NewStore(1), Declaration[int]{Name: "mood"})
}
