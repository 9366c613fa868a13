package maps

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
)

// corpsesMax is how many of one player's corpses are remembered. Past it, the oldest is forgotten.
const corpsesMax = 16

// corpses is an index of the players' corpses.
type corpses struct {
	config
	byPlayer map[components.Serial][]ecs.Entity
	due      tick.Count
}

type remains struct {
	serial components.Serial
	at     geo.Place
}

func newCorpses(c config) *corpses {
	return &corpses{config: c, byPlayer: map[components.Serial][]ecs.Entity{}}
}

func (c *corpses) add(e ecs.Entity) {
	if corpse := c.Store.Corpse.Get(e); corpse != nil && corpse.Template == 0 {
		list := c.byPlayer[corpse.Of]
		list = append(list, e)
		c.byPlayer[corpse.Of] = list[max(0, len(list)-corpsesMax):]
	}
}

func (c *corpses) restore() {
	for _, e := range c.Store.World.Query(c.Store.Corpse).Entities() {
		c.add(e)
	}
}

// tick now and then forgets those that have decayed.
func (c *corpses) tick() {
	if c.Clock.Now() < c.due {
		return
	}
	c.due = c.Clock.After(surveyEvery)
	for player, list := range c.byPlayer {
		if c.byPlayer[player] = slices.DeleteFunc(list, func(e ecs.Entity) bool { return !c.Store.Corpse.Has(e) }); len(c.byPlayer[player]) == 0 {
			delete(c.byPlayer, player)
		}
	}
}

// of lists those of a player's corpses that are worth going back for. Workers may ask.
func (c *corpses) of(player ecs.Entity) (found []remains) {
	for _, e := range c.byPlayer[c.Store.SerialOf(player)] {
		if at := c.Store.Position.Get(e); at != nil && len(c.Inventory.Contents(e)) > 0 {
			found = append(found, remains{c.Store.SerialOf(e), at.Place()})
		}
	}
	return found
}
