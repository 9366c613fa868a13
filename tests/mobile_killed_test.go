package tests

import (
	"testing"
	"time"

	"moonstone/tests/shardtest"
)

func TestAWitnessKnowsWhoWasKilled(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"templates/mobiles/m.toml": `mobile = [{ id = "rat", name = "a rat", body = 238 }, { id = "owl", body = 6, script_id = "owl" }]`,
		"scripts/mobiles/owl.lua": `owl = {}
			function owl.on_mobile_killed(serial, killed, killer, victim)
				seen = { mobile.name(killed), npc.name(killed) or "-", mobile.template(killed) or "-", mobile.name(killed + 1000) or "-" }
				timer.after(0, function() elsewhere = mobile.name(killed) end)
				wait(0.1)
				kept = { victim.name, victim.template or "-", victim.map, victim.x, victim.y, victim.z, item.template(victim.corpse) }
			end`,
	}})
	ann := w.Join("Ann")
	w.NPC("owl", npcAt(102, 100))
	rat := w.NPC("rat", npcAt(104, 101))
	const told = `table.concat(seen, "|"), table.concat(kept, "|"), elsewhere`
	w.Lua("mobile.set_name(%v, 'Whiskers') mobile.kill(%[1]v, %v)", rat, ann.Thing)
	w.Run(time.Second)
	w.Expect("Whiskers|Whiskers|rat|- Whiskers|rat|0|104|101|0|corpse nil", told)
	w.Lua("mobile.kill(%v)", ann.Thing)
	w.Run(time.Second)
	w.Expect("Ann|-|-|- Ann|-|0|100|100|0|player_corpse Ann", told)
}
