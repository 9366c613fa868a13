package help

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"moonstone/components"
	"moonstone/content/layout"
	"moonstone/engine/ecs"
	"moonstone/internal/features/form"
	"moonstone/systems/command"
)

const (
	queueID = "help/queue"
	// rowsMax is how many pages the queue's window lists.
	rowsMax = 14
	// noWords is the answer to a page that the staff only close.
	noWords = "The staff have read your page, and closed it."
)

// StaffCommands are the commands that read and answer pages.
func (s *System) StaffCommands() []command.Command {
	return []command.Command{
		{Name: "pages", Role: components.GameMaster, Usage: "[number]", Help: "Lists the help pages that wait, or opens one.", Run: s.runPages},
		{Name: "answer", Role: components.GameMaster, Usage: "<number> [text]", Help: "Answers a help page, and takes it out of the queue.", Run: s.runAnswer},
	}
}

func (s *System) runPages(call *command.Call) error {
	senders := s.queue()
	if len(call.Args) > 0 {
		number, err := strconv.Atoi(call.Text)
		if err != nil {
			return command.ErrUsage
		}
		sender, err := s.senderOf(number)
		if err != nil {
			return err
		}
		senders = []ecs.Entity{sender}
	}
	switch {
	case len(senders) == 0:
		call.Reply("No help page is waiting.")
	case call.Player.IsZero():
		for _, sender := range senders {
			call.Reply("%s. %s: %s", s.heading(sender), s.whereabouts(sender), s.Pages.Get(sender).Text)
		}
	case len(call.Args) > 0:
		s.showPage(call, senders[0])
	default:
		s.showQueue(call, senders)
	}
	return nil
}

func (s *System) runAnswer(call *command.Call) error {
	first, text, _ := strings.Cut(call.Text, " ")
	number, err := strconv.Atoi(first)
	if err != nil {
		return command.ErrUsage
	}
	return s.answerFor(call, number, strings.TrimSpace(text))
}

func (s *System) answerFor(call *command.Call, number int, text string) error {
	if len([]rune(text)) > layout.EntryLengthMax {
		return fmt.Errorf("an answer holds %d characters", layout.EntryLengthMax)
	}
	by := "The shard's operator"
	if !call.Player.IsZero() {
		by = s.Kinds.Name(call.Player)
	}
	if text == "" {
		text = noWords
	}
	err := s.answer(number, by, text)
	if err == nil {
		call.Reply("Page %d is answered.", number)
	}
	return err
}

func (s *System) heading(sender ecs.Entity) string {
	page := s.Pages.Get(sender)
	age := time.Duration(max(0, s.now()-page.SentAt)) * time.Second
	return fmt.Sprintf("Page %d: %s, %s, %s ago", page.Number, s.Kinds.Name(sender), page.Topic, timeInWords(age))
}

func (s *System) whereabouts(sender ecs.Entity) string {
	from, presence := s.Pages.Get(sender).SentFrom.Place(), "offline"
	if s.Store.Playing(sender) {
		presence = "online"
	}
	return fmt.Sprintf("Account %d, %s, sent from %d, %d on %s", s.Store.Player.Get(sender).AccountID, presence, from.X, from.Y, from.Facet)
}

// onPage is a button's action. By the time it is pressed, the page or the presser's role may be gone.
func (s *System) onPage(call *command.Call, number int, act func(sender ecs.Entity, text string) error) func(string) {
	return func(text string) {
		if !s.Store.Mobile.Get(call.Player).IsStaff() {
			call.Reply("Only staff may do that.")
			return
		}
		sender, err := s.senderOf(number)
		if err == nil {
			err = act(sender, text)
		}
		call.Fail(err)
	}
}

func (s *System) showQueue(call *command.Call, senders []ecs.Entity) {
	f := form.New("Help pages")
	for _, sender := range senders[:min(len(senders), rowsMax)] {
		f.Button(s.heading(sender), s.onPage(call, s.Pages.Get(sender).Number, func(sender ecs.Entity, _ string) error {
			s.showPage(call, sender)
			return nil
		}))
	}
	if more := len(senders) - rowsMax; more > 0 {
		f.Line(fmt.Sprintf("Newer pages, not listed: %d", more))
	}
	s.show(call.Player, queueID, f, nil)
}

func (s *System) showPage(call *command.Call, sender ecs.Entity) {
	page := *s.Pages.Get(sender)
	f := form.New(s.heading(sender))
	f.Line(s.whereabouts(sender))
	f.Quote(page.Text)
	f.Button("Go there", s.onPage(call, page.Number, func(sender ecs.Entity, _ string) error {
		to := page.SentFrom
		if at := s.Store.Position.Get(sender); at != nil {
			to = *at
		}
		s.showPage(call, sender)
		if !s.Movement.Teleport(call.Player, to.Place()) {
			return fmt.Errorf("page %d was sent from a place that is no longer on the map", page.Number)
		}
		return nil
	}))
	f.Entry("")
	f.Button("Send this answer, and close the page", s.onPage(call, page.Number, func(_ ecs.Entity, text string) error {
		return s.answerFor(call, page.Number, text)
	}))
	s.show(call.Player, queueID, f, nil)
}
