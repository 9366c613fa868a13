package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

// panicOf is what work panics with, as text, or "".
func panicOf(work func()) (thrown string) {
	defer func() {
		if r := recover(); r != nil {
			thrown = fmt.Sprint(r)
		}
	}()
	work()
	return ""
}

func TestAPanicInASystemCannotBeCaughtAndItsHalfMadeChangeIsNotSaved(t *testing.T) {
	t.Parallel()
	for name, source := range map[string]string{
		"pcall":         `pcall(transfer)`,
		"xpcall":        `xpcall(transfer, print)`,
		"a handler":     `xpcall(error, transfer)`,
		"a coroutine":   `coroutine.resume(coroutine.create(transfer))`,
		"load":          `load(transfer)`,
		"a metamethod":  `pcall(log.info, "{x}", setmetatable({}, { __tostring = transfer }))`,
		"a timer":       `timer.after(0, function() pcall(transfer) end)`,
		"after waiting": `timer.after(0, function() pcall(coroutine.wrap(function() wait(0.1) transfer() end)) end)`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := shardtest.New(t, shardtest.Options{Dir: t.TempDir()})
			w.Scripts.Install([]script.Module{{Functions: []script.Function{{Name: "transfer", Run: func(script.Call) vm.Value {
				w.Props.Set(w.Props.World(), "gold", 0.0)
				panic("half way")
			}}}}})
			w.Lua(`world.set_prop("gold", 100)`)
			mustSave(t, w.Saver.Checkpoint())
			thrown := panicOf(func() {
				w.Lua("\n" + source)
				w.Run(time.Second)
			})
			if !strings.Contains(thrown, "internal error: half way") || !strings.Contains(thrown, "test.lua:2") || !strings.Contains(thrown, "script_panic_test.go") {
				t.Errorf("the shard did not stop with the cause, the script's line and Go's: %q", thrown)
			}
			w.Restart()
			w.Expect("100", `world.get_prop("gold")`)
		})
	}
}

func TestAGumpCannotPutItsAnswersInAReadOnlyTable(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	ann := w.Join("Ann")
	refusal := w.Lua(`return pcall(gump.send, %v, gump.create("form", 0, 0, { type_id = 7 }):checkbox { switch = 1, bind = "agree" }
		:button { up = 1, down = 2, id = 1 }, MapType)`, ann.Thing)
	w.Tick()
	if shown := bot.Get(ann.Bot, func(v *bot.View) []bot.Gump { return v.Gumps }); len(shown) > 0 {
		ann.Do(ann.Press(shown[0], 1, []uint32{1}))
	}
	if !strings.Contains(refusal, "read-only") {
		t.Errorf("gump.send gave %q", refusal)
	}
}
