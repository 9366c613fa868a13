package uo

// SpeechType is how text is said or shown.
type SpeechType uint8

// The types of speech.
const (
	SpeechSay      SpeechType = 0
	SpeechSystem   SpeechType = 1
	SpeechEmote    SpeechType = 2
	SpeechLabel    SpeechType = 6
	SpeechFocus    SpeechType = 7
	SpeechWhisper  SpeechType = 8
	SpeechYell     SpeechType = 9
	SpeechSpell    SpeechType = 10
	SpeechGuild    SpeechType = 13
	SpeechAlliance SpeechType = 14
	SpeechCommand  SpeechType = 15
)

// Speech is what a player says. Keywords are ids from the client's speech.mul, if it has one.
// Only the size of the packet limits the text and the keywords.
//
//uo:client AD 03
type Speech struct {
	Type      SpeechType
	Hue, Font uint16
	Language  string
	Keywords  []uint16
	Text      string
	ASCII     bool // the old form, without language or keywords
}

func (p *Speech) opcode(Version) opcode {
	if p.ASCII {
		return 0x03
	}
	return 0xAD
}

func (p *Speech) layout(w *wire) {
	const encoded = 0xC0
	store(w, &p.ASCII, w.op == 0x03)
	kind := w.number(uint32(p.Type&^encoded)|bit(len(p.Keywords) > 0 && !p.ASCII, encoded), 1)
	store(w, &p.Type, SpeechType(kind&^encoded))
	u16(w, &p.Hue)
	u16(w, &p.Font)
	if p.ASCII {
		w.text(&p.Text, latin1)
		return
	}
	w.language(&p.Language)
	if kind&encoded == 0 {
		w.text(&p.Text, utf16BE)
		return
	}
	p.keywords(w)
	w.text(&p.Text, utf8Text)
}

// keywords is a count and the ids, of 12 bits each. Every other one starts on half a byte.
func (p *Speech) keywords(w *wire) {
	const most = 0xFFF
	if w.reading {
		pair := w.number(0, 2)
		for i, count := 0, int(pair>>4); i < count && !w.bad; i++ {
			if i%2 == 0 {
				p.Keywords = append(p.Keywords, uint16(pair&0xF<<8|w.number(0, 1)))
			} else {
				pair = w.number(0, 2)
				p.Keywords = append(p.Keywords, uint16(pair>>4))
			}
		}
		return
	}
	ids := p.Keywords[:min(len(p.Keywords), most)]
	w.number(uint32(len(ids))<<4, 2)
	for i, id := range ids {
		if i%2 == 0 {
			w.b[len(w.b)-1] |= byte(id>>8) & 0xF
			w.number(uint32(id), 1)
		} else {
			w.number(uint32(id)<<4, 2)
		}
	}
}

// Voice is who a message comes from and how it looks. The usual font is 3.
type Voice struct {
	Serial    uint32
	Body      uint16
	Type      SpeechType
	Hue, Font uint16
	Name      string
}

// SystemVoice is the voice of text that nobody says.
func SystemVoice(hue uint16) Voice {
	return Voice{Serial: 0xFFFFFFFF, Body: 0xFFFF, Hue: hue, Font: 3, Name: "System"}
}

func (v *Voice) header(w *wire) {
	u32(w, &v.Serial)
	u16(w, &v.Body)
	u8(w, &v.Type)
	u16(w, &v.Hue)
	u16(w, &v.Font)
}

// Message is text for the journal and, if the speaker is in view, over its head.
//
//uo:server AE 1C
type Message struct {
	Voice
	Language string
	Text     string
	ASCII    bool // the old form, in the old fonts
}

func (p *Message) opcode(Version) opcode {
	if p.ASCII {
		return 0x1C
	}
	return 0xAE
}

func (p *Message) layout(w *wire) {
	store(w, &p.ASCII, w.op == 0x1C)
	p.header(w)
	encoding := latin1
	if !p.ASCII {
		encoding = utf16BE
		w.language(&p.Language)
	}
	w.padded(&p.Name, nameSize)
	w.text(&p.Text, encoding)
}

// PlainCliloc prints its one argument as it is.
const PlainCliloc = 1042971

// Cliloc is a message from the client's own files. Tabs separate the arguments, and an argument
// such as #123 is another cliloc. With an affix it is sent as CC, otherwise as C1.
//
//uo:server C1 CC
type Cliloc struct {
	Voice
	Number          uint32
	Args            string
	Affix           string
	Prepend, System bool // of the affix
}

func (p *Cliloc) opcode(Version) opcode {
	if p.Affix != "" {
		return 0xCC
	}
	return 0xC1
}

func (p *Cliloc) layout(w *wire) {
	p.header(w)
	u32(w, &p.Number)
	if w.op == 0xC1 {
		w.padded(&p.Name, nameSize)
		w.text(&p.Args, utf16LE)
		return
	}
	w.flags(&p.Prepend, &p.System)
	w.padded(&p.Name, nameSize)
	w.text(&p.Affix, latin1)
	w.text(&p.Args, utf16BE)
}

// Prompt makes the player's next line a PromptReply with the same serial and id.
//
//uo:server C2 9A
type Prompt struct {
	Serial, ID uint32
	ASCII      bool
}

func (p *Prompt) opcode(Version) opcode {
	if p.ASCII {
		return 0x9A
	}
	return 0xC2
}

func (p *Prompt) header(w *wire) {
	store(w, &p.ASCII, w.op == 0x9A)
	u32(w, &p.Serial)
	u32(w, &p.ID)
}

func (p *Prompt) layout(w *wire) {
	p.header(w)
	if p.ASCII {
		w.zeros(5)
	} else {
		w.zeros(10)
	}
}

// PromptReply answers or cancels a Prompt.
//
//uo:client C2 9A
type PromptReply struct {
	Prompt
	Cancelled bool
	Language  string
	Text      string
}

func (p *PromptReply) layout(w *wire) {
	p.header(w)
	store(w, &p.Cancelled, w.number(bit(!p.Cancelled, 1), 4) == 0)
	if p.ASCII {
		w.text(&p.Text, latin1)
		return
	}
	w.language(&p.Language)
	w.text(&p.Text, utf16LE)
}
