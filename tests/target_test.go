package tests

import (
	"fmt"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/dialog"
)

const pickScript = `function picked(p) if p.x then note(p.kind, p.map, p.x, p.y, p.z) else note(p.kind, p.serial) end end `

func TestTargetMustBeRealPerceivedNearAndInSight(t *testing.T) {
	s := newDialogScene(t, nil, pickScript)
	hidden, walledIn, far := s.NPC("cat", geo.Point{X: 99, Y: 99}), s.NPC("cat", geo.Point{X: 92, Y: 92}), s.NPC("cat", geo.Point{X: 106, Y: 100})
	s.Condition.Mark(hidden.Entity, components.Hidden, true)
	own, others := s.made(`item.give(ann, "lever")`), s.made(`item.give(the_clerk, "lever")`)
	const pick, anywhere = "pick(ann, picked)", "pick_location(ann, picked)"
	object := func(serial uint32) uo.TargetReply { return uo.TargetReply{Serial: serial} }
	tile := func(x, y, z int, graphic uint16) uo.TargetReply {
		return uo.TargetReply{At: geo.Point{X: x, Y: y, Z: z}, Graphic: graphic}
	}
	answer := func(ask string, reply uo.TargetReply) {
		s.run("target." + ask)
		reply.TargetCursor = bot.Get(s.ann.Bot, func(v *bot.View) uo.TargetCursor { return *v.Cursor })
		s.send(reply)
	}
	for _, c := range []struct {
		ask   string
		reply uo.TargetReply
		want  string
	}{
		{pick, object(s.clerk.Serial), fmt.Sprint("object ", s.clerk)},
		{pick, object(own.Serial), fmt.Sprint("object ", own)},
		{anywhere, object(s.lever.Serial), fmt.Sprint("object ", s.lever)},
		{"pick(ann, picked, { reach = 6, intent = 'harmful' })", object(far.Serial), fmt.Sprint("object ", far)},
		{"pick(ann, picked, { sight = false })", object(walledIn.Serial), fmt.Sprint("object ", walledIn)},
		{anywhere, tile(118, 100, 0, 0), "location 0 118 100 0"},
		{anywhere, tile(103, 103, 6, 0xB00), "location 0 103 103 6"},
		{anywhere, tile(103, 103, 0, 0xB00), "location 0 103 103 6"},
	} {
		answer(c.ask, c.reply)
		s.noted(c.want)
	}
	for _, c := range []struct {
		ask   string
		reply uo.TargetReply
		cause dialog.Cause
	}{
		{pick, object(0x7FFFFFF0), dialog.Gone},
		{pick, object(0xFFFFFFFF), dialog.Gone},
		{pick, object(hidden.Serial), dialog.Gone},
		{pick, object(others.Serial), dialog.Gone},
		{pick, object(walledIn.Serial), dialog.OutOfSight},
		{"pick(ann, picked, { reach = 5 })", object(far.Serial), dialog.OutOfRange},
		{pick, tile(101, 101, 0, 0), dialog.NotOffered},
		{anywhere, tile(119, 100, 0, 0), dialog.OutOfRange},
		{anywhere, tile(92, 92, 0, 0), dialog.OutOfSight},
		{anywhere, tile(101, 101, 40, 0), dialog.NotOffered},
		{anywhere, tile(101, 101, 0, 0xB00), dialog.NotOffered},
		{anywhere, tile(103, 103, 3, 0xB00), dialog.NotOffered},
		{"pick_location(ann, picked, { reach = 999, sight = false })", tile(300, 100, 0, 0), dialog.NotOffered},
	} {
		before := s.Dialogs.Refused()[c.cause]
		answer(c.ask, c.reply)
		s.noted("canceled nil")
		s.refused(c.cause, before+1)
	}
}

func TestTargetCursorIsOnePerPlayerAndEndsOnce(t *testing.T) {
	s := newDialogScene(t, nil, pickScript+"target.pick(ann, picked)")
	older := bot.Get(s.ann.Bot, func(v *bot.View) uo.TargetCursor { return *v.Cursor })
	s.run("target.pick(ann, picked)")
	s.send(uo.TargetReply{TargetCursor: older, Serial: s.clerk.Serial})
	s.noted("canceled nil")
	s.ann.Do(s.ann.Target(s.lever.Serial))
	s.noted(fmt.Sprint("object ", s.lever))

	s.run("target.pick(ann, picked)")
	s.ann.Do(s.ann.CancelTarget())
	s.noted("canceled nil")
	s.run("target.pick(ann, picked) note(target.cancel(ann), target.cancel(ann), target.pick(the_clerk, picked))")
	if s.noted("true false false; canceled nil"); s.ann.Is(func(v *bot.View) bool { return v.Cursor != nil }) {
		t.Error("the cancelled cursor is still up")
	}
	s.refused(dialog.Stale, 1)
	s.run("target.pick(ann, picked)")
	s.ann.Leave()
	s.noted("canceled nil")
}

func TestPromptGivesOneCleanLine(t *testing.T) {
	s := newDialogScene(t, nil, "prompt.ask(ann, note)")
	older := bot.Get(s.ann.Bot, func(v *bot.View) uo.Prompt { return *v.Prompt })
	s.run("prompt.ask(ann, note)")
	s.send(uo.PromptReply{Prompt: older, Text: "late"})
	s.ann.Do(s.ann.Reply("  two\nwords "))
	s.noted("nil; two words")
	for text, want := range map[string]string{"": "nil", "  ": "nil", strings.Repeat("é", 200): strings.Repeat("é", 128)} {
		s.run("prompt.ask(ann, note)")
		s.ann.Do(s.ann.Reply(text))
		s.noted(want)
	}
	s.run("prompt.ask(ann, note) prompt.cancel(ann)")
	s.ann.Do(s.ann.Reply("too late"))
	s.noted("nil")
}
