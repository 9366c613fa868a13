package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/internal/doctest"
	"moonstone/tests/shardtest"
)

func TestTheManualsCommandWaitsAndRunsAnother(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "commands.md")})
	ann, gm := w.Join("Ann"), w.JoinAs("Gem", components.GameMaster)
	expectReply(t, ann, ".countdown 2", "There is no command")
	expectReply(t, gm, ".countdown soon", "Usage: .countdown <seconds> [words]")
	expectReply(t, gm, ".help countdown", "Counts down aloud.")
	expectReply(t, gm, `.countdown 2 "Off you go"`, "2...")
	if got := textsDuring(ann, func() { w.Run(3 * time.Second) }); got != "1...\nOff you go" || !gm.Heard("Done.") {
		t.Errorf("Ann was told %q", got)
	}
}

func TestAHandlerGetsItsCallerAndArguments(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	w.Lua(`commands.register("Echo", { role = "player" }, function(call)
		call.reply(tostring(call.player) .. " " .. call.role .. " " .. table.concat(call.args, "|") .. " <" .. call.text .. ">")
	end)`)
	ann := w.Join("Ann")
	expectReply(t, ann, `.echo  d'Arc "two words" "" "open end`, `1 player d'Arc|two words||open end <d'Arc "two words" "" "open end>`)

	w.Expect("true true", `commands.execute_as(%v, "ECHO", 1.5, "a b", true), commands.execute(".echo", 7)`, ann.Thing)
	if got := textsDuring(ann, w.Tick); got != "1 player 1.5|a b|true <1.5 a b true>" {
		t.Errorf("Ann was told %q", got)
	}
	if !strings.Contains(w.Log(), "nil administrator 7 <7>") {
		t.Errorf("the console's reply is not in the log:\n%s", w.Log())
	}
}

func TestExecuteKeepsToRolesAndPlayers(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles()})
	ann, gm := w.Join("Ann"), w.JoinAs("Gem", components.GameMaster)
	w.Expect("false false false false", `commands.execute("nothing"), commands.execute_as(%v, "add", "cat"),
		commands.execute_as(%v, "help"), commands.execute_as(0, "who")`, ann.Thing, w.NPC("cat", shardtest.Start))

	w.Expect("true true", `commands.execute_as(%v, "add", "rock"), commands.execute("go", "ann", 105, 106)`, gm.Thing)
	w.Tick()
	if len(groundSeenBy(ann)) != 1 || w.Where(ann.Thing).Y != 106 {
		t.Errorf("Ann is at %v and sees %v", w.Where(ann.Thing), groundSeenBy(ann))
	}

	w.Expect("true", `commands.execute_as(%v, "add", "rock")`, gm.Thing)
	gm.Leave()
	if len(groundSeenBy(ann)) != 1 {
		t.Error("a command ran for a player who had left")
	}
}

func TestACommandThatStartsItselfTwiceSettlesAtOneATick(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	w.Lua(`runs = 0
		commands.register("breed", {}, function() runs = runs + 1 commands.execute("breed") commands.execute("breed") end)
		commands.execute("breed")`)
	w.Run(time.Second)
	w.Lua("runs = 0")
	w.Run(time.Second)
	w.Expect("40", "runs")
}

func TestMistakesInRegisteringACommandAreNamed(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	for source, want := range map[string]string{
		`commands.register("GO", {}, print)`:                 `there is a command "go" already`,
		`commands.register("two words", {}, print)`:          "cannot name a command",
		`commands.register("x", { rol = "player" }, print)`:  `did you mean "role"?`,
		`commands.register("x", { role = "wizard" }, print)`: `there is no role "wizard"`,
		`commands.register("x", { help = 1 }, print)`:        "help: string expected",
		`commands.execute("who", {})`:                        "got table",
	} {
		if _, err := w.Scripts.Eval("test.lua", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want an error with %q", source, err, want)
		}
	}
}
