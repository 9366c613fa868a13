package commands

import (
	"errors"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/command"
	"moonstone/systems/hook"
)

// commandArgsMax is how many arguments a script may give a command.
const commandArgsMax = 32

func (h *host) commandNames() *script.Namespace {
	return &script.Namespace{
		Kind: "command",
		Has:  func(_ *script.Host, name string) bool { return h.Commands.Has(name) },
		All:  func(*script.Host) []string { return h.Commands.Names() },
	}
}

var commandOptions = []string{"role", "help", "usage"}

func (h *host) commandsModule() script.Module {
	return script.Module{Name: "commands", Help: "Adds and runs commands. See [Commands](commands.md).", Functions: []script.Function{
		script.Func("register", script.Params(script.Text("name"), script.Table("options"), script.Callback("fn")), "",
			"Adds a command. The options are role (default \"game_master\"), help and usage. fn gets the call, and may wait. A name that is taken is an error.",
			h.registerCommand),
		script.Func("execute", script.Params(script.Text("name").Naming(h.commandNames()), script.Rest), "boolean",
			"Starts a command as the console, on the next tick; its replies are logged. False if there is no such command, or too many have been started.",
			func(c script.Call) vm.Value { return h.startCommand(c, ecs.Entity{}, 0) }),
		script.Func("execute_as", script.Params(script.Player, script.Text("name").Naming(h.commandNames()), script.Rest), "boolean", "As execute, but as if the player had typed it, with the player's role.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value { return h.startCommand(c, e, 1) })),
	}}
}

// startCommand starts the command that argument i names, with the arguments after it.
func (h *host) startCommand(c script.Call, as ecs.Entity, i int) vm.Value {
	c.Charge(luakit.CommandCost)
	var args []string
	for n := i + 2; n <= c.NumArgs(); n++ {
		if kind := c.Arg(n).Kind(); kind != vm.KindString && kind != vm.KindNumber && kind != vm.KindBool {
			c.RaiseArg(n, "string, number or boolean expected, got %s", kind)
		}
		if len(args) == commandArgsMax {
			c.RaiseArg(n, "a command takes at most %d arguments", commandArgsMax)
		}
		args = append(args, luakit.CutArgs(c.Arg(n).String()))
	}
	return vm.Bool(h.Commands.Start(as, luakit.CutArgs(c.Text(i)), args))
}

func (h *host) registerCommand(c script.Call) vm.Value {
	c.Charge(luakit.CommandCost)
	given := map[string]string{"role": components.GameMaster.String()}
	options, _ := c.Value(1).AsTable()
	luakit.RefuseUnknownOptions(c, 2, options, commandOptions)
	for key, value := range options.All() {
		name := key.String()
		words, ok := value.AsString()
		if !ok {
			c.RaiseArg(2, "options: %s: string expected, got %s", name, value.Kind())
		}
		given[name] = luakit.CutArgs(words)
	}
	role := slices.Index(components.RoleNames, given["role"])
	if role < 0 {
		c.RaiseArg(2, "options: there is no role %.40q: use one of %q", given["role"], components.RoleNames)
	}
	handler := h.Keep(c.Value(2))
	err := h.RegisterCommand(command.Command{
		Name: c.Text(0), Role: components.Role(role), Help: given["help"], Usage: given["usage"],
		Run: func(use *command.Call) error {
			if !h.Queue(script.Job{Start: func() (vm.Value, []any) { return handler.Value, []any{h.commandCall(use)} }}) {
				return errors.New("the scripts are too busy; try again")
			}
			return nil
		},
	})
	if err != nil {
		h.Release(handler)
		c.RaiseArg(1, "name: %v", err)
	}
	return vm.Nil
}

// commandCall is the table that a command's handler gets.
func (h *host) commandCall(use *command.Call) hook.Fields {
	args := h.VM.NewTable(len(use.Args), 0)
	for _, arg := range use.Args {
		args.Append(vm.String(arg))
	}
	answer := func(name string, takes []script.Param, send func(c script.Call)) vm.Value {
		return h.NewFunction(script.Function{Name: name, Params: takes, Run: func(c script.Call) vm.Value {
			c.Charge(luakit.CommandCost)
			send(c)
			return vm.Nil
		}})
	}
	fields := hook.Fields{
		"role": use.Role.String(), "args": args.Value(), "text": use.Text,
		"reply": answer("reply", script.Params(script.Text("text")), func(c script.Call) { use.Reply("%s", luakit.CutArgs(c.Text(0))) }),
		"usage": answer("usage", nil, func(script.Call) { use.Fail(command.ErrUsage) }),
	}
	if !use.Player.IsZero() {
		fields["player"] = h.Store.SerialOf(use.Player)
	}
	return fields
}
