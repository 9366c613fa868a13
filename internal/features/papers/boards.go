package papers

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

const (
	// boardID is the script, or the template, of a bulletin board.
	boardID = "bulletin_board"
	// lastMessageProp is the world's count of messages, so that no number is given twice.
	lastMessageProp = "board.last_message"
)

// The limits of a board, and of a message in lines and characters.
const messagesMax, messageLinesMax, subjectMax, messageLineMax = 100, 32, 60, 239

// board has its messages oldest first.
type board struct{ Messages []message }

type message struct {
	// Thread is the Number of the message that began it, or 0 if this one did.
	Number, Thread      int
	Poster              components.Serial // 0 for a script's
	Name, Subject, Body string
	PostedAt            int64
}

func declareBoards(store *components.Store) *ecs.Map[board] {
	return components.Declare(store, components.Declaration[board]{Name: "bulletin_board", Version: 1, Fields: func(f *record.Fields, b *board) {
		record.List(f, "messages", &b.Messages, func(f *record.Fields, m *message) {
			record.Int(f, "number", &m.Number)
			record.Int(f, "thread", &m.Thread)
			record.Int(f, "poster", &m.Poster)
			record.Text(f, "name", &m.Name)
			record.Text(f, "subject", &m.Subject)
			record.Text(f, "body", &m.Body)
			record.Int(f, "posted_at", &m.PostedAt)
		})
	}})
}

func (s *System) isBoard(e ecs.Entity) bool {
	t := s.Kinds.Item(e)
	return t != nil && (t.Script.ID == boardID || t.ID == boardID)
}

func (s *System) messagesOn(e ecs.Entity) []message { return components.ValueOf(s.boards, e).Messages }

func (s *System) findMessage(e ecs.Entity, number int) (message, bool) {
	messages := s.messagesOn(e)
	if i := slices.IndexFunc(messages, func(m message) bool { return m.Number == number }); i >= 0 {
		return messages[i], true
	}
	return message{}, false
}

// post gives the message's number, or 0 if it has no subject or its Thread is not on the board. A full board
// loses its oldest message.
func (s *System) post(e ecs.Entity, m message) int {
	if m.Thread != 0 {
		answered, there := s.findMessage(e, m.Thread)
		if !there {
			return 0
		} else if answered.Thread != 0 {
			m.Thread = answered.Thread
		}
	}
	if m.Name, m.Subject = clean(m.Name, subjectMax), clean(m.Subject, subjectMax); m.Subject == "" {
		return 0
	}
	last, _ := s.Props.Get(s.Props.World(), lastMessageProp).(float64)
	m.Number, m.PostedAt = max(0, int(last))+1, s.Clock.Time().Unix()
	s.Props.Impose(s.Props.World(), lastMessageProp, float64(m.Number))
	messages := append(slices.Clone(s.messagesOn(e)), m)
	s.boards.Set(e, board{messages})
	if len(messages) > messagesMax {
		s.removeMessage(e, messages[0].Number)
	}
	return m.Number
}

// removeMessage leaves the replies to it, of which the first then begins the thread.
func (s *System) removeMessage(e ecs.Entity, number int) bool {
	if _, there := s.findMessage(e, number); !there {
		return false
	}
	left, heir := slices.DeleteFunc(slices.Clone(s.messagesOn(e)), func(m message) bool { return m.Number == number }), 0
	for i, m := range left {
		if m.Thread == number {
			if left[i].Thread = heir; heir == 0 {
				heir = m.Number
			}
		}
	}
	s.boards.Set(e, board{left})
	return true
}
