package clients

import (
	"encoding/binary"
	"hash/fnv"
	"strconv"

	"moonstone/components"
	"moonstone/content/layout"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// labelHues is the colour of a name, by notoriety.
var labelHues = [...]uint16{0x3B2, 0x59, 0x3F, 0x3B2, 0x3B2, 0x90, 0x22, 0x35}

// revisionMask leaves the top bits of a revision to the clients.
const revisionMask = 0x3FFFFFF

// Tooltip is what a player reads on pointing at a mobile or an item. A listener must not keep it.
type Tooltip struct {
	Client *Client
	Of     ecs.Entity
	lines  []uo.TooltipLine
}

// Add adds a line of plain text.
func (t *Tooltip) Add(text string) { t.AddCliloc(uo.PlainCliloc, text) }

// AddCliloc adds a line from the client's own files. Its arguments are plain text, with tabs between them.
func (t *Tooltip) AddCliloc(number uint32, args string) {
	t.lines = append(t.lines, uo.TooltipLine{Cliloc: number, Args: args})
}

// revisionOf changes when the lines do.
func revisionOf(lines []uo.TooltipLine) uint32 {
	hash := fnv.New32a() // which, unlike a CRC, leaves the text off the heap
	for _, line := range lines {
		var number [4]byte
		binary.LittleEndian.PutUint32(number[:], line.Cliloc)
		hash.Write(number[:])
		hash.Write([]byte(line.Args))
	}
	return hash.Sum32() & revisionMask
}

// caption is the name that a player reads on a mobile or an item.
func (c *Client) caption(e ecs.Entity) string {
	if item := c.Store.Item.Get(e); item != nil && item.Amount > 1 {
		return strconv.Itoa(int(item.Amount)) + " " + c.Kinds.Name(e)
	}
	if caption := c.table.Captioning.Ask(e); caption != "" {
		return caption
	}
	return c.Kinds.FullName(e)
}

// tooltipLines lasts until the next call.
func (c *Client) tooltipLines(e ecs.Entity) []uo.TooltipLine {
	t := &c.tooltip
	*t = Tooltip{Client: c, Of: e, lines: t.lines[:0]}
	if number := c.Kinds.Label(e); number != 0 {
		t.AddCliloc(number, "")
	} else {
		t.Add(c.caption(e))
	}
	c.table.Tooltips.Emit(t)
	return t.lines
}

// Revision changes when a tooltip does.
func (c *Client) Revision(e ecs.Entity) uint32 { return revisionOf(c.tooltipLines(e)) }

// AnnounceTooltip has the client ask for a tooltip, unless the one that it keeps is current.
func (c *Client) AnnounceTooltip(e ecs.Entity) {
	Send(c, uo.TooltipRevision{Serial: c.SerialOf(e), Revision: c.Revision(e)})
}

// SendTooltip sends the tooltip of a mobile or an item.
func (c *Client) SendTooltip(e ecs.Entity) { c.sendLines(c.SerialOf(e), c.tooltipLines(e)) }

// SendName sends a tooltip of one line for a serial that is no entity's, such as a shop's ware.
func (c *Client) SendName(serial components.Serial, name string) {
	c.sendLines(uint32(serial), []uo.TooltipLine{{Cliloc: uo.PlainCliloc, Args: name}})
}

func (c *Client) sendLines(serial uint32, lines []uo.TooltipLine) {
	revision := revisionOf(lines)
	for i, line := range lines {
		lines[i].Args = c.HTML(layout.Escape(line.Args))
	}
	Send(c, uo.Tooltip{Serial: serial, Revision: revision, Lines: lines})
}

// Label shows a name over a mobile or an item. It is not for workers.
func (c *Client) Label(e ecs.Entity) {
	voice := c.Speech.VoiceOf(e, report.Label)
	if mobile := c.Store.Mobile.Get(e); mobile != nil {
		voice.Hue = labelHues[c.system.notoriety(c.player, e, mobile)]
	} else if notoriety := c.table.ItemNotoriety.Ask(Pair{c.player, e}); notoriety != 0 {
		voice.Hue = labelHues[notoriety]
	}
	if number := c.Kinds.Label(e); number != 0 {
		c.Outbox.To(c.player, report.Cliloc{Voice: voice, Number: number})
		return
	}
	c.Outbox.To(c.player, report.Text{Voice: voice, Text: c.caption(e)})
}
