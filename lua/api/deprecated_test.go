package api_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/lua/api"
	"moonstone/shard"
)

func TestAHostWiredByHandHasTheModulesOfItsSystems(t *testing.T) {
	config, _ := shard.Read(fstest.MapFS{})
	config.Land = shard.GeneratedLand(1)
	world := shard.New(config)
	defer world.Close()
	has := func(systems api.Systems, names string) bool {
		host := api.NewHost(api.Options{Files: fstest.MapFS{}, Folder: "scripts", InstructionsPerTurn: 1000})
		defer host.Close()
		host.Bind(systems)
		if problems, _ := host.Load(); problems.Err() != nil || host.Reload(fstest.MapFS{}, "scripts").Err() != nil {
			t.Fatal(problems)
		}
		host.RunSystems()
		_, err := host.Eval("test.lua", "for _, fn in ipairs({ false, "+strings.Join(strings.Fields(names), " or 0, ")+" or 0 }) do assert(fn ~= 0) end")
		return err == nil
	}
	for name := range strings.FieldsSeq(`bank.open combat.attack commands.register ecs.declare effect.at gump.open hud.cvar item.give localization.get
		map.to_id menu.register mobile.kill mobile.name mobile.emote npc.say pet.tame skill.check spawns.define stable.claim trainer.pay travel.send vendor.sells world.time`) {
		if !has(world.Systems, name) {
			t.Errorf("there is no %s", name)
		}
	}
	few := world.Systems
	if few.PetSystems = (api.PetSystems{}); has(few, "pet.tame") || !has(few, "npc.say") {
		t.Error("without the pets' systems, the module pet alone should be missing")
	}
}
