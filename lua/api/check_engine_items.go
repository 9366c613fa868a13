package api

import (
	"fmt"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/systems/kind"
)

// A need is what the engine relies on in one of the items that it makes.
type need struct {
	id     string
	met    func(kind.Traits) bool
	remedy string
}

func isContainer(traits kind.Traits) bool { return traits.Container }

var engineNeeds = []need{
	{template.BankBoxID, isContainer, "is no container, so no bank opens; give it a container_gump, such as 0x4A"},
	{template.BackpackID, isContainer, "is no container, so no backpack opens; give it a container_gump, such as 0x3C"},
	{template.CorpseID, isContainer, "is no container, so no corpse can be looted; give it a container_gump, such as 0x09"},
	{template.PlayerCorpseID, isContainer, "is no container, so the dead cannot get their things back; give it a container_gump, such as 0x09"},
	{template.GoldID, func(t kind.Traits) bool { return t.Stackable }, "does not stack, so sums of gold cannot be paid; set stackable = true"},
}

// checkEngineItems finds the templates that replace one of the engine's, and cannot do its job. The
// tiledata counts, so the answer is for the terrain in use.
func (h *Host) checkEngineItems() (problems problem.List) {
	catalog := h.Kinds.Catalog()
	for _, n := range engineNeeds {
		t, remedy := catalog.Item(n.id), n.remedy
		switch {
		case t == nil || catalog.Faulty && t.Graphic == 0:
			continue
		case t.Graphic == 0:
			remedy = "has no item_id, so no client can show it"
		case t.Visibility != 0:
			remedy = "is hidden from players; remove its visibility"
		case n.met(h.Kinds.TraitsOf(t)):
			continue
		}
		problems = append(problems, problem.Problem{File: t.File, Line: t.Line, Cause: fmt.Sprintf("%q %s", t.ID, remedy), Warning: true})
	}
	return problems
}
