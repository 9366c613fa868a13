// Moonstone hosts an Ultima Online shard, and has the tools to write and measure one.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
	"github.com/rs/zerolog"
	"golang.org/x/term"

	"moonstone/internal/version"
)

type commands struct {
	LogLevel string           `help:"The least important log lines to show: ${enum}." enum:"debug,info,warn,error" default:"info" env:"MOONSTONE_LOG_LEVEL"`
	Version  kong.VersionFlag `help:"Print the commit and the save format."`

	Serve serveCommand `cmd:"" default:"withargs" help:"Host the shard. This is the default command."`
	Init  initCommand  `cmd:"" help:"Write a shard folder to change. It never overwrites."`
	Check checkCommand `cmd:"" help:"Report every problem in a shard folder's content."`
	Test  testCommand  `cmd:"" help:"Run a shard folder's *_test.lua scenarios on a simulated clock."`
	Lua   luaCommand   `cmd:"" help:"Run a Lua file in the scripts' sandbox."`
	Probe probeCommand `cmd:"" help:"Answer rows of questions about steps, sight or paths."`
	Bench benchCommand `cmd:"" help:"Measure a large population of NPCs."`
	Bots  botsCommand  `cmd:"" help:"Load a running shard with headless clients that walk, talk and open menus."`

	Account accountCommand `cmd:"" help:"Manage accounts, roles and bans."`
	Backup  backupCommand  `cmd:"" help:"Copy the saved world, also while the shard runs."`
	Restore restoreCommand `cmd:"" help:"Put a backup in place of the saved world."`
	Import  importCommand  `cmd:"" help:"Turn another server's data into content."`
	Export  exportCommand  `cmd:"" help:"Write files for other programs."`
}

// environment is all that a command knows of the process. Results go to stdout and logs to stderr.
type environment struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	log            zerolog.Logger
}

// gcPercent trades memory for rarer collections. With 2,000 players one takes a core for several ticks.
const gcPercent = 300

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err := run(&environment{ctx: untilSignalled(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}, os.Args[1:]); err != nil {
		fail(err)
	}
}

func run(env *environment, args []string) error {
	var cli commands
	parser := kong.Must(&cli, kong.Name("moonstone"), kong.Writers(env.stdout, env.stderr), kong.Vars{"version": version.String()},
		kong.Description("An entity-component-system engine that hosts an Ultima Online shard."))
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see moonstone --help)", err)
	}
	level, err := zerolog.ParseLevel(cli.LogLevel)
	if err != nil {
		return err
	}
	env.log = zerolog.New(logOutput(env.stderr)).Level(level).With().Timestamp().Logger()
	return command.Run(env)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
