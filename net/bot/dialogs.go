package bot

import (
	"errors"
	"fmt"
	"slices"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// ErrNotShown is an answer to something that the client does not have. To answer anyway, as a
// cheat or a stale macro would, use Send.
var ErrNotShown = errors.New("the bot has none")

func (v *View) applyDialogs(packet uo.ServerPacket) bool {
	switch p := packet.(type) {
	case uo.Gump:
		gump, err := parseGump(p)
		if err != nil {
			v.fault("gump %#x: %w", p.TypeID, err)
		}
		v.closeGump(p.Serial, p.TypeID)
		v.Gumps = append(v.Gumps, gump)
	case uo.CloseGump:
		v.Gumps = slices.DeleteFunc(v.Gumps, func(g Gump) bool {
			if g.TypeID == p.TypeID && p.Button != 0 {
				v.replies = append(v.replies, uo.GumpReply{Serial: g.Serial, TypeID: g.TypeID, Button: p.Button})
			}
			return g.TypeID == p.TypeID
		})
	case uo.ContextMenu:
		v.ContextMenu = &p
	case uo.Menu:
		v.Menu = &p
	case uo.Prompt:
		v.Prompt = &p
	case uo.MultiCursor:
		v.Cursor, v.Preview = &p.TargetCursor, p
	case uo.TargetCursor:
		if p.Intent != uo.TargetCancel {
			v.Cursor = &p
		} else if v.Cursor != nil {
			v.replies = append(v.replies, uo.TargetReply{TargetCursor: *v.Cursor, At: nowhere})
			v.Cursor = nil
		}
	default:
		return false
	}
	return true
}

func (v *View) closeGump(serial, typeID uint32) bool {
	open := len(v.Gumps)
	v.Gumps = slices.DeleteFunc(v.Gumps, func(g Gump) bool { return g.Serial == serial && g.TypeID == typeID })
	return len(v.Gumps) < open
}

// Gump is the newest open gump of a type.
func (v *View) Gump(typeID uint32) (Gump, bool) {
	for _, gump := range slices.Backward(v.Gumps) {
		if gump.TypeID == typeID {
			return gump, true
		}
	}
	return Gump{}, false
}

// Press closes an open gump with a button, or with 0, and reports the ticked switches and the entries.
func (b *Bot) Press(g Gump, button uint32, switches []uint32, entries ...uo.GumpEntry) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		if button != 0 && !slices.Contains(g.Buttons, button) || !v.closeGump(g.Serial, g.TypeID) {
			return nil, fmt.Errorf("open gump %#x with button %d: %w", g.TypeID, button, ErrNotShown)
		}
		return uo.GumpReply{Serial: g.Serial, TypeID: g.TypeID, Button: button, Switches: switches, Entries: entries}, nil
	})
}

// AskMenu requests an object's context menu, and dismisses the one before.
func (b *Bot) AskMenu(serial uint32) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		if v.Characters.Flags&uo.ListContextMenus == 0 {
			return nil, errors.New("the character list did not turn context menus on")
		}
		v.ContextMenu = nil
		return uo.ContextMenuRequest{Serial: serial}, nil
	})
}

// answer uses up what the view is showing.
func answer[T any](shown **T, reply func(T) uo.ClientPacket) (uo.ClientPacket, error) {
	dialog := *shown
	if dialog == nil {
		return nil, fmt.Errorf("%T: %w", dialog, ErrNotShown)
	}
	*shown = nil
	return reply(*dialog), nil
}

// Choose picks from the context menu by an entry's Index.
func (b *Bot) Choose(index int) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		return answer(&v.ContextMenu, func(m uo.ContextMenu) uo.ClientPacket {
			return uo.ContextMenuChoice{Serial: m.Serial, Index: index}
		})
	})
}

// Pick answers the menu of pictures or answers. Choices count from 1, and 0 cancels.
func (b *Bot) Pick(choice int) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		return answer(&v.Menu, func(m uo.Menu) uo.ClientPacket {
			reply := uo.MenuChoice{Serial: m.Serial, ID: m.ID, Choice: choice}
			if choice >= 1 && choice <= len(m.Entries) {
				reply.Graphic, reply.Hue = m.Entries[choice-1].Graphic, m.Entries[choice-1].Hue
			}
			return reply
		})
	})
}

var nowhere = geo.Point{X: uo.Anywhere, Y: uo.Anywhere}

// Target points the cursor at a mobile or an item.
func (b *Bot) Target(serial uint32) error {
	return b.target(Get(b, func(v *View) uo.TargetReply {
		if item, ok := v.Items[serial]; ok {
			return uo.TargetReply{Serial: serial, At: item.At, Graphic: item.Graphic}
		}
		m := v.Mobiles[serial]
		if serial == v.Self.Serial {
			m = v.Self
		}
		return uo.TargetReply{Serial: serial, At: m.At, Graphic: m.Body}
	}))
}

// TargetTile points the cursor at a static, or at the land if the graphic is 0.
func (b *Bot) TargetTile(at geo.Point, graphic uint16) error {
	return b.target(uo.TargetReply{At: at, Graphic: graphic})
}

// CancelTarget puts the cursor away.
func (b *Bot) CancelTarget() error { return b.target(uo.TargetReply{At: nowhere}) }

func (b *Bot) target(reply uo.TargetReply) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		return answer(&v.Cursor, func(cursor uo.TargetCursor) uo.ClientPacket {
			reply.TargetCursor = cursor
			reply.Location = reply.Serial == 0
			return reply
		})
	})
}

// Reply answers the prompt. Empty text cancels it.
func (b *Bot) Reply(text string) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		return answer(&v.Prompt, func(p uo.Prompt) uo.ClientPacket {
			return uo.PromptReply{Prompt: p, Text: text, Cancelled: text == ""}
		})
	})
}
