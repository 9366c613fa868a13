package vm

import "unsafe"

// execute runs the newest frame until a frame that Go called returns, or the thread pauses.
//
// The inner loop has each instruction's usual case. It calls no function, so that Go keeps its few
// variables in registers. A case that does not continue has changed nothing, and goes to step.
func (th *thread) execute() {
reload:
	for {
		f := th.frame()
		i, r, k := f.at, th.window(f), f.closure.prototype.constantWindow()
		left := th.vm.left - th.vm.checkpoint
	run:
		for {
			if left--; left <= 0 {
				f.at, th.vm.left = i, left+1+th.vm.checkpoint
				th.interrupt()
				continue reload
			}
			switch i = i.next(); i.op {
			case opMove:
				*r.at(i.a) = *r.at(i.b)
				continue
			case opLoadK:
				*r.at(i.a) = *k.at(i.b)
				continue
			case opLoadBool:
				*r.at(i.a) = packBool(i.b != 0)
				i = i.jump()
				continue
			case opLoadNil:
				for at := i.a; at <= i.b; at += packedSize {
					*r.at(at) = packed{}
				}
				continue
			case opGetUpValue:
				*r.at(i.a) = *f.closure.upValues[i.b].value
				continue
			case opSetUpValue:
				*f.closure.upValues[i.b].value = *r.at(i.a)
				continue

			case opGetGlobal:
				if v := f.closure.upValues[i.b].value; v.is(tagTable) {
					if field := (*Table)(v.ref).cached(k.at(i.c), i.x); field != nil {
						*r.at(i.a) = *field
						continue
					}
				}
			case opGetField:
				if v := r.at(i.b); v.is(tagTable) {
					t, key := (*Table)(v.ref), k.at(i.c)
					if field := t.cached(key, i.x); field != nil {
						*r.at(i.a) = *field
						continue
					} else if t.meta == nil && t.surelyLacks(key) {
						*r.at(i.a) = packed{}
						continue
					}
				}
			case opSelf:
				v, key := r.at(i.b), k.at(i.c)
				for holder, hops := v, 0; holder != nil && holder.is(tagTable) && hops < maxMetaChain; hops++ {
					t := (*Table)(holder.ref)
					if method := t.cached(key, i.x); method != nil {
						*r.at(i.a + packedSize), *r.at(i.a) = *v, *method
						left -= hops
						continue run
					} else if t.meta == nil || !t.surelyLacks(key) {
						break
					}
					holder = t.meta.cached(&eventIndex.packed, t.meta.indexAt)
				}
			case opGetItem:
				if v := r.at(i.b); v.is(tagTable) {
					if item := (*Table)(v.ref).listed(i.operandC(r, k)); item != nil {
						*r.at(i.a) = *item
						continue
					}
				}
			case opGetUpItem:
				if v := f.closure.upValues[i.b].value; v.is(tagTable) {
					t, key := (*Table)(v.ref), i.operandC(r, k)
					item := t.hash.guessed(key)
					if item == nil {
						item = t.listed(key)
					}
					if item != nil {
						*r.at(i.a) = *item
						continue
					}
				}
			case opSetUpItem:
				if v, value := f.closure.upValues[i.a].value, i.operandC(r, k); v.is(tagTable) && !(*Table)(v.ref).frozen && value.ref != nil {
					t, key := (*Table)(v.ref), i.operandB(r, k)
					item := t.hash.guessed(key)
					if item == nil {
						item = t.listed(key)
					}
					if item != nil {
						*item = *value
						continue
					}
				}
			case opSetGlobal:
				if v := f.closure.upValues[i.a].value; v.is(tagTable) && !(*Table)(v.ref).frozen {
					if field := (*Table)(v.ref).cached(k.at(i.b), i.x); field != nil {
						*field = *i.operandC(r, k)
						continue
					}
				}
			case opSetField:
				if v := r.at(i.a); v.is(tagTable) && !(*Table)(v.ref).frozen {
					t, key, value := (*Table)(v.ref), k.at(i.b), i.operandC(r, k)
					if field := t.cached(key, i.x); field != nil {
						*field = *value
						continue
					} else if value.ref != nil && t.hasRoom() && t.surelyLacks(key) {
						t.addField(key, value)
						continue
					}
				}
			case opSetItem:
				if v := r.at(i.a); v.is(tagTable) && !(*Table)(v.ref).frozen {
					if item, value := (*Table)(v.ref).listed(i.operandB(r, k)), i.operandC(r, k); item != nil && value.ref != nil {
						*item = *value
						continue
					}
				}

			case opAddRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					r.at(i.a).setNumber(x.number() + y.number())
					continue
				}
			case opAddRK:
				if x := r.at(i.b); x.isNumber() {
					r.at(i.a).setNumber(x.number() + k.at(i.c).number())
					continue
				}
			case opSubRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					r.at(i.a).setNumber(x.number() - y.number())
					continue
				}
			case opSubRK:
				if x := r.at(i.b); x.isNumber() {
					r.at(i.a).setNumber(x.number() - k.at(i.c).number())
					continue
				}
			case opSubKR:
				if y := r.at(i.c); y.isNumber() {
					r.at(i.a).setNumber(k.at(i.b).number() - y.number())
					continue
				}
			case opMulRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					r.at(i.a).setNumber(x.number() * y.number())
					continue
				}
			case opMulRK:
				if x := r.at(i.b); x.isNumber() {
					r.at(i.a).setNumber(x.number() * k.at(i.c).number())
					continue
				}
			case opDivRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					r.at(i.a).setNumber(x.number() / y.number())
					continue
				}
			case opDivRK:
				if x := r.at(i.b); x.isNumber() {
					r.at(i.a).setNumber(x.number() / k.at(i.c).number())
					continue
				}
			case opDivKR:
				if y := r.at(i.c); y.isNumber() {
					r.at(i.a).setNumber(k.at(i.b).number() / y.number())
					continue
				}
			case opModRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					if rest, ok := smallModulo(x.number(), y.number()); ok {
						r.at(i.a).setNumber(rest)
						continue
					}
				}
			case opModRK:
				if x := r.at(i.b); x.isNumber() {
					if rest, ok := smallModulo(x.number(), k.at(i.c).number()); ok {
						r.at(i.a).setNumber(rest)
						continue
					}
				}
			case opNegate:
				if x := r.at(i.b); x.isNumber() {
					r.at(i.a).setNumber(-x.number())
					continue
				}
			case opNot:
				*r.at(i.a) = packBool(!r.at(i.b).Truthy())
				continue
			case opLen:
				if v := r.at(i.b); v.is(tagTable) && (*Table)(v.ref).meta == nil {
					r.at(i.a).setNumber(float64(len((*Table)(v.ref).array)))
					continue
				} else if v.isString() {
					r.at(i.a).setNumber(float64(v.length()))
					continue
				}

			case opJump:
				i = i.jump()
				continue
			case opEqual:
				if x, y := i.operandB(r, k), i.operandC(r, k); x.isNumber() {
					i, left = i.branch(y.isNumber() && x.number() == y.number(), left)
					continue
				} else if x.bits != y.bits || x.ref == y.ref || x.bits == tagBool {
					i, left = i.branch(*x == *y, left)
					continue
				}
			case opLessRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					i, left = i.branch(x.number() < y.number(), left)
					continue
				}
			case opLessRK:
				if x := r.at(i.b); x.isNumber() {
					i, left = i.branch(x.number() < k.at(i.c).number(), left)
					continue
				}
			case opLessKR:
				if y := r.at(i.c); y.isNumber() {
					i, left = i.branch(k.at(i.b).number() < y.number(), left)
					continue
				}
			case opLessEqualRR:
				if x, y := r.at(i.b), r.at(i.c); x.isNumber() && y.isNumber() {
					i, left = i.branch(x.number() <= y.number(), left)
					continue
				}
			case opLessEqualRK:
				if x := r.at(i.b); x.isNumber() {
					i, left = i.branch(x.number() <= k.at(i.c).number(), left)
					continue
				}
			case opLessEqualKR:
				if y := r.at(i.c); y.isNumber() {
					i, left = i.branch(k.at(i.b).number() <= y.number(), left)
					continue
				}
			case opTest:
				if r.at(i.a).Truthy() == (i.c != 0) {
					i = i.jump()
				} else {
					i = i.next()
				}
				continue
			case opTestSet:
				if v := r.at(i.b); v.Truthy() == (i.c != 0) {
					*r.at(i.a) = *v
					i = i.jump()
				} else {
					i = i.next()
				}
				continue
			case opForLoop:
				loop := (*[4]packed)(unsafe.Pointer(r.at(i.a)))
				limit, step := loop[1].number(), loop[2].number()
				if n := loop[0].number() + step; step > 0 && n <= limit || step <= 0 && limit <= n {
					loop[0].setNumber(n)
					loop[3].setNumber(n)
					i = i.jump()
				}
				continue
			case opIterateLoop:
				if key := r.at(i.a + packedSize); key.ref != nil {
					*r.at(i.a) = *key
					i = i.jump()
				}
				continue

			case opCall:
				callee := r.at(i.a)
				if !callee.is(tagClosure) {
					break
				}
				c, slot, count := (*closure)(callee.ref), int(f.base)+int(i.a/packedSize), int(i.b)-1
				if count < 0 {
					count = th.top - slot - 1
				}
				p := c.prototype
				if p.variadic || th.depth >= th.deepest || slot+1+p.registers >= len(th.stack) {
					break
				}
				for ; count < p.parameters; count++ {
					th.stack[slot+1+count] = packed{}
				}
				f.at = i
				th.depth++
				f = th.frame()
				f.closure, f.slot, f.base, f.wanted, f.entry = c, int32(slot), int32(slot+1), i.x, byCall
				i, r, k = &p.code[0], window{unsafe.Add(unsafe.Pointer(callee), packedSize)}, p.constantWindow()
				continue
			case opReturnOne:
				if f.wanted == 1 && f.entry&byGo == 0 && (th.open == nil || th.open.slot < f.base) {
					th.stack[f.slot] = *r.at(i.a)
					th.depth--
					f = th.frame()
					i, r, k = f.at, th.window(f), f.closure.prototype.constantWindow()
					continue
				}
				fallthrough
			case opReturn:
				first, count := int(f.base)+int(i.a/packedSize), int(i.b)-1
				if count < 0 {
					count = th.top - first
					left -= (th.top - int(f.base)) / slotsPerUnit
				}
				th.closeUpValues(int(f.base))
				th.moveResults(int(f.slot), int(f.wanted), first, count)
				if th.depth--; f.entry&byGo != 0 {
					th.vm.left = max(left+th.vm.checkpoint, 1)
					return
				}
				f = th.frame()
				i, r, k = f.at, th.window(f), f.closure.prototype.constantWindow()
				continue
			}
			break
		}
		f.at, th.vm.left = i, left+th.vm.checkpoint
		if th.step(f, i, r, k); th.paused != notPaused {
			return
		}
	}
}

func (i *instruction) operandB(registers, constants window) *packed {
	if i.constant&constantB != 0 {
		registers = constants
	}
	return registers.at(i.b)
}

func (i *instruction) operandC(registers, constants window) *packed {
	if i.constant&constantC != 0 {
		registers = constants
	}
	return registers.at(i.c)
}

// branch takes the jump after a comparison, which counts as an instruction, or else skips it.
func (i *instruction) branch(holds bool, left int) (*instruction, int) {
	if holds == (i.a != 0) {
		return i.jump(), left - 1
	}
	return i.next(), left
}
