package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportNeverOverwritesAndNamesWhatStopsIt(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"uo/Map0.mul": "mine", "broken/moonstone.toml": "[world]\nseed = 'x'\n"})
	for want, args := range map[string][]string{
		"already holds Map0.mul": {filepath.Join(dir, "uo")},
		"not a directory":        {filepath.Join(dir, "uo", "Map0.mul")},
		"moonstone.toml:2":       {filepath.Join(dir, "new"), "--dir", filepath.Join(dir, "broken")},
		"moonstone init":         {filepath.Join(dir, "new"), "--dir", filepath.Join(dir, "absent")},
	} {
		if _, err := moonstone(t, append([]string{"export", "client"}, args...)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", args, err, want)
		}
	}
	entries, _ := os.ReadDir(dir)
	if kept, _ := os.ReadFile(filepath.Join(dir, "uo", "Map0.mul")); string(kept) != "mine" || len(entries) != 2 {
		t.Errorf("the file holds %q, and the folder %v", kept, entries)
	}
}

func TestAnInterruptedExportLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	err := run(&environment{ctx: ctx, stdout: io.Discard, stderr: io.Discard}, []string{"export", "client", filepath.Join(dir, "uo")})
	if entries, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(entries) > 0 {
		t.Errorf("got %v, and left %v", err, entries)
	}
}
