package api

import (
	"errors"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/command"
	"moonstone/systems/hook"
)

const (
	// commandArgsMax is how many arguments a script may give a command.
	commandArgsMax = 32
	commandCost    = 10 * sayCost
)

// CommandSystems is the system behind commands.
type CommandSystems struct{ Commands *command.System }

var commandOptions = []string{"role", "help", "usage"}

func (h *Host) commandsModule() module {
	return module{name: "commands", help: "Adds and runs commands. See [Commands](commands.md).", functions: []function{
		{"register", params(text("name"), fieldsOf("options"), callback("fn")), "",
			"Adds a command. The options are role (default \"game_master\"), help and usage. fn gets the call, and may wait. A name that is taken is an error.",
			h.registerCommand},
		{"execute", params(text("name").naming(commandNames), rest), "boolean",
			"Starts a command as the console, on the next tick; its replies are logged. False if there is no such command, or too many have been started.",
			func(c *call) vm.Value { return h.startCommand(c, ecs.Entity{}, 0) }},
		{"execute_as", params(player, text("name").naming(commandNames), rest), "boolean", "As execute, but as if the player had typed it, with the player's role.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value { return h.startCommand(c, e, 1) })},
	}}
}

// startCommand starts the command that argument i names, with the arguments after it.
func (h *Host) startCommand(c *call, as ecs.Entity, i int) vm.Value {
	c.Charge(commandCost)
	var args []string
	for n := i + 2; n <= c.NumArgs(); n++ {
		if kind := c.Arg(n).Kind(); kind != vm.KindString && kind != vm.KindNumber && kind != vm.KindBool {
			c.RaiseArg(n, "string, number or boolean expected, got %s", kind)
		}
		if len(args) == commandArgsMax {
			c.RaiseArg(n, "a command takes at most %d arguments", commandArgsMax)
		}
		args = append(args, cutArgs(c.Arg(n).String()))
	}
	return vm.Bool(h.Commands.Start(as, cutArgs(c.text(i)), args))
}

func (h *Host) registerCommand(c *call) vm.Value {
	c.Charge(commandCost)
	given := map[string]string{"role": components.GameMaster.String()}
	options, _ := c.args[1].AsTable()
	refuseUnknownOptions(c, 2, options, commandOptions)
	for key, value := range options.All() {
		name := key.String()
		words, ok := value.AsString()
		if !ok {
			c.RaiseArg(2, "options: %s: string expected, got %s", name, value.Kind())
		}
		given[name] = cutArgs(words)
	}
	role := slices.Index(components.RoleNames, given["role"])
	if role < 0 {
		c.RaiseArg(2, "options: there is no role %.40q: use one of %q", given["role"], components.RoleNames)
	}
	handler := h.keep(c.args[2])
	err := h.Commands.Register(command.Command{
		Name: c.text(0), Role: components.Role(role), Help: given["help"], Usage: given["usage"],
		Run: func(use *command.Call) error {
			if !h.post(postedJob{start: func() (vm.Value, []any) { return handler.value, []any{h.commandCall(use)} }}) {
				return errors.New("the scripts are too busy; try again")
			}
			return nil
		},
	})
	if err != nil {
		h.release(handler)
		c.RaiseArg(1, "name: %v", err)
	}
	h.load.commands = append(h.load.commands, c.text(0))
	return vm.Nil
}

// commandCall is the table that a command's handler gets.
func (h *Host) commandCall(use *command.Call) hook.Fields {
	args := h.vm.NewTable(len(use.Args), 0)
	for _, arg := range use.Args {
		args.Append(vm.String(arg))
	}
	answer := func(name string, takes []param, send func(c *call)) vm.Value {
		return h.bind(function{name: name, params: takes, run: func(c *call) vm.Value {
			c.Charge(commandCost)
			send(c)
			return vm.Nil
		}})
	}
	fields := hook.Fields{
		"role": use.Role.String(), "args": args.Value(), "text": use.Text,
		"reply": answer("reply", params(text("text")), func(c *call) { use.Reply("%s", cutArgs(c.text(0))) }),
		"usage": answer("usage", nil, func(*call) { use.Fail(command.ErrUsage) }),
	}
	if !use.Player.IsZero() {
		fields["player"] = h.Store.SerialOf(use.Player)
	}
	return fields
}
