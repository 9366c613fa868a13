package tests

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/net/account"
	"moonstone/net/bot"
	"moonstone/net/uo"
)

func (h *hosted) expectRefusal(name, password string, reason uo.LoginRefusal) {
	h.tb.Helper()
	if _, err := h.dial(name, password, netip.Addr{}); !errors.Is(err, bot.RefusedError{Reason: reason}) {
		h.tb.Errorf("%s logs in with %v, want refusal %d", name, err, reason)
	}
}

func (h *hosted) expectGone(client *bot.Bot, lastWords string) {
	h.tb.Helper()
	h.hears(client, lastWords)
	h.until("the connection to end", func() bool { return bot.Get(client, func(v *bot.View) bool { return v.Disconnected != nil }) })
}

func TestAnotherProcessChangesAConnectedPlayersRoleAndBansThem(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords, nil)
	ann, bob := h.enter(bot.Options{Account: "Ann"}), h.enter(bot.Options{Account: "Bob"})
	h.must(ann.Say(".kick Bob"))
	h.hears(ann, `There is no command "kick"`)

	h.must(h.book.SetRole(t.Context(), "ann", uint8(components.GameMaster)))
	h.hears(ann, "Your role is now game_master.")
	h.must(ann.Say(".kick bob go and rest"))
	h.expectGone(bob, "disconnected by staff: go and rest")
	h.enter(bot.Options{Account: "Bob"})

	h.must(h.book.SetBan(t.Context(), "ann", account.Ban{Reason: "abuse of power"}))
	h.expectGone(ann, "You are banned: abuse of power")
	h.expectRefusal("Ann", hostedPassword, uo.LoginBlocked)
}

func TestAGameMasterBansOnlyPlayers(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords, nil)
	h.createAccount("Gail", components.GameMaster)
	h.createAccount("Root", components.Administrator)
	gail, bob := h.enter(bot.Options{Account: "Gail"}), h.enter(bot.Options{Account: "Bob"})
	for _, step := range [][2]string{
		{".ban root forever", "Only an administrator may do that to an account with the role administrator."},
		{".kick Gail", "Only an administrator may do that to an account with the role game_master."},
		{".account role gail administrator", `There is no command "account"`},
		{".ban bob spam", `"spam" is not the length of a ban`},
		{".ban nobody 1d", `There is no such account: "nobody"`},
		{".ban bob 2h spam", "The account Bob is banned until"},
	} {
		h.must(gail.Say(step[0]))
		h.hears(gail, step[1])
	}
	h.expectGone(bob, "UTC: spam")
	h.expectRefusal("Bob", hostedPassword, uo.LoginBlocked)
	h.must(gail.Say(".unban bob"))
	h.hears(gail, "The account Bob is not banned")
	h.enter(bot.Options{Account: "Bob"})
}

func TestABanByASerialReachesAPlayerWhoHasLeft(t *testing.T) {
	h := host(t, cheapPasswords, nil)
	bob := h.enter(bot.Options{Account: "Bob"})
	serial := fmt.Sprint(bot.Get(bob, func(v *bot.View) uint32 { return v.Self.Serial }))
	bob.Close()
	h.until("Bob's leaving", func() bool {
		return h.console("who", "Players") == "Players in the world: 0." && h.metric("moonstone_sessions") == 0
	})
	h.console("ban "+serial+" 1d duping", "The account Bob is banned until")
	h.expectRefusal("Bob", hostedPassword, uo.LoginBlocked)
}

func TestKickAsksForASerialWhenANameIsShared(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords, nil)
	bob := h.enter(bot.Options{Account: "Bob"})
	impostor, err := h.dial("eve", hostedPassword, netip.Addr{})
	h.must(err)
	h.must(enterAs(h.patience(), impostor, "Bob"))
	serial := fmt.Sprintf("%#x", bot.Get(impostor, func(v *bot.View) uint32 { return v.Self.Serial }))
	h.console("kick bob", serial+" (account eve)")
	h.console("kick "+serial, "Disconnected the account eve.")
	h.expectGone(impostor, "disconnected by staff")
	h.must(bob.Say("still here"))
	h.hears(bob, "still here")
}

func TestTheConsoleMakesAccountsWithPasswordsThatStayOutOfTheLog(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords+"server.create_accounts = false", nil)
	h.expectRefusal("Ann", hostedPassword, uo.LoginWrongPassword)
	const lead = "Its password is "
	first := strings.TrimPrefix(h.console("account create Ann game_master", lead), lead)
	second := strings.TrimPrefix(h.console("account password ann", lead), lead)
	h.expectRefusal("Ann", first, uo.LoginWrongPassword)
	_, err := h.dial("Ann", second, netip.Addr{})
	h.must(err)
	h.console("account list a", "Ann: game_master")
	h.console("account role ann administrator", "has the role administrator")
	h.console("account ban ann 1w", "is banned until")
	h.console("account unban ann", "is not banned")
	h.console("account role ann", "Usage: account list")
	if log := h.log(); strings.Contains(log, first) || strings.Contains(log, second) || !h.HasAdministrator() {
		t.Errorf("a password is in the log, or there is no administrator:\n%s", log)
	}
}
