package swarm

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"moonstone/engine/random"
	"moonstone/net/bot"
	"moonstone/net/uo"
)

const (
	// A bot speaks and opens a menu this often, on average.
	speakEvery, menuEvery = 20 * time.Second, 15 * time.Second
	// lastAnswers is how long a bot that is told to stop waits for the answers to its steps.
	lastAnswers = 2 * time.Second
	// silenceMax is how long a step may go unanswered before the bot counts as dropped.
	silenceMax = 30 * time.Second
)

var sayings = []string{"hello", "hail, friend", "what is thy name", "what is thy job", "anyone for a hunt?", "selling hides, cheap", "which way is the inn?", "farewell"}

// handledIDs marks the ids of the packets that a bot always decodes, and sightings those that show a mobile.
var (
	handledIDs = idsOf(uo.LoginRefused{}, uo.CharacterList{}, uo.Notice{}, uo.EnterWorld{}, uo.LoginComplete{},
		uo.StepAccepted{}, uo.StepRejected{}, uo.PlacePlayer{}, uo.ContextMenu{})
	sightings = idsOf(uo.MoveMobile{}, uo.ShowMobile{})
)

func idsOf(packets ...uo.ServerPacket) (ids [256]bool) {
	for _, packet := range packets {
		ids[packet.Append(nil, uo.Latest)[0]] = true
	}
	return ids
}

// player is one bot of a swarm.
type player struct {
	link   *link
	tally  *tally
	name   string
	roam   int
	stream random.Stream

	serial  uint32
	inWorld bool
	legs
	speakAt, menuAt time.Time
	// looking means that a menu is due, and target is whose it will be: the next mobile seen, or the bot's own.
	looking bool
	target  uint32
}

// enter plays the account's first character, or creates one.
func (p *player) enter() error {
	for !p.inWorld {
		if err := errors.Join(p.link.receive(p.handle), p.link.flush()); err != nil {
			return err
		}
	}
	return nil
}

// play keeps the bot busy until ctx ends. An error means that it was dropped.
func (p *player) play(ctx context.Context) error {
	defer p.abandonSteps()
	due := time.Now().Add(p.within(walkTime)) // or the bots that entered in one tick would march in step
	p.speakAt, p.menuAt = due.Add(p.within(speakEvery)), due.Add(p.within(menuEvery))
	for time.Sleep(time.Until(due)); ctx.Err() == nil; time.Sleep(time.Until(due)) {
		now := time.Now()
		switch {
		case len(p.flying) < bot.MaxStepsAhead:
			due = now.Add(p.step(now))
			p.chat(now)
		case now.Sub(p.flying[0].sent) > silenceMax:
			return errSilent
		default:
			due = now.Add(turnTime)
		}
		if err := p.link.flush(); err != nil {
			return err
		}
		if err := p.awaitAnswers(due); err != nil {
			return err
		}
	}
	return p.awaitAnswers(time.Now().Add(lastAnswers))
}

// within is a random time up to a limit.
func (p *player) within(limit time.Duration) time.Duration {
	return time.Duration(p.stream.IntN(int(limit.Microseconds()))) * time.Microsecond
}

func (p *player) chat(now time.Time) {
	if now.After(p.speakAt) {
		p.speakAt = now.Add(p.within(2 * speakEvery))
		queue(p.link, uo.Speech{Hue: 0x34, Font: 3, Text: sayings[p.stream.IntN(len(sayings))]})
		p.tally.count(func(r *Report) { r.Said++ })
	}
	switch {
	case p.target != 0:
		queue(p.link, uo.ContextMenuRequest{Serial: p.target})
		p.tally.count(func(r *Report) { r.MenusAsked++ })
		p.looking, p.target = false, 0
	case now.After(p.menuAt):
		p.menuAt = now.Add(p.within(2 * menuEvery))
		p.looking, p.target = true, p.serial
	}
}

// awaitAnswers reads until no step is in flight, or until the deadline. What comes later waits in the
// socket for the next step, which saves a wake-up and a read in nearly every tick.
func (p *player) awaitAnswers(deadline time.Time) error {
	err := p.link.until(deadline)
	for err == nil && len(p.flying) > 0 {
		err = p.link.receive(p.handle)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil
	}
	return err
}

func (p *player) handle(frame []byte) error {
	if !handledIDs[frame[0]] && (!p.looking || !sightings[frame[0]]) {
		return nil
	}
	packet, err := uo.DecodeServer(frame, uo.Latest)
	switch packet := packet.(type) {
	case uo.LoginRefused:
		return bot.RefusedError(packet)
	case uo.CharacterList:
		p.choose(packet.Names)
	case uo.Notice:
		if !p.inWorld {
			return errNoCharacter
		}
	case uo.EnterWorld:
		p.serial = packet.Serial
		p.arrive(packet.At, packet.Facing)
	case uo.LoginComplete:
		p.inWorld = true
	case uo.PlacePlayer:
		p.arrive(packet.At, packet.Facing)
	case uo.StepAccepted:
		p.accepted()
	case uo.StepRejected:
		p.refused(packet)
	case uo.ContextMenu:
		p.tally.count(func(r *Report) { r.MenusOpened++ })
	case uo.MoveMobile:
		p.looking, p.target = false, packet.Serial
	case uo.ShowMobile:
		p.looking, p.target = false, packet.Serial
	}
	return err
}

func (p *player) choose(names []string) {
	if slot := slices.IndexFunc(names, func(name string) bool { return name != "" }); slot >= 0 {
		queue(p.link, uo.PlayCharacter{Name: names[slot], Slot: slot})
		return
	}
	queue(p.link, uo.CreateCharacter{Name: p.name, Race: uo.Human, Female: p.stream.IntN(2) == 0, Strength: 60, Dexterity: 20, Intelligence: 10})
}
