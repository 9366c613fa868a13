package houses

import (
	"math"
	"strings"

	"moonstone/content/problem"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// The limits of a kind.
const doorsMax, lockdownsMax, securesMax = 64, 10_000, 100

func (h *host) definitions() []script.Function {
	return []script.Function{
		script.Func("define", script.Params(script.Text("deed"), script.Table("kind")), "",
			"Makes an item template the deed to a [kind of house](houses.md#kinds): name, multi, lockdowns, secures, sign and doors. For a file's top level.", h.define),
	}
}

// adoptKinds has the kinds take effect with the scripts that define them.
func (h *host) adoptKinds() problem.List {
	h.OnCommit(func() { h.Houses.kinds = h.kinds })
	return nil
}

func (h *host) define(c script.Call) vm.Value {
	c.Charge(orderCost)
	spec, _ := c.Value(1).AsTable()
	luakit.RefuseUnknownOptions(c, 2, spec, []string{"name", "multi", "lockdowns", "secures", "sign", "doors"})
	for _, id := range []string{c.Text(0), houseID, signID, keyID} {
		if h.Houses.template(id) == nil {
			c.Raise("there is no item template %.60q", id)
		}
	}
	name, _ := spec.Field("name").AsString()
	if strings.TrimSpace(name) == "" || len(name) > nameMax {
		c.Raise("name must be a text of up to %d bytes, not %s", nameMax, script.Briefly(spec.Field("name")))
	}
	b := &blueprint{
		deed: h.Houses.template(c.Text(0)).ID, name: name,
		multi:     uint16(luakit.WholeOption(c, spec, "multi", 0, terrain.ShapeIDs-1)),
		lockdowns: luakit.WholeOption(c, spec, "lockdowns", 0, lockdownsMax),
		secures:   luakit.WholeOption(c, spec, "secures", 0, securesMax),
	}
	b.sign, _ = offsetOf(c, "sign", spec.Field("sign"))
	for _, value := range luakit.ListOption(c, spec, "doors", doorsMax) {
		at, door := offsetOf(c, "each door", value, "graphic", "lock")
		b.doors = append(b.doors, doorway{at, uint16(luakit.WholeOption(c, door, "graphic", 1, math.MaxUint16-1)), door.Field("lock").Truthy()})
	}
	if h.kinds[b.deed] != nil {
		c.Raise("%s is the deed to another kind already", b.deed)
	}
	h.kinds[b.deed] = b
	return vm.Nil
}

// offsetOf reads a table of x, y and z, which may have some more keys.
func offsetOf(c script.Call, what string, value vm.Value, more ...string) (geo.Point, *vm.Table) {
	table, ok := value.AsTable()
	if !ok {
		c.Raise("%s must be a table with x, y and z, not %s", what, script.Briefly(value))
	}
	luakit.RefuseUnknownOptions(c, 2, table, append(more, "x", "y", "z"))
	read := func(key string) int {
		return luakit.WholeOption(c, table, key, -terrain.ShapeReach, terrain.ShapeReach)
	}
	return geo.Point{X: read("x"), Y: read("y"), Z: read("z")}, table
}
