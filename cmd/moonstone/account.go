package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"golang.org/x/term"

	"moonstone/cmd/moonstone/operator"
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/store"
	"moonstone/net/account"
)

// passwordLineMax is how much of standard input is read for a password.
const passwordLineMax = 1024

// accountCommand changes the accounts in a shard's file. A running server notices within a second.
type accountCommand struct {
	Dir string `placeholder:"D" env:"MOONSTONE_DIR" help:"The shard folder, as given to serve."`

	Create   accountCreate   `cmd:"" help:"Make an account. The password is asked for, or read from standard input."`
	List     accountList     `cmd:"" help:"List the accounts, with their roles and bans."`
	Password accountPassword `cmd:"" help:"Change a password. It is asked for, or read from standard input."`
	Role     accountRole     `cmd:"" help:"Change a role."`
	Ban      accountBan      `cmd:"" help:"Keep an account out, and disconnect its player."`
	Unban    accountUnban    `cmd:"" help:"Lift a ban."`
}

type accountName struct {
	Name string `arg:"" help:"The account's name, in any letter case."`
}

type accountCreate struct {
	accountName
	Role string `default:"player" help:"One of player, game_master and administrator."`
}

// Run makes the account.
func (c *accountCreate) Run(env *environment, parent *accountCommand) error {
	role, err := operator.ParseRole(c.Role)
	if err != nil {
		return err
	}
	password, err := readPassword(env)
	if err != nil {
		return err
	}
	return parent.carryOutIn(env, true, operator.Create(c.Name, password, role))
}

type accountList struct{}

// Run prints a table.
func (*accountList) Run(env *environment, parent *accountCommand) error {
	return parent.carryOut(env, func(ctx context.Context, book *account.Book) (string, error) {
		records, err := book.List(ctx, "", -1)
		var text strings.Builder
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		fmt.Fprint(table, "ID\tNAME\tCREATED\tSTANDING")
		for _, r := range records {
			fmt.Fprintf(table, "\n%d\t%s\t%s\t%s", r.ID, r.Name, r.Created.UTC().Format(time.DateOnly), operator.Describe(r))
		}
		table.Flush()
		return text.String(), err
	})
}

type accountPassword struct{ accountName }

// Run changes the password.
func (c *accountPassword) Run(env *environment, parent *accountCommand) error {
	password, err := readPassword(env)
	if err != nil {
		return err
	}
	return parent.carryOut(env, operator.SetPassword(c.Name, password))
}

type accountRole struct {
	accountName
	Role string `arg:"" help:"One of player, game_master and administrator."`
}

// Run changes the role.
func (c *accountRole) Run(env *environment, parent *accountCommand) error {
	role, err := operator.ParseRole(c.Role)
	if err != nil {
		return err
	}
	return parent.carryOut(env, operator.SetRole(c.Name, role))
}

type accountBan struct {
	accountName
	For    string `default:"forever" help:"How long: forever, or such as 30m, 12h, 7d or 2w."`
	Reason string `help:"What the player and the log are told."`
}

// Run bans the account.
func (c *accountBan) Run(env *environment, parent *accountCommand) error {
	ban, err := account.NewBan(time.Now(), c.For, c.Reason)
	if err != nil {
		return err
	}
	return parent.carryOut(env, operator.Ban(c.Name, ban, components.Administrator))
}

type accountUnban struct{ accountName }

// Run lifts the ban.
func (c *accountUnban) Run(env *environment, parent *accountCommand) error {
	return parent.carryOut(env, operator.Ban(c.Name, account.Ban{}, components.Administrator))
}

// carryOut runs an order on the accounts of a shard that has been saved.
func (c *accountCommand) carryOut(env *environment, order operator.Order) error {
	return c.carryOutIn(env, false, order)
}

// carryOutIn may begin the world, in a folder that --dir names.
func (c *accountCommand) carryOutIn(env *environment, beginsWorld bool, order operator.Order) error {
	dir := storeDir(c.Dir)
	files, err := openContent(dir)
	if err != nil {
		return err
	}
	set, problems := settings.Load(files)
	if err := problems.Err(); err != nil {
		return err
	}
	// Run in the wrong place, a command would otherwise begin a second world there.
	if _, err := os.Stat(filepath.Join(dir, store.Name)); err != nil && (!beginsWorld || c.Dir == "") {
		return fmt.Errorf("there is no saved shard in %q: name its folder with --dir, or start it once first (%w)", dir, err)
	}
	file, err := openWorld(dir, store.OpenShared)
	if err != nil {
		return err
	}
	defer file.Close()
	book, err := operator.OpenBook(env.ctx, file.DB(), set.Network)
	if err != nil {
		return err
	}
	reply, err := order(env.ctx, book)
	if err == nil {
		_, err = fmt.Fprintln(env.stdout, reply)
	}
	return err
}

// readPassword asks twice on a terminal, and otherwise takes the first line of standard input.
func readPassword(env *environment) (string, error) {
	if !isTerminal(env.stdin) {
		lines := bufio.NewScanner(io.LimitReader(env.stdin, passwordLineMax))
		lines.Scan()
		return strings.TrimPrefix(lines.Text(), "\ufeff"), lines.Err()
	}
	first, err := askWithoutEcho(env, "Password: ")
	if err != nil {
		return "", err
	}
	second, err := askWithoutEcho(env, "The same again: ")
	if err == nil && first != second {
		err = errors.New("the two passwords differ; nothing has changed")
	}
	return first, err
}

// askWithoutEcho reads a line without echo. In raw mode Ctrl-C ends the read, so the terminal is always restored.
func askWithoutEcho(env *environment, prompt string) (string, error) {
	fd := int(env.stdin.(*os.File).Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	defer term.Restore(fd, before) //nolint:errcheck // there is no remedy
	line, err := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{env.stdin, env.stderr}, "").ReadPassword(prompt)
	if errors.Is(err, io.EOF) {
		err = errors.New("no password was given; nothing has changed")
	}
	return line, err
}
