package items

import (
	"math"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/internal/fixture"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

func (h *host) itemFacts() []script.Function {
	look := func(name, help string, read func(*components.Item) uint16) script.Function {
		return script.Repeatable(name, script.Params(script.Serial), "integer?", help,
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Int(int(read(h.Store.Item.Get(e)))) }))
	}
	return []script.Function{
		script.Repeatable("name", script.Params(script.Serial), "string?", "The item's name, or else its template's id.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(e)) })),
		script.Repeatable("template", script.Params(script.Serial), "string?", "The id of its template.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				return luakit.OptionalText(h.Store.Symbols.ID(h.Store.Item.Get(e).Template))
			})),
		look("amount", "How many there are in its stack.", func(i *components.Item) uint16 { return i.Amount }),
		look("hue", "Its colour.", func(i *components.Item) uint16 { return i.Hue }),
		look("item_id", "Its graphic.", func(i *components.Item) uint16 { return i.Graphic }),
		script.Repeatable("owner", script.Params(script.Serial), "integer?", "The mobile that wears, carries, banks or holds it.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if holder := h.Inventory.Holder(e); h.Store.Mobile.Has(holder) {
					return h.SerialValue(holder)
				}
				return vm.Nil
			})),
		script.Repeatable("container", script.Params(script.Serial), "integer?", "The container that it is directly in.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if parent := h.Inventory.Parent(e); h.Store.Item.Has(parent) {
					return h.SerialValue(parent)
				}
				return vm.Nil
			})),
		script.Repeatable("location", script.Params(script.Serial), luakit.LocationType+"?", "Where it lies, if it is on the ground.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if h.Store.Position.Has(e) {
					return h.Location(h.PlaceOf(e))
				}
				return vm.Nil
			})),
		script.Repeatable("contents", script.Params(script.Serial), "integer[]", "What is directly in a container, oldest first.",
			func(c script.Call) vm.Value {
				var items []ecs.Entity
				if e := h.Entity(c, 0); h.Store.Item.Has(e) && h.InWorld(e) {
					items = h.Inventory.Contents(e)
				}
				c.Charge(len(items))
				return h.itemList(items)
			}),
		script.Repeatable("find", script.Params(script.Integer("holder"), script.Text("template").Naming(script.AnyItemTemplates)), "integer[]",
			"The items of a template on a mobile or in a container, at any depth. A mobile's bank box, cursor and offer in a trade are left out.",
			func(c script.Call) vm.Value {
				if e := h.Entity(c, 0); h.InWorld(e) {
					return h.itemList(h.search(c, e, func(item ecs.Entity) bool { return h.Kinds.Is(item, c.Text(1)) }))
				}
				return h.itemList(nil)
			}),
	}
}

// lightProp is where Moongate's scripts look for the name of an item's light.
const lightProp = "light"

// glowNamed is a shape of light as it is numbered on the wire, or -1. Letter case and underscores do not count.
func glowNamed(name string) int {
	name = strings.ReplaceAll(speech.Cut(name), "_", "")
	return slices.IndexFunc(fixture.GlowNames, func(known string) bool { return strings.EqualFold(strings.ReplaceAll(known, "_", ""), name) })
}

func (h *host) setLight(c script.Call, e ecs.Entity) bool {
	var name any
	switch glow := glowNamed(c.Text(1)); {
	case glow >= 0:
		name = fixture.GlowNames[glow]
		h.Store.Glow.Set(e, components.Glow(glow))
	case c.Given(1):
		return false
	default:
		h.Store.Glow.Remove(e)
	}
	if h.AsMoongate() {
		h.Props.Set(e, lightProp, name)
	}
	return true
}

var lightShapes = &script.Namespace{
	Kind: "shape of light",
	Has:  func(_ *script.Host, name string) bool { return glowNamed(name) >= 0 },
	All:  func(*script.Host) []string { return fixture.GlowNames },
}

func (h *host) itemLooks() []script.Function {
	setter := func(name string, value script.Param, help string, set func(c script.Call, e ecs.Entity) bool) script.Function {
		return script.Func(name, script.Params(script.Serial, value), "boolean", help+" False for a worn or held item.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				done := h.Carry.Loose(e) && set(c, e)
				if done {
					h.Inventory.Restyle(e)
				}
				return vm.Bool(done)
			}))
	}
	return []script.Function{
		setter("set_name", script.Text("name").Or(vm.String("")), "Names it, in up to 128 characters; with no name, as its template does.",
			func(c script.Call, e ecs.Entity) bool {
				if name := strings.TrimSpace(speech.Cut(c.Text(1))); name != "" {
					h.Store.Name.Set(e, components.Name(strings.Clone(name)))
				} else {
					h.Store.Name.Remove(e)
				}
				return true
			}),
		setter("set_hue", luakit.HueParam, "Colours it (0 to 65535).", func(c script.Call, e ecs.Entity) bool {
			if luakit.IsWord(c.Int(1)) {
				h.Store.Item.Edit(e).Hue = uint16(c.Int(1))
			}
			return luakit.IsWord(c.Int(1))
		}),
		setter("set_amount", script.Integer("amount"), "Sets the size of a stack (1 to 60000).", func(c script.Call, e ecs.Entity) bool {
			ok := h.checkAmount(c, c.Int(1), h.Kinds.Traits(e).Stackable)
			if ok {
				h.Inventory.SetAmount(e, c.Int(1))
			}
			return ok
		}),
		setter("set_item_id", script.Integer("graphic").From(1, math.MaxUint16), "Changes its graphic (1 to 65535); for a door, the one it has when shut.",
			func(c script.Call, e ecs.Entity) bool {
				switch door := h.Store.Door.Get(e); {
				case !luakit.IsWord(c.Int(1)) || c.Int(1) == 0:
					return false
				case door != nil:
					h.Doors.Hang(e, door.Shut.Place(), uint16(c.Int(1)))
				default:
					h.Store.Item.Edit(e).Graphic = uint16(c.Int(1))
				}
				return true
			}),
		setter("set_light", script.Text("shape").Naming(lightShapes).Or(vm.Nil),
			"Shapes the light of a graphic that shines. The shape is nil or one of "+strings.Join(fixture.GlowNames, ", ")+".", h.setLight),
	}
}

// checkAmount reports whether an item can be a stack of so many, and logs why not.
func (h *host) checkAmount(c script.Call, n int, stackable bool) bool {
	switch {
	case !luakit.Between(n, 1, template.MaxAmount):
		h.Mistake(c, "amount must be from 1 to %d, not %d", template.MaxAmount, n)
	case n > 1 && !stackable:
		h.Mistake(c, "the item does not stack, so its amount cannot be %d", n)
	default:
		return true
	}
	return false
}

func (h *host) itemLocks() []script.Function {
	return []script.Function{
		script.Repeatable("is_locked", script.Params(script.Serial), "boolean", "Whether it is a locked door or container.",
			h.OfItem(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Reach.IsLocked(e)) })),
		script.Func("set_locked", script.Params(script.Serial, script.Boolean("locked")), "boolean",
			"Locks or unlocks a door, a container or anything with the prop lock.value. It still opens for whoever carries an item whose prop key.value equals its lock.value.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				return vm.Bool(h.Use.SetLocked(e, c.Bool(1)))
			})),
		script.Repeatable("is_open", script.Params(script.Serial), "boolean", "Whether it is a door that stands open.",
			h.OfItem(script.No, func(_ script.Call, e ecs.Entity) vm.Value {
				return vm.Bool(h.Store.Door.Has(e) && h.Store.Door.Get(e).Open)
			})),
		script.Func("set_open", script.Params(script.Serial, script.Boolean("open")), "boolean",
			"Swings a door, locked or not. False if it stands so already, or someone is in the doorway.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				if h.Use.AsDoor(e) && c.Bool(1) {
					return vm.Bool(h.Doors.Force(e))
				}
				return vm.Bool(h.Doors.Close(e))
			})),
	}
}

func (h *host) itemSignals() []script.Function {
	return []script.Function{
		script.Repeatable("message", script.Params(script.Serial, script.Player, script.Text("text")), "boolean", "Shows one player up to 128 characters over the item. False for blank text.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				label := report.Text{Voice: h.Speech.VoiceOf(e, report.Label), Text: speech.Cut(c.Text(2))}
				return vm.Bool(strings.TrimSpace(label.Text) != "" && h.Outbox.To(h.Entity(c, 1), label))
			})),
		script.Repeatable("message_cliloc", script.Params(script.Serial, script.Player, luakit.ClilocParam, script.Text("args").Or(vm.String(""))), "boolean",
			"Shows one player a text of the client's over the item. Tabs separate args.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				label := report.Cliloc{Voice: h.Speech.VoiceOf(e, report.Label), Number: uint32(c.Int(2)), Args: luakit.CutArgs(c.Text(3))}
				return vm.Bool(luakit.IsCliloc(c.Int(2)) && h.Outbox.To(h.Entity(c, 1), label))
			})),
		script.Repeatable("play_sound", script.Params(script.Serial, luakit.SoundParam), "boolean", "Plays a sound (0 to 65535) where it or its carrier is, for the players within 15 tiles.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				return vm.Bool(h.PlaySound(c, h.PlaceOf(h.Inventory.Holder(e)), c.Int(1)))
			})),
	}
}
