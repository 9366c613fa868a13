package houses

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/speech"
)

// What functions cost, in instructions, besides an instruction for each item that they look through.
const (
	orderCost = 10 * luakit.MoveCost
	siteCost  = 5 * orderCost
)

var (
	houseParam = script.Integer("house")
	rankParam  = script.Text("rank").Naming(script.Names("rank", rankNames))
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Houses *System

	kinds map[string]*blueprint
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{kinds: map[string]*blueprint{}})
	h.Declare(script.Module{
		Name: "house",
		Help: "Builds and runs [houses](houses.md), each named by the serial of its structure. " +
			"A function that takes a player is that player's order: it checks the rank, and gives false with the words of its refusal.",
		Functions: slices.Concat(h.definitions(), h.questions(), h.orders()),
	})
	h.OnLoaded(h.adoptKinds)
	h.exposeEvents()
}

func rankArg(c script.Call, i int) Rank {
	n := slices.Index(rankNames, c.Text(i))
	if n < 0 {
		c.RaiseArg(i+1, "rank: %s is none of %v", script.Briefly(c.Value(i)), rankNames)
	}
	return Banned + Rank(n)
}

func (h *host) exposeEvents() {
	s := h.Houses
	about := func(name hook.Event, help string, fields ...script.Param) script.Event {
		return script.Event{Name: name, Templates: script.ItemTemplates, Fields: fields, Help: help}
	}
	kind, owner := script.Text("kind"), luakit.MaybeSerial("owner")
	facts := func(e ecs.Entity) hook.Fields {
		return luakit.WithPlace(s.houses.Get(e).Site.Place(), hook.Fields{"kind": s.houses.Get(e).Kind, "owner": h.SerialOrNil(s.Owner(e))})
	}
	script.Expose(h.Host, &s.onPlace, about("house_placed", "A house has been built. kind is the template of its deed.", luakit.PlaceFields(kind, owner)...),
		script.View[ecs.Entity]{Subject: func(e ecs.Entity) ecs.Entity { return e }, Fields: facts})
	script.Expose(h.Host, &s.OnDemolish, about("house_demolished", "A house is gone, by order or by decay.", luakit.PlaceFields(kind, owner, script.Boolean("decayed"))...),
		script.View[Demolition]{Subject: func(d Demolition) ecs.Entity { return d.House }, Fields: func(d Demolition) hook.Fields {
			fields := facts(d.House)
			fields["decayed"] = d.Decayed
			return fields
		}})
	script.Expose(h.Host, &s.OnTransfer, about("house_transferred", "A house has changed hands by trade.", script.Integer("from"), script.Integer("to")),
		script.View[Transfer]{Subject: func(t Transfer) ecs.Entity { return t.House }, Fields: func(t Transfer) hook.Fields {
			return hook.Fields{"from": h.Store.SerialOf(t.From), "to": h.Store.SerialOf(t.To)}
		}})

	byPlayer := func(name hook.Event, help string, fields ...script.Param) script.Event {
		return script.Event{Name: name, Fields: append(script.Params(houseParam), fields...), Help: help}
	}
	script.Expose(h.Host, &s.onSign, byPlayer("house_sign_used", "A player, even a dead one, has double-clicked the sign of a house from near by."),
		script.View[caller]{
			Subject: func(c caller) ecs.Entity { return c.player },
			Fields:  func(c caller) hook.Fields { return hook.Fields{"house": h.Store.SerialOf(c.house)} },
		})
	script.Expose(h.Host, &s.onSpeech, byPlayer("house_speech", "A player has spoken in a house, or on its steps.", script.Text("text"), script.Table("keywords")),
		script.View[speech.Spoken]{
			Subject: func(said speech.Spoken) ecs.Entity { return said.Player },
			Fields: func(said speech.Spoken) hook.Fields {
				return hook.Fields{"house": h.Store.SerialOf(s.of(said.Player)), "text": said.Text, "keywords": said.Keywords}
			},
		})
}
