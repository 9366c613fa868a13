package decor

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Refill is what a container has been filled with, and when it may next be.
type Refill struct {
	UnixMilli int64
	Stock     []Stocked
}

func declareRefills(store *components.Store) *ecs.Map[Refill] {
	return components.Declare(store, components.Declaration[Refill]{Name: "refill", Version: 1, Fields: func(f *record.Fields, v *Refill) {
		record.Int(f, "unix_milli", &v.UnixMilli)
		record.List(f, "stock", &v.Stock, func(f *record.Fields, v *Stocked) {
			record.Int(f, "item", &v.Item)
			record.Int(f, "amount", &v.Amount)
		})
	}})
}

// Stocked is an item that came with a refill.
type Stocked struct {
	Item   components.Serial
	Amount uint16
}

// Removals lists, on the world's entity, the decorations that were deleted although a file has them.
type Removals []Removal

func declareRemoved(store *components.Store) *ecs.Map[Removals] {
	return components.Declare(store, components.Declaration[Removals]{Name: "removals", Version: 1, Fields: func(f *record.Fields, removals *Removals) {
		record.List(f, "removals", removals, func(f *record.Fields, v *Removal) {
			record.Group(f, "site", &v.Site, components.SiteFields)
			record.Int(f, "terrain", &v.Terrain)
		})
	}})
}

// Removal is one of them.
type Removal struct {
	Site    components.Site
	Terrain uint8 // a template.Terrain
}
