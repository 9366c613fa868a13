package papers

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/internal/features/form"
)

const (
	boardGump, messagesAWindow = "papers/board", 10
	// A player may have so many messages on one board, so many seconds apart.
	ownMessagesMax, secondsBetweenPosts = 10, 30
)

// visit is a player at a board.
type visit struct {
	*System
	player, board ecs.Entity
}

// openBoard reports whether the item is a board.
func (s *System) openBoard(player, e ecs.Entity) bool {
	is := s.isBoard(e)
	if is && s.mayRead(player, e) {
		visit{s, player, e}.list(0)
	}
	return is
}

// choice is a button that works while the player is at the board.
func (v visit) choice(text string, act func(texts []string)) form.Choice {
	return form.Choice{Text: text, Act: func(texts []string) {
		if v.mayRead(v.player, v.board) {
			act(texts)
		}
	}}
}

func (v visit) turns(at, windows int, turn func(to int)) []form.Choice {
	return form.Turns(at, windows, func(to int, _ []string) {
		if v.mayRead(v.player, v.board) {
			turn(to)
		}
	})
}

func (v visit) back() form.Choice { return v.choice("Back", func([]string) { v.list(0) }) }

// list has the newest threads first, each with its replies.
func (v visit) list(at int) {
	messages := slices.Clone(v.messagesOn(v.board))
	slices.SortStableFunc(messages, func(a, b message) int { return cmp.Or(b.Thread, b.Number) - cmp.Or(a.Thread, a.Number) })
	f, windows := form.Parchment(v.Kinds.Name(v.board)), slices.Collect(slices.Chunk(messages, messagesAWindow))
	if at = min(at, len(windows)-1); at < 0 {
		f.Line("Nothing is posted here.")
	} else {
		for _, m := range windows[at] {
			f.Row(v.choice(m.Name+": "+m.Subject, func([]string) { v.read(m.Number, 0) }))
		}
	}
	f.Row(append(v.turns(at, len(windows), v.list), v.choice("Post", func([]string) { v.draft(0, "", "") }))...)
	v.show(v.player, boardGump, f)
}

func (v visit) read(number, at int) {
	m, there := v.findMessage(v.board, number)
	if !there {
		v.Speech.Tell(v.player, "That message has been taken down.")
		v.list(0)
		return
	}
	f, windows := form.Parchment(m.Subject), windowsOf(m.Body)
	f.Line(fmt.Sprintf("by %s, %s", m.Name, time.Unix(m.PostedAt, 0).Format("2 January 2006, 15:04")))
	f.Quote(windows[at]...)
	f.Row(v.turns(at, len(windows), func(to int) { v.read(number, to) })...)
	choices := []form.Choice{v.back(), v.choice("Reply", func([]string) { v.draft(number, clean("Re: "+m.Subject, subjectMax), "") })}
	mayRemove := func() bool { return m.Poster == v.Store.SerialOf(v.player) || v.Reach.IsStaff(v.player) }
	if mayRemove() {
		choices = append(choices, v.choice("Remove", func([]string) {
			if mayRemove() {
				v.removeMessage(v.board, number)
			}
			v.list(0)
		}))
	}
	f.Row(choices...)
	v.show(v.player, boardGump, f)
}

func (v visit) draft(thread int, subject, body string) {
	f := form.Parchment("Subject")
	f.Field(subject, subjectMax)
	f.Line("Message")
	f.Entry(body)
	f.Row(v.back(), v.choice("Post", func(texts []string) {
		if _, there := v.findMessage(v.board, thread); !there {
			thread = 0
		}
		if why := v.objection(texts[0]); why != "" {
			v.Speech.Tell(v.player, why)
			v.draft(thread, texts[0], texts[1])
			return
		}
		v.post(v.board, message{Thread: thread, Poster: v.Store.SerialOf(v.player), Name: v.Kinds.Name(v.player), Subject: texts[0], Body: texts[1]})
		v.list(0)
	}))
	v.show(v.player, boardGump, f)
}

func (v visit) objection(subject string) string {
	own := slices.DeleteFunc(slices.Clone(v.messagesOn(v.board)), func(m message) bool { return m.Poster != v.Store.SerialOf(v.player) })
	switch {
	case subject == "":
		return "Give your message a subject."
	case v.Reach.IsStaff(v.player):
	case v.Reach.IsGhost(v.player):
		return "The dead cannot do that."
	case len(own) >= ownMessagesMax:
		return fmt.Sprintf("You have %d messages on this board. Remove one first.", len(own))
	case len(own) > 0 && v.Clock.Time().Unix() < own[len(own)-1].PostedAt+secondsBetweenPosts:
		return fmt.Sprintf("Leave %d seconds between two messages.", secondsBetweenPosts)
	}
	return ""
}
