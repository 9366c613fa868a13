package api

import (
	"fmt"
	"strings"

	"moonstone/systems/hook"
)

// signature declares a hook or an event: what it is given besides the serial, and one line of help.
type signature struct {
	takes []param
	help  string
}

func about(help string, takes ...param) signature { return signature{takes, help} }

var hookSignatures = map[hook.Name]signature{
	hook.Think:             about("Runs every think_interval_ms while the NPC is awake."),
	hook.Spawn:             about("Runs once, when the NPC is made."),
	hook.Speech:            about("A player speaks in earshot.", integer("speaker"), text("text"), fieldsOf("keywords"), integer("type")),
	hook.MobileInRange:     about("A mobile comes within sense_range.", integer("other")),
	hook.MobileKilled:      about("A mobile nearby is killed. victim has its name, template, corpse, map, x, y and z.", integer("killed"), integer("killer"), fieldsOf("victim")),
	hook.Death:             about("The NPC dies.", integer("corpse"), integer("killer")),
	hook.DragDrop:          about("A player drops an item on the NPC. Give true to accept it.", integer("giver"), integer("item")),
	hook.ContextMenu:       about("Gives the entries that the script adds to its context menu.", player),
	hook.ContextMenuSelect: about("A player chooses one of those entries.", player, text("id")),
	hook.Behaviour:         about("A native behaviour has news.", text("behaviour"), text("event"), anything("other")),
	hook.Use:               about("A player double-clicks it. Give true to replace what would happen.", integer("user")),
	hook.MoveOver:          about("A player steps on the item.", player),
	hook.NPCMoveOver:       about("An NPC steps on the item.", integer("npc")),
	hook.Equip:             about("The item has been put on.", integer("wearer")),
	hook.Unequip:           about("The item has been taken off.", integer("wearer")),
	hook.Pickup:            about("The item has been lifted.", integer("picker")),
	hook.Drop:              about("The item has been dropped.", integer("dropper")),
	hook.CanPickUp:         about("Give false to keep the item from being lifted.", integer("picker")),
	hook.CanDrop:           about("Give false to keep the item from being dropped.", integer("dropper")),
	hook.CanEquip:          about("Give false to keep the item from being put on.", integer("wearer")),
	hook.CanInsert:         about("Give false to keep an item out of the container.", integer("mobile"), integer("item")),
	hook.Timer:             about("A timer of item.start_timer has run out.", text("name")),
	hook.Create:            about("Runs once, when the item is made."),
	hook.Darkness:          about("It has become dark, or light.", boolean("dark")),
}

var accountID = integer("account_id")

var eventSignatures = map[hook.Event]signature{
	hook.CharacterCreated:           about("A character is made.", accountID, integer("race"), integer("gender"), integer("map"), x, y, z),
	hook.CharacterDeletionRequested: about("A character is deleted.", accountID),
	hook.CharacterEnteredWorld:      about("A character enters the world.", accountID, integer("map"), x, y, z),
	hook.CharacterLeftWorld:         about("A character leaves the world.", accountID, integer("map"), x, y, z),
	hook.MenuOpened:                 about("A player opens a menu."),
	hook.MenuClosed:                 about("A player's menu closes.", text("reason")),
	hook.MenuSelected:               about("A player chooses from a menu. It has the rest of an action's context too.", text("kind"), fieldsOf("target")),
	hook.PlayerSay:                  about("A player speaks.", text("text"), integer("type")),
	hook.PlayerRegionChanged:        about("A player passes into another region.", maybeText("previous"), maybeText("current"), integer("map"), x, y, z),
}

func maybeText(name string) param {
	p := text(name)
	p.optional = true
	return p
}

// shown lists what is given, after some that come first.
func (s signature) shown(first string) string {
	for _, p := range s.takes {
		first += ", " + p.signature()
	}
	return first
}

const hookFirst, eventFirst = "serial: integer", "serial: integer, name: string"

func hookReference(page *strings.Builder) {
	page.WriteString("\n## Hooks\n\nThe functions that the table of an NPC's or an item's script may have.\n\n| Hook | Meaning |\n|---|---|\n")
	for name := range hook.Names {
		fmt.Fprintf(page, "| `%s(%s)` | %s |\n", name, hookSignatures[name].shown(hookFirst), hookSignatures[name].help)
	}
	page.WriteString("\n## Events\n\nThe names that `events.on` takes.\n\n| Event | Fields | Meaning |\n|---|---|---|\n")
	for _, event := range hook.Events {
		fmt.Fprintf(page, "| `%s` | `%s` | %s |\n", event, eventSignatures[event].shown(eventFirst), eventSignatures[event].help)
	}
}

func hookDefinitions(file *strings.Builder) {
	file.WriteString("\n---Put `---@type Script` above a script's table to have its hooks completed.\n---@class Script\n")
	for name := range hook.Names {
		fmt.Fprintf(file, "---@field %s? fun(%s): any # %s\n", name, hookSignatures[name].shown(hookFirst), hookSignatures[name].help)
	}
}

// eventOverloads tell an editor which fields the handler of each event gets.
func eventOverloads(file *strings.Builder) {
	for _, event := range hook.Events {
		fmt.Fprintf(file, "---@overload fun(name: %q, fn: fun(event: { %s })): integer\n", event, eventSignatures[event].shown(eventFirst))
	}
}
