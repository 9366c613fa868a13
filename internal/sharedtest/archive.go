package sharedtest

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// Unpack writes the files of a .tar.gz into a temporary folder, which it returns.
func Unpack(tb testing.TB, name string) string {
	tb.Helper()
	dir, archive := tb.TempDir(), tar.NewReader(bytes.NewReader(Read(tb, name)))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return dir
		}
		check(tb, err)
		if header.Typeflag != tar.TypeReg || !filepath.IsLocal(header.Name) {
			continue
		}
		data, err := io.ReadAll(archive)
		file := filepath.Join(dir, header.Name)
		check(tb, errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, data, 0o600)))
	}
}
