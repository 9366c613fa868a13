// Package factory makes mobiles and items from their templates, and unmakes them.
package factory

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/random"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// Factory creates and deletes entities.
type Factory struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	store     *components.Store
	kinds     *kind.Registry
	space     *space.Space
	inventory *inventory.Inventory
	scripts   hook.Scripts
	// OnListed comes before the first hook of a new entity whose template lists components.
	OnListed event.Signal[Listed]
	// OnSplit tells of a stack that has been split.
	OnSplit event.Signal[Parts]
	// OnIssue tells of each item of data/starting_items.toml, once a new character has it.
	OnIssue event.Signal[Issue]
	// IsBusy keeps an item out of transfers, by an answer of true.
	IsBusy event.Question[ecs.Entity, bool]
	// BeforeDelete tells of what Delete is about to end, while it still holds all that it did.
	BeforeDelete event.Signal[ecs.Entity]
	// OnDestroy tells of each entity just before it is destroyed.
	OnDestroy event.Signal[ecs.Entity]

	// Deprecated: listen to OnDestroy.
	Ending func(ecs.Entity)
	// Deprecated: listen to OnListed.
	Attach Attacher
}

// Listed is the components that a new entity's template lists.
type Listed struct {
	Entity     ecs.Entity
	Components []template.Component
}

// New makes a factory.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, inventory *inventory.Inventory, scripts hook.Scripts) *Factory {
	f := &Factory{Rules: settings.DefaultRules(), store: store, kinds: kinds, space: space, inventory: inventory, scripts: scripts}
	f.forwardToCallbacks()
	return f
}

// Item makes one item or stack, which is nowhere yet.
func (f *Factory) Item(pile template.Pile) ecs.Entity {
	amount := 1
	if f.kinds.TraitsOf(pile.Item).Stackable {
		amount = min(max(pile.Amount, 1), template.MaxAmount)
	}
	item := f.store.CreateItem()
	f.store.Item.Set(item, components.Item{
		Template: f.store.Symbols.Of(pile.Item.ID), Graphic: uint16(pile.Item.Graphic), Hue: uint16(pile.Hue),
		Amount: uint16(amount), Rarity: uint8(pile.Rarity),
	})
	if multi := pile.Item.Multi; multi.Set {
		f.store.Structure.Set(item, components.Structure{Multi: uint16(multi.Value), Moving: pile.Item.Moving})
	}
	f.attach(item, pile.Item.Components)
	return item
}

// separateItemsMax is the most items that one pile of something unstackable becomes.
const separateItemsMax = 125

// Items makes the items that a pile stands for: stacks, or separate items if they do not stack.
func (f *Factory) Items(pile template.Pile) (items []ecs.Entity) {
	for pile.Amount > 0 && len(items) < separateItemsMax {
		item := f.Item(pile)
		items = append(items, item)
		pile.Amount -= int(f.store.Item.Get(item).Amount)
	}
	return items
}

// Backpack is a mobile's backpack. Most NPCs never use theirs, so it is made when first asked for.
func (f *Factory) Backpack(mobile ecs.Entity) ecs.Entity {
	return f.fixture(mobile, template.LayerBackpack, template.BackpackID)
}

// BankBox is a player's bank box, made when first asked for.
func (f *Factory) BankBox(player ecs.Entity) ecs.Entity {
	return f.fixture(player, template.LayerBank, template.BankBoxID)
}

func (f *Factory) fixture(mobile ecs.Entity, layer template.Layer, id string) ecs.Entity {
	item := f.inventory.Worn(mobile, layer)
	if item.IsZero() {
		item = f.Item(template.Pile{Item: f.kinds.Catalog().Item(id)})
		f.inventory.Rearrange(func() { f.inventory.Wear(item, mobile, layer) }) // it counts as having always been there
	}
	return item
}

// give makes piles for a mobile. With wear, what has a free layer goes on it; the rest goes into the backpack.
func (f *Factory) give(mobile ecs.Entity, piles []template.Pile, wear bool) {
	for _, pile := range piles {
		layer := f.kinds.TraitsOf(pile.Item).Layer
		for _, item := range f.Items(pile) {
			if wear && layer != template.LayerNone && f.inventory.Worn(mobile, layer).IsZero() {
				f.inventory.Wear(item, mobile, layer)
			} else {
				f.inventory.Insert(item, f.Backpack(mobile))
			}
		}
	}
}

// withGold adds so many coins to piles.
func (f *Factory) withGold(piles []template.Pile, coins int) []template.Pile {
	if coins <= 0 {
		return piles
	}
	return append(piles, template.Pile{Item: f.kinds.Catalog().Item(template.GoldID), Amount: coins})
}

// Stocked makes an item as a spawn region does: holding its template's loot and gold.
func (f *Factory) Stocked(t *template.Item, stream *random.Stream) ecs.Entity {
	container := f.Item(t.Roll(stream))
	for _, pile := range f.withGold(t.RollLoot(stream, nil), t.Gold.Roll(stream)) {
		for _, item := range f.Items(pile) {
			f.inventory.Insert(item, container)
		}
	}
	f.announce(container)
	return container
}

// announce posts the on_create of a spawned item, and of all that it or an NPC holds.
func (f *Factory) announce(e ecs.Entity) {
	if f.store.Item.Has(e) && f.scripts.Has(e, hook.Create) {
		f.scripts.Post(e, hook.Create)
	}
	for _, item := range f.inventory.Contents(e) {
		f.announce(item)
	}
}

// addHair gives a mobile hair or a beard. A graphic of 0 is none.
func (f *Factory) addHair(mobile ecs.Entity, layer template.Layer, graphic, hue int) {
	if graphic != 0 {
		hair := f.store.CreateItem()
		f.store.Item.Set(hair, components.Item{Graphic: uint16(graphic), Hue: uint16(hue), Amount: 1})
		f.inventory.Wear(hair, mobile, layer)
	}
}

// Delete ends a mobile or an item, and all that it holds. A dead entity is left alone.
func (f *Factory) Delete(e ecs.Entity) {
	if f.store.World.Alive(e) {
		f.BeforeDelete.Emit(e)
		f.inventory.Detach(e)
		f.destroy(e)
	}
}

func (f *Factory) destroy(e ecs.Entity) {
	for _, item := range f.inventory.Contents(e) {
		f.destroy(item)
	}
	f.OnDestroy.Emit(e)
	f.store.Destroy(e)
}

func (f *Factory) attach(e ecs.Entity, listed []template.Component) {
	if len(listed) > 0 {
		f.OnListed.Emit(Listed{e, listed})
	}
}
