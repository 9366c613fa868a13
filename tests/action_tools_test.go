package tests

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/content"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/command"
	"moonstone/tests/shardtest"
)

// newToolScene is a dialogScene with the shipped tools, in which Ann has a role.
func newToolScene(t *testing.T, role components.Role) *dialogScene {
	t.Helper()
	files := map[string]string{}
	for _, name := range []string{"form", "player", "staff"} {
		name = "scripts/tools/" + name + ".lua"
		text, err := fs.ReadFile(content.Default(), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(text)
	}
	s := newDialogScene(t, files, `require("tools.player") require("tools.staff")`)
	s.Store.Mobile.Edit(s.ann.Entity).Role = role
	return s
}

// toolsOn opens the gump of a target's actions, or with no target the sky's, and gives their labels.
func (s *dialogScene) toolsOn(target shardtest.Thing) []string {
	s.T.Helper()
	if target.Serial == 0 {
		s.ann.Do(s.ann.Say(".actions sky"))
	} else {
		s.ann.Do(s.ann.AskMenu(target.Serial))
		list := bot.Get(s.ann.Bot, func(v *bot.View) *uo.ContextMenu { return v.ContextMenu })
		if list == nil || fmt.Sprint(list.Entries[len(list.Entries)-1].Cliloc) != moreEntry {
			return nil
		}
		s.choose(target, len(list.Entries)-1)
	}
	return slices.DeleteFunc(slices.Clone(s.gump().Lines[1:]), func(line string) bool { return line == "Staff" || line == "Emotes" || line == "Information" })
}

func (s *dialogScene) useTool(target shardtest.Thing, label string) {
	s.T.Helper()
	tools := s.toolsOn(target)
	if !slices.Contains(tools, label) {
		s.T.Fatalf("%v has the tools %q, and no %q", target, tools, label)
	}
	s.press(uint32(slices.Index(tools, label) + 1))
}

// fill answers the staff's form. Choice 1 is Cancel.
func (s *dialogScene) fill(choice uint32, entries ...uo.GumpEntry) {
	s.T.Helper()
	s.ann.Do(s.ann.Press(s.gump(), 1, []uint32{choice}, entries...))
	s.Tick()
}

func TestActionToolsOfPlayersShowASerialAndEmote(t *testing.T) {
	s := newToolScene(t, components.PlainPlayer)
	bob := s.Join("Bob")
	for target, want := range map[shardtest.Thing]string{s.ann.Thing: "Show serial,Bow,Salute", bob.Thing: "Show serial", s.clerk: "", s.lever: ""} {
		if got := strings.Join(s.toolsOn(target), ","); got != want {
			t.Errorf("a player's tools on %v are %q, want %q", target, got, want)
		}
	}
	if s.useTool(bob.Thing, "Show serial"); !s.ann.Heard(fmt.Sprintf("Bob: 0x%08X", bob.Serial)) {
		t.Error("no serial was shown")
	}
	if s.useTool(s.ann.Thing, "Bow"); !bob.Heard("*bows*") {
		t.Error("Bob saw no bow")
	}
}

func TestActionToolsOfStaffHealReviveAndSetDoorsAndTheSky(t *testing.T) {
	s := newToolScene(t, components.GameMaster)
	bob := s.Join("Bob")
	s.Lua("bob = %v mobile.set_stats(bob, { hits = 1 })", bob.Thing)
	s.useTool(bob.Thing, "Heal")
	s.Expect("true", "mobile.stats(bob).hits == mobile.stats(bob).hits_max")
	s.run("mobile.kill(bob)")
	s.useTool(bob.Thing, "Revive")
	s.Expect("false", "mobile.is_dead(bob)")

	s.Doors.Hang(s.lever.Entity, geo.Place{Point: geo.Point{X: 100, Y: 102}}, 0x675)
	s.Tick()
	for _, step := range [][3]string{{"Open", "Lock", "open and locked"}, {"Close", "Unlock", "shut and unlocked"}} {
		s.useTool(s.lever, step[0])
		s.useTool(s.lever, step[1])
		if s.useTool(s.lever, "Show state"); !s.ann.Heard(fmt.Sprintf("Door 0x%08X is %s.", s.lever.Serial, step[2])) {
			t.Errorf("the door is not %s", step[2])
		}
	}

	s.useTool(shardtest.Thing{}, "Time of day")
	s.fill(4)
	s.Expect("12", "world.global_light()")
	s.useTool(shardtest.Thing{}, "Time of day")
	s.fill(5)
	s.Expect("nil", "world.global_light()")
	s.useTool(shardtest.Thing{}, "Weather")
	s.fill(5)
	s.Expect("true", "world.weather(ann).kind == WeatherKindType.Snow")
}

func TestActionToolsAskBeforeDeletingWithCancelAsTheDefault(t *testing.T) {
	s := newToolScene(t, components.GameMaster)
	s.useTool(s.clerk, "Delete")
	if form := s.gump(); form.Lines[1] != "Cancel" || !strings.Contains(form.Layout, " 1 1 }") || !strings.Contains(form.Layout, " 0 2 }") {
		t.Errorf("Cancel is not the one that is ticked: %s %q", form.Layout, form.Lines)
	}
	s.fill(1)
	s.Expect("true", "mobile.name(the_clerk) ~= nil")
	s.useTool(s.clerk, "Delete")
	s.fill(2)
	s.Expect("nil", "mobile.name(the_clerk)")
}

func TestActionToolsCheckTheRoleAgainAtTheChoiceAndAtTheForm(t *testing.T) {
	s := newToolScene(t, components.GameMaster)
	s.run("mobile.set_stats(the_clerk, { hits_max = 9, hits = 1 })")
	s.toolsOn(s.clerk)
	s.Store.Mobile.Edit(s.ann.Entity).Role = components.PlainPlayer
	s.press(1)
	s.Expect("1", "mobile.stats(the_clerk).hits")

	s.Store.Mobile.Edit(s.ann.Entity).Role = components.GameMaster
	s.useTool(shardtest.Thing{}, "Time of day")
	s.Store.Mobile.Edit(s.ann.Entity).Role = components.PlainPlayer
	s.fill(4)
	s.Expect("nil", "world.global_light()")
}

func TestActionToolsKickAndBanThroughTheCommandsWithAReason(t *testing.T) {
	s := newToolScene(t, components.GameMaster)
	bob := s.Join("Bob")
	var ran []string
	for _, name := range []string{"kick", "ban"} { // serve has the real ones, with its accounts
		s.Commands.MustRegister(command.Command{Name: name, Role: components.GameMaster, Run: func(call *command.Call) error {
			ran = append(ran, fmt.Sprint(call.Player == s.ann.Entity, " ", name, " ", call.Text))
			return nil
		}})
	}
	s.useTool(bob.Thing, "Kick")
	s.fill(2, uo.GumpEntry{ID: 1, Text: " "})
	s.fill(2, uo.GumpEntry{ID: 1, Text: "too loud"})
	s.useTool(bob.Thing, "Ban")
	bob.Teleport(fromStart(40, 0)) // running off does not void the form
	s.fill(4, uo.GumpEntry{ID: 1, Text: "duping"})
	if want := []string{fmt.Sprintf("true kick %d too loud", bob.Serial), fmt.Sprintf("true ban %d 7d duping", bob.Serial)}; !slices.Equal(ran, want) {
		t.Errorf("the tools ran %q, want %q", ran, want)
	}
}
