package vm

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// compileCost is what starting the compiler costs; each token costs more.
const compileCost = 200

// RunFile runs a file of Options.Files, such as "mobiles/orc.lua", under the per-chunk budget and
// returns its results. The top level of a file cannot suspend. The error is an *Error.
func (vm *VM) RunFile(name string) ([]Value, error) { return vm.loadFile(name, true) }

// CompileFile gives the error, if any, that would keep RunFile from starting the file.
func (vm *VM) CompileFile(name string) error {
	_, err := vm.loadFile(name, false)
	return err
}

func (vm *VM) loadFile(name string, run bool) ([]Value, error) {
	file := vm.displayName(name)
	source, err := vm.readFile(name)
	if err != nil {
		return nil, errorAt(file, 0, err.Error())
	}
	return vm.loadChunk(file, source, run)
}

// RunString is RunFile for source text. Errors give name as the file, with no prefix.
func (vm *VM) RunString(name, source string) ([]Value, error) {
	return vm.loadChunk(name, source, true)
}

// CompileString is CompileFile for source text.
func (vm *VM) CompileString(name, source string) error {
	_, err := vm.loadChunk(name, source, false)
	return err
}

func (vm *VM) loadChunk(name, source string, run bool) ([]Value, error) {
	script := vm.scriptNamed(name)
	main := vm.newBuiltIn(name, func(c *Call) {
		slot := c.th.top
		c.give(vm.compile(name, withoutPreamble(source), vm.globals.pack(), script))
		if run {
			c.th.call(slot, allResults)
		}
	})
	result := vm.runHere(main.unpack(), nil, vm.chunkBudget(script))
	if result.Err != nil {
		if result.Err.File == "" {
			result.Err.File = name
		}
		return nil, result.Err
	}
	return slices.Clone(result.Values), nil
}

func (vm *VM) chunkBudget(script scriptID) allowance {
	return allowance{vm.limits.InstructionsPerChunk, vm.limits.MemoryPerChunk, script, false}
}

func (vm *VM) displayName(name string) string { return path.Join(vm.options.PathPrefix, name) }

func (vm *VM) readFile(name string) (string, error) {
	if vm.options.Files == nil {
		return "", fs.ErrNotExist
	}
	file, err := vm.options.Files.Open(name)
	if err != nil {
		return "", withoutPath(err)
	}
	defer file.Close()
	// One byte too many is enough for compile to refuse it.
	data, err := io.ReadAll(io.LimitReader(file, int64(vm.limits.StringLength)+int64(len(byteOrderMark))+1))
	return string(data), withoutPath(err)
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

const byteOrderMark = "\xef\xbb\xbf"

// withoutPreamble drops a byte order mark, and turns a first line such as "#!" into a comment.
func withoutPreamble(source string) string {
	source = strings.TrimPrefix(source, byteOrderMark)
	if strings.HasPrefix(source, "#") {
		return "--" + source
	}
	return source
}

// compile makes a function of source, or raises its syntax error.
func (vm *VM) compile(name, source string, environment packed, script scriptID) packed {
	if strings.HasPrefix(source, "\x1b") {
		panic(errorAt(name, 0, "attempt to load a binary chunk: only Lua source text is accepted"))
	}
	vm.reserveString(len(source))
	vm.charge(compileCost + len(source)/2)
	main, line, err := vm.parse(vm.screen(name, source))
	if err != nil {
		panic(errorAt(name, line, tidySyntaxError(err.Error())))
	}
	vm.adopt(main, name)
	c := vm.newClosure(main, script)
	c.upValues[0] = closedUpValue(environment)
	return c.pack()
}

// adopt names compiled code, and charges for it.
func (vm *VM) adopt(p *prototype, name string) {
	p.source = name
	vm.allocate(len(p.lines)*instructionBytes + len(p.constants)*slotBytes)
	for _, inner := range p.functions {
		vm.adopt(inner, name)
	}
}

func baseLoad(c *Call) {
	vm, environment := c.th.vm, c.th.vm.globals.pack()
	if c.count >= 4 {
		environment = c.arg(4)
	}
	source, isText := vm.toText(c.arg(1))
	name, mode := c.stringArgOr(2, source), c.stringArgOr(3, "t")
	if !isText {
		c.kindArg(1, KindFunction)
		name = c.stringArgOr(2, "=(load)")
	}
	failure := c.catch(func() {
		if !isText {
			source = readPieces(c)
		}
		if !strings.Contains(mode, "t") {
			c.th.throw(packString("attempt to load a text chunk (mode is '" + mode + "')"))
		}
		c.give(vm.compile(chunkName(name), source, environment, vm.budget.script))
	})
	if failure != nil {
		c.give(packedNil, failure.value)
	}
}

func readPieces(c *Call) string {
	source := textBuffer{vm: c.th.vm}
	for {
		piece := c.th.apply(c.arg(1))
		text, ok := piece.text()
		if !ok && !piece.IsNil() {
			c.Raise("reader function must return a string")
		}
		if text == "" {
			return source.String()
		}
		source.add(text)
	}
}

// chunkName is how errors show a name given to load.
func chunkName(name string) string {
	const longest, longestSource = 59, 45
	switch {
	case strings.HasPrefix(name, "@") && len(name) > longest+1:
		return "..." + name[len(name)-longest+3:]
	case strings.HasPrefix(name, "@"), strings.HasPrefix(name, "="):
		return strings.Clone(name[1:min(len(name), longest+1)])
	}
	line, _, cut := strings.Cut(name[:min(len(name), longestSource)], "\n")
	if cut || len(name) >= longestSource {
		line += "..."
	}
	return `[string "` + line + `"]`
}

func (vm *VM) openPackage() {
	vm.openModule("package", nil).setField("loaded", vm.loaded.pack())
	vm.register(vm.globals, library{{"load", baseLoad}, {"require", require}})
}

func require(c *Call) {
	vm, name := c.th.vm, c.stringArg(1)
	if module := vm.loaded.field(name); module.Truthy() {
		c.give(module)
		return
	}
	c.Charge(compileCost + len(name))
	relative := strings.ReplaceAll(name, ".", "/") + ".lua"
	if !fs.ValidPath(relative) || strings.HasSuffix(name, ".") || name == "" || strings.ContainsAny(name, "\\:\x00") {
		c.Raise("invalid module name '%s': write folder.file, such as 'common.shop'", name)
	}
	file := vm.displayName(relative)
	if at := slices.Index(vm.requiring, file); at >= 0 {
		c.Raise("modules require each other: %s -> %s", strings.Join(vm.requiring[at:], " -> "), file)
	}
	source, err := vm.readFile(relative)
	if err != nil {
		c.Raise("module '%s' not found: %s: %v", name, file, err)
	}

	// A module that waited would be seen half loaded by every other script.
	mayWait := vm.budget.mayWait
	vm.requiring, vm.budget.mayWait = append(vm.requiring, file), false
	c.th.loading++
	defer func() {
		vm.requiring, vm.budget.mayWait = vm.requiring[:len(vm.requiring)-1], mayWait
		c.th.loading--
	}()
	main := vm.compile(file, withoutPreamble(source), vm.globals.pack(), vm.scriptNamed(file))
	if module := c.th.apply(main, packString(name), packString(file)); !module.IsNil() {
		vm.loaded.setField(name, module)
	} else if vm.loaded.field(name).IsNil() {
		vm.loaded.setField(name, packBool(true))
	}
	c.give(vm.loaded.field(name))
}
