package tests

import (
	"fmt"
	"maps"
	"strconv"
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

const coinID = "0x0eed_gold_coin"

// The templates whose script is "probe" note each hook in a list, and run what a test puts in `acts`.
const (
	waresTemplates = `item = [
  { id = "apple", item_id = 0x09D0, name = "apple", weight = 1, stackable = true, script_id = "probe" },
  { id = "rock", item_id = 0x1363, weight = 10, script_id = "probe" },
  { id = "iron_key", item_id = 0x1010 },
  { id = "bag", item_id = 0x0E76, weight = 1, container_gump = 0x3D, script_id = "probe" },
  { id = "purse", base_id = "bag", max_items = 2, max_weight = 15 },
  { id = "chest", base_id = "bag", movable = false, loot = ["fruit"] },
  { id = "sword", item_id = 0x0F61, layer = "one_handed", script_id = "probe" },
  { id = "shield", item_id = 0x1B73, layer = "two_handed" },
  { id = "pike", item_id = 0x143E, layer = "two_handed", two_handed_weapon = true },
  { id = "plate", item_id = 0x1415, layer = "inner_torso", strength_required = 95 },
  { id = "plaque", item_id = 0x1BC3, movable = false, script_id = "probe" },
  { id = "marker", item_id = 0x1F14, visibility = "game_master" },
  { id = "ice", item_id = 0x1364, decay_minutes = 1 },
  { id = "pillar", item_id = 0x0080, movable = true },
]`
	probeScript = `probe, calls, acts = {}, {}, {}
for name in ("on_use on_move_over on_npc_move_over on_equip on_unequip on_pickup on_drop can_pick_up can_drop can_equip " ..
		"can_insert on_timer on_create on_spawn on_drag_drop"):gmatch("%S+") do
	probe[name] = function(...)
		calls[#calls + 1] = name
		if acts[name] then return acts[name](...) end
	end
end
function called() local list = table.concat(calls, " "); calls = {}; return list end`
)

// market is a shard with wares to handle, and Ann at the start.
type market struct {
	*shardtest.World
	ann *shardtest.Player
}

func newMarket(t *testing.T, options shardtest.Options) market {
	t.Helper()
	files := map[string]string{
		"templates/items/wares.toml":  waresTemplates,
		"templates/loots/fruit.toml":  `loot = [{ id = "fruit", entries = [{ item_id = "apple", amount = 3 }] }]`,
		"templates/mobiles/folk.toml": `mobile = [{ id = "porter", body = 400, script_id = "porter", loot = ["fruit"], equipment = [{ items = ["sword"] }] }]`,
		"scripts/items/probe.lua":     probeScript,
		"scripts/mobiles/porter.lua":  `porter = {} for _, name in ipairs{"on_spawn", "on_drag_drop"} do porter[name] = function(...) return probe[name](...) end end`,
	}
	maps.Copy(files, options.Files)
	options.Files, options.Settings = files, func(s *settings.Settings) { s.World.StartingItems = nil }
	w := shardtest.New(t, options)
	return market{w, w.Join("Ann")}
}

func fromStart(dx, dy int) geo.Point {
	return geo.Point{X: shardtest.Start.X + dx, Y: shardtest.Start.Y + dy}
}

// made is the item whose serial a Lua expression gives.
func (m market) made(expression string, args ...any) shardtest.Thing {
	m.T.Helper()
	serial, err := strconv.Atoi(m.Lua("return "+expression, args...))
	if err != nil {
		m.T.Fatalf("%s %v gives no item: %v", expression, args, err)
	}
	m.Tick()
	return m.Thing(m.Store.Find(components.Serial(serial)))
}

func (m market) lay(id string, amount int, at geo.Point) shardtest.Thing {
	m.T.Helper()
	return m.made("item.create(%q, 0, %d, %d, %d, %d)", id, at.X, at.Y, at.Z, amount)
}

func (m market) give(p *shardtest.Player, id string, amount int) shardtest.Thing {
	m.T.Helper()
	return m.made("item.create_in(%v, %q, %d)", p.Thing, id, amount)
}

func (m market) stock(container shardtest.Thing, id string, amount int) shardtest.Thing {
	m.T.Helper()
	item := m.lay(id, amount, geo.Point{X: 1, Y: 1})
	m.Expect("true", "item.move_into(%v, %v)", item, container)
	m.Tick()
	return item
}

// pack opens a player's backpack.
func (m market) pack(p *shardtest.Player) shardtest.Thing {
	m.T.Helper()
	pack := m.made("mobile.backpack(%v)", p.Thing)
	p.Do(p.Use(pack.Serial))
	return pack
}

// drag lifts so many of an item and drops them onto something.
func (m market) drag(p *shardtest.Player, item shardtest.Thing, amount int, onto shardtest.Thing) {
	m.T.Helper()
	p.Do(p.Lift(item.Serial, amount))
	p.Do(p.DropOnto(onto.Serial))
}

func (m market) wield(p *shardtest.Player, item shardtest.Thing) {
	m.T.Helper()
	p.Do(p.Lift(item.Serial, 1))
	p.Do(p.Equip(p.Serial, uo.LayerHair)) // the server must not believe the layer
}

func itemShown(p *shardtest.Player, item shardtest.Thing) bot.Item {
	return bot.Get(p.Bot, func(v *bot.View) bot.Item { return v.Items[item.Serial] })
}

// expectIn checks that the server and a client both have so many of an item in or on a parent, or
// with no parent on the ground.
func (m market) expectIn(p *shardtest.Player, item shardtest.Thing, amount int, parent shardtest.Thing) {
	m.T.Helper()
	if !m.Store.Item.Has(item.Entity) || m.Store.Held.Has(item.Entity) {
		m.T.Fatalf("%v is gone or held", item)
	}
	if got := m.Thing(m.Inventory.Parent(item.Entity)); got != parent || m.Inventory.Amount(item.Entity) != amount {
		m.T.Errorf("%d of %v are in %v, want %d in %v", m.Inventory.Amount(item.Entity), item, got, amount, parent)
	}
	if seen := itemShown(p, item); seen.Parent != parent.Serial || seen.Amount != amount {
		m.T.Errorf("the client has %+v, want %d of %v in %v", seen, amount, item, parent)
	}
}

// expectLiftRefused lifts an item, and checks the reason that the client is given.
func (m market) expectLiftRefused(p *shardtest.Player, item shardtest.Thing, want uo.LiftRefusal) {
	m.T.Helper()
	refusals := func() []uo.LiftRefused { return bot.Get(p.Bot, bot.Entries[uo.LiftRefused]) }
	before := len(refusals())
	p.Do(p.Lift(item.Serial, 1))
	if got := refusals()[before:]; fmt.Sprint(got) != fmt.Sprint([]uo.LiftRefused{{Reason: want}}) || !m.Inventory.InHand(p.Entity).IsZero() {
		m.T.Errorf("lifting %v was refused with %v, want %v and an empty hand", item, got, want)
	}
}

func (m market) expectTold(p *shardtest.Player, cliloc uint32) {
	m.T.Helper()
	if !p.Is(func(v *bot.View) bool { return v.HeardCliloc(cliloc) }) {
		m.T.Errorf("the player was not told text %d", cliloc)
	}
}

// comeBack logs in again with an account's first character.
func (m market) comeBack(account string) *shardtest.Player {
	m.T.Helper()
	p := m.Connect(bot.Options{Account: account})
	p.Do(p.Play(0))
	p.Entered()
	return p
}

var onTheGround shardtest.Thing
