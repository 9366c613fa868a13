package trading

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/carry"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

const (
	trayID = "trade_tray"
	// trayLayer is one that only a shopkeeper has a use for.
	trayLayer = template.LayerShopSell
)

const inTrade = "That is part of a trade, and cannot be used."

func (s *System) newTray(player ecs.Entity) ecs.Entity {
	tray := s.Factory.Item(template.Pile{Item: s.Kinds.Catalog().Item(trayID)})
	s.Inventory.Rearrange(func() { s.Inventory.Wear(tray, player, trayLayer) })
	return tray
}

func (s *System) isTray(item ecs.Entity) bool {
	return s.Inventory.Layer(item) == trayLayer && s.Kinds.Is(item, trayID)
}

// isToken is for what lies in a tray, where nothing else lacks a template.
func (s *System) isToken(item ecs.Entity) bool { return s.Store.Item.Get(item).Template == 0 }

// isFitting reports whether an item is a tray or a token, which no transfer may touch.
func (s *System) isFitting(item ecs.Entity) bool {
	mine := s.sideWith(item)
	return mine != nil && (item == mine.tray || s.isToken(item))
}

// sideWith is the side whose tray is or holds an item, at any depth, or nil.
func (s *System) sideWith(item ecs.Entity) *side {
	if len(s.trades) == 0 {
		return nil
	}
	outermost := s.Inventory.Outermost(item)
	if mine := s.sides[s.Inventory.Parent(outermost)]; mine != nil && mine.tray == outermost {
		return mine
	}
	return nil
}

// wares lists what lies directly in a tray, but for the tokens.
func (s *System) wares(tray ecs.Entity) []ecs.Entity {
	return slices.DeleteFunc(slices.Clone(s.Inventory.Contents(tray)), s.isToken)
}

// clear empties a tray into its player's backpack, even a full one, and ends it with its tokens.
func (s *System) clear(tray, player ecs.Entity) {
	for _, item := range s.wares(tray) {
		s.Carry.Pack(player, item)
	}
	s.Inventory.Rearrange(func() { s.Factory.Delete(tray) })
}

// restore gives back what was on offer when a loaded world was saved.
func (s *System) restore() {
	for _, player := range s.Store.World.Query(s.Store.Player).Entities() {
		if tray := s.Inventory.Worn(player, trayLayer); s.isTray(tray) {
			s.clear(tray, player)
		}
	}
}

func (s *System) trayPolicy() inventory.Policy {
	return inventory.Policy{
		Governs: s.isTray, Refuses: s.refuses, Notice: s.notice, Sealed: true, Shared: true,
		Limits: func(ecs.Entity) inventory.Limits {
			return inventory.Limits{Items: s.Rules.Trade.ItemsMax, Stones: s.Rules.Trade.StonesMax}
		},
	}
}

// refuses lets the partner look, and nobody else even that.
func (s *System) refuses(access inventory.Access) (none inventory.Refusal) {
	switch mine := s.sideWith(access.Container); {
	case mine == nil || access.Player != mine.player && access.Player != mine.other.player:
		return inventory.NotYours
	case access.Player != mine.player && access.Act > inventory.Open:
		return inventory.Refusal{Text: "That is the other player's side of the trade."}
	case access.Act == inventory.Put && s.hoards(mine, access.Item):
		return inventory.Refusal{Text: "Your backpack is too full to take that back."}
	}
	return none
}

// hoards reports whether one more offer would let a player, by cancelling trade after trade, fill a backpack without end.
func (s *System) hoards(mine *side, item ecs.Entity) bool {
	pack := s.Inventory.Worn(mine.player, template.LayerBackpack)
	excess := s.Inventory.LoadIn(pack).Items - s.Inventory.LimitsOf(pack).Items
	return excess > 0 && excess+s.Inventory.LoadIn(mine.tray).Items+s.Inventory.LoadOf(item).Items > s.Rules.Trade.ItemsMax
}

// A client's picture of a tray has room for so many items side by side, so far apart.
const columns, rows, columnWidth, rowHeight = 4, 3, 26, 24

// notice follows a player's move in a tray.
func (s *System) notice(access inventory.Access) {
	if access.Act != inventory.Put {
		return
	}
	s.Cursors.Cancel(access.Player) // it may be for using what is now on offer
	// What was dropped on the partner lies where it would in a backpack, which is past the tray's rim.
	if s.Inventory.Parent(access.Item) == access.Container && s.Store.Contained.Get(access.Item).Y > (rows-1)*rowHeight+rowHeight/2 {
		s.lay(access.Item, access.Container, len(s.Inventory.Contents(access.Container))-1)
	}
}

func (s *System) lay(item, tray ecs.Entity, spot int) {
	s.Inventory.Attach(item, tray, components.Contained{X: uint16(spot % columns * columnWidth), Y: uint16(spot / columns % rows * rowHeight)})
}

// receive gives the tray for an item that is dropped on another player.
func (s *System) receive(drop carry.Drop) (tray ecs.Entity) {
	if !s.Store.Player.Has(drop.Onto) {
		return tray
	}
	fresh := s.sides[drop.Player] == nil
	mine, refusal := s.open(drop.Player, drop.Onto)
	if mine == nil {
		s.Speech.Tell(drop.Player, refusal)
		return tray
	}
	mine.forDrop = mine.forDrop || fresh
	return mine.tray
}

// refusesDrop keeps a player from adding to the partner's items, as a scroll would to a book.
func (s *System) refusesDrop(drop carry.Drop) bool {
	owner := s.sideWith(drop.Onto)
	return owner != nil && !s.Reach.Admits(inventory.Access{Act: inventory.Put, Player: drop.Player, Container: owner.tray, Item: drop.Item}, s.Speech)
}

func (s *System) refusesAim(aim target.Aim) string {
	if s.sideWith(aim.At) != nil {
		return inTrade
	}
	return ""
}

// takesClick lets nothing on offer be used, but for opening containers. The partner's look runs no script.
func (s *System) takesClick(click use.Click) bool {
	switch owner := s.sideWith(click.On); {
	case owner == nil:
		return false
	case click.On == owner.tray || s.Reach.CheckUse(click.Player, click.On) != reach.Granted || !s.Windows.Exposes(click.Player, click.On):
	case !s.Kinds.Traits(click.On).Container:
		s.Speech.Tell(click.Player, inTrade)
	case click.Player == owner.player:
		return false
	case s.Reach.Admits(inventory.Access{Act: inventory.Open, Player: click.Player, Container: click.On}, s.Speech):
		s.Windows.Open(click.Player, click.On)
	}
	return true
}
