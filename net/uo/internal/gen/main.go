// Command gen writes what follows from the packets' declarations and layouts: packets_gen.go, and the
// browser client's packets.js.
package main

import (
	"log"
	"os"
	"path/filepath"
)

// The files that are written, from the folder of package uo.
const (
	goFile = "packets_gen.go"
	jsFile = "../web/browser/static/js/packets.js"
)

func main() {
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(name, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate gives the text of each file, by its path, for the package in dir.
func generate(dir string) (map[string][]byte, error) {
	s, err := load(dir)
	if err != nil {
		return nil, err
	}
	inGo, err := s.golang()
	return map[string][]byte{filepath.Join(dir, goFile): inGo, filepath.Join(dir, jsFile): s.javaScript()}, err
}
