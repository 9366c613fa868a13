package talk

import (
	"cmp"

	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

func packets(_ *feature.World, t *clients.Table) {
	clients.Handle(t, speak)
	clients.Deliver(t, func(c *clients.Client, r report.Text) {
		clients.Send(c, uo.Message{Voice: wireVoice(r.Voice), Language: cmp.Or(r.Language, "ENU"), Text: r.Text})
	})
	clients.Deliver(t, func(c *clients.Client, r report.Cliloc) {
		// Scripts escape these arguments as a gump's, but no journal reads HTML.
		clients.Send(c, uo.Cliloc{Voice: wireVoice(r.Voice), Number: r.Number, Args: clients.PlainText(r.Args), Affix: r.Affix})
	})
}

func speak(c *clients.Client, p uo.Speech) {
	said := speech.Utterance{Text: p.Text, Language: p.Language, Tone: report.Tone(p.Type), Hue: p.Hue}
	for _, keyword := range p.Keywords {
		said.Keywords = append(said.Keywords, int(keyword))
	}
	c.Speech.Utter(c.Player(), said)
}

func wireVoice(v report.Voice) uo.Voice {
	const usualFont = 3
	if v.Serial == 0 {
		return uo.SystemVoice(v.Hue)
	}
	return uo.Voice{Serial: uint32(v.Serial), Body: v.Body, Type: uo.SpeechType(v.Tone), Hue: v.Hue, Font: usualFont, Name: v.Name}
}
