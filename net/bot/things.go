package bot

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

const (
	corpseGraphic = 0x2006
	layerStock    = 0x1A
	layerResale   = 0x1B
)

// applyThings takes mobiles and items. filled is the closed container that the packet before filled.
func (v *View) applyThings(packet uo.ServerPacket, filled uint32) bool {
	switch p := packet.(type) {
	case uo.ShowMobile:
		if !v.Knows(p.Serial) {
			v.requestIfCurious(uo.Query{Kind: uo.QueryStatus, Serial: p.Serial})
		}
		if v.show(p.Mobile) {
			v.dress(p.Serial, p.Equipment)
		}
	case uo.MoveMobile:
		if v.needs(p.Serial, packet) {
			v.show(p.Mobile)
		}
	case uo.GroundItem:
		if p.Multi || v.inRange(p.At) {
			v.put(Item{Serial: p.Serial, Graphic: p.Graphic, Hue: p.Hue, Amount: p.Amount, At: p.At, Flags: p.Flags, Multi: p.Multi})
		} else {
			v.forget(p.Serial)
		}
	case uo.WornItem:
		if v.needs(p.Wearer, packet) {
			v.wear(p.Wearer, p.Worn)
		}
	case uo.OpenContainer:
		if v.needs(p.Serial, packet) {
			v.openContainer(p, filled)
		}
	case uo.ContainedItem:
		v.contain(p)
	case uo.ContainerContents:
		v.fill(p.Items)
	case uo.Remove:
		if p.Serial != v.Self.Serial && v.Knows(p.Serial) {
			v.forget(p.Serial)
		}
	case uo.LiftRefused:
		v.Held = 0
		v.note(packet)
	default:
		return false
	}
	return true
}

func (v *View) inRange(p geo.Point) bool { return v.Self.At.Distance(p) <= v.ViewRange }

// show reports whether the mobile is still in view.
func (v *View) show(m uo.Mobile) bool {
	switch {
	case m.Serial == v.Self.Serial:
		if m.At.Distance(v.Self.At) > 0 && !v.walker.lost {
			v.fault("the player is at %v and is shown at %v: only PlacePlayer moves it", v.Self.At, m.At)
		}
		m.At, m.Facing, m.Running = v.Self.At, v.Self.Facing, v.Self.Running
		v.Self = m
	case v.inRange(m.At):
		v.Mobiles[m.Serial] = m
	default:
		v.forget(m.Serial)
		return false
	}
	return true
}

// dress replaces a mobile's equipment. The client spares only backpacks and open containers.
func (v *View) dress(mobile uint32, equipment []uo.Worn) {
	for _, item := range v.Contents(mobile) {
		listed := slices.ContainsFunc(equipment, func(w uo.Worn) bool { return w.Serial == item.Serial })
		if !listed && !item.Open && item.Layer != uo.LayerBackpack {
			v.forget(item.Serial)
		}
	}
	for _, worn := range equipment {
		v.wear(mobile, worn)
	}
}

func (v *View) wear(mobile uint32, w uo.Worn) {
	v.put(Item{Serial: w.Serial, Graphic: w.Graphic, Hue: w.Hue, Amount: 1, Parent: mobile, Layer: w.Layer})
}

func (v *View) openContainer(p uo.OpenContainer, filled uint32) {
	item, isItem := v.Items[p.Serial]
	if !isItem {
		_, stock := v.Worn(p.Serial, layerStock)
		_, resale := v.Worn(p.Serial, layerResale)
		if p.Gump != uo.ShopGump || !stock || !resale {
			v.fault("mobile %#x is opened, but not as a shop with containers on layers 1A and 1B", p.Serial)
		}
		return
	}
	item.Open, item.Gump = true, p.Gump
	v.Items[p.Serial] = item
	if item.Graphic == corpseGraphic || p.Gump == uo.SpellbookGump {
		return
	}
	if filled == p.Serial {
		v.fault("container %#x is opened after its contents came, which clears them", p.Serial)
	}
	v.empty(p.Serial)
}

func (v *View) fill(items []uo.ContainedItem) {
	if len(items) == 0 {
		return
	}
	if container, known := v.Items[items[0].Container]; known {
		v.empty(container.Serial)
		if !container.Open {
			v.filled = container.Serial
		}
	}
	for _, item := range items {
		v.contain(item)
	}
}

func (v *View) contain(p uo.ContainedItem) {
	if v.needs(p.Container, p) {
		v.put(Item{
			Serial: p.Serial, Graphic: p.Graphic, Hue: p.Hue, Amount: p.Amount,
			Parent: p.Container, At: geo.Point{X: p.X, Y: p.Y},
		})
	}
}

// put adds, moves or changes an item. What it holds goes with it.
func (v *View) put(item Item) {
	if !uo.IsItem(item.Serial) {
		v.fault("%#x is shown as an item, which its serial is not", item.Serial)
		return
	}
	for outer := item.Parent; outer != 0; outer = v.Items[outer].Parent {
		if outer == item.Serial {
			v.fault("%#x is put inside itself", item.Serial)
			return
		}
	}
	old, known := v.Items[item.Serial]
	if !known || old.Parent != item.Parent {
		v.detach(item.Serial)
		v.children[item.Parent] = append(v.children[item.Parent], item.Serial)
	}
	item.Open, item.Gump = old.Open, old.Gump
	v.Items[item.Serial] = item
}

func (v *View) detach(serial uint32) {
	if item, known := v.Items[serial]; known {
		v.children[item.Parent] = slices.DeleteFunc(v.children[item.Parent], func(s uint32) bool { return s == serial })
	}
}

func (v *View) empty(parent uint32) {
	children := v.children[parent]
	delete(v.children, parent)
	for _, child := range children {
		delete(v.Items, child)
		v.forget(child)
	}
}

// forget drops an object and all that it holds.
func (v *View) forget(serial uint32) {
	v.detach(serial)
	v.empty(serial)
	delete(v.Items, serial)
	delete(v.Mobiles, serial)
	delete(v.Statuses, serial)
	delete(v.Tooltips, serial)
	delete(v.Paperdolls, serial)
}

func (v *View) forgetSurroundings() { v.keepOnly(func(geo.Point) bool { return false }, false) }

// keepOnly forgets the mobiles and ground items that stand anywhere else. A bot has no shapes to tell how
// far a structure reaches, so it may keep them until the server removes them.
func (v *View) keepOnly(keep func(geo.Point) bool, structures bool) {
	for serial, m := range v.Mobiles {
		if !keep(m.At) {
			v.forget(serial)
		}
	}
	for _, serial := range slices.Clone(v.children[0]) {
		if item := v.Items[serial]; !keep(item.At) && (!structures || !item.Multi) {
			v.forget(serial)
		}
	}
}
