package help

import (
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/layout"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/internal/wrap"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/roster"
	"moonstone/systems/speech"
)

// moongateMenu is the layout that the Help button opens in Moongate's content.
const moongateMenu = "help_menu"

// kinds is the topics of pages, by their numbers in HelpPageKindType.
var kinds = []string{"question", "bug", "suggestion", "harassment"}

var kindType = script.NewEnum("HelpPageKindType", "Question Bug Suggestion Harassment")

// The members of HelpPageStatusType.
const statusOpen, statusTaken, statusClosed = 0, 1, 2

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Help    *System
	hasMenu bool
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.hasMenu = h.Options.Shard != nil && content.Files(h.Options.Shard, "templates/gumps/"+moongateMenu+".xml") != nil
	h.DeclareEnums(kindType, script.NewEnum("HelpPageStatusType", "Open Taken Closed"))
	id, staff := script.Integer("id"), script.Integer("staff")
	h.Declare(script.Module{Name: "help", Help: "The queue of [help pages](help.md#from-scripts). No function checks a role.", Functions: []script.Function{
		script.Repeatable("settings", nil, "{ wait_seconds: integer, cooldown_minutes: integer }", "How long a player who is stuck waits to be moved, and between two moves.",
			func(script.Call) vm.Value {
				return h.ToLua(hook.Fields{"wait_seconds": h.Help.Settings.StuckWaitSeconds, "cooldown_minutes": h.Help.Settings.StuckEveryMinutes})
			}),
		script.Repeatable("nearest_city", script.Params(script.Serial), "{ town: string, x: integer, y: integer, z: integer, map: MapType }?",
			"The starting town that is nearest to a mobile, or the first if its map has none.", h.OfMobile(vm.Nil, h.nearestCity)),
		script.Repeatable("can_page", script.Params(script.Player), "{ ok: boolean, reason: string?, seconds: integer? }", `Whether create_page would take a page. The reason is "open", "wait" or "gone".`,
			func(c script.Call) vm.Value {
				why := h.forPlayer(c, h.Help.mayPage)
				fields := why.fields()
				fields["ok"] = why.reason == ""
				return h.ToLua(fields)
			}),
		script.Func("create_page", script.Params(script.Player, script.OneOf("kind", kindType), script.Text("text")), "{ id: integer?, reason: string?, seconds: integer? }",
			`Puts a page in the queue, or gives a reason as can_page does, or "text" for a blank one.`, h.createPage),
		script.Repeatable("waiting", nil, "integer", "How many pages are not closed.", func(script.Call) vm.Value { return vm.Int(h.Help.paged.Count()) }),
		script.Repeatable("pages", nil, "table[]", "Those pages, oldest first, each as page gives it.", func(c script.Call) vm.Value {
			c.Charge(luakit.SayCost * h.Help.paged.Count())
			list := h.VM.NewTable(0, 0)
			for _, sender := range h.Help.queue() {
				list.Append(h.waitingPage(sender))
			}
			return list.Value()
		}),
		script.Repeatable("page", script.Params(id), "table?", "Has `id player name account kind status text taken_by answer age_seconds map x y z online`.", h.page),
		script.Func("take", script.Params(id, staff), "boolean", "Marks a page as taken by a member of staff.",
			h.onPage(func(_ script.Call, sender ecs.Entity, by string) bool {
				h.Help.takers.Set(sender, Taker{by})
				return true
			})),
		script.Func("answer", script.Params(id, staff, script.Text("text")), "boolean", "Closes a page with an answer, which waits for a player who is offline. False for a blank one.",
			h.onPage(func(c script.Call, _ ecs.Entity, by string) bool {
				text := oneLine(c.Text(2))
				return text != "" && h.Help.answer(c.Int(0), by, text) == nil
			})),
		script.Func("close", script.Params(id, staff), "boolean", "Closes a page with no answer.",
			h.onPage(func(_ script.Call, sender ecs.Entity, _ string) bool {
				h.Help.close(sender, "")
				return true
			})),
	}})
}

// contentsMenu gives what opens the content's own menu for the Help button, and reports whether there is one.
func contentsMenu(w *feature.World) func(player ecs.Entity) bool {
	scripts := feature.Get[*script.Host](w)
	return func(player ecs.Entity) bool {
		h := script.Shared[host](scripts)
		if h == nil || !h.hasMenu || !h.AsMoongate() {
			return false
		}
		h.CallFrom(hook.Source{}, h.VM.Lookup("gump", "open"), h.SerialValue(player), moongateMenu)
		return true
	}
}

func oneLine(text string) string {
	return strings.Clone(strings.Join(wrap.Lines(strings.TrimSpace(strings.Map(speech.Printable, text)), layout.EntryLengthMax, 1), ""))
}

func (r refusal) fields() hook.Fields {
	fields := hook.Fields{}
	if r.reason != "" {
		fields["reason"] = r.reason
	}
	if r.seconds > 0 {
		fields["seconds"] = int(r.seconds)
	}
	return fields
}

func (h *host) forPlayer(c script.Call, try func(player ecs.Entity) refusal) refusal {
	c.Charge(luakit.SayCost + luakit.SenseCost*h.Help.paged.Count())
	if player := h.Entity(c, 0); h.Store.Playing(player) {
		return try(player)
	}
	return refusal{reason: "gone"}
}

func (h *host) createPage(c script.Call) vm.Value {
	if !luakit.Between(c.Int(1), 0, len(kinds)-1) {
		c.RaiseArg(2, "kind: a HelpPageKindType expected")
	}
	why := h.forPlayer(c, func(player ecs.Entity) refusal { return h.Help.send(player, kinds[c.Int(1)], oneLine(c.Text(2))) })
	if why.reason != "" {
		return h.ToLua(why.fields())
	}
	return h.ToLua(hook.Fields{"id": h.Help.lastNumber})
}

func (h *host) nearestCity(c script.Call, e ecs.Entity) vm.Value {
	towns, from := h.Help.Roster.Towns(), h.PlaceOf(e)
	if c.Charge(len(towns)); len(towns) == 0 {
		return vm.Nil
	}
	distance := func(t roster.Town) int {
		const otherMap = 1 << 20
		if t.Place.Facet != from.Facet {
			return otherMap
		}
		return max(t.Place.X-from.X, from.X-t.Place.X, t.Place.Y-from.Y, from.Y-t.Place.Y)
	}
	town := slices.MinFunc(towns, func(a, b roster.Town) int { return distance(a) - distance(b) })
	return h.ToLua(luakit.WithPlace(town.Place, hook.Fields{"town": town.Name}))
}

func (h *host) onPage(act func(c script.Call, sender ecs.Entity, by string) bool) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		c.Charge(luakit.CommandCost + h.Help.paged.Count())
		sender, err := h.Help.senderOf(c.Int(0))
		staff, there := h.Mobile(c, 1)
		return vm.Bool(err == nil && there && act(c, sender, h.Kinds.Name(staff)))
	}
}

func (h *host) page(c script.Call) vm.Value {
	c.Charge(luakit.SayCost + h.Help.paged.Count() + len(h.Help.closed))
	if sender, err := h.Help.senderOf(c.Int(0)); err == nil {
		return h.waitingPage(sender)
	}
	for _, page := range h.Help.closed {
		if page.Number == c.Int(0) && h.Store.Player.Has(page.sender) {
			return h.describe(page, statusClosed)
		}
	}
	return vm.Nil
}

func (h *host) waitingPage(sender ecs.Entity) vm.Value {
	page, status := closedPage{Page: *h.Help.Pages.Get(sender), sender: sender, taker: components.ValueOf(h.Help.takers, sender).Name}, statusOpen
	if page.taker != "" {
		status = statusTaken
	}
	return h.describe(page, status)
}

func (h *host) describe(p closedPage, status int) vm.Value {
	return h.ToLua(luakit.WithPlace(p.SentFrom.Place(), hook.Fields{
		"id": p.Number, "player": h.SerialValue(p.sender), "name": h.Kinds.Name(p.sender), "account": int(h.Store.Player.Get(p.sender).AccountID),
		"kind": slices.Index(kinds, p.Topic), "status": status, "text": p.Text, "taken_by": p.taker, "answer": p.answer,
		"age_seconds": int(max(0, h.Help.now()-p.SentAt)), "online": h.Store.Playing(p.sender),
	}))
}
