package magic

import (
	"slices"
	"time"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var (
	spellParam  = script.Any("spell").Naming(spellKeys)
	targetParam = script.Any("target").Or(vm.Nil)
	bookParam   = script.Integer("book")

	spellRecord = vm.ShapeOf("id", "key", "name", "circle", "mantra", "mana", "target", "harmful", "resistable", "reflectable", "scroll", "enabled",
		"delay", "min_skill", "reagents")
	reagentRecord = vm.ShapeOf("template", "amount")
)

func (h *host) spellModule() script.Module {
	return script.Module{
		Name: "spell", Help: "Casts spells, and keeps spellbooks. A spell is named by its number or its key. See [Magic](magic.md).",
		Functions: slices.Concat(h.castFunctions(), h.factFunctions(), h.bookFunctions(), h.effectFunctions()),
	}
}

// spellAt is the spell that an argument names, or nil.
func (h *host) spellAt(c script.Call, i int) *template.Spell {
	if key, isKey := c.Value(i).AsString(); isKey {
		return h.Magic.Spells().ByKey[key]
	}
	number, _ := c.Value(i).AsInt()
	return h.Magic.Spells().Numbered(number)
}

// targetAt reads a serial or a place. It gives nil for none, and false for a serial that names nothing.
func (h *host) targetAt(c script.Call, i int, caster ecs.Entity) (_ *Target, ok bool) {
	switch value := c.Value(i); value.Kind() {
	case vm.KindNil:
		return nil, true
	case vm.KindNumber:
		e := h.Find(value)
		return &Target{Entity: e}, !e.IsZero()
	case vm.KindTable:
		table, _ := value.AsTable()
		at := geo.Place{Facet: h.PlaceOf(caster).Facet}
		if facet := table.Field("map"); !facet.IsNil() {
			at.Facet = luakit.FacetOf(facet)
		}
		var hasX, hasY, hasZ bool
		at.X, hasX = table.Field("x").AsInt()
		at.Y, hasY = table.Field("y").AsInt()
		if at.Z, hasZ = table.Field("z").AsInt(); hasX && hasY && hasZ {
			return &Target{Place: at}, h.Space.Contains(at)
		}
	default:
	}
	c.RaiseArg(i+1, "target: a serial, or a table with whole numbers x, y and z, expected")
	return nil, false
}

func (h *host) castFunctions() []script.Function {
	s := h.Magic
	return []script.Function{
		script.Func("cast", script.Params(script.Serial, spellParam, targetParam), "boolean",
			"Begins a spell, which a player must have in a book. True if it began. A target, a serial or `{x, y, z}`, stands in for the cursor. "+
				"With none, an NPC aims a harmful spell at whom it fights, and any other at itself.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				if c.Charge(luakit.SayCost); h.Store.Player.Has(e) {
					h.ChargeForContents(c, e)
				}
				at, ok := h.targetAt(c, 2, e)
				return vm.Bool(ok && s.Cast(e, h.spellAt(c, 1), at))
			})),
		script.Func("cast_scroll", script.Params(script.Serial, script.Integer("scroll"), targetParam), "boolean", "As cast, from a scroll in its backpack.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				at, ok := h.targetAt(c, 2, e)
				return vm.Bool(ok && s.CastScroll(e, h.Entity(c, 1), at))
			})),
		script.Repeatable("is_casting", script.Params(script.Serial), "boolean", "Whether it is in a spell's delay, or at its cursor.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(s.IsCasting(e)) })),
		script.Func("cancel", script.Params(script.Serial), "boolean", "Ends its cast in silence, and takes the cursor away. False if it was not casting.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(s.Cancel(e)) })),
		script.Func("disturb", script.Params(script.Serial), "boolean", "Ruins its spell if damage would. True for any mobile.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value {
				s.Disturb(e)
				return script.Yes
			})),
	}
}

func (h *host) factFunctions() []script.Function {
	return []script.Function{
		script.Repeatable("info", script.Params(spellParam),
			"{ id: integer, key: string, name: string, circle: integer, mantra: string, mana: integer, target: string, harmful: boolean, resistable: boolean, "+
				"reflectable: boolean, scroll: string?, enabled: boolean, delay: number, min_skill: number, reagents: { template: string, amount: integer }[] }?",
			"What data/spells.toml says of a spell. scroll is a template's id, and min_skill the least Magery for a cast from a book.", h.info),
		script.Repeatable("of_scroll", script.Params(script.Integer("scroll")), "integer?", "The number of the spell on a scroll.",
			h.OfItem(vm.Nil, func(c script.Call, item ecs.Entity) vm.Value {
				c.Charge(script.CallCost)
				if spell := h.Magic.OnScroll(item); spell != nil {
					return vm.Int(spell.Number)
				}
				return vm.Nil
			})),
	}
}

func (h *host) info(c script.Call) vm.Value {
	s, scroll := h.spellAt(c, 0), vm.Nil
	if s == nil {
		return vm.Nil
	}
	c.Charge(luakit.FieldCost * (len(spellRecord) + len(reagentRecord)*len(s.Reagents)))
	if s.Scroll != nil {
		scroll = vm.String(s.Scroll.ID)
	}
	reagents := h.VM.NewTable(len(s.Reagents), 0)
	for _, reagent := range s.Reagents {
		reagents.Append(h.Record(reagentRecord, vm.String(reagent.Item.ID), vm.Int(reagent.Amount)))
	}
	return h.Record(spellRecord, vm.Int(s.Number), vm.String(s.ID), vm.String(s.Name), vm.Int(s.Circle), vm.String(s.Mantra), vm.Int(s.Cost.Mana),
		vm.String(template.SpellTargetNames[s.Target]), vm.Bool(s.Harmful), vm.Bool(s.Resistable), vm.Bool(s.Reflectable), scroll, vm.Bool(s.Enabled),
		vm.Number(s.Cost.Delay.Seconds()), vm.Number(s.Cost.BookSkill), reagents.Value())
}

// ofBook is OfItem for spellbooks.
func (h *host) ofBook(unknown vm.Value, run func(c script.Call, book ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return h.OfItem(unknown, func(c script.Call, item ecs.Entity) vm.Value {
		if !h.Magic.IsBook(item) {
			return unknown
		}
		return run(c, item)
	})
}

func (h *host) bookFunctions() []script.Function {
	s := h.Magic
	return []script.Function{
		script.Repeatable("has", script.Params(bookParam, spellParam), "boolean", "Whether a spellbook has a spell.",
			h.ofBook(script.No, func(c script.Call, book ecs.Entity) vm.Value {
				spell := h.spellAt(c, 1)
				return vm.Bool(spell != nil && s.PagesOf(book).Has(spell))
			})),
		script.Func("add", script.Params(bookParam, spellParam), "boolean", "Writes a spell into a book. False if it is there already.",
			h.ofBook(script.No, func(c script.Call, book ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				spell := h.spellAt(c, 1)
				return vm.Bool(spell != nil && s.Add(book, spell))
			})),
		script.Repeatable("spells", script.Params(bookParam), "integer[]?", "The numbers of a book's spells, rising.",
			h.ofBook(vm.Nil, func(c script.Call, book ecs.Entity) vm.Value {
				c.Charge(template.SpellsMax)
				return h.ToLua(slices.Collect(s.PagesOf(book).Numbers()))
			})),
		script.Repeatable("find_book", script.Params(script.Serial, spellParam), "integer?", "The book from which it would cast a spell: one that it wears, or else has directly in its backpack.",
			h.OfMobile(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value {
				h.ChargeForContents(c, e)
				if spell := h.spellAt(c, 1); spell != nil {
					return h.SerialOrNil(s.FindBook(e, spell))
				}
				return vm.Nil
			})),
		script.Repeatable("open_book", script.Params(script.Player, bookParam), "boolean", "Shows a player a book that is worn or directly in the backpack. For any other it tells the player so, and gives false.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.CommandCost)
				return vm.Bool(h.Store.Player.Has(e) && s.OpenBook(e, h.Entity(c, 1)))
			})),
	}
}

func (h *host) effectFunctions() []script.Function {
	afar := script.Params(script.Player, script.Integer("item"))
	return []script.Function{
		script.Repeatable("can_use_from_afar", afar, "boolean", "Whether the item is a door, a container or has on_use, is in the player's view, and is not carried by another.",
			func(c script.Call) vm.Value { return vm.Bool(h.Magic.CanUseFromAfar(h.Entity(c, 0), h.Entity(c, 1))) }),
		script.Func("use_from_afar", afar, "boolean", "Has the player double-click such an item, however far it is, once the scripts' turn is over.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.CommandCost)
				return vm.Bool(h.Magic.UseFromAfar(h.Entity(c, 0), h.Entity(c, 1)))
			}),
		script.Func("summon", script.Params(script.Integer("master"), script.Text("template").Naming(script.MobileTemplates), script.Map, script.X, script.Y, script.Z, script.Number("seconds")), "integer?",
			"Makes a [summoned creature](magic.md#summons) at once, and gives its serial. A player's is that player's pet. Nil if the player lacks the follower slots, or the place is bad or crowded.",
			h.OfMobile(vm.Nil, h.summon)),
	}
}

func (h *host) summon(c script.Call, master ecs.Entity) vm.Value {
	t, at, seconds := h.Kinds.Catalog().Mobile(c.Text(1)), c.Place(2), c.Number(6)
	if !(seconds > 0 && seconds <= script.DelayMax.Seconds()) {
		c.RaiseArg(7, "seconds: a time above 0 expected")
	}
	c.Charge(2 * luakit.SpawnCost)
	if t == nil || t.Abstract() || !h.Space.Contains(at) || !h.Magic.HasRoomFor(master, t) ||
		h.IsCrowded() || len(h.Space.Facet(at.Facet).NPCs.Sector(at.Point)) >= luakit.CrowdMax {
		return vm.Nil
	}
	return h.SerialValue(h.Magic.Summon(master, t, at, time.Duration(seconds*float64(time.Second))))
}
