package content

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"moonstone/content/internal/document"
	"moonstone/content/settings"
	"moonstone/content/template"
)

const (
	maxMessageLength = 4096
	// messagesFolder has a file, a folder of files or both for each language.
	messagesFolder = "data/messages"
)

// texts is the messages of one language.
type texts map[int]*document.Value

func (t texts) read(table *document.Value) {
	for _, v := range table.Members() {
		switch id, numbered := document.ParseInt(v.Key); {
		case numbered && t[id] != nil && t[id].File != v.File:
			v.Errorf("the message %d is already at %s:%d; a language has each once", id, t[id].File, t[id].Line)
		case !numbered || t[id] != nil:
			v.Errorf("the key of a message is a whole number that no other has, not %.64q", v.Key)
		case v.Kind != document.String || utf8.RuneCountInString(v.Text) > maxMessageLength || strings.ContainsRune(v.Text, utf8.RuneError):
			document.Text(0, maxMessageLength)(v) // which says what is wrong, and would refuse a line break too
		default:
			t[id] = v
		}
	}
}

// messages checks the files of all languages, and gives the texts of one. English fills its gaps, and
// the single file goes before the folder.
func (l *loader) messages() template.Messages {
	language, own := template.DefaultLanguage, texts{}
	for _, file := range l.Files(template.MessagesFile) {
		l.TOML(file).Decode(document.Fields{"language": document.Into(&language, identifier), "messages": own.read})
	}
	byLanguage := map[string]texts{}
	for _, file := range l.Files(messagesFolder) {
		if name, isTOML := strings.CutSuffix(strings.ToLower(file[min(len(file), len(messagesFolder)+1):]), ".toml"); isTOML {
			name, _, _ = strings.Cut(name, "/")
			if byLanguage[name] == nil {
				byLanguage[name] = texts{}
			}
			l.TOML(file).Decode(document.Fields{"messages": byLanguage[name].read})
		}
	}
	chosen := cmp.Or(l.settings.Server.Language, language)
	if set := strings.ToLower(l.settings.Server.Language); set != "" && len(byLanguage) > 0 && byLanguage[set] == nil && !strings.EqualFold(set, language) {
		l.TOML(l.Files(settings.File)[0]).Get("server").Get("language").Warnf("%s has no language %q, only %s",
			messagesFolder, set, strings.Join(slices.Sorted(maps.Keys(byLanguage)), ", "))
	}
	messages := template.Messages{Language: chosen, Texts: map[int]string{}, Lines: l.lines(chosen)}
	for _, layer := range []texts{byLanguage[template.DefaultLanguage], byLanguage[strings.ToLower(chosen)], own} {
		for id, v := range layer {
			messages.Texts[id] = v.Text
		}
	}
	return messages
}
