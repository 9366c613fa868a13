package scenario

import (
	"fmt"
	"time"

	"moonstone/lua/internal/bytecode"
	"moonstone/lua/internal/outline"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// downtimeMax is how long a shard may stay down in a restart.
const downtimeMax = 10 * 365 * 24 * time.Hour

// replacement is why a test waits while the Lua state that it runs in is replaced.
type replacement struct {
	replace func() error
	// then follows, if it is set, once the test is in the new state.
	then func()
}

func (s *session) restartActions() []script.Function {
	return []script.Function{
		action("reload", nil, "Reloads the scripts and templates. The test [goes on among the new scripts](testing.md#reloads-and-restarts).",
			func(c script.Call) { s.awaitReplacement(c, replacement{replace: s.reload}) }),
		action("restart", params(script.Number("seconds").Or(vm.Int(0))),
			"Stops the shard, saves it, and starts it from the file so many seconds later. Those who were logged in log in again.", s.restart),
	}
}

func (s *session) reload() error {
	if err := s.Reload(); err != nil {
		return fmt.Errorf("the reload failed:\n%w", err)
	}
	return nil
}

func (s *session) restart(c script.Call) {
	down := duration(c, 0, downtimeMax)
	var returning []*player
	s.awaitReplacement(c, replacement{
		replace: func() error {
			for _, p := range s.players {
				if p.online() {
					returning = append(returning, p)
					p.logOut()
				}
			}
			next, err := s.Restart(down)
			if err != nil {
				return fmt.Errorf("the restart failed: %w", err)
			}
			s.earlier += s.Clock.Elapsed()
			s.World = next
			return nil
		},
		then: func() {
			s.scene.apply(s.World)
			for _, p := range s.players {
				p.entity = s.Store.Find(p.serial)
			}
			for _, p := range returning {
				p.logIn()
			}
		},
	})
}

func (s *session) awaitReplacement(c script.Call, r replacement) {
	if s.Reload == nil || s.Restart == nil {
		c.Raise("this world can be neither reloaded nor restarted")
	}
	if s.begin(c); !c.CanMove() {
		c.Raise("the scripts cannot be replaced from inside a coroutine, a metamethod, a sort or a callback: call this from the test itself")
	}
	c.Wait(r)
}

// replaceScripts moves the waiting test into the Lua state that r makes.
func (s *session) replaceScripts(test *vm.Task, r replacement) {
	if s.settle(); s.failure != "" {
		return
	}
	own, err := s.ownGlobals()
	if err == nil {
		test.Detach()
		err = r.replace()
	}
	if err == nil {
		s.vm = s.Scripts.Install(s.modules())
		err = s.vm.Adopt(test, own)
	}
	if err != nil {
		s.fail(err.Error())
		return
	}
	if r.then != nil {
		r.then()
	}
	s.settle()
}

// ownGlobals lists the globals that the test's file assigns.
func (s *session) ownGlobals() (names []string, _ error) {
	chunk, err := s.vm.DumpString(s.file, s.source)
	if err != nil {
		return nil, err
	}
	main, err := bytecode.Read(chunk)
	if err != nil {
		return nil, err
	}
	for _, a := range outline.Of(main).Assignments {
		if a.IsGlobal() {
			names = append(names, a.Key)
		}
	}
	return names, nil
}
