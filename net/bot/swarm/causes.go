package swarm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"syscall"

	"moonstone/net/bot"
	"moonstone/net/uo"
)

var (
	errSilent      = fmt.Errorf("the shard answered no step for %v", silenceMax)
	errNoCharacter = errors.New("the shard would neither play nor create a character")
)

// refusals explains what little the protocol says of a refused login.
var refusals = map[uo.LoginRefusal]string{
	uo.LoginWrongPassword: "the password is wrong, or the shard creates no accounts: see --password, and the setting server.create_accounts",
	uo.LoginFault: "the shard is throttling logins: its log says which of network.new_accounts_per_address_per_hour, " +
		"network.new_accounts_per_hour, network.wrong_passwords_per_minute and network.login_queue was reached",
	uo.LoginUnknownAccount: "no account can have this name or password: see --prefix and --password",
	uo.LoginBlocked:        "the account is banned",
	uo.LoginInUse:          "the account is in use",
}

// whyFailed words a failed login. Equal causes give equal words, whichever bot met them.
func whyFailed(err error) string {
	if refused, ok := errors.AsType[bot.RefusedError](err); ok && refusals[refused.Reason] != "" {
		return refusals[refused.Reason]
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("the login took over %v", loginPatience)
	case errors.Is(err, syscall.ECONNREFUSED):
		return "nothing listens at the address: start the shard, or see --address"
	case errors.Is(err, syscall.EMFILE):
		return "this process may open no more sockets: raise ulimit -n"
	case hungUp(err):
		return "the shard hung up, as it does past network.max_connections_per_address or network.max_connections"
	}
	return rootOf(err)
}

// whyDropped words the end of a bot that was in the world.
func whyDropped(err error) string {
	if hungUp(err) {
		return "the shard hung up: its log says why"
	}
	return rootOf(err)
}

func hungUp(err error) bool {
	failure, ok := errors.AsType[*net.OpError](err)
	return errors.Is(err, io.EOF) || ok && failure.Op != "dial" && !failure.Timeout()
}

// rootOf leaves out the account and the port, which differ from bot to bot.
func rootOf(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}
