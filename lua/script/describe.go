package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/lua/vm"
)

// Describing is a host that can only give its Reference, Definitions and enums. It has no systems.
func Describing(declare func(*Host)) *Host {
	h := &Host{declare: declare, load: load{pending: true}}
	h.declareAll()
	return h
}

// described is the modules in the order of the reference. The global functions come first, as a module with no name.
func (h *Host) described(more []Module) []Module {
	modules := merged(merged(nil, h.declared.modules), more)
	slices.SortFunc(modules, func(a, b Module) int { return cmp.Compare(a.Name, b.Name) })
	for _, m := range modules {
		slices.SortFunc(m.Functions, func(a, b Function) int { return cmp.Compare(a.Name, b.Name) })
	}
	return modules
}

func (h *Host) describedEnums() []*Enum {
	return slices.SortedFunc(slices.Values(h.declared.enums), func(a, b *Enum) int { return cmp.Compare(a.name, b.name) })
}

func (h *Host) describedEvents() []*topic {
	return slices.SortedFunc(maps.Values(h.declared.topics), func(a, b *topic) int { return cmp.Compare(a.Name, b.Name) })
}

func (m Module) qualified(f Function) string { return strings.TrimPrefix(m.Name+"."+f.Name, ".") }

// Reference is docs/lua-api.md: every module, function and enum, in Markdown.
func (h *Host) Reference(more ...Module) string {
	var page strings.Builder
	page.WriteString("# Lua API\n\nThis page is generated from the features' declarations, by `go test ./lua/api -update`.\n" +
		"[Scripting](scripting.md) explains hooks, events and limits.\n\n" +
		"An argument of the wrong type is an error, and so is a fraction for an integer. An enum parameter also takes a member's name.\n")
	cell := strings.NewReplacer("|", `\|`)
	for _, m := range h.described(more) {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n| Function | Gives | Does |\n|---|---|---|\n", cmp.Or(m.Name, "Globals"), m.Help)
		for _, f := range m.Functions {
			var shown []string
			for _, p := range f.Params {
				shown = append(shown, p.signature())
			}
			gives := ""
			if f.Returns != "" {
				gives = "`" + f.Returns + "`"
			}
			fmt.Fprintf(&page, "| `%s(%s)` | %s | %s |\n", m.qualified(f), cell.Replace(strings.Join(shown, ", ")), cell.Replace(gives), cell.Replace(f.Help))
		}
		if len(m.Constants) > 0 {
			fmt.Fprintf(&page, "\nConstants: %s.\n", listMembers(m.Constants))
		}
	}
	h.hookReference(&page)
	page.WriteString("\n## Enums\n\n| Enum | Members |\n|---|---|\n")
	for _, e := range h.describedEnums() {
		fmt.Fprintf(&page, "| `%s` | %s |\n", e.name, listMembers(e.members))
	}
	return page.String()
}

func (p Param) signature() string {
	switch {
	case p.rest:
		return p.name
	case !p.optional:
		return p.name + ": " + p.typeName()
	case p.fallback.IsNil():
		return p.name + "?: " + p.typeName()
	case p.kind == vm.KindString:
		return fmt.Sprintf("%s: string = %q", p.name, p.fallback)
	}
	return fmt.Sprintf("%s: %s = %s", p.name, p.typeName(), p.fallback)
}

func listMembers(members []Member) string {
	var shown []string
	for _, m := range members {
		shown = append(shown, fmt.Sprintf("%s %d", m.Name, m.Value))
	}
	return strings.Join(shown, ", ")
}

// Definitions is the same as a file for the Lua language server.
func (h *Host) Definitions(more ...Module) string {
	var file strings.Builder
	file.WriteString("---@meta\n-- Moonstone's Lua API, for the Lua language server. The shard does not load this file.\n")
	for _, m := range h.described(more) {
		if m.Name != "" {
			fmt.Fprintf(&file, "\n---%s\n%s = {}\n", m.Help, m.Name)
		}
		for _, text := range m.Texts {
			fmt.Fprintf(&file, "%s.%s = \"\"\n", m.Name, text.Name)
		}
		for _, constant := range m.Constants {
			fmt.Fprintf(&file, "%s.%s = %d\n", m.Name, constant.Name, constant.Value)
		}
		for _, f := range m.Functions {
			fmt.Fprintf(&file, "\n---%s\n", f.Help)
			var names []string
			for _, p := range f.Params {
				names = append(names, p.name)
				mark := ""
				if p.optional && !p.rest {
					mark = "?"
				}
				fmt.Fprintf(&file, "---@param %s%s %s\n", p.name, mark, p.typeName())
			}
			if f.Returns != "" {
				fmt.Fprintf(&file, "---@return %s\n", f.Returns)
			}
			if m.qualified(f) == "events.on" {
				h.eventOverloads(&file)
			}
			fmt.Fprintf(&file, "function %s(%s) end\n", m.qualified(f), strings.Join(names, ", "))
		}
	}
	for _, e := range h.describedEnums() {
		fmt.Fprintf(&file, "\n---@enum %[1]s\n%[1]s = {\n", e.name)
		for _, m := range e.members {
			fmt.Fprintf(&file, "    %s = %d,\n", m.Name, m.Value)
		}
		file.WriteString("}\n")
	}
	h.hookDefinitions(&file)
	return file.String()
}

// signatures lists parameters, after some that come first.
func signatures(first string, params []Param) string {
	for _, p := range params {
		first += ", " + p.signature()
	}
	return first
}

const hookFirst = "serial: integer"

func (e Event) signature() string {
	if e.Templates != nil {
		return signatures("serial: integer, name: string, template?: string", e.Fields)
	}
	return signatures("serial: integer, name: string", e.Fields)
}

func (h *Host) hookReference(page *strings.Builder) {
	page.WriteString("\n## Hooks\n\nThe functions that the table of an NPC's or an item's script may have.\n\n| Hook | Meaning |\n|---|---|\n")
	for _, d := range h.declared.hooks {
		fmt.Fprintf(page, "| `%s(%s)` | %s |\n", d.Name, signatures(hookFirst, d.Params), d.Help)
	}
	page.WriteString("\n## Events\n\nThe names that `events.on` takes: see [Events](events.md).\n\n| Event | Fields | Meaning |\n|---|---|---|\n")
	for _, e := range h.describedEvents() {
		fmt.Fprintf(page, "| `%s` | `%s` | %s |\n", e.Name, strings.ReplaceAll(e.signature(), "|", `\|`), e.Help)
	}
}

func (h *Host) hookDefinitions(file *strings.Builder) {
	file.WriteString("\n---Put `---@type Script` above a script's table to have its hooks completed.\n---@class Script\n")
	for _, d := range h.declared.hooks {
		fmt.Fprintf(file, "---@field %s? fun(%s): any # %s\n", d.Name, signatures(hookFirst, d.Params), d.Help)
	}
}

// eventOverloads tell an editor which fields the handler of each event gets.
func (h *Host) eventOverloads(file *strings.Builder) {
	for _, e := range h.describedEvents() {
		gives := ""
		if e.isAsking {
			gives = ": (boolean?)"
		}
		fmt.Fprintf(file, "---@overload fun(name: %q, fn: fun(event: { %s })%s, only?: table): integer\n", e.Name, e.signature(), gives)
	}
}
