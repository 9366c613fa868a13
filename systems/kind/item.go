package kind

import (
	"cmp"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/terrain"
)

// fixedWeight is the tile data's weight of a thing that nobody can lift.
const fixedWeight = 255

// Traits are how an item behaves: what its template says, or else what the tile data says.
type Traits struct {
	Weight             int // of one, in hundredths of a stone
	Height             int
	Layer              template.Layer
	Movable, Stackable bool
	Container, Door    bool
}

// Traits describes an item. One with no template, such as hair, weighs nothing and stays put.
func (r *Registry) Traits(e ecs.Entity) Traits {
	item := r.store.Item.Get(e)
	t := r.of(item.Template).item
	if t == nil {
		return Traits{}
	}
	traits := r.traits(t, item.Graphic)
	if (traits.Movable || traits.Stackable) && (r.store.Decoration.Has(e) || r.store.Structure.Has(e)) {
		traits.Movable, traits.Stackable = false, false
	}
	return traits
}

// TraitsOf describes the items that a template makes.
func (r *Registry) TraitsOf(t *template.Item) Traits { return r.traits(t, uint16(t.Graphic)) }

func (r *Registry) traits(t *template.Item, graphic uint16) Traits {
	if t.Multi.Set {
		return Traits{}
	}
	tile := r.Graphic(graphic)
	weight, layer := int(tile.Weight)*100, template.LayerNone
	if tile.Weight == fixedWeight {
		weight = 0
	}
	if tile.Flags&terrain.Wearable != 0 && template.Layer(tile.Layer) <= template.LayerBank {
		layer = template.Layer(tile.Layer)
	}
	container := t.ContainerGump.Set || tile.Flags&terrain.Container != 0
	door := t.ID == template.DoorID || tile.Flags&terrain.Door != 0
	height := int(tile.Height)
	if t.Shape.Solid.Value || t.Shape.Height.Set {
		height = int(t.Shape.Over(*tile).Height)
	}
	return Traits{
		Weight:    t.Weight.Or(weight),
		Height:    height,
		Layer:     t.Layer.Or(layer),
		Movable:   t.Movable.Or(tile.Weight != fixedWeight && !door && !t.Shape.Built()),
		Stackable: t.Stackable.Or(tile.Flags&terrain.Stackable != 0) && !container,
		Container: container,
		Door:      door && !t.Movable.Or(false),
	}
}

// Is reports whether e is an item of the template with that id.
func (r *Registry) Is(e ecs.Entity, id string) bool {
	item := r.store.Item.Get(e)
	return item != nil && r.store.Symbols.ID(item.Template) == id
}

// WindowOf is the style that data/containers.toml gives a container. It is nil without that file, and for
// one whose template has another window. One template serves refilling containers of every shape, so its own does not count.
func (r *Registry) WindowOf(container ecs.Entity) *template.ContainerStyle {
	styles := &r.catalog.Containers
	if styles.Default == nil {
		return nil
	}
	t := r.Item(container)
	if t == nil {
		return nil
	}
	style := cmp.Or(styles.ByGraphic[r.store.Item.Get(container).Graphic], styles.Default)
	if t.ContainerGump.Or(style.Gump) != style.Gump && t.ID != template.DecorationFillableID {
		return nil
	}
	return style
}
