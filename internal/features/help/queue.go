package help

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/command"
)

// pagesMax is how many pages may wait. One more is refused, and its sender told.
const pagesMax = 500

// queue lists the characters whose pages wait, oldest first. They need not be in the world.
func (s *System) queue() []ecs.Entity {
	senders := s.paged.Entities()
	slices.SortFunc(senders, func(a, b ecs.Entity) int {
		return cmp.Compare(s.Pages.Get(a).Number, s.Pages.Get(b).Number)
	})
	return senders
}

func (s *System) ahead(player ecs.Entity) int { return slices.Index(s.queue(), player) }

// senderOf is whose page has that number.
func (s *System) senderOf(number int) (ecs.Entity, error) {
	for _, sender := range s.paged.Entities() {
		if s.Pages.Get(sender).Number == number {
			return sender, nil
		}
	}
	return ecs.Entity{}, fmt.Errorf("page %d is not in the queue: it may have been answered or withdrawn", number)
}

// refusal is why a page cannot be sent, for scripts and for the player. The zero refusal is none.
type refusal struct {
	reason, text string
	seconds      int64
}

func (s *System) mayPage(player ecs.Entity) refusal {
	account := s.Store.Player.Get(player).AccountID
	for _, sender := range s.paged.Entities() {
		if s.Store.Player.Get(sender).AccountID == account {
			return refusal{reason: "open", text: fmt.Sprintf("Your account has a page in the queue already, from %s.", s.Kinds.Name(sender))}
		}
	}
	switch wait := components.ValueOf(s.times, player).PagedAt + int64(s.Settings.PageEverySeconds) - s.now(); {
	case wait > 0:
		return refusal{"wait", fmt.Sprintf("You may send another page in %s.", timeInWords(time.Duration(wait)*time.Second)), wait}
	case s.paged.Count() >= pagesMax:
		return refusal{"wait", "The staff's queue is full. Please try again later.", int64(s.Settings.PageEverySeconds)}
	}
	return refusal{}
}

// send puts a page in the queue, or says why not.
func (s *System) send(player ecs.Entity, topic, text string) refusal {
	if text == "" {
		return refusal{reason: "text", text: "Write what you need in the box first."}
	}
	if why := s.mayPage(player); why.reason != "" {
		return why
	}
	queue, times := s.queue(), components.ValueOf(s.times, player)
	account := s.Store.Player.Get(player).AccountID
	for _, sender := range queue {
		s.lastNumber = max(s.lastNumber, s.Pages.Get(sender).Number)
	}
	s.lastNumber++
	times.PagedAt = s.now()
	s.times.Set(player, times)
	s.Pages.Set(player, Page{Number: s.lastNumber, Topic: topic, Text: text, SentAt: s.now(), SentFrom: *s.Store.Position.Get(player)})

	name := s.Kinds.Name(player)
	s.Log.Info().Int("page", s.lastNumber).Str("character", name).Uint64("account", account).Str("topic", topic).Str("text", text).Msg("help page")
	// The player's own words stay out of the journal, where they could pass for the shard's.
	s.Commands.TellStaff(fmt.Sprintf("Help page %d (%s) has come from %s. Type %spages to read it.", s.lastNumber, topic, name, command.Prefix), nil)
	s.Speech.Tell(player, fmt.Sprintf("Your page is in the queue, with %d ahead of it. The answer will wait for you if you log out.", len(queue)))
	return refusal{}
}

func (s *System) withdraw(player ecs.Entity) {
	s.close(player, "")
	s.Speech.Tell(player, "Your page is withdrawn.")
}

// answer takes a page out of the queue, and leaves its sender the answer.
func (s *System) answer(number int, by, text string) error {
	sender, err := s.senderOf(number)
	if err != nil {
		return err
	}
	question := s.Pages.Get(sender).Text
	s.close(sender, text)
	s.answers.Set(sender, Answer{Question: question, By: by, Text: text})
	s.Log.Info().Int("page", number).Str("by", by).Str("text", text).Msg("help page answered")
	if s.Store.Playing(sender) {
		s.showAnswer(sender)
	}
	return nil
}

// closedPage is remembered for scripts, until a restart or pagesMax later ones.
type closedPage struct {
	Page
	sender        ecs.Entity
	taker, answer string
}

func (s *System) close(sender ecs.Entity, answer string) {
	page := *s.Pages.Get(sender)
	s.lastNumber = max(s.lastNumber, page.Number)
	s.closed = append(s.closed[max(0, len(s.closed)+1-pagesMax):], closedPage{page, sender, components.ValueOf(s.takers, sender).Name, answer})
	s.Pages.Remove(sender)
	s.takers.Remove(sender)
}
