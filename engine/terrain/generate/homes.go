package generate

import "moonstone/engine/geo"

// home is a house that a player may place. Its id, outline, doorways, steps and heights are those of
// a client's house, so that the same content fits both.
type home struct {
	id      uint16
	walls   string
	roof    string // without one, the top is a terrace behind battlements
	floor   int    // the height of the lowest
	steps   geo.Rect
	bracket geo.Point // holds a sign that hangs two tiles from the wall; the zero value is none
	storeys []storey
}

type storey struct {
	rooms    []geo.Rect // the walls are their outermost tiles
	doorways []geo.Point
	stairs   flight
}

// flight leads to the next storey. The zero value is none.
type flight struct {
	foot geo.Point // the lowest step
	up   geo.Direction
}

var homes = []home{
	cottage(0x64, "stucco", "tile"), cottage(0x66, "fieldstone", "slate"), cottage(0x68, "brick", "slate"),
	cottage(0x6A, "wooden", "shingle"), cottage(0x6C, "plaster", "shingle"), cottage(0x6E, "plaster", "thatch"),
	{
		id: 0x74, walls: "brick", roof: "slate", floor: 7, steps: area(-2, 7, 1, 7), bracket: geo.Point{X: 4, Y: 7, Z: 16},
		storeys: []storey{{
			rooms:    []geo.Rect{area(-7, -1, 6, 6), area(-7, -7, 0, -1), area(0, -7, 6, -1)},
			doorways: []geo.Point{{X: -1, Y: 6}, {X: 0, Y: 6}, {X: -3, Y: -1}, {X: 3, Y: -1}},
		}},
	},
	manor(0x76, "plaster", "shingle", -2), manor(0x78, "stucco", "tile", -3),
	{
		id: 0x7A, walls: "stone", floor: 6, steps: area(-1, 7, 2, 7), bracket: geo.Point{X: 5, Y: 7, Z: 16},
		storeys: []storey{{
			rooms:    []geo.Rect{area(-7, -2, 8, 6), area(-7, -7, 8, -2)},
			doorways: []geo.Point{{X: 0, Y: 6}, {X: 1, Y: 6}, {X: 3, Y: -2}},
			stairs:   flight{geo.Point{X: -6, Y: 4}, geo.North},
		}, {
			rooms:    []geo.Rect{area(-7, -7, 1, 6), area(1, -7, 8, 6)},
			doorways: []geo.Point{{X: 1, Y: 4}},
			stairs:   flight{geo.Point{X: -2, Y: -6}, geo.West},
		}, {
			rooms:    []geo.Rect{area(-7, -7, 1, 6), area(1, -7, 8, 6), area(-11, 0, -7, 6), area(8, 0, 12, 6)},
			doorways: []geo.Point{{X: 1, Y: 4}, {X: -7, Y: 3}, {X: 8, Y: 3}},
			stairs:   flight{geo.Point{X: -6, Y: 1}, geo.North},
		}},
	},
	{
		id: 0x98, walls: "stone", floor: 6, steps: area(2, 4, 4, 4),
		storeys: []storey{
			{rooms: []geo.Rect{area(-3, -3, 4, 3)}, doorways: []geo.Point{{X: 3, Y: 3}}, stairs: flight{geo.Point{X: 2, Y: -2}, geo.West}},
			{rooms: []geo.Rect{area(-3, -3, 4, 3)}, stairs: flight{geo.Point{X: 2, Y: 0}, geo.West}},
		},
	},
}

func cottage(id uint16, walls, roof string) home {
	return home{
		id: id, walls: walls, roof: roof, floor: 7, steps: area(-1, 4, 1, 4),
		storeys: []storey{{rooms: []geo.Rect{area(-3, -3, 3, 3)}, doorways: []geo.Point{{X: 0, Y: 3}}}},
	}
}

func manor(id uint16, walls, roof string, upperDoorX int) home {
	rooms := []geo.Rect{area(-7, 0, 6, 6), area(-7, -7, 1, 0)}
	return home{
		id: id, walls: walls, roof: roof, floor: 7, steps: area(-4, 7, -1, 7), bracket: geo.Point{X: 2, Y: 7, Z: 16},
		storeys: []storey{
			{rooms, []geo.Point{{X: -3, Y: 6}, {X: -2, Y: 6}, {X: -3, Y: 0}}, flight{geo.Point{X: 4, Y: 1}, geo.West}},
			{rooms: rooms, doorways: []geo.Point{{X: upperDoorX, Y: 0}}},
		},
	}
}
