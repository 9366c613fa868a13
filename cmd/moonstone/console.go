package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"moonstone/shard"
	"moonstone/systems/command"
)

const (
	// consoleLineMax is the most bytes in a line typed. A longer one is refused.
	consoleLineMax = 4096
	// consoleRepliesMax is how many lines may wait for standard output. Past it they are dropped and
	// counted, since the tick never waits for a reader.
	consoleRepliesMax = 16384
)

// console carries commands from standard input to the tick, and their replies to standard output.
type console struct {
	env      *environment
	commands *command.System
	replies  chan string
	dropped  atomic.Int64
	inLua    bool // each line goes to the command lua
}

// startConsole takes commands from standard input. When that ends, the shard runs on.
func startConsole(env *environment, world *shard.Shard) {
	if env.stdin == nil {
		return
	}
	ignoreConsoleSignals()
	c := &console{env: env, commands: world.Commands, replies: make(chan string, consoleRepliesMax)}
	go c.read()
	go c.write()
}

func (c *console) read() {
	input := bufio.NewReaderSize(c.env.stdin, consoleLineMax)
	for overlong := false; c.env.ctx.Err() == nil; {
		line, more, err := input.ReadLine()
		switch {
		case errors.Is(err, syscall.EIO): // the process is in the background, and may be brought back
			time.Sleep(time.Second)
		case err != nil:
			if !errors.Is(err, io.EOF) {
				c.env.log.Info().Err(err).Msg("standard input cannot be read, so there is no console")
			}
			return
		case more && !overlong:
			c.reply(fmt.Sprintf("That line is longer than %d bytes, and was not run.", consoleLineMax))
		case !overlong:
			c.enter(strings.TrimPrefix(string(line), "\uFEFF"))
		}
		overlong = more
	}
}

func (c *console) enter(line string) {
	switch word := strings.ToLower(strings.TrimSpace(line)); {
	case c.inLua && word == "exit":
		c.inLua, line = false, "lua" // which drops an unfinished statement
	case c.inLua && word != "":
		line = "lua " + line
	case word == "lua" || word == command.Prefix+"lua":
		c.inLua = true
		c.reply("Each line is Lua now, until exit.")
	}
	c.commands.Type(c.env.ctx, line, c.reply)
}

func (c *console) reply(line string) {
	select {
	case c.replies <- line:
	default:
		c.dropped.Add(1)
	}
}

func (c *console) write() {
	for {
		select {
		case line := <-c.replies:
			fmt.Fprintln(c.env.stdout, line)
			if len(c.replies) == 0 && c.dropped.Load() > 0 {
				c.env.log.Warn().Int64("lines", c.dropped.Swap(0)).Msg("standard output was read too slowly, so replies to the console were dropped")
			}
		case <-c.env.ctx.Done():
			return
		}
	}
}
