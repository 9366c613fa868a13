// Package help is what the Help button leads to: pages for the staff, the staff's answers, and a
// way out for a character who is stuck.
package help

import (
	"fmt"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features/form"
	"moonstone/internal/features/heat"
	"moonstone/systems/command"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/roster"
	"moonstone/systems/speech"
	"moonstone/systems/travel"
)

// menuID is no file's name, so no script's gump replaces the menu. An answer does.
const menuID = "help/menu"

// topics are what a page may be about, and their buttons.
var topics = []struct{ name, button string }{
	{"question", "Send it as a question"}, {"bug", "Send it as a bug report"}, {"harassment", "Send it as a report of harassment"},
}

// Config is what the system works with.
type Config struct {
	Settings settings.Help
	Store    *components.Store
	Kinds    *kind.Registry
	Clock    *tick.Clock
	Gumps    *gump.System
	Speech   *speech.System
	Commands *command.System
	Movement *movement.System
	Travel   *travel.System
	Roster   *roster.Roster
	Heat     *heat.System
	Log      zerolog.Logger
}

// System keeps the queue of pages, and those who wait to be moved.
type System struct {
	Config
	Pages      *ecs.Map[Page]
	answers    *ecs.Map[Answer]
	times      *ecs.Map[Times]
	takers     *ecs.Map[Taker]
	paged      *ecs.Query
	closed     []closedPage // the latest, oldest first
	lastNumber int
	rescues    []rescue
}

// New makes the system.
func New(config Config) *System {
	store := config.Store
	pages := declarePages(store)
	return &System{Config: config, Pages: pages, answers: declareAnswers(store), times: declareTimes(store), takers: declareTakers(store), paged: store.World.Query(pages)}
}

// Open shows a player an answer that is unread, or else the menu.
func (s *System) Open(player ecs.Entity) {
	if !s.showAnswer(player) {
		s.showMenu(player, "")
	}
}

// Entered shows what has waited for a player who enters the world.
func (s *System) Entered(player ecs.Entity) {
	s.showAnswer(player)
	if waiting := s.paged.Count(); waiting > 0 && s.Store.Mobile.Get(player).IsStaff() {
		s.Speech.Tell(player, fmt.Sprintf("Help pages waiting: %d. Type %spages to read them.", waiting, command.Prefix))
	}
}

// showMenu has the draft in its text box.
func (s *System) showMenu(player ecs.Entity, draft string) {
	f := form.New("Help")
	if s.Settings.Stuck {
		f.Button("I am stuck: move me to a safe place", func(string) { s.askRescue(player) })
	}
	if page := s.Pages.Get(player); page != nil {
		f.Line(fmt.Sprintf("Your page waits for the staff, with %d ahead of it:", s.ahead(player)))
		f.Quote(page.Text)
		f.Button("Withdraw it", func(string) { s.withdraw(player) })
	} else {
		f.Line("To call the staff, write here:")
		f.Entry(draft)
		for _, topic := range topics {
			f.Button(topic.button, func(text string) {
				if why := s.send(player, topic.name, text); why.text != "" {
					s.Speech.Tell(player, why.text)
					s.showMenu(player, text)
				}
			})
		}
	}
	s.show(player, menuID, f, nil)
}

// showAnswer reports whether there is one. It stays saved until the player has closed it.
func (s *System) showAnswer(player ecs.Entity) bool {
	answer := s.answers.Get(player)
	if answer == nil {
		return false
	}
	f := form.New("An answer from the staff")
	f.Line("You wrote:")
	f.Quote(answer.Question)
	f.Line(answer.By + " answers:")
	f.Quote(answer.Text)
	f.Button("Close", func(string) { s.answers.Remove(player) })
	s.show(player, menuID, f, func(why dialog.Reason) {
		if why == dialog.ByPlayer {
			s.answers.Remove(player)
		}
	})
	return true
}

func (s *System) show(player ecs.Entity, id string, f *form.Form, onClose func(dialog.Reason)) {
	g := f.Gump(id)
	g.OnClose = onClose
	if err := s.Gumps.Send(player, g); err != nil {
		s.Log.Error().Err(err).Str("gump", id).Msg("the help window could not be shown")
	}
}

func (s *System) now() int64 { return s.Clock.Time().Unix() }

// timeInWords words a time to wait, rounded up.
func timeInWords(d time.Duration) string {
	if d < 2*time.Minute {
		return fmt.Sprintf("%d seconds", max(2, (d+time.Second-1)/time.Second))
	}
	return fmt.Sprintf("%d minutes", (d+time.Minute-1)/time.Minute)
}
