package decor

import (
	"cmp"
	"errors"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
	"moonstone/systems/command"
)

// historyMax is how many of each builder's commands can be undone.
const historyMax = 50

// edit is what it takes to undo a command.
type edit struct {
	made  []ecs.Entity
	moved []shift
	wiped []remains
}

// remains is enough of a deleted item to make its like, but for what it held.
type remains struct {
	was    ecs.Entity
	place  geo.Place
	values []savedValue
}

type savedValue struct {
	component *components.Saved
	data      []byte
}

func (b *Builder) remember(call *command.Call, done edit) {
	if b.history == nil {
		b.history = map[string][]edit{}
	}
	edits := b.history[call.Caller()]
	b.history[call.Caller()] = append(slices.Delete(edits, 0, max(0, len(edits)+1-historyMax)), done)
}

// erase deletes decorations, but spares and counts the containers that hold someone's things.
func (b *Builder) erase(items []ecs.Entity) (wiped []remains, spared int) {
	store := b.Store
	passing := []ecs.Component{store.Position, store.Contents, b.refills, store.Timers, store.Decay}
	for _, e := range items {
		place, onGround := b.placeOf(e)
		if !onGround {
			continue
		}
		if b.holdsBelongings(e) {
			spared++
			continue
		}
		gone := remains{was: e, place: place}
		for _, saved := range store.Saved() {
			if saved.Value(e) != nil && !slices.Contains(passing, saved.Component) {
				gone.values = append(gone.values, savedValue{saved, saved.Encode(e)})
			}
		}
		b.Factory.Delete(e)
		wiped = append(wiped, gone)
	}
	return wiped, spared
}

func (b *Builder) undo(call *command.Call) error {
	edits := b.history[call.Caller()]
	if len(edits) == 0 {
		return errors.New("you have nothing to undo")
	}
	last := edits[len(edits)-1]
	if b.Store.World.Len()+len(last.wiped) > b.EntitiesMax {
		return errors.New("the world is full: remove something, or raise world.max_entities")
	}
	b.history[call.Caller()] = edits[:len(edits)-1]
	erased, spared := b.erase(last.made)
	moved := b.shift(last.moved)
	err := b.restoreWiped(last.wiped)
	call.Reply("Undone for %d.", len(erased)+moved+len(last.wiped))
	tellSpared(call, spared)
	return err
}

// restoreWiped makes wiped items anew, and has every builder's earlier edits mean the new ones.
func (b *Builder) restoreWiped(wiped []remains) (err error) {
	var fields record.Fields
	heirs, sites := map[ecs.Entity]ecs.Entity{}, map[components.Site]bool{}
	for _, gone := range wiped {
		e := b.Store.CreateItem()
		for _, v := range gone.values {
			v.component.Add(e)
			err = cmp.Or(err, fields.Read(v.data, func(f *record.Fields) { v.component.Fields(f, e) }))
		}
		b.put(e, gone.place)
		b.link(e)
		if d := b.Store.Decoration.Get(e); !d.Built {
			sites[d.Site] = true
		}
		heirs[gone.was] = e
	}
	b.forgetRemovals(func(site components.Site) bool { return sites[site] })
	for _, edits := range b.history {
		for _, earlier := range edits {
			for i, e := range earlier.made {
				earlier.made[i] = cmp.Or(heirs[e], e)
			}
			for i, s := range earlier.moved {
				earlier.moved[i].item = cmp.Or(heirs[s.item], s.item)
			}
		}
	}
	return err
}
