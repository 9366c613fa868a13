package tests

import (
	"slices"
	"testing"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// tiltyard has a player who never misses, beside an ox that does not strike back.
type tiltyard struct {
	*shardtest.World
	ann *shardtest.Player
	ox  shardtest.Thing
}

func newTiltyard(t *testing.T, skills bool, dir string) tiltyard {
	files := map[string]string{
		"templates/mobiles/m.toml": `mobile = [{ id = "ox", body = 232, hits = 5000, damage = 1, skills = { wrestling = 100 } }]`,
		"templates/items/i.toml": `item = [
			{ id = "axe", name = "axe", item_id = 0x0F49, layer = "one_handed", weapon_type = "axe", damage_min = 100, damage_max = 100, durability = 3 },
			{ id = "mail", name = "mail", item_id = 0x13BF, layer = "inner_torso", armor_rating = 4, durability = 2 },
			{ id = "shield", name = "shield", item_id = 0x1B73, layer = "two_handed", armor_rating = 1, durability = 9 }]`,
	}
	if skills {
		files["data/skills.toml"] = ""
	}
	w := shardtest.New(t, shardtest.Options{Files: files, Dir: dir, Settings: func(s *settings.Settings) {
		r := &s.Rules
		r.Wear.WeaponPercent, r.Wear.ArmorPercent, r.Wear.WarnAt, r.Poison.WeaponPercent = 100, 100, 1, 100
		r.Combat.HitPercent, r.Combat.ParryPercent, r.Combat.DamagePercent, r.Combat.StrengthPercent = 100, 100, 100, 0
	}})
	a := tiltyard{w, w.Join("Ann"), w.NPC("ox", shardtest.Start.Moved(geo.East))}
	w.Lua(`ann, ox = %v, %v npc.set_prop(ox, "combat.passive", true) mobile.set_skill(ann, "Swordsmanship", 100)
		function don(id) local made = item.create_in(ann, id) assert(item.equip(made, ann)) return made end`, a.ann.Thing, a.ox)
	return a
}

func (a tiltyard) strike(attacker, defender shardtest.Thing) {
	a.T.Helper()
	a.Store.Fight.Remove(attacker.Entity)
	a.Expect("true", "combat.swing(%v, %v)", attacker, defender)
	a.Tick()
}

func (a tiltyard) expectTooltip(serial uint32, want ...string) {
	a.T.Helper()
	a.Tick()
	a.ann.Do(a.ann.Send(uo.TooltipRequest{Serials: []uint32{serial}}))
	var got []string
	for _, line := range bot.Get(a.ann.Bot, func(v *bot.View) uo.Tooltip { return v.Tooltips[serial] }).Lines {
		got = append(got, line.Args)
	}
	if !slices.Equal(got, want) {
		a.T.Errorf("the tooltip is %q, want %q", got, want)
	}
}

func TestAWeaponWearsWarnsAndBreaksAndItsWearIsSaved(t *testing.T) {
	a := newTiltyard(t, false, t.TempDir())
	axe := luaSerial(t, a.World, "don('axe')")
	a.expectTooltip(axe, "axe", "Durability 3 / 3")
	a.strike(a.ann.Thing, a.ox)
	a.strike(a.ann.Thing, a.ox)
	if !a.ann.Heard("Your axe will break soon without repair.") {
		t.Error("there was no warning")
	}
	a.Restart()
	a.ann, a.ox = a.Rejoin("Ann"), a.Again(a.ox)
	a.expectTooltip(axe, "axe", "Durability 1 / 3")
	a.Expect("false true 2", "item.set_durability(%v, 0), item.set_durability(%[1]v, 9, 2), item.durability(%[1]v).hits", axe)
	a.Lua(`events.on("gear_broke", function(e) broke = e.item_template end)`)
	a.strike(a.ann.Thing, a.ox)
	a.strike(a.ann.Thing, a.ox)
	a.Tick()
	a.Expect("nil axe wrestling", "item.name(%v), broke, combat.weapon(%v).skill", axe, a.ann.Thing)
}

func TestQualityPoisonAndLumberjackingTellInABlow(t *testing.T) {
	a := newTiltyard(t, true, "")
	a.Lua("axe, mail = don('axe'), don('mail')")
	const strength = "combat.weapon(ann).damage_max, combat.armor_rating(ann)"
	a.Expect("100 4", strength)
	a.Lua("item.set_prop(axe, 'quality', 2) item.set_prop(mail, 'quality', 2) item.set_prop(axe, 'crafter_name', 'Bo')")
	a.Expect("120 12", strength)
	a.Lua("mobile.set_skill(ann, 'Lumberjacking', 100) item.set_prop(axe, 'poison.level', 2) item.set_prop(axe, 'poison.charges', 1)")
	a.Expect("144 12", strength)
	a.expectTooltip(luaSerial(t, a.World, "axe"), "axe", "Exceptional", "Made by Bo", "Poisoned", "Durability 3 / 3")
	a.strike(a.ann.Thing, a.ox)
	a.Expect("true 2 nil", "mobile.stats(ox).hits <= 5000 - 144, mobile.poison_level(ox), item.get_prop(axe, 'poison.charges')")
}

func TestAShieldParriesOnlyInAShardWithSkillsAndArmourWears(t *testing.T) {
	for skills, want := range map[bool]string{true: "80 8", false: "79 8"} {
		a := newTiltyard(t, skills, "")
		a.Lua("shield = don('shield') mobile.set_skill(ann, 'Parrying', 100)")
		a.strike(a.ox, a.ann.Thing)
		a.Expect(want, "mobile.stats(ann).hits, item.durability(shield).hits")
	}
}
