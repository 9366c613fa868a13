package packetio

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/party"
	"moonstone/systems/report"
	"moonstone/systems/shop"
	"moonstone/systems/training"
)

// TradeSystems is the systems behind shops, trainers and parties.
type TradeSystems struct {
	Shops    *shop.System
	Trainers *training.System
	Parties  *party.System
}

func (c *client) handleTrade(packet uo.ClientPacket) {
	switch p := packet.(type) {
	case uo.Purchase:
		c.order(p.Vendor, shop.Buy, p.Lines)
	case uo.Sale:
		c.order(p.Vendor, shop.Sell, p.Lines)
	case uo.PartyRequest:
		c.Dialogs.Submit(c.player, func() { c.askOfParty(p) })
	}
}

func (c *client) order(vendor uint32, side shop.Side, lines []uo.OrderLine) {
	order := make([]shop.Line, len(lines))
	for i, line := range lines {
		order[i] = shop.Line{Serial: components.Serial(line.Serial), Amount: line.Amount}
	}
	c.Dialogs.Submit(c.player, func() { c.Shops.Order(c.player, components.Serial(vendor), side, order) })
}

func (c *client) askOfParty(p uo.PartyRequest) {
	other := c.find(p.Serial)
	namedOrPicked := func(act func(player, other ecs.Entity)) {
		if p.Serial == 0 {
			c.Parties.AskWhom(c.player, act)
		} else {
			act(c.player, other)
		}
	}
	switch p.Command {
	case uo.PartyAdd:
		namedOrPicked(c.Parties.Invite)
	case uo.PartyRemove:
		namedOrPicked(c.Parties.Remove)
	case uo.PartyWhisper:
		c.Parties.Whisper(c.player, other, p.Text)
	case uo.PartySay:
		c.Parties.Say(c.player, p.Text)
	case uo.PartyLoot:
		c.Parties.ShareLoot(c.player, p.Loot)
	case uo.PartyAccept:
		c.Parties.Accept(c.player, other)
	case uo.PartyDecline:
		c.Parties.Decline(c.player, other)
	default:
	}
}

func (c *client) deliverTrade(r report.Report) {
	switch r := r.(type) {
	case report.BuyWindow:
		if c.view.Knows(r.Vendor) {
			c.showWares(c.serialOf(r.Vendor), r.Goods)
		}
	case report.SellWindow:
		if c.view.Knows(r.Vendor) {
			c.showSellables(c.serialOf(r.Vendor), r.Goods)
		}
	case report.ShopClosed:
		send(c, uo.CloseShop{Vendor: uint32(r.Vendor)})
	default:
		c.deliverParty(r)
	}
}

// showWares keeps to the one order that ClassicUO can take: both containers, the goods last first,
// their prices first first, and only then the window.
func (c *client) showWares(vendor uint32, goods []report.Goods) {
	const boxGraphic, stock = 0x0E75, uint32(report.StockBox)
	send(c, uo.WornItem{Wearer: vendor, Worn: uo.Worn{Serial: stock, Graphic: boxGraphic, Layer: uo.LayerStock}})
	send(c, uo.WornItem{Wearer: vendor, Worn: uo.Worn{Serial: uint32(report.ResaleBox), Graphic: boxGraphic, Layer: uo.LayerResale}})
	contents, prices := uo.ContainerContents{}, uo.PriceList{Container: stock}
	for i, line := range goods {
		contents.Items = append(contents.Items, uo.ContainedItem{
			Serial: uint32(line.Serial), Container: stock, Graphic: line.Graphic, Hue: line.Hue, Amount: line.Amount, X: i + 1, Y: 1,
		})
		prices.Prices = append(prices.Prices, uo.Price{Gold: line.Price, Name: line.Name})
	}
	slices.Reverse(contents.Items)
	send(c, contents)
	send(c, prices)
	for _, line := range goods { // the serials are every shop's, and a client prefers a tooltip that it has kept to the name
		send(c, c.tooltipOf(uint32(line.Serial), line.Name))
	}
	send(c, uo.OpenContainer{Serial: vendor, Gump: uo.ShopGump})
	c.status(c.player)
}

func (c *client) showSellables(vendor uint32, goods []report.Goods) {
	list := uo.SellList{Vendor: vendor}
	for _, line := range goods {
		list.Items = append(list.Items, uo.Sellable{
			Serial: uint32(line.Serial), Graphic: line.Graphic, Hue: line.Hue, Amount: line.Amount, Price: line.Price, Name: line.Name,
		})
	}
	send(c, list)
}

func (c *client) deliverParty(r report.Report) {
	switch r := r.(type) {
	case report.PartyInvitation:
		send(c, uo.PartyNews{Command: uo.PartyInvitation, Serial: uint32(r.Leader)})
	case report.PartyRoster:
		news := uo.PartyNews{Command: uo.PartyAdd, Serial: uint32(r.Left)}
		if r.Left != 0 {
			news.Command = uo.PartyRemove
		}
		for _, member := range r.Members {
			news.Members = append(news.Members, uint32(member))
		}
		send(c, news)
	case report.PartyText:
		news := uo.PartyNews{Command: uo.PartySay, Serial: uint32(r.From), Text: r.Text}
		if r.Private {
			news.Command = uo.PartyWhisper
		}
		send(c, news)
	case report.PartyStatus:
		percent := func(n int) uo.Gauge { return uo.Gauge{Current: n, Max: 100} }
		if c.view.Knows(r.Of) {
			send(c, uo.Vitals{Serial: c.serialOf(r.Of), Hits: percent(r.Hits), Mana: percent(r.Mana), Stamina: percent(r.Stamina)})
		}
	}
}

func (c *client) leaveTrade() {
	c.Trainers.Leave(c.player)
	c.Parties.Leave(c.player)
}
