package dialogs

import (
	"fmt"
	"slices"
	"strings"

	"moonstone/content/layout"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// A builder is a plain Lua table, so that the VM counts its memory and its closures. Its list part
// holds a kind and a copy of the attributes for each element. Sending reads and checks them afresh.
const (
	builderID, builderPrevious, builderNext = "_id", "_previous", "_next"
	builderPages, builderPage               = "_pages", "_page" // how many there are; the one being filled

	// gumpElementCost is what adding an element costs, in instructions, and sending it costs as much.
	gumpElementCost = 30
	// closureName stands for an on_click that is a function.
	closureName = "(function)"
)

var gumpControls = []layout.Kind{
	layout.Background, layout.ImageTiled, layout.AlphaRegion, layout.Image, layout.Item, layout.Text, layout.LabelCropped,
	layout.HTML, layout.Button, layout.Checkbox, layout.Radio, layout.TextEntry, layout.Tooltip, layout.ItemProperty,
}

func (h *host) gumpBuilderModule() script.Module {
	self := script.Table("self")
	method := func(run func(c script.Call, g *vm.Table)) func(script.Call) vm.Value {
		return func(c script.Call) vm.Value {
			g, _ := c.Value(0).AsTable()
			if g.Field(builderID).IsNil() {
				c.RaiseArg(1, "self: a gump builder expected; call its methods with a colon, as in g:text{...}")
			}
			run(c, g)
			return g.Value()
		}
	}
	functions := []script.Function{
		script.Func("group", script.Params(self), "table", "Starts a group of radios, of which one can be ticked.",
			method(func(c script.Call, g *vm.Table) { h.addElement(c, g, layout.Group, h.VM.NewTable(0, 0)) })),
		script.Func("page", script.Params(self), "table", "Starts the next page. What comes before the first shows on all.", method(h.addPage)),
		script.Func("pager", script.Params(self, script.Table("buttons")), "table", "Places the buttons that paginate adds: previous and next, each with x, y, up and down.",
			method(h.setPager)),
		script.Func("paginate", script.Params(self, script.Integer("index"), script.Integer("per_page")), "integer",
			"Call it before each row, counting from 1. Starts a page when one is due, with buttons between the pages, and gives the row on its page, from 0.",
			func(c script.Call) vm.Value {
				method(h.paginate)(c)
				return vm.Int((c.Int(1) - 1) % c.Int(2))
			}),
	}
	for _, kind := range gumpControls {
		required, optional := kind.Attributes()
		names := slices.Clone(required)
		for _, name := range optional {
			names = append(names, name+"?")
		}
		functions = append(functions, script.Func(string(kind), script.Params(self, script.Table("attributes")), "table", "Adds the element. Attributes: "+strings.Join(names, ", ")+".",
			method(func(c script.Call, g *vm.Table) { h.addElement(c, g, kind, h.copyAttributes(c, c.Value(1))) })))
	}
	return script.Module{Name: "gump_builder", Help: "The methods of the `g` that `gump.create` gives and a slot gets, as in `g:text{...}`. Most give `g`, to chain.", Functions: functions}
}

func (h *host) newBuilder(id string, pages int) *vm.Table {
	if h.methods == nil {
		h.methods = h.VM.NewTable(0, 0)
		for _, f := range h.gumpBuilderModule().Functions {
			h.methods.SetField(f.Name, h.NewFunction(f))
		}
	}
	g := h.VM.NewTable(0, 0)
	for name, method := range h.methods.All() {
		g.Set(name, method)
	}
	g.SetField(builderID, vm.String(id))
	g.SetField(builderPages, vm.Int(pages))
	return g
}

// attributesMax is more than any element has.
const attributesMax = 16

// copyAttributes copies a table, so that a script may reuse its own. Anything else gives an empty one.
func (h *host) copyAttributes(c script.Call, value vm.Value) *vm.Table {
	copied, count := h.VM.NewTable(0, 0), 0
	if table, ok := value.AsTable(); ok {
		for name, value := range table.All() {
			if count++; count > attributesMax {
				c.Raise("no element of a gump has more than %d attributes", attributesMax)
			}
			copied.Set(name, value)
		}
	}
	return copied
}

func (h *host) addElement(c script.Call, g *vm.Table, kind layout.Kind, attributes *vm.Table) {
	c.Charge(gumpElementCost)
	if g.Len() >= 2*layout.ElementsMax {
		c.Raise("a gump holds at most %d elements; show less at a time", layout.ElementsMax)
	}
	if _, err := elementOf(kind, attributes); err != nil {
		c.Raise("%v", err)
	}
	g.Append(vm.String(string(kind)))
	g.Append(attributes.Value())
}

func elementOf(kind layout.Kind, fields *vm.Table) (layout.Element, error) {
	attributes := make([]layout.Attribute, 0, attributesMax)
	for key, value := range fields.All() {
		a := layout.Attribute{Name: key.String(), Value: value.String()}
		switch {
		case value.Kind() == vm.KindFunction && a.Name == "on_click":
			a.Value = closureName
		case !isScalar(value):
			return layout.Element{}, fmt.Errorf("%s: %.40s cannot be a %s", kind, a.Name, value.Kind())
		}
		if attributes = append(attributes, a); len(attributes) > attributesMax {
			break // one of them is unknown
		}
	}
	return layout.Make(kind, attributes)
}

func isScalar(value vm.Value) bool {
	kind := value.Kind()
	return kind == vm.KindString || kind == vm.KindNumber || kind == vm.KindBool
}

func (h *host) addPage(c script.Call, g *vm.Table) {
	h.addElement(c, g, layout.Page, h.VM.NewTable(0, 0))
	pages, _ := g.Field(builderPages).AsInt()
	g.SetField(builderPages, vm.Int(pages+1))
	g.SetField(builderPage, vm.Int(pages+1))
}

func (h *host) setPager(c script.Call, g *vm.Table) {
	buttons, _ := c.Value(1).AsTable()
	for name, button := range buttons.All() {
		if name.String() != "previous" && name.String() != "next" || button.Kind() != vm.KindTable {
			c.RaiseArg(2, "buttons: only the tables previous and next expected, got %.40s", name)
		}
		g.SetField("_"+name.String(), h.copyAttributes(c, button).Value())
	}
}

func (h *host) paginate(c script.Call, g *vm.Table) {
	index, perPage := c.Int(1), c.Int(2)
	if index < 1 || perPage < 1 {
		c.Raise("paginate: index and per_page count from 1")
	}
	if (index-1)%perPage != 0 {
		return
	}
	turn := func(which string, page, x, art int) {
		button := h.copyAttributes(c, g.Field(which))
		for i, name := range []string{"x", "up", "down"} {
			if button.Field(name).IsNil() {
				button.SetField(name, vm.Int([]int{x, art, art + 2}[i]))
			}
		}
		button.SetField("page", vm.Int(page))
		h.addElement(c, g, layout.Button, button)
	}
	const arrowLeft, arrowRight, arrowWidth = 4014, 4005, 40
	pages, _ := g.Field(builderPages).AsInt()
	from, paged := g.Field(builderPage).AsInt()
	if paged = paged && index > 1; paged {
		turn(builderNext, pages+1, arrowWidth, arrowRight)
	}
	if h.addPage(c, g); paged {
		turn(builderPrevious, from, 0, arrowLeft)
	}
}
