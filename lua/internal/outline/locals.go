package outline

import "moonstone/lua/internal/bytecode"

// scope follows which locals exist, instruction by instruction.
type scope struct {
	locals []bytecode.Local
	next   int
	active []int // indexes of locals, by register
}

func (s *scope) moveTo(pc int) {
	for len(s.active) > 0 && s.locals[s.active[len(s.active)-1]].End <= pc {
		s.active = s.active[:len(s.active)-1]
	}
	for ; s.next < len(s.locals) && s.locals[s.next].Start <= pc; s.next++ {
		if s.locals[s.next].End > pc {
			s.active = append(s.active, s.next)
		}
	}
}

// reassigned says, for each local of a function, whether it may change after its declaration.
func reassigned(f *bytecode.Function) []bool {
	changes, byInner := make([]bool, len(f.Locals)), map[string]bool{}
	for _, inner := range f.Functions {
		noteSetUpValues(inner, byInner)
	}
	for n, local := range f.Locals {
		changes[n] = byInner[local.Name]
	}
	s := scope{locals: f.Locals}
	for pc, i := range f.Code {
		s.moveTo(pc)
		first, end := i.Writes()
		for register := first; register < min(end, len(s.active)); register++ {
			changes[s.active[register]] = true
		}
	}
	return changes
}

// noteSetUpValues adds the names of the upvalues that a function, or one inside it, assigns.
func noteSetUpValues(f *bytecode.Function, names map[string]bool) {
	for _, i := range f.Code {
		if i.Op() == bytecode.SetUpValue {
			names[f.UpValues[i.B()].Name] = true
		}
	}
	for _, inner := range f.Functions {
		noteSetUpValues(inner, names)
	}
}
