package script

import (
	"io/fs"
	"slices"
	"strings"

	"moonstone/internal/suggest"
	"moonstone/lua/internal/outline"
	"moonstone/lua/vm"
)

// checkCall holds what is written out in a call of the API against its declaration.
func (c *Checker) checkCall(file scriptFile, call outline.Call, modules map[string]Module) {
	if required, ok := call.Required(); ok {
		c.checkRequire(file, call.Line, required)
		return
	}
	f, ok := c.declarationOf(call.Name, modules)
	switch count := len(call.Args); {
	case !ok:
		return
	case call.AsMethod:
		c.Warn(file.path, call.Line, "%s is called with a colon, which passes the module as its first argument; use a dot", call.Name)
		return
	case count > len(f.Params) && !slices.ContainsFunc(f.Params, func(p Param) bool { return p.rest }):
		c.Warn(file.path, call.Line, "%s takes (%s), so argument %d is ignored", call.Name, paramNames(f), len(f.Params)+1)
	case count < len(f.Params) && !call.Incomplete && !f.Params[count].optional:
		c.Warn(file.path, call.Line, "%s takes (%s), and is given no %s", call.Name, paramNames(f), f.Params[count].name)
		return
	}
	for i, constant := range call.Args[:min(len(call.Args), len(f.Params))] {
		if constant == nil {
			continue
		}
		p, value := &f.Params[i], c.host.ToLua(constant)
		if _, objection := p.read(value, true); objection != "" {
			c.Warn(file.path, call.Line, "bad argument #%d to %s (%s: %s)", i+1, call.Name, p.name, objection)
		} else if !p.accepts(c.host, value) && !c.mayDeclare(p.names, value) {
			c.Warn(file.path, call.Line, "%s", p.objection(c.host, value))
		}
	}
}

// mayDeclare reports whether a script may yet add a name to a namespace, which may be nil.
func (c *Checker) mayDeclare(names *Namespace, name vm.Value) bool {
	return names != nil && names.DeclaredBy != "" && (!c.whole || c.firstArgs[names.DeclaredBy+" "+name.String()])
}

// declarationOf is the function of the API that a name stands for, unless a script has taken the name.
func (c *Checker) declarationOf(name outline.Name, modules map[string]Module) (Function, bool) {
	last := len(name.Keys) - 1
	if name.Module != "" || last < 0 || last > 1 || c.assigned[name.Keys[0]] || c.valueOf(name).Kind() != vm.KindFunction {
		return Function{}, false
	}
	functions := modules[name.Prefix(last).String()].Functions
	if i := slices.IndexFunc(functions, func(f Function) bool { return f.Name == name.Keys[last] }); i >= 0 {
		return functions[i], true
	}
	return Function{}, false
}

func paramNames(f Function) string {
	var names []string
	for _, p := range f.Params {
		names = append(names, p.name)
	}
	return strings.Join(names, ", ")
}

func (c *Checker) checkRequire(file scriptFile, line int, required string) {
	if _, err := fs.Stat(c.host.Options.Files, fileOfModule(required)); err == nil || !c.valueOf(outline.Name{Module: required}).IsNil() {
		return
	}
	var names []string
	for _, f := range c.files {
		names = append(names, moduleOfFile(f.name))
	}
	c.Warn(file.path, line, "there is no module %q, which would be %s%s", required, c.host.PathOf(fileOfModule(required)), suggest.Hint(required, names))
}

func fileOfModule(name string) string { return strings.ReplaceAll(name, ".", "/") + ".lua" }

func moduleOfFile(name string) string { return strings.ReplaceAll(withoutExtension(name), "/", ".") }
