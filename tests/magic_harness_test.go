package tests

import (
	"maps"
	"strconv"
	"testing"
	"time"

	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// magicFiles has a spell for each kind of target. Each notes its cast in the global said.
var magicFiles = map[string]string{
	"data/spells.toml": `
spell = [
  { id = 1, key = "zap", name = "Zap", circle = 1, mantra = "In Zap", target = "mobile", harmful = true, reflectable = true, script = "noted", scroll = "zap_scroll", reagents = [{ template = "ash", amount = 2 }, "pearl"] },
  { id = 2, key = "mend", name = "Mend", circle = 1, target = "mobile", script = "noted", prompt = "Mend whom?" },
  { id = 3, key = "hop", name = "Hop", circle = 1, target = "location", script = "noted" },
  { id = 4, key = "tap", name = "Tap", circle = 1, target = "item", script = "noted" },
  { id = 5, key = "off", name = "Off", circle = 1, script = "noted", enabled = false },
  { id = 6, key = "unwritten", name = "Unwritten", circle = 1 },
  { id = 64, key = "quake", name = "Quake", circle = 8, action = 17, script = "noted", scroll = "quake_scroll", reagents = ["pearl"] },
]`,
	"templates/items/magic.toml": `
item = [
  { id = "ash", name = "ash", item_id = 0x0F8C, stackable = true, weight = 0.1 },
  { id = "imported_ash", base_id = "ash" },
  { id = "pearl", name = "pearl", item_id = 0x0F7A, stackable = true, weight = 0.1 },
  { id = "zap_scroll", item_id = 0x1F2E, stackable = true, weight = 0.1 },
  { id = "quake_scroll", item_id = 0x1F6C, stackable = true, weight = 0.1 },
  { id = "book", item_id = 0x0EFA, weight = 1, layer = "one_handed", loot_type = "blessed" },
  { id = "full_book", base_id = "book", tags = { spells = "18446744073709551615" } },
  { id = "pouch", item_id = 0x0E79, weight = 1, container_gump = 0x3C },
  { id = "lever", item_id = 0x108C, movable = false, script_id = "lever" },
  { id = "boulder", item_id = 0x1363, movable = false, solid = true, height = 10 },
]`,
	"templates/mobiles/magic.toml": `
mobile = [
  { id = "imp", name = "an imp", body = 17, hits = 500, mana = 100, damage = 40, gold = 10, notoriety = "attackable", skills = { magery = 120, wrestling = 120 } },
  { id = "saint", base_id = "imp", notoriety = "invulnerable" },
  { id = "golem", base_id = "imp", control_slots = 3 },
  { id = "steed", base_id = "imp", body = 0xC8, taming = { min_skill = 0, mount_item_id = 0x3E9F } },
]`,
	"scripts/init.lua":        `said = {}; function heard() local all = table.concat(said, "; "); said = {}; return all end`,
	"scripts/items/lever.lua": `lever = { on_use = function() said[#said + 1] = "pulled"; return true end }`,
	"scripts/spells/noted.lua": `
noted = {}
function noted.check(caster, target, info)
	if verdict then return verdict(caster, target, info) end
end
function noted.cast(caster, target, info)
	local at = target.serial == caster and "self" or target.serial or target.x and target.x .. "," .. target.y or target.kind
	said[#said + 1] = info.key .. " " .. at .. (info.scroll and " scroll" or "") .. (info.reflected and " by " .. info.reflector or "")
end`,
}

func magicWorld(t *testing.T, options shardtest.Options) *shardtest.World {
	files := maps.Clone(magicFiles)
	maps.Copy(files, options.Files)
	options.Files = files
	return shardtest.New(t, options)
}

// mage is a player who never fizzles, with a full book and 10 of each reagent.
type mage struct {
	*tap
	w    *shardtest.World
	book uint32
}

func joinMage(w *shardtest.World, name string) mage {
	m := mage{tap: joinTapped(w, uo.CreateCharacter{Name: name, Race: uo.Human}), w: w}
	w.Lua(`local p = %v; mobile.set_skill(p, "magery", 120, 120); mobile.set_stats(p, { hits_max = 500, hits = 500, mana_max = 500, mana = 500 })
		item.create_in(p, "ash", 10); item.create_in(p, "pearl", 10)`, m.Thing)
	m.book = m.create("full_book", 1)
	return m
}

func (m mage) create(template string, amount int) uint32 {
	serial, err := strconv.Atoi(m.w.Lua(`return item.create_in(%v, %q, %d)`, m.Thing, template, amount))
	if err != nil {
		m.w.T.Fatal(err)
	}
	return uint32(serial)
}

func (m mage) hasCursor() bool { return m.Is(func(v *bot.View) bool { return v.Cursor != nil }) }

// rest lets a recovery pass, and forgets what the client was sent.
func (m mage) rest() {
	m.w.Run(time.Second)
	m.take()
}

func (m mage) awaitCursor() { m.w.Until(3*time.Second, "a cursor", m.hasCursor) }

// castAt asks for a spell as a macro does, and points at something.
func (m mage) castAt(spell int, target uint32) {
	m.rest()
	m.Do(m.Send(uo.CastSpell{Spell: spell}))
	m.awaitCursor()
	m.Do(m.Target(target))
}

// expectTold fails unless the client has been sent a cliloc since it was last looked at.
func (m mage) expectTold(cliloc uint32, when string) {
	m.w.T.Helper()
	var told []uint32
	for _, packet := range m.take() {
		if message, ok := packet.(uo.Cliloc); ok {
			if told = append(told, message.Number); message.Number == cliloc {
				return
			}
		}
	}
	m.w.T.Errorf("%s: told %v, want %d", when, told, cliloc)
}

// expectHas checks the ash, the pearls and the scrolls of Zap.
func (m mage) expectHas(want string) {
	m.w.T.Helper()
	m.w.Expect(want, `item.count(%v, "ash"), item.count(%[1]v, "pearl"), item.count(%[1]v, "zap_scroll")`, m.Thing)
}
