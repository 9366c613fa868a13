package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

func TestAnEntityKeepsItsSurroundingsAwake(t *testing.T) {
	t.Parallel()
	passScenarios(t, countingShard(`
local function thinks(bird)
	npc.set_prop(bird, "thinks", nil)
	sim.advance(1)
	return npc.get_prop(bird, "thinks") ~= nil
end

test("wherever it goes, over a restart, and until it ends", function()
	sim.allow_sleep()
	local keeper, neighbour = sim.spawn("hen"), sim.spawn("hen", 20)
	assert(not thinks(keeper))
	assert(world.keep_awake(keeper))
	sim.restart()
	expect.equal({ thinks(keeper), thinks(neighbour) }, { true, true })
	mobile.teleport(keeper, 771, 752, 5, "trammel")
	sim.advance(0.1)
	expect.equal({ thinks(keeper), thinks(neighbour) }, { true, false })
	world.keep_awake(keeper, false)
	sim.advance(0.1)
	assert(not thinks(keeper))

	local egg = item.create("egg", 0, 1340, 1999, 5)
	world.keep_awake(egg)
	assert(thinks(neighbour))
	item.delete(egg)
	sim.advance(0.1)
	expect.equal({ thinks(neighbour), world.is_awake(0, 1340, 1999), world.is_awake(0, -1, 0), world.keep_awake(egg) }, { false, false, false, false })
end)

test("but only so many", function()
	local first
	for i = 1, 1025 do
		local egg = item.create("egg", 0, 1300 + i % 64, 1990 + i % 16, 5)
		first = first or egg
		expect.equal(world.keep_awake(egg), i <= 1024, "the answer for egg " .. i)
		if i % 50 == 0 then sim.advance(0.01) end
	end
	assert(world.keep_awake(first), "asking again takes no more room")
end)`), "")
}

func TestARegionIsAwakeWhileItsFileSaysSo(t *testing.T) {
	t.Parallel()
	const file = "templates/regions/felucca/farm.toml"
	region := func(more string) map[string]string {
		return map[string]string{file: "[[region]]\nid = 'farm'\nareas = [{ x1 = 16, y1 = 16, x2 = 40, y2 = 20 }]\n" + more}
	}
	files := region("always_awake = true")
	files["templates/mobiles/hen.toml"] = "[[mobile]]\nid = 'hen'\nbody = 0xD0\nscript_id = 'hen'"
	files["scripts/mobiles/hen.lua"] = "hen = { on_think = function() thought = true end }"
	w := shardtest.New(t, shardtest.Options{Files: files})
	w.NPC("hen", geo.Point{X: 20, Y: 20})
	w.Run(time.Second)
	w.Expect("true true false", "thought, world.is_awake(0, 47, 31), world.is_awake(0, 48, 31)")
	for _, c := range []struct{ more, want string }{{"", "nil"}, {"always_awake = true", "true"}} {
		if err := w.Save(region(c.more)).Err(); err != nil {
			t.Fatal(err)
		}
		w.Run(time.Second)
		w.Expect(c.want, "thought")
	}

	problems := shard.Check(folderOf(map[string]string{
		file: "[[region]]\nid = 'all'\nalways_awake = true\nareas = [{ x1 = 0, y1 = 0, x2 = 2048, y2 = 2047 }]",
	}))
	if got := problems.Errors().String(); !strings.Contains(got, file+":1: ") || !strings.Contains(got, "more than 16384 sectors") {
		t.Errorf("a region too large to keep awake gives %q", got)
	}
}
