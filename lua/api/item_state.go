package api

import (
	"math"
	"strings"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/expiry"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

func (h *Host) itemFacts() []function {
	look := func(name, help string, read func(*components.Item) uint16) function {
		return function{name, params(serial), "integer?", help,
			h.ofItem(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.Int(int(read(h.Store.Item.Get(e)))) })}
	}
	return []function{
		{"name", params(serial), "string?", "The item's name, or else its template's id.",
			h.ofItem(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(e)) })},
		{"template", params(serial), "string?", "The id of its template.",
			h.ofItem(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				return optionalText(h.Store.Symbols.ID(h.Store.Item.Get(e).Template))
			})},
		look("amount", "How many there are in its stack.", func(i *components.Item) uint16 { return i.Amount }),
		look("hue", "Its colour.", func(i *components.Item) uint16 { return i.Hue }),
		look("item_id", "Its graphic.", func(i *components.Item) uint16 { return i.Graphic }),
		{"owner", params(serial), "integer?", "The mobile that wears, carries, banks or holds it.",
			h.ofItem(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				if holder := h.Inventory.Holder(e); h.Store.Mobile.Has(holder) {
					return h.serialValue(holder)
				}
				return vm.Nil
			})},
		{"container", params(serial), "integer?", "The container that it is directly in.",
			h.ofItem(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				if parent := h.Inventory.Parent(e); h.Store.Item.Has(parent) {
					return h.serialValue(parent)
				}
				return vm.Nil
			})},
		{"location", params(serial), locationType + "?", "Where it lies, if it is on the ground.",
			h.ofItem(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				if h.Store.Position.Has(e) {
					return h.location(h.placeOf(e))
				}
				return vm.Nil
			})},
		{"contents", params(serial), "integer[]", "What is directly in a container, oldest first.",
			func(c *call) vm.Value {
				var items []ecs.Entity
				if e := h.entity(c, 0); h.Store.Item.Has(e) && h.inWorld(e) {
					items = h.Inventory.Contents(e)
				}
				c.Charge(len(items))
				return h.itemList(items)
			}},
		{"find", params(integer("holder"), text("template").naming(anyItemTemplates)), "integer[]",
			"The items of a template on a mobile or in a container, at any depth. A mobile's bank box and cursor are left out.",
			func(c *call) vm.Value {
				if e := h.entity(c, 0); h.inWorld(e) {
					return h.itemList(h.search(c, e, func(item ecs.Entity) bool { return h.Kinds.Is(item, c.text(1)) }))
				}
				return h.itemList(nil)
			}},
	}
}

// glows are the round lights, by their numbers on the wire.
var glows = map[string]components.Glow{"circle150": 2, "circle225": 1, "circle300": 29}

func (h *Host) itemLooks() []function {
	setter := func(name string, value param, help string, set func(c *call, e ecs.Entity) bool) function {
		return function{name, params(serial, value), "boolean", help + " False for a worn or held item.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(moveCost)
				done := h.Carry.Loose(e) && set(c, e)
				if done {
					h.Inventory.Restyle(e)
				}
				return vm.Bool(done)
			})}
	}
	return []function{
		setter("set_name", text("name").or(vm.String("")), "Names it, in up to 128 characters; with no name, as its template does.",
			func(c *call, e ecs.Entity) bool {
				if name := strings.TrimSpace(speech.Cut(c.text(1))); name != "" {
					h.Store.Name.Set(e, components.Name(strings.Clone(name)))
				} else {
					h.Store.Name.Remove(e)
				}
				return true
			}),
		setter("set_hue", hueParam, "Colours it (0 to 65535).", func(c *call, e ecs.Entity) bool {
			if isWord(c.int(1)) {
				h.Store.Item.Edit(e).Hue = uint16(c.int(1))
			}
			return isWord(c.int(1))
		}),
		setter("set_amount", integer("amount"), "Sets the size of a stack (1 to 60000).", func(c *call, e ecs.Entity) bool {
			ok := h.checkAmount(c, c.int(1), h.Kinds.Traits(e).Stackable)
			if ok {
				h.Inventory.SetAmount(e, c.int(1))
			}
			return ok
		}),
		setter("set_item_id", integer("graphic").from(1, math.MaxUint16), "Changes its graphic (1 to 65535); for a door, the one it has when shut.",
			func(c *call, e ecs.Entity) bool {
				switch door := h.Store.Door.Get(e); {
				case !isWord(c.int(1)) || c.int(1) == 0:
					return false
				case door != nil:
					h.Doors.Hang(e, door.Shut.Place(), uint16(c.int(1)))
				default:
					h.Store.Item.Edit(e).Graphic = uint16(c.int(1))
				}
				return true
			}),
		setter("set_light", text("shape").naming(lightShapes).or(vm.Nil), `Shapes the light of a graphic that shines: "circle150", "circle225", "circle300" or nil.`,
			func(c *call, e ecs.Entity) bool {
				glow, known := glows[strings.ToLower(speech.Cut(c.text(1)))]
				if known {
					h.Store.Glow.Set(e, glow)
				} else if !c.given(1) {
					h.Store.Glow.Remove(e)
				}
				return known || !c.given(1)
			}),
	}
}

// checkAmount reports whether an item can be a stack of so many, and logs why not.
func (h *Host) checkAmount(c *call, n int, stackable bool) bool {
	switch {
	case !between(n, 1, template.MaxAmount):
		h.mistake(c, "amount must be from 1 to %d, not %d", template.MaxAmount, n)
	case n > 1 && !stackable:
		h.mistake(c, "the item does not stack, so its amount cannot be %d", n)
	default:
		return true
	}
	return false
}

func (h *Host) itemLocks() []function {
	return []function{
		{"is_locked", params(serial), "boolean", "Whether it is a locked door or container.",
			h.ofItem(no, func(_ *call, e ecs.Entity) vm.Value { return vm.Bool(h.Reach.IsLocked(e)) })},
		{"set_locked", params(serial, boolean("locked")), "boolean",
			"Locks or unlocks a door or a container. It still opens for whoever carries an item whose prop key.value equals its lock.value.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(moveCost)
				return vm.Bool(h.Use.SetLocked(e, c.bool(1)))
			})},
		{"is_open", params(serial), "boolean", "Whether it is a door that stands open.",
			h.ofItem(no, func(_ *call, e ecs.Entity) vm.Value { return vm.Bool(h.Store.Door.Has(e) && h.Store.Door.Get(e).Open) })},
		{"set_open", params(serial, boolean("open")), "boolean",
			"Swings a door, locked or not. False if it stands so already, or someone is in the doorway.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(moveCost)
				if h.Use.AsDoor(e) && c.bool(1) {
					return vm.Bool(h.Doors.Force(e))
				}
				return vm.Bool(h.Doors.Close(e))
			})},
	}
}

func (h *Host) itemSignals() []function {
	return []function{
		{"message", params(serial, player, text("text")), "boolean", "Shows one player up to 128 characters over the item. False for blank text.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				label := report.Text{Voice: h.Speech.VoiceOf(e, report.Label), Text: speech.Cut(c.text(2))}
				return vm.Bool(strings.TrimSpace(label.Text) != "" && h.Outbox.To(h.entity(c, 1), label))
			})},
		{"message_cliloc", params(serial, player, clilocParam, text("args").or(vm.String(""))), "boolean",
			"Shows one player a text of the client's over the item. Tabs separate args.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				label := report.Cliloc{Voice: h.Speech.VoiceOf(e, report.Label), Number: uint32(c.int(2)), Args: cutArgs(c.text(3))}
				return vm.Bool(isCliloc(c.int(2)) && h.Outbox.To(h.entity(c, 1), label))
			})},
		{"play_sound", params(serial, soundParam), "boolean", "Plays a sound (0 to 65535) where it or its carrier is, for the players within 15 tiles.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				return vm.Bool(h.playSound(c, h.placeOf(h.Inventory.Holder(e)), c.int(1)))
			})},
	}
}

func (h *Host) itemTimers() []function {
	name := text("name")
	return []function{
		{"start_timer", params(serial, name, number("seconds")), "boolean",
			"Has its on_timer called once with the name (up to 32 characters), up to a year from now. The timer is [saved until that call has an effect](saving.md#what-the-world-owes). An item has at most 32.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(timerCost)
				seconds := c.number(2)
				if inRange := seconds > 0 && seconds <= expiry.DelayMax.Seconds(); !inRange {
					h.mistake(c, "seconds must be above 0 and at most a year, not %v", seconds)
					return no
				}
				return vm.Bool(h.Expiry.StartTimer(e, speech.Cut(c.text(1)), time.Duration(seconds*float64(time.Second))))
			})},
		{"stop_timer", params(serial, name), "boolean", "Stops a timer. False if it is not running, as in its own on_timer.",
			h.ofItem(no, func(c *call, e ecs.Entity) vm.Value { return vm.Bool(h.Expiry.StopTimer(e, c.text(1))) })},
		{"timer", params(serial, name), "number?", "The seconds that a running timer has left.",
			h.ofItem(vm.Nil, func(c *call, e ecs.Entity) vm.Value {
				if left, running := h.Expiry.TimeLeft(e, c.text(1)); running {
					return vm.Number(left.Seconds())
				}
				return vm.Nil
			})},
	}
}
