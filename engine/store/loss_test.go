package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"
)

func needsUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nobody delete an open file")
	}
}

func namesIn(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestAWorldCutToNothingIsRefusedAndItsLogKept(t *testing.T) {
	running := t.TempDir()
	must(t, open(t, running).commit(batchOf(map[uint32]string{1: "old"})))
	for name, spoil := range map[string]func(path string) error{
		"no byte":  func(path string) error { return os.Truncate(path, 0) },
		"one byte": func(path string) error { return os.Truncate(path, 1) },
		"no file":  os.Remove,
	} {
		dir := t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS(running))) // as a crash leaves it
		path := filepath.Join(dir, Name)
		must(t, spoil(path))
		before, _ := os.ReadFile(path + walSuffix)
		_, serverErr := Open(dir, nil)
		_, toolErr := OpenShared(dir, nil)
		after, _ := os.ReadFile(path + walSuffix)
		if !errors.Is(serverErr, ErrForeign) || !errors.Is(toolErr, ErrForeign) || len(after) == 0 || !bytes.Equal(before, after) {
			t.Errorf("%s: errors %v and %v; the log went from %d bytes to %d", name, serverErr, toolErr, len(before), len(after))
		}
	}
}

func TestADamagedTableIsRefusedAtTheStart(t *testing.T) {
	for _, tree := range []string{"accounts", "by_name"} {
		dir := t.TempDir()
		f := open(t, dir)
		run(t, f, "CREATE TABLE accounts (name TEXT); CREATE INDEX by_name ON accounts (name); INSERT INTO accounts VALUES ('ann')")
		var end int
		must(t, f.DB().QueryRow("SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", tree).Scan(&end))
		must(t, f.Close())
		data, err := os.ReadFile(f.Path())
		must(t, err)
		data[end-2]++ // in the one row, which is at the end of its page
		must(t, os.WriteFile(f.Path(), data, 0o600))
		if _, err := Open(dir, nil); !errors.Is(err, ErrForeign) || !strings.Contains(err.Error(), "table accounts") {
			t.Errorf("damage to %s gave %v", tree, err)
		}
	}
}

func TestASecondServerIsRefusedThoughTheLockFileIsDeleted(t *testing.T) {
	needsUnix(t)
	dir := t.TempDir()
	f := open(t, dir)
	must(t, os.Remove(f.Path()+lockSuffix))
	if _, err := Open(dir, nil); !errors.Is(err, ErrInUse) {
		t.Errorf("a second Open gave %v", err)
	}
	must(t, f.keepInPlace(zerolog.Nop()))
	if _, err := lockFile(f.Path() + lockSuffix); !errors.Is(err, errLocked) {
		t.Errorf("the lock file, which is all that an older server tries, gave %v", err)
	}
}

func TestAWorldDeletedUnderItsServerIsWrittenAgainWithItsOtherTables(t *testing.T) {
	needsUnix(t)
	other := open(t, t.TempDir())
	for name, lose := range map[string]func(path string) error{
		"file":   os.Remove,
		"log":    func(path string) error { return os.Remove(path + walSuffix) },
		"index":  func(path string) error { return os.Remove(path + shmSuffix) },
		"folder": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"another's": func(path string) error {
			return errors.Join(other.Backup(t.Context(), path+".new"), os.Rename(path+".new", path))
		},
	} {
		t.Run(name, func(t *testing.T) {
			var log strings.Builder
			dir := t.TempDir()
			f := open(t, dir)
			w := NewWriter(f, zerolog.New(&log))
			run(t, f, "CREATE TABLE accounts (name TEXT); INSERT INTO accounts VALUES ('ann')")
			must(t, w.Write(batchOf(map[uint32]string{1: "old", 2: "old"})))
			for range 2 {
				must(t, lose(f.Path()))
				must(t, w.Write(batchOf(map[uint32]string{2: "new"})))
			}
			run(t, f, "INSERT INTO accounts VALUES ('bob')")
			if _, err := Open(dir, nil); !errors.Is(err, ErrInUse) {
				t.Errorf("a second Open gave %v", err)
			}
			crashed := t.TempDir()
			must(t, os.CopyFS(crashed, os.DirFS(dir)))
			w.Close()
			must(t, f.Close())

			for _, dir := range []string{dir, crashed} {
				again := open(t, dir)
				expect(t, again, "1=old 2=new ")
				var accounts string
				must(t, again.DB().QueryRow("SELECT group_concat(name) FROM accounts").Scan(&accounts))
				if accounts != "ann,bob" || again.world != f.world {
					t.Errorf("accounts %q, and the id went from %q to %q", accounts, f.world, again.world)
				}
			}
			kept, _ := filepath.Glob(filepath.Join(dir, Name+".replaced-*"))
			if strings.Count(log.String(), "written again") != 2 || (len(kept) > 0) != (name == "another's") {
				t.Errorf("kept %q, and logged:\n%s", kept, &log)
			}
		})
	}
}

func TestAWorldOverwrittenUnderItsServerIsNotTakenForSaved(t *testing.T) {
	backup := filepath.Join(t.TempDir(), "backup.db")
	must(t, open(t, t.TempDir()).Backup(t.Context(), backup))
	whole, err := os.ReadFile(backup)
	must(t, err)
	for _, data := range [][]byte{nil, whole[:100], whole} {
		f := open(t, t.TempDir())
		w := NewWriter(f, zerolog.Nop())
		must(t, w.Write(batchOf(map[uint32]string{1: "old"})))
		must(t, os.WriteFile(f.Path(), data, 0o600))
		if err := w.Write(batchOf(map[uint32]string{1: "new"})); err == nil || !strings.Contains(err.Error(), "emptied or overwritten") {
			t.Errorf("after %d bytes, the write gave %v", len(data), err)
		}
		w.Close()
	}
}

func TestAWorldMayBeALinkButALinkToNothingIsNoNewWorld(t *testing.T) {
	needsUnix(t)
	dir, disk := t.TempDir(), t.TempDir()
	must(t, os.Symlink(filepath.Join(disk, Name), filepath.Join(dir, Name)))
	if _, err := Open(dir, nil); err == nil || !strings.Contains(err.Error(), disk) {
		t.Fatalf("a link to nothing gave %v", err)
	}
	must(t, open(t, disk).Close())
	f := open(t, dir)
	w := NewWriter(f, zerolog.Nop())
	must(t, w.Write(batchOf(map[uint32]string{1: "new"})))
	w.Close()
	must(t, f.Close())
	expect(t, open(t, disk), "1=new ")
}

func TestANewWorldEvictsNoBackupOfAnother(t *testing.T) {
	schedule, now := Schedule{Dir: t.TempDir(), Every: time.Hour, Keep: 2}, time.Now()
	withoutID := open(t, t.TempDir())
	withoutID.world = ""
	for i, f := range []*File{withoutID, open(t, t.TempDir()), open(t, t.TempDir())} {
		for range 4 {
			now = now.Add(time.Hour)
			_, err := schedule.step(t.Context(), f, now)
			must(t, err)
		}
		if names := namesIn(t, schedule.Dir); len(names) != 2*(i+1) {
			t.Fatalf("after world %d the backups are %q", i+1, names)
		}
	}
}

func TestABackupRemovesWhatKilledOnesLeftAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	running, err := newPartial(filepath.Join(dir, "running.db"))
	must(t, err)
	defer running.discard()
	for _, name := range []string{"a.db.1.partial", "a.db.1.partial-journal", "a.db.1.partial.lock", "mine.2.partial", "film.mkv.3.partial"} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o666))
	}
	must(t, open(t, t.TempDir()).Backup(t.Context(), filepath.Join(dir, "mine")))
	stays := filepath.Base(running.path)
	if got, want := strings.Join(namesIn(t, dir), " "), "film.mkv.3.partial mine "+stays+" "+stays+lockSuffix; got != want {
		t.Errorf("the folder has %s, want %s", got, want)
	}
	if by := WrittenBy(filepath.Join(dir, "mine")); !strings.Contains(by, "save format 1") {
		t.Errorf("the backup was written by %q", by)
	}
}
