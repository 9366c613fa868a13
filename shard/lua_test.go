package shard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

var onPoke = hook.Named("on_poke")

// poking is a feature from outside, with a module, a hook and an event of its own.
var poking = feature.Feature{Name: "poking", Lua: func(_ *feature.World, h *script.Host) {
	var poked event.Signal[ecs.Entity]
	pokes := 0
	h.Declare(script.Module{Name: "mobile", Functions: []script.Function{
		script.Func("poke", script.Params(script.Serial), "integer?", "Pokes it, and counts this load's pokes.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if pokes++; h.Has(e, onPoke) {
					h.Post(e, onPoke, pokes)
				}
				poked.Emit(e)
				return vm.Int(pokes)
			})),
	}})
	h.DeclareHooks(script.Hook{Name: onPoke, Of: script.NPCs, Params: script.Params(script.Integer("count")), Help: "It is poked."})
	script.Expose(h, &poked, script.Event{Name: "mobile_poked", Help: "Someone is poked."}, script.View[ecs.Entity]{Subject: func(e ecs.Entity) ecs.Entity { return e }})
}}

func TestAFeaturesModuleHookAndEventSurviveAReloadAndAreChecked(t *testing.T) {
	config, _ := shard.Read(fstest.MapFS{
		"templates/mobiles/cat.toml": {Data: []byte(`mobile = [{ id = "cat", body = 201, script_id = "cat" }]`)},
		"scripts/init.lua":           {Data: []byte(`events.on("mobile_poked", function(poke) heard = poke.template end)`)},
		"scripts/mobiles/cat.lua":    {Data: []byte(`cat = { on_poke = function(_, count) felt = count end, on_pike = function() end }`)},
	})
	config.Land, config.Features = shard.GeneratedLand(1), []feature.Feature{poking}
	s := shard.New(config)
	defer s.Close()
	if err := s.Begin(); err != nil {
		t.Fatal(err)
	}
	cat := s.Store.SerialOf(s.Factory.NPC(s.Kinds.Catalog().Mobile("cat"), s.Roster.StartPlace()))
	for range 2 {
		if _, err := s.Scripts.Eval("test.lua", fmt.Sprintf("mobile.poke(%d)", cat)); err != nil {
			t.Fatal(err)
		}
		s.Tick()
		if got, _ := s.Scripts.Eval("test.lua", "return felt, heard"); !slices.Equal(got, []string{"1", "cat"}) {
			t.Errorf("the scripts noted %v", got)
		}
		if problems := s.Reload(); problems.Err() != nil || !strings.Contains(problems.String(), `did you mean "on_poke"`) {
			t.Fatalf("the reload found %v", problems)
		}
	}
	for _, want := range []string{"`mobile.poke(serial: integer)`", "`on_poke(serial: integer, count: integer)`", "`mobile_poked`"} {
		if !strings.Contains(s.Scripts.Reference(), want) {
			t.Errorf("the reference lacks %s", want)
		}
	}
}
