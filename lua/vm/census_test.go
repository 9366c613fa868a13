package vm

import "testing"

const smallRetainedLimit = 4 << 20

// wantLittleKept starts a hook that leaves 256 KiB of garbage, until that is many times the limit.
func wantLittleKept(t *testing.T, body string) {
	t.Helper()
	vm, _ := newVM(t, Options{Limits: Limits{MemoryRetained: smallRetainedLimit}})
	fn := hook(t, vm, "local function big() return ('x'):rep(2^18) end "+body)
	before := mebibytesInUse()
	for range 400 {
		if failure := vm.Start(fn).Err; failure != nil {
			t.Fatal(failure)
		}
	}
	if kept := mebibytesInUse() - before; kept > 25 {
		t.Errorf("%.0f MiB are kept, under a limit of 4", kept)
	}
}

func TestAWaitingHookKeepsNothingOfCallsThatHaveReturned(t *testing.T) {
	for name, body := range map[string]string{
		"a local": "local function work() local a, b, c, d, e, f, g, h; local s = big() end work() wait()",
		"a function": `
			local function make() local s = big() return function() return #s end end
			local function work(clean) local a, b, c, d, e, f, g, h; if not clean then make()() end end
			local function wipe() local a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t end
			work() wipe() wait()`,
	} {
		t.Run(name, func(t *testing.T) { wantLittleKept(t, body) })
	}
}

func TestAbandonedCoroutinesDoNotOutgrowTheMemoryLimit(t *testing.T) {
	wantLittleKept(t, "for _ in coroutine.wrap(function() local s = big() coroutine.yield(1) end) do break end")
}

func TestCoroutinesThatAreStillHeldOutliveTheAbandoned(t *testing.T) {
	wantLittleKept(t, `
		count = count or coroutine.wrap(function() for n = 1, math.huge do coroutine.yield(n) end end)
		calls = (calls or 0) + 1
		assert(count() == calls)
		local own = coroutine.wrap(function(a) local s = big() return coroutine.yield(a) end)
		own(1)
		coroutine.wrap(function() local s = big() coroutine.yield() end)()
		assert(own(2) == 2)`)
}
