package store

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rs/zerolog"
)

const (
	stampFormat     = "20060102-150405.000Z"
	scheduledPrefix = "scheduled-"
	// lookEvery is how often a schedule looks whether a backup is due, and so how soon it retries.
	lookEvery = time.Minute
)

// Stamped names a copy of the world by its purpose and its time, so that names sort by age.
func Stamped(dir, purpose string, at time.Time) string {
	return filepath.Join(dir, purpose+"-"+at.UTC().Format(stampFormat)+".db")
}

// Schedule backs a world up at intervals. It goes by the names in its folder, so a restart does
// not put a backup off, and it removes no backup but its own of the same world.
type Schedule struct {
	Dir   string
	Every time.Duration
	Keep  int
}

// Run keeps to the schedule until ctx ends.
func (s Schedule) Run(ctx context.Context, f *File, log zerolog.Logger) {
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			if path, err := s.step(ctx, f, now); err != nil && ctx.Err() == nil {
				log.Error().Err(err).Msg("a scheduled backup failed, and will be tried again in a minute")
			} else if path != "" {
				log.Info().Str("file", path).Msg("backed up")
			}
		}
	}
}

// step makes a backup if one is due, and only then removes the oldest.
func (s Schedule) step(ctx context.Context, f *File, now time.Time) (path string, err error) {
	entries, _ := os.ReadDir(s.Dir) // Backup makes the folder, or says why it cannot
	removeAbandoned(s.Dir, "")
	ending := strings.TrimSuffix("-"+f.world, "-") + ".db"
	var older []string
	for _, entry := range entries {
		switch at, err := time.Parse(scheduledPrefix+stampFormat, strings.TrimSuffix(entry.Name(), ending)); {
		case err != nil || at.After(now) || !strings.HasSuffix(entry.Name(), ending):
		case now.Sub(at) < s.Every-lookEvery/2:
			return "", nil
		default:
			older = append(older, filepath.Join(s.Dir, entry.Name()))
		}
	}
	path = filepath.Join(s.Dir, scheduledPrefix+now.UTC().Format(stampFormat)+ending)
	if err := f.Backup(ctx, path); err != nil {
		return "", err
	}
	for _, name := range older[:max(0, len(older)+1-s.Keep)] {
		if err := os.Remove(name); err != nil {
			return path, err
		}
	}
	return path, nil
}
