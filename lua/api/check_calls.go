package api

import (
	"io/fs"
	"slices"
	"strings"

	"moonstone/internal/suggest"
	"moonstone/lua/internal/outline"
	"moonstone/lua/vm"
)

// checkCall holds what is written out in a call of the API against its declaration.
func (c *checker) checkCall(file scriptFile, call outline.Call, modules map[string]module) {
	if required, ok := call.Required(); ok {
		c.checkRequire(file, call.Line, required)
		return
	}
	f, ok := c.declarationOf(call.Name, modules)
	switch count := len(call.Args); {
	case !ok:
		return
	case call.AsMethod:
		c.warn(file.path, call.Line, "%s is called with a colon, which passes the module as its first argument; use a dot", call.Name)
		return
	case count > len(f.params) && !slices.ContainsFunc(f.params, func(p param) bool { return p.rest }):
		c.warn(file.path, call.Line, "%s takes (%s), so argument %d is ignored", call.Name, paramNames(f), len(f.params)+1)
	case count < len(f.params) && !call.Incomplete && !f.params[count].optional:
		c.warn(file.path, call.Line, "%s takes (%s), and is given no %s", call.Name, paramNames(f), f.params[count].name)
		return
	}
	for i, constant := range call.Args[:min(len(call.Args), len(f.params))] {
		if constant == nil {
			continue
		}
		p, value := &f.params[i], c.toLua(constant)
		if _, objection := p.read(value, true); objection != "" {
			c.warn(file.path, call.Line, "bad argument #%d to %s (%s: %s)", i+1, call.Name, p.name, objection)
		} else if !p.accepts(c.Host, value) && (p.names != componentNames || c.whole && !c.declared[value.String()]) {
			c.warn(file.path, call.Line, "%s", p.objection(c.Host, value))
		}
	}
}

// declarationOf is the function of the API that a name stands for, unless a script has taken the name.
func (c *checker) declarationOf(name outline.Name, modules map[string]module) (function, bool) {
	last := len(name.Keys) - 1
	if name.Module != "" || last < 0 || last > 1 || c.assigned[name.Keys[0]] || c.valueOf(name).Kind() != vm.KindFunction {
		return function{}, false
	}
	functions := modules[name.Prefix(last).String()].functions
	if i := slices.IndexFunc(functions, func(f function) bool { return f.name == name.Keys[last] }); i >= 0 {
		return functions[i], true
	}
	return function{}, false
}

func paramNames(f function) string {
	var names []string
	for _, p := range f.params {
		names = append(names, p.name)
	}
	return strings.Join(names, ", ")
}

func (c *checker) checkRequire(file scriptFile, line int, required string) {
	if _, err := fs.Stat(c.options.Files, fileOfModule(required)); err == nil || !c.valueOf(outline.Name{Module: required}).IsNil() {
		return
	}
	var names []string
	for _, f := range c.files {
		names = append(names, moduleOfFile(f.name))
	}
	c.warn(file.path, line, "there is no module %q, which would be %s%s", required, c.pathOf(fileOfModule(required)), suggest.Hint(required, names))
}

func fileOfModule(name string) string { return strings.ReplaceAll(name, ".", "/") + ".lua" }

func moduleOfFile(name string) string { return strings.ReplaceAll(withoutExtension(name), "/", ".") }
