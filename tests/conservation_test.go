package tests

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/random"
	"moonstone/internal/features/magic"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

// An occupation is something that uses up or makes items over several ticks, and so can be interrupted.
type occupation struct {
	files map[string]string
	// stock is what the player starts with, by template. Only these templates are counted, so list products at 0.
	stock map[string]int
	// account keeps the ledger by the rules, from the outcomes that the systems announce. It runs at each start.
	account func(*feature.World, *trial)
	// prepare readies the player after each login and resurrection.
	prepare func(*trial)
	acts    []func(*trial)
	busy    func(*trial) bool
	// outcomes must each have been noted.
	outcomes []string
}

// trial is one player's random run of an occupation, and the count of every item that should be in the world.
type trial struct {
	w      *shardtest.World
	p      *shardtest.Player
	dice   random.Stream
	ledger map[string]int
	noted  map[string]int
}

// census counts the items wherever they are: carried, on a cursor, on the ground or in a corpse.
func (r *trial) census() map[string]int {
	counts, store := map[string]int{}, r.w.Store
	for id := range r.ledger {
		counts[id] = 0
	}
	for _, e := range store.World.Query(store.Item).Entities() {
		item := store.Item.Get(e)
		id := store.Symbols.ID(item.Template)
		if _, counted := counts[id]; counted {
			counts[id] += int(item.Amount)
		}
	}
	return counts
}

// carried is the serial of one of the player's items of a template, or 0.
func (r *trial) carried(id string) uint32 {
	for e := range r.w.Inventory.Carried(r.p.Entity) {
		if r.w.Kinds.Is(e, id) {
			return uint32(r.w.Store.SerialOf(e))
		}
	}
	return 0
}

var interruptions = []struct {
	name string
	run  func(*trial)
}{
	{"damage", func(r *trial) { r.w.Lua(`combat.damage(%v, 1)`, r.p.Thing) }},
	{"death", func(r *trial) {
		r.w.Lua(`mobile.kill(%v)`, r.p.Thing)
		r.w.Run(time.Duration(1+r.dice.IntN(600)) * time.Millisecond)
		corpse := r.w.Store.World.Query(r.w.Store.Corpse).Entities()[0]
		r.w.Lua(`mobile.resurrect(%v)`, r.w.Thing(corpse))
	}},
	{"logout", func(r *trial) {
		r.p.Leave()
		r.p = r.w.Rejoin("Ann")
	}},
	{"reload", func(r *trial) {
		if err := r.w.Save(nil).Err(); err != nil {
			r.w.T.Fatal(err)
		}
	}},
	{"restart", func(r *trial) {
		r.w.Restart()
		r.p = r.w.Rejoin("Ann")
	}},
}

func (o occupation) try(t *testing.T, seed uint64, steps int, noted map[string]int) {
	r := &trial{dice: random.New(seed, 0), ledger: maps.Clone(o.stock), noted: noted}
	r.w = shardtest.New(t, shardtest.Options{Files: o.files, Dir: t.TempDir(), Features: []feature.Feature{
		{Name: "ledger", Install: func(w *feature.World) { o.account(w, r) }},
	}})
	r.p = r.w.Join("Ann")
	for id, amount := range o.stock {
		if amount > 0 {
			r.w.Lua(`assert(item.create_in(%v, %q, %d))`, r.p.Thing, id, amount)
		}
	}
	o.prepare(r)
	for step := range steps {
		did := "an act"
		if o.busy(r) && r.dice.IntN(6) == 0 {
			interruption := interruptions[noted["interruptions"]%len(interruptions)]
			noted["interruptions"]++
			did = interruption.name
			interruption.run(r)
			o.prepare(r)
		} else {
			o.acts[r.dice.IntN(len(o.acts))](r)
		}
		r.w.Run(time.Duration(1+r.dice.IntN(500)) * time.Millisecond)
		if diff := cmp.Diff(r.ledger, r.census()); diff != "" {
			t.Fatalf("seed %d, step %d, after %s (-ledger +world):\n%s", seed, step, did, diff)
		}
	}
}

var occupations = map[string]occupation{"casting": casting}

func TestInterruptionsNeverMakeOrLoseAnItem(t *testing.T) {
	t.Parallel()
	for name, o := range occupations {
		t.Run(name, func(t *testing.T) {
			noted, seeds := map[string]int{}, uint64(3)
			if testing.Short() {
				seeds = 1
			}
			for seed := range seeds {
				o.try(t, seed, 200, noted)
			}
			for _, outcome := range o.outcomes {
				if noted[outcome] == 0 || noted["interruptions"] < len(interruptions) {
					t.Errorf("the runs lack %q or an interruption: %v", outcome, noted)
				}
			}
		})
	}
}

// casting's one spell takes two ash and a pearl, or a scroll, and makes a loaf.
var casting = occupation{
	files: map[string]string{
		"templates/items/magic.toml": magicFiles["templates/items/magic.toml"],
		"scripts/items/lever.lua":    magicFiles["scripts/items/lever.lua"],
		"templates/items/loaf.toml":  `item = [{ id = "loaf", item_id = 0x103B, stackable = true, weight = 0.1 }]`,
		"data/spells.toml": `spell = [{ id = 1, key = "bake", name = "Bake", circle = 2, book_skill = 0, scroll_skill = 0, target = "mobile", ` +
			`scroll = "zap_scroll", reagents = [{ template = "ash", amount = 2 }, "pearl"] }]`,
		"scripts/spells/bake.lua": `bake = { cast = function(caster) assert(item.give(caster, "loaf")) end }`,
	},
	stock:    map[string]int{"full_book": 1, "ash": 15, "pearl": 30, "zap_scroll": 9, "loaf": 0},
	outcomes: []string{"cast, scroll true", "cast, scroll false", "fizzled", "refused", "canceled"},
	account: func(w *feature.World, r *trial) {
		payReagents := func(c magic.Cast) {
			if c.Scroll.IsZero() {
				r.ledger["ash"] -= 2
				r.ledger["pearl"]--
			}
		}
		spells := feature.Get[*magic.System](w)
		spells.OnCast.Listen(func(c magic.Cast) {
			r.noted[fmt.Sprint("cast, scroll ", !c.Scroll.IsZero())]++
			r.ledger["loaf"]++
			if payReagents(c); !c.Scroll.IsZero() {
				r.ledger["zap_scroll"]--
			}
		})
		spells.OnFailure.Listen(func(f magic.Failure) {
			if r.noted[string(f.Reason)]++; f.Reason == magic.Fizzled {
				payReagents(f.Cast)
			}
		})
	},
	prepare: func(r *trial) {
		r.w.Lua(`mobile.set_skill(%v, "magery", 25, 25); mobile.set_stats(%[1]v, { hits_max = 50, hits = 50, mana_max = 500, mana = 500 })`, r.p.Thing)
	},
	busy: func(r *trial) bool { return r.w.Lua(`return spell.is_casting(%v)`, r.p.Thing) == "true" },
	acts: []func(*trial){
		func(r *trial) { r.p.Do(r.p.Send(uo.CastSpell{Spell: 1})) },
		func(r *trial) { r.p.Do(r.p.Use(r.carried("zap_scroll"))) },
		pointAtSelf, pointAtSelf,
		func(r *trial) { // some of a stack goes onto the cursor, or back into the backpack
			if r.w.Inventory.InHand(r.p.Entity).IsZero() {
				ids := []string{"ash", "pearl", "zap_scroll"}
				r.p.Do(r.p.Send(uo.Lift{Serial: r.carried(ids[r.dice.IntN(len(ids))]), Amount: 1 + r.dice.IntN(20)}))
			} else {
				r.p.Do(r.p.Send(uo.Drop{Serial: uint32(r.w.Store.SerialOf(r.w.Inventory.InHand(r.p.Entity))), Onto: r.p.Serial}))
			}
		},
	},
}

func pointAtSelf(r *trial) {
	if r.p.Is(func(v *bot.View) bool { return v.Cursor != nil }) {
		r.p.Do(r.p.Target(r.p.Serial))
	}
}
