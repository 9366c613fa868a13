package account

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
)

const (
	// pollEvery is how soon a change by another process is noticed.
	pollEvery = 500 * time.Millisecond
	// errandsMax is how many errands may be unfinished. Past it, Send refuses.
	errandsMax = 64
)

var errTooManyErrands = errors.New("too many changes to accounts are waiting: try again in a moment")

// Errand is work on the Book. What it returns is run by Clerk.Collect.
type Errand func(ctx context.Context, book *Book) (then func())

// Clerk stands between the tick and the Book: it keeps the roles and bans in memory, and runs errands
// in the background, one at a time. Only Close waits. Send and Collect are for one goroutine.
type Clerk struct {
	book          *Book
	log           zerolog.Logger
	withRoleOrBan atomic.Pointer[map[uint64]Record]
	revision      int64
	edition       atomic.Uint64

	errands    chan Errand
	finished   chan func()
	unfinished int
	running    sync.WaitGroup
}

// NewClerk reads the roles and bans, and follows them until Close.
func NewClerk(ctx context.Context, book *Book, log zerolog.Logger) (*Clerk, error) {
	c := &Clerk{book: book, log: log, revision: -1, errands: make(chan Errand, errandsMax), finished: make(chan func(), errandsMax)}
	if err := c.refresh(ctx); err != nil {
		return nil, err
	}
	c.running.Go(func() { c.work(context.WithoutCancel(ctx)) })
	return c, nil
}

// Close waits for the errands that have been sent.
func (c *Clerk) Close() {
	close(c.errands)
	c.running.Wait()
}

// Standing is an account's role and ban.
func (c *Clerk) Standing(id uint64) (role uint8, ban Ban) {
	record := (*c.withRoleOrBan.Load())[id]
	return record.Role, record.Ban
}

// Edition changes after any Standing has.
func (c *Clerk) Edition() uint64 { return c.edition.Load() }

// AnyHas reports whether some account has a role, other than 0.
func (c *Clerk) AnyHas(role uint8) bool {
	for _, record := range *c.withRoleOrBan.Load() {
		if record.Role == role {
			return true
		}
	}
	return false
}

// Send queues an errand, if there is room.
func (c *Clerk) Send(errand Errand) error {
	if c.unfinished == errandsMax {
		return errTooManyErrands
	}
	c.unfinished++
	c.errands <- errand
	return nil
}

// Collect finishes the errands that are done. By then Standing shows their changes.
func (c *Clerk) Collect() {
	for range len(c.finished) {
		c.unfinished--
		(<-c.finished)()
	}
}

func (c *Clerk) work(ctx context.Context) {
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for failing := false; ; {
		var then func()
		select {
		case errand, open := <-c.errands:
			if !open {
				return
			}
			then = errand(ctx, c.book)
		case <-poll.C:
		}
		err := c.refresh(ctx)
		if err != nil && !failing {
			c.log.Error().Err(err).Msg("cannot read the roles and bans; those last read stay in force")
		}
		if failing = err != nil; then != nil {
			c.finished <- then
		}
	}
}

func (c *Clerk) refresh(ctx context.Context) error {
	revision, err := c.book.revision(ctx)
	if err != nil || revision == c.revision {
		return err
	}
	records, err := c.book.withRoleOrBan(ctx)
	if err != nil {
		return err
	}
	withRoleOrBan := make(map[uint64]Record, len(records))
	for _, record := range records {
		withRoleOrBan[record.ID] = record
	}
	c.withRoleOrBan.Store(&withRoleOrBan)
	c.edition.Add(1)
	c.revision = revision
	return nil
}
