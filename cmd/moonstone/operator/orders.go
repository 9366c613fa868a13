package operator

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/net/account"
)

// Order is a change to the accounts, from the command line or from staff. It gives what to tell them.
type Order func(ctx context.Context, book *account.Book) (string, error)

// RoleOf is the role with a stored number. One that this version does not know grants nothing.
func RoleOf(number uint8) components.Role {
	if int(number) >= len(components.RoleNames) {
		return components.PlainPlayer
	}
	return components.Role(number)
}

// ParseRole reads a role's name.
func ParseRole(name string) (components.Role, error) {
	role := slices.Index(components.RoleNames, strings.ToLower(name))
	if role < 0 {
		return 0, fmt.Errorf("there is no role %.40q: the roles are %s", name, strings.Join(components.RoleNames, ", "))
	}
	return components.Role(role), nil
}

// Create orders a new account.
func Create(name, password string, role components.Role) Order {
	return func(ctx context.Context, book *account.Book) (string, error) {
		record, err := book.Create(ctx, name, password, uint8(role))
		return fmt.Sprintf("Created the account %s, with the role %s.", record.Name, role) + lengthWarning("name", record.Name) + lengthWarning("password", password), err
	}
}

// loginScreenMax is how many characters the fields of ClassicUO's login screen take.
const loginScreenMax = 16

func lengthWarning(what, text string) string {
	if length := utf8.RuneCountInString(text); length > loginScreenMax {
		return fmt.Sprintf("\nWarning: the %s has %d characters. That works in the browser, but a UO client's login screen takes only %d.", what, length, loginScreenMax)
	}
	return ""
}

// SetPassword orders a new password.
func SetPassword(name, password string) Order {
	return func(ctx context.Context, book *account.Book) (string, error) {
		return fmt.Sprintf("Changed the password of %s.", name) + lengthWarning("password", password), book.SetPassword(ctx, name, password)
	}
}

// SetRole orders a new role.
func SetRole(name string, role components.Role) Order {
	return func(ctx context.Context, book *account.Book) (string, error) {
		return fmt.Sprintf("The account %s has the role %s.", name, role), book.SetRole(ctx, name, uint8(role))
	}
}

// Ban orders a ban, or with the zero Ban its end, in the name of a role.
func Ban(name string, ban account.Ban, by components.Role) Order {
	return func(ctx context.Context, book *account.Book) (string, error) {
		record, err := book.Find(ctx, name)
		if err = cmp.Or(err, checkRank(by, RoleOf(record.Role))); err != nil {
			return "", err
		}
		state := "not banned"
		if ban != (account.Ban{}) {
			state = ban.String()
		}
		return fmt.Sprintf("The account %s is %s", record.Name, state), book.SetBan(ctx, name, ban)
	}
}

func checkRank(by, target components.Role) error {
	if by < components.Administrator && target >= by {
		return fmt.Errorf("only an administrator may do that to an account with the role %s", target)
	}
	return nil
}

// Describe is an account's role and any ban in force.
func Describe(record account.Record) string {
	if record.Ban.InForce(time.Now()) {
		return fmt.Sprintf("%s, %s", RoleOf(record.Role), record.Ban)
	}
	return RoleOf(record.Role).String()
}
