// Dist builds the archives of a release, from the root of the checkout:
//
//	go run ./internal/dist [-out DIR] [SYSTEM/PROCESSOR ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var everyTarget = []string{"linux/amd64", "linux/arm64", "windows/amd64", "darwin/amd64", "darwin/arm64"}

func main() {
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = everyTarget
	}
	if err := release(*out, targets); err != nil {
		log.Fatal(err)
	}
}

func release(out string, targets []string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		name, archive, err := build(system, processor)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(io.MultiWriter(&sums, os.Stdout), "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// build gives an archive of one folder, with the program and its manual.
func build(system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	folder := filepath.Join(stage, "moonstone")
	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s", "-o", folder+string(filepath.Separator), "./cmd/moonstone")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := errors.Join(compile.Run(), addManual(folder)); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if name = "moonstone-" + system + "-" + processor; system == "windows" {
		name, err = name+".zip", writeZip(&packed, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", writeTarball(&packed, os.DirFS(stage))
	}
	return name, packed.Bytes(), err
}

func addManual(folder string) error {
	for _, dir := range []string{"docs", "deploy"} {
		if err := os.CopyFS(filepath.Join(folder, dir), os.DirFS(dir)); err != nil {
			return err
		}
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666)
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTarball(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
