package operator

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/net/account"
	"moonstone/shard"
	"moonstone/systems/command"
	"moonstone/systems/packetio"
	"moonstone/systems/space"
)

// listedMax is how many accounts the command lists.
const listedMax = 20

// desk has the staff's commands about accounts, and holds connected players to their roles and bans.
type desk struct {
	world *shard.Shard
	clerk *account.Clerk
	// kicks wait for the end of the tick, when nobody's packet is being handled.
	kicks   map[uint64]string
	edition uint64 // the clerk's, at the last tick
}

func newDesk(world *shard.Shard, clerk *account.Clerk, log zerolog.Logger) *desk {
	d := &desk{world: world, clerk: clerk, kicks: map[uint64]string{}}
	for _, c := range []command.Command{
		{Name: "kick", Role: components.GameMaster, Usage: "<who> [reason]", Run: d.kick,
			Help: "Disconnects a player, given a character's name or serial or an account."},
		{Name: "ban", Role: components.GameMaster, Usage: "<who> <30m|12h|7d|2w|forever> [reason]", Run: d.ban,
			Help: "Bans an account, given its name, a character's serial or a connected character's name."},
		{Name: "unban", Role: components.GameMaster, Usage: "<account>", Run: d.unban, Help: "Lifts an account's ban."},
		{Name: "account", Role: components.Administrator, Run: d.account, Help: "Manages accounts. It chooses new passwords at random.",
			Usage: "list [prefix] | create <name> [role] | password <name> | role <name> <role> | ban <name> <length> [reason] | unban <name>"},
	} {
		if err := world.Commands.Register(c); err != nil {
			log.Warn().Err(err).Msg("a script's command hides one of the shard's own")
		}
	}
	return d
}

// reviewTicks is how often each visitor is compared with its account while no account changes. That catches
// one who was banned in the middle of logging in.
const reviewTicks = 16

func (d *desk) tick() {
	d.clerk.Collect()
	now, edition := time.Now(), d.clerk.Edition()
	everyone, turn := edition != d.edition || len(d.kicks) > 0, uint64(d.world.Clock.Now())%reviewTicks
	d.edition = edition
	for visitor := range d.world.Clients.Visitors {
		id := visitor.Account.ID
		if !everyone && id%reviewTicks != turn {
			continue
		}
		number, ban := d.clerk.Standing(id)
		if ban.InForce(now) {
			d.world.Clients.Kick(id, ban.Notice(now))
		} else if why, kicked := d.kicks[id]; kicked {
			d.world.Clients.Kick(id, why)
		} else if !visitor.Character.IsZero() {
			d.applyRole(visitor, RoleOf(number))
		}
	}
	clear(d.kicks)
}

func (d *desk) applyRole(visitor packetio.Visitor, role components.Role) {
	if d.world.Store.Mobile.Get(visitor.Character).Role == role {
		return
	}
	d.world.Store.Mobile.Edit(visitor.Character).Role = role
	d.world.Space.Note(visitor.Character, space.Restyled)
	d.world.Speech.Tell(visitor.Character, fmt.Sprintf("Your role is now %s.", role))
}

// find is the connected player whom a word names, or the zero Visitor.
func (d *desk) find(who string) (packetio.Visitor, error) {
	serial, _ := strconv.ParseUint(who, 0, 32)
	var found []packetio.Visitor
	var choices []string
	for visitor := range d.world.Clients.Visitors {
		named, choice := strings.EqualFold(visitor.Account.Name, who), "account "+visitor.Account.Name
		if e := visitor.Character; !e.IsZero() {
			if uint64(d.world.Store.SerialOf(e)) == serial {
				return visitor, nil
			}
			named = named || strings.EqualFold(d.world.Kinds.Name(e), who)
			choice = fmt.Sprintf("%#x (%s)", uint32(d.world.Store.SerialOf(e)), choice)
		}
		if named {
			found, choices = append(found, visitor), append(choices, choice)
		}
	}
	if len(found) > 1 {
		return packetio.Visitor{}, fmt.Errorf("that could be several players, so give a serial: %s", strings.Join(choices, ", "))
	}
	return cmp.Or(found...), nil
}

func (d *desk) kick(call *command.Call) error {
	if len(call.Args) == 0 {
		return command.ErrUsage
	}
	visitor, err := d.find(call.Args[0])
	if err != nil {
		return err
	}
	if visitor.Account.ID == 0 {
		return fmt.Errorf("nobody called %.40q is connected", call.Args[0])
	}
	role, _ := d.clerk.Standing(visitor.Account.ID)
	if err := checkRank(call.Role, RoleOf(role)); err != nil {
		return err
	}
	d.kicks[visitor.Account.ID] = strings.TrimSuffix("You have been disconnected by staff: "+strings.Join(call.Args[1:], " "), ": ")
	call.Reply("Disconnected the account %s.", visitor.Account.Name)
	return nil
}

func (d *desk) ban(call *command.Call) error {
	if len(call.Args) == 0 {
		return command.ErrUsage
	}
	visitor, err := d.find(call.Args[0])
	if err != nil {
		return err
	}
	serial, _ := strconv.ParseUint(call.Args[0], 0, 32)
	if away := d.world.Store.Player.Get(d.world.Store.Find(components.Serial(serial))); away != nil && visitor.Account.ID == 0 {
		return d.banOwner(call, away.AccountID, call.Args[1:])
	}
	return d.banAccount(call, cmp.Or(visitor.Account.Name, call.Args[0]), call.Args[1:])
}

// banOwner bans the account of a character who is not connected.
func (d *desk) banOwner(call *command.Call, id uint64, args []string) error {
	ban, err := parseBan(args)
	if err != nil {
		return err
	}
	return d.send(call, func(ctx context.Context, book *account.Book) (string, error) {
		record, err := book.FindID(ctx, id)
		if err != nil {
			return "", err
		}
		return Ban(record.Name, ban, call.Role)(ctx, book)
	}, "")
}

// parseBan reads a length and a reason.
func parseBan(args []string) (account.Ban, error) {
	if len(args) == 0 {
		return account.Ban{}, command.ErrUsage
	}
	return account.NewBan(time.Now(), args[0], strings.Join(args[1:], " "))
}

func (d *desk) banAccount(call *command.Call, name string, args []string) error {
	ban, err := parseBan(args)
	if err != nil {
		return err
	}
	return d.send(call, Ban(name, ban, call.Role), "")
}

func (d *desk) unban(call *command.Call) error {
	if len(call.Args) != 1 {
		return command.ErrUsage
	}
	return d.send(call, Ban(call.Args[0], account.Ban{}, call.Role), "")
}

// account takes no password, since staff commands are logged and shown as they are typed.
func (d *desk) account(call *command.Call) error {
	arg := func(n int) string {
		if n < len(call.Args) {
			return call.Args[n]
		}
		return ""
	}
	name, count, password := arg(1), len(call.Args), account.RandomPassword()
	role, roleErr := ParseRole(cmp.Or(arg(2), components.PlainPlayer.String()))
	switch verb := strings.ToLower(arg(0)); {
	case verb == "list" && count <= 2:
		return d.send(call, list(name), "")
	case verb == "password" && count == 2:
		return d.send(call, SetPassword(name, password), password)
	case verb == "ban" && count > 2:
		return d.banAccount(call, name, call.Args[2:])
	case verb == "unban" && count == 2:
		return d.send(call, Ban(name, account.Ban{}, call.Role), "")
	case (verb == "create" || verb == "role") && roleErr != nil:
		return roleErr
	case verb == "create" && (count == 2 || count == 3):
		return d.send(call, Create(name, password, role), password)
	case verb == "role" && count == 3:
		return d.send(call, SetRole(name, role), "")
	}
	return command.ErrUsage
}

func list(prefix string) Order {
	return func(ctx context.Context, book *account.Book) (string, error) {
		records, err := book.List(ctx, prefix, listedMax+1)
		var lines []string
		for _, record := range records {
			lines = append(lines, record.Name+": "+Describe(record))
		}
		if len(lines) > listedMax {
			lines[listedMax] = "There are more: give the start of a name."
		}
		return cmp.Or(strings.Join(lines, "\n"), "There are no such accounts."), err
	}
}

// send has an order carried out off the tick. A later tick replies, with the new password if there is one.
func (d *desk) send(call *command.Call, order Order, password string) error {
	return d.clerk.Send(func(ctx context.Context, book *account.Book) func() {
		reply, err := order(ctx, book)
		if err != nil {
			return func() { call.Fail(err) }
		}
		if password != "" {
			reply += "\nIts password is " + password
		}
		return func() { call.Reply("%s", reply) }
	})
}
