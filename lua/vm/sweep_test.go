package vm

import (
	"slices"
	"testing"
)

func TestEachCallOfASweepHasItsOwnBudgetAndItsOwnFailure(t *testing.T) {
	vm, _ := newVM(t, Options{Limits: Limits{InstructionsPerResume: 1000}})
	fn := mustRun(t, vm, "sweep.lua", `sum = 0 return function(n, absent)
		if n == 3 then error("three") end
		for _ = 1, n == 5 and 2000 or 800 do end
		sum = sum + (absent or n)
	end`)[0]
	var failed []int
	n := 0
	vm.Sweep(fn, func() ([]Value, bool) {
		n++
		return []Value{Int(n), Nil}[:1+n%2], n <= 7
	}, func(failure *Error) {
		if failure != nil {
			failed = append(failed, n)
		}
	})
	if sum := vm.Globals().Field("sum"); sum != Int(20) || !slices.Equal(failed, []int{3, 5}) {
		t.Errorf("the sum is %v, and calls %v failed", sum, failed)
	}
}

func TestThePanicOfAHostBetweenTheCallsOfASweepIsNoScriptsError(t *testing.T) {
	vm, _ := newVM(t, Options{})
	defer func() {
		if thrown := recover(); thrown != "the host's" {
			t.Errorf("recovered %v", thrown)
		}
	}()
	calls := 0
	vm.Sweep(hook(t, vm, ""), func() ([]Value, bool) {
		if calls++; calls == 2 {
			panic("the host's")
		}
		return nil, calls < 3
	}, func(*Error) {})
}

func TestARowTellsOnlyOfValuesThatDiffer(t *testing.T) {
	vm, _ := newVM(t, Options{})
	row := vm.NewRow("row", []Value{String("zero"), String("word"), String("n"), String("gone")}, func(*Call) {})
	for _, body := range []string{"", "rawset(row, 1, 1) for i = 1, 20 do rawset(row, 'k' .. i, i) end"} {
		table := row.Fill([]Value{Int(0), String("ab"), Int(1), Int(2)})
		wantValues(t, vm.Call(hook(t, vm, "local row = ... row.zero, row.word, row.n, row.gone = -row.zero, ('AB'):lower(), 5, nil "+body), table), "")
		if changed := row.Changes(); changed != 0b1100 {
			t.Errorf("%q: the changes are %04b", body, changed)
		}
		if n, _ := row.NumberAt(2); n != 5 || !row.At(3).IsNil() {
			t.Errorf("%q: the new values are %v and %v", body, n, row.At(3))
		}
	}
}
