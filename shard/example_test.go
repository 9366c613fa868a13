package shard_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"moonstone/shard"
)

var folder = fstest.MapFS{
	"templates/mobiles/rat.toml": {Data: []byte("[[mobile]]\nid = 'rat'\nname = 'a rat'\nbody = 0xEE\n")},
	"scripts/init.lua": {Data: []byte(`
		events.on("notch_cut", function(e) print(e.name .. " has " .. notches.count(e.serial)) end)

		if not world.get_prop("winner") then
			npc.spawn("rat", 0, 1340, 1997, 0, function(rat) world.set_prop("winner", rat) end)
		end

		function fight()
			npc.spawn("rat", 0, 1341, 1997, 0, function(rat) combat.damage(rat, 1000, world.get_prop("winner")) end)
		end`)},
}

// A program embeds the engine and adds a feature, whose component, module and event outlast a reload.
func Example() {
	config, problems := shard.Read(folder)
	must(problems.Err())
	config.Land = shard.GeneratedLand(config.Settings.World.Seed)
	config.Print = func(line string) { fmt.Println(line) }
	config.Features = append(config.Features, Feature)

	s := shard.New(config)
	defer s.Close()
	must(s.Begin())
	for range 2 {
		_, err := s.Scripts.Eval("example", "fight()")
		must(err)
		for range 5 {
			s.Tick()
		}
		must(s.Reload().Err())
	}
	// Output:
	// a rat has 1
	// a rat has 2
}

func must(err error) {
	if err != nil {
		log.Panic(err)
	}
}
