// Package sharedtest finds the reference material that lies beside a checkout, in ../shared, for
// the tests and benchmarks that compare Moonstone with it.
package sharedtest

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/internal/checkout"
)

// Path is where the named file or folder of the reference material is. When it is absent the test
// is skipped, or fails if CI is set.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	path := checkout.Path("..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("CI") != "" {
			tb.Fatalf("CI needs the reference material: %v", err)
		}
		tb.Skipf("no reference material: %v", err)
	}
	return path
}

// Read is the content of the named file, unpacked if its name ends in .gz.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.Open(Path(tb, name))
	check(tb, err)
	defer file.Close()
	var reader io.Reader = file
	if strings.HasSuffix(name, ".gz") {
		reader, err = gzip.NewReader(file)
		check(tb, err)
	}
	data, err := io.ReadAll(reader)
	check(tb, err)
	return data
}

// Rows is the named tab-separated table without its header line.
func Rows(tb testing.TB, name string) [][]string {
	tb.Helper()
	var rows [][]string
	for line := range strings.Lines(string(Read(tb, name))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

// OracleSize is the width and the height of the oracle's map.
const OracleSize = 512

// OracleDir unpacks the oracle's map into a temporary folder, as a client would have it.
func OracleDir(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	for _, name := range []string{"map0.mul", "staidx0.mul", "statics0.mul", "tiledata.mul"} {
		check(tb, os.WriteFile(filepath.Join(dir, name), Read(tb, "oracle/world/"+name+".gz"), 0o600))
	}
	return dir
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
