package api

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonstone/lua/vm"
)

// declared is everything that scripts are given, in the order of the reference. The global
// functions come first, as a module with no name.
func declared(more []Module) []module {
	var h Host
	modules := append([]module{{help: "Functions outside any module.", functions: h.globals()}}, h.modules()...)
	for _, m := range more {
		if m.Name == "" {
			modules[0].functions = append(modules[0].functions, m.internal().functions...)
		} else {
			modules = append(modules, m.internal())
		}
	}
	slices.SortFunc(modules, func(a, b module) int { return cmp.Compare(a.name, b.name) })
	for _, m := range modules {
		slices.SortFunc(m.functions, func(a, b function) int { return cmp.Compare(a.name, b.name) })
	}
	return modules
}

func (m module) qualified(f function) string { return strings.TrimPrefix(m.name+"."+f.name, ".") }

// Reference is docs/lua-api.md: every module, function and enum, in Markdown.
func Reference(more ...Module) string {
	var page strings.Builder
	page.WriteString("# Lua API\n\nThis page is generated from the declarations in `lua/api`, by `go test ./lua/api -update`.\n" +
		"[Scripting](scripting.md) explains hooks, events and limits.\n\n" +
		"An argument of the wrong type is an error, and so is a fraction for an integer. An enum parameter also takes a member's name.\n")
	cell := strings.NewReplacer("|", `\|`)
	for _, m := range declared(more) {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n| Function | Gives | Does |\n|---|---|---|\n", cmp.Or(m.name, "Globals"), m.help)
		for _, f := range m.functions {
			var shown []string
			for _, p := range f.params {
				shown = append(shown, p.signature())
			}
			gives := ""
			if f.returns != "" {
				gives = "`" + f.returns + "`"
			}
			fmt.Fprintf(&page, "| `%s(%s)` | %s | %s |\n", m.qualified(f), cell.Replace(strings.Join(shown, ", ")), cell.Replace(gives), cell.Replace(f.help))
		}
		if len(m.constants) > 0 {
			fmt.Fprintf(&page, "\nConstants: %s.\n", listMembers(m.constants))
		}
	}
	hookReference(&page)
	page.WriteString("\n## Enums\n\n| Enum | Members |\n|---|---|\n")
	for _, e := range enums {
		fmt.Fprintf(&page, "| `%s` | %s |\n", e.name, listMembers(e.members))
	}
	return page.String()
}

func (p param) signature() string {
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

func listMembers(members []member) string {
	var shown []string
	for _, m := range members {
		shown = append(shown, fmt.Sprintf("%s %d", m.name, m.value))
	}
	return strings.Join(shown, ", ")
}

// Definitions is the same as a file for the Lua language server.
func Definitions(more ...Module) string {
	var file strings.Builder
	file.WriteString("---@meta\n-- Moonstone's Lua API, for the Lua language server. The shard does not load this file.\n")
	for _, m := range declared(more) {
		if m.name != "" {
			fmt.Fprintf(&file, "\n---%s\n%s = {}\n", m.help, m.name)
		}
		for _, constant := range m.constants {
			fmt.Fprintf(&file, "%s.%s = %d\n", m.name, constant.name, constant.value)
		}
		for _, f := range m.functions {
			fmt.Fprintf(&file, "\n---%s\n", f.help)
			var names []string
			for _, p := range f.params {
				names = append(names, p.name)
				mark := ""
				if p.optional && !p.rest {
					mark = "?"
				}
				fmt.Fprintf(&file, "---@param %s%s %s\n", p.name, mark, p.typeName())
			}
			if f.returns != "" {
				fmt.Fprintf(&file, "---@return %s\n", f.returns)
			}
			if m.qualified(f) == "events.on" {
				eventOverloads(&file)
			}
			fmt.Fprintf(&file, "function %s(%s) end\n", m.qualified(f), strings.Join(names, ", "))
		}
	}
	for _, e := range enums {
		fmt.Fprintf(&file, "\n---@enum %[1]s\n%[1]s = {\n", e.name)
		for _, m := range e.members {
			fmt.Fprintf(&file, "    %s = %d,\n", m.name, m.value)
		}
		file.WriteString("}\n")
	}
	hookDefinitions(&file)
	return file.String()
}
