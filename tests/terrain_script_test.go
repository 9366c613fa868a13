package tests

import (
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestScriptsSeeTheLandOfAClientsFolder(t *testing.T) {
	t.Parallel()
	const tree = 0xCCD
	land := terraintest.New(256, 256).
		Describe(tree, terrain.ItemInfo{Name: "o'hii tree", Height: 20, Flags: terrain.Impassable | terrain.Foliage | 0x8000}).
		Land(terraintest.Area(102, 100, 103, 101), terraintest.Water, -5).
		Put(terraintest.Tile(98, 100), tree, 0).Put(terraintest.Tile(100, 103), terraintest.Table, 2).Put(terraintest.Tile(0, 0), tree, 1)
	atlas, err := terrain.Open(terraintest.Encode(land.Map(), geo.Felucca, terraintest.Format{}).Write(t), terrain.Size{Width: 256, Height: 256})
	if err != nil {
		t.Fatal(err)
	}
	w := shardtest.New(t, shardtest.Options{
		Land: atlas,
		Files: map[string]string{"scripts/init.lua": `function shown(t)
			local words = {}
			for key, value in pairs(t) do words[#words + 1] = key .. "=" .. (type(value) == "table" and "(" .. shown(value) .. ")" or tostring(value)) end
			table.sort(words)
			return table.concat(words, ",")
		end`},
	})
	w.Expect("168 -5 impassable=true,wet=true", "world.land(0, 102, 100).id, world.land(0, 102, 100).z, shown(world.land_info(168).flags)")
	w.Expect("flags=(article_an=true,foliage=true,impassable=true),height=20,name=o'hii tree", "shown(world.static_info(%d))", tree)
	w.Expect("1=(graphic=3277,x=98,y=100,z=0)", "shown(world.statics(0, 100, 100, 2))")
	w.Expect("2 1 1", "#world.statics(0, 100, 100, 3), #world.statics(0, 98, 100), #world.statics(0, 0, 0, 18)")
	w.Expect("0 0 0", "#world.statics(0, 100, 100, 19), #world.statics(0, 100, 100, -1), #world.statics(0, -1, 0, 5)")
	w.Expect("nil nil nil nil nil", "world.land(0, 256, 0), world.land(4, 1, 1), world.land_info(0x10000 + 168), world.static_info(-1), world.static_info(7)")

	ann := w.Join("Ann")
	var cursor uo.TargetCursor
	for _, c := range []struct {
		at      geo.Point
		graphic uint16
		want    string
	}{
		{geo.Point{X: 102, Y: 100, Z: -5}, 0, "graphic=0,kind=location,land=168,map=0,x=102,y=100,z=-5"},
		{geo.Point{X: 98, Y: 100}, tree, "graphic=3277,kind=location,land=3,map=0,x=98,y=100,z=0"},
		{geo.Point{X: 99, Y: 100}, tree, "kind=canceled,reason=canceled"}, // a client's own tree
	} {
		w.Expect("true", "target.pick_location(%v, function(p) picked = p end)", ann.Thing)
		w.Until(time.Second, "the cursor", func() bool {
			return ann.Is(func(v *bot.View) bool { return v.Cursor != nil && v.Cursor.ID != cursor.ID })
		})
		cursor = bot.Get(ann.Bot, func(v *bot.View) uo.TargetCursor { return *v.Cursor })
		ann.Do(ann.Send(uo.TargetReply{TargetCursor: cursor, At: c.at, Graphic: c.graphic}))
		w.Expect(c.want, "shown(picked)")
	}
}

func TestAScenarioPointsAtGeneratedTerrain(t *testing.T) {
	t.Parallel()
	passScenarios(t, folderOf(map[string]string{
		"scripts/init.lua": "", "scripts/items/hatchet.lua": doctest.Blocks(t, "terrain.md", "lua")[0],
		"templates/items/hatchet.toml": "[[item]]\nid = 'hatchet'\nitem_id = 0xF43\nscript_id = 'hatchet'",
		"tests/a_test.lua": `
local function pick(player, point, ...)
	local picked
	target.pick_location(player, function(p) picked = p end)
	point(player, ...)
	return picked
end

test("the ground is the land, an upper floor, or a dungeon's floor under the sea", function()
	local ann = sim.player("Ann")
	local plaza = pick(ann, sim.target_ground, 1339, 1999)
	expect.equal({ plaza.z, plaza.graphic, world.land_info(plaza.land).name }, { 5, 0, "flagstones" })
	expect.equal(pick(ann, sim.target_ground, 1339, 1999, 50).kind, "canceled")
	for _, floor in ipairs { { 1319, 1989, 25, "wooden boards" }, { 5205, 4040, -60, "stone pavers" } } do
		mobile.teleport(ann, floor[1], floor[2], floor[3])
		local picked = pick(ann, sim.target_ground, floor[1] + 1, floor[2])
		expect.equal({ picked.z, world.static_info(picked.graphic).name }, { floor[3], floor[4] })
	end
end)

test("a tree", function()
	local ann = sim.player("Ann")
	for _, static in ipairs(world.statics(0, 1401, 2067, 18)) do
		local spot = world.static_info(static.graphic).name:find("tree") and world.spot_beside(0, static.x, static.y, static.z)
		if spot then
			mobile.teleport(ann, spot.x, spot.y, spot.z)
			sim.use(ann, item.give(ann, "hatchet"))
			sim.target_static(ann, static.x, static.y)
			return expect.heard(ann, "You chop at the " .. world.static_info(static.graphic).name)
		end
	end
	error("the grove has no tree")
end)

test("a cursor says why it ended", function()
	local ann = sim.player("Ann")
	expect.equal(pick(ann, sim.target).reason, "canceled")
	expect.equal(pick(ann, function() target.pick(ann, print) sim.advance(0.2) end).reason, "overridden")
end)`,
	}), "")
}

func TestScriptsAreToldOfTheDocksOfGeneratedTerrainAlone(t *testing.T) {
	t.Parallel()
	shardtest.New(t, shardtest.Options{}).Expect("0", "#world.docks(0)")
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	w.Lua(`dock = world.docks(1)[1]`)
	w.Expect("Jhelom", "dock.town")
	w.Expect("true", `dock.shore.map == 1 and #world.docks(2) == 0 and world.land(1, dock.berth.x, dock.berth.y).flags.wet`)
	w.Expect("wooden dock", "world.static_info(world.statics(1, dock.shore.x, dock.shore.y + 1)[1].graphic).name")
}
