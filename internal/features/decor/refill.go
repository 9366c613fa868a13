package decor

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
)

const (
	// A container is refilled no oftener than this, unless its props say otherwise.
	defaultMinMinutes, defaultMaxMinutes = 60, 90
	minutesMax                           = 365 * 24 * 60
	// stockLeftMax is how many piles of its last filling a container may still hold and be refilled.
	stockLeftMax = 2
	// defaultContent is the content_type of a container that names none.
	defaultContent = "default"
)

// refill fills a container that is being opened, if its time has come. Waiting for that moment costs
// nothing while nobody looks.
func (s *System) refill(container ecs.Entity) {
	now := s.Clock.Time()
	if !s.Kinds.Traits(container).Container || now.UnixMilli() < components.ValueOf(s.refills, container).UnixMilli {
		return
	}
	stream, stock := *s.Store.Random.Get(container), s.stock(container)
	if len(stock) <= stockLeftMax {
		room := s.Kinds.Item(container).MaxItems
		for _, pile := range s.rollContents(container, &stream) {
			for _, item := range s.Factory.Items(pile) {
				if room > 0 && len(s.Inventory.Contents(container)) >= room {
					s.Factory.Delete(item)
					continue
				}
				s.Inventory.Insert(item, container)
				stock = append(stock, Stocked{Item: s.Store.SerialOf(item), Amount: s.Store.Item.Get(item).Amount})
			}
		}
	}
	s.refills.Set(container, Refill{UnixMilli: now.Add(s.rollWait(container, &stream)).UnixMilli(), Stock: stock})
	s.Store.Random.Set(container, stream)
}

func (s *System) rollContents(container ecs.Entity, stream *random.Stream) []template.Pile {
	catalog, own := s.Kinds.Catalog(), s.Kinds.Item(container)
	content, _ := s.Props.Get(container, "content_type").(string)
	table := catalog.Loot(template.FillablePrefix + content)
	if table == nil && (own.ID == template.DecorationFillableID || len(own.Loot) == 0 && own.Gold.Max() == 0) {
		table = catalog.Loot(template.FillablePrefix + defaultContent)
	}
	if table != nil {
		return table.Roll(stream, nil)
	}
	return append(own.RollLoot(stream, nil), template.Pile{Item: catalog.Item(template.GoldID), Amount: own.Gold.Roll(stream)})
}

func (s *System) rollWait(container ecs.Entity, stream *random.Stream) time.Duration {
	least, hasLeast := s.number(container, "min_minutes")
	most, hasMost := s.number(container, "max_minutes")
	switch {
	case !hasLeast && !hasMost:
		least, most = defaultMinMinutes, defaultMaxMinutes
	case !hasLeast:
		least = most
	}
	seconds := func(minutes float64) int { return min(max(0, int(60*minutes)), 60*minutesMax) }
	return time.Duration(stream.Between(seconds(least), max(seconds(least), seconds(most)))) * time.Second
}

// stock is what is left of a container's fillings. A pile that has grown, or a bag with something in
// it, is someone's.
func (s *System) stock(container ecs.Entity) []Stocked {
	return slices.DeleteFunc(slices.Clone(components.ValueOf(s.refills, container).Stock), func(was Stocked) bool {
		item := s.Store.Find(was.Item)
		return s.Inventory.Parent(item) != container || s.Store.Item.Get(item).Amount > was.Amount || len(s.Inventory.Contents(item)) > 0
	})
}

// holdsBelongings reports whether a container has anything in it that it was not filled with.
func (s *System) holdsBelongings(container ecs.Entity) bool {
	return len(s.Inventory.Contents(container)) > len(s.stock(container))
}
