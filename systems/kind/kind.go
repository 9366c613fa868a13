// Package kind says what an entity is: it joins components to the templates and the tile data that
// hold whatever is equal for all of a kind.
package kind

import (
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
)

// Registry answers for the entities of one store. Any goroutine may ask while the world is still.
type Registry struct {
	store   *components.Store
	tiles   *terrain.TileData
	catalog *template.Catalog
	// described is the graphics that the templates know and the terrain does not.
	described *terrain.TileData
	kinds     []templates // by symbol
}

// templates are what one id names. A mobile and an item may share an id.
type templates struct {
	mobile *template.Mobile
	item   *template.Item
	mover  nav.Mover
}

// New makes a registry of the catalog's templates.
func New(store *components.Store, catalog *template.Catalog, tiles *terrain.TileData) *Registry {
	r := &Registry{store: store, tiles: tiles}
	r.enter(catalog)
	return r
}

func (r *Registry) enter(catalog *template.Catalog) {
	r.catalog, r.described = catalog, terrain.NewTileData(nil, catalog.Describe(r.tiles))
	entry := func(id string) *templates {
		symbol := int(r.store.Symbols.Of(id))
		for symbol >= len(r.kinds) {
			r.kinds = append(r.kinds, templates{})
		}
		return &r.kinds[symbol]
	}
	for _, mobile := range catalog.Mobiles {
		kind := entry(mobile.ID)
		kind.mobile, kind.mover = mobile, MoverOf(mobile)
	}
	for _, item := range catalog.Items {
		entry(item.ID).item = item
	}
}

// Catalog is all the templates.
func (r *Registry) Catalog() *template.Catalog { return r.catalog }

// BodyType is the kind of a body.
func (r *Registry) BodyType(body uint16) template.BodyType { return r.catalog.Bodies.TypeOf(body) }

var unknown templates

func (r *Registry) of(symbol components.Symbol) *templates {
	if int(symbol) < len(r.kinds) {
		return &r.kinds[symbol]
	}
	return &unknown
}

// Mobile is the template of an NPC, and nil for anything else.
func (r *Registry) Mobile(e ecs.Entity) *template.Mobile {
	if mobile := r.store.Mobile.Get(e); mobile != nil {
		return r.of(mobile.Template).mobile
	}
	return nil
}

// Item is the template of an item, and nil for anything else or an item with none.
func (r *Registry) Item(e ecs.Entity) *template.Item {
	if item := r.store.Item.Get(e); item != nil {
		return r.of(item.Template).item
	}
	return nil
}

// Name is what a mobile or an item is called, or a record's kind and key.
func (r *Registry) Name(e ecs.Entity) string {
	if name := r.store.Name.Get(e); name != nil {
		return string(*name)
	}
	if mobile := r.store.Mobile.Get(e); mobile != nil {
		if t := r.of(mobile.Template).mobile; t != nil && t.Name != "" {
			return t.Name
		}
		return r.store.Symbols.ID(mobile.Template)
	}
	item := r.store.Item.Get(e)
	if item == nil {
		record := components.ValueOf(r.store.Record, e)
		return strings.TrimSpace(record.Kind + " " + record.Key)
	}
	if t := r.of(item.Template).item; t != nil && t.Name != "" {
		return t.Name
	}
	if name := r.described.Item(item.Graphic).Name; name != "" && r.store.Decoration.Has(e) {
		return name
	}
	return r.tileName(item.Graphic, r.store.Symbols.ID(item.Template))
}

// NameOf is what the items that a template makes are called.
func (r *Registry) NameOf(t *template.Item) string {
	if t.Name != "" {
		return t.Name
	}
	return r.tileName(uint16(t.Graphic), t.ID)
}

func (r *Registry) tileName(graphic uint16, fallback string) string {
	if name := r.tiles.Item(graphic).Name; name != "" {
		// The client's names mark their plural endings, as in "bread loa%ves/f%".
		name, _, _ = strings.Cut(name, "%")
		return name
	}
	return fallback
}

// FullName is a name with the title that goes after it, if there is one.
func (r *Registry) FullName(e ecs.Entity) string {
	if t := r.Mobile(e); t != nil && t.Title != "" {
		return r.Name(e) + " " + t.Title
	}
	return r.Name(e)
}

// Shows reports whether a player may know of e at all, wherever the two are.
func (r *Registry) Shows(viewer, e ecs.Entity) bool {
	return viewer == e || r.shows(r.store.Mobile.Get(viewer), e)
}

// ShowsAll reports whether Shows is true of e for every player.
func (r *Registry) ShowsAll(e ecs.Entity) bool { return r.shows(&components.Mobile{}, e) }

func (r *Registry) shows(looker *components.Mobile, e ecs.Entity) bool {
	least := template.VisibleToAll
	if mobile := r.store.Mobile.Get(e); mobile != nil {
		if mobile.Is(components.Hidden) && !seesHidden(looker, mobile) {
			return false
		}
		if t := r.of(mobile.Template).mobile; t != nil {
			least = t.Visibility
		}
	} else if t := r.Item(e); t != nil {
		least = t.Visibility
	}
	return looker.Role >= components.Role(least)
}

// seesHidden reports whether hiding fails against a viewer: staff of no lower role see through it, and
// ghosts see the ghosts of plain players.
func seesHidden(viewer, hidden *components.Mobile) bool {
	return viewer.Role >= max(components.GameMaster, hidden.Role) ||
		viewer.Is(components.Dead) && hidden.Is(components.Dead) && hidden.IsPlayer() && !hidden.IsStaff()
}
