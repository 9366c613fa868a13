package content

import (
	"moonstone/content/internal/document"
	"moonstone/internal/names"
)

// bannedNames reads the shard's list or, if it has none, the built-in one.
func (l *loader) bannedNames() names.List {
	folder := &l.Folder
	if len(folder.Files(names.File)) == 0 {
		folder = &document.Folder{FS: Default()}
	}
	entries := document.ListOf(func(v *document.Value) string {
		entry := document.Text(1, names.LengthMax)(v)
		if entry != "" && names.Skeleton(entry) == "" {
			v.Warnf("%q has no letter or digit, and so bans nothing", entry)
		}
		return entry
	})
	var prefixes, words []string
	for _, file := range folder.Files(names.File) {
		folder.TOML(file).Decode(document.Fields{"starts_with": document.Into(&prefixes, entries), "words": document.Into(&words, entries)})
	}
	return names.NewList(prefixes, words)
}
