package pets

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/attention"
	"moonstone/systems/pet"
	"moonstone/systems/space"
)

func (h *host) petModules() []script.Module {
	return []script.Module{{
		Name: "pet", Help: "Tames and keeps creatures. Distance and skill are the script's to check. See [Pets](pets.md).",
		Functions: slices.Concat(h.petFacts(), h.petKeeping(), h.petOrders()),
	}, h.stableModule()}
}

var (
	creature        = script.Integer("creature")
	petInfoRecord   = vm.ShapeOf("min_skill", "slots", "owner")
	petLoreRecord   = slices.Concat(petInfoRecord, vm.ShapeOf("armor", "damage_min", "damage_max", "foods", "loyalty", "bonded"))
	petCorpseRecord = vm.ShapeOf("owner", "fits")
	petOrderRecord  = vm.ShapeOf("order", "target", "owner")
)

// ofPet is OfMobile for pets alone.
func (h *host) ofPet(unknown vm.Value, run func(c script.Call, e ecs.Entity, pet components.Pet) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if e := h.Entity(c, 0); h.Store.Pet.Has(e) && h.Store.Position.Has(e) {
			return run(c, e, *h.Store.Pet.Get(e))
		}
		return unknown
	}
}

// ofTamable is OfMobile for pets and what can be tamed. run is given the fields of petInfoRecord.
// With orAnyNPC, Moongate's scripts get an answer for the untamable too.
func (h *host) ofTamable(orAnyNPC bool, run func(e ecs.Entity, taming *template.Taming, info ...vm.Value) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		e, owner := h.Entity(c, 0), vm.Nil
		taming, tamable := h.Pets.Taming(e)
		if pet := h.Store.Pet.Get(e); pet != nil {
			owner, tamable = vm.Int(int(pet.Owner)), true
		} else if h.AsMoongate() {
			owner = vm.Int(0)
		}
		switch {
		case !h.IsNPC(e):
		case tamable:
			return run(e, taming, vm.Number(taming.MinSkill), vm.Int(pet.SlotsOf(h.Kinds.Mobile(e))), owner)
		case orAnyNPC && h.AsMoongate():
			return run(e, taming, vm.Nil, vm.Nil, owner)
		}
		return vm.Nil
	}
}

func (h *host) petFacts() []script.Function {
	return []script.Function{
		script.Func("info", script.Params(creature), "{ min_skill: number, slots: integer, owner: integer? }?", "What it takes to keep it, and whose it is. Nil if it cannot be tamed.",
			h.ofTamable(false, func(_ ecs.Entity, _ *template.Taming, info ...vm.Value) vm.Value {
				return h.Record(petInfoRecord, info...)
			})),
		script.Func("lore", script.Params(creature), "table?", "As info, with armor, damage_min, damage_max, the list foods, bonded, and a pet's loyalty.", h.ofTamable(true, h.petLore)),
		script.Func("corpse", script.Params(script.Integer("item")), "{ owner: integer, fits: boolean }?",
			"For the corpse of a bonded pet, which mobile.resurrect gives back to its owner: whose it is, and whether the owner has the slots for it.",
			func(c script.Call) vm.Value {
				fallen := h.Pets.FallenAt(h.Entity(c, 0))
				if fallen.IsZero() {
					return vm.Nil
				}
				return h.Record(petCorpseRecord, vm.Int(int(h.Store.Pet.Get(fallen).Owner)), vm.Bool(h.Pets.HasRoom(h.Pets.OwnerOf(fallen), fallen)))
			}),
		script.Func("followers", script.Params(script.Player), "integer", "The slots that the player's pets fill, ridden or not, outside the stables.",
			func(c script.Call) vm.Value { return vm.Int(h.Pets.Followers(h.Entity(c, 0))) }),
		script.Repeatable("slots_of", script.Params(script.Text("template").Naming(script.MobileTemplates)), "integer", "The slots that a creature of the template fills: those of its taming, else its control_slots, else 1.",
			func(c script.Call) vm.Value { return vm.Int(pet.SlotsOf(h.Kinds.Catalog().Mobile(c.Text(0)))) }),
		script.Repeatable("refresh", script.Params(script.Player), "boolean", "Shows the player the count of followers again. The engine does so itself whenever that changes.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value {
				h.Space.Note(e, space.Vitals)
				return vm.Bool(h.Store.Player.Has(e))
			})),
		script.Func("max_followers", nil, "integer", "The slots that a player has: `rules.pets.followers_max`.", func(script.Call) vm.Value { return vm.Int(h.Pets.Rules.Pets.FollowersMax) }),
		script.Func("loyalty", script.Params(creature), "integer?", "A pet's loyalty, up to `rules.pets.loyalty_max`. At 0 it goes wild.",
			h.ofPet(vm.Nil, func(_ script.Call, _ ecs.Entity, pet components.Pet) vm.Value { return vm.Int(int(pet.Loyalty)) })),
		script.Func("control_chance", script.Params(script.Player, creature), "number?", "The chance, from 0 to 1, that it would obey the player.",
			func(c script.Call) vm.Value {
				if player, e := h.Entity(c, 0), h.Entity(c, 1); h.Store.Playing(player) && h.IsNPC(e) {
					return vm.Number(h.Pets.ControlChance(player, e))
				}
				return vm.Nil
			}),
	}
}

func (h *host) petLore(e ecs.Entity, taming *template.Taming, info ...vm.Value) vm.Value {
	foods, loyalty := h.VM.NewTable(len(taming.Foods), 0), vm.Nil
	for _, food := range taming.Foods {
		foods.Append(vm.String(food))
	}
	if pet := h.Store.Pet.Get(e); pet != nil {
		loyalty = vm.Int(int(pet.Loyalty))
	}
	armor := h.Combat.Armour(e)
	low, high := h.Combat.DamageRange(e)
	return h.Record(petLoreRecord, append(info, vm.Int(armor), vm.Int(low), vm.Int(high), foods.Value(), loyalty, vm.Bool(h.Pets.IsBonded(e)))...)
}

func (h *host) petKeeping() []script.Function {
	return []script.Function{
		script.Func("tame", script.Params(script.Player, creature), "PetResultType", "Makes a wild creature the player's, following. It leaves its spawn region and its home.",
			func(c script.Call) vm.Value { return vm.Int(int(h.Pets.Tame(h.Entity(c, 0), h.Entity(c, 1)))) }),
		script.Func("transfer", script.Params(script.Player, creature, script.Integer("to")), "PetResultType", "Gives the player's living pet to another player, without its friends or its bond.",
			func(c script.Call) vm.Value {
				return vm.Int(int(h.Pets.Transfer(h.Entity(c, 0), h.Entity(c, 1), h.Entity(c, 2))))
			}),
		script.Func("release", script.Params(script.Player, creature), "boolean", "Sets the player's pet free.",
			func(c script.Call) vm.Value { return vm.Bool(h.Pets.Release(h.Entity(c, 0), h.Entity(c, 1))) }),
		script.Func("feed", script.Params(script.Player, creature, script.Integer("item")), "PetFeedResultType",
			"Has a pet eat what it needs of a stack that its owner or a friend carries or is handing over, for 10 loyalty a unit.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.MoveCost)
				food := h.Entity(c, 2)
				meal := h.Pets.Feed(h.Entity(c, 0), h.Entity(c, 1), food)
				if accepted := meal != pet.WrongFood && meal != pet.NotYoursToFeed; accepted && h.AsMoongate() && h.Store.Item.Has(food) {
					h.Pets.Carry.Consume(food, h.Inventory.Amount(food))
				}
				return vm.Int(int(meal))
			}),
		script.Func("obey", script.Params(script.Player, creature), "PetObeyResultType", "Rolls whether a pet takes an order from its owner or a friend: 1 more loyalty if so, and 3 less if not.",
			func(c script.Call) vm.Value { return vm.Int(int(h.Pets.Obey(h.Entity(c, 0), h.Entity(c, 1)))) }),
		h.attendFunction("pets", &h.Pets.Attention),
	}
}

func (h *host) petOrders() []script.Function {
	const orders = `"stop"|"stay"|"follow"|"guard"|"come"|"kill"`
	return []script.Function{
		script.Func("order", script.Params(creature), "{ order: "+orders+", target: integer, owner: integer }?", "A pet's order, whom it is about, and its owner. Nil for anything but a pet.",
			h.ofPet(vm.Nil, func(_ script.Call, _ ecs.Entity, pet components.Pet) vm.Value {
				return h.Record(petOrderRecord, vm.String(components.OrderNames[pet.Order]), vm.Int(int(pet.Target)), vm.Int(int(pet.Owner)))
			})),
		script.Func("set_order", script.Params(creature, script.Text("order").Naming(script.ChoiceOf("order", components.OrderNames)), script.Integer("target").Or(vm.Nil)), "boolean",
			"Keeps an order, by default about the owner, for the pet's script to carry out. A pet told to follow, guard or come to its owner travels along.",
			h.ofPet(script.No, func(c script.Call, e ecs.Entity, _ components.Pet) vm.Value {
				order := slices.Index(components.OrderNames, c.Text(1))
				if order < 0 {
					c.RaiseArg(2, "order: %s expected", orders)
				}
				target, known := h.Mobile(c, 2)
				if c.Given(2) && !known {
					return script.No
				}
				h.Pets.SetOrder(e, components.Order(order), target)
				return script.Yes
			})),
		script.Func("is_friend", script.Params(creature, script.Player), "boolean", "Whether the player is a friend of the pet.",
			h.ofPet(script.No, func(c script.Call, e ecs.Entity, _ components.Pet) vm.Value {
				return vm.Bool(h.Pets.IsFriend(e, h.Entity(c, 1)))
			})),
		script.Func("set_friend", script.Params(creature, script.Player, script.Boolean("friend")), "boolean", "Adds or removes a friend, of at most 5. False if nothing changed.",
			h.ofPet(script.No, func(c script.Call, e ecs.Entity, _ components.Pet) vm.Value {
				return vm.Bool(h.Pets.SetFriend(e, h.Entity(c, 1), c.Bool(2)))
			})),
	}
}

// attendFunction declares a module's attend.
func (h *host) attendFunction(listeners string, guard *attention.Guard) script.Function {
	return script.Func("attend", script.Params(script.Player), "boolean", "True for the first caller and false for the next half second, so that one of several "+listeners+" answers.",
		func(c script.Call) vm.Value {
			speaker := h.Entity(c, 0)
			return vm.Bool(h.Store.Playing(speaker) && guard.Claim(h.Clock, speaker))
		})
}
