package staff

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/suggest"
	"moonstone/systems/command"
)

// addMax is the most NPCs, or items that do not stack, that one command makes.
const addMax = 100

func (t *Tools) add(call *command.Call) error {
	only, args := keyword(call.Args, "mobile", "item")
	if len(args) == 0 {
		return command.ErrUsage
	}
	mobile, item, err := t.template(only, args[0])
	if err != nil {
		return err
	}
	amount, args := 1, args[1:]
	if len(args) > 0 {
		if n, err := strconv.Atoi(args[0]); err == nil {
			amount, args = n, args[1:]
		}
	}
	place, err := t.site(call, args)
	if err != nil {
		return err
	}
	amountMax, count := addMax, amount
	if item != nil && t.Kinds.TraitsOf(item).Stackable {
		amountMax, count = template.MaxAmount, 1
	}
	if amount < 1 || amount > amountMax {
		return fmt.Errorf("the amount of that is from 1 to %d", amountMax)
	}
	if t.Store.World.Len()+count > t.EntitiesMax {
		return errors.New("the world is full: remove something, or raise world.max_entities")
	}
	var last ecs.Entity
	for range count {
		if mobile != nil {
			last = t.Factory.NPC(mobile, place)
			continue
		}
		pile := item.Roll(&t.Dice)
		pile.Amount = amount / count
		last = t.Factory.Item(pile)
		t.Space.Put(last, components.PositionAt(place, geo.North))
	}
	call.Reply("Added %d of %s at %s.", amount, t.label(last), describe(place))
	return nil
}

// site is where add puts things: after "at", or else where the caller stands.
func (t *Tools) site(call *command.Call, args []string) (here geo.Place, err error) {
	if !call.Player.IsZero() {
		here = t.placeOf(call.Player)
	}
	switch at, args := keyword(args, "at"); {
	case at != "":
		return t.place(call, args, here)
	case len(args) > 0:
		return here, command.ErrUsage
	case call.Player.IsZero():
		return here, fmt.Errorf("the console is nowhere, so give a place: %w", command.ErrUsage)
	}
	return here, nil
}

// template finds a mobile's template or else an item's, unless only says which it is to be.
func (t *Tools) template(only, word string) (*template.Mobile, *template.Item, error) {
	catalog := t.Kinds.Catalog()
	var mobiles, items []string
	for _, mobile := range catalog.Mobiles {
		if only != "item" && !mobile.Abstract() {
			mobiles = append(mobiles, mobile.ID)
		}
	}
	for _, item := range catalog.Items {
		if only != "mobile" && item.Graphic != 0 {
			items = append(items, item.ID)
		}
	}
	ids := slices.Concat(mobiles, items)
	id, found := choose(word, ids)
	_, notNumber := strconv.ParseUint(word, 0, 16)
	switch {
	case !found && notNumber == nil:
		return nil, nil, fmt.Errorf("there is no template %q that can be made; build add places a graphic", word)
	case !found:
		return nil, nil, fmt.Errorf("there is no template %.40q that can be made%s", word, hint(word, ids))
	case slices.Contains(mobiles, id):
		return catalog.Mobile(id), nil, nil
	}
	return nil, catalog.Item(id), nil
}

// hint suggests the id nearest to a word, or else the shortest that has the word in it.
func hint(word string, ids []string) string {
	if near := suggest.Hint(word, ids); near != "" {
		return near
	}
	word = strings.ToLower(word)
	longer := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !strings.Contains(strings.ToLower(id), word) })
	if len(longer) == 0 {
		return ""
	}
	return suggest.Hint(slices.MinFunc(longer, func(a, b string) int { return len(a) - len(b) }), longer)
}

func (t *Tools) remove(call *command.Call, e ecs.Entity) error {
	if t.Store.Player.Has(e) {
		return fmt.Errorf("%s is a player's character, which cannot be removed", t.label(e))
	}
	if worn := t.Store.Contained.Get(e); worn != nil && t.Store.Player.Has(t.Store.Find(worn.Parent)) {
		if layer := template.Layer(worn.Layer); layer == template.LayerBackpack || layer == template.LayerBank {
			return fmt.Errorf("that is a player's %s, which cannot be removed; remove what is in it", layer)
		}
	}
	label := t.label(e)
	t.Factory.Delete(e)
	t.Log.Info().Str("by", call.Caller()).Str("removed", label).Msg("staff removed something")
	call.Reply("Removed %s.", label)
	return nil
}
