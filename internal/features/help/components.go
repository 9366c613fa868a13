package help

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Page is a player's call for the staff, while it waits in the queue.
type Page struct {
	Number      int // rises with each page
	Topic, Text string
	SentAt      int64 // in Unix seconds
	SentFrom    components.Position
}

func declarePages(store *components.Store) *ecs.Map[Page] {
	return components.Declare(store, components.Declaration[Page]{Name: "help_page", Version: 1, Fields: func(f *record.Fields, v *Page) {
		record.Int(f, "number", &v.Number)
		record.Text(f, "topic", &v.Topic)
		record.Text(f, "text", &v.Text)
		record.Int(f, "sent_at", &v.SentAt)
		record.Group(f, "sent_from", &v.SentFrom, components.PositionFields)
	}})
}

// Answer is the staff's answer to a page, until the player has read it.
type Answer struct{ Question, By, Text string }

func declareAnswers(store *components.Store) *ecs.Map[Answer] {
	return components.Declare(store, components.Declaration[Answer]{Name: "help_answer", Version: 1, Fields: func(f *record.Fields, v *Answer) {
		record.Text(f, "question", &v.Question)
		record.Text(f, "by", &v.By)
		record.Text(f, "text", &v.Text)
	}})
}

// Times are when a player last sent a page, and was last moved for being stuck, in Unix seconds.
type Times struct{ PagedAt, RescuedAt int64 }

func declareTimes(store *components.Store) *ecs.Map[Times] {
	return components.Declare(store, components.Declaration[Times]{Name: "help_times", Version: 1, Fields: func(f *record.Fields, v *Times) {
		record.Int(f, "paged_at", &v.PagedAt)
		record.Int(f, "rescued_at", &v.RescuedAt)
	}})
}

// Taker is the member of staff who sees to a player's page.
type Taker struct{ Name string }

func declareTakers(store *components.Store) *ecs.Map[Taker] {
	return components.Declare(store, components.Declaration[Taker]{Name: "help_taker", Version: 1, Fields: func(f *record.Fields, v *Taker) {
		record.Text(f, "name", &v.Name)
	}})
}
