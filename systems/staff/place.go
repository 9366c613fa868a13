package staff

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/systems/command"
)

func (t *Tools) placeOf(e ecs.Entity) geo.Place { return t.Store.Position.Get(e).Place() }

// describe writes a place so that it can be typed back.
func describe(p geo.Place) string { return fmt.Sprintf("%d, %d, %d on %s", p.X, p.Y, p.Z, p.Facet) }

// place reads a place in the world: "x y [z] [map]", a map, a player or a named place. What is left
// out is taken from here, except for the height, which is where a walker would stand.
func (t *Tools) place(call *command.Call, args []string, here geo.Place) (geo.Place, error) {
	typed := strings.Join(args, " ")
	numbers, facets, others := sortWords(typed)
	to := here
	switch {
	case len(numbers) <= 1 && others+len(numbers) > 0:
		e, err := t.player(call, typed)
		if err != nil {
			return t.namedPlace(typed, here, fmt.Errorf("%w: %w", err, command.ErrUsage))
		}
		return t.placeOf(e), nil
	case len(numbers) == 4 && len(facets) == 0 && numbers[3] >= 0 && numbers[3] < geo.Facets:
		numbers, facets = numbers[:3], []geo.Facet{geo.Facet(numbers[3])}
	}
	if others > 0 || len(numbers) > 3 || len(facets) > 1 || len(numbers)+len(facets) == 0 {
		return to, command.ErrUsage
	}
	if len(facets) == 1 {
		to.Facet = facets[0]
	}
	if len(numbers) >= 2 {
		to.X, to.Y = numbers[0], numbers[1]
	}
	facet := t.Space.Facet(to.Facet)
	switch {
	case facet == nil:
		return to, fmt.Errorf("this world has no map %s", to.Facet)
	case !facet.Terrain.Contains(to.X, to.Y):
		width, height := facet.Terrain.Size()
		return to, fmt.Errorf("%d, %d is off %s, which is %d by %d tiles", to.X, to.Y, to.Facet, width, height)
	case len(numbers) < 3:
		to.Z = footing(facet.Grid, to.X, to.Y)
	case numbers[2] < geo.MinZ || numbers[2] > geo.MaxZ:
		return to, fmt.Errorf("a height is from %d to %d", geo.MinZ, geo.MaxZ)
	default:
		to.Z = numbers[2]
	}
	return to, nil
}

// sortWords parts text at spaces, commas and brackets into numbers and maps, and counts the other words.
func sortWords(text string) (numbers []int, facets []geo.Facet, others int) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,()", r) }) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if facet, ok := geo.ParseFacet(word); ok {
			facets = append(facets, facet)
		} else if !strings.EqualFold(word, "on") {
			others++
		}
	}
	return numbers, facets, others
}

// footing is the height to stand at on a tile that is nearest the ground, or else the ground.
func footing(grid *nav.Grid, x, y int) int {
	ground := grid.GroundZ(x, y)
	heights := grid.Heights(x, y, nav.Walks, nil)
	if len(heights) == 0 {
		return ground
	}
	return slices.MinFunc(heights, func(a, b int) int { return max(a-ground, ground-a) - max(b-ground, ground-b) })
}
