package browser

import (
	"encoding/json"
	"net/http"
	"strconv"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// shape serves /shapes/{id}: the bounds of a multi, and the graphic and offsets of each solid part.
func (c Config) shape(w http.ResponseWriter, r *http.Request) {
	var shape *terrain.Shape
	id, err := strconv.ParseUint(r.PathValue("id"), 10, 16)
	if land := c.land(geo.Felucca); land != nil && err == nil {
		shape = land.Tiles().Shape(uint16(id))
	}
	if shape == nil {
		http.Error(w, "the terrain has no such shape", http.StatusNotFound)
		return
	}
	b, parts := shape.Bounds(), make([][4]int, len(shape.Solid()))
	for i, part := range shape.Solid() {
		parts[i] = [4]int{int(part.Graphic), int(part.X), int(part.Y), int(part.Z)}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{"bounds": [4]int{b.X1, b.Y1, b.X2, b.Y2}, "parts": parts}) // fails only if the client has gone
}
