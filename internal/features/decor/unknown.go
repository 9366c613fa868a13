package decor

import (
	"fmt"
	"strings"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/terrain"
)

// unknownListedMax is how many unknown graphics are warned of one by one.
const unknownListedMax = 20

// UnknownGraphics warns of the fixed things whose graphic neither the terrain nor a template gives a
// shape, since they are walked through whatever they look like.
func UnknownGraphics(catalog *template.Catalog, tiles *terrain.TileData) (problems problem.List) {
	described, settled, unlisted := catalog.Describe(tiles), map[int]bool{}, 0
	for _, item := range catalog.Items {
		if item.Shape.Given() || !mayBeStructure(item) {
			settled[item.Graphic] = true
		}
	}
	warn := func(where template.Header, graphic int, remedy string) {
		if graphic <= 1 || settled[graphic] || template.Knows(tiles, uint16(graphic)) || described[uint16(graphic)].Flags != 0 || isLight(graphic) {
			return
		}
		if settled[graphic] = true; len(problems) == unknownListedMax {
			unlisted++
			return
		}
		problems = append(problems, problem.Problem{File: where.File, Line: where.Line, Warning: true,
			Cause: fmt.Sprintf("the terrain does not know the graphic 0x%04X, so it is walked and seen through; %s", graphic, remedy)})
	}
	for _, item := range catalog.Items {
		if _, builtIn := templateKinds[item.ID]; !builtIn {
			warn(item.Header, item.Graphic, "say solid = true or false, or floor = true, and its height")
		}
	}
	for _, d := range catalog.Decorations {
		if d.Kind == template.StaticDecoration && !d.Item.Shape.Given() && !d.IsSign() {
			warn(d.Header, d.Graphic, "describe it in an item template with solid, floor and height")
		}
	}
	if unlisted > 0 {
		problems[len(problems)-1].Cause += fmt.Sprintf(" (and so for %d more graphics)", unlisted)
	}
	return problems
}

// mayBeStructure is false of what is carried, opened or scripted, unless it is plainly a wall.
func mayBeStructure(item *template.Item) bool {
	isWall := frameSides(uint16(item.Graphic)) != 0 || strings.HasSuffix(item.ID, "wall") || strings.HasSuffix(item.Name, "wall")
	return isWall && !item.Movable.Value || item.IsScenery() && !item.ContainerGump.Set && item.Script.ID == ""
}
