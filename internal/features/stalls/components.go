package stalls

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// vendor is on an NPC that sells for a player. Its stock is what its backpack holds.
type vendor struct {
	Owner, House components.Serial
	// Account is the owner's. All its characters may manage the vendor.
	Account uint64
	// Till is the gold that it holds.
	Till int
	// DueAt is the time of the next fee, in Unix seconds.
	DueAt int64
	// Revision rises whenever a player handles the stock or sets a price.
	Revision uint32
	Listings []listing
}

// listing is a price. It is kept here and not on the item, which would carry it off.
type listing struct {
	Item        components.Serial
	Price       int
	Description string
	// Seal is what the item and its contents were when it was priced. If they differ, it is not for sale.
	Seal uint32
}

func declareVendors(store *components.Store) *ecs.Map[vendor] {
	return components.Declare(store, components.Declaration[vendor]{Name: "player_vendor", Version: 1, Fields: func(f *record.Fields, v *vendor) {
		record.Int(f, "owner", &v.Owner)
		record.Int(f, "house", &v.House)
		record.Int(f, "account", &v.Account)
		record.Int(f, "till", &v.Till)
		record.Int(f, "due_at", &v.DueAt)
		record.Int(f, "revision", &v.Revision)
		record.List(f, "listings", &v.Listings, func(f *record.Fields, l *listing) {
			record.Int(f, "item", &l.Item)
			record.Int(f, "price", &l.Price)
			record.Text(f, "description", &l.Description)
			record.Int(f, "seal", &l.Seal)
		})
	}})
}
