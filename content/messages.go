package content

import (
	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const maxMessageLength = 4096

func (l *loader) messages() template.Messages {
	messages := template.Messages{Language: template.DefaultLanguage, Texts: map[int]string{}}
	readTexts := func(table *document.Value) {
		for _, v := range table.Members() {
			id, numbered := document.ParseInt(v.Key)
			if _, taken := messages.Texts[id]; !numbered || taken {
				v.Errorf("the key of a message is a whole number that no other has, not %.64q", v.Key)
			} else {
				messages.Texts[id] = document.Text(0, maxMessageLength)(v)
			}
		}
	}
	for _, file := range l.Files(template.MessagesFile) {
		l.TOML(file).Decode(document.Fields{"language": document.Into(&messages.Language, identifier), "messages": readTexts})
	}
	messages.Lines = l.lines(messages.Language)
	return messages
}
