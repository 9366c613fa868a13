package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/engine/store"
)

func TestABackupOfARunningShardIsRestoredOnceItHasStopped(t *testing.T) {
	dir := t.TempDir()
	command := func(args ...string) (string, error) {
		var out strings.Builder
		err := run(&environment{ctx: t.Context(), stdout: &out, stderr: &out}, append(args, "--dir", dir))
		return strings.TrimSpace(out.String()), err
	}
	// serving opens the world as a server does, and runs a statement that gives a number.
	serving := func(statement string) (file *store.File, n int) {
		file, err := store.Open(dir, nil)
		if err == nil {
			err = file.DB().QueryRow(statement).Scan(&n)
		}
		if err != nil {
			t.Fatal(err)
		}
		return file, n
	}
	expectEntities := func(restored string, want int) (output string) {
		t.Helper()
		output, err := command("restore", restored)
		file, n := serving("SELECT count(*) FROM entities")
		if file.Close(); err != nil || n != want {
			t.Fatalf("restoring %s gave %d entities, want %d; error %v", restored, n, want, err)
		}
		return output
	}
	if _, err := command("backup"); err == nil {
		t.Error("a folder with no world was backed up")
	}

	file, _ := serving("INSERT INTO entities VALUES (1, x'') RETURNING serial")
	backup, err := command("backup")
	if err != nil || filepath.Dir(backup) != filepath.Join(dir, "backups") {
		t.Fatalf("the backup is %q, error %v", backup, err)
	}
	if _, err := command("restore", backup); !errors.Is(err, store.ErrInUse) {
		t.Errorf("restoring under a server gave %v", err)
	}
	file.Close()
	file, _ = serving("INSERT INTO entities VALUES (2, x'') RETURNING serial")
	file.Close()

	data, _ := os.ReadFile(backup)
	cut := filepath.Join(t.TempDir(), "cut.db")
	if err := os.WriteFile(cut, data[:len(data)/2], 0o666); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []string{cut, cut + ".missing"} {
		if _, err := command("restore", bad); err == nil {
			t.Errorf("%s was restored", bad)
		}
	}
	_, kept, _ := strings.Cut(expectEntities(backup, 1), "is now ")
	expectEntities(strings.TrimSuffix(kept, "."), 2)
}
