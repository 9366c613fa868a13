package papers

import (
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/content/extras"
	"moonstone/content/problem"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/dialog"
)

// windowCost is what showing a book, a map or a board costs, in instructions.
const windowCost = 2000

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Papers *System
	books  map[string]*extras.Book
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.bookModule(), h.mapModule(), h.boardModule(), h.hueModule(), script.Module{Name: "item", Functions: []script.Function{
		script.Repeatable("dyeable", script.Params(script.Serial), "boolean", "Whether its template is `dyeable`.", h.OfItem(script.No, func(_ script.Call, e ecs.Entity) vm.Value {
			t := h.Kinds.Item(e)
			return vm.Bool(t != nil && t.Dyeable)
		})),
	}})
	if h.Options.Shard == nil {
		return
	}
	var problems problem.List
	h.books, problems = extras.LoadBooks(h.Options.Shard, h.Kinds.Catalog())
	h.OnLoad(func() problem.List {
		if problems.Err() == nil {
			h.OnCommit(func() { h.Papers.books = h.books })
		}
		return problems
	})
}

func (h *host) hueModule() script.Module {
	return script.Module{Name: "hue_picker", Help: "Has a player [choose a colour](books.md#dyes).", Functions: []script.Function{
		script.Func("open", script.Params(script.Player, script.Integer("graphic").From(1, 0xFFFF), script.Callback("fn"), luakit.DialogOptionsParam), "boolean",
			"Calls fn with a hue from 2 to 1001, or with nil if the window is replaced or the player leaves, and not at all if it is closed. Options: source, range.",
			func(c script.Call) vm.Value {
				return h.AwaitDialog(c, c.Value(2), luakit.DialogOptionsAt(c, 3), func(player ecs.Entity, a luakit.Awaited) {
					h.Papers.askHue(player, a.Source, &huePicker{
						graphic: min(max(c.Int(1), 1), 0xFFFF),
						onPick:  func(hue int) { a.Answer(hue) },
						Ending: func(why dialog.Reason) {
							if why == dialog.ByPlayer { // of which a UO client says nothing
								why = dialog.Forged
							}
							a.Cancel(why, vm.Nil)
						},
					})
				})
			}),
	}}
}

func (h *host) bookModule() script.Module {
	s, values := h.Papers, script.Table("values").Or(vm.Nil)
	id := script.Text("id").Naming(&script.Namespace{
		Kind: "book",
		Has:  func(_ *script.Host, id string) bool { return h.books[id] != nil },
		All:  func(*script.Host) []string { return slices.Sorted(maps.Keys(h.books)) },
	})
	return script.Module{Name: "book", Help: "Makes and opens [books and scrolls](books.md).", Functions: []script.Function{
		script.Func("give", script.Params(script.Player, id, values), "integer?", "Makes `templates/books/<id>.toml` in the backpack. Nil if that is full, or if the values are not the book's variables.",
			h.OfMobile(vm.Nil, func(c script.Call, player ecs.Entity) vm.Value {
				if b, text := h.compose(c, player, 2); b != nil && !h.IsCrowded() {
					return h.SerialOrNil(s.give(player, b, text))
				}
				return vm.Nil
			})),
		script.Func("write", script.Params(script.Serial, id, script.Player, values), "boolean", "Writes that text in an item, for a reader, and names it after the title. False for a stack.",
			h.OfItem(script.No, func(c script.Call, item ecs.Entity) vm.Value {
				player, there := h.Mobile(c, 2)
				if !there || components.ValueOf(h.Store.Item, item).Amount > 1 {
					return script.No
				}
				b, text := h.compose(c, player, 3)
				return vm.Bool(b != nil && s.inscribe(item, b, text))
			})),
		script.Func("open", script.Params(script.Serial, script.Player), "boolean", "Opens it on the next turn, if the player can reach it. False for an item with no text.",
			h.OfItem(script.No, func(c script.Call, book ecs.Entity) vm.Value {
				player := h.Entity(c, 1)
				c.Charge(luakit.SayCost)
				cost := int32(windowCost + len(s.text(book, contentProp)))
				return vm.Bool(s.isBook(book) && h.Store.Playing(player) && h.Later(cost, func() { s.openBook(player, book) }))
			})),
	}}
}

// compose fills the book of the second argument with the values of argument i, or gives nil.
func (h *host) compose(c script.Call, player ecs.Entity, i int) (*extras.Book, extras.Text) {
	b, values := h.books[c.Text(1)], map[string]string{}
	if b == nil {
		return nil, extras.Text{}
	}
	c.Charge(4*luakit.MoveCost + len(b.Content)/4)
	if table, given := c.Value(i).AsTable(); given {
		for key, value := range table.All() {
			text := value.String()
			c.Charge(luakit.FieldCost + (len(text)+len(b.Content))/script.BytesPerInstruction)
			values[key.String()] = text
		}
	}
	text, err := h.Papers.compose(b, player, values)
	if err != nil {
		h.Mistake(c, "%v", err)
		return nil, text
	}
	return b, text
}
