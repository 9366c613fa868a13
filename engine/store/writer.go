package store

import (
	"fmt"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"
)

const (
	// slowCommit is the time past which a checkpoint is too slow for the promise of 2 seconds.
	slowCommit = time.Second
	// repeatAlarm is how often a lasting trouble is logged.
	repeatAlarm = 10 * time.Second
)

// Status is how saving is going.
type Status struct {
	// LastGood is the real time at which the world was as the file now has it.
	LastGood time.Time
	// LastError is why the latest checkpoint failed, and nil if it did not.
	LastError error
	// Took is how long the latest checkpoint took to write.
	Took time.Duration
	// The totals of checkpoints written, of those that failed, and of entities written.
	Checkpoints, Failures, Entities uint64
}

// Writer commits batches in a goroutine of its own. One that fails is kept, and goes with the next.
type Writer struct {
	file *File
	log  zerolog.Logger
	jobs chan job
	done chan struct{}

	failing, slow rate.Sometimes

	mutex  sync.Mutex
	status Status
}

type job struct {
	batch  *Batch
	at     time.Time
	result chan<- error
}

// NewWriter starts a writer. Close ends it.
func NewWriter(file *File, log zerolog.Logger) *Writer {
	w := &Writer{file: file, log: log, jobs: make(chan job), done: make(chan struct{}), status: Status{LastGood: time.Now()}}
	w.failing.Interval, w.slow.Interval = repeatAlarm, repeatAlarm
	go w.run()
	return w
}

// Offer hands over a batch unless the writer is busy, and never waits. A batch that is not taken
// stays the caller's, to add to and offer again.
func (w *Writer) Offer(b *Batch) (taken bool) {
	select {
	case w.jobs <- job{batch: b, at: time.Now()}:
		return true
	default:
		return false
	}
}

// Write hands over a batch, and waits until it is on disk or has failed.
func (w *Writer) Write(b *Batch) error {
	result := make(chan error)
	w.jobs <- job{b, time.Now(), result}
	return <-result
}

// Status is how saving is going. Any goroutine may ask.
func (w *Writer) Status() Status {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.status
}

// Close waits for the batch being written.
func (w *Writer) Close() {
	close(w.jobs)
	<-w.done
}

func (w *Writer) run() {
	defer close(w.done)
	var unsaved *Batch
	for job := range w.jobs {
		if unsaved != nil {
			unsaved.merge(job.batch)
			job.batch, unsaved = unsaved, nil
		}
		err := w.write(job)
		if err != nil {
			unsaved = job.batch
		}
		if job.result != nil {
			job.result <- err
		}
	}
}

func (w *Writer) write(job job) error {
	status, began := w.Status(), time.Now()
	err := w.file.keepInPlace(w.log)
	if err == nil {
		err = w.file.commit(job.batch)
	}
	status.Took = time.Since(began)
	if err != nil {
		err = fmt.Errorf("cannot write to %s: %w", w.file.path, err)
		status.Failures++
		w.failing.Do(func() {
			w.log.Error().Err(err).Time("last_saved", status.LastGood).
				Msg("the world is not being saved. Free some space or repair the disk, and keep the shard running: saving resumes by itself")
		})
	} else {
		w.logCheckpoint(status)
		status.LastGood = job.at
		status.Checkpoints++
		status.Entities += uint64(len(job.batch.entities))
	}
	status.LastError = err
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.status = status
	return err
}

// logCheckpoint logs what there is to say about a checkpoint that was written.
func (w *Writer) logCheckpoint(status Status) {
	if status.LastError != nil {
		w.failing = rate.Sometimes{Interval: repeatAlarm}
		w.log.Info().Msg("the world is being saved again, and nothing was lost")
	}
	if status.Took > slowCommit {
		w.slow.Do(func() {
			w.log.Warn().Stringer("took", status.Took).Msg("a checkpoint was slow to write: a crash now could lose more than 2 seconds")
		})
	}
}
