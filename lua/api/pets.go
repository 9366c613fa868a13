package api

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/attention"
	"moonstone/systems/pet"
	"moonstone/systems/stable"
)

// PetSystems is the systems behind pets and stables.
type PetSystems struct {
	Pets    *pet.System
	Stables *stable.System
}

func (h *Host) petModules() []module {
	return []module{{
		name: "pet", help: "Tames and keeps creatures. Distance and skill are the script's to check. See [Pets](pets.md).",
		functions: slices.Concat(h.petFacts(), h.petKeeping(), h.petOrders()),
	}, h.stableModule()}
}

var (
	creature        = integer("creature")
	petInfoRecord   = vm.ShapeOf("min_skill", "slots", "owner")
	petLoreRecord   = slices.Concat(petInfoRecord, vm.ShapeOf("armor", "damage_min", "damage_max", "foods", "loyalty", "bonded"))
	petCorpseRecord = vm.ShapeOf("owner", "fits")
	petOrderRecord  = vm.ShapeOf("order", "target", "owner")
)

// ofPet is ofMobile for pets alone.
func (h *Host) ofPet(unknown vm.Value, run func(c *call, e ecs.Entity, pet components.Pet) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		if e := h.entity(c, 0); h.Store.Pet.Has(e) && h.Store.Position.Has(e) {
			return run(c, e, *h.Store.Pet.Get(e))
		}
		return unknown
	}
}

// ofTamable is ofMobile for pets and what can be tamed. run is given the fields of petInfoRecord.
func (h *Host) ofTamable(run func(e ecs.Entity, taming *template.Taming, info ...vm.Value) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		e, owner := h.entity(c, 0), vm.Nil
		taming, tamable := h.Pets.Taming(e)
		if pet := h.Store.Pet.Get(e); pet != nil {
			owner, tamable = vm.Int(int(pet.Owner)), true
		}
		if !tamable || !h.isNPC(e) {
			return vm.Nil
		}
		return run(e, taming, vm.Number(taming.MinSkill), vm.Int(taming.Slots), owner)
	}
}

func (h *Host) petFacts() []function {
	return []function{
		{"info", params(creature), "{ min_skill: number, slots: integer, owner: integer? }?", "What it takes to keep it, and whose it is. Nil if it cannot be tamed.",
			h.ofTamable(func(_ ecs.Entity, _ *template.Taming, info ...vm.Value) vm.Value {
				return h.table(petInfoRecord, info...)
			})},
		{"lore", params(creature), "table?", "As info, with armor, damage_min, damage_max, the list foods, bonded, and a pet's loyalty.", h.ofTamable(h.petLore)},
		{"corpse", params(integer("item")), "{ owner: integer, fits: boolean }?",
			"For the corpse of a bonded pet, which mobile.resurrect gives back to its owner: whose it is, and whether the owner has the slots for it.",
			func(c *call) vm.Value {
				fallen := h.Pets.FallenAt(h.entity(c, 0))
				if fallen.IsZero() {
					return vm.Nil
				}
				return h.table(petCorpseRecord, vm.Int(int(h.Store.Pet.Get(fallen).Owner)), vm.Bool(h.Pets.HasRoom(h.Pets.OwnerOf(fallen), fallen)))
			}},
		{"followers", params(player), "integer", "The slots that the player's pets fill, ridden or not, outside the stables.",
			func(c *call) vm.Value { return vm.Int(h.Pets.Followers(h.entity(c, 0))) }},
		{"max_followers", nil, "integer", "The slots that a player has: 5.", func(*call) vm.Value { return vm.Int(pet.FollowersMax) }},
		{"loyalty", params(creature), "integer?", "A pet's loyalty, up to 100. At 0 it goes wild.",
			h.ofPet(vm.Nil, func(_ *call, _ ecs.Entity, pet components.Pet) vm.Value { return vm.Int(int(pet.Loyalty)) })},
		{"control_chance", params(player, creature), "number?", "The chance, from 0 to 1, that it would obey the player.",
			func(c *call) vm.Value {
				if player, e := h.entity(c, 0), h.entity(c, 1); h.Store.Playing(player) && h.isNPC(e) {
					return vm.Number(h.Pets.ControlChance(player, e))
				}
				return vm.Nil
			}},
	}
}

func (h *Host) petLore(e ecs.Entity, taming *template.Taming, info ...vm.Value) vm.Value {
	foods, loyalty := h.vm.NewTable(len(taming.Foods), 0), vm.Nil
	for _, food := range taming.Foods {
		foods.Append(vm.String(food))
	}
	if pet := h.Store.Pet.Get(e); pet != nil {
		loyalty = vm.Int(int(pet.Loyalty))
	}
	armor := h.Combat.Armour(e)
	low, high := h.Combat.DamageRange(e)
	return h.table(petLoreRecord, append(info, vm.Int(armor), vm.Int(low), vm.Int(high), foods.Value(), loyalty, vm.Bool(h.Pets.IsBonded(e)))...)
}

func (h *Host) petKeeping() []function {
	return []function{
		{"tame", params(player, creature), "PetResultType", "Makes a wild creature the player's, following. It leaves its spawn region and its home.",
			func(c *call) vm.Value { return vm.Int(int(h.Pets.Tame(h.entity(c, 0), h.entity(c, 1)))) }},
		{"transfer", params(player, creature, integer("to")), "PetResultType", "Gives the player's living pet to another player, without its friends or its bond.",
			func(c *call) vm.Value {
				return vm.Int(int(h.Pets.Transfer(h.entity(c, 0), h.entity(c, 1), h.entity(c, 2))))
			}},
		{"release", params(player, creature), "boolean", "Sets the player's pet free.",
			func(c *call) vm.Value { return vm.Bool(h.Pets.Release(h.entity(c, 0), h.entity(c, 1))) }},
		{"feed", params(player, creature, integer("item")), "PetFeedResultType",
			"Has a pet eat what it needs of a stack that its owner or a friend carries or is handing over, for 10 loyalty a unit.",
			func(c *call) vm.Value {
				c.Charge(moveCost)
				return vm.Int(int(h.Pets.Feed(h.entity(c, 0), h.entity(c, 1), h.entity(c, 2))))
			}},
		{"obey", params(player, creature), "PetObeyResultType", "Rolls whether a pet takes an order from its owner or a friend: 1 more loyalty if so, and 3 less if not.",
			func(c *call) vm.Value { return vm.Int(int(h.Pets.Obey(h.entity(c, 0), h.entity(c, 1)))) }},
		h.attendFunction("pets", func() *attention.Guard { return &h.Pets.Attention }),
	}
}

func (h *Host) petOrders() []function {
	const orders = `"stop"|"stay"|"follow"|"guard"|"come"|"kill"`
	return []function{
		{"order", params(creature), "{ order: " + orders + ", target: integer, owner: integer }?", "A pet's order, whom it is about, and its owner. Nil for anything but a pet.",
			h.ofPet(vm.Nil, func(_ *call, _ ecs.Entity, pet components.Pet) vm.Value {
				return h.table(petOrderRecord, vm.String(components.OrderNames[pet.Order]), vm.Int(int(pet.Target)), vm.Int(int(pet.Owner)))
			})},
		{"set_order", params(creature, text("order").naming(choiceOf("order", components.OrderNames)), integer("target").or(vm.Nil)), "boolean",
			"Keeps an order, by default about the owner, for the pet's script to carry out. A pet told to follow, guard or come to its owner travels along.",
			h.ofPet(no, func(c *call, e ecs.Entity, _ components.Pet) vm.Value {
				order := slices.Index(components.OrderNames, c.text(1))
				if order < 0 {
					c.RaiseArg(2, "order: %s expected", orders)
				}
				target, known := h.mobile(c, 2)
				if c.given(2) && !known {
					return no
				}
				h.Pets.SetOrder(e, components.Order(order), target)
				return yes
			})},
		{"is_friend", params(creature, player), "boolean", "Whether the player is a friend of the pet.",
			h.ofPet(no, func(c *call, e ecs.Entity, _ components.Pet) vm.Value {
				return vm.Bool(h.Pets.IsFriend(e, h.entity(c, 1)))
			})},
		{"set_friend", params(creature, player, boolean("friend")), "boolean", "Adds or removes a friend, of at most 5. False if nothing changed.",
			h.ofPet(no, func(c *call, e ecs.Entity, _ components.Pet) vm.Value {
				return vm.Bool(h.Pets.SetFriend(e, h.entity(c, 1), c.bool(2)))
			})},
	}
}

// attendFunction declares a module's attend. The guard is fetched late, as modules are declared before there are systems.
func (h *Host) attendFunction(listeners string, guard func() *attention.Guard) function {
	return function{"attend", params(player), "boolean", "True for the first caller and false for the next half second, so that one of several " + listeners + " answers.",
		func(c *call) vm.Value {
			speaker := h.entity(c, 0)
			return vm.Bool(h.Store.Playing(speaker) && guard().Claim(h.Clock, speaker))
		}}
}
