package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"moonstone/content"
	"moonstone/engine/terrain"
)

// parseSize reads the --size flag. Empty text is the zero size, which stands for the usual one.
func parseSize(text string) (size terrain.Size, err error) {
	if text == "" {
		return size, nil
	}
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	var errWidth, errHeight error
	size.Width, errWidth = strconv.Atoi(width)
	size.Height, errHeight = strconv.Atoi(height)
	if errWidth != nil || errHeight != nil || size.Width <= 0 || size.Height <= 0 {
		return size, fmt.Errorf("--size %q: want the width and the height in tiles, such as 512x512", text)
	}
	return size, nil
}

// openContent is the shard in a folder, or with none the built-in one.
func openContent(dir string) (fs.FS, error) {
	if dir == "" {
		return content.Default(), nil
	}
	return content.Open(dir)
}

// storeDir is the folder that holds the saved world, given the --dir flag.
func storeDir(dir string) string { return cmp.Or(dir, ".") }

// within is a path from the settings, which starts at the shard folder unless it is absolute.
func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
