package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"
)

func batchOf(records map[uint32]string) *Batch {
	b := NewBatch()
	for serial, text := range records {
		if text == "" {
			b.Delete(serial)
		} else {
			b.Put(serial, []byte(text), false)
		}
	}
	return b
}

func expect(t *testing.T, f *File, want string) {
	t.Helper()
	got := ""
	must(t, f.Entities(func(serial uint32, data []byte) error {
		got += fmt.Sprintf("%d=%.3s ", serial, data)
		return nil
	}))
	if got != want {
		t.Fatalf("the file has %q, want %q", got, want)
	}
}

func TestAFailedWriteIsLoudKeepsTheLastGoodStateAndIsMadeUp(t *testing.T) {
	failAt := func(when string) [2]string {
		return [2]string{"CREATE TRIGGER fail BEFORE " + when + " BEGIN SELECT RAISE(FAIL, 'broken'); END", "DROP TRIGGER fail"}
	}
	for _, fault := range [][2]string{
		{"PRAGMA max_page_count = 6", "PRAGMA max_page_count = 9999"}, // a full disk
		failAt("INSERT ON layouts"), failAt("INSERT ON world"), failAt("DELETE ON entities WHEN old.serial = 2"),
		failAt("INSERT ON entities WHEN new.serial = 1"), failAt("INSERT ON entities WHEN new.serial = 3"),
	} {
		var log strings.Builder
		f := open(t, t.TempDir())
		f.DB().SetMaxOpenConns(1) // the limit of pages is a connection's
		w := NewWriter(f, zerolog.New(&log))
		must(t, w.Write(batchOf(map[uint32]string{1: "old", 2: "old"})))
		good := w.Status().LastGood

		run(t, f, fault[0])
		b := batchOf(map[uint32]string{1: "new", 2: "", 3: strings.Repeat("big", 50_000)})
		b.Layouts, b.Values["name"] = []Layout{{Component: "item"}}, []byte("value")
		failed := w.Write(b) != nil && w.Write(batchOf(map[uint32]string{4: "new"})) != nil
		if status := w.Status(); !failed || status.LastError == nil || status.Failures != 2 || status.LastGood != good || !strings.Contains(log.String(), `"error"`) {
			t.Fatalf("%s: status %+v, log %s", fault[0], status, &log)
		}
		expect(t, f, "1=old 2=old ")

		run(t, f, fault[1])
		must(t, w.Write(batchOf(map[uint32]string{1: "end"})))
		expect(t, f, "1=end 3=big 4=new ")
		layouts, _ := f.Layouts()
		if values, _ := f.Values(); len(layouts) != 1 || string(values["name"]) != "value" || w.Status().LastError != nil {
			t.Errorf("%s: afterwards %v, %v, %+v", fault[0], layouts, values, w.Status())
		}
		w.Close()
	}
}

func TestASlowDiskNeverHoldsUpTheCallerNorPilesUpChanges(t *testing.T) {
	f := open(t, t.TempDir())
	w := NewWriter(f, zerolog.Nop())
	defer w.Close()
	stall, err := f.DB().Begin()
	must(t, err)
	for !w.Offer(batchOf(map[uint32]string{1: "one"})) {
		time.Sleep(time.Millisecond)
	}
	b := NewBatch()
	for serial := uint32(10); serial < 1000; serial++ {
		b.Put(2, []byte("two"), serial == 10)
		b.Put(serial, []byte("passing"), true)
		if b.Delete(serial); w.Offer(b) || len(b.entities) != 1 {
			t.Fatalf("a stalled writer took a batch, or it grew to %d", len(b.entities))
		}
	}
	must(t, stall.Rollback())
	must(t, w.Write(b))
	expect(t, f, "1=one 2=two ")
}

func TestBackupsMadeDuringWritesAreEachOneCheckpoint(t *testing.T) {
	dir := t.TempDir()
	w := NewWriter(open(t, dir), zerolog.Nop())
	defer w.Close()
	tool, err := OpenShared(dir, nil)
	must(t, err)
	defer tool.Close()
	write := func(n uint32) { must(t, w.Write(batchOf(map[uint32]string{n - 1: "", n: "pot"}))) }
	write(1)
	copies := []string{t.TempDir(), t.TempDir(), t.TempDir()}
	var copying sync.WaitGroup
	for _, to := range copies {
		copying.Go(func() {
			if err := tool.Backup(t.Context(), filepath.Join(to, Name)); err != nil {
				t.Error(err)
			}
		})
	}
	for n := range uint32(30) {
		write(n + 2)
	}
	copying.Wait()
	for _, to := range copies {
		var count int
		if must(t, open(t, to).DB().QueryRow("SELECT count(*) FROM entities").Scan(&count)); count != 1 {
			t.Errorf("a backup has the pot %d times", count)
		}
	}
	if err := tool.Backup(t.Context(), filepath.Join(dir, Name)); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a backup over the world gave %v", err)
	}
}

func TestAScheduleKeepsItsNewestBackupsAndNoOneElsesAreRemoved(t *testing.T) {
	f, s := open(t, t.TempDir()), Schedule{Dir: t.TempDir(), Every: time.Hour, Keep: 2}
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	must(t, f.Backup(t.Context(), Stamped(s.Dir, "world", start)))
	must(t, os.WriteFile(Stamped(s.Dir, "scheduled", start)+".1.partial", nil, 0o666))
	for minutes := 0; minutes < 200; minutes += 20 {
		_, err := s.step(t.Context(), f, start.Add(time.Duration(minutes)*time.Minute))
		must(t, err)
	}
	names, _ := fs.Glob(os.DirFS(s.Dir), "*")
	if got := strings.ReplaceAll(fmt.Sprint(names), f.world, "ID"); got != "[scheduled-20260101-020000.000Z-ID.db scheduled-20260101-030000.000Z-ID.db world-20260101-000000.000Z.db]" {
		t.Errorf("the folder has %s", got)
	}
}
