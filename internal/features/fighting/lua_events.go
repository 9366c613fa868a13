package fighting

import (
	"fmt"
	"math"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/hook"
)

func (h *host) exposeEvents() {
	h.exposeWounds()
	h.exposeDeaths()
}

func mobileEvent(name hook.Event, help string, fields ...script.Param) script.Event {
	return script.Event{Name: name, Templates: script.MobileTemplates, Fields: fields, Help: help}
}

func (h *host) exposeWounds() {
	amount, hits, most := script.Integer("amount"), script.Integer("hits"), script.Integer("hits_max")
	wound := script.Params(amount, script.Text("element"), luakit.MaybeSerial("attacker"), luakit.MaybeSerial("player"), hits, most)
	script.ExposeQuestion(h.Host, &h.Combat.BeforeWound,
		mobileEvent("before_damage", "A mobile is about to lose hits, after armour and resistance. Runs at once: set amount, or give false.", wound...),
		script.View[*combat.Wound]{
			Subject: func(w *combat.Wound) ecs.Entity { return h.ifAlive(w.Victim) },
			Fields:  func(w *combat.Wound) hook.Fields { return h.woundFields(*w) },
			Change:  changeDamage,
		})
	script.Expose(h.Host, &h.Combat.OnWound,
		mobileEvent("mobile_damaged", "A mobile has lost amount hits, and has hits left. player is the attacker, or a pet's owner.", wound...),
		script.View[combat.Wound]{Subject: func(w combat.Wound) ecs.Entity { return w.Victim }, Fields: h.woundFields})
	script.Expose(h.Host, &h.Combat.OnHeal,
		mobileEvent("mobile_healed", "A mobile has been healed of amount hits. Regeneration does not count.", amount, hits, most),
		script.View[combat.Healing]{
			Subject: func(healed combat.Healing) ecs.Entity { return healed.Mobile },
			Fields:  func(healed combat.Healing) hook.Fields { return h.hitsFields(healed.Mobile, healed.Hits) },
		})
}

func (h *host) exposeDeaths() {
	killer, player, corpse := luakit.MaybeSerial("killer"), luakit.MaybeSerial("player"), luakit.MaybeSerial("corpse")
	script.ExposeQuestion(h.Host, &h.Death.BeforeDeath,
		mobileEvent("before_death", "A mobile is about to die. Runs at once: give false, and it lives on with at least 1 hit.", luakit.PlaceFields(killer, player)...),
		script.View[death.Killing]{Subject: func(k death.Killing) ecs.Entity { return h.ifAlive(k.Victim) }, Fields: h.killingFields})
	script.Expose(h.Host, &h.Death.OnDeath,
		mobileEvent("mobile_died", "A mobile has died. An NPC is gone by now. player is the killer, or a pet's owner.", luakit.PlaceFields(killer, player, corpse)...),
		script.View[death.Killing]{Subject: func(k death.Killing) ecs.Entity { return k.Victim }, Fields: h.killingFields})
	script.Expose(h.Host, &h.Death.OnRise,
		mobileEvent("mobile_resurrected", "A ghost, or an NPC from its corpse, lives again.", luakit.PlaceFields()...),
		script.View[death.Rising]{
			Subject: func(r death.Rising) ecs.Entity { return r.Mobile },
			Fields:  func(r death.Rising) hook.Fields { return luakit.WithPlace(h.PlaceOf(r.Mobile), hook.Fields{}) },
		})
}

// ifAlive keeps a handler from being asked about someone whom an earlier one has killed or taken away.
func (h *host) ifAlive(e ecs.Entity) ecs.Entity {
	if h.Combat.Condition.IsAlive(e) {
		return e
	}
	return ecs.Entity{}
}

func (h *host) hitsFields(e ecs.Entity, amount int) hook.Fields {
	hits := components.ValueOf(h.Store.Stats, e).Hits
	return hook.Fields{"amount": amount, "hits": int(hits.Now), "hits_max": int(hits.Max)}
}

func (h *host) woundFields(w combat.Wound) hook.Fields {
	fields := h.hitsFields(w.Victim, w.Damage)
	fields["element"], fields["attacker"], fields["player"] = template.ElementNames[w.Element], h.SerialOrNil(w.Attacker), h.playerBehind(w.Attacker)
	return fields
}

func (h *host) killingFields(k death.Killing) hook.Fields {
	return luakit.WithPlace(h.PlaceOf(k.Victim), hook.Fields{"killer": h.SerialOrNil(k.Killer), "player": h.playerBehind(k.Killer), "corpse": h.SerialOrNil(k.Corpse)})
}

func (h *host) playerBehind(attacker ecs.Entity) vm.Value {
	if e := h.Law.Answerable(attacker); h.Store.Player.Has(e) {
		return h.SerialValue(e)
	}
	return vm.Nil
}

// changeDamage rounds down, so that a script may simply halve the amount.
func changeDamage(w *combat.Wound, event *vm.Table) error {
	amount, isNumber := event.Field("amount").AsNumber()
	if !isNumber || math.IsNaN(amount) {
		return fmt.Errorf("amount must be a number, not %s", script.Briefly(event.Field("amount")))
	}
	w.Damage = int(min(max(amount, 0), math.MaxInt32))
	return nil
}
