package magic

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Magic *System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.spellModule())
	h.exposeEvents()
	h.OnLoad(h.loadSpells)
	h.OnCheck(h.checkSpells)
}

func (h *host) exposeEvents() {
	event := func(name hook.Event, help string, more ...script.Param) script.Event {
		fields := append(script.Params(script.Text("spell"), script.Integer("circle"), script.Boolean("scroll")), more...)
		return script.Event{Name: name, Templates: script.MobileTemplates, Fields: fields, Help: help}
	}
	begun := script.View[Cast]{Subject: h.livingCaster, Fields: castFields}
	aimed := script.View[Cast]{Subject: h.livingCaster, Fields: h.aimedFields}
	target := luakit.PlaceFields(luakit.MaybeSerial("target"))

	script.ExposeQuestion(h.Host, &h.Magic.BeforeCast,
		event("before_cast", "A mobile asks to cast the spell with that key. Runs at once: give false to refuse, and say why."), begun)
	script.ExposeQuestion(h.Host, &h.Magic.BeforeEffect,
		event("before_spell_effect", "A spell has its target and its place, and nothing is spent yet. Runs at once: give false to refuse, and say why.", target...), aimed)
	script.Expose(h.Host, &h.Magic.OnCast, event("spell_cast", "A spell has been paid for and has taken effect.", target...), aimed)
	script.Expose(h.Host, &h.Magic.OnFailure,
		event("spell_failed", `A cast that began has ended as "canceled", "disturbed", "refused" or "fizzled".`, script.Text("reason")),
		script.View[Failure]{
			Subject: func(f Failure) ecs.Entity { return f.Caster },
			Fields: func(f Failure) hook.Fields {
				fields := castFields(f.Cast)
				fields["reason"] = string(f.Reason)
				return fields
			},
		})
}

// livingCaster keeps a handler from being asked about someone whom an earlier one has killed.
func (h *host) livingCaster(cast Cast) ecs.Entity {
	if h.Magic.Condition.IsAlive(cast.Caster) {
		return cast.Caster
	}
	return ecs.Entity{}
}

func castFields(cast Cast) hook.Fields {
	return hook.Fields{"spell": cast.Spell.ID, "circle": cast.Spell.Circle, "scroll": !cast.Scroll.IsZero()}
}

func (h *host) aimedFields(cast Cast) hook.Fields {
	fields := castFields(cast)
	fields["target"] = h.SerialOrNil(cast.Target.Entity)
	return luakit.WithPlace(cast.Target.Place, fields)
}

// spellKeys is for Param.Naming.
var spellKeys = &script.Namespace{
	Kind: "spell", OfTemplates: true,
	Has: func(h *script.Host, key string) bool {
		spells := &h.Kinds.Catalog().Spells
		return len(spells.All) == 0 || spells.ByKey[key] != nil
	},
	All: func(h *script.Host) []string { return keysOf(h.Kinds.Catalog().Spells.All) },
}

func keysOf(spells []*template.Spell) (keys []string) {
	for _, spell := range spells {
		keys = append(keys, spell.ID)
	}
	return keys
}
