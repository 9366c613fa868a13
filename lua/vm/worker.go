package vm

import "iter"

// worker is a goroutine, run as a coroutine. Whatever may pause runs on one, in case it has to park.
type worker struct {
	resume func() (parked, ok bool)
	halt   func()
	yield  func(parked bool) bool

	thread *thread // the one that it is running
	// Its batch, if it has one.
	next func() (Value, []Value, bool)
	done func(Result)
}

const maxSpareWorkers = 64

// stopped unwinds the worker of a thread that will never be resumed.
type stopped struct{}

func (vm *VM) takeWorker() *worker {
	if last := len(vm.spareWorkers) - 1; last >= 0 {
		w := vm.spareWorkers[last]
		vm.spareWorkers = vm.spareWorkers[:last]
		return w
	}
	w := new(worker)
	w.resume, w.halt = iter.Pull(func(yield func(bool) bool) {
		defer func() {
			if thrown := recover(); thrown != nil && thrown != (stopped{}) {
				panic(thrown)
			}
		}()
		w.yield = yield
		for more := true; more; more = yield(false) {
			if w.next != nil {
				vm.serveBatch(w)
			} else {
				w.thread.advance()
			}
		}
	})
	return w
}

func (vm *VM) releaseWorker(w *worker) {
	if w.thread, w.next, w.done = nil, nil, nil; len(vm.spareWorkers) == maxSpareWorkers {
		w.halt()
		return
	}
	vm.spareWorkers = append(vm.spareWorkers, w)
}

// proceed runs the thread until it pauses or ends.
func (th *thread) proceed() pause {
	w := th.worker
	if w == nil {
		w = th.vm.takeWorker()
		w.thread, th.worker = th, w
	}
	th.paused = notPaused
	if parked, _ := w.resume(); !parked {
		th.worker = nil
		th.vm.releaseWorker(w)
	}
	return th.paused
}

// park blocks the thread's worker until the next proceed.
func (th *thread) park(why pause) {
	if th.paused = why; !th.worker.yield(true) {
		panic(stopped{})
	}
}
