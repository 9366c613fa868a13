package staff

import (
	"fmt"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/systems/command"
)

// regionsNear is how many tiles from its areas a spawn region counts as near.
const regionsNear = 24

func (t *Tools) spawns(call *command.Call) error {
	verb, args := keyword(call.Args, "list", "fill", "clear")
	if len(args) == 0 && call.Player.IsZero() {
		if verb == "fill" || verb == "clear" {
			return fmt.Errorf("the console is near nothing, so give a region or all: %w", command.ErrUsage)
		}
		args = []string{"all"}
	}
	regions, err := t.regions(call, args)
	if err != nil {
		return err
	}
	switch verb {
	case "fill":
		call.Reply("Regions: %d. To be spawned: %d.", len(regions), t.Spawns.Fill(regions))
	case "clear":
		call.Reply("Regions: %d. Removed: %d.", len(regions), t.Spawns.Clear(regions))
	default:
		population := t.Spawns.Population()
		call.Reply("Regions: %d.", len(regions))
		list(call, regions, func(r *template.Spawn) string {
			area := r.Areas[0]
			return fmt.Sprintf("%s: %d of %d, around %d, %d on %s (%s:%d)", r.ID, population[t.Store.Symbols.Of(r.ID)], r.Max,
				(area.X1+area.X2)/2, (area.Y1+area.Y2)/2, r.Facet, r.File, r.Line)
		})
	}
	return nil
}

// regions is the one with an id, all of them, the empty ones, or with no argument those near the caller.
func (t *Tools) regions(call *command.Call, args []string) ([]*template.Spawn, error) {
	regions := t.Spawns.Regions()
	if len(args) > 1 {
		return nil, command.ErrUsage
	}
	if len(args) == 0 {
		here := t.placeOf(call.Player)
		near := geo.Around(here.Point, regionsNear)
		return slices.DeleteFunc(regions, func(r *template.Spawn) bool {
			return r.Facet != here.Facet || !slices.ContainsFunc(r.Areas, func(a geo.Rect) bool {
				return a.X1 <= near.X2 && near.X1 <= a.X2 && a.Y1 <= near.Y2 && near.Y1 <= a.Y2
			})
		}), nil
	}
	var ids []string
	for _, r := range regions {
		ids = append(ids, r.ID)
	}
	if id, found := choose(args[0], ids); found {
		return []*template.Spawn{regions[slices.Index(ids, id)]}, nil
	}
	if all, _ := keyword(args, "all"); all != "" {
		return regions, nil
	}
	if empty, _ := keyword(args, "empty"); empty != "" {
		population := t.Spawns.Population()
		return slices.DeleteFunc(regions, func(r *template.Spawn) bool { return r.Max == 0 || population[t.Store.Symbols.Of(r.ID)] > 0 }), nil
	}
	return nil, fmt.Errorf("there is no spawn region %.40q%s", args[0], hint(args[0], ids))
}
