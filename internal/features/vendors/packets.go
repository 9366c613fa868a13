package vendors

import (
	"slices"

	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
	"moonstone/systems/shop"
	"moonstone/systems/training"
)

func packets(w *feature.World, t *clients.Table) {
	desk, shops, trainers := feature.Get[*dialog.Desk](w), feature.Get[*shop.System](w), feature.Get[*training.System](w)
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.Purchase) {
		shops.Order(c.Player(), components.Serial(p.Vendor), shop.Buy, orderOf(p.Lines))
	}))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.Sale) {
		shops.Order(c.Player(), components.Serial(p.Vendor), shop.Sell, orderOf(p.Lines))
	}))
	clients.Deliver(t, func(c *clients.Client, r report.BuyWindow) {
		if c.Knows(r.Vendor) {
			showWares(c, c.SerialOf(r.Vendor), r.Goods)
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.SellWindow) {
		if c.Knows(r.Vendor) {
			showSellables(c, c.SerialOf(r.Vendor), r.Goods)
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.ShopClosed) { clients.Send(c, uo.CloseShop{Vendor: uint32(r.Vendor)}) })
	t.Leaving.Listen(trainers.Leave)
}

func orderOf(lines []uo.OrderLine) []shop.Line {
	order := make([]shop.Line, len(lines))
	for i, line := range lines {
		order[i] = shop.Line{Serial: components.Serial(line.Serial), Amount: line.Amount}
	}
	return order
}

// showWares keeps to the one order that ClassicUO can take: both containers, the goods last first,
// their prices first first, and only then the window.
func showWares(c *clients.Client, vendor uint32, goods []report.Goods) {
	const boxGraphic, stock = 0x0E75, uint32(report.StockBox)
	clients.Send(c, uo.WornItem{Wearer: vendor, Worn: uo.Worn{Serial: stock, Graphic: boxGraphic, Layer: uo.LayerStock}})
	clients.Send(c, uo.WornItem{Wearer: vendor, Worn: uo.Worn{Serial: uint32(report.ResaleBox), Graphic: boxGraphic, Layer: uo.LayerResale}})
	contents, prices := uo.ContainerContents{}, uo.PriceList{Container: stock}
	for i, line := range goods {
		contents.Items = append(contents.Items, uo.ContainedItem{
			Serial: uint32(line.Serial), Container: stock, Graphic: line.Graphic, Hue: line.Hue, Amount: line.Amount, X: i + 1, Y: 1,
		})
		prices.Prices = append(prices.Prices, uo.Price{Gold: line.Price, Name: line.Name})
	}
	slices.Reverse(contents.Items)
	clients.Send(c, contents)
	clients.Send(c, prices)
	for _, line := range goods { // the serials are every shop's, and a client prefers a tooltip that it has kept to the name
		c.SendName(line.Serial, line.Name)
	}
	clients.Send(c, uo.OpenContainer{Serial: vendor, Gump: uo.ShopGump})
	c.Vitals(c.Player())
}

func showSellables(c *clients.Client, vendor uint32, goods []report.Goods) {
	list := uo.SellList{Vendor: vendor}
	for _, line := range goods {
		list.Items = append(list.Items, uo.Sellable{
			Serial: uint32(line.Serial), Graphic: line.Graphic, Hue: line.Hue, Amount: line.Amount, Price: line.Price, Name: line.Name,
		})
	}
	clients.Send(c, list)
}
